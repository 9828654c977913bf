"""The full-screen presentation. Nothing in it can change the document."""

from collections.abc import Callable
from functools import partial
from math import floor

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from desktop_app.text import excerpt
from desktop_app.ui.canvas.layers_view import LayersView
from desktop_app.ui.canvas.legend_bar import LegendBar
from desktop_app.ui.canvas.lesson_line import LessonLine
from desktop_app.ui.canvas.queue_panel import QueuePanel
from desktop_app.ui.drawing.rulers import RULER_HEIGHT, RULER_WIDTH, paint_rulers
from desktop_app.ui.drawing.scene import paint_scene
from desktop_app.ui.drawing.viewport import Viewport
from desktop_app.ui.kit import theme
from desktop_app.ui.kit.i18n import say, tr
from desktop_app.ui.kit.widgets import (
    Label,
    column,
    holding,
    restyle,
    row,
    stack,
    take_spare_height,
)
from desktop_app.ui.scenes.mistaken import name_of
from desktop_app.ui.scenes.solved import verdict
from desktop_app.ui.scenes.wording import numbers_in_words
from desktop_app.ui.state.captions import current_caption
from desktop_app.ui.state.change import Change, What
from desktop_app.ui.state.current_scene import current_scene
from desktop_app.ui.state.view import View
from desktop_app.ui.state.window_state import WindowState
from desktop_app.ui.teaching.note_dialog import shown_note
from desktop_app.ui.teaching.slides import Slides

_Key = Qt.Key
_LONGEST_NAME, _SHORT_NOTE = 60, 150
_PIXELS_A_RULER = 480  # On a screen of this height, the rulers have their usual size.


class Stage(QWidget):
    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state

    def paintEvent(self, event: QPaintEvent) -> None:
        scene, scale = current_scene(self._state), self.devicePixelRatioF()
        lettering = scale * max(1, self.window().height() / _PIXELS_A_RULER)
        bounds = QRectF(QPointF(), QSizeF(self.size()) * scale)
        room = bounds.adjusted(RULER_WIDTH * lettering, RULER_HEIGHT * lettering, 0, 0)
        _, _, rows, columns = scene.board.area
        cell = min(room.width() / columns, room.height() / rows, room.height() / 3)
        cell = floor(cell) if cell >= 3 else max(cell, 0.02)
        origin = QPointF((room.center() - QPointF(columns, rows) * cell / 2).toPoint())
        view = Viewport(scene.board, cell, origin, room, theme.current(), scale)
        with QPainter(self) as painter:
            painter.scale(1 / scale, 1 / scale)
            paint_rulers(painter, view, lettering)
            paint_scene(painter, view, scene)


class Presentation(QWidget):
    def __init__(self, parent: QWidget, state: WindowState) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Mazesmith")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._state, self._slides = state, Slides(state)
        self.title, self.count = Label(wrap=True), Label(look="muted")
        self.note, self.caption = Label(wrap=True), Label(wrap=True)
        self.mistake = Label(look="warning", wrap=True)
        self.lesson = LessonLine(state)
        self._hint = Label(
            tr(
                "PgDown: on · PgUp: back · R: replay · S: search · M: by state · "
                "W: right or wrong · C: side by side · J: the lost state · Esc: leave"
            ),
            "muted",
            wrap=True,
        )
        self.stage, self.layers = Stage(state), LayersView(state)
        self.queue, self.legend = QueuePanel(state), LegendBar(state)
        self.layers.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._lay_out()
        self._acts = self._keys()
        state.changed.connect(self._follow)
        self._refresh()

    def _lay_out(self) -> None:
        self._views = stack(self.stage, self.layers)
        take_spare_height(self._views, 100)
        heading, middle = row(self.title, self.count), row(self._views, self.queue)
        layout = column(
            heading,
            self.note,
            self.mistake,
            middle,
            self.legend,
            self.caption,
            self.lesson,
            self._hint,
            margin=18,
        )
        heading.setStretch(0, 1)
        middle.setStretch(0, 1)
        middle.setSpacing(18)
        layout.setStretchFactor(middle, 1)
        self.content = holding(layout)
        self.setLayout(column(self.content))

    def _keys(self) -> dict[int, Callable[[], object]]:
        slides, view, timeline = self._slides, self._state.view, self._state.timeline
        return {
            **dict.fromkeys(
                (_Key.Key_PageDown, _Key.Key_Right, _Key.Key_Down, _Key.Key_Space), slides.on
            ),
            **dict.fromkeys(
                (_Key.Key_PageUp, _Key.Key_Left, _Key.Key_Up, _Key.Key_Backspace), slides.back
            ),
            # A remote's other two buttons send these.
            **dict.fromkeys((_Key.Key_B, _Key.Key_Period), self._blank_or_show),
            **dict.fromkeys((_Key.Key_F5, _Key.Key_F8), slides.play_or_pause),
            **dict.fromkeys((_Key.Key_Escape, _Key.Key_F11), self.close),
            _Key.Key_End: timeline.jump_on,
            _Key.Key_Home: timeline.jump_back,
            _Key.Key_N: partial(slides.browse, 1),
            _Key.Key_P: partial(slides.browse, -1),
            _Key.Key_R: partial(slides.toggle, View.REPLAY),
            _Key.Key_S: partial(slides.toggle, View.SEARCH),
            _Key.Key_M: slides.next_pace,
            _Key.Key_W: slides.flip,
            _Key.Key_X: slides.next_mistake,
            _Key.Key_C: slides.pair_or_part,
            _Key.Key_J: timeline.go_to_loss,
            _Key.Key_L: lambda: view.set_layered(not view.layered),
            _Key.Key_H: slides.hide_or_show,
        }

    def _blank_or_show(self) -> None:
        if self._state.timeline.is_playing:
            self._state.timeline.play_or_pause()
        self.content.setVisible(self.content.isHidden())
        self.update()

    def _follow(self, change: Change) -> None:
        if change.touches(What.SCENE | What.CASE):
            self._refresh()

    def _refresh(self) -> None:
        document, view = self._state.document, self._state.view
        case, number = document.case, document.index + 1
        is_asking = view.hidden and view.current is View.EDIT  # A name may tell the answer.
        name = "" if is_asking else excerpt(case.name, _LONGEST_NAME)
        name = name or tr("Case {number}", number=number)
        self.title.setText(" · ".join([name, *numbers_in_words(document.problem, case)]))
        self.count.setText(f"{number} / {len(document.entries)}")
        self.note.show_text(shown_note(case.note))
        self.mistake.show_text(self._about_mistake())
        restyle(self.mistake, "warning" if view.mistake else "muted")
        self._size_the_text()
        self.caption.setText(
            self._answer() if view.current is View.EDIT else current_caption(self._state)
        )
        self.lesson.refresh()
        self._views.setCurrentWidget(self.layers if view.has_sheet else self.stage)
        self.queue.setVisible(view.is_stepping)
        self.stage.update()

    def _about_mistake(self) -> str:
        """After a flip the line stays, so that the maze does not move."""
        view = self._state.view
        if view.mistake:
            return say(name_of(view.mistake))
        return tr("No mistake") if view.current is View.SEARCH and self._slides.has_flipped else ""

    def _answer(self) -> str:
        solver = self._state.solver
        if self._state.view.hidden:
            return " "  # A blank line keeps the maze in place when the answer comes.
        if solver.result is None:
            return current_caption(self._state)
        headline, detail = verdict(solver.result)
        return " · ".join(
            [headline, *detail.split("\n")[: not solver.result.search.answer.is_solvable]]
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_the_text()
        self.lesson.refresh()

    def _size_the_text(self) -> None:
        note = self.note.text()
        is_long = len(note) > _SHORT_NOTE or note.count("\n") > 1
        lines_a_screen = {self.title: 19, self.count: 30, self.note: 42 if is_long else 28}
        lines_a_screen |= {self.mistake: 32, self.caption: 27, self.lesson: 30}
        for widget, lines in (*lines_a_screen.items(), (self.legend, 40), (self.queue, 44)):
            font = widget.font()
            font.setPixelSize(max(12, self.height() // lines))
            font.setBold(widget is self.title)
            widget.setFont(font)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(
                self.rect(), QColor("black" if self.content.isHidden() else theme.current().desk)
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if act := self._acts.get(event.key()):
            self._do(act)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_back = event.button() == Qt.MouseButton.RightButton
        self._do(self._slides.back if is_back else self._slides.on)

    def _do(self, act: Callable[[], object]) -> None:
        """Run a key's action, or only end the black screen if that is showing."""
        self._hint.hide()
        if self.content.isHidden():
            self._blank_or_show()
        else:
            act()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._state.changed.disconnect(self._follow)
        self._slides.end()


def present(window: QWidget, state: WindowState) -> None:
    if not state.view.is_presenting:
        presentation = Presentation(window, state)
        presentation.setGeometry(window.screen().geometry())
        presentation.showFullScreen()
        presentation.activateWindow()
