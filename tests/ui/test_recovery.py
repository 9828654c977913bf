import shutil
import subprocess
import sys

import pytest

from desktop_app.formats.load import load, read_file
from desktop_app.ui.app import Desktop
from desktop_app.ui.main_window import MainWindow
from desktop_app.ui.storage import Storage
from tests.helpers import ROOT

# Edits in a process of its own, waits for the safety copy, and dies with no chance to tidy up.
CRASH = """
import os, sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from desktop_app.ui.main_window import MainWindow
from desktop_app.ui.storage import Storage
application = QApplication([])
storage = Storage(Path(sys.argv[1]))
window = MainWindow(storage)
window.open(Path(sys.argv[2]))
window.parts.editor.press((1, 1))
while not list(storage.recovery_folder.glob("*.maze")):
    application.processEvents()
os._exit(9)
"""


def copies(storage):
    return list(storage.recovery_folder.glob("*.maze"))


@pytest.fixture
def start(storage, new_user):
    def start(path=None):
        desktop = Desktop(storage)
        desktop.start(path)
        return desktop, *map(new_user, desktop.windows)

    return start


def test_work_comes_back_after_a_crash_in_mid_stroke(start, storage, tmp_path):
    path = shutil.copy(ROOT / "tests/data/version-1.maze", tmp_path / "我的 a.maze")
    path.write_bytes(path.read_bytes().replace(b"****", b"...."))
    crash = [sys.executable, "-c", CRASH, storage.recovery_folder.parent, path]
    assert subprocess.run(crash, timeout=60, check=False).returncode == 9
    _, user = start()
    assert (user.rows, len(user.document.cases)) == ("a@A^/.*..", 3)
    assert "unsaved work is back" in user.notice
    assert user.window.isWindowModified()
    user.keys("Ctrl+S")
    assert load(read_file(path)).cases == user.document.snapshot()
    user.qtbot.waitUntil(lambda: not copies(storage))


def test_the_copy_follows_every_edit_and_not_only_the_first(start, storage):
    def copied():
        return [load(read_file(path)).cases for path in copies(storage)]

    _, user = start()
    for _ in range(2):
        user.keys("Ctrl+T")
        user.qtbot.waitUntil(lambda: copied() == [user.document.snapshot()])


def test_the_settings_of_the_first_release_are_kept(tmp_path, new_user):
    shutil.copy(ROOT / "tests/data/settings-version-1.ini", tmp_path / "settings.ini")
    storage = Storage(tmp_path)
    user = new_user(MainWindow(storage))
    assert (user.document.problem.id, user.parts.solver.live) == ("hdu1885", False)
    assert user.window.commands["theme_dark"].isChecked()
    assert [path.name for path in storage.recent_files()] == ["迷宫.maze"]
    assert storage.text("compiler/cpp") == "C:/Dev-Cpp/MinGW64/bin/g++.exe"


def test_a_running_window_keeps_its_own_work(start, storage):
    _, first = start()
    first.keys("Ctrl+T")
    first.qtbot.waitUntil(lambda: len(copies(storage)) == 1)
    _, second = start()
    assert second.document.is_untouched_example
    second.leave()
    assert len(copies(storage)) == 1
    first.leave()
    assert list(storage.recovery_folder.iterdir()) == []


def test_every_abandoned_copy_gets_a_window_and_so_does_a_file(start, storage):
    storage.recovery_folder.mkdir(parents=True)
    for name in ("a.maze", "b.maze"):
        shutil.copy(ROOT / "tests/data/recovered-version-1.maze", storage.recovery_folder / name)
    _, *users = start(ROOT / "tests/data/version-1.maze")
    assert [(user.rows, user.document.origin.name) for user in users] == [
        *[("S|T", "stairs.maze")] * 2,
        ("a@A^/****", "version-1.maze"),
    ]


def test_a_copy_that_cannot_be_read_is_left_alone(start, storage):
    storage.recovery_folder.mkdir(parents=True)
    (storage.recovery_folder / "a.maze").write_bytes(b'{"format": "mazesmith", "version": 99}')
    _, user = start()
    assert "newer Mazesmith" in user.notice
    user.leave()
    assert len(copies(storage)) == 1


def test_a_safety_copy_that_fails_is_reported(start, storage):
    storage.recovery_folder.parent.mkdir(exist_ok=True)
    storage.recovery_folder.write_bytes(b"a file where the folder should be")
    _, user = start()
    user.keys("Ctrl+T")
    user.qtbot.waitUntil(lambda: "No safety copy" in user.notice)


def test_an_unexpected_exception_is_shown_and_logged_and_loses_nothing(start, storage, script):
    desktop, user = start()
    user.keys("Ctrl+T")
    for _ in range(2):
        desktop.report(ValueError, ValueError("surprise"), None)
    assert load(read_file(copies(storage)[0])).cases == user.document.snapshot()
    assert storage.log_path.read_text("utf-8").count("ValueError: surprise") == 1
    user.qtbot.waitUntil(lambda: bool(script.errors))
    assert "Your work is still here" in script.errors.pop()


def test_typed_text_with_a_fault_is_asked_about_and_survives_a_crash(start, storage, script):
    _, user = start()
    user.keys("Ctrl+PgDown")
    user.panels.judge_text.field.setPlainText("2 2\n0.\n.")
    script.answers = [None, None]
    user.choose_problem("hdu1180")
    assert (user.panels.selector.currentData(), user.window.close()) == ("bnu49102", False)
    assert "typed for case 2" in script.questions[1]
    user.qtbot.waitUntil(lambda: len(copies(storage)) == 1)
    shutil.copy(copies(storage)[0], storage.recovery_folder / "crashed.maze")
    _, again = start()
    pane = again.panels.judge_text
    assert (pane.field.toPlainText(), pane.fault.isVisible()) == ("2 2\n0.\n.", True)
