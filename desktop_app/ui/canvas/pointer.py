"""Mouse and trackpad input on the canvas."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QNativeGestureEvent, QWheelEvent
from PySide6.QtWidgets import QToolTip

from desktop_app.maze.maze import Cell
from desktop_app.ui.canvas.canvas import Canvas
from desktop_app.ui.kit.i18n import tr

_Button = Qt.MouseButton
_Type = QEvent.Type
_NOTCH = 120
_PIXELS_A_NOTCH = 60
_SHAKE = 5
_ZOOM_A_NOTCH = 1.2


class Pointer(QObject):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas, self._editor = canvas, canvas.editor
        self._button = _Button.NoButton  # Other buttons are ignored during a drag.
        self._panning_from: QPointF | None = None
        self._pressed_at = QPointF()
        self._space_is_down = False
        canvas.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QMouseEvent):
            self._mouse(event)
        elif isinstance(event, QWheelEvent):
            self._wheel(event)
        elif isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self._canvas.zoom(1 + event.value(), event.position())
        elif isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space:
            if kind != _Type.ShortcutOverride and not event.isAutoRepeat():
                self._space_is_down = kind == _Type.KeyPress
        elif isinstance(event, QHelpEvent) and kind == _Type.ToolTip:
            QToolTip.showText(event.globalPos(), self._tip(QPointF(event.pos())), self._canvas)
            return True
        elif kind == _Type.Leave:
            self._canvas.point_at_handle(None)
            self._canvas.point_at(None)
        elif kind == _Type.FocusOut:
            self._space_is_down = False
            self._release()
        return isinstance(event, QMouseEvent | QWheelEvent)

    def _tip(self, position: QPointF) -> str:
        if self._canvas.handle_at(position):
            return tr("Drag to resize the maze")
        return tr("Right-click to insert or delete") if self._canvas.line_at(position) else ""

    def _mouse(self, event: QMouseEvent) -> None:
        # Check which buttons are down, because a release outside the window may never arrive.
        if self._button != _Button.NoButton and not event.buttons() & self._button:
            if event.type() == _Type.MouseButtonRelease:
                self._move(event.position())
                self._click(event.position())
            self._release()
        is_press = event.type() in (_Type.MouseButtonPress, _Type.MouseButtonDblClick)
        if is_press and self._button == _Button.NoButton:
            self._press(event)
        self._move(event.position())

    def _press(self, event: QMouseEvent) -> None:
        button, cell = event.button(), self._canvas.camera.cell_at(event.position())
        self._button, self._pressed_at = button, event.position()
        self._canvas.setFocus()
        if button == _Button.MiddleButton or self._space_is_down or not self._canvas.editable:
            self._panning_from = event.position()
        elif button == _Button.LeftButton and (handle := self._canvas.handle_at(event.position())):
            self._canvas.begin_resize(handle, event.position())
        elif self._canvas.line_at(event.position()) and (
            button == _Button.RightButton or self._canvas.scene.maze.area.holds(cell)
        ):
            return  # A ruler's menu opens on release, and a cell under a ruler cannot be seen.
        elif (maze := self._canvas.scene.maze).floors > 1 and not maze.area.holds(cell):
            return  # A stroke keeps to the nearest floor, so from outside it would paint at once.
        elif event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self._editor.pick(cell)
        elif button in (_Button.LeftButton, _Button.RightButton):
            self._editor.press(cell, erase=button == _Button.RightButton)

    def _move(self, position: QPointF) -> None:
        if self._panning_from is not None and self._has_left_the_spot(position):
            self._canvas.pan(position - self._panning_from)
            self._panning_from = position
        canvas = self._canvas
        if canvas.handle_drag:
            canvas.drag_handle(position)
            return
        cell = canvas.camera.cell_at(position)
        if self._button != _Button.NoButton:
            self._editor.drag(canvas.camera.cell_at(position, nearest=True))
        canvas.point_at(cell)
        handle = None if self._editor.is_busy or self._space_is_down else canvas.handle_at(position)
        canvas.point_at_handle(handle)
        canvas.setCursor(handle.cursor if handle else self._cursor_at(cell))

    def _cursor_at(self, cell: Cell) -> Qt.CursorShape:
        editor = self._editor
        if self._panning_from is not None or editor.is_carrying:
            return Qt.CursorShape.ClosedHandCursor
        can_drag = self._canvas.editable and not editor.is_busy and editor.would_drag(cell)
        if self._space_is_down or can_drag:
            return Qt.CursorShape.OpenHandCursor
        return Qt.CursorShape.ArrowCursor

    def _has_left_the_spot(self, position: QPointF) -> bool:
        """Tell a drag from a click, in which the hand may move a few pixels."""
        is_far = (position - self._pressed_at).manhattanLength() >= _SHAKE
        return is_far or self._panning_from != self._pressed_at

    def _click(self, position: QPointF) -> None:
        is_left = self._button == _Button.LeftButton
        if is_left and not self._canvas.editable and not self._has_left_the_spot(position):
            self._canvas.clicked.emit(self._canvas.camera.cell_at(position))
        is_right = self._button == _Button.RightButton and not self._editor.is_busy
        if is_right and (line := self._canvas.line_at(self._pressed_at)):
            self._canvas.open_ruler_menu(line, position.toPoint())

    def _release(self) -> None:
        self._button, self._panning_from = _Button.NoButton, None
        self._editor.release()

    def _wheel(self, event: QWheelEvent) -> None:
        notches = QPointF(event.angleDelta()) / _NOTCH
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._canvas.zoom(_ZOOM_A_NOTCH ** notches.y(), event.position())
        else:
            # A trackpad says how many pixels the fingers moved; a wheel, only how far it turned.
            by = QPointF(event.pixelDelta()) or notches * _PIXELS_A_NOTCH
            sideways = event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not by.x()
            self._canvas.pan(QPointF(by.y(), 0) if sideways else by)
        self._move(event.position())
