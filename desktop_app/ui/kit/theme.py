"""The light and dark colours, and applying them to the application."""

from dataclasses import dataclass, replace
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from desktop_app.shipped import RESOURCES
from desktop_app.ui.kit.settings import Storage

# A style sheet takes a picture only by its path, with forward slashes on every system.
_TICK = (RESOURCES / "icons/tick.svg").as_posix()


@dataclass(frozen=True)
class Theme:
    window: str
    field: str
    text: str
    muted: str
    border: str
    accent: str
    accent_text: str  # It is readable on a field and on a selection.
    selected: str
    good: str
    warning: str
    error: str
    notice: str  # This is a banner's background.
    desk: str  # This is the background around the maze.
    floor: str
    grid: str
    wall: str
    reached: str  # This shades what a search has reached.
    frontier: str
    legs: tuple[str, ...]  # A route's legs use these in turn. Neighbours differ in lightness.
    plain_legs: tuple[str, ...]  # These go beside legs in the colours of keys.
    accent_shade: int  # A leg is darker than its key by this percentage.
    is_for_print: bool = False  # In print, legs differ by dashes instead of colour.


LIGHT = Theme(
    window="#f4f5f8",
    field="#ffffff",
    text="#1d2330",
    muted="#626b7d",
    border="#d3d7e0",
    accent="#2f62d9",
    accent_text="#2350b8",
    selected="#d9e4fc",
    good="#17703a",
    warning="#9a5b00",
    error="#c42b31",
    notice="#fff3cf",
    desk="#e3e6ed",
    floor="#fdfcf8",
    grid="#e4e1d8",
    wall="#465069",
    reached="#1f9bd1",
    frontier="#ffc400",
    legs=("#1d4fd0", "#ee7f00", "#8a1f9c", "#00a58a", "#b3123a", "#7f9c00", "#4a3a22", "#e05aa8"),
    plain_legs=("#232a3b", "#7c8496", "#5c4a36"),
    accent_shade=122,
)
DARK = Theme(
    window="#22262f",
    field="#191c23",
    text="#e6e9f0",
    muted="#9aa3b5",
    border="#3a404e",
    accent="#4a7cf0",
    accent_text="#9dbaff",
    selected="#2e4170",
    good="#6fd396",
    warning="#f0b552",
    error="#ff8589",
    notice="#4a3f1c",
    desk="#14161c",
    floor="#262b36",
    grid="#333947",
    wall="#6b7691",
    reached="#19b8a6",
    frontier="#e0a100",
    legs=("#6ea3ff", "#ffb340", "#d580f0", "#4fe3c1", "#ff6b86", "#cbe64f", "#c9a47a", "#ffb3e0"),
    plain_legs=("#eef1f7", "#9aa3b5", "#d2c0a8"),
    accent_shade=100,
)
# The print theme saves ink, and can be read in black and white.
PRINT = replace(
    LIGHT,
    floor="#ffffff",
    grid="#a8a8a8",
    wall="#c4c4c4",
    text="#000000",
    muted="#404040",
    reached="#808080",
    frontier="#ffffff",
    legs=("#000000",),
    is_for_print=True,
)

# These colour keys and their doors. The first four are Key Task's: blue, yellow, red, green.
ACCENTS = (
    *("#4c8df6", "#f2c12e", "#ee5a5a", "#45b865", "#a978e8"),
    *("#f58f3b", "#35c0c9", "#f07fb8", "#b08a62", "#a3ad3c"),
)


def current() -> Theme:
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def choose(storage: Storage, choice: str) -> None:
    storage.set("theme", choice)
    apply(storage)


def apply(storage: Storage) -> None:
    """Colour the application as the user chose, or else as the system is."""
    application = cast(QApplication, QApplication.instance())
    choice = storage.text("theme")
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    theme = {"light": LIGHT, "dark": DARK}.get(choice, DARK if system_is_dark else LIGHT)
    application.setPalette(_palette(theme))
    application.setStyleSheet(_style_sheet(theme))


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.window))
    colours = {
        theme.text: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        theme.field: (role.Base, role.ToolTipBase),
        theme.accent: (role.Highlight, role.Accent, role.Link),
        theme.muted: (role.PlaceholderText,),
    }
    for colour, roles in colours.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    palette.setColor(role.HighlightedText, Qt.GlobalColor.white)
    faded = QColor(theme.muted)
    faded.setAlpha(150)
    for each in colours[theme.text]:
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    return palette


def _style_sheet(theme: Theme) -> str:
    return f"""
        QToolBar {{ border: none; border-bottom: 1px solid {theme.border};
            padding: 4px 6px; spacing: 2px; }}
        QToolButton {{ border: 1px solid transparent; border-radius: 5px; padding: 3px; }}
        QToolButton:hover {{ border-color: {theme.border}; }}
        QToolButton:checked, QToolButton:pressed {{ background: {theme.selected}; }}
        QToolButton:focus {{ border-color: {theme.accent}; }}
        QListView, QPlainTextEdit {{ border: 1px solid {theme.border}; border-radius: 5px;
            background: {theme.field}; }}
        QListView:focus, QPlainTextEdit:focus {{ border-color: {theme.accent}; }}
        QCheckBox::indicator, QRadioButton::indicator {{ width: 12px; height: 12px;
            border: 1px solid {theme.muted}; border-radius: 2px; background: {theme.field}; }}
        QCheckBox::indicator:checked {{ background: {theme.accent}; border-color: {theme.accent};
            image: url("{_TICK}"); }}
        QRadioButton::indicator {{ border-radius: 7px; }}
        QRadioButton::indicator:checked {{ width: 6px; height: 6px; background: white;
            border: 4px solid {theme.accent}; }}
        QCheckBox::indicator:disabled, QRadioButton::indicator:disabled {{
            border-color: {theme.border}; }}
        QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
        QSlider:horizontal {{ min-height: 20px; }}
        QSlider::groove:horizontal {{ height: 4px; border-radius: 2px; background: {theme.muted}; }}
        QSlider::sub-page:horizontal {{ border-radius: 2px; background: {theme.accent}; }}
        QSlider::handle:horizontal {{ width: 12px; margin: -6px 0; border-radius: 8px;
            border: 2px solid {theme.accent}; background: {theme.field}; }}
        QSlider::handle:horizontal:focus {{ background: {theme.accent}; }}
        QSplitter::handle {{ background: {theme.border}; }}
        QSplitter[look="gaps"]::handle {{ background: transparent; }}
        QStatusBar {{ border-top: 1px solid {theme.border}; }}
        QStatusBar::item {{ border: none; }}
        QPushButton[look="primary"] {{ background: {theme.accent}; color: white; padding: 7px 14px;
            border: 2px solid {theme.accent}; border-radius: 6px; font-weight: 600; }}
        QPushButton[look="primary"]:focus, QPushButton[look="primary"]:hover {{
            border-color: {theme.text}; }}
        QPushButton[look="primary"]:disabled {{ background: {theme.border}; color: {theme.muted};
            border-color: {theme.border}; }}
        QLabel[look="heading"] {{ color: {theme.muted}; font-weight: 600; }}
        QLabel[look="headline"] {{ font-size: 17pt; font-weight: 600; }}
        QLabel[look="verdict"] {{ font-size: 13pt; font-weight: 600; }}
        QLabel[look="muted"] {{ color: {theme.muted}; }}
        QLabel[look="warning"] {{ color: {theme.warning}; }}
        QLabel[look="error"] {{ color: {theme.error}; }}
        QLabel[look="good"] {{ color: {theme.good}; }}
        QLabel[look="passed"], QLabel[look="doubtful"], QLabel[look="failed"] {{ font-size: 13pt;
            font-weight: 600; color: {theme.field}; padding: 7px 9px; border-radius: 6px; }}
        QLabel[look="outdated"] {{ font-size: 13pt; font-weight: 600; padding: 7px 9px;
            border-radius: 6px; color: {theme.muted}; background: {theme.desk}; }}
        QLabel[look="passed"] {{ background: {theme.good}; }}
        QLabel[look="doubtful"] {{ background: {theme.warning}; }}
        QLabel[look="failed"] {{ background: {theme.error}; }}
        QToolButton[look="link"] {{ color: {theme.accent_text}; }}
        QToolButton[look="warning"] {{ color: {theme.warning}; }}
        QLabel[look="bold good"] {{ color: {theme.good}; font-weight: 600; }}
        QLabel[look="bold warning"] {{ color: {theme.warning}; font-weight: 600; }}
        QLabel[look="bold error"] {{ color: {theme.error}; font-weight: 600; }}
        QFrame[look="lead"] {{ background: {theme.notice}; border-radius: 6px; }}
        QFrame[look="card"], QFrame[look="lit card"] {{ background: {theme.field};
            border-bottom: 1px solid {theme.border}; }}
        QFrame[look="lit card"] {{ background: {theme.notice}; }}
        QFrame[look="banner"] {{ background: {theme.notice}; }}
    """
