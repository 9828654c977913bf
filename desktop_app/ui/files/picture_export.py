"""Saving or copying a picture of the current case."""

from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QRadioButton, QWidget

from desktop_app.formats.files import write_file
from desktop_app.ui.dialogs import ChoiceDialog, Dialogs, run_dialog
from desktop_app.ui.document.document import Document
from desktop_app.ui.drawing.pictures import Picture, layers_picture, maze_picture
from desktop_app.ui.drawing.scene import Scene
from desktop_app.ui.i18n import tr
from desktop_app.ui.showing.stage import Stage


class PictureDialog(ChoiceDialog):
    SAVE_PNG, SAVE_SVG, COPY = 1, 2, 3

    def __init__(self, parent: QWidget, stage: Stage) -> None:
        self.bare = QRadioButton(tr("The maze alone"))
        self.as_shown = QRadioButton(tr("The maze as it is shown, with its route"))
        self.layers = QRadioButton(tr("The layers"))
        layers = stage.layers()
        self.layers.setEnabled(bool(layers and layers.layers))
        (self.layers if stage.layered and self.layers.isEnabled() else self.as_shown).setChecked(
            True
        )
        super().__init__(
            parent,
            tr("Export a picture"),
            [self.as_shown, self.bare, self.layers],
            {self.SAVE_PNG: tr("Save PNG…"), self.SAVE_SVG: tr("Save SVG…"), self.COPY: tr("Copy")},
        )


def export_picture(document: Document, stage: Stage, dialogs: Dialogs) -> None:
    dialog = PictureDialog(dialogs.parent, stage)
    choice = run_dialog(dialog)
    if not choice:
        return
    if dialog.layers.isChecked() and (layers := stage.layers()):
        picture = layers_picture(layers)
    else:
        bare = Scene(document.problem, stage.case)
        picture = maze_picture(bare if dialog.bare.isChecked() else stage.scene())
    if choice == dialog.COPY:
        _copy(picture)
        return
    suffix = ".png" if choice == dialog.SAVE_PNG else ".svg"
    name = f"{Path(document.origin.name).stem or document.problem.id}-{document.index + 1}{suffix}"
    if path := dialogs.file_ending_in(suffix, tr("Export a picture"), name, f"*{suffix}"):
        write_file(path, picture.encoded_for(path))


def _copy(picture: Picture) -> None:
    data = QMimeData()
    data.setImageData(picture.image())
    data.setData("image/svg+xml", picture.svg())
    QGuiApplication.clipboard().setMimeData(data)
