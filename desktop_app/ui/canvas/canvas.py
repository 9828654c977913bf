"""The widget that shows the maze. It paints only what is in view."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_app.maze.maze import Area, Cell
from desktop_app.problems.resizing import Line
from desktop_app.ui.canvas import handles, overlays
from desktop_app.ui.canvas.camera import Camera
from desktop_app.ui.canvas.handles import Handle, HandleDrag
from desktop_app.ui.canvas.ruler_menu import RulerMenu
from desktop_app.ui.drawing.rulers import RULER_HEIGHT, RULER_WIDTH, line_at, paint_rulers
from desktop_app.ui.drawing.scene import Scene, paint_scene
from desktop_app.ui.drawing.viewport import Viewport
from desktop_app.ui.kit.i18n import tr
from desktop_app.ui.state.change import Change, What
from desktop_app.ui.state.current_scene import current_scene
from desktop_app.ui.state.editor import Tool
from desktop_app.ui.state.window_state import WindowState


class Canvas(QWidget):
    """Shows a scene. Input is handled by the event filters in pointer.py and keyboard.py."""

    pointed = Signal()  # `pointed_cell` or its tile may have changed.
    camera_moved = Signal()
    clicked = Signal(object)  # It carries the cell, which may be outside. Editing never emits it.

    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state, self.editor, self.scene = state, state.editor, current_scene(state)
        self.camera = Camera()
        self.cursor_cell: Cell = (0, 0)  # The keyboard acts here, and a paste lands here.
        self.pointed_cell: Cell | None = None  # The mouse or the keyboard sets it.
        self.handle_drag: HandleDrag | None = None
        self._was_fitting = False  # The camera was fitting when the handle was pressed.
        self._pointed_handle: Handle | None = None
        self._menu_line: Line | None = None  # A ruler's menu is open for this line.
        self.setAccessibleName(tr("Maze"))
        self.setAccessibleDescription(
            tr("Arrow keys move the cursor, Enter uses the tool, and Shift with arrows drags it.")
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        state.changed.connect(self._follow)

    @property
    def editable(self) -> bool:
        return self._state.view.is_editing

    @property
    def _shows_grips(self) -> bool:
        """Handles and grips are no part of a lesson, so presenting hides them."""
        return self.editable and not self._state.view.is_presenting

    def _follow(self, change: Change) -> None:
        if change.touches(What.SCENE):
            self._show_scene(current_scene(self._state))
        if self.handle_drag and not self.editor.is_busy:
            self._end_resize()
        if change.touches(What.PLACE):
            self.fit()
        if change.touches(What.SCENE) and (walker := self.scene.walker):
            place = round(walker.row), round(walker.column)
            self.reveal(self.scene.board.cell_at(place, nearest=True))
        if change.touches(What.TOOL | What.SELECTION | What.HISTORY):
            self.update()

    def _show_scene(self, scene: Scene) -> None:
        resized, self.scene = scene.board != self.scene.board, scene
        if resized:
            self.cursor_cell = scene.maze.area.nearest(self.cursor_cell)
            self.pointed_cell = None
            if self.handle_drag:
                self.camera.pin(scene.board, self.handle_drag.handle.fixed_corner)
            else:
                self._reframe()
        self.pointed.emit()
        self.update()

    def handle_at(self, position: QPointF) -> Handle | None:
        view = self.camera.view()
        return handles.handle_at(view, position * view.scale) if self._shows_grips else None

    def line_at(self, position: QPointF) -> Line | None:
        view = self.camera.view()
        return line_at(view, position * view.scale) if self.editable else None

    def point_at_handle(self, handle: Handle | None) -> None:
        if handle != self._pointed_handle:
            self._pointed_handle = handle
            self.update()

    def begin_resize(self, handle: Handle, position: QPointF) -> None:
        self.editor.begin_resize(handle.anchor)
        view, self._was_fitting = self.camera.view(), self.camera.fitting
        self.handle_drag = HandleDrag(handle, view, position * view.scale)
        self.update()

    def drag_handle(self, position: QPointF) -> None:
        if self.handle_drag:
            view = self.camera.view()
            self.editor.resize_to(*self.handle_drag.size_at(view, position * view.scale))
            self.update()

    def _end_resize(self) -> None:
        """Leave the view as it is, unless the whole maze was in it and no longer is."""
        self.handle_drag, self.camera.fitting = None, self._was_fitting
        if self._was_fitting and not self.camera.shows_all:
            self.camera.fit()
        self._show_camera()

    def open_ruler_menu(self, line: Line, at: QPoint) -> None:
        menu = RulerMenu(self, self._state, line)
        menu.aboutToHide.connect(lambda: self._mark_line(None))
        self._mark_line(line)
        menu.popup(self.mapToGlobal(at))

    def _mark_line(self, line: Line | None) -> None:
        self._menu_line = line
        self.update()

    def point_at(self, cell: Cell | None) -> None:
        if cell and not self.scene.maze.area.holds(cell):
            cell = None
        if cell != self.pointed_cell:
            self.pointed_cell, self.cursor_cell = cell, cell or self.cursor_cell
            self.pointed.emit()
            self.update()

    def go_to(self, cell: Cell) -> None:
        self.point_at(cell)
        self.camera.go_to(cell)
        self._show_camera()

    def reveal(self, cell: Cell) -> None:
        self.camera.reveal(cell)
        self._show_camera()

    def fit(self) -> None:
        self.camera.fit()
        self._show_camera()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        self.camera.zoom(factor, about)
        self._show_camera()

    def pan(self, by: QPointF) -> None:
        if not by.isNull():  # A mere click must not stop the maze from following the window.
            self.camera.pan(by)
            self._show_camera()

    def _show_camera(self) -> None:
        self.camera_moved.emit()
        self.update()

    def _reframe(self) -> None:
        if self.editor.is_busy:  # The maze must not move under a stroke.
            self.camera.fitting = False
        frame = QRectF(self.rect()).adjusted(RULER_WIDTH, RULER_HEIGHT, 0, 0)
        self.camera.frame(self.scene.board, frame, self.devicePixelRatioF())
        self._show_camera()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._reframe()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._reframe()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self.camera.view()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(view.theme.desk))
            painter.scale(1 / view.scale, 1 / view.scale)
            painter.setClipRect(view.bounds.toRect())
            paint_scene(painter, view, self.scene)
            self._paint_editing(painter, view)
            painter.setClipping(False)
            paint_rulers(painter, view, view.scale, self.pointed_cell)
            if self._shows_grips:
                self._paint_grips(painter, view)

    def _paint_grips(self, painter: QPainter, view: Viewport) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setClipRect(view.bounds.toRect())
        if self.editor.tool is Tool.BRUSH:
            cells, pointed = set(self.scene.case.markers), self.pointed_cell
            if pointed and not self.editor.is_busy and self.editor.would_drag(pointed):
                cells.add(pointed)
            for cell in cells:
                overlays.paint_grip(painter, view, cell)
        handles.paint_handles(painter, view, self._pointed_handle)
        if self.handle_drag:
            handles.paint_size(painter, view, self.handle_drag.point)

    def _outline_line(self, painter: QPainter, view: Viewport, line: Line) -> None:
        """Outline what a ruler's menu would change, on every floor."""
        board, is_square = view.board, self.scene.problem.layout.is_square
        for floor in map(board.cells_of, board.floors_in(view.places)):
            row = floor._replace(top=floor.top + line.number, rows=1)
            column = floor._replace(left=line.number, columns=1)
            for marked in (row, column) if is_square else (row if line.is_row else column,):
                overlays.paint_outline(painter, view, marked, selected=True)

    def _paint_editing(self, painter: QPainter, view: Viewport) -> None:
        if area := self.editor.selection.area:
            for floor in range(
                area.top // view.board.rows, (area.bottom - 1) // view.board.rows + 1
            ):
                overlays.paint_outline(
                    painter, view, area.within(view.board.cells_of(floor)), selected=True
                )
        if line := self._menu_line:
            self._outline_line(painter, view, line)
        cell, look = self.pointed_cell, self.editor.preview if self.editable else None
        if cell is None:
            return
        if look and not (self.editor.is_busy or self.editor.would_drag(cell)):
            overlays.paint_preview(painter, view, cell, look)
        overlays.paint_outline(painter, view, Area(*cell, 1, 1))
