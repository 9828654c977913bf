"""Remake the pictures in docs/images from the real window: uv run docs/make_screenshots.py"""

import tempfile
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop_app.problems import PROBLEMS
from desktop_app.ui import theme
from desktop_app.ui.main_window import MainWindow
from desktop_app.ui.showing.stage import Show
from desktop_app.ui.storage import Storage

IMAGES = Path(__file__).parent / "images"


def save(window: MainWindow, name: str) -> None:
    QTest.qWait(400)
    window.grab().save(str(IMAGES / f"{name}.png"), quality=0)


def main() -> None:
    application = QApplication(["mazesmith", "-platform", "offscreen", "-style", "Fusion"])
    with tempfile.TemporaryDirectory() as home:
        storage = Storage(Path(home))
        theme.choose(storage, "light")
        window = MainWindow(storage)
        window.resize(1280, 720)
        window.show()
        window.parts.files.open_examples(PROBLEMS["hdu1429"])
        save(window, "window")
        stage = window.parts.stage
        stage.choose(Show.SEARCH)
        stage.timeline.seek(19)
        window.workspace.canvas.point_at((3, 4))
        save(window, "search")
        stage.choose(Show.EDIT)
        stage.set_layered(True)
        save(window, "layers")
        window.close()
    application.quit()


if __name__ == "__main__":
    main()
