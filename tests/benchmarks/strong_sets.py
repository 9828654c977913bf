"""Whether the strong sets fail every mistaken program that the tests have, and no right one."""

import time
from collections import Counter, defaultdict

from desktop_app.generator.strong_set import strong_set
from desktop_app.judge_package.data_files import tests_of
from desktop_app.judge_package.run_solutions import ResultTable, fill
from desktop_app.judge_package.solutions import Intent, Solution
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.progress import no_progress
from tests.benchmarks.catching import MISTAKES, program
from tests.tester.specimens import MISTAKEN, RIGHT, SIZE_BOUND


def solutions():
    found = defaultdict(list)
    for problem_id, mistakes in MISTAKES.items():
        found[problem_id].append(Solution("right", program(problem_id), Intent.RIGHT))
        for each in mistakes:
            source = program(problem_id, each["edits"])
            found[problem_id].append(Solution(each["cause"], source, Intent.WRONG))
    for each in (*RIGHT, *MISTAKEN, SIZE_BOUND):
        intent = Intent.WRONG if each.mistake else Intent.RIGHT
        found[each.problem_id].append(Solution(str(each), each.source, intent))
    return found


def report(seed, problem_ids):
    print("| Problem | Cases | Tests | Made in | Mistaken programs failed | Surprises |")
    print("|---" * 6 + "|")
    counts = Counter()
    for problem_id, own in solutions().items():
        if problem_ids and problem_id not in problem_ids:
            continue
        problem, began = PROBLEMS[problem_id], time.perf_counter()
        cases = strong_set(problem, seed, lambda *_: None).named()
        seconds, table = time.perf_counter() - began, ResultTable.of(problem, own)
        fill(table, tests_of(problem, cases, lambda *_: None), no_progress, in_full=False)
        counts.update((each.solution.intent.name, bool(each.verdict)) for each in table.results)
        wrong = [each for each in table.results if each.solution.intent is Intent.WRONG]
        odd = [each for each in table.results if each.error or each.passes != each.is_right]
        odd += [each for each in table.candidates if each.verdict]
        failed = f"{sum(bool(each.verdict) for each in wrong)} of {len(wrong)}"
        cells = problem_id, len(cases), len(table.tests), f"{seconds:.1f} s", failed
        print(
            "|", *(f"{cell} |" for cell in cells), *(each.surprise for each in odd), "|", flush=True
        )
    for (intent, fails), count in sorted(counts.items()):
        print(f"{intent.lower()}, and {'failed' if fails else 'passed'}: {count}")
