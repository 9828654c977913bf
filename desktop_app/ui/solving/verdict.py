"""The answer in words."""

from desktop_app.search.explain import unused_tiles
from desktop_app.ui.i18n import say, sentence, tr
from desktop_app.ui.solving.solved import Solved

_MOST_OBSTACLES = 3


def verdict(solved: Solved) -> tuple[str, str]:
    """A headline, and lines that explain it."""
    solution = solved.solution
    if solution.route is None:
        obstacles = solved.why_not.obstacles if solved.why_not else ()
        lines = [sentence(obstacle.text) for obstacle in obstacles]
        if len(lines) > _MOST_OBSTACLES + 1:
            lines[_MOST_OBSTACLES:] = [tr("and more")]
        return tr("No route"), "\n".join(lines)
    duration = solution.problem.unit.duration(solution.route.steps)
    if not solution.too_slow:
        unused = tuple(map(solution.problem.rules.tile_name, unused_tiles(solution.route)))
        return say(duration), tr("Not needed: {tiles}", tiles=unused) if unused else ""
    return tr("Too slow"), tr(
        "The route takes {duration} and t is {t}. It needs t of at least {least}.",
        duration=duration,
        t=solution.case.deadline,
        least=solution.route.steps + 1,
    )
