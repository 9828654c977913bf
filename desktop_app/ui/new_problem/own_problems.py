"""The commands for the user's own problems."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QLineEdit

from desktop_app.formats.atomic_files import write_file
from desktop_app.formats.load import read_problem_file
from desktop_app.generator.valid_case import AnsweredCase, validate
from desktop_app.problems.catalogue import is_shipped, problem_from
from desktop_app.problems.problem import Problem
from desktop_app.text import Message, UserError
from desktop_app.ui.dialogs.common import ChoiceDialog, Dialogs, run_dialog
from desktop_app.ui.files.files import Files
from desktop_app.ui.kit.i18n import say, tr
from desktop_app.ui.kit.jobs import Cancelled
from desktop_app.ui.state.document.undo_steps import Edit
from desktop_app.ui.state.view import Pane
from desktop_app.ui.state.window_state import WindowState

SUFFIX = ".toml"
_LONGEST_TITLE = 100


class RenameDialog(ChoiceDialog):
    def __init__(self, dialogs: Dialogs, title: str) -> None:
        self.name = QLineEdit(title, maxLength=_LONGEST_TITLE)
        self.name.setMinimumWidth(300)
        self.name.setAccessibleName(tr("Title"))
        self.name.selectAll()
        super().__init__(dialogs.parent, tr("Rename the problem"), [self.name], {1: tr("Rename")})


class OwnProblems:
    """Its methods raise UserError or Cancelled."""

    def __init__(self, state: WindowState, files: Files, dialogs: Dialogs) -> None:
        self._document, self._view, self._rules = state.document, state.view, state.rules
        self._library, self._files, self._dialogs = state.rules.library, files, dialogs

    def new(self, pasted: str = "") -> None:
        # It is imported late, as few starts need it.
        from desktop_app.ui.new_problem.new_problem_dialog import NewProblemDialog

        dialog = NewProblemDialog(self._dialogs, pasted)
        if run_dialog(dialog) and dialog.problem:
            self._add(dialog.problem)
            if dialog.wants_editing:
                self.edit()

    def open(self, path: Path) -> None:
        self._add(read_problem_file(path))

    def _add(self, problem: Problem) -> None:
        """Store the problem first, so that it is not lost if the user cancels opening it."""
        if not is_shipped(problem):
            self._library.add(problem)
        self._files.open_examples(problem)
        self._view.confirm(Message("{problem} is in the list of problems", problem=problem.name))

    def edit(self) -> None:
        self._view.set_maze_only(False)
        self._view.open_pane(Pane.RULES)

    def vary(self, at_least: Mapping[str, int] | None = None) -> None:
        """Ask for a variation, whose limits start no lower than `at_least`."""
        from desktop_app.ui.new_problem.variation_dialog import VariationDialog

        dialog = VariationDialog(self._dialogs, self._document.problem, at_least or {})
        if not (run_dialog(dialog) and dialog.problem):
            raise Cancelled
        shows_examples = self._document.is_untouched_example
        self._rules.branch(dialog.problem)
        if shows_examples:
            self._drop_cases_past_the_limits()
        text = Message("{problem} is in the list of problems", problem=dialog.problem.name)
        self._view.confirm(text)

    def _drop_cases_past_the_limits(self) -> None:
        """An example that the variation does not allow would stop every export of tests."""
        document = self._document
        found = [(each, validate(document.problem, each.case)) for each in document.entries]
        kept = [each for each, verdict in found if isinstance(verdict, AnsweredCase)]
        if 0 < len(kept) < len(found):
            document.replace_entries(Edit.DELETE_CASE, range(len(found)), kept, 0)

    def rename(self) -> None:
        problem = self._document.problem
        if self._rules.unsaved_rules is not None:
            self.edit()
            raise UserError(Message("finish the rules that you began to change first"))
        dialog = RenameDialog(self._dialogs, say(problem.title))
        if run_dialog(dialog) and (title := " ".join(dialog.name.text().split())):
            from desktop_app.new_problem.variation import retitled  # It is slow to import.

            self._rules.adopt(problem_from(retitled(problem, title)))

    def export(self) -> None:
        problem, filters = self._document.problem, tr("Problem files (*.toml)")
        title = tr("Export the problem's file")
        if path := self._dialogs.file_ending_in(SUFFIX, title, problem.id + SUFFIX, filters):
            write_file(path, problem.text.encode("utf-8"))
            self._view.confirm(Message("Exported {names}", names=path.name))

    def remove(self) -> None:
        problem = self._document.problem
        if (path := self._library.path_of(problem)) is None:
            raise UserError(Message("these rules are only in the document, not in your list"))
        question = tr(
            "Remove {problem} from your list? Saved documents keep their own copy of its rules.",
            problem=problem.name,
        )
        if self._dialogs.choose(question, [tr("Remove")]) is None:
            raise Cancelled
        self._library.remove(path)
        self._document.problems_opened.pop(problem, None)
        self._view.confirm(Message("Removed {problem}", problem=problem.name))
