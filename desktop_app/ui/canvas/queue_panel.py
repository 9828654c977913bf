"""The panel beside the maze that shows the algorithm, the moves tried and the queue."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop_app.search.best_first import Act, QueueEntry, Substep
from desktop_app.search.textbook import Store
from desktop_app.text import Message
from desktop_app.ui.canvas.queue_rows import SIGNS, QueueRow, both_ends
from desktop_app.ui.canvas.watched_rows import watched_rows
from desktop_app.ui.kit import theme
from desktop_app.ui.kit.i18n import say, tr
from desktop_app.ui.kit.widgets import plain_tip
from desktop_app.ui.scenes.textbook import FATES, StepsShown
from desktop_app.ui.state.change import Change, What
from desktop_app.ui.state.view import Pace
from desktop_app.ui.state.window_state import WindowState

_LOOP = object()  # This marks the line that is lit when all of a state's moves are shown.
_Line = tuple[int, object, Message]  # A line has an indent, the act that lights it, and a text.

_SHORTER: Sequence[_Line] = [(2, Act.SEEN, Message("if no shorter than before: skip"))]
_OUTDATED: Sequence[_Line] = [(1, Act.OUTDATED, Message("if taken before: skip"))]
_TAKING: dict[Store, Sequence[_Line]] = {
    Store.QUEUE: [(1, Act.TAKE, Message("take the first state"))],
    Store.DEQUE: [(1, Act.TAKE, Message("take the first state")), *_OUTDATED],
    Store.HEAP: [(1, Act.TAKE, Message("take the nearest state")), *_OUTDATED],
}
_PUSHING: dict[Store, Sequence[_Line]] = {
    Store.QUEUE: [
        (2, Act.SEEN, Message("if seen before: skip")),
        (2, Act.PUSHED, Message("mark it, and push it at the back")),
    ],
    Store.DEQUE: [*_SHORTER, (2, Act.PUSHED, Message("push it, in front if it was free"))],
    Store.HEAP: [*_SHORTER, (2, Act.PUSHED, Message("push it with its distance"))],
}
_TITLES = {
    Store.QUEUE: Message("Queue"),
    Store.DEQUE: Message("Deque"),
    Store.HEAP: Message("Heap"),
}
_LEAST_MOVES = 4
_WIDTH = 42
_LEAST_ENTRIES, _USUAL_ENTRIES = 3, 6


def _code(store: Store) -> list[_Line]:
    return [
        (0, Act.START, Message("push the start")),
        (0, None, Message("while any state is waiting:")),
        *_TAKING[store],
        (1, Act.GOAL, Message("if it is a goal: stop")),
        (1, _LOOP, Message("for each move from it:")),
        (2, Act.REFUSED, Message("if refused: skip")),
        *_PUSHING[store],
        (0, Act.EMPTY, Message("there is no route")),
    ]


class QueuePanel(QWidget):
    """The rows are painted by hand, so that they scale with the font and fill the height."""

    def __init__(self, state: WindowState) -> None:
        super().__init__()
        self._state = state
        self.setAccessibleName(tr("The queue and the algorithm"))
        self.setMouseTracking(True)
        state.changed.connect(self._follow)

    def _follow(self, change: Change) -> None:
        if change.touches(What.SCENE) and self.isVisible():
            self.setAccessibleDescription("; ".join(row.text for row in self.rows() if row.is_lit))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(_WIDTH * self.fontMetrics().horizontalAdvance("n"), 1)

    @property
    def _row_height(self) -> int:
        return round(self.fontMetrics().height() * 1.22)

    def rows(self) -> list[QueueRow]:
        """Return the rows that fit. When room is short, the list of moves is dropped first."""
        scenes, view = self._state.solver.scenes, self._state.view
        if view.watched:
            room = self.height() // self._row_height
            return watched_rows(view.watched, self._state.timeline.substep, room)
        if not (scenes and view.is_stepping):
            return []
        shown, substep = scenes.steps, self._state.timeline.substep
        code = self._code_rows(shown, substep)
        room = self.height() // self._row_height - len(code)
        # The count is the same for every state, so that the queue stays in place.
        count = min(shown.textbook.most_moves, max(_LEAST_MOVES, room - 2 - _USUAL_ENTRIES))
        moves = self._move_rows(shown, substep, count) if room >= count + 2 + _LEAST_ENTRIES else []
        return [*code, *moves, *self._queue_rows(shown, substep, max(room - len(moves) - 1, 2))]

    def _code_rows(self, shown: StepsShown, substep: int) -> list[QueueRow]:
        act: object = shown.textbook.substeps[substep].act
        if self._state.view.pace is Pace.STATE and act in (Act.TAKE, *FATES):
            act = _LOOP
        lines = _code(shown.textbook.store)
        return [
            QueueRow(say(text), is_lit=own is act, indent=indent) for indent, own, text in lines
        ]

    def _move_rows(self, shown: StepsShown, substep: int, count: int) -> list[QueueRow]:
        tried = shown.textbook.tried(substep)
        rows = [_move_row(shown, each) for each in tried[-count:]]
        some = tr("the last {shown} of {count:,}", shown=len(rows), count=len(tried))
        note = some if len(rows) < len(tried) else str(len(tried) or "")
        heading = QueueRow(tr("Moves tried"), note, "muted", is_heading=True)
        return [heading, *rows, *[QueueRow("")] * (count - len(rows))]

    def _queue_rows(self, shown: StepsShown, substep: int, room: int) -> list[QueueRow]:
        textbook = shown.textbook
        waiting = textbook.waiting(substep)
        title = tr("{store} ({count:,})", store=_TITLES[textbook.store], count=len(waiting))
        new = {each.reached for each in textbook.tried(substep) if each.act is Act.PUSHED}

        def row_of(entry: QueueEntry) -> QueueRow:
            text = "+ " * (entry in new) + say(shown.name(entry))
            return QueueRow(text, str(entry.cost), "good" if entry in new else "text")

        heading = QueueRow(title, tr("distance"), "muted", is_heading=True)
        return [heading, *both_ends(waiting, room, row_of)]

    def _row_at(self, event: QMouseEvent) -> QueueRow:
        rows, number = self.rows(), int(event.position().y()) // self._row_height
        return rows[number] if 0 <= number < len(rows) else QueueRow("")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (substep := self._row_at(event).substep) is not None:
            self._state.timeline.go_to_substep(substep)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """The tooltip has the whole of a row that was too long to paint."""
        row = self._row_at(event)
        is_link = row.substep is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if is_link else Qt.CursorShape.ArrowCursor)
        self.setToolTip(plain_tip("  ".join([row.text, *row.columns])) if is_link else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.current().field))
            rows = self.rows()
            widths = self._column_widths(rows)
            for number, row in enumerate(rows):
                box = QRectF(0, number * self._row_height, self.width(), self._row_height)
                self._paint_row(painter, box, row, widths)

    def _column_widths(self, rows: Sequence[QueueRow]) -> list[float]:
        """Give each column its widest text. If they do not fit, all shrink alike."""
        font = self.font()
        font.setBold(True)
        advance = QFontMetrics(font).horizontalAdvance
        columns = zip_longest(*(row.columns for row in rows), fillvalue="")
        widths = [max(map(advance, (*texts, "00"))) + advance("n") for texts in columns]
        room = self.width() - advance("+ (00, 00) nn")
        return [width * min(1, room / sum(widths)) for width in widths]

    def _paint_row(
        self, painter: QPainter, box: QRectF, row: QueueRow, widths: Sequence[float]
    ) -> None:
        colours, font, em = theme.current(), self.font(), self.fontMetrics().height()
        if row.is_lit or row.is_heading:
            painter.fillRect(box, QColor(colours.selected if row.is_lit else colours.window))
        font.setBold(row.is_heading or (row.is_lit and row.substep is None))
        painter.setFont(font)
        painter.setPen(QColor(getattr(colours, row.colour)))
        metrics, middle = painter.fontMetrics(), Qt.AlignmentFlag.AlignVCenter
        box.adjust(em * (0.6 + row.indent), 0, -em * 0.6, 0)
        right = middle | Qt.AlignmentFlag.AlignRight
        for text, width in reversed(list(zip(row.columns, widths, strict=False))):
            fitting = metrics.elidedText(text, Qt.TextElideMode.ElideRight, round(width))
            painter.drawText(box, right, fitting)
            box.setRight(box.right() - width)
        painter.drawText(box, right, row.note)
        room = round(box.width()) - metrics.horizontalAdvance(row.note + " ")
        painter.drawText(
            box, middle, metrics.elidedText(row.text, Qt.TextElideMode.ElideRight, room)
        )


def _move_row(shown: StepsShown, substep: Substep) -> QueueRow:
    assert substep.step
    fate = FATES[substep.act]
    text = tr("{what}: {cause}", what=shown.move(substep.step), cause=shown.outcome(substep))
    return QueueRow(f"{SIGNS[fate]} {text}", colour=fate.value)
