"""Finding a problem by what a person knows of it: a judge, a number, a title, an idea, a link."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from desktop_app.problems.catalogue import IDS
from desktop_app.problems.problem import Problem, name_of
from desktop_app.problems.reading.table import Table
from desktop_app.rules.model import KeyPath
from desktop_app.shipped import read_resource
from desktop_app.text import Message, Words

_WORD = re.compile(r"[a-z]+|[0-9]+|[^\W\d_a-z]+")
_ADDRESS = re.compile(r"://|\w\.[a-z]{2,}/")
_OTHER_NAMES = {
    "boj": "baekjoon 백준",
    "abc": "atcoder",
    "cf": "codeforces",
    "luogu": "洛谷",
    "leetcode": "力扣",
    "hdu": "hdoj 杭电",
    "poj": "pku 北大",
}


class Card(NamedTuple):
    """What the selector needs of a problem. It takes a tenth as long to read as the rules."""

    id: str
    name: Message
    summary: Message
    ideas: tuple[Words, ...]
    names: tuple[frozenset[str], ...]  # The words of each thing that it is called.
    words: frozenset[str]  # The words of its names and of its ideas.


def _words_in(text: str) -> list[str]:
    """Split letters from digits, so that `hdu1429` and `HDU 1429` give the same words."""
    words = _WORD.findall(unicodedata.normalize("NFKC", text).casefold())
    return [word.lstrip("0") or "0" for word in words]


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts_in(item)


def _card_in(text: str) -> Card:
    data = tomllib.loads(text)
    file = Table(data, KeyPath((), lambda *_: 1))
    problem_id, source = file.text("id", "my-problem"), file.text("source", "")
    called = [problem_id, source, *_texts_in([data.get("title"), data.get("aliases")])]
    judge = _OTHER_NAMES.get(source.partition(" ")[0].lower(), "")
    return Card(
        problem_id,
        name_of(source, file.words("title") or Words({"en": problem_id})),
        file.words("rules") or Words({"en": ""}),
        tuple(filter(None, (item.words("ideas") for item in file.items("ideas")))),
        tuple(frozenset(_words_in(each)) for each in called),
        frozenset(_words_in(" ".join([*called, judge, *_texts_in(data.get("ideas"))]))),
    )


def card_of(problem: Problem) -> Card:
    return _card_in(problem.text)


@cache
def shipped_cards() -> tuple[Card, ...]:
    return tuple(_card_in(read_resource(f"problems/{problem_id}.toml")) for problem_id in IDS)


def found_by(query: str, cards: Sequence[Card]) -> list[int]:
    """Give the indexes of the cards that match, best first."""
    wanted = _words_in(query)
    if _ADDRESS.search(query.lower()):
        scores = [_named_in(set(wanted), card) for card in cards]
        return [index for index, score in enumerate(scores) if score == max(scores) > 0]
    matching = [
        index
        for index, card in enumerate(cards)
        if all(any(_matches(each, word) for word in card.words) for each in wanted)
    ]
    return sorted(matching, key=lambda index: -len(cards[index].words.intersection(wanted)))


def _matches(wanted: str, word: str) -> bool:
    """Match a word by its start. A lone digit, as in "0-1 BFS", must match exactly."""
    if not wanted.isascii():  # Chinese has no spaces between its words.
        return wanted in word
    return word.startswith(wanted) if len(wanted) > 1 or wanted.isalpha() else word == wanted


def _named_in(address: set[str], card: Card) -> int:
    """Count the words of the longest name within a link. Short titles are ignored."""
    distinctive = (name for name in card.names if len(name) > 3 or any(map(str.isdigit, name)))
    return max((len(name) for name in distinctive if name <= address), default=0)
