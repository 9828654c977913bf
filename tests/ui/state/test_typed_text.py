"""Typed text outlasts Undo on the maze, another window, a full disk and a crash."""

import os
import shutil

import pytest
from PySide6.QtTest import QTest

from desktop_app.formats.load import load, read_file
from desktop_app.ui.kit.settings import Storage
from desktop_app.ui.shell.commands import Command
from desktop_app.ui.shell.main_window import MainWindow
from tests.helpers import ROOT, own_problem
from tests.ui.state.test_editing_rules import retype, saved_texts

pytestmark = pytest.mark.slow

GUARD = '"x" = "guard"'


def shown(user):
    return user.panels.rules_pane.field.toPlainText()


def undo(user, times=1):
    for _ in range(times):
        user.window.commands[Command.UNDO].trigger()


@pytest.fixture
def author(user):
    user.have("hdu1242", "rxa/...")
    user.keys("F4")
    retype(user, GUARD, '"x" = { like = "guard", extra = 5 }')
    retype(user, "extra = 5", "extra = 6")
    return user


@pytest.mark.parametrize("steps", [1, 2])
def test_undo_and_a_new_stroke_leave_the_rules_in_the_pane_and_the_library(author, steps):
    typed = shown(author)
    author.drag((1, 0))
    undo(author, 1 + steps)
    author.drag((1, 1))
    assert (shown(author), saved_texts(author)) == (typed, [typed])
    assert author.panels.rules_pane.note.text() == "The mazes are not using these rules."
    retype(author, "extra = 6", "extra = 0")
    assert (author.answer(), saved_texts(author)) == ("2 minutes", [shown(author)])


def test_redo_and_apply_both_bring_undone_rules_back(author):
    for bring_back in (
        author.window.commands[Command.REDO].trigger,
        lambda: author.click(author.panels.rules_pane.force),
    ):
        undo(author)
        assert "extra = 5" in author.document.problem.text
        bring_back()
        assert "extra = 6" in author.document.problem.text
        assert author.state.rules.unsaved_rules is None


def test_typing_on_from_older_rules_leaves_the_newer_ones_in_the_library(author):
    undo(author)
    author.click(author.panels.rules_pane.discard)
    retype(author, "extra = 5", "extra = 7")
    assert sorted(text.split("extra = ")[1][0] for text in saved_texts(author)) == ["6", "7"]


def test_half_typed_rules_stay_through_undo(author):
    retype(author, "extra = 6", "extra = oops")
    undo(author, 2)
    author.drag((1, 1))
    assert "extra = oops" in shown(author)


def test_a_command_works_with_the_rules_just_typed(author, script, tmp_path):
    author.panels.rules_pane.field.setPlainText(shown(author).replace("extra = 6", "extra = 8"))
    script.paths = [path := tmp_path / "a.maze"]
    author.window.commands[Command.SAVE].trigger()
    assert b"extra = 8" in path.read_bytes()


def test_undo_asks_before_it_removes_a_case_with_typed_judge_input(user, script):
    user.have("hdu1180", "ST")
    user.keys("Ctrl+T")
    user.panels.judge_text.field.setPlainText("2 2\nS")
    script.answers = [None]
    undo(user)
    assert user.document.pending_texts() == {1: "2 2\nS"}


def editing(user, problem):
    user.state.rules.library.add(problem)
    user.have(problem, "SxT")
    user.keys("F4")
    return user


@pytest.mark.parametrize("second_text", ["extra = second", "extra = 2"])
def test_two_windows_keep_each_its_own_rules(new_user, second_text):
    problem = own_problem("x = { extra = 1 }")
    first, second = (editing(new_user(), problem) for _ in range(2))
    retype(first, "extra = 1", "extra = first")
    first.state.texts.flush()
    retype(second, "extra = 1", second_text)
    typed = {shown(first), shown(second)}
    first.leave()
    second.leave()
    assert problem.text in saved_texts(first)
    found = {shown(editing(new_user(), problem)) for _ in range(2)}
    assert typed <= found | set(saved_texts(first))


def test_two_windows_keep_each_its_own_program(new_user):
    users = [new_user(), new_user()]
    for user, code in zip(users, ("print(1)", "print(2)"), strict=True):
        user.state.program.type(code)
    for user in users:
        user.leave()
    assert {new_user().state.program.pasted for _ in users} == {"print(1)", "print(2)"}


@pytest.mark.parametrize("what", ["code", "rules"])
def test_a_full_disk_is_told_of_and_stops_a_quit(user, script, tmp_path, what):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    def another_disk(*_, **__):
        monkeypatch.undo()
        return tmp_path / "rescued"

    monkeypatch = pytest.MonkeyPatch()
    monkeypatch.setattr(os, "fsync", full)
    try:
        (user.state.program if what == "code" else user.state.rules).type("my text")
        user.qtbot.waitUntil(lambda: "the disk is full" in user.notice)
        script.answers = [None, "Save elsewhere…"]
        assert not user.window.close()
        user.window.dialogs.ask_name = another_disk
        assert user.window.close()
    finally:
        monkeypatch.undo()
    assert next(tmp_path.glob("rescued.*")).read_text() == "my text"


def test_a_note_that_is_being_typed_is_in_the_safety_copy(user, storage):
    def notes():
        copies = storage.recovery_folder.glob("*.maze")
        return [load(read_file(path)).cases[0].note for path in copies]

    def type_and_cancel(dialog):
        QTest.keyClicks(dialog.field, "Watch the key")
        user.qtbot.waitUntil(lambda: notes() == ["Watch the key"])
        dialog.reject()

    user.in_dialog(user.window.commands[Command.WRITE_NOTE].trigger, type_and_cancel)
    assert (user.document.case.note, user.document.is_modified) == ("", False)


def test_text_in_the_settings_of_0_2_0_comes_back(tmp_path, new_user):
    shutil.copy(ROOT / "tests/data/settings-0.2.0.ini", tmp_path / "settings.ini")
    for _ in range(2):  # The first start moves the text into files.
        user = new_user(MainWindow(Storage(tmp_path)))
        assert user.state.program.pasted == 'print("答案")\n'
        assert user.state.reference.pasted == "print(2)\n"
        assert shown(user) == "title = 'half typed"
        user.leave()
