"""The look of every standard widget, as one style sheet over the theme's colours.

A widget asks for a variant by its `look` property. Nothing else in the app has a style sheet.
"""

from dataclasses import asdict
from functools import cache
from string import Template

from PySide6.QtWidgets import QWidget

from desktop_app.shipped import RESOURCES
from desktop_app.ui.kit import theme

_BUTTONS = """
QPushButton { background: $button; border: 1px solid $outline; border-radius: 6px;
    padding: 5px 10px; outline: none; }
QPushButton:hover { background: $hover; }
QPushButton:pressed, QPushButton:checked { background: $selected; }
QPushButton:focus { border: 2px solid $accent; padding: 4px 9px; }
QPushButton:disabled { background: transparent; border-color: $border; color: $disabled; }
QPushButton[look="primary"] { background: $accent; border-color: $accent; color: $on_accent;
    font-weight: 600; }
QPushButton[look="primary"]:hover { background: $accent_hover; }
QPushButton[look="primary"]:pressed { background: $accent; }
QPushButton[look="primary"]:focus { border-color: $text; }
QPushButton[look="primary"]:disabled { background: $hover; border-color: $border;
    color: $disabled; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QDialogButtonBox QPushButton { padding: 5px 16px; }
QDialogButtonBox QPushButton:focus { padding: 4px 15px; }

QToolButton { border: 1px solid transparent; border-radius: 6px; padding: 3px; }
QToolButton:hover { background: $hover; }
QToolButton:checked, QToolButton:pressed { background: $selected; }
QToolButton:focus { border-color: $accent; }
QToolButton[look="link"] { color: $accent_text; }
QToolButton[look="warning"] { color: $warning; }

QCheckBox, QRadioButton { outline: none; }
QCheckBox:focus, QRadioButton:focus { background: $selected; border-radius: 4px; }
QCheckBox::indicator, QRadioButton::indicator { width: 14px; height: 14px;
    border: 1px solid $muted; border-radius: 4px; background: $field; }
QCheckBox::indicator:checked { background: $accent; border-color: $accent;
    image: url("$icons/tick.svg"); }
QRadioButton::indicator { border-radius: 8px; }
QRadioButton::indicator:checked { width: 6px; height: 6px; background: $on_accent;
    border: 5px solid $accent; }
QCheckBox::indicator:focus, QRadioButton::indicator:focus { border-color: $accent_text; }
QCheckBox::indicator:disabled, QRadioButton::indicator:disabled { border-color: $outline;
    background: $window; }
QCheckBox::indicator:checked:disabled { background: $disabled; border-color: $disabled; }
"""

_FIELDS = """
QLineEdit, QAbstractSpinBox, QComboBox { background: $field; border: 1px solid $outline;
    border-radius: 6px; padding: 4px 5px; selection-background-color: $accent;
    selection-color: $on_accent; }
QLineEdit:hover, QAbstractSpinBox:hover, QComboBox:hover { border-color: $muted; }
QLineEdit:focus, QAbstractSpinBox:focus, QComboBox:focus { border: 2px solid $accent;
    padding: 3px 4px; }
QLineEdit:disabled, QAbstractSpinBox:disabled, QComboBox:disabled { background: transparent;
    border-color: $border; color: $disabled; }
QAbstractItemView QLineEdit:focus { padding: 0 3px; }

QAbstractSpinBox { padding: 3px 0 2px 5px; }
QAbstractSpinBox:focus { padding: 2px 0 1px 4px; }
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { subcontrol-origin: border;
    width: 16px; border: none; border-radius: 3px; }
QAbstractSpinBox::up-button { subcontrol-position: top right; margin: 2px 2px 0 0; }
QAbstractSpinBox::down-button { subcontrol-position: bottom right; margin: 0 2px 2px 0; }
QAbstractSpinBox::up-button:hover, QAbstractSpinBox::down-button:hover { background: $hover; }
QAbstractSpinBox::up-arrow { image: url("$icons/chevron-up.svg"); width: 10px; height: 10px; }
QAbstractSpinBox::down-arrow, QComboBox::down-arrow { image: url("$icons/chevron-down.svg");
    width: 10px; height: 10px; }
QAbstractSpinBox::up-arrow:disabled, QAbstractSpinBox::down-arrow:disabled,
QComboBox::down-arrow:disabled { image: none; }

QComboBox { combobox-popup: 0; padding-left: 8px; }
QComboBox:focus { padding-left: 7px; }
QComboBox::drop-down { subcontrol-origin: border; width: 22px; border: none; }
QComboBox QAbstractItemView, QComboBox QAbstractItemView:focus { border: 1px solid $outline;
    border-radius: 0; outline: none; background: $button; }
QComboBox QAbstractItemView::item { min-height: 24px; padding: 0 4px; }
QComboBox QAbstractItemView::item:selected { background: $selected; color: $text; }

QSlider:horizontal { min-height: 20px; }
QSlider::groove:horizontal { height: 4px; border-radius: 2px; background: $outline; }
QSlider::sub-page:horizontal { border-radius: 2px; background: $accent; }
QSlider::handle:horizontal { width: 12px; margin: -6px 0; border-radius: 8px;
    border: 2px solid $accent; background: $field; }
QSlider::handle:horizontal:focus { background: $accent; }
QSlider::sub-page:horizontal:disabled { background: $disabled; }
QSlider::handle:horizontal:disabled { border-color: $disabled; }

QProgressBar { border: none; border-radius: 3px; background: $border;
    min-height: 6px; max-height: 6px; }
QProgressBar::chunk { border-radius: 3px; background: $accent; }
"""

_VIEWS = """
QListView, QTableView, QPlainTextEdit, QTextEdit { border: 1px solid $border; border-radius: 6px;
    background: $field; }
QListView:focus, QTableView:focus, QPlainTextEdit:focus, QTextEdit:focus { border-color: $accent; }
QTableView { gridline-color: $hover; selection-background-color: $selected;
    selection-color: $text; }
QHeaderView { background: transparent; }
QHeaderView::section, QTableCornerButton::section { background: transparent; color: $muted;
    border: none; border-bottom: 1px solid $border; padding: 5px; }
QHeaderView::section:horizontal { font-weight: 600; }
QHeaderView::section:vertical { border-color: $hover; padding: 0 5px; }

QAbstractScrollArea::corner { background: transparent; border: none; }
QScrollBar { background: transparent; border: none; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: $outline; border-radius: 3px; margin: 3px; }
QScrollBar::handle:vertical { min-height: 28px; }
QScrollBar::handle:horizontal { min-width: 28px; }
QScrollBar::handle:hover, QScrollBar::handle:pressed { background: $muted; }
QScrollBar::handle:disabled { background: transparent; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; border: none; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
"""

_FRAME_OF_WINDOW = """
QMenuBar { background: $window; padding: 0 4px; }
QMenuBar::item { padding: 2px 8px; border-radius: 4px; background: transparent; }
QMenuBar::item:selected, QMenuBar::item:pressed { background: $selected; }
QMenu { background: $button; border: 1px solid $outline; padding: 4px; }
QMenu::item { padding: 5px 18px 5px 10px; border-radius: 4px; }
QMenu::item:selected { background: $selected; color: $text; }
QMenu::item:disabled { background: transparent; color: $disabled; }
QMenu::separator { height: 1px; margin: 4px 6px; background: $border; }
QMenu::icon, QMenu::indicator { left: 6px; }
QMenu::indicator { width: 14px; height: 14px; }
QMenu::indicator:checked { background: $accent; border-radius: 4px; image: url("$icons/tick.svg"); }
QMenu::right-arrow { image: url("$icons/chevron-right.svg"); width: 10px; height: 10px;
    right: 6px; }
QToolTip { background: $button; color: $text; border: 1px solid $outline; padding: 2px; }

QToolBar { border: none; border-bottom: 1px solid $border; padding: 2px 6px; spacing: 2px; }
QToolBar::separator { width: 1px; margin: 6px 4px; background: $border; }
QStatusBar { border-top: 1px solid $border; }
QStatusBar::item { border: none; }
QSizeGrip { image: none; }
QSplitter::handle { background: $border; }
QSplitter[look="gaps"]::handle { background: transparent; }

QTabWidget::pane { border: none; }
QTabBar { qproperty-drawBase: 0; outline: none; }
QTabBar::tab { color: $muted; padding: 7px 8px; border-bottom: 2px solid $border; }
QTabBar::tab:hover { color: $text; background: $hover; }
QTabBar::tab:selected { color: $accent_text; border-color: $accent; }
QTabBar::tab:selected:focus { background: $selected; }
"""

_TEXTS = """
QLabel[look="heading"] { color: $muted; font-weight: 600; }
QLabel[look="headline"] { font-size: 17pt; font-weight: 600; }
QLabel[look="verdict"] { font-size: 13pt; font-weight: 600; }
QLabel[look="muted"] { color: $muted; }
QLabel[look="good"] { color: $good; }
QLabel[look="warning"] { color: $warning; }
QLabel[look="error"] { color: $error; }
QLabel[look="bold good"] { color: $good; font-weight: 600; }
QLabel[look="bold warning"] { color: $warning; font-weight: 600; }
QLabel[look="bold error"] { color: $error; font-weight: 600; }
QLabel[look="passed"], QLabel[look="doubtful"], QLabel[look="failed"], QLabel[look="outdated"] {
    font-size: 13pt; font-weight: 600; color: $field; padding: 7px 9px; border-radius: 6px; }
QLabel[look="passed"] { background: $good; }
QLabel[look="doubtful"] { background: $warning; }
QLabel[look="failed"] { background: $error; }
QLabel[look="outdated"] { color: $muted; background: $desk; }

QFrame[look="lead"] { background: $notice; border-radius: 6px; }
QFrame[look="card"], QFrame[look="lit card"] { background: $field;
    border-bottom: 1px solid $border; }
QFrame[look="lit card"], QFrame[look="warning notice"] { background: $notice; }
QFrame[look="success notice"] { background: $good_notice; }
QFrame[look="information notice"] { background: $plain_notice; }
"""


@cache
def style_sheet(colours: theme.Theme) -> str:
    # A style sheet takes a picture only by its path, with forward slashes on every system.
    icons = (RESOURCES / "icons").as_posix()
    template = Template(_BUTTONS + _FIELDS + _VIEWS + _FRAME_OF_WINDOW + _TEXTS)
    return template.substitute(asdict(colours), icons=icons)


def apply(window: QWidget) -> None:
    """Style a window in the current theme, with its dialogs, menus and tool tips.

    Call it once the window is filled. Under a style sheet, Qt restyles a widget and all its
    children each time that it gets a parent, so the sheet is not set on the application.
    """
    if (sheet := style_sheet(theme.current())) != window.styleSheet():
        window.setStyleSheet(sheet)
