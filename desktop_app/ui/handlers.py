"""What each action in actions.py does."""

from collections.abc import Callable, Mapping
from functools import partial

from desktop_app.maze import edits
from desktop_app.maze.maze import Maze
from desktop_app.ui import i18n, theme
from desktop_app.ui.about import show_about
from desktop_app.ui.editing import cases
from desktop_app.ui.editing.clipboard import Clipboard
from desktop_app.ui.editing.editor import Tool
from desktop_app.ui.editing.resize_dialog import ask_resize
from desktop_app.ui.files.picture_export import export_picture
from desktop_app.ui.i18n import tr
from desktop_app.ui.lab.generate_dialog import ask_generate
from desktop_app.ui.lab.sets import check_test_set, export_test_set
from desktop_app.ui.parts import Parts
from desktop_app.ui.showing.stage import Show
from desktop_app.ui.workspace import Workspace

Handlers = dict[str, Callable[[], object]]
_ZOOM_STEP = 1.3


def handlers(parts: Parts, workspace: Workspace) -> Handlers:
    return {
        **_file_handlers(parts, workspace),
        **_edit_handlers(parts, workspace),
        **_case_handlers(parts, workspace),
        **_show_handlers(parts),
        **{f"theme_{name}": partial(theme.choose, parts.storage, name) for name in theme.CHOICES},
        **{f"language_{name}": partial(i18n.choose, parts.storage, name) for name in i18n.CHOICES},
        **_lab_handlers(parts, workspace),
        "zoom_in": partial(workspace.canvas.zoom, _ZOOM_STEP),
        "zoom_out": partial(workspace.canvas.zoom, 1 / _ZOOM_STEP),
        "fit": workspace.canvas.fit,
        "swap_focus": workspace.swap_focus,
        "solve": partial(_solve, parts, workspace),
        "about": partial(show_about, workspace),
    }


def _solve(parts: Parts, workspace: Workspace) -> None:
    workspace.show_answer_panel()
    parts.solver.solve()


def _lab_handlers(parts: Parts, workspace: Workspace) -> Handlers:
    document, tell = parts.document, workspace.banner.tell
    return {
        "generate": partial(ask_generate, parts.dialogs, document),
        "test_program": workspace.show_program_panel,
        "check_set": lambda: tell(check_test_set(document, workspace)),
        "export_set": lambda: tell(export_test_set(document, parts.dialogs)),
    }


def _file_handlers(parts: Parts, workspace: Workspace) -> Handlers:
    return {
        "new": parts.files.new,
        "open": parts.files.open,
        "examples": parts.files.open_examples,
        "save": parts.files.save,
        "save_as": parts.files.save_as,
        "export": lambda: parts.exporter.export(workspace.case_list.picked),
        "copy_all": parts.exporter.copy_all,
        "copy_case": parts.exporter.copy_current,
        "export_picture": partial(export_picture, parts.document, parts.stage, parts.dialogs),
    }


def _show_handlers(parts: Parts) -> Handlers:
    stage = parts.stage
    return {
        **{
            show.value: partial(stage.toggle, show)
            for show in (Show.REPLAY, Show.SEARCH, Show.PLAY)
        },
        "layers": lambda: stage.set_layered(not stage.layered),
        "hide": lambda: stage.set_hidden(not stage.hidden),
    }


def _edit_handlers(parts: Parts, workspace: Workspace) -> Handlers:
    document, editor, canvas = parts.document, parts.editor, workspace.canvas
    clipboard = Clipboard(document, editor, lambda: canvas.cursor_cell, parts.files.paste_input)
    transform = editor.selection.transform

    def turning(turn: Callable[[Maze, Mapping[int, int]], Maze]) -> Callable[[Maze], Maze]:
        return lambda maze: turn(maze, document.problem.turned)

    def delete() -> None:
        """The key deletes whatever has the focus: cases, or cells."""
        if workspace.case_list.hasFocus():
            workspace.case_list.delete()
        elif editor.selection.area or canvas.hasFocus():
            clipboard.delete()

    def select_all() -> None:
        if workspace.case_list.hasFocus():
            workspace.case_list.selectAll()
        else:
            clipboard.select_all()

    return {
        **{tool.value: partial(editor.choose_tool, tool) for tool in Tool},
        "undo": document.undo,
        "redo": document.redo,
        "cut": clipboard.cut,
        "copy": clipboard.copy,
        "paste": clipboard.paste,
        "delete": delete,
        "select_all": select_all,
        "flip_left_right": partial(transform, tr("Flip"), edits.flip_left_right),
        "flip_top_bottom": partial(transform, tr("Flip"), edits.flip_top_bottom),
        "turn_clockwise": partial(transform, tr("Turn"), turning(edits.turn_clockwise)),
        "turn_anticlockwise": partial(transform, tr("Turn"), turning(edits.turn_anticlockwise)),
        "resize": partial(ask_resize, workspace, document),
    }


def _case_handlers(parts: Parts, workspace: Workspace) -> Handlers:
    document = parts.document
    return {
        "add_case": partial(cases.add_case, document),
        "duplicate_case": workspace.case_list.duplicate,
        "rename_case": workspace.rename_case,
        "delete_case": workspace.case_list.delete,
        "case_up": partial(workspace.case_list.shift, -1),
        "case_down": partial(workspace.case_list.shift, 1),
        "previous_case": lambda: document.select(document.index - 1),
        "next_case": lambda: document.select(document.index + 1),
    }
