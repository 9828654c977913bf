"""Works the New problem dialog as a person would."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from desktop_app.new_problem.form import FormField


class Filler:
    def __init__(self, user, dialog):
        self.user, self.dialog = user, dialog

    def settle(self):
        dialog = self.dialog
        self.user.qtbot.waitUntil(
            lambda: not (dialog.form_state.is_busy or dialog.preview.drawing.job), timeout=60_000
        )
        QApplication.processEvents()

    def click(self, widget):
        for area in self.dialog.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        assert widget.isVisible()
        assert widget.isEnabled()
        near_its_start = widget.rect().center()
        near_its_start.setX(8)  # A radio button is only as wide as its text.
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=near_its_start)
        self.settle()

    def apply_first_mend(self):
        self.user.qtbot.waitUntil(lambda: bool(self.dialog.preview.fixes), timeout=60_000)
        self.dialog.preview.fixes[0].click()  # The next suggestion would replace the button.
        self.settle()

    def paste(self, *samples):
        page = self.dialog.samples
        for number, sample in enumerate(samples):
            if number:
                self.click(page.add)
            for field, text in zip((page.input, page.output), sample, strict=False):
                QGuiApplication.clipboard().setText(text)
                QTest.keyClick(field, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
        self.settle()

    def answer(self, *texts):
        for text in texts:
            (button,) = (each for each in self.dialog.samples.answers if each.text() == text)
            self.click(button)

    def next(self):
        self.click(self.dialog.next)

    def type(self, line, text):
        line.selectAll()
        QTest.keyClicks(line, text)
        self.settle()

    def _choose(self, box, value):
        assert box.isVisible()
        number = box.findData(value)
        assert number >= 0, value
        box.setCurrentIndex(number)
        box.activated.emit(number)
        self.settle()

    def say(self, characters, meaning=None, *, amount=None, spelt=None):
        rows = self.dialog.tiles.rows
        if not (row := next((r for r in rows if r.characters.text() == characters), None)):
            self.click(self.dialog.tiles.add)
            row, spelt = self.dialog.tiles.rows[-1], characters
        if spelt:
            self.type(row.characters, spelt)
        if meaning:
            self._choose(row.meaning, meaning)
        if amount is not None:
            self._choose(row.amount, amount)

    def pick(self, **picks):
        for name, option in picks.items():
            self._choose(self.dialog.rules.picks[FormField[name.upper()]], option)

    @property
    def verdict(self):
        return self.dialog.preview.fault.text() or self.dialog.preview.ticks.text()


def in_new_problem(user, work, opener=None):
    opener = opener or (lambda: user.keys("Ctrl+Shift+N"))

    def act(dialog):
        try:
            work(Filler(user, dialog))
        except BaseException:
            dialog.done(0)
            raise

    user.in_dialog(opener, act)
