"""Every file dialog adds its suffix, and asks once about the very files that it will write."""

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from desktop_app.ui.dialogs import common
from desktop_app.ui.dialogs.common import Dialogs
from desktop_app.ui.files import picture_export
from desktop_app.ui.files.exporter import Destination
from tests.ui.files.test_files import export

pytestmark = pytest.mark.slow

REAL_ASK_NAME = Dialogs.ask_name


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "files").mkdir()
    return tmp_path / "files"


def put(folder, *names):
    for name in names:
        (folder / name).write_bytes(b"old")


def written(folder):
    return sorted(path.name for path in folder.iterdir() if path.read_bytes() != b"old")


@pytest.mark.parametrize(
    ("typed", "name"),
    [("ge", "ge.maze"), ("ge.v2", "ge.v2.maze"), ("GE.MAZE", "GE.MAZE"), ("ge.", "ge.maze")],
)
def test_save_as_asks_about_the_file_with_its_suffix(user, script, folder, typed, name):
    put(folder, "ge", "ge.v2", name)
    script.paths, script.answers = [folder / typed], ["Replace"]
    user.keys("Ctrl+Shift+S")
    assert (script.questions, written(folder)) == ([f"Already there: {name}. Replace?"], [name])


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("ge", ["ge.in", "ge.out"]),
        ("ge.v2", ["ge.v2.in", "ge.v2.out"]),
        ("GE.TXT", ["GE.TXT", "GE.out"]),
        ("ge.maze", ["ge.maze.in", "ge.maze.out"]),
    ],
)
def test_an_export_gets_its_suffix(user, script, folder, typed, names):
    user.have("hdu1180", "ST")
    put(folder, "ge", "ge.v2", "ge.maze")
    script.paths = [folder / typed]
    export(user, Destination.FILE, answers=True)
    assert (script.questions, written(folder)) == ([], names)


def test_one_question_names_the_numbered_files_and_another_name_can_be_given(user, script, folder):
    user.have("cses1193", "AB", "BA")
    put(folder, "a.in", "a-01.in", "a-02.out")
    script.paths, script.answers = [folder / "a.in", folder / "b"], ["Another name…"]
    export(user, Destination.FILE, answers=True)
    assert script.questions == ["Already there: a-01.in, a-02.out. Replace?"]
    assert written(folder) == ["b-01.in", "b-01.out", "b-02.in", "b-02.out"]


def test_numbered_frames_are_asked_about(user, script, folder):
    user.have("hdu1180", "S.T")
    user.answer()
    put(folder, "f.png", "f-03.png")
    script.paths, script.answers = [folder / "f"], ["Replace"]
    window = user.window
    user.in_dialog(
        lambda: picture_export.export_animation(user.state, window.dialogs, window.storage),
        lambda dialog: user.click(dialog.buttons[picture_export.SAVE_PNG]),
    )
    assert script.questions == ["Already there: f-03.png. Replace?"]
    assert written(folder) == ["f-01.png", "f-02.png", "f-03.png"]


def test_what_macos_has_asked_is_not_asked_again(user, script, folder, monkeypatch):
    monkeypatch.setattr(common, "_file_dialog_always_confirms", lambda: True)
    user.have("hdu1180", "ST")
    put(folder, "a.in", "a.out")
    script.paths, script.answers = [folder / "a.in"], [None]
    export(user, Destination.FILE, answers=True)
    assert (script.questions, written(folder)) == (["Already there: a.out. Replace?"], [])


def test_qts_own_dialog_does_not_ask_about_the_bare_name(user, folder, monkeypatch):
    monkeypatch.setattr(Dialogs, "ask_name", REAL_ASK_NAME)
    put(folder, "ge")

    def type_name(dialog):
        assert dialog.testOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(folder / "ge"))
        dialog.accept()

    user.in_dialog(lambda: user.keys("Ctrl+Shift+S"), type_name)
    assert written(folder) == ["ge.maze"]
