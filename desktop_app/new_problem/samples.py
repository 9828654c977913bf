"""Samples as they are pasted from a judge's page."""

from desktop_app.formats.judge_input.sections import samples_of_page
from desktop_app.limits import MAX_PROBLEM_BYTES, LimitError
from desktop_app.problems.problem import Sample
from desktop_app.text import Message

MOST_CHARACTERS = MAX_PROBLEM_BYTES * 3 // 4  # The rest of the file is for the rules.


def check_length(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        text = Message(
            "samples are kept in the problem's file, and may have {limit:,} characters in all",
            limit=MOST_CHARACTERS,
        )
        raise LimitError(text)


def samples_in(text: str, output: str = "") -> list[Sample]:
    """Split a page into samples at titles such as "Sample Input 2". `output` is the first's."""
    check_length(len(text) + len(output))
    return samples_of_page(text, output)
