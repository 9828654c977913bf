"""A setter makes and checks test data in the window."""

import zipfile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QPushButton

from desktop_app.judge_package.solutions import Intent
from desktop_app.ui.shell.commands import Command
from desktop_app.ui.state.view import NoticeKind
from desktop_app.ui.test_data.export_dialog import ExportDataDialog
from tests.judge_package.toll_road import CODE, FREE_TOLLS, PROBLEM
from tests.ui.shell.test_screen import SMALLEST, faults_in

pytestmark = pytest.mark.usefixtures("short_climbs")


def do(user, command):
    user.window.commands[command].trigger()


def names(user):
    return [case.name for case in user.document.snapshot()]


@pytest.mark.slow
def test_one_click_adds_a_strong_set_once_and_undo_takes_it_back(user, short_climbs):
    user.have(PROBLEM, "`.%")
    do(user, Command.STRONG_SET)
    made = names(user)
    assert made[:2] == ["", "Sample 1"] and "Longest route" in made and "seed 0" in user.notice
    assert not user.state.view.is_warning
    do(user, Command.STRONG_SET)
    assert (names(user), user.steps_to_undo) == (made, 1)
    user.keys("Ctrl+Z")
    assert user.all_rows == ["`.%"]


@pytest.mark.slow
def test_a_strong_set_is_exported_as_plain_tests_without_entering_the_list(user, tmp_path):
    def choose(dialog):
        dialog.format.setCurrentIndex(dialog.format.findData("zip"))
        dialog.is_strong.setCurrentIndex(1)
        assert (dialog.seed.isVisible(), dialog.buttons[2].isVisible()) == (True, False)
        user.click(dialog.buttons[1])

    user.have(PROBLEM, "`.%")
    user.script.paths = [tmp_path / "out.zip"]
    user.in_dialog(lambda: do(user, Command.EXPORT_DATA), choose)
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        assert {"1.in", "10.out"} <= set(archive.namelist())
    assert user.all_rows == ["`.%"]


@pytest.mark.slow
def test_the_mistakes_that_are_missed_are_offered_cases(user):
    user.have(PROBLEM, "`.%")
    do(user, Command.CHECK_SET)
    assert "No case catches" in user.notice and user.state.view.is_warning
    user.click(user.panels.banner.add_missing)
    assert names(user)[1].startswith("Catches: ")
    do(user, Command.CHECK_SET)
    assert (
        "Some case catches each" in user.notice and not user.panels.banner.add_missing.isVisible()
    )
    assert user.state.view.notice_kind is NoticeKind.SUCCESS


@pytest.mark.slow
@pytest.mark.styled
def test_a_size_past_the_limit_leads_to_a_variation_and_then_to_the_mazes(user):
    user.have("hdu1429", "@a/A^")
    user.script.answers = ["Make a variation…"]

    def vary(dialog):
        assert {name: box.value() for name, box in dialog.limits.items()} == {
            "rows": 30,
            "columns": 20,
        }
        assert faults_in(dialog) == []
        dialog.kind.setCurrentIndex(dialog.kind.findData("key"))
        user.click(dialog.buttons[1])

    def generate(dialog):
        dialog.rows.setValue(30)
        dialog.count.setValue(1)
        user.in_dialog(lambda: user.click(dialog.buttons[1]), vary, other_than=dialog)

    user.in_dialog(lambda: do(user, Command.GENERATE), generate)
    problem = user.document.problem
    assert (problem.promises.rows.most, "K" in problem.alphabet) == (30, True)
    assert (user.all_rows[0], user.document.case.maze.rows) == ("@a/A^", 30)
    assert user.state.rules.library.path_of(problem)
    user.undo_all()
    assert user.document.problem.id == "hdu1429"


@pytest.mark.slow
def test_a_smaller_variation_leaves_out_the_examples_that_are_too_large(user):
    def shrink(dialog):
        for box in dialog.limits.values():
            box.setValue(8)
        user.click(dialog.buttons[1])

    user.choose_problem("hdu1429")
    user.in_dialog(lambda: do(user, Command.VARY_PROBLEM), shrink)
    assert names(user) == ["One minute too late", "Locked in"]


def test_a_zip_of_many_cases_keeps_under_the_files_that_hydro_takes(user):
    user.have("hdu1180", *["ST"] * 50)
    dialog = ExportDataDialog(user.window, user.state)
    dialog.format.setCurrentIndex(dialog.format.findData("zip"))
    assert dialog.per_file.value() == 2


def test_a_variation_of_ones_own_problem_leaves_the_original_in_the_list(user):
    library = user.state.rules.library
    library.add(PROBLEM)
    user.have(PROBLEM, "`.%")
    user.in_dialog(lambda: do(user, Command.VARY_PROBLEM), lambda d: user.click(d.buttons[1]))
    assert len(library.problems()) == 2 and library.path_of(PROBLEM)


@pytest.mark.parametrize(("problem_id", "is_offered"), [("hdu1429", True), ("boj7562", False)])
def test_a_variation_offers_a_tile_only_if_the_input_has_a_grid(user, problem_id, is_offered):
    def look(dialog):
        assert dialog.kind.isVisible() == is_offered
        dialog.reject()

    user.choose_problem(problem_id)
    user.in_dialog(lambda: do(user, Command.VARY_PROBLEM), look)


@pytest.fixture
def setter(user, tmp_path):
    user.have(PROBLEM, "`.%", "`\\%")
    for name, code in (("good.py", CODE), ("wa-tolls.py", FREE_TOLLS)):
        (tmp_path / name).write_bytes(code.encode())
    do(user, Command.SOLUTIONS)
    QApplication.processEvents()
    user.script.paths = [[tmp_path / "good.py", tmp_path / "wa-tolls.py"]]
    user.click(user.panels.solutions_pane.add)
    return user


def verdicts(user):
    user.qtbot.waitUntil(lambda: not user.state.solutions.is_busy, timeout=60_000)
    QApplication.processEvents()
    model = user.panels.solutions_pane.model
    rows = range(model.rowCount())
    return [[model.index(row, column).data().split()[0] for column in (1, 2)] for row in rows]


@pytest.mark.slow
@pytest.mark.styled
def test_a_wrong_solution_that_passes_is_given_a_case_that_stops_it(setter):
    pane = setter.panels.solutions_pane
    setter.click(pane.run)
    assert verdicts(setter) == [["AC", "AC"]]
    assert pane.model.index(0, 1).data().endswith(" MB") and "Time limit: " in pane.remarks.text()
    assert pane.warnings.text() == "wa-tolls.py is meant to be wrong, but passes every test."
    setter.window.resize(SMALLEST)
    assert faults_in(setter.window) == []
    setter.click(pane.find_buttons.findChildren(QPushButton)[-1])
    assert (verdicts(setter)[-1], pane.warnings.text()) == (["AC", "WA"], "")
    assert "WA on test 2" in [each.text() for each in pane.programs.findChildren(QLabel)]
    assert pane.remarks.text().startswith("A case that stops wa-tolls.py was added")
    setter.document.select(0)
    cell = pane.model.index(pane.model.rowCount() - 1, 2)
    pane.table.scrollTo(cell)
    centre = pane.table.visualRect(cell).center()
    QTest.mouseClick(pane.table.viewport(), Qt.MouseButton.LeftButton, pos=centre)
    assert setter.document.case.name == "Stops wa-tolls.py"
    do(setter, Command.DELETE_CASE)
    assert pane.remarks.text() == "The cases have changed since this run."


@pytest.mark.slow
def test_the_solutions_are_remembered_for_their_problem(setter, new_user):
    choice = setter.panels.solutions_pane.programs.findChildren(QComboBox)[-1]
    QTest.keyClick(choice, Qt.Key.Key_Down)
    other = new_user()
    assert other.state.solutions.intents == {}
    other.have(PROBLEM, "`%")
    assert list(other.state.solutions.intents.values()) == [Intent.RIGHT, Intent.SLOW]


@pytest.mark.slow
def test_a_package_is_exported_whole_or_not_at_all(setter, tmp_path):
    def export():
        setter.script.paths, setter.script.answers = [tmp_path / "out.zip"], ["Replace"]
        setter.in_dialog(lambda: do(setter, Command.EXPORT_DATA), choose_hydro)

    def choose_hydro(dialog):
        dialog.format.setCurrentIndex(1)
        setter.click(dialog.buttons[1])

    export()
    before = (tmp_path / "out.zip").read_bytes()
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        assert "## 输入" in archive.read("toll-road/problem_zh.md").decode()
        assert archive.read("toll-road/additional_file/sample.png").startswith(b"\x89PNG")
        assert archive.read("toll-road/std/1-good.py").decode() == CODE
    assert "\nwa-tolls.py: Wrong answer" in setter.notice
    (tmp_path / "good.py").unlink()
    export()
    assert "cannot read" in setter.script.errors.pop()
    assert (tmp_path / "out.zip").read_bytes() == before
