"""A machine's memory, which moves when it grows under a limit on address space."""

import re
import subprocess
import sys

import pytest

from desktop_app.engine.module import QUESTIONS, module_text
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.rules.checked import checked
from desktop_app.search.answers import run_one
from tests.helpers import solved

pytestmark = pytest.mark.slow

needs_a_limit = pytest.mark.skipif(sys.platform != "linux", reason="RLIMIT_AS is not enforced")

# A corridor of 200 cells with a counter: one state a level, so the log outgrows its first room.
LAPS = """
format = 1
[tiles]
"." = "floor"
S = "start"
[state]
laps = "0..{laps}"
[moves.right]
does = '''
if wall(to):
    to = top_left
    laps += 1
'''
[walker]
goal = "laps == {laps}"
"""
# The limit is set before the engine starts, and tightened once all the code has been loaded.
SEARCH = """
import resource, sys, psutil
resource.setrlimit(resource.RLIMIT_AS, (2**36, 2**36))
from desktop_app.maze.maze import Maze
from desktop_app.problems.reading.problem_file import read_problem
from desktop_app.search.solve import solve
from desktop_app.text import UserError

problem = read_problem(sys.argv[1])
def laps(length):
    try:
        result = solve(problem, problem.new_case(Maze(1, length, b"\\1".ljust(length, b"\\0"))))
        print(result.route.cost, result.route.cell_at(length + 1), len(result.record.states))
    except UserError as error:
        print(error)
laps(2)
limit = psutil.Process().memory_info().vms + int(sys.argv[2]) * 2**20
resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
laps(200)
laps(2)
"""


def searched_with(megabytes):
    command = [sys.executable, "-c", SEARCH, LAPS.format(laps=5000), str(megabytes)]
    run = subprocess.run(command, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout.splitlines()


@needs_a_limit
def test_a_search_grows_its_memory_under_a_limit():
    assert searched_with(500)[1] == "1000000 (0, 1) 1000001"


@needs_a_limit
@pytest.mark.parametrize("megabytes", [4, 30])  # 4 cannot begin, and 30 cannot finish.
def test_running_out_under_a_limit_is_an_error_and_the_next_search_works(megabytes):
    before, large, after = searched_with(megabytes)
    assert "not enough memory" in large
    assert before == after == "10000 (0, 1) 10001"


def test_a_machine_that_has_lent_its_memory_refuses_to_search():
    world = solved("hdu1429", "a@A^").world
    with pytest.raises(RuntimeError, match="lent"):
        run_one(world.machine, world.state_layout, world.case, None)


def test_no_question_can_grow_the_memory():
    text = module_text(checked(PROBLEMS["abc184e"].rules), retraces=True)
    bodies = dict(re.findall(r"\(func \$(\w+) (.*?)(?=\(func |\Z)", text, re.DOTALL))

    def grows(name):
        called = set(re.findall(r"\(call \$(\w+)", bodies[name]))
        return "memory.grow" in bodies[name] or any(map(grows, called))

    assert grows("run")
    assert not any(map(grows, QUESTIONS))
