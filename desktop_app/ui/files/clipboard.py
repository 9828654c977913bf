"""Cut, copy, paste and delete. Cells travel as plain judge characters."""

import string
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QGuiApplication

from desktop_app.formats.judge_input.read import has_header, read_grid, read_input
from desktop_app.formats.judge_input.text import InputError, tidy
from desktop_app.limits import check_text_size
from desktop_app.maze import edits
from desktop_app.maze.maze import FLOOR, Area, Cell, Maze
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.problems.problem import Problem
from desktop_app.problems.resizing import grown_to_hold
from desktop_app.text import Message
from desktop_app.ui.files.copied_block import CopiedBlock, copied, in_floors, pasted
from desktop_app.ui.files.files import UnreadError
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.waiting import wait_for
from desktop_app.ui.state.document.document import Document
from desktop_app.ui.state.document.undo_steps import Edit
from desktop_app.ui.state.editor import Editor, Tool
from desktop_app.ui.state.selection import Floating
from desktop_app.ui.state.view import ViewState


class Clipboard:
    def __init__(
        self,
        document: Document,
        editor: Editor,
        view: ViewState,
        cursor: Callable[[], Cell],
        paste_input: Callable[[str], None],
    ) -> None:
        self._document, self._editor, self._selection = document, editor, editor.selection
        self._view, self._cursor, self._paste_input = view, cursor, paste_input

    def select_all(self) -> None:
        self._editor.choose_tool(Tool.SELECT)
        self._selection.set(self._document.case.maze.area)

    def copy(self) -> None:
        """Copy the selection, or with none, the whole grid."""
        case = self._document.case
        data = copied(self._document.problem, case, self._selection.area or case.maze.area)
        QGuiApplication.clipboard().setMimeData(data)

    def cut(self) -> None:
        if self._selection.area:
            self.copy()
            self.delete()

    def delete(self) -> None:
        """Clear the selection to floor, or with none, the cell at the cursor."""
        self._document.settle()
        case = self._document.case
        area = self._selection.area or Area(*self._cursor(), 1, 1)
        maze = edits.rectangle(case.maze, area, FLOOR)
        self._document.edit(Edit.DELETE, replace(case, maze=maze))

    def paste(self) -> None:
        """Paste a block of cells, or hand whole judge input on."""
        self._document.settle()
        data = QGuiApplication.clipboard().mimeData()
        text = data.text() if data else ""
        check_text_size(len(text))
        piece = pasted(data, self._document.problem) if data else None
        if piece := piece or self._read_foreign(text):
            self._lay(piece)
        else:
            self._paste_input(text)

    def _read_foreign(self, text: str) -> CopiedBlock | None:
        problem, has_place = self._document.problem, self._selection.area is not None
        block = wait_for(
            tr("Reading…"), lambda _: _foreign_piece(problem, tidy(text), has_place=has_place)
        )
        if block is None:
            return None
        maze = self._document.case.maze
        return CopiedBlock(in_floors(block, maze.floors) if block.rows == maze.rows else block, {})

    def _lay(self, piece: CopiedBlock) -> None:
        problem, maze = self._document.problem, self._document.case.maze
        area, names = self._selection.area, enumerate(problem.layout.markers)
        corner = (area.top, area.left) if area else self._cursor()
        markers = tuple((n, piece.markers[name]) for n, name in names if name in piece.markers)
        floating = Floating(maze, piece.maze, corner, markers)
        if not floating.fits:
            floating = floating.over(grown_to_hold(problem, maze, piece.maze))
        self._editor.choose_tool(Tool.SELECT)
        self._selection.lay(Edit.PASTE, floating)
        if floating.under is not maze:
            self._view.tell([Message("The maze was enlarged to hold what you pasted.")])


def _foreign_piece(problem: Problem, text: str, *, has_place: bool) -> Maze | None:
    """Read a grid from another program as a block, or return None to open it as input."""
    layout = problem.layout
    if layout.has_sizes and _has_header(problem, text):
        return None
    try:
        piece = read_grid(problem, text)
    except InputError as error:
        if not _could_be_input(text):
            raise UnreadError(Message("cannot paste: {cause}", cause=error.message), text) from None
        return None
    needs_no_more = not (layout.has_sizes or layout.after or problem.rules.starts)
    is_whole = needs_no_more or any(map(piece.has, problem.rules.starts))
    return None if is_whole and not has_place else piece


def _has_header(problem: Problem, text: str) -> bool:
    """A narrow row of numbers looks like a header, so there a whole case must be readable."""
    if not problem.layout.cells.are_words and has_header(problem, text):
        return True
    try:
        return not read_input(problem, text).is_bare
    except InputError:
        return False


def _could_be_input(text: str) -> bool:
    starts = "".join(other.characters_of(other.rules.starts) for other in PROBLEMS.values())
    return any(sign in text for sign in f"{starts}[{string.digits}")
