"""The captions that say where a replay or a search stands."""

from desktop_app.search.best_first import Act
from desktop_app.search.route import Route
from desktop_app.search.textbook import MOST_STATES
from desktop_app.text import Message, excerpt
from desktop_app.ui.kit.i18n import say, sentence, tr
from desktop_app.ui.kit.prose import without_backticks
from desktop_app.ui.scenes import side_by_side
from desktop_app.ui.scenes.scenes import Scenes
from desktop_app.ui.scenes.textbook import StepsShown
from desktop_app.ui.state.view import View
from desktop_app.ui.state.window_state import WindowState


def current_caption(state: WindowState) -> str:
    solver, view, time = state.solver, state.view, int(state.timeline.time)
    if view.watched:
        return without_backticks(sentence(view.watched.caption(state.timeline.substep)))
    if solver.comparison:
        return side_by_side.caption(solver.comparison, state.document.case.maze, time)
    if (scenes := solver.scenes) is None or view.current is View.COMPARE:
        if solver.error:
            return sentence(solver.error)
        return tr("Solving…") if solver.job else tr("Not solved")
    if view.current is View.REPLAY:
        if route := scenes.result.search.route:
            return of_replay(route, time)
        return tr("There is no route to replay. Search shows how far the walker gets.")
    if view.is_stepping:
        is_over = time == state.timeline.end and not view.hidden
        remarks = [say(solver.mistaken.remark)] if solver.mistaken and is_over else []
        return " ".join([of_substep(scenes.steps, state.timeline.substep), *remarks])
    if not scenes.can_look_into_search:
        return tr("Too large to show.")
    if solver.mistaken and time == scenes.record.last_depth and not view.hidden:
        return _of_mistaken_end(scenes)
    return of_depth(scenes, time, hidden=view.hidden)


def of_replay(route: Route, moment: int) -> str:
    unit = route.world.problem.unit
    walked = Message(
        "{now:,} of {whole}", now=unit.value(route.cost_at(moment)), whole=unit.duration(route.cost)
    )
    return say(route.world.modes.after(walked, route.mode_at(moment)))


def of_depth(scenes: Scenes, depth: int, *, hidden: bool = False) -> str:
    span = scenes.record.span(depth)
    return tr(
        "Depth {now} of {end} · states in the frontier: {frontier:,}, reached: {reached:,}",
        now=depth,
        end="?" if hidden else scenes.record.last_depth,
        frontier=span.stop - span.start,
        reached=span.stop,
    )


def _of_mistaken_end(scenes: Scenes) -> str:
    output = excerpt(scenes.result.search.answer.output)
    if not scenes.record.goes_by_cost:
        return tr(
            "It goes by moves, not by their cost. Added up, it prints: {output}", output=output
        )
    return tr("The mistaken search ends here, and prints: {output}", output=output)


def of_substep(shown: StepsShown, substep: int) -> str:
    textbook = shown.textbook
    act, entry, *_ = textbook.substeps[substep]
    if substep == len(textbook.substeps) - 1 and not textbook.is_whole:
        return tr(
            "One at a time, at most {count:,} states are shown. Go on by depth.", count=MOST_STATES
        )
    if entry is None:
        return (
            tr("The search begins.")
            if act is Act.START
            else tr("Nothing is waiting: there is no route.")
        )
    name, cost = shown.name(entry), entry.cost
    if act is Act.GOAL:
        return tr("{state} is a goal, at distance {distance}.", state=name, distance=cost)
    if act is Act.OUTDATED:
        return tr("{state} was taken before, at a shorter distance.", state=name)
    return tr("Looking at {state}, at distance {distance}.", state=name, distance=cost)
