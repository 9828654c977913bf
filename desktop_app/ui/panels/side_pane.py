"""What the panes beside the maze share: a title, a field of code, a line about it."""

from PySide6.QtWidgets import QPushButton, QWidget

from desktop_app.ui.kit.code_field import CodeField
from desktop_app.ui.kit.find_bar import FindBar
from desktop_app.ui.kit.i18n import sentence, tr
from desktop_app.ui.kit.text_field import TOO_MUCH
from desktop_app.ui.kit.widgets import CloseButton, Label, column, restyle, row, take_spare_height
from desktop_app.ui.state.view import ViewState

_NARROWEST = 240


class SidePane(QWidget):
    def __init__(self, view: ViewState, name: str, *controls: QWidget) -> None:
        super().__init__()
        self.view, self.field = view, CodeField(name)
        self.title, self.note = Label(look="heading", wrap=True), Label(wrap=True)
        self.close_button = CloseButton(tr("Close"), view.close_pane)
        self.field.refused.connect(lambda: self.tell(sentence(TOO_MUCH), "error"))
        heading = row(self.title, *controls, self.close_button)
        heading.setStretch(0, 1)
        take_spare_height(self.field, 80)
        self.find_bar = FindBar(self.field)
        self._column = column(heading, self.find_bar, self.field, self.note, margin=8)
        self.setLayout(self._column)
        self.setMinimumWidth(_NARROWEST)

    def add_below(self, widget: QWidget) -> None:
        self._column.addWidget(widget)

    def tell(self, text: str, look: str) -> None:
        restyle(self.note, look)
        self.note.show_text(text)


def offer_line(button: QPushButton, line: int | None) -> None:
    button.setText("" if line is None else tr("Show line {line}", line=line))
    button.setVisible(line is not None)
