"""Working out how answers are worded, from the samples' outputs."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from desktop_app.problems.problem import Sample

_NUMBER = re.compile(r"(?<![-\d])\d+")
_PREFIX = re.compile(r"([^\d\n]*[A-Za-z#][^\d\n]*)(\d+)([^\w\s-]*\s+)(?=\S)")
_LETTERS = re.compile(r"(?<!\S)[UDLR]{2,}(?!\S)")
_VERDICTS = (("YES", "NO"), ("Yes", "No"), ("yes", "no"), ("true", "false"), ("True", "False"))


class Wording(NamedTuple):
    route: str = "{cost}"
    none: str = ""  # Empty if there is always a route.
    prefix: str = ""
    has_blank_between: bool = False


def _answers_in(output: str, count: int) -> list[str]:
    """Split an output into one answer for each case, or give none if that is unclear."""
    blocks, lines = output.strip().split("\n\n"), [each for each in output.split("\n") if each]
    if len(blocks) == count:
        return blocks if lines else []
    size, spare = divmod(len(lines), count)
    starts = () if spare or not size else range(0, len(lines), size)
    return ["\n".join(lines[at : at + size]) for at in starts]


def _prefix_of(files: Sequence[list[str]]) -> str:
    """Find a prefix that has the number of the case, such as "Case #2: "."""
    forms = set()
    for answers in files:
        for number, answer in enumerate(answers, 1):
            match = _PREFIX.match(answer)
            is_own = match and int(match[2]) == number and (len(answers) > 1 or _is_title(match))
            forms.add(f"{match[1]}{{case}}{match[3]}" if match and is_own else "")
    return forms.pop() if len(forms) == 1 else ""


def _is_title(match: re.Match[str]) -> bool:
    """Tell "Case 1:" from "Escaped in 1 minute", which has the case's number by chance."""
    return ":" in match[3] or "\n" in match[3] or "#" in match[1]


def answers_of(samples: Sequence[Sample], counts: Sequence[int]) -> tuple[str, list[list[str]]]:
    """Give the prefix, and each sample's answers without it."""
    files = [_answers_in(each.output, count) for each, count in zip(samples, counts, strict=True)]
    prefix = _prefix_of(files)
    return prefix, [[_PREFIX.sub("", a, count=1) if prefix else a for a in each] for each in files]


def wording_of(samples: Sequence[Sample], counts: Sequence[int]) -> Wording:
    """Infer the wording. `counts` has the number of cases in each sample."""
    prefix, files = answers_of(samples, counts)
    answers = [each for some in files for each in some if each.isascii() and not {*"{}"} & {*each}]
    numbered = [each for each in answers if _NUMBER.search(each)]
    worded = [each for each in answers if each not in numbered]
    # Use an answer with one number, as any of several could be the cost.
    plain = next((each for each in numbered if len(_NUMBER.findall(each)) == 1), "0")
    route = _LETTERS.sub("{moves}", _NUMBER.sub("{cost}", plain))
    for yes, no in _VERDICTS if not numbered else ():
        if {yes, no} & set(worded):
            route, worded = yes, [*(each for each in worded if each != yes), no]
    is_parted = any(n > 1 and "\n\n" in s.output for s, n in zip(samples, counts, strict=True))
    return Wording(route, next(iter(worded), ""), prefix, is_parted)
