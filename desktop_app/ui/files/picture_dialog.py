"""Asks what to draw and in which style, and shows how that will look."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QCheckBox, QFormLayout, QFrame, QWidget

from desktop_app.text import Message, UserError
from desktop_app.ui.dialogs.common import ChoiceDialog
from desktop_app.ui.drawing.pictures import Picture, Style
from desktop_app.ui.kit.i18n import say, sentence, tr
from desktop_app.ui.kit.settings import Storage
from desktop_app.ui.kit.theme import LIGHT, PRINT
from desktop_app.ui.kit.widgets import STRETCH, Label, choices, column, row

_PREVIEW = QSize(400, 300)
_CELLS = {
    24: Message("Small"),
    40: Message("Medium"),
    64: Message("Large"),
    128: Message("Very large"),
}


class Subject(NamedTuple):
    name: str
    draw: Callable[[Style], Picture]
    takes_coordinates: bool = True


class PictureDialog(ChoiceDialog):
    def __init__(
        self,
        parent: QWidget,
        storage: Storage,
        title: str,
        subjects: list[Subject],
        buttons: Mapping[int, str],
    ) -> None:
        self._storage, self._subjects = storage, subjects
        self.subject = choices(tr("Of"), dict(enumerate(each.name for each in subjects)))
        self.cell = choices(tr("Size"), {cell: say(name) for cell, name in _CELLS.items()})
        sizes, kept = list(map(str, _CELLS)), storage.text("picture/cell")
        self.cell.setCurrentIndex(sizes.index(kept if kept in sizes else str(Style().cell)))
        self.coordinates, self.legend = QCheckBox(tr("Coordinates")), QCheckBox(tr("Legend"))
        self.for_print = QCheckBox(tr("For print: pale walls, a black route"))
        self._boxes = {
            "coordinates": self.coordinates,
            "legend": self.legend,
            "print": self.for_print,
        }
        self.pixels, self.preview = Label(look="muted"), Label(wrap=True)
        self.preview.setAccessibleName(tr("Preview"))
        self.preview.setFixedSize(_PREVIEW + QSize(4, 4))
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.preview.setFrameShape(QFrame.Shape.StyledPanel)
        form = QFormLayout()
        for field in (self.subject, self.cell):
            form.addRow(field.accessibleName(), field)
            field.currentIndexChanged.connect(self._refresh)
        form.addRow("", self.pixels)
        for name, box in self._boxes.items():
            box.setChecked(storage.flag(f"picture/{name}", box is self.legend))
            box.toggled.connect(self._refresh)
        super().__init__(
            parent,
            title,
            [row(self.preview, column(form, *self._boxes.values(), STRETCH))],
            buttons,
        )
        self._refresh()

    def done(self, result: int) -> None:
        if result:
            self._storage.set("picture/cell", str(self.cell.currentData()))
            for name, box in self._boxes.items():
                self._storage.set(f"picture/{name}", box.isChecked())
        super().done(result)

    @property
    def chosen_style(self) -> Style:
        theme = PRINT if self.for_print.isChecked() else LIGHT
        return Style(
            self.cell.currentData(), self.coordinates.isChecked(), self.legend.isChecked(), theme
        )

    def picture(self) -> Picture:
        return self._subjects[self.subject.currentIndex()].draw(self.chosen_style)

    def _refresh(self) -> None:
        self.coordinates.setEnabled(self._subjects[self.subject.currentIndex()].takes_coordinates)
        try:
            picture = self.picture()
        except UserError as error:
            self.preview.setText(sentence(error.message))
            self.pixels.clear()
        else:
            self._show(picture)
        for button in self.buttons.values():
            button.setEnabled(bool(self.pixels.text()))

    def _show(self, picture: Picture) -> None:
        size, scale = picture.size, self.devicePixelRatioF()
        self.pixels.setText(
            tr("{width:,} x {height:,} pixels", width=size.width(), height=size.height())
        )
        fitting = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
        image = picture.image().scaled((_PREVIEW * scale).boundedTo(size * scale), *fitting)
        image.setDevicePixelRatio(scale)
        self.preview.setPixmap(QPixmap.fromImage(image))
