"""The Watch view, mostly on a search written by hand, so that no program has to run."""

import sys
from pathlib import Path

import pytest

from desktop_app.mistakes.catalogue import mistakes_of
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.runner.source import PYTHON
from desktop_app.tester.single_run import run_once
from desktop_app.tester.watching import watch_failure
from desktop_app.text import Message
from desktop_app.ui.canvas.watched_rows import watched_rows
from desktop_app.ui.drawing.scene import Scene
from desktop_app.ui.drawing.trails import TrailKind
from desktop_app.ui.scenes.watched import WatchShown
from desktop_app.ui.state import watching
from desktop_app.ui.state.view import Pace, View
from desktop_app.watcher.watched import (
    Action,
    BelievedRoute,
    Cause,
    Watched,
    WatchedEntry,
    WatchedSearch,
    WatchedStep,
)
from tests.helpers import case_of

CODE = "".join(f"line_{number} = 0\n" for number in range(1, 10))
ENTRIES = [
    WatchedEntry(
        (0, column), (("y", column), ("<b>", 7)), column - 1 if column else None, 5, column
    )
    for column in range(3)
]
STEPS = [
    WatchedStep(Action.QUEUED, 1, None, (0, 0), 0),
    WatchedStep(Action.TAKEN, 2, 0),
    WatchedStep(Action.REFUSED, 3, 0, (-1, 0), reason=Message("`x < 0` was true")),
    WatchedStep(Action.QUEUED, 5, 0, (0, 1), 1),
    WatchedStep(Action.TAKEN, 2, 1),
    WatchedStep(Action.QUEUED, 5, 1, (0, 2), 2),
    WatchedStep(Action.REFUSED, 4, 1, (0, 0), reason=Message("`seen[x][y]` was true")),
    WatchedStep(Action.TAKEN, 2, 2),
    WatchedStep(Action.ENDED, 9, 2),
]
SEARCH = WatchedSearch("todo", ENTRIES, STEPS, False)
ROUTE = BelievedRoute([each.cell for each in ENTRIES], 1)
SENTENCE = "It walked into <b>a wall</b>."


@pytest.fixture
def watch(user, monkeypatch):
    """Presses F7 in the testing job, for a program that makes the given search."""

    def watch(search=SEARCH, excuse=None, route=ROUTE):
        def watch_case(plan, case, progress):
            return Watched(case, search, excuse, route, [Cause(Message(SENTENCE), 5, 3)])

        monkeypatch.setattr(watching, "watch_case", watch_case)
        monkeypatch.setattr(user.state.runs, "run", user.state.tester.allow)
        user.have("hdu1429", "@*^/...", "@.^/...")
        user.state.program.type(CODE)
        user.keys("F7")
        assert not (user.state.watching.is_busy or user.state.tester.is_allowed)
        user.keys("F7")

    return watch


def finish(user):
    user.wait_until(lambda: not user.state.watching.is_busy)
    user.qtbot.wait(1)


def lit_line(user):
    return user.panels.code_pane.field.marked_line


@pytest.mark.slow
def test_it_opens_at_the_decisive_move_with_both_routes(user, watch):
    watch()
    finish(user)
    card, area = user.panels.watch_card, user.panels.maze_area
    assert card.cause.laid_out(500).toPlainText() == SENTENCE
    assert (card.cause.text(), lit_line(user)) == (SENTENCE, 5)
    assert [(row.text, *row.columns) for row in area.queue.rows() if row.text] == [
        ("Taken", "y", "<b>"),
        ("(1, 1)", "0", "7"),
        ("Moves tried",),
        ("× up to (0, 1)",),
        ("x < 0 was true",),
        ("+ right to (1, 2)",),
        ("todo (1)", "y", "<b>"),
        ("+ (1, 2)", "1", "7"),
    ]
    trails = {each.kind: list(each.places) for each in user.canvas.scene.trails}
    assert trails[TrailKind.ILLEGAL] == [(0, 0), (0, 1)]
    assert trails[TrailKind.TRUE] == [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]
    legend = area.legend.keys()
    assert "first illegal step" in [key.text for key in legend]
    user.click(card.routes)
    assert not user.canvas.scene.trails


@pytest.mark.slow
def test_keys_and_clicks_step_both_ways(user, watch):
    watch(route=None)
    finish(user)
    timeline, seen = user.state.timeline, []
    user.keys("PgUp")
    assert (timeline.substep, lit_line(user)) == (2, 3)
    for _ in range(3):
        user.drag((0, 0))
        seen.append(timeline.substep)
    assert seen == [6, 0, 6]
    user.state.view.set_pace(Pace.STATE)
    user.keys("PgDown")
    assert timeline.substep == 7
    assert user.canvas.scene.trails[-1] == (TrailKind.CHAIN, [(0, 0), (0, 1), (0, 2)])
    user.click(user.panels.watch_card.back)
    assert timeline.substep == 3
    user.keys("F8")
    assert timeline.is_playing
    user.keys("Esc")
    assert (user.state.view.current, lit_line(user)) == (View.EDIT, None)
    assert user.state.view.pace is Pace.DEPTH


@pytest.mark.slow
def test_no_line_is_lit_in_other_code_and_no_search_on_another_maze(user, watch):
    watch(SEARCH._replace(is_cut_short=True))
    finish(user)
    card = user.panels.watch_card
    assert card.note.text() == "The record was cut short after 9 steps."
    user.state.program.type("\n" + CODE)
    user.keys("PgDown")
    assert (lit_line(user), card.again.isVisible()) == (None, True)
    user.keys("Ctrl+PgDown")
    assert (user.state.view.current, card.isVisible()) == (View.EDIT, False)


def test_a_result_is_dropped_once_the_user_has_moved_on(user, watch):
    watch()
    user.document.select(1)
    user.document.select(0)
    user.qtbot.wait(30)
    assert user.state.view.current is View.EDIT


def test_a_search_that_cannot_be_followed_gets_one_line(user, watch):
    watch(None, Message("No queue was found."))
    finish(user)
    excuse = user.panels.run_output.excuse
    assert (excuse.text(), excuse.isVisible()) == ("No queue was found.", True)
    assert user.state.view.current is View.EDIT
    user.drag((1, 1))
    assert not excuse.isVisible()


@pytest.mark.slow
def test_a_failed_test_leads_with_the_sentence_and_offers_the_real_search(user, monkeypatch):
    user.have("hdu1429", "a@A^/****")

    def stress(report, progress):
        """Fail on the open case, as finding and diagnosing a failure are slow."""
        report.failure = run_once(report.plan, report.plan.open_cases, progress).failure
        report.mistake = next(m for m in mistakes_of(report.plan.problem) if m.id == "forget-keys")
        report.watched = watch_failure(report, report.failure, progress)

    monkeypatch.setattr("desktop_app.ui.state.tester.stress", stress)
    program, panel = user.state.program, user.panels.program_panel
    program.choose_file(Path(__file__).parents[2] / "tester/programs/marks_without_keys.py")
    program.set_up(program.limits, 1, Path(sys.executable), program.recipe)
    user.keys("F9", "Ctrl+F9")
    user.wait_until(lambda: not user.state.tester.job)
    assert "`seen[nx][ny]` was true at line 23" in panel.cause.text()
    assert not panel.compare.isVisible()
    user.click(panel.watch)
    card = user.panels.watch_card
    assert (card.cause.text(), lit_line(user)) == (panel.cause.text(), 23)
    assert user.panels.maze_area.queue.rows()[0].columns == ["x", "y", "keys", "time"]
    assert "visited ignores the keys" in card.more.text()


@pytest.mark.parametrize(
    ("known", "mode", "now"),
    [
        ({"true_mode": 1, "true_cost": 4}, 1, 4),
        ({}, None, 1),
        ({"cost": None}, None, None),
    ],
)
def test_the_maze_is_in_the_true_state_of_the_entry_being_looked_at(known, mode, now):
    problem = PROBLEMS["hdu1429"]
    case = case_of(problem, "@a^/...")
    search = SEARCH._replace(entries=[ENTRIES[0], ENTRIES[1]._replace(**known), ENTRIES[2]])
    scene = WatchShown(Watched(case, search)).scene(5, Scene(problem, case), by_move=True)
    assert (scene.mode, scene.now) == (mode, now)


def test_a_long_array_in_an_entry_takes_one_column():
    keys = [(f"key.{index}", int(index == 4)) for index in range(6)]
    entry = ENTRIES[0]._replace(fields=(("at.0", 3), ("at.1", 5), *keys))
    search = SEARCH._replace(entries=[entry], steps=STEPS[:2])
    shown = WatchShown(Watched(case_of(PROBLEMS["hdu1429"], "@.^/..."), search))
    names, values, *_ = (row.columns for row in watched_rows(shown, 1, 20))
    assert (names, values) == (["at.0", "at.1", "key"], ["3", "5", "0,0,0,0,1,0"])


def test_a_search_that_starts_afresh_does_not_show_the_moves_of_the_last():
    search = SEARCH._replace(steps=[*STEPS[:3], STEPS[0]._replace(queued=1)])
    shown = WatchShown(Watched(case_of(PROBLEMS["hdu1429"], "@.^/..."), search))
    assert (shown.tried(2), shown.tried(3)) == ([2], [3])


def test_a_slow_program_is_watched_on_the_smaller_maze_of_its_report(user, monkeypatch):
    user.have("hdu1429", "@..^/....")
    small = case_of(PROBLEMS["hdu1429"], "@.^/...")

    def stress(report, progress):
        report.failure = run_once(report.plan, report.plan.open_cases, progress).failure
        report.watched = Watched(small, SEARCH, causes=[Cause(Message(SENTENCE), 5, 3)])

    def findings(report):
        return [*report.watched.causes, Message("A right search of this maze has 8 states.")]

    monkeypatch.setattr("desktop_app.ui.state.tester.stress", stress)
    monkeypatch.setattr(watching, "findings", findings)
    program = user.state.program
    program.choose_language(PYTHON)
    program.type(CODE)
    program.set_up(program.limits, 1, Path(sys.executable), program.recipe)
    user.keys("F9", "Ctrl+F9")
    user.wait_until(lambda: not user.state.tester.job)
    assert lit_line(user) == 5
    user.keys("F7")
    assert user.document.case.maze == small.maze
    assert [str(each.text) for each in user.state.view.watched.watched.causes] == [SENTENCE]


@pytest.mark.slow
def test_a_case_that_fails_only_after_others_is_said_to_be_watched_alone(user, watch, monkeypatch):
    monkeypatch.setattr(type(user.state.runs), "follows_other_cases", True)
    watch()
    finish(user)
    assert "the last case on its own" in user.panels.watch_card.note.text()
