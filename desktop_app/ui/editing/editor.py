"""The chosen tool and tile, and the gesture that a press begins with them."""

from enum import Enum

from PySide6.QtCore import QObject, Signal

from desktop_app.maze.maze import FLOOR, Cell
from desktop_app.rules.model import Look
from desktop_app.ui.document.document import Document
from desktop_app.ui.editing import gestures
from desktop_app.ui.editing.gestures import Gesture
from desktop_app.ui.editing.selection import Marquee, MoveSelection, Selection


class Tool(Enum):
    BRUSH = "brush"
    LINE = "line"
    RECTANGLE = "rectangle"
    BLOCK = "block"
    FILL = "fill"
    ERASER = "eraser"
    PICKER = "picker"
    SELECT = "select"


_DRAWING: dict[Tool, type[Gesture]] = {
    Tool.BRUSH: gestures.Stroke,
    Tool.LINE: gestures.Line,
    Tool.RECTANGLE: gestures.Rectangle,
    Tool.BLOCK: gestures.Block,
    Tool.FILL: gestures.Fill,
}


class Editor(QObject):
    changed = Signal()  # The tool or the tile.

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.selection = Selection(document)
        self.tool = self._drawing_tool = Tool.BRUSH
        self._problem = document.problem  # That `tile` is of.
        self.tile = self._first_tile()
        self._gesture: Gesture | None = None
        self._last_cell: Cell | None = None
        document.interrupted.connect(self._forget_gesture)
        document.problem_changed.connect(self._keep_tile_in_problem)

    @property
    def is_busy(self) -> bool:
        return self._gesture is not None

    @property
    def preview(self) -> Look | None:
        """What a click would put down."""
        tiles = self._problem.rules.tiles
        if self.tool is Tool.ERASER:
            return tiles[FLOOR].look
        return tiles[self.tile].look if self.tool in _DRAWING else None

    def choose_tool(self, tool: Tool) -> None:
        self._document.settle()
        self.tool = tool
        if tool in _DRAWING:
            self._drawing_tool = tool
        if tool is not Tool.SELECT:
            self.selection.clear()
        self.changed.emit()

    def choose_tile(self, tile: int) -> None:
        """Choosing a tile means wanting to draw with it."""
        self.tile = tile
        self.choose_tool(self._drawing_tool)

    def pick(self, cell: Cell) -> None:
        maze = self._document.case.maze
        if maze.area.holds(cell):
            self.choose_tile(maze[cell])

    def would_drag(self, cell: Cell) -> bool:
        """Whether a press here takes hold of something."""
        return self._in_selection(cell) or self._would_carry(cell)

    def press(self, cell: Cell, *, erase: bool = False) -> None:
        self._document.settle()
        if self.tool is Tool.PICKER and not erase:
            self.pick(cell)
            return
        self._gesture = self._erasing(cell) if erase else self._gesture_at(cell)
        self._last_cell = None
        self.drag(cell)

    def drag(self, cell: Cell) -> None:
        if self._gesture and cell != self._last_cell:
            self._last_cell = cell
            self._gesture.move_to(cell)

    def release(self) -> None:
        if self._gesture:
            self._gesture.finish()
            self._document.settle()

    def cancel(self) -> None:
        """Esc: take back the gesture under way, or with none, drop the selection."""
        if self._gesture is None:
            self.selection.clear()
            return
        self._gesture.cancel()
        self._document.discard_sketch()

    def _in_selection(self, cell: Cell) -> bool:
        area = self.selection.area
        return self.tool is Tool.SELECT and area is not None and area.holds(cell)

    def _would_carry(self, cell: Cell) -> bool:
        case, rules = self._document.case, self._problem.rules
        is_end = cell in case.markers or case.maze[cell] in (*rules.starts, *rules.goals)
        return is_end and self.tool is Tool.BRUSH

    def _erasing(self, cell: Cell) -> Gesture:
        shaped = self.tool in _DRAWING and self.tool is not Tool.BRUSH
        return (_DRAWING[self.tool] if shaped else gestures.Erase)(self._document, cell)

    def _gesture_at(self, cell: Cell) -> Gesture:
        document = self._document
        if self._in_selection(cell) and (floating := self.selection.lift()):
            return MoveSelection(document, cell, self.selection, floating)
        if self.tool is Tool.SELECT:
            return Marquee(document, cell, self.selection)
        if self.tool is Tool.ERASER:
            return self._erasing(cell)
        is_single = document.problem.promises.is_single(self.tile)
        drawing = (gestures.Place if is_single else _DRAWING[self.tool])(document, cell, self.tile)
        if not self._would_carry(cell):
            return drawing
        carry = gestures.CarryMarker if cell in document.case.markers else gestures.Carry
        return carry(document, cell, drawing)

    def _forget_gesture(self) -> None:
        self._gesture = None

    def _first_tile(self) -> int:
        problem = self._problem
        return problem.palette[:2][-1] if problem.wall is None else problem.wall

    def _keep_tile_in_problem(self) -> None:
        meaning = self._problem.rules.tiles[self.tile].meaning
        self._problem = self._document.problem
        alike = [n for n, tile in enumerate(self._problem.rules.tiles) if tile.meaning == meaning]
        self.tile = alike[0] if alike else self._first_tile()
        if not alike:
            self.changed.emit()
