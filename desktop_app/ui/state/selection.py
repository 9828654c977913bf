"""The selected rectangle, and the gestures that make and move it."""

from dataclasses import replace
from typing import NamedTuple

from desktop_app.maze import edits
from desktop_app.maze.maze import FLOOR, Area, Case, Cell, Maze
from desktop_app.problems.transform import turned_case
from desktop_app.text import Message, UserError
from desktop_app.ui.state.change import Announce, Change, What
from desktop_app.ui.state.document.document import Document
from desktop_app.ui.state.document.undo_steps import Edit
from desktop_app.ui.state.gestures import Gesture


class Floating(NamedTuple):
    """A lifted piece, with the maze under it, so that moving it uncovers what it hid."""

    under: Maze
    piece: Maze
    corner: Cell
    markers: tuple[tuple[int, Cell], ...] = ()  # Each has its index and its cell on the piece.

    @property
    def maze(self) -> Maze:
        stack, piece = self.under.stack.copy(), self.piece
        floor, top = divmod(self.corner[0], self.under.floor_rows)
        area = Area(top, self.corner[1], piece.floor_rows, piece.columns)
        stack[floor : floor + piece.floors, *area.slices] = piece.stack
        return Maze.from_stack(stack)

    @property
    def area(self) -> Area:
        floors = self.piece.floors
        rows = self.piece.rows if floors == 1 else floors * self.under.floor_rows
        return Area(*self.corner, rows, self.piece.columns)

    def laid_on(self, case: Case) -> Case:
        markers = [_renumbered(cell, case.maze, self.under) for cell in case.markers]
        for index, cell in self.markers:
            row, column = _renumbered(cell, self.piece, self.under)
            markers[index] = (self.corner[0] + row, self.corner[1] + column)
        return replace(case, maze=self.maze, markers=tuple(markers))

    @property
    def fits(self) -> bool:
        sides = zip(self.piece.stack.shape, self.under.stack.shape, strict=True)
        return all(own <= room for own, room in sides)

    def kept_inside(self, cell: Cell) -> "Floating":
        """Shift the piece onto this cell's floor so that nothing is cut off. It must fit."""
        under, piece, rows = self.under, self.piece, self.under.floor_rows
        first = under.floor_at(cell).top
        floor = min(first // rows, under.floors - piece.floors)
        down = min(max(self.corner[0] - first, 0), rows - piece.rows) if piece.floors == 1 else 0
        left = min(max(self.corner[1], 0), under.columns - piece.columns)
        return self._replace(corner=(floor * rows + down, left))

    def over(self, larger: Maze) -> "Floating":
        """Put the piece at the same place over an enlarged copy of the maze."""
        corner = _renumbered(self.under.area.nearest(self.corner), self.under, larger)
        return self._replace(under=larger, corner=corner)


def _renumbered(cell: Cell, old: Maze, new: Maze) -> Cell:
    """The same cell of the same floor, where floors have another number of rows."""
    floor, row = divmod(cell[0], old.floor_rows)
    return floor * new.floor_rows + row, cell[1]


class Selection:
    def __init__(self, announce: Announce, document: Document) -> None:
        self._announce, self._document = announce, document
        self.area: Area | None = None
        self._floating: Floating | None = None
        self._laid = document.case  # This case includes the floating piece.
        self._size = document.case.maze.area

    def set(self, area: Area | None) -> None:
        self.area, self._floating = None if area is None or area.is_empty else area, None
        self._announce(Change(What.SELECTION))

    def clear(self) -> None:
        self.set(None)

    def follow(self, change: Change) -> What:
        if not change.touches(What.CASE):
            return What.NOTHING
        case = self._document.case
        resized, self._size = case.maze.area != self._size, case.maze.area
        # After an undo, say, the piece is no longer where the outline is.
        has_moved = (case.maze, case.markers) != (self._laid.maze, self._laid.markers)
        if change.touches(What.PLACE) or (has_moved if self._floating else resized):
            self.area = self._floating = None
        return What.SELECTION

    def lift(self) -> Floating | None:
        if self._floating or self.area is None:
            return self._floating
        case, area = self._document.case, self.area
        markers = tuple(
            (index, (cell[0] - area.top, cell[1] - area.left))
            for index, cell in enumerate(case.markers)
            if area.holds(cell)
        )
        under = edits.rectangle(case.maze, area, FLOOR)
        return Floating(under, edits.crop(case.maze, area), (area.top, area.left), markers)

    def hold(self, floating: Floating) -> Case:
        """Make a floating piece the selection. Gives the case that the document should show."""
        self.area, self._floating = floating.area, floating
        self._announce(Change(What.SELECTION))
        self._laid = floating.laid_on(self._document.case)
        return self._laid

    def lay(self, edit: Edit, floating: Floating) -> None:
        self._document.edit(edit, self.hold(floating.kept_inside(floating.corner)))

    def transform(self, edit: Edit, change: edits.Reshape) -> bool:
        """Flip or turn the selection about its middle, or the whole maze. Says if it was whole."""
        self._document.settle()
        case, floating = self._document.case, self.lift()
        if floating and floating.area != case.maze.area:
            self._transform_part(edit, change, floating)
            return False
        self._document.edit(edit, turned_case(self._document.problem, case, change))
        if floating:
            self.set(self._document.case.maze.area)
        return True

    def _transform_part(self, edit: Edit, change: edits.Reshape, floating: Floating) -> None:
        lifted = dict(floating.markers)
        changed = edits.reshaped(Case(floating.piece, markers=tuple(lifted.values())), change)
        old, piece = floating.area, changed.maze
        top = old.top + int((old.rows - piece.rows) / 2)
        left = old.left + int((old.columns - piece.columns) / 2)
        markers = tuple(zip(lifted, changed.markers, strict=True))
        laid = Floating(floating.under, piece, (top, left), markers)
        if not laid.fits:  # Growing the maze would open ways, or move a goal in its corner.
            text = Message(
                "turned, the selection is {rows} x {columns} and does not fit; enlarge the maze, "
                "or press Esc to turn all of it",
                rows=piece.floor_rows,
                columns=piece.columns,
            )
            raise UserError(text)
        self._document.edit(edit, self.hold(laid.kept_inside(floating.corner)))


class Marquee(Gesture):
    def __init__(self, document: Document, start: Cell, selection: Selection) -> None:
        super().__init__(document, start)
        self._selection = selection

    def move_to(self, cell: Cell) -> None:
        self._selection.set(Area.between(self.start, cell).within(self.base.area))

    def cancel(self) -> None:
        self._selection.clear()


class MoveSelection(Gesture):
    edit = Edit.MOVE_SELECTION
    keeps_to_its_floor = False

    def __init__(
        self, document: Document, start: Cell, selection: Selection, floating: Floating
    ) -> None:
        super().__init__(document, start)
        self._selection, self._floating = selection, floating

    def move_to(self, cell: Cell) -> None:
        top, left = self._floating.corner
        corner = (top + cell[0] - self.start[0], left + cell[1] - self.start[1])
        on_floor = cell if self._floating.piece.floors == 1 else corner
        moved = self._floating._replace(corner=corner).kept_inside(on_floor)
        self._document.sketch(self.edit, self._selection.hold(moved))

    def cancel(self) -> None:
        self._selection.hold(self._floating)
