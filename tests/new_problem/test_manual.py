"""The examples that teach the language are run as they stand in the manual."""

import re

import pytest

from desktop_app.problems.reading.problem_file import read_problem
from desktop_app.search.compare_answers import outcome_of
from tests.helpers import ROOT

EXAMPLES = re.findall(
    r"```toml\n(.*?)```", (ROOT / "docs/learning.md").read_text("utf-8"), re.DOTALL
)


@pytest.mark.parametrize("number", range(5))
def test_an_example_gives_the_output_of_its_sample(number):
    problem = read_problem(EXAMPLES[number])
    (outcome,) = (outcome_of(problem, sample) for sample in problem.samples)
    assert (outcome.fault, outcome.agrees) == (None, True)
