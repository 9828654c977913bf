"""Mistakes about the moves."""

from collections.abc import Iterator

from desktop_app.mistakes.kinds.rewrite import (
    barred,
    changed,
    incidental,
    kinds_with,
    moves_with,
    with_effects,
)
from desktop_app.mistakes.kinds.typos import missing_direction_text
from desktop_app.mistakes.mistake import (
    FORBIDDEN_STEP,
    MISSING_CHANGE,
    MISSING_MOVE,
    Lesson,
    Mistake,
)
from desktop_app.problems.mistake_ids import MistakeId
from desktop_app.problems.problem import Problem
from desktop_app.rules.checked import checked
from desktop_app.rules.directions import NAMED, SIDES, STAY, Direction, within
from desktop_app.rules.model import Code, Kind, Move, Order, Role, Rule, Rules
from desktop_app.text import Message

_RUN_ON = """
_run = 1
while _run < {reach} and not wall(to) and not wall(to + dir):
    to += dir
    _run += 1
"""

_WHOLE_REACH = Lesson(MISSING_MOVE, Message("queue every cell within reach"))


def forcing(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    for move in rules.moves[1:]:
        codes = move.rule.does
        looks_back = any(checked(rules)[c].used & {"at", "here", "move"} for c in codes)
        if move.stays and move.on and codes and not (move.rule.needs or looks_back):
            kinds = tuple(
                with_effects(kind, tuple(Code(c.source, c.place.inside(str(n))) for c in codes))
                if set(kind.tiles) <= set(move.on)
                else kind
                for n, kind in enumerate(rules.kinds)
            )
            yield _forced(problem, move, kinds)


def forcing_a_jump(problem: Problem) -> Iterator[Mistake]:
    """Stepping onto the jump's tile goes on to the next twin, and pays for both moves."""
    rules = problem.rules
    for move in rules.moves[1:]:
        own = [kind for kind in rules.kinds if set(kind.tiles) <= set(move.on)]
        is_simple = _is_bare(move) and not any(kind.is_special for kind in own)
        if not move.directions and own and is_simple:
            cost = Code("twin(to) != to", move.place.inside("cost"))
            sends = Rule(cost=cost, does=(Code("to = twin(to)", move.place.inside("does")),))
            kinds = tuple(k._replace(rule=sends) if k in own else k for k in rules.kinds)
            # As a jump it would still try every twin from every twin, only to be refused.
            yield _forced(problem, move._replace(directions=(STAY,)), kinds)


def _forced(problem: Problem, move: Move, kinds: tuple[Kind, ...]) -> Mistake:
    text = Message("'{move}' is forced, not chosen", move=move.title)
    moves = moves_with(problem.rules, barred(move))
    lesson = Lesson(MISSING_MOVE, Message("queue both choices: with that move, and without"))
    mistake_id = MistakeId.FORCE.about(move.name)
    return changed(problem, mistake_id, text, lesson, kinds=kinds, moves=moves)


def _is_bare(move: Move) -> bool:
    return not (move.rule.needs or move.rule.cost or move.rule.does)


def dropping(problem: Problem) -> Iterator[Mistake]:
    for move in problem.rules.moves[1:]:
        text = Message("'{move}' is never tried", move=move.title)
        lesson = Lesson(MISSING_MOVE, Message("try that move from every state that allows it"))
        yield _with_move(problem, MistakeId.DROP.about(move.name), text, lesson, barred(move))


def _with_move(problem: Problem, name: str, text: Message, lesson: Lesson, move: Move) -> Mistake:
    return changed(problem, name, text, lesson, moves=moves_with(problem.rules, move))


def merging(problem: Problem) -> Iterator[Mistake]:
    """Waiting and then going on is taken for one long move, in a queue that knows no costs."""
    rules = problem.rules
    for move in plain_waits(rules):
        why = Message("a cell is marked by a slow arrival before a quicker one gets there")
        fix = Message("queue the wait as a move of its own, with the time in the state")
        lesson = Lesson(why, fix)
        yield changed(
            problem,
            MistakeId.MERGE.about(move.name),
            Message("'{move}' and the next move are marked as one", move=move.title),
            lesson,
            merged_wait=rules.moves.index(move),
            order=Order.AT_MOST_ONE,
            forgotten=tuple(checked(rules).changed_by(rules.always)),
        )


def plain_waits(rules: Rules) -> list[Move]:
    return [move for move in rules.moves[1:] if move.stays and _is_bare(move) and not move.on]


def narrowing(problem: Problem) -> Iterator[Mistake]:
    for move in problem.rules.moves:
        if len(move.directions) > len(SIDES):
            ways, text = _fewer_directions(move)
            fix = Message("check the table of directions, and the loop over it")
            lesson = Lesson(MISSING_MOVE, fix)
            mistake_id = MistakeId.NARROW.about(move.name)
            yield _with_move(problem, mistake_id, text, lesson, move._replace(directions=ways))


def _fewer_directions(move: Move) -> tuple[tuple[Direction, ...], Message]:
    ways, reach = move.directions, max(abs(each.down) for each in move.directions)
    if ways == NAMED["eight"]:
        return SIDES, Message("diagonal moves are never tried")
    if ways == NAMED["six"]:
        return SIDES, Message("the walker never changes floor")
    if ways == within(reach):
        text = Message("'{move}' reaches one cell less far", move=move.title)
        return within(reach - 1), text
    return ways[:-1], missing_direction_text(move, ways[-1])


def going_one_way(problem: Problem) -> Iterator[Mistake]:
    """From corner to corner, a table filled row by row looks as if it would do."""
    move, *others = problem.rules.moves
    ends = problem.end_name(Role.START), problem.end_name(Role.GOAL)
    ways = tuple(way for way in move.directions if min(way) >= 0)
    if ends == ("top_left", "bottom_right") and not others and ways not in ((), move.directions):
        text = Message("the route never goes up or left")
        fix = Message("search in every direction; one pass over a table is too few")
        lesson = Lesson(MISSING_MOVE, fix)
        yield _with_move(problem, MistakeId.ONE_WAY, text, lesson, move._replace(directions=ways))


def misjudging_a_reach(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    for move in rules.moves:
        if move.reach is None or move.reach.text == "1":
            continue
        single = move._replace(reach=None)
        text = Message("'{move}' goes only one cell", move=move.title)
        short = _with_move(problem, MistakeId.SHORT.about(move.name), text, _WHOLE_REACH, single)
        yield incidental(short) if len(rules.moves) == 1 else short
        if _is_bare(move) and not (rules.always or any(kind.is_special for kind in rules.kinds)):
            run_on = Code(_RUN_ON.format(reach=move.reach.text), move.place.inside("does"))
            text = Message("'{move}' always goes as far as it can", move=move.title)
            full = single._replace(rule=move.rule._replace(does=(run_on,)))
            yield _with_move(problem, MistakeId.FULL.about(move.name), text, _WHOLE_REACH, full)


def not_sending(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    for kind in rules.kinds:
        if checked(rules).changed_by([kind.rule]) == {"to"}:
            idle = kind._replace(rule=kind.rule._replace(does=()))
            text = Message("a tile that sends the walker elsewhere is taken for floor")
            lesson = Lesson(MISSING_CHANGE, Message("queue the cell where the walker lands"))
            kinds = kinds_with(rules, kind, idle)
            yield changed(problem, MistakeId.NO_SENDING, text, lesson, kinds=kinds)


def missing_a_wall(problem: Problem) -> Iterator[Mistake]:
    """If there are maps, hazards.py has better mistakes about the walls."""
    rules = problem.rules
    if len(rules.walls) > 1 and not rules.maps:
        last = rules.walls[-1]
        kind = rules.kind_of[last]
        parts = (kind._replace(tiles=kind.tiles[:-1]), Kind((last,)))
        kinds = kinds_with(rules, kind, *(part for part in parts if part.tiles))
        text = Message("the {tile} is taken for floor", tile=rules.tiles[last].name)
        lesson = Lesson(FORBIDDEN_STEP, Message("test for every kind of wall"))
        yield changed(problem, MistakeId.MISS_WALL, text, lesson, kinds=kinds)
