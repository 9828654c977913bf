"""Saving or copying a picture of the current case, or an animation of it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from desktop_app.exporting.export import numbered_paths
from desktop_app.formats.atomic_files import names_of, write_file, write_files
from desktop_app.text import Message
from desktop_app.ui.dialogs.common import Dialogs, run_dialog
from desktop_app.ui.drawing.pictures import Picture, Style, layers_picture, maze_picture
from desktop_app.ui.drawing.scene import Scene
from desktop_app.ui.files.animation import Animation
from desktop_app.ui.files.frames import titled
from desktop_app.ui.files.picture_dialog import PictureDialog, Subject
from desktop_app.ui.kit.i18n import say, tr
from desktop_app.ui.kit.settings import Storage
from desktop_app.ui.kit.waiting import wait_for
from desktop_app.ui.scenes.mistaken import name_of, search_mistakenly
from desktop_app.ui.scenes.scenes import Scenes
from desktop_app.ui.scenes.solved import solve_and_explain
from desktop_app.ui.state.current_scene import current_layers, current_scene
from desktop_app.ui.state.document.document import Document
from desktop_app.ui.state.shown_search import ShownSearch
from desktop_app.ui.state.view import Pace, View
from desktop_app.ui.state.window_state import WindowState

SAVE_PNG, SAVE_SVG, COPY, SAVE_GIF = 1, 2, 3, 4
_SUFFIXES = {SAVE_PNG: ".png", SAVE_SVG: ".svg", SAVE_GIF: ".gif"}


def _ask_path(
    document: Document, dialogs: Dialogs, title: str, choice: int, file_count: int = 1
) -> Path | None:
    stem, suffix = Path(document.origin.name).stem or document.problem.id, _SUFFIXES[choice]
    name = f"{stem}-{document.index + 1}{suffix}"
    written = partial(numbered_paths, count=file_count)
    return dialogs.file_ending_in(suffix, title, name, f"*{suffix}", written)


def export_picture(state: WindowState, dialogs: Dialogs, storage: Storage) -> None:
    document, title = state.document, tr("Export a picture")
    bare = Scene(document.problem, document.case)
    scene, mistake = current_scene(state), state.solver.mistaken
    label = say(name_of(mistake.mistake)) if mistake else ""
    subjects = [
        Subject(
            tr("The maze as it is shown"),
            lambda style: titled(maze_picture(scene, style), label),
        ),
        Subject(tr("The maze alone"), partial(maze_picture, bare)),
    ]
    if (layers := current_layers(state)) and layers.layers:
        subject = Subject(
            tr("Side by side") if state.view.is_paired else tr("The layers"),
            lambda style: titled(layers_picture(layers, style), label),
            takes_coordinates=False,
        )
        subjects.insert(0 if state.view.has_sheet else len(subjects), subject)
    buttons = {SAVE_PNG: tr("Save PNG…"), SAVE_SVG: tr("Save SVG…"), COPY: tr("Copy")}
    dialog = PictureDialog(dialogs.parent, storage, title, subjects, buttons)
    if not (choice := run_dialog(dialog)):
        return
    picture = dialog.picture()
    if choice == COPY:
        _copy(picture)
    elif path := _ask_path(document, dialogs, title, choice):
        wait_for(
            tr("Exporting…"), lambda _: write_file(path, picture.encoded_for(path)), writes=True
        )
        state.view.confirm(Message("Exported {names}", names=path.name))


def _copy(picture: Picture) -> None:
    image, svg = wait_for(tr("Exporting…"), lambda _: (picture.image(), picture.svg()))
    data = QMimeData()
    data.setImageData(image)
    data.setData("image/svg+xml", svg)
    QGuiApplication.clipboard().setMimeData(data)


def _search_of(state: WindowState) -> ShownSearch:
    """Return the search that the window shows, or will show once it is solved."""
    document, view, solver = state.document, state.view, state.solver
    solving = partial(solve_and_explain, document.problem, document.case)
    right, mistaken = solver.right or Scenes(wait_for(tr("Solving…"), solving)), solver.mistaken
    if view.current is View.SEARCH and view.mistake and not mistaken:
        searching = partial(search_mistakenly, view.mistake, right.result.search, ())
        mistaken = wait_for(tr("Solving…"), searching)
    return ShownSearch(right, view.pace, mistaken, view.is_paired)


def _animations(state: WindowState) -> dict[str, Callable[[], Animation]]:
    """By their names; the one that is being shown comes first."""
    view, search = state.view, _search_of(state)
    scenes = search.scenes
    layers = partial(scenes.layers, every=view.every_layer, tell_route=not view.hidden)
    layering = layers if view.layered else None
    names = {
        Pace.DEPTH: tr("The search, by depth"),
        Pace.STATE: tr("The search, by state"),
        Pace.MOVE: tr("The search, by move"),
    }
    made: dict[str, Callable[[], Animation]] = {}
    if scenes.result.search.route and not search.mistaken:
        made[tr("The replay")] = partial(Animation.of_replay, scenes, layering)
    for pace, name in names.items():
        made[name] = partial(Animation.of_search, replace(search, pace=pace), layering)
    return (
        {names[view.pace]: made[names[view.pace]], **made} if view.current is View.SEARCH else made
    )


def _preview(make: Callable[[], Animation], style: Style) -> Picture:
    animation = make()
    return animation.picture(animation.end // 2, style)


def export_animation(state: WindowState, dialogs: Dialogs, storage: Storage) -> None:
    document, title, made = state.document, tr("Export an animation"), _animations(state)
    has_rulers = not (state.view.layered or state.view.is_paired)
    subjects = [Subject(name, partial(_preview, make), has_rulers) for name, make in made.items()]
    buttons = {SAVE_GIF: tr("Save GIF…"), SAVE_PNG: tr("Save numbered frames…")}
    dialog = PictureDialog(dialogs.parent, storage, title, subjects, buttons)
    if not (choice := run_dialog(dialog)):
        return
    make, style = list(made.values())[dialog.subject.currentIndex()], dialog.chosen_style
    animation = replace(make(), speed=state.timeline.speed)
    file_count = 1 if choice == SAVE_GIF else animation.picture_count
    if (path := _ask_path(document, dialogs, title, choice, file_count)) is None:
        return
    export = wait_for(tr("Exporting…"), partial(animation.export, path, style))
    files = export.files(path)
    wait_for(tr("Exporting…"), partial(write_files, files), writes=True)
    state.view.confirm(Message("Exported {names}", names=names_of(list(files))))
    state.view.warn([*export.left_over(path), *export.remarks.doubts])
