import os

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from desktop_app.formats.load import load, read_file
from desktop_app.ui.files.exporter import Destination
from tests.ui.user import CTRL, LEFT, PLAIN

TWO_CASES = "2 2\nb*\nBX\n\n1 2\n*X\n\n0 0\n"


@pytest.fixture
def judge_file(tmp_path):
    path = tmp_path / "我的 测试.in"
    path.write_bytes(("样例输入\n" + TWO_CASES).encode("utf-16"))
    return path


def export(user, destination, *, picked=False, answers=False):
    def fill_in(dialog):
        dialog.picked_cases.setChecked(picked)
        dialog.with_answers.setChecked(answers)
        user.click(dialog.buttons[destination])

    user.in_dialog(lambda: user.keys("Ctrl+E"), fill_in)


def test_open_judge_input_and_export_it(user, script, judge_file, tmp_path):
    script.paths = [judge_file, tmp_path / "all.in"]
    user.keys("Ctrl+O")
    assert (user.document.problem.id, user.all_rows) == ("hdu1885", ["b*/BX", "*X"])
    assert "Skipped line 1" in user.notice
    user.keys("Ctrl+Shift+C")
    assert user.clipboard == TWO_CASES
    export(user, Destination.FILE, answers=True)
    assert (tmp_path / "all.in").read_bytes() == TWO_CASES.encode()
    assert (tmp_path / "all.out").read_bytes() == b"Escape possible in 1 steps.\n" * 2
    user.click_row(user.panels.case_list, 1)
    export(user, Destination.CLIPBOARD, picked=True)
    assert user.clipboard == "1 2\n*X\n\n0 0\n"
    export(user, Destination.ANSWERS_TO_CLIPBOARD, picked=True)
    assert user.clipboard == "Escape possible in 1 steps.\n"


def test_export_warns_and_leaves_out_nothing(user, script, tmp_path):
    user.have("hdu1180", "ST", "S*T", "..T")
    script.answers, script.paths = ["Export as it is"], [tmp_path / "a.in"]
    export(user, Destination.FILE)
    assert "Case 2: There is no route" in script.questions[0]
    assert "Case 3: There is no start" in script.questions[0]
    assert (tmp_path / "a.in").read_bytes() == b"1 2\nST\n1 3\nS*T\n1 3\n..T\n"


def test_what_the_judge_allows_is_noted_after_an_export_and_stops_nobody(user, script, tmp_path):
    user.have("hdu1429", "@^/..", "@A/.^", "@^/..")
    script.paths = [tmp_path / "a.in"]
    export(user, Destination.FILE)
    assert (script.questions, (tmp_path / "a.in").exists()) == ([], True)
    assert user.notice.splitlines()[1:] == [
        "Case 2: Door A has no key",
        "Case 3: The same as case 1",
    ]


def test_selected_cases_are_exported_under_their_own_numbers(user, script):
    user.have("hdu1180", "ST", "S.T", "..T")
    user.click_row(user.panels.case_list, 2, CTRL)
    export(user, Destination.CLIPBOARD, picked=True)
    assert (user.clipboard, "Case 3: There is no start" in user.notice) == (
        "1 2\nST\n1 3\n..T\n",
        True,
    )
    export(user, Destination.ANSWERS_TO_CLIPBOARD, picked=True)
    assert script.errors.pop().startswith("case 3:")


@pytest.mark.slow
def test_files_left_from_a_longer_export_are_named(user, script, tmp_path):
    (tmp_path / "a-03.in").write_text("old")
    user.have("cses1193", "AB", "BA")
    script.paths = [tmp_path / "a.in"]
    export(user, Destination.FILE)
    assert user.notice.endswith("Left from an earlier export: a-03.in")


@pytest.mark.slow
def test_answers_left_beside_new_input_are_named(user, script, tmp_path):
    (tmp_path / "a.out").write_text("old")
    user.have("hdu1180", "S.T")
    script.paths = [tmp_path / "a.in"]
    export(user, Destination.FILE)
    assert user.notice.endswith("perhaps not the answers to this input: a.out")
    assert (tmp_path / "a.out").read_text() == "old"


@pytest.mark.slow
def test_one_case_a_file_means_several_files(user, script, tmp_path):
    user.have("cses1193", "AB", "BA")
    script.paths = [tmp_path / "a.in"]
    export(user, Destination.FILE, answers=True)
    assert len(list(tmp_path.glob("a-0[12].*"))) == 4
    assert (tmp_path / "a-02.out").read_bytes() == b"YES\n1\nL\n"
    user.keys("Ctrl+Shift+C")
    assert (user.clipboard, "only this case" in user.notice) == ("1 2\nAB\n", True)


@pytest.mark.slow
def test_answers_do_not_overwrite_a_file_unasked(user, script, tmp_path):
    user.have("hdu1180", "ST")
    (tmp_path / "a.out").write_bytes(b"my program")
    script.answers, script.paths = [None], [tmp_path / "a.in"]
    export(user, Destination.FILE, answers=True)
    assert {path.name: path.read_bytes() for path in tmp_path.glob("a.*")} == {
        "a.out": b"my program"
    }


@pytest.mark.slow
def test_bad_input_names_its_line_and_leaves_the_maze(user, script, tmp_path):
    user.have("hdu1180", "S.T")
    (tmp_path / "bad.in").write_bytes(b"2 2\nST\n.\n")
    user.window.open(tmp_path / "bad.in")
    user.paste("2 2/ST/.")
    assert ["line 3: expected a row of 2" in script.errors.pop() for _ in range(2)] == [True] * 2
    assert user.all_rows == ["S.T"]


@pytest.mark.slow
def test_saving_opened_judge_text_never_overwrites_it(user, script, judge_file):
    before = judge_file.read_bytes()
    user.window.open(judge_file)
    user.drag((0, 0))
    script.paths = [judge_file]
    user.keys("Ctrl+S")
    saved = judge_file.with_name("我的 测试.in.maze")
    assert judge_file.read_bytes() == before
    assert load(read_file(saved)).cases == user.document.snapshot()
    assert not user.window.isWindowModified()
    assert user.window.storage.recent_files() == [saved, judge_file]


@pytest.mark.slow
def test_a_failed_save_keeps_the_old_file_and_the_changes(user, script, tmp_path, monkeypatch):
    script.paths = [path := tmp_path / "a.maze"]
    user.keys("Ctrl+S")
    before = path.read_bytes()
    user.keys("Ctrl+T")

    def full(_descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    script.answers = ["Save"]
    assert not user.window.close()
    assert "the disk is full" in script.errors.pop()
    assert (path.read_bytes(), user.window.isWindowModified()) == (before, True)


@pytest.mark.slow
def test_saving_over_a_file_changed_elsewhere_asks(user, script, tmp_path):
    script.paths, script.answers = [path := tmp_path / "a.maze"], [None]
    user.keys("Ctrl+S")
    path.write_bytes(b"newer")
    os.utime(path, (1, 1))
    user.keys("Ctrl+T", "Ctrl+S")
    assert (path.read_bytes(), "changed elsewhere" in script.questions[0]) == (b"newer", True)


@pytest.mark.slow
def test_closing_with_changes_asks(user, script):
    user.keys("Ctrl+T")
    script.answers, script.paths = [None, "Save", "Don't save"], [None]
    assert [user.window.close() for _ in range(3)] == [False, False, True]


@pytest.mark.slow
def test_pasted_judge_input_joins_the_cases_or_opens(user, script):
    user.have("hdu1885", "*")
    user.paste(TWO_CASES)
    assert (user.all_rows, user.steps_to_undo) == (["*", "b*/BX", "*X"], 1)
    script.answers = ["Don't save"]
    user.paste("a@A^")
    assert "is input for HDU 1429 Great Escape, so it opens" in script.questions[-1]
    assert (user.document.problem.id, user.document.case.numbers[0]) == ("hdu1429", 100)
    assert user.document.is_modified


@pytest.mark.slow
def test_a_tie_between_problems_is_asked(user, script):
    user.have("hdu1885", "*")
    script.answers = ["ABC 184 E Third Avenue"]
    user.paste("1 3/SoG")
    assert (user.document.problem.id, user.rows) == ("abc184e", "SoG")


@pytest.mark.slow
def test_a_dropped_file_opens_and_is_among_the_recent(user, judge_file):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(judge_file)])
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    user.qtbot.waitUntil(lambda: user.rows == "b*/BX")
    user.keys("Ctrl+N")
    menu = user.window.menus.recent
    menu.aboutToShow.emit()
    menu.actions()[0].trigger()
    assert user.rows == "b*/BX"


@pytest.mark.slow
@pytest.mark.styled
def test_the_window_and_the_problem_are_remembered(new_user):
    first = new_user()
    first.choose_problem("hdu1180")
    first.window.resize(first.window.width(), 640)
    first.leave()
    second = new_user()
    assert (second.document.problem.id, second.window.height()) == ("hdu1180", 640)
