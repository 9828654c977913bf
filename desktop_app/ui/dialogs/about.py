"""The About box."""

from pathlib import Path

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QMessageBox, QWidget

import desktop_app
from desktop_app import VERSION_LINE
from desktop_app.ui.dialogs.common import run_dialog
from desktop_app.ui.kit import assets
from desktop_app.ui.kit.i18n import tr


def show_about(parent: QWidget) -> None:
    box = QMessageBox(parent)
    box.setWindowTitle(tr("About Mazesmith"))
    box.setIconPixmap(assets.app_icon().pixmap(64))
    box.setTextFormat(Qt.TextFormat.PlainText)
    paragraphs = [
        VERSION_LINE.capitalize(),
        tr("Draw, solve and export the state-space grid mazes of online judges."),
        tr("Free software under the MIT licence. Uses Qt {qt} under the LGPL 3.", qt=qVersion()),
    ]
    box.setText("\n\n".join(paragraphs))
    box.addButton(QMessageBox.StandardButton.Close)
    # Only a packaged app carries other people's code, and with it their notices.
    licences = Path(desktop_app.__file__).parent.parent / "licences"
    if licences.is_dir():
        files = sorted(licences.iterdir(), key=lambda path: path.stem not in ("Mazesmith", "Qt"))
        box.setDetailedText("\n\n".join(f"# {f.stem}\n\n{f.read_text('utf-8')}" for f in files))
    run_dialog(box)
