"""The status line: the cell pointed at, and the zoom."""

from PySide6.QtWidgets import QStatusBar

from desktop_app.ui.canvas.camera import NORMAL_CELL
from desktop_app.ui.canvas.canvas import Canvas
from desktop_app.ui.kit.i18n import say, tr
from desktop_app.ui.kit.widgets import Label
from desktop_app.ui.scenes.wording import name_of_cell
from desktop_app.ui.state.change import Change, What
from desktop_app.ui.state.window_state import WindowState


class StatusLine(QStatusBar):
    def __init__(self, state: WindowState, canvas: Canvas) -> None:
        super().__init__()
        self._view, self._canvas = state.view, canvas
        self.cell, self._zoom = Label(), Label(look="muted")
        self.cell.setIndent(6)
        self.cell.setMinimumWidth(1)
        self.addWidget(self.cell, 1)
        self.addPermanentWidget(self._zoom)
        canvas.pointed.connect(self._show_cell)
        canvas.camera_moved.connect(self._show_zoom)
        state.changed.connect(self._follow)
        self._show_cell()

    def _follow(self, change: Change) -> None:
        if change.touches(What.CONFIRMATION) and self._view.confirmation:
            self.showMessage(say(self._view.confirmation), 4000)

    def _show_cell(self) -> None:
        cell, scene = self._canvas.pointed_cell, self._canvas.scene
        parts = []
        if cell:
            name = scene.problem.rules.tiles[scene.maze[cell]].name
            parts.append(tr("{what}: {cause}", what=name_of_cell(scene.maze, cell), cause=name))
        if not self._canvas.editable:
            parts.append(tr("To draw again, press Esc or pick a tile."))
        hint = tr("Drag to paint, right-drag to erase, Ctrl+wheel to zoom.")
        self.cell.setText(" · ".join(parts) or hint)

    def _show_zoom(self) -> None:
        percent = 100 * self._canvas.camera.cell / NORMAL_CELL
        self._zoom.setText(f"{percent:.0f}%" if percent >= 10 else f"{percent:.1f}%")
