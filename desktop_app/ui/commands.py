"""One table of the window's commands: each one's text, what it does, its keys and its look."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import TYPE_CHECKING

from desktop_app.problems import turning
from desktop_app.problems.catalogue import is_shipped
from desktop_app.text import Message
from desktop_app.ui import i18n, theme
from desktop_app.ui.about import show_about
from desktop_app.ui.document.steps import Edit, Step
from desktop_app.ui.editing import cases
from desktop_app.ui.editing.editor import Tool
from desktop_app.ui.editing.resize_dialog import ask_resize
from desktop_app.ui.files.picture_export import export_animation, export_picture
from desktop_app.ui.lab.generate_dialog import ask_generate
from desktop_app.ui.lab.sets import export_test_set
from desktop_app.ui.setting.strong import add_missing_cases, add_strong_set, tell_what_is_missed
from desktop_app.ui.teaching.note_dialog import ask_note
from desktop_app.ui.teaching.presentation import present
from desktop_app.ui.view_state import Mode, Pane, Side

if TYPE_CHECKING:
    from desktop_app.ui.main_window import MainWindow

_Act = Callable[["MainWindow"], object]
_Question = Callable[["MainWindow"], bool]
_ZOOM_STEP = 1.3


@dataclass(frozen=True, eq=False)
class Spec:
    text: Message | Callable[["MainWindow"], Message]
    act: _Act
    keys: str = ""  # Separated by "; ".
    icon: str = ""
    # Asked after every change: an action holds no state of its own.
    checked: _Question | None = None
    enabled: _Question | None = None


def _tool(text: Message, tool: Tool, keys: str) -> Spec:
    def is_chosen(w: "MainWindow") -> bool:
        return w.state.editor.tool is tool

    return Spec(text, lambda w: w.state.editor.choose_tool(tool), keys, tool.value, is_chosen)


def _mode(text: Message, mode: Mode, keys: str, icon: str) -> Spec:
    def is_chosen(w: "MainWindow") -> bool:
        return w.state.view.mode is mode

    return Spec(text, lambda w: w.state.view.toggle_mode(mode), keys, icon, is_chosen)


def _theme(text: Message, choice: str) -> Spec:
    def is_chosen(w: "MainWindow") -> bool:
        return w.storage.text("theme", "system") == choice

    return Spec(text, lambda w: theme.choose(w.storage, choice), checked=is_chosen)


def _language(text: Message, choice: str) -> Spec:
    def is_chosen(w: "MainWindow") -> bool:
        return w.storage.text("language", "system") == choice

    return Spec(text, lambda w: i18n.choose(w.storage, choice), checked=is_chosen)


def _on_listed_case(text: Message, act: _Act, keys: str = "", icon: str = "") -> Spec:
    """During a preview it would act on a case that is out of sight."""
    return Spec(text, act, keys, icon, enabled=lambda w: not w.state.document.is_previewing)


def _name_of(step: Step | None) -> Message | str:
    return step.edit.value if step else ""


def _is_own(w: "MainWindow") -> bool:
    return not is_shipped(w.state.document.problem)


def _solve(w: "MainWindow") -> None:
    w.state.view.choose_side(Side.ANSWER)
    if not w.state.play.game:  # It is solved, and to solve it again would restart the game.
        w.state.solver.solve()


# These import late, as few starts need them.


def _help(w: "MainWindow", *, shortcuts: bool = False) -> None:
    """The manual opens at the page about the job under way."""
    from desktop_app.ui.help import help_window, pages

    about = {Pane.RULES: "problem-files.md", Pane.SOLUTIONS: "setting.md", None: ""}
    page = pages.SHORTCUTS if shortcuts else about.get(w.state.view.pane, "testing.md")
    help_window.show_help(w, w.menus, page)


def _export_package(w: "MainWindow") -> None:
    from desktop_app.ui.setting.package_dialog import export_package

    export_package(w.state, w.dialogs)


def _export_worksheet(w: "MainWindow") -> None:
    from desktop_app.ui.teaching.worksheet_dialog import export_worksheet

    export_worksheet(w.state, w.dialogs, w.panels.case_list.picked)


def _reshape(edit: Edit, how: turning.Turning) -> _Act:
    def reshape(w: "MainWindow") -> None:
        problem = w.state.document.problem
        was_whole = w.state.editor.selection.transform(edit, partial(how, problem))
        if was_whole and (notes := turning.what_does_not_turn(problem)):
            w.state.view.tell(notes)

    return reshape


def _browse(by: int) -> _Act:
    return lambda w: w.state.document.select(w.state.document.index + by)


class Command(Enum):
    NEW = Spec(Message("&New"), lambda w: w.files.new(), "Ctrl+N")
    OPEN = Spec(Message("&Open…"), lambda w: w.open(), "Ctrl+O")
    EXAMPLES = Spec(Message("Open e&xamples"), lambda w: w.files.open_examples())
    SAVE = Spec(Message("&Save"), lambda w: w.files.save(), "Ctrl+S")
    SAVE_AS = Spec(Message("Save &as…"), lambda w: w.files.save_as(), "Ctrl+Shift+S")
    EXPORT = Spec(
        Message("&Export…"),
        lambda w: w.exporter.export(w.panels.case_list.picked),
        "Ctrl+E",
        "export",
    )
    COPY_ALL = Spec(
        Message("&Copy all cases as judge input"), lambda w: w.exporter.copy_all(), "Ctrl+Shift+C"
    )
    COPY_CASE = _on_listed_case(
        Message("Copy &this case as judge input"), lambda w: w.exporter.copy_current()
    )
    EXPORT_PICTURE = Spec(
        Message("Export a &picture…"),
        lambda w: export_picture(w.state, w.dialogs, w.storage),
        "Ctrl+Shift+E",
    )
    EXPORT_ANIMATION = Spec(
        Message("Export an an&imation…"), lambda w: export_animation(w.state, w.dialogs, w.storage)
    )
    EXPORT_WORKSHEET = Spec(Message("Export a &worksheet…"), _export_worksheet)
    NEW_PROBLEM = Spec(Message("&New problem…"), lambda w: w.problems.new(), "Ctrl+Shift+N")
    EDIT_RULES = Spec(Message("&Edit rules"), lambda w: w.panels.go_to_rules(), "F4")
    VARY_PROBLEM = Spec(Message("Make a &variation…"), lambda w: w.problems.vary())
    RENAME_PROBLEM = Spec(Message("&Rename…"), lambda w: w.problems.rename(), enabled=_is_own)
    EXPORT_PROBLEM = Spec(Message("E&xport its file…"), lambda w: w.problems.export())
    REMOVE_PROBLEM = Spec(Message("Re&move…"), lambda w: w.problems.remove(), enabled=_is_own)
    QUIT = Spec(Message("&Quit"), lambda w: w.close(), "Ctrl+Q")

    UNDO = Spec(
        lambda w: Message("&Undo {step}", step=_name_of(w.state.document.history.to_undo)),
        lambda w: w.files.undo(),
        "Ctrl+Z",
        "undo",
        enabled=lambda w: w.state.document.can_undo,
    )
    REDO = Spec(
        lambda w: Message("&Redo {step}", step=_name_of(w.state.document.history.to_redo)),
        lambda w: w.files.redo(),
        "Ctrl+Y; Ctrl+Shift+Z",
        "redo",
        enabled=lambda w: w.state.document.can_redo,
    )
    CUT = Spec(Message("Cu&t"), lambda w: w.clipboard.cut(), "Ctrl+X")
    COPY = Spec(Message("&Copy"), lambda w: w.clipboard.copy(), "Ctrl+C")
    PASTE = Spec(Message("&Paste"), lambda w: w.clipboard.paste(), "Ctrl+V")
    DELETE = Spec(Message("&Delete"), lambda w: w.panels.delete(w.clipboard), "Del; Backspace")
    SELECT_ALL = Spec(Message("Select &all"), lambda w: w.panels.select_all(w.clipboard), "Ctrl+A")
    FLIP_LEFT_RIGHT = Spec(
        Message("Flip left to right"), _reshape(Edit.FLIP, turning.flip_left_right), "X"
    )
    FLIP_TOP_BOTTOM = Spec(
        Message("Flip top to bottom"), _reshape(Edit.FLIP, turning.flip_top_bottom), "Y"
    )
    TURN_CLOCKWISE = Spec(
        Message("Turn clockwise"), _reshape(Edit.TURN, turning.turn_clockwise), "Z"
    )
    TURN_BACK = Spec(
        Message("Turn anticlockwise"), _reshape(Edit.TURN, turning.turn_anticlockwise), "Shift+Z"
    )
    RESIZE = Spec(Message("&Resize maze…"), lambda w: ask_resize(w, w.state.document), "Ctrl+R")

    BRUSH = _tool(Message("Brush"), Tool.BRUSH, "B")
    LINE = _tool(Message("Line"), Tool.LINE, "L")
    RECTANGLE = _tool(Message("Rectangle"), Tool.RECTANGLE, "P")
    BLOCK = _tool(Message("Filled rectangle"), Tool.BLOCK, "Shift+P")
    FILL = _tool(Message("Fill"), Tool.FILL, "F")
    ERASER = _tool(Message("Eraser"), Tool.ERASER, "E")
    PICKER = _tool(Message("Pick a tile"), Tool.PICKER, "I")
    SELECT = _tool(Message("Select"), Tool.SELECT, "R")

    ADD_CASE = Spec(
        Message("Add case"), lambda w: cases.add_case(w.state.document), "Ctrl+T", "add"
    )
    DUPLICATE_CASE = _on_listed_case(
        Message("Duplicate case"), lambda w: w.panels.case_list.duplicate(), "Ctrl+D", "duplicate"
    )
    RENAME_CASE = _on_listed_case(Message("Rename case"), lambda w: w.panels.rename_case(), "F2")
    DELETE_CASE = _on_listed_case(
        Message("Delete case"), lambda w: w.panels.case_list.delete(), "Ctrl+Shift+Del", "delete"
    )
    CASE_UP = _on_listed_case(
        Message("Move case up"), lambda w: w.panels.case_list.shift(-1), "Ctrl+Shift+PgUp", "up"
    )
    CASE_DOWN = _on_listed_case(
        Message("Move case down"),
        lambda w: w.panels.case_list.shift(1),
        "Ctrl+Shift+PgDown",
        "down",
    )
    WRITE_NOTE = _on_listed_case(
        Message("Note for the class…"), lambda w: ask_note(w, w.state.document)
    )
    PREVIOUS_CASE = Spec(Message("Previous case"), _browse(-1), "Ctrl+PgUp")
    NEXT_CASE = Spec(Message("Next case"), _browse(1), "Ctrl+PgDown")

    ZOOM_IN = Spec(
        Message("Zoom &in"), lambda w: w.panels.canvas.zoom(_ZOOM_STEP), "Ctrl++; Ctrl+="
    )
    ZOOM_OUT = Spec(Message("Zoom &out"), lambda w: w.panels.canvas.zoom(1 / _ZOOM_STEP), "Ctrl+-")
    FIT = Spec(Message("&Fit to window"), lambda w: w.panels.canvas.fit(), "Ctrl+0", "fit")
    MAZE_ONLY = Spec(
        Message("&Maze only"),
        lambda w: w.state.view.set_maze_only(not w.state.view.maze_only),
        "Shift+F11",
        checked=lambda w: w.state.view.maze_only,
    )
    PRESENT = Spec(Message("&Present"), lambda w: present(w, w.state), "F11; Shift+F5")
    SWAP_FOCUS = Spec(
        Message("&Go to the tiles or the maze"), lambda w: w.panels.swap_focus(), "F6"
    )
    THEME_SYSTEM = _theme(Message("As the system"), "system")
    THEME_LIGHT = _theme(Message("Light"), "light")
    THEME_DARK = _theme(Message("Dark"), "dark")
    LANGUAGE_SYSTEM = _language(Message("As the system"), "system")
    ENGLISH = _language(Message("English"), "en")
    CHINESE = _language(Message("简体中文"), "zh_CN")

    SOLVE = Spec(Message("&Solve"), _solve, "F5")
    LIVE = Spec(
        Message("Solve &live"),
        lambda w: w.state.view.set_live(not w.state.view.live),
        checked=lambda w: w.state.view.live,
    )
    REPLAY = _mode(Message("Replay"), Mode.REPLAY, "Ctrl+1", "replay")
    SEARCH = _mode(Message("Search"), Mode.SEARCH, "Ctrl+2", "search")
    PLAY = _mode(Message("Play"), Mode.PLAY, "Ctrl+3", "game")
    LAYERS = Spec(
        Message("Layers"),
        lambda w: w.state.view.set_layered(not w.state.view.layered),
        "Ctrl+4",
        "layers",
        checked=lambda w: w.state.view.layered,
    )
    HIDE = Spec(
        Message("Hide answers"),
        lambda w: w.state.view.set_hidden(not w.state.view.hidden),
        "Ctrl+Shift+H",
        "hide",
        checked=lambda w: w.state.view.hidden,
    )

    GENERATE = Spec(
        Message("&Generate mazes…"),
        lambda w: ask_generate(w.dialogs, w.state.document, w.state.view, w.problems.vary),
        "Ctrl+G",
    )
    TEST_PROGRAM = Spec(Message("Test my &program"), lambda w: w.panels.go_to_program(), "F9")
    STRONG_SET = Spec(
        Message("Make a s&trong set"), lambda w: add_strong_set(w.state.document, w.state.view)
    )
    CHECK_SET = Spec(
        Message("Which &mistakes do these cases miss?"),
        lambda w: tell_what_is_missed(w.state.document, w.state.view),
    )
    ADD_MISSING = Spec(
        Message("&Add cases that catch them"),
        lambda w: add_missing_cases(w.state.document, w.state.view),
    )
    SOLUTIONS = Spec(Message("S&olutions against tests"), lambda w: w.panels.go_to_solutions())
    EXPORT_SET = Spec(
        Message("Export a test &set…"),
        lambda w: export_test_set(w.state.document, w.state.view, w.dialogs),
    )
    EXPORT_PACKAGE = Spec(Message("Export a &judge's package…"), _export_package)
    MANUAL = Spec(Message("&Manual"), _help, "F1")
    SHORTCUTS = Spec(Message("&Shortcuts"), partial(_help, shortcuts=True))
    ABOUT = Spec(Message("&About Mazesmith"), show_about)
