"""Edit rules: the route follows, and nothing is lost on the way."""

import pytest
from PySide6.QtGui import QTextCursor

from desktop_app.problems.catalogue import PROBLEMS, is_shipped
from desktop_app.ui.shell.commands import Command

pytestmark = pytest.mark.slow


def retype(user, old, new):
    field = user.panels.rules_pane.field
    assert field.toPlainText().count(old) == 1
    field.setPlainText(field.toPlainText().replace(old, new))
    user.qtbot.waitUntil(lambda: not user.state.rules.is_busy)
    user.answer()
    return user.panels.rules_pane.note.text() or user.panels.rules_pane.ticks.text()


def saved_texts(user):
    return [each.text for each in user.state.rules.library.problems().values()]


def test_the_route_follows_a_copy_and_undo_takes_the_rules_off_the_maze(user):
    user.have("hdu1242", "rxa")
    user.keys("F4")
    assert (user.answer(), saved_texts(user)) == ("3 minutes", [])
    retype(user, '"x" = "guard"', '"x" = { like = "guard", extra = 5 }')
    assert (user.answer(), is_shipped(user.document.problem)) == ("7 minutes", False)
    retype(user, "extra = 5", "extra = 6")
    assert saved_texts(user) == [user.document.problem.text]
    user.window.commands[Command.UNDO].trigger()
    assert user.answer() == "7 minutes"
    user.window.commands[Command.UNDO].trigger()
    assert (user.document.problem, len(saved_texts(user))) == (PROBLEMS["hdu1242"], 1)


def test_a_half_typed_rule_is_marked_changes_nothing_and_outlasts_a_crash(user, new_user):
    user.keys("F4")
    before, field = (user.document.problem, user.all_rows), user.panels.rules_pane.field
    note = retype(user, '"#" = "wall"', '"#" = "wa')
    lines = field.toPlainText().split("\n")
    assert (note.startswith("Line "), lines[field.marked_line - 1]) == (True, '"#" = "wa')
    assert (user.document.problem, user.all_rows) == before
    user.crash()
    after_crash = new_user()
    pane = after_crash.panels.rules_pane
    assert (pane.isVisible(), pane.field.toPlainText()) == (True, field.toPlainText())
    after_crash.click(pane.discard)
    assert '"#" = "wall"' in pane.field.toPlainText()


@pytest.mark.styled
def test_the_line_being_typed_stays_in_sight_when_its_fault_takes_room(user):
    user.keys("F4")
    field = user.panels.rules_pane.field
    field.setFocus()
    field.moveCursor(QTextCursor.MoveOperation.End)
    field.insertPlainText("\n" * 80 + "oops = ")
    field.ensureCursorVisible()
    height = field.height()
    user.qtbot.waitUntil(lambda: field.height() < height)
    assert field.viewport().rect().contains(field.cursorRect().center())


def test_a_closed_pane_types_nothing(user):
    user.panels.rules_pane.field.highlighter.refresh()
    assert user.state.rules.unsaved_rules is None


def test_a_fault_met_in_the_search_is_marked_too(user):
    user.have("hdu1242", "rxa")
    user.keys("F4")
    retype(user, '"x" = "guard"', '"x" = { extra = "1 // (rows - 1)" }')
    field = user.panels.rules_pane.field
    assert "rows - 1" in field.toPlainText().split("\n")[field.marked_line - 1]


def test_changing_the_tiles_never_silently_changes_a_maze(user):
    user.have("hdu1242", "r#x./...a")
    user.keys("F4")
    retype(user, '"." = "floor"', '"~" = "floor"\n"." = "guard"')
    assert user.rows == "r#x./...a"
    note = retype(user, '"x" = "guard"', "")
    assert (note, user.rows) == ("Not applied, as the mazes would lose: the tile 'x'.", "r#x./...a")
    user.click(user.panels.rules_pane.force)
    assert user.rows == "r#~./...a"
    user.window.commands[Command.UNDO].trigger()
    assert user.rows == "r#x./...a"


def test_a_renamed_number_keeps_its_values(user):
    user.have("hdu1429", "@^", deadline=77)
    user.keys("F4")
    field = user.panels.rules_pane.field
    text = field.toPlainText().replace("columns t", "columns u").replace("numbers.t", "numbers.u")
    retype(user, field.toPlainText(), text.replace('"cost < t"', '"cost < u"'))
    assert (user.document.problem.layout.numbers, user.document.case.numbers) == (("u",), (77,))


def test_an_older_document_keeps_its_answers_and_says_so(user, script, tmp_path):
    user.have("hdu1242", "rxa")
    user.keys("F4")
    retype(user, '"x" = "guard"', '"x" = { like = "guard", extra = 5 }')
    script.paths, script.answers = [tmp_path / "old.maze"], ["Don't save"]
    user.window.commands[Command.SAVE].trigger()
    retype(user, "extra = 5", "extra = 6")
    newer = user.document.problem
    user.window.open(tmp_path / "old.maze")
    assert (user.answer(), "another version" in user.notice) == ("7 minutes", True)
    assert saved_texts(user) == [newer.text]
    user.panels.selector.chosen.emit(newer)
    assert (user.answer(), user.rows) == ("8 minutes", "rxa")


def test_the_samples_are_its_tests(user):
    user.have("hdu1242", "rxa")
    user.keys("F4")
    sample = '[[samples]]\ninput = "1 3\\nrxa"\noutput = "3"\n[output]'
    assert retype(user, "[output]", sample) == "✓ Sample 1: 3"
    assert retype(user, '"x" = "guard"', '"x" = "floor"').startswith(
        "✗ Sample 1: the rules give '2'"
    )
