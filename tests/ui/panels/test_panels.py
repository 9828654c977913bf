import pytest
from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt
from PySide6.QtGui import QDropEvent, QKeyEvent, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from desktop_app.text import Message
from desktop_app.ui.dialogs.common import Dialogs
from desktop_app.ui.kit import assets, theme
from desktop_app.ui.kit.widgets import NOTE_ROLE, ROW_HEIGHT, NumberBox
from desktop_app.ui.shell.commands import Command
from desktop_app.ui.state import case_answers
from tests.ui.user import CTRL, LEFT, PLAIN, SHIFT, texts

pytestmark = pytest.mark.slow

REAL_ERROR_BOX = Dialogs.error


def test_the_case_list_gives_answers_and_changes_case(user):
    user.have("hdu1429", "@^", "@*^", "..", "@..^", deadline=3)
    cases = user.panels.case_list
    expected = ["1", "no route", "no start", "3, too late"]
    user.qtbot.waitUntil(lambda: texts(cases, NOTE_ROLE) == expected)
    user.click_row(cases, 1)
    assert (user.rows, user.answer()) == ("@*^", "No route")


def test_add_duplicate_rename_reorder_and_delete(user):
    user.have("hdu1180", "ST")
    user.keys("Ctrl+D", "F2")
    QTest.keyClicks(QApplication.focusWidget(), "<b>twin\r")
    user.qtbot.waitUntil(lambda: user.document.case.name == "<b>twin")
    user.keys("Ctrl+T", "Ctrl+Shift+PgUp")
    assert texts(user.panels.case_list) == ["Case 1", "Case 2", "3  <b>twin"]
    assert (user.all_rows, user.document.index) == (["ST", "..", "ST"], 1)
    user.keys(*["Ctrl+Shift+Del"] * 3)
    assert user.all_rows == [".."]
    user.keys(*["Ctrl+Z"] * 7)
    assert (user.all_rows, user.document.is_modified) == (["ST"], False)


def test_dropping_a_case_reorders_it(user):
    user.have("hdu1180", "S", "T", "*")
    cases, data = user.panels.case_list, QMimeData()
    below_second = QPointF(cases.visualRect(cases.model().index(1)).bottomLeft())
    cases.dropEvent(QDropEvent(below_second, Qt.DropAction.MoveAction, data, LEFT, PLAIN))
    assert (user.all_rows, user.steps_to_undo) == (["T", "S", "*"], 1)


def test_several_cases_are_moved_duplicated_and_deleted_as_one_step_each(user):
    user.have("hdu1180", *"ST*|-")
    cases = user.panels.case_list
    user.click_row(cases, 1)
    user.click_row(cases, 3, SHIFT)
    user.click_row(cases, 2, CTRL)
    assert cases.picked == [1, 3]
    user.keys("Ctrl+Shift+PgDown")
    assert ("".join(user.all_rows), cases.picked) == ("S*T|-", [2, 3])
    user.keys("Ctrl+Shift+PgDown", "Ctrl+Shift+PgDown", "Ctrl+D")
    assert ("".join(user.all_rows), cases.picked) == ("S*-T|T|", [5, 6])
    user.click_row(cases, 0, CTRL)
    user.keys("Del")
    assert ("".join(user.all_rows), user.steps_to_undo) == ("*-T|", 4)
    user.keys("Ctrl+A", "Del")
    assert user.all_rows == ["."]
    user.keys(*["Ctrl+Z"] * 5)
    assert "".join(user.all_rows) == "ST*|-"


def test_a_long_notice_can_be_read_whole(user):
    banner, read = user.panels.banner, []
    user.state.view.tell([Message("{number}", number=number) for number in range(9)])
    user.in_dialog(
        lambda: user.click(banner.show_all), lambda box: (read.append(box.text()), box.accept())
    )
    assert (user.notice.split(), read[0].split()) == (list("01234"), list("012345678"))


def test_of_many_cases_only_those_in_sight_are_solved(user, monkeypatch):
    solved, real = [], case_answers.answer
    monkeypatch.setattr(case_answers, "answer", lambda *args: solved.append(1) or real(*args))
    user.paste("".join(f"1 2 {t}/@^/" for t in range(1, 10_001)))
    cases = user.panels.case_list
    cases.scrollToBottom()
    user.qtbot.waitUntil(lambda: cases.model().index(9_999).data(NOTE_ROLE) == "1")
    assert 0 < len(solved) < 200


def test_typing_judge_text_redraws_and_a_fault_changes_nothing(user):
    user.have("hdu1180", "S.T")
    pane = user.panels.judge_text
    pane.field.setFocus()
    pane.field.moveCursor(QTextCursor.MoveOperation.End)
    user.keys("Left", "Left", "Backspace")
    assert pane.fault.text().startswith("Line 2: expected a row of 3 cells")
    assert pane.field.extraSelections()[0].cursor.blockNumber() == 1
    assert (user.rows, user.document.is_modified) == ("S.T", False)
    QTest.keyClicks(pane.field, "|")
    assert (user.rows, pane.fault.text(), user.answer()) == ("S|T", "", "2 minutes")
    user.drag((0, 1))
    user.qtbot.waitUntil(lambda: pane.field.toPlainText() == "1 3\nS*T\n")
    assert user.steps_to_undo == 2


def test_switching_problem_says_what_is_lost_and_one_undo_brings_it_back(user):
    user.have("hdu1180", "S|*T", "S-T")
    user.choose_problem("hdu1885")
    assert user.all_rows == ["*.#X", "*.X"]
    assert "vertical stair, horizontal stair" in user.notice
    user.keys("Ctrl+Z")
    assert (user.all_rows, user.notice) == (["S|*T", "S-T"], "")
    assert user.panels.selector.currentText().startswith("HDU 1180")


def test_trying_several_problems_loses_nothing_on_the_way(user):
    user.have("hdu1429", "@cC^", deadline=9)
    user.choose_problem("hdu1885")
    user.choose_problem("bnu49102")
    assert (user.rows, "key c, door C" in user.notice, user.steps_to_undo) == ("0..1", True, 1)
    user.choose_problem("hdu1429")
    assert (user.rows, user.document.case.numbers[0]) == ("@cC^", 9)


def test_unfinished_text_survives_a_look_at_another_case(user):
    user.have("bnu49102", "0.1", "01")
    field = user.panels.judge_text.field
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, "1")
    user.click_row(user.panels.case_list, 1)
    user.click_row(user.panels.case_list, 0)
    assert (field.toPlainText(), user.rows) == ("1", "0.1")


def test_what_is_typed_but_not_entered_counts(user):
    user.have("hdu1429", "@^")
    box = user.panels.size_panel.numbers[0]
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, "77")
    user.keys("Ctrl+Shift+C", "F2")
    QTest.keyClicks(QApplication.focusWidget(), "named")
    user.keys("F5")
    assert (user.clipboard, user.document.case.name) == ("1 2 77\n@^\n", "named")


def test_text_fields_leave_the_window_its_shortcuts(user):
    """A field's own keys differ by platform: MAZESMITH_TEST_PLATFORM=xcb tries those of X11."""
    their_own = {"undo", "redo", "cut", "copy", "paste", "select_all"}
    keys = [
        sequence[0]
        for command in Command
        for sequence in user.window.commands[command].shortcuts()
        if command.name.lower() not in their_own and sequence.toString().startswith("Ctrl")
    ]
    for field in (user.panels.size_panel.columns, user.panels.judge_text.field):
        for key in keys:
            offer = QKeyEvent(QEvent.Type.ShortcutOverride, key.key(), key.keyboardModifiers())
            offer.ignore()
            QApplication.sendEvent(field, offer)
            assert not offer.isAccepted(), key.key()


def test_losing_t_is_noted_only_if_it_was_set(user):
    for deadline, is_noted in ((7, True), (100, False)):
        user.have("hdu1429", "@^", deadline=deadline)
        user.choose_problem("hdu1885")
        assert ("has no t" in user.notice) == is_noted


def test_a_touched_example_is_converted_and_not_replaced(user, script):
    user.keys("Ctrl+T")
    script.answers = ["Don't save"]
    user.choose_problem("hdu1885")
    assert (len(user.document.entries), "Open examples" in user.notice) == (4, True)


def test_an_example_whose_edits_were_undone_is_untouched_again(user):
    user.keys("Ctrl+T", "Ctrl+Z")
    user.choose_problem("hdu1885")
    assert user.document.snapshot() == assets.examples(user.document.problem)


def test_a_warning_is_there_only_while_it_holds_and_leads_to_its_cell(user):
    findings = user.panels.maze_area.findings
    user.have("hdu1429", "@../.C^")
    user.qtbot.waitUntil(lambda: findings.text() == "Door C has no key")
    user.click(findings)
    assert user.window.status.cell.text() == "row 2, column 2: door C"
    user.have("hdu1429", "@.D/.C^")
    user.qtbot.waitUntil(lambda: findings.text() == "(2)  Door C has no key")
    user.click(findings)
    findings.others.actions()[1].trigger()
    findings.others.close()
    assert user.canvas.pointed_cell == (0, 2)
    size = user.canvas.size()
    user.have("hdu1429", "@../..^")
    user.qtbot.waitUntil(findings.isHidden)
    QApplication.processEvents()
    assert user.canvas.size() == size


@pytest.mark.styled
def test_a_large_palette_leaves_the_cases_their_room(user):
    user.choose_problem("abc184e")
    for height in (720, 600):
        user.window.resize(1280, height)
        user.qtbot.waitUntil(lambda h=height: user.panels.height() < h - 50)
        user.qtbot.waitUntil(lambda: user.panels.case_list.height() >= 6 * ROW_HEIGHT)


def test_no_label_or_dialog_takes_text_for_markup(user):
    formats = {label.textFormat() for label in user.window.findChildren(QLabel)}

    def look(box):
        formats.add(box.textFormat())
        box.accept()

    user.in_dialog(lambda: REAL_ERROR_BOX(user.window.dialogs, Message("<b>x")), look)
    assert formats == {Qt.TextFormat.PlainText}


def test_the_dark_theme_reaches_the_canvas(user):
    user.window.commands[Command.THEME_DARK].trigger()
    corner = user.canvas.grab().toImage().pixelColor(1, 1).name()
    user.window.commands[Command.THEME_LIGHT].trigger()
    assert corner == theme.DARK.desk


@pytest.mark.styled
def test_spare_height_goes_to_the_case_list(user):
    user.choose_problem("hdu1429")
    tiles, height = user.panels.tiles, user.panels.case_list.height()
    user.window.resize(user.window.width(), user.window.height() + 50)
    user.qtbot.waitUntil(lambda: user.panels.case_list.height() == height + 50)
    assert not tiles.verticalScrollBar().isVisible()


@pytest.mark.parametrize("key", ["Shift+F11", "F2", "F6", "F9"])
@pytest.mark.styled
def test_maze_only_gives_the_maze_the_width_until_a_panel_is_needed(user, key):
    user.window.resize(1280, 720)
    user.qtbot.waitUntil(lambda: sum(user.panels.sizes()) > 1270)
    sizes = user.panels.sizes()
    user.keys("Shift+F11")
    user.qtbot.waitUntil(lambda: user.canvas.width() == user.panels.width())
    user.keys(key)
    if key == "F9":  # Testing has a layout of its own, which lasts until the code is closed.
        user.click(user.panels.code_pane.close_button)
    user.qtbot.waitUntil(lambda: user.panels.sizes() == sizes)
    assert not user.window.commands[Command.MAZE_ONLY].isChecked()


@pytest.mark.styled
def test_the_panels_are_back_at_the_next_start(new_user):
    first = new_user()
    sizes = first.panels.sizes()
    first.keys("Shift+F11")
    first.qtbot.waitUntil(lambda: first.canvas.width() == first.panels.width())
    first.leave()
    assert new_user().panels.sizes()[::2] == sizes[::2]


@pytest.mark.styled
def test_a_palette_of_two_tiles_keeps_to_its_room(user):
    user.have("boj2178", "11")
    tiles = user.panels.tiles
    assert tiles.minimumHeight() <= tiles.height() <= tiles.maximumHeight()


@pytest.mark.styled
def test_a_notice_of_several_lines_is_whole(user, qtbot):
    user.state.view.tell([Message("there is no route")] * 4)
    label = user.panels.banner.label
    qtbot.waitUntil(lambda: label.parentWidget().height() >= 4 * label.fontMetrics().height())


def test_a_judge_s_input_is_pasted_even_from_a_number_s_box(user):
    user.have("hdu1429", "@^")
    box = next(each for each in user.window.findChildren(NumberBox) if each.isVisible())
    box.setFocus()
    QApplication.clipboard().setText("1 3 5\n@.^\n")
    QTest.keyClick(box, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert user.rows == "@.^"
