"""Choosing a problem never changes a saved document, and drops no work unasked."""

import pytest

from desktop_app.ui.shell.app import Desktop

pytestmark = pytest.mark.slow


@pytest.fixture
def saved(user, script, tmp_path):
    user.have("hdu1429", "@aA^/....")
    script.paths = [path := tmp_path / "ge.maze"]
    user.keys("Ctrl+S")
    return path


def test_the_converted_maze_is_a_new_document(user, script, saved, tmp_path):
    before = saved.read_bytes()
    user.choose_problem("hdu1180")
    assert (script.questions, user.window.windowTitle()[:8]) == ([], "Untitled")
    assert "ge.maze is unchanged" in user.notice
    script.answers, script.paths = ["Save"], [tmp_path / "stairs.maze"]
    user.keys("Ctrl+N")
    assert saved.read_bytes() == before
    assert b"S..T" in (tmp_path / "stairs.maze").read_bytes()


def test_undo_and_redo_go_between_the_two_documents_and_their_files(user, script, saved, tmp_path):
    user.choose_problem("hdu1180")
    user.keys("Ctrl+Z")
    assert (user.document.origin.path, user.document.is_modified) == (saved, False)
    script.paths = [other := tmp_path / "stairs.maze"]
    user.keys("Ctrl+Y", "Ctrl+S")
    files = [saved.read_bytes(), other.read_bytes()]
    user.keys("Ctrl+Z", "Ctrl+S", "Ctrl+Y", "Ctrl+S")
    assert [saved.read_bytes(), other.read_bytes()] == files


@pytest.mark.parametrize("target", ["hdu1180", "hdu1885"])
def test_unsaved_changes_to_a_file_are_asked_about(user, script, saved, target):
    user.drag((1, 0))
    script.answers = [None, "Save"]
    user.choose_problem(target)
    assert (user.rows, user.document.origin.path) == ("@aA^/*...", saved)
    user.choose_problem(target)
    assert (user.document.problem.id, user.document.origin.path) == (target, None)
    assert b'"*..."' in saved.read_bytes()


def test_an_untitled_maze_is_asked_about_only_if_it_would_lose_something(user, script):
    user.have("hdu1429", "@aA^/....", deadline=100)
    user.drag((1, 0))
    user.choose_problem("hdu1885")
    script.answers = [None]
    user.choose_problem("hdu1180")
    assert ["key a, door A" in question for question in script.questions] == [True]
    assert (user.document.problem.id, user.rows) == ("hdu1885", "*bBX/#...")


def start(storage, new_user):
    desktop = Desktop(storage)
    desktop.start()
    return new_user(*desktop.windows)


def test_the_last_document_opens_at_the_start(user, saved, storage, new_user):
    user.leave()
    again = start(storage, new_user)
    assert (again.rows, again.document.origin.path) == ("@aA^/....", saved)
    again.keys("Ctrl+N")
    again.leave()
    assert start(storage, new_user).document.is_untouched_example


def test_a_last_document_that_is_gone_is_told_of_once(user, saved, storage, new_user):
    user.leave()
    saved.unlink()
    for is_first in (True, False):
        again = start(storage, new_user)
        assert (again.document.is_untouched_example, "ge.maze" in again.notice) == (True, is_first)
        again.leave()
