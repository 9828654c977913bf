"""The second page: what each character is."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from desktop_app.new_problem.tile_meanings import COUNTS, Group, Meaning, meanings_for
from desktop_app.rules.model import Look
from desktop_app.ui.drawing.tile_art import tile_icon
from desktop_app.ui.kit import theme
from desktop_app.ui.kit.i18n import say, tr
from desktop_app.ui.kit.widgets import (
    STRETCH,
    Label,
    Refilled,
    choices,
    column,
    fixed_font,
    push_button,
    row,
)
from desktop_app.ui.new_problem.form_state import FormState


class TileRow:
    def __init__(self, group: Group, meanings: list[Meaning], changed: Callable[[], None]) -> None:
        self._group, self._changed = group, changed
        self._meanings = meanings = [m for m in Meaning if m in meanings or m is group.meaning]
        self.characters = QLineEdit(group.shown, maxLength=94)
        self.characters.setAccessibleName(tr("Characters"))
        self.characters.setFont(fixed_font())
        self.characters.setReadOnly(bool(group.written))
        self.characters.setMaximumWidth(110)
        self.meaning = choices(tr("What it is"), {m.name: say(m.value.text) for m in meanings})
        self.meaning.setIconSize(QSize(22, 22))
        self.meaning.setMaxVisibleItems(len(meanings))
        for number, meaning in enumerate(meanings):
            look = Look(meaning.value.picture, "?" * (meaning is Meaning.OTHER), accent=0)
            self.meaning.setItemIcon(number, tile_icon(look, theme.current()))
        self.meaning.setCurrentIndex(meanings.index(group.meaning))
        self.amount = choices(tr("In a maze"), {key: say(text) for key, text in COUNTS.items()})
        self.amount.setCurrentIndex(self.amount.findData(group.amount))
        self.characters.textEdited.connect(changed)
        self.meaning.activated.connect(self._take_meaning)
        self.amount.activated.connect(changed)

    def _take_meaning(self, number: int) -> None:
        self.amount.setCurrentIndex(self.amount.findData(self._meanings[number].value.amount))
        self._changed()

    @property
    def group(self) -> Group:
        typed = "".join(self.characters.text().split())
        return self._group._replace(
            characters=self._group.characters if self._group.written else typed,
            meaning=self._meanings[self.meaning.currentIndex()],
            amount=self.amount.currentData(),
        )


class TilesPage(QWidget):
    def __init__(self, form_state: FormState) -> None:
        super().__init__()
        self._form_state, self._table = form_state, Refilled()
        self.rows: list[TileRow] = []
        self.add = push_button(tr("Add a character"), self._add)
        hint = tr(
            "These are guesses. Add what the statement has and the samples lack: a-j is ten "
            "letters. An empty row is left out."
        )
        parts = (Label(hint, "muted", wrap=True), self._table, row(self.add, STRETCH), STRETCH)
        self.setLayout(column(*parts, margin=8))
        form_state.form_rebuilt.connect(self._show_form)

    def _show_form(self) -> None:
        self._show(list(self._form_state.form.groups) if self._form_state.form else [])

    def _show(self, groups: list[Group]) -> None:
        form = self._form_state.form
        meanings = meanings_for(form.fit.layout) if form else []
        self.rows, grid = [TileRow(group, meanings, self._take) for group in groups], QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for number, title in enumerate((tr("Characters"), tr("What it is"), tr("In a maze"))):
            grid.addWidget(Label(title, "heading"), 0, number)
        for line, each in enumerate(self.rows, 1):
            for number, field in enumerate((each.characters, each.meaning, each.amount)):
                grid.addWidget(field, line, number)
        grid.setColumnStretch(1, 1)
        self._table.fill(grid)

    def _add(self) -> None:
        self._show([*(each.group for each in self.rows), Group("", Meaning.OTHER)])
        self.rows[-1].characters.setFocus()

    def _take(self) -> None:
        groups = (each.group for each in self.rows)
        self._form_state.set(groups=tuple(group for group in groups if group.characters))
