"""What a press and drag does with each drawing tool. Gestures think in cells, never in pixels."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from desktop_app.maze import edits
from desktop_app.maze.maze import FLOOR, Area, Cell, Maze
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.kit.jobs import Cancelled
from desktop_app.ui.kit.waiting import wait_for
from desktop_app.ui.state.document.document import Document
from desktop_app.ui.state.document.undo_steps import Edit


class Gesture:
    edit: Edit
    keeps_to_its_floor = True

    def __init__(self, document: Document, start: Cell, tile: int = FLOOR) -> None:
        self._document = document
        self.base = document.case.maze
        self.start, self.tile = start, tile

    def may_go_to(self, cell: Cell) -> bool:
        return not self.keeps_to_its_floor or self.base.floor_at(cell) == self.base.floor_at(
            self.start
        )

    def move_to(self, cell: Cell) -> None:
        case = replace(self._document.case, maze=self.result(cell))
        self._document.sketch(self.edit, case)

    def result(self, cell: Cell) -> Maze:
        raise NotImplementedError

    def finish(self) -> None:
        """Handle the release of the button."""

    def cancel(self) -> None:
        """Handle Esc."""


class Stroke(Gesture):
    edit = Edit.PAINT
    keeps_to_its_floor = False

    def result(self, cell: Cell) -> Maze:
        # The mouse reports only every few cells of a fast drag, so join them up.
        is_on_same_floor = self.base.floor_at(cell) == self.base.floor_at(self.start)
        cells, self.start = edits.line(self.start if is_on_same_floor else cell, cell), cell
        return edits.paint(self._document.case.maze, cells, self.tile)


class Erase(Stroke):
    edit = Edit.ERASE


class Line(Gesture):
    edit = Edit.LINE

    def result(self, cell: Cell) -> Maze:
        return edits.paint(self.base, edits.line(self.start, cell), self.tile)


class Rectangle(Gesture):
    edit = Edit.RECTANGLE
    filled = False

    def result(self, cell: Cell) -> Maze:
        area = Area.between(self.start, cell).within(self.base.area)
        if area.is_empty:
            return self.base
        return edits.rectangle(self.base, area, self.tile, filled=self.filled)


class Block(Rectangle):
    filled = True


class Fill(Gesture):
    edit = Edit.FILL

    def move_to(self, cell: Cell) -> None:
        if cell == self.start:
            with suppress(Cancelled):
                super().move_to(cell)
            self._document.settle()  # A dialog may have taken the release of the button.

    def result(self, cell: Cell) -> Maze:
        return wait_for(tr("Filling…"), partial(edits.fill, self.base, cell, self.tile))


class PlaceSingle(Gesture):
    """Moves a tile that a maze has only one of."""

    edit = Edit.PLACE
    keeps_to_its_floor = False

    def result(self, cell: Cell) -> Maze:
        if not self.base.area.holds(self.start):
            return edits.place_only(self.base, cell, self.tile)
        return edits.place_only(self.base, self.base.area.nearest(cell), self.tile)


class Carry(Gesture):
    """Drags the start or a goal. A press that never moves is a click, and does `on_click`."""

    edit = Edit.MOVE
    keeps_to_its_floor = False

    def __init__(self, document: Document, start: Cell, on_click: Gesture) -> None:
        super().__init__(document, start, document.case.maze[start])
        self._on_click: Gesture | None = on_click

    def result(self, cell: Cell) -> Maze:
        if cell != self.start:
            self._on_click = None
        lifted = edits.paint(self.base, [self.start], FLOOR)
        return edits.paint(lifted, [self.base.area.nearest(cell)], self.tile)

    def finish(self) -> None:
        if self._on_click:
            self._on_click.move_to(self.start)


class CarryMarker(Carry):
    """Drags a cell that the input gives by coordinates. It goes only where the judge allows."""

    def __init__(self, document: Document, start: Cell, on_click: Gesture) -> None:
        super().__init__(document, start, on_click)
        self._index = document.case.markers.index(start)

    def move_to(self, cell: Cell) -> None:
        if cell != self.start:
            self._on_click = None
        markers = list(self._document.case.markers)
        promises, cell = self._document.problem.promises, self.base.area.nearest(cell)
        is_barred = promises.ends_on and self.base[cell] not in promises.ends_on
        if is_barred or (promises.ends_differ and cell in markers):
            return
        markers[self._index] = cell
        self._document.sketch(self.edit, replace(self._document.case, markers=tuple(markers)))
