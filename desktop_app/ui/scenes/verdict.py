"""The answer in words."""

from desktop_app.search.explain import unused_tiles
from desktop_app.ui.kit.i18n import sentence, tr
from desktop_app.ui.scenes.solved import ExplainedResult

_MOST_OBSTACLES = 3


def verdict(result: ExplainedResult) -> tuple[str, str]:
    """A headline, and lines that explain it."""
    search = result.search
    if search.route is None:
        obstacles = result.why_not.obstacles if result.why_not else ()
        lines = [sentence(obstacle.text) for obstacle in obstacles]
        if len(lines) > _MOST_OBSTACLES + 1:
            lines[_MOST_OBSTACLES:] = [tr("and more")]
        return tr("No route"), "\n".join(lines)
    problem, cost = search.problem, search.route.cost
    duration = problem.unit.duration(cost)
    if not search.answer.too_slow:
        unused = tuple(problem.rules.tiles[tile].name for tile in unused_tiles(search.route))
        return sentence(duration), tr("Not needed: {tiles}", tiles=unused) if unused else ""
    late_from, index = problem.late_from(search.case) or 0, problem.deadline_number
    if index is None:
        return tr("Too slow"), tr(
            "The route takes {duration}, and {most} is the most allowed.",
            duration=duration,
            most=late_from - 1,
        )
    value = search.case.numbers[index]
    return tr("Too slow"), tr(
        "The route takes {duration} and {name} is {value}. It needs {name} of at least {least}.",
        duration=duration,
        name=problem.numbers[index].name,
        value=value,
        least=value + cost + 1 - late_from,
    )
