"""Stepping through the search, reading a route, presenting and handing out."""

import re
from dataclasses import replace

import pytest
from PIL import Image, ImageSequence
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenuBar

from desktop_app.formats.document import read_document, write_document
from desktop_app.mistakes.catalogue import mistakes_of
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.problems.reading.problem_file import read_problem
from desktop_app.search.best_first import Act
from desktop_app.text import UserError
from desktop_app.ui.drawing.moves import Fate
from desktop_app.ui.drawing.pictures import Style, maze_picture
from desktop_app.ui.drawing.shade_painter import NUMBERS_FROM
from desktop_app.ui.files import picture_export
from desktop_app.ui.files.animation import MOST_FRAMES, Animation
from desktop_app.ui.kit import theme
from desktop_app.ui.scenes import side_by_side
from desktop_app.ui.scenes.side_by_side import compare
from desktop_app.ui.shell.commands import Command
from desktop_app.ui.state.shown_search import ShownSearch
from desktop_app.ui.state.view import Pace, Pane, Side, View
from desktop_app.ui.teaching import worksheet
from desktop_app.ui.teaching.presentation import Presentation
from tests.helpers import case_of, own_problem, problem_of, solved
from tests.ui.canvas.test_showing import open_show


def do(user, command):
    user.window.commands[command].trigger()


def step_by(user, pace):
    box = user.panels.maze_area.timeline_bar.pace
    box.activated.emit(list(Pace).index(pace))
    QApplication.processEvents()


def beside_the_maze(user):
    """Give the lit line and the entries of the queue."""
    rows = user.panels.maze_area.queue.rows()
    heading = max(n for n, row in enumerate(rows) if row.is_heading)
    (lit,) = (row.text for row in rows if row.is_lit)
    return lit, [(row.text, row.note) for row in rows[heading + 1 :]]


def test_state_by_state_and_move_by_move_and_back(user):
    bar = open_show(user, "hdu1429", "a@A^/****", "Ctrl+2")
    step_by(user, Pace.STATE)
    assert beside_the_maze(user) == ("push the start", [("(1, 2, no keys)", "0")])
    user.keys("PgDown")
    assert beside_the_maze(user) == ("for each move from it:", [("+ (1, 1, key a)", "1")])
    labels = [move.label for move in user.canvas.scene.moves]
    assert sorted(labels) == ["door A needs key a", "edge", "pushed", "wall"]
    user.keys("PgDown", "PgDown")
    labels = {move.after: move.label for move in user.canvas.scene.moves}
    assert (labels[0, 0], labels[0, 2]) == ("seen", "pushed")
    assert bar.caption.text() == "Looking at (1, 2, key a), at distance 2."
    step_by(user, Pace.MOVE)
    assert beside_the_maze(user)[0] == "mark it, and push it at the back"
    user.keys("PgUp")
    assert beside_the_maze(user) == ("if seen before: skip", [])
    user.keys("Home")
    assert (beside_the_maze(user)[0], user.canvas.scene.moves) == ("take the first state", [])
    user.keys("End", "End", "End")
    assert bar.caption.text() == "(1, 4, key a) is a goal, at distance 4."
    user.keys("Esc")
    assert user.panels.maze_area.queue.isHidden() and user.panels.solver_panel.isVisible()


@pytest.mark.slow
@pytest.mark.parametrize("problem_id", ["uva11624", "poj2251", "hdu1254", "abc184e", "boj4485"])
def test_every_substep_of_other_kinds_of_problem_paints(user, problem_id):
    user.choose_problem(problem_id)
    user.answer()
    user.keys("Ctrl+2")
    step_by(user, Pace.STATE)
    timeline, seen = user.state.timeline, set()
    for time in range(0, timeline.end + 1, max(1, timeline.end // 8)):
        timeline.seek(time)
        image = user.panels.maze_area.grab().toImage()  # It must outlive the view of its bits.
        seen.add(bytes(image.constBits()))
    assert len(seen) >= 8


def test_the_frontier_reads_its_own_depth(user):
    user.choose_problem("hdu1429")
    user.answer()
    shade = user.state.solver.scenes.search(7).search
    assert {int(shade.costs()[tuple(cell)]) for cell in shade.frontier} == {7}
    assert min(shade.distances[tuple(cell)] for cell in shade.frontier) == 3


@pytest.mark.slow
@pytest.mark.styled
def test_layers_stay_large_enough_for_their_distances(user):
    rows = "/".join(["@abc" + "." * 16, *["." * 20] * 18, "." * 16 + "ABC^"])
    user.window.resize(1366, 728)
    open_show(user, "hdu1429", rows, "Ctrl+2")
    user.keys("Ctrl+4")
    QApplication.processEvents()
    assert user.panels.maze_area.layers.sheet._cell >= NUMBERS_FROM


@pytest.mark.slow
@pytest.mark.parametrize("cell", [4, 12, 64])
def test_shading_leaves_a_door_its_colour(user, cell):
    user.have("hdu1429", "b@....B......^")
    user.answer()
    scenes, middle = user.state.solver.scenes, QPoint(10 + 6 * cell + cell // 2, 10 + cell * 3 // 4)
    plain, shaded = (
        maze_picture(s, Style(cell)).image() for s in (scenes.world(), scenes.search(10))
    )
    if cell == 12:  # Its letter is all there is, so look beside that.
        middle -= QPoint(4, 3)
    assert plain.pixel(middle) == shaded.pixel(middle)
    on_the_floor = QPoint(10 + 7 * cell + cell // 2, 10 + cell // 2)
    assert plain.pixel(on_the_floor) != shaded.pixel(on_the_floor)


@pytest.mark.slow
def test_a_leg_has_the_colour_of_its_key_and_the_legend_names_it(user):
    user.have("hdu1885", "yb*BYX")
    user.answer()
    shape = user.state.solver.result.shape
    hues = [QColor(shape.ink(theme.LIGHT, leg).colour).hue() for leg in (1, 2)]
    assert hues == pytest.approx([QColor(each).hue() for each in theme.ACCENTS[:2]], abs=2)
    assert shape.ink(theme.LIGHT, 0).colour in theme.LIGHT.plain_legs
    assert len({shape.ink(theme.PRINT, leg).dashes for leg in range(3)}) == 3
    texts = [key.text for key in user.panels.maze_area.legend.keys()]  # noqa: SIM118
    assert texts == ["no keys", "key b", "keys b, y"]


@pytest.mark.slow
def test_a_note_is_saved_undone_and_outlasts_other_changes(user):
    def write(dialog):
        dialog.field.setPlainText("<b>Why</b> 两次?")
        user.click(dialog.buttons[1])

    user.have("hdu1429", "a@A^")
    user.in_dialog(lambda: do(user, Command.WRITE_NOTE), write)
    user.drag((0, 0))
    user.keys("Ctrl+Z")
    user.script.answers = ["Don't save"]
    user.choose_problem("hdu1885")
    saved = write_document(user.document.problem, user.document.snapshot()).decode()
    assert read_document(saved).cases[0].note == "<b>Why</b> 两次?"
    user.undo_all()
    assert user.document.case.note == ""


def test_a_problem_may_have_a_number_called_note():
    problem = read_problem(
        'format = 1\ninput.layout = "rows columns note\\ngrid"\n[tiles]\nS = "start"\nT = "goal"'
    )
    case = replace(case_of(problem, "ST", 7), note="words")
    assert read_document(write_document(problem, [case]).decode()).cases == (case,)


def presenting(user):
    user.answer()
    user.keys("F11")
    shown = user.window.findChild(Presentation)

    def press(*keys):
        for key in keys:
            QTest.keyClick(shown, getattr(Qt.Key, f"Key_{key}"))
            user.answer()
        return shown.title.text(), shown.caption.text().strip()

    return shown, press


@pytest.mark.slow
def test_a_remote_s_two_keys_ask_answer_and_go_on(user):
    user.have("hdu1429", "a@A^", "@*^")
    user.document.entries[0].case = replace(user.document.case, name="<i>Keys", note="Why?")
    user.keys("Ctrl+Shift+H")
    shown, press = presenting(user)
    assert shown.isFullScreen() and not shown.findChildren(QMenuBar) + shown.findChildren(
        QAbstractButton
    )
    assert (press(), shown.note.text()) == (("Case 1 · t = 99", ""), "Why?")
    assert shown.caption.font().pixelSize() >= 20
    assert press("PageDown") == ("<i>Keys · t = 99", "4 minutes")
    assert press("PageDown") == ("Case 2 · t = 99", "")
    assert press("PageDown", "PageDown")[1].startswith("No route · ")
    assert press("PageUp", "PageUp", "Delete", "T") == ("Case 1 · t = 99", "")
    press("B")
    assert shown.grab().toImage().pixelColor(shown.rect().center()).name() == "#000000"
    press("B")
    QTest.keyClick(shown, Qt.Key.Key_Escape)
    view = user.state.view
    assert (view.is_presenting, view.hidden, user.steps_to_undo) == (False, True, 0)


@pytest.mark.slow
def test_a_presented_search_waits_for_the_teacher_and_runs_on_into_the_next_case(user):
    user.have("hdu1429", "@^", "@.^")
    shown, press = presenting(user)
    assert press("S", "M")[1] == "The search begins." and shown.queue.isVisible()
    assert press("PageDown", "PageDown")[1] == "(1, 2) is a goal, at distance 1."
    assert (press("PageDown")[1], press("PageUp", "PageDown")[1]) == ("1 minute", "1 minute")
    assert press("PageDown", "B", "PageDown") == ("Case 2 · t = 99", "The search begins.")
    assert press("PageUp")[1] == "(1, 2) is a goal, at distance 1."
    assert not user.state.timeline.is_playing


@pytest.mark.slow
def test_a_presented_mistake_is_named_and_holds_from_case_to_case(user):
    user.have("hdu1429", "a@A^", "b@B^")
    user.keys("Ctrl+2")
    user.state.view.choose_mistake(mistakes_of(user.document.problem)[0])
    shown, press = presenting(user)
    assert press("End", "PageDown")[1] == "4 minutes" and shown.mistake.isHidden()
    assert press("PageDown")[0].startswith("Case 2")
    assert shown.mistake.text() == "Mistake: visited ignores the keys"


@pytest.mark.slow
def test_of_two_moves_to_one_cell_the_one_that_is_made_is_marked(user):
    user.choose_problem("hdu1254")
    user.answer()
    steps = user.state.solver.scenes.steps
    end = steps.textbook.turn_ends[1]
    pushed = sum(each.act is Act.PUSHED for each in steps.textbook.tried(end))
    fates = [move.fate for move in steps.scene(end).moves]
    assert (len(fates), fates.count(Fate.MADE)) == (4, pushed) and pushed


@pytest.mark.slow
def test_the_picture_dialog_shows_what_each_choice_does(user):
    def look(dialog):
        previews = [dialog.preview.pixmap().toImage()]
        for change in (dialog.coordinates.toggle, dialog.legend.toggle, dialog.for_print.toggle):
            change()
            previews.append(dialog.preview.pixmap().toImage())
            assert previews[-1] != previews[-2]
        dialog.coordinates.toggle()
        dialog.cell.setCurrentIndex(0)
        assert dialog.pixels.text() == "116 x 68 pixels"
        dialog.reject()

    user.have("hdu1429", "a@A^/****")
    user.answer()
    user.in_dialog(lambda: do(user, Command.EXPORT_PICTURE), look)


@pytest.mark.slow
def test_a_gif_and_numbered_frames(user, script, tmp_path):
    def export(subject, choice):
        def fill_in(dialog):
            dialog.subject.setCurrentText(subject)
            user.click(dialog.buttons[choice])

        user.in_dialog(lambda: do(user, Command.EXPORT_ANIMATION), fill_in)

    user.have("hdu1429", "a@A^/****")
    user.answer()
    script.paths = [tmp_path / "walk", tmp_path / "state.png"]
    export("The replay", picture_export.SAVE_GIF)
    export("The search, by state", picture_export.SAVE_PNG)
    with Image.open(tmp_path / "walk.gif") as gif:
        frames = {frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(gif)}
        wall = gif.convert("RGB").getpixel((gif.width // 2 + 9, 10 + 64 + 8))
    assert len(frames) == 17 and wall == pytest.approx(
        QColor(theme.LIGHT.wall).getRgb()[:3], abs=12
    )
    assert sorted(p.name for p in tmp_path.glob("state*")) == [
        f"state-0{n}.png" for n in range(1, 7)
    ]


@pytest.mark.slow
def test_a_long_animation_skips_steps_and_says_so(user, tmp_path):
    user.have("cses1193", "A" + "." * 700 + "B")
    user.answer()
    export = Animation.of_search(ShownSearch(user.state.solver.scenes)).export(
        tmp_path / "a.png", Style(1)
    )
    assert len(export.texts) <= MOST_FRAMES and "one step in 3" in str(export.remarks.doubts)


@pytest.mark.parametrize(("count", "pages"), [(2, 2), (100, None)])
def test_a_worksheet_has_all_its_answers_on_the_last_page(qapp, monkeypatch, count, pages):
    written, text, new_page = [[]], worksheet._Pages._text, worksheet._Pages._new_page

    def noting(self, words, box, *rest, **options):
        assert box.top() < self._height
        written[-1].append(words)
        return text(self, words, box, *rest, **options)

    monkeypatch.setattr(worksheet._Pages, "_text", noting)
    monkeypatch.setattr(
        worksheet._Pages, "_new_page", lambda self: (written.append([]), new_page(self))
    )
    cases = [replace(case_of("hdu1429", "a@A^", 9), note="Why?")] * count
    data = worksheet.worksheet(problem_of("hdu1429"), cases, theme.PRINT, lambda *_: None)
    assert len(re.findall(rb"/Type /Page\b", data)) == len(written) == (pages or len(written))
    assert written[-1] == ["Answers", *(f"({n}) 4 minutes" for n in range(1, count + 1))]
    assert "(1) t = 9\nWhy?" in written[0] and "4 minutes" not in str(written[:-1])
    assert "how many minutes does a best route take?" in str(written[0])


@pytest.mark.slow
def test_a_worksheet_from_the_window_names_a_case_that_cannot_be_solved(user, script, tmp_path):
    def export():
        user.in_dialog(
            lambda: do(user, Command.EXPORT_WORKSHEET), lambda d: user.click(d.buttons[1])
        )

    script.paths = [tmp_path / "sheet"]
    export()
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")
    user.have("hdu1429", "@^", ".^")
    export()
    assert script.errors.pop() == "case 2: the maze has no start"
    with pytest.raises(UserError, match="at most 100"):
        worksheet.worksheet(PROBLEMS["hdu1429"], [user.document.case] * 101, theme.PRINT, print)


@pytest.mark.slow
def test_a_mistake_that_harms_only_in_another_order_of_moves_says_so(user):
    user.have("boj14442", "0110/0010", deadline=1)
    user.keys("Ctrl+2")
    user.state.view.choose_mistake(mistakes_of(user.document.problem)[0])
    user.answer()
    step_by(user, Pace.STATE)
    user.state.timeline.seek(99)
    assert "In another order it prints -1" in user.panels.maze_area.timeline_bar.caption.text()


def test_a_guard_that_costs_more_says_so_on_the_maze():
    problem = own_problem(
        'x = { like = "guard", extra = 2 }\ny = { like = "guard", extra = "rows" }'
    )
    assert [tile.look.letter for tile in problem.rules.tiles[-2:]] == ["+2", "+"]


@pytest.mark.slow
def test_a_replay_does_not_give_away_the_next_case_when_answers_are_hidden(user):
    user.have("hdu1429", "@^", "@.^")
    user.keys("Ctrl+Shift+H")
    _, press = presenting(user)
    assert press("R", "N") == ("Case 2 · t = 99", "")
    assert user.state.view.current is View.EDIT and user.state.view.hidden


@pytest.mark.slow
@pytest.mark.styled
def test_the_queue_leaves_the_maze_half_the_room_beside_a_program_s_code(user):
    user.have("hdu1429", "a@A^")
    view, area = user.state.view, user.panels.maze_area
    view.open_pane(Pane.CODE)
    view.switch_to(View.SEARCH)
    view.set_pace(Pace.STATE)
    view.choose_side(Side.PROGRAM)
    user.qtbot.waitUntil(lambda: user.panels.case_list.isVisible() is False)
    user.qtbot.waitUntil(lambda: area.canvas.width() >= area.queue.width() > 0)
    assert area.queue.isVisible()


def test_a_comparison_says_when_the_program_s_route_is_not_the_mistaken_search_s():
    search = solved("cses1194", "A.M")
    tie = next(m for m in mistakes_of(search.world.problem) if m.id == "off-by-one-danger")
    comparison = compare(tie, "YES\n1\nR\n", search)
    assert side_by_side.caption(comparison, search.case.maze, 0).endswith("printed: YES 1 R")
