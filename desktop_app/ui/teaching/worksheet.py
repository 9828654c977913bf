"""The cases as a PDF to hand out, with their answers on a last page."""

from collections.abc import Sequence
from math import ceil, sqrt

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPageLayout, QPageSize, QPainter, QPdfWriter

from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress, reporting
from desktop_app.text import Message, UserError, excerpt, in_case
from desktop_app.ui.drawing.legend import Legend, tile_keys
from desktop_app.ui.drawing.pictures import Picture, Style, maze_picture, open_buffer
from desktop_app.ui.drawing.scene import Scene
from desktop_app.ui.kit.i18n import say, tr
from desktop_app.ui.kit.theme import Theme
from desktop_app.ui.scenes.scenes import Scenes
from desktop_app.ui.scenes.solved import solve_and_explain, verdict
from desktop_app.ui.scenes.wording import numbers_in_words
from desktop_app.ui.teaching.note_dialog import shown_note

MOST_CASES = 100
_RESOLUTION = 144  # All sizes here are in dots of this resolution.
_TITLE, _TEXT, _GAP = 34, 21, 26
_CELL, _LEAST_CELL = 52, 36  # A cell must have room for a handwritten distance.
_MOST_PICTURED = 20  # With more cases, the answers have no pictures, so that they fit their page.
_MOST_VECTOR_CELLS = 1000
_LONGEST_RULES, _LONGEST_NAME = 1200, 60


def worksheet(problem: Problem, cases: Sequence[Case], theme: Theme, progress: Progress) -> bytes:
    if len(cases) > MOST_CASES:
        raise UserError(Message("a worksheet holds at most {limit} cases", limit=MOST_CASES))
    buffer = open_buffer()
    writer = QPdfWriter(buffer)
    writer.setTitle(say(problem.name))
    writer.setCreator("Mazesmith")
    writer.setResolution(_RESOLUTION)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(16, 16, 16, 16), QPageLayout.Unit.Millimeter)
    with QPainter(writer) as painter:
        pages = _Pages(writer, painter, problem, theme)
        pages.write_heading(cases)
        pages.write_questions(cases, progress)
        if problem.has_rules:
            pages.write_answers(cases, progress)
    return bytes(buffer.data().data())


class _Pages:
    def __init__(
        self, writer: QPdfWriter, painter: QPainter, problem: Problem, theme: Theme
    ) -> None:
        self._writer, self._painter, self._problem, self._theme = writer, painter, problem, theme
        self._width, self._height = writer.width(), writer.height()
        self._top = 0.0  # The page is free from this y down.

    def _new_page(self) -> None:
        self._writer.newPage()
        self._top = 0

    def _text(self, text: str, box: QRectF, pixels: int = _TEXT, *, draws: bool = True) -> float:
        """Draw or only measure a text, and return its height."""
        font, flags = QFont(), Qt.TextFlag.TextWordWrap
        font.setPixelSize(pixels)
        font.setBold(pixels == _TITLE)
        self._painter.setFont(font)
        self._painter.setPen(QColor(self._theme.text))
        if draws:
            self._painter.drawText(box, flags, text)
        return self._painter.boundingRect(box, flags, text).height()

    def _paragraph(self, text: str, pixels: int = _TEXT) -> None:
        if text:
            rest = QRectF(0, self._top, self._width, self._height - self._top)
            self._top += self._text(text, rest, pixels) + _GAP / 2

    def _picture(self, picture: Picture, box: QRectF) -> None:
        painter, zoom = self._painter, _zoom_to_fit(picture, box.size())
        painter.save()
        painter.translate(box.topLeft())
        painter.scale(zoom, zoom)
        if picture.cells <= _MOST_VECTOR_CELLS:
            picture.paint(painter, True)
        else:
            painter.drawImage(0, 0, picture.image())
        painter.restore()

    def write_heading(self, cases: Sequence[Case]) -> None:
        problem = self._problem
        self._paragraph(excerpt(say(problem.name), 2 * _LONGEST_NAME), _TITLE)
        self._paragraph(tr("Name: {blank}", blank="_" * 28))
        self._paragraph(excerpt(" ".join(say(problem.summary).split()), _LONGEST_RULES))
        keys = [*tile_keys([Scene(problem, case) for case in cases], self._theme)]
        legend = Legend(keys, self._width, _TEXT - 2, most_rows=8)
        legend.paint(self._painter, QPointF(0, self._top), self._theme)
        self._top += legend.height + _GAP

    def write_questions(self, cases: Sequence[Case], progress: Progress) -> None:
        """Draw the mazes, two to a row where they are narrow."""
        waiting = list(enumerate(cases, 1))
        while waiting:
            progress(len(cases) - len(waiting), 2 * len(cases))
            widths = (Scene(self._problem, case).board.area.columns + 1 for _, case in waiting[:2])
            count = 2 if max(widths) * _LEAST_CELL <= (self._width - _GAP) / 2 else 1
            self._write_row(waiting[:count], (self._width + _GAP) / count - _GAP)
            del waiting[:count]

    def _write_row(self, cases: Sequence[tuple[int, Case]], width: float) -> None:
        style = Style(_CELL, has_coordinates=True, theme=self._theme, longest_side=2000)
        pictures = [maze_picture(Scene(self._problem, case), style) for _, case in cases]
        texts = [self._question(number, case) for number, case in cases]
        room = QRectF(0, 0, width, self._height * 0.62)
        above = max(self._text(text, room, draws=False) for text in texts)
        drawn = max(each.size.height() * _zoom_to_fit(each, room.size()) for each in pictures)
        if self._top + above + drawn + 2 * _TEXT > self._height:
            self._new_page()
        for place, (text, picture) in enumerate(zip(texts, pictures, strict=True)):
            box = room.translated(place * (width + _GAP), self._top)
            self._text(text, box)
            self._picture(picture, box.translated(0, above))
            blank = tr("Answer: {blank}", blank="_" * 16)
            self._text(blank, box.translated(0, above + drawn + _TEXT / 2))
        self._top += above + drawn + 2 * _TEXT + _GAP

    def _question(self, number: int, case: Case) -> str:
        name = excerpt(case.name, _LONGEST_NAME)
        about = " · ".join(filter(None, [name, *numbers_in_words(self._problem, case)]))
        return f"({number}) {about}\n{shown_note(case.note)}".strip()

    def write_answers(self, cases: Sequence[Case], progress: Progress) -> None:
        self._new_page()
        self._paragraph(tr("Answers"), _TITLE)
        is_pictured = len(cases) <= _MOST_PICTURED
        columns = max(2, ceil(sqrt(len(cases) * 0.8))) if is_pictured else 3
        rows = ceil(len(cases) / columns)
        slot = QSizeF(self._width / columns, (self._height - self._top) / max(rows, 3))
        for index, case in enumerate(
            reporting(cases, lambda done=0, total=0: progress(total + done, 2 * total))
        ):
            row, column = divmod(index, columns)
            box = QRectF(QPointF(column * slot.width(), self._top + row * slot.height()), slot)
            self._write_answer(index + 1, case, box.adjusted(0, 0, -_GAP / 2, 0), is_pictured)

    def _write_answer(self, number: int, case: Case, box: QRectF, is_pictured: bool) -> None:
        try:
            result = solve_and_explain(self._problem, case)
        except UserError as error:
            raise in_case(number, error) from None
        above = self._text(f"({number}) {verdict(result)[0]}", box)
        if is_pictured:
            style = Style(
                _CELL,
                has_legend=len(case.maze.cells) <= _MOST_VECTOR_CELLS,
                theme=self._theme,
                longest_side=1200,
            )
            self._picture(
                maze_picture(Scenes(result).answer(), style), box.adjusted(0, above, 0, -_GAP / 2)
            )


def _zoom_to_fit(picture: Picture, room: QSizeF) -> float:
    return min(1, room.width() / picture.size.width(), room.height() / picture.size.height())
