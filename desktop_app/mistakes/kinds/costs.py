"""Mistakes about what a step costs."""

from collections.abc import Iterator

from desktop_app.mistakes.kinds.rewrite import changed, incidental, kinds_with, rewritten, text_of
from desktop_app.mistakes.mistake import REAL_COSTS, Lesson, Mistake
from desktop_app.mistakes.queue_simulation import QueueBug
from desktop_app.problems.mistake_ids import MistakeId
from desktop_app.problems.problem import Problem
from desktop_app.rules.checked import checked
from desktop_app.rules.model import Kind, Order, Role, Rules
from desktop_app.text import Message


def has_unequal_costs(rules: Rules) -> bool:
    costs = _costs(rules)
    return len(costs) > 1 or any(len(each) > 1 for each in costs)


def _costs(rules: Rules) -> set[range]:
    return {checked(rules).costs_of(move) for move in rules.moves if not move.stays}


def miscounting(problem: Problem) -> Iterator[Mistake]:
    rules = problem.rules
    if not has_unequal_costs(rules):
        return
    moves = tuple(
        m if m.stays else m._replace(rule=m.rule._replace(cost=None)) for m in rules.moves
    )
    kinds = tuple(kind._replace(rule=kind.rule._replace(cost=None)) for kind in rules.kinds)
    lesson = Lesson(REAL_COSTS, Message("add each step's own cost, and pop the cheapest first"))
    text = Message("every move costs 1")
    flat = changed(problem, MistakeId.FLAT_COSTS, text, lesson, moves=moves, kinds=kinds)
    yield incidental(flat) if any(each.start == 0 for each in _costs(rules)) else flat
    text = Message("a plain queue, where steps differ in cost")
    simulations = tuple(QueueBug(is_plain_queue=True, marks_on_push=each) for each in (True, False))
    why = Message("a cell is marked by a dear route before a cheaper one gets there")
    lesson = Lesson(why, Message("use a priority queue, and settle a cell only when it is popped"))
    yield changed(problem, MistakeId.PLAIN_QUEUE, text, lesson, order=Order.ALL_ONE)._replace(
        simulations=simulations
    )


def sparing_the_ends(problem: Problem) -> Iterator[Mistake]:
    rules, goal = problem.rules, problem.end_name(Role.GOAL)
    if rules.walker.start_cost:
        walker = rules.walker._replace(start_cost=None)
        text = Message("the start's own cost is left out")
        lesson = Lesson(REAL_COSTS, Message("begin with the start's cost, not with 0"))
        yield incidental(changed(problem, MistakeId.FREE_START, text, lesson, walker=walker))
    under = problem.promises.ends_on or problem.palette
    is_a_cell = goal in ("top_left", "bottom_right", *rules.markers)
    if is_a_cell and any(rules.kind_of[tile].rule.cost for tile in under):
        kinds = tuple(_free_at(kind, goal) for kind in rules.kinds)
        text = Message("the goal's own cost is left out")
        lesson = Lesson(REAL_COSTS, Message("add the cell's cost before testing for the goal"))
        yield incidental(changed(problem, MistakeId.FREE_GOAL, text, lesson, kinds=kinds))


def _free_at(kind: Kind, cell: str) -> Kind:
    if (cost := kind.rule.cost) is None:
        return kind
    spared = rewritten(cost, f"0 if to == {cell} else {text_of(cost)}")
    return kind._replace(rule=kind.rule._replace(cost=spared))


def paying_again(problem: Problem) -> Iterator[Mistake]:
    """This applies to a tile that costs 1 until it has changed a variable."""
    rules, pieces = problem.rules, checked(problem.rules)
    for kind in rules.kinds:
        cost = kind.rule.cost
        is_once = cost and pieces[cost].used & pieces.changed_by([kind.rule]) - {"to"}
        if cost and is_once and pieces[cost].costs == range(2):
            always = kind._replace(rule=kind.rule._replace(cost=rewritten(cost, "1")))
            name = rules.tiles[kind.tiles[0]].name
            text = Message("the {tile} costs every time, not just the first", tile=name)
            lesson = Lesson(REAL_COSTS, Message("keep in the state which ones are paid for"))
            kinds = kinds_with(rules, kind, always)
            yield changed(problem, MistakeId.PAY_AGAIN, text, lesson, kinds=kinds)
