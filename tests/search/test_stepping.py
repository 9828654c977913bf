import random
from collections import deque

from desktop_app.mistakes.catalogue import mistakes_of
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.search.best_first import Act
from desktop_app.search.solve import solve
from desktop_app.search.textbook import MOST_STATES, Store, TextbookSearch
from tests.helpers import case_of, every_problem_id, own_problem, random_case, solved


def cells(textbook, entries):
    return [textbook.world.cell_of(each.state) for each in entries]


def test_it_is_the_textbook_s_queue_at_every_turn():
    rows = ["A..#", ".#..", "...B"]
    textbook = TextbookSearch(solved("cses1193", "/".join(rows)))
    queue, seen = deque([(0, 0)]), {(0, 0)}
    for end in textbook.turn_ends[1:-1]:
        row, column = queue.popleft()
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < 3 and 0 <= c < 4 and rows[r][c] != "#" and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c))
        assert cells(textbook, textbook.waiting(end)) == list(queue)
    assert (textbook.store, textbook.substeps[-1].act) == (Store.QUEUE, Act.GOAL)
    second = [each.act for each in textbook.tried(textbook.turn_ends[2])]
    assert second == [Act.SEEN, Act.PUSHED, Act.REFUSED, Act.REFUSED]


def test_a_free_move_goes_to_the_front_of_a_deque():
    textbook = TextbookSearch(solved("boj1261", "00/10"))
    waiting = textbook.waiting(textbook.turn_ends[1])
    assert (textbook.store, cells(textbook, waiting)) == (Store.DEQUE, [(0, 1), (1, 0)])


@every_problem_id
def test_it_ends_as_the_compiled_search_does_and_takes_the_nearest_first(problem_id):
    problem, rng = PROBLEMS[problem_id], random.Random(1)
    for case in (random_case(problem, rng) for _ in range(8)):
        if not problem.has_start(case.maze):
            continue
        result = solve(problem, case)
        textbook = TextbookSearch(result)
        taken = [substep.entry.cost for substep in textbook.substeps if substep.act is Act.TAKE]
        assert taken == sorted(taken)
        if textbook.is_whole:
            last = textbook.substeps[-1]
            assert (last.entry.cost if last.act is Act.GOAL else None) == result.answer.cost


def test_a_mistaken_search_throws_away_the_state_that_was_needed():
    (mistake,) = (each for each in mistakes_of(PROBLEMS["hdu1429"]) if each.id == "forget-keys")
    textbook = TextbookSearch(solve(mistake.mistaken, case_of("hdu1429", "a@A^", 99)))
    assert [substep.act for substep in textbook.substeps[-2:]] == [Act.SEEN, Act.EMPTY]


def test_a_large_search_is_cut_short():
    textbook = TextbookSearch(
        solved("cses1193", "/".join(["A" + "." * 59, *["." * 60] * 58, "." * 59 + "B"]))
    )
    assert (textbook.is_whole, len(textbook.turn_ends) - 1) == (False, MOST_STATES)


def test_a_fault_of_the_rules_that_the_kernel_never_met_only_ends_it():
    problem = own_problem('x = { name = "x" }\n[always]\nneeds = "here != \'x\' or 1 // 0"')
    result = solved(problem, "xST")
    assert (result.answer.cost, TextbookSearch(result).is_whole) == (1, False)


def test_a_mistaken_queue_still_pays_for_the_start():
    (mistake,) = (each for each in mistakes_of(PROBLEMS["boj4485"]) if each.id == "plain-queue")
    result = solve(mistake.mistaken, case_of("boj4485", "21/93"))
    written = result.record.latest_costs(result.record.last_depth)[1, 1]
    assert TextbookSearch(result).substeps[-1].entry.cost == written == result.answer.cost == 14


def test_starts_that_visited_cannot_tell_apart_are_all_expanded():
    problem = PROBLEMS["boj6087"]
    (mistake,) = (each for each in mistakes_of(problem) if each.id == "forget-facing")
    for seed in range(10):
        result = solve(mistake.mistaken, random_case(problem, random.Random(seed)))
        last = TextbookSearch(result).substeps[-1]
        assert (last.entry.cost if last.act is Act.GOAL else None) == result.answer.cost
