"""The record of one run of a probed program. Every language writes this one format.

A *site* is a place in the source where a probe was inserted. An *event* is one line of the file
that the probes write: `SITE KEY... | FIELD...`, set apart by tabs. A key or a field is an integer,
or `'` and a character, or `"` and a short text, and may have `name=` in front. A struct, tuple or
small array is flattened into one value for each field, named as in `first.x` or `0`.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import cache, partial
from typing import NamedTuple

RECORD_FILE = "mazesmith-record.txt"  # The probes write it in the program's working folder.
MOST_EVENTS = 200_000  # The probes write nothing after so many.
MOST_VALUES, LONGEST_TEXT = 16, 40  # These limit one event, and one value.

Value = int | str
Fields = tuple[tuple[str, Value], ...]  # Each value with its name, which may be empty.

_VALUE = re.compile(r"""(?:([^='"]*)=)?(?:(-?[0-9]{1,40})|['"](.*))""")


class SiteKind(Enum):
    """What a site reports. A container is given by a number that is unique within the run."""

    PUSH = auto()  # The container, and then the fields of the new entry.
    PUSH_FRONT = auto()
    PEEK = auto()  # The container, and the fields of the entry that `front` or `top` gave.
    POP = auto()  # The container, and the fields of the entry that was removed.
    # One part of a condition, between its `and`, `or` and `not`: 1 or 0, and then each operand.
    TEST = auto()
    READ = auto()  # Each index or key of an element, and then its fields. `in` and `get` read too.
    WRITE = auto()  # As READ, after an assignment. A variable or a field has no indices.
    RETURN = auto()  # The fields of what a `return` gave, or of what was printed.
    # A function that calls itself was entered. A WRITE follows for each of the site's operands,
    # which are its parameters.
    CALL = auto()
    BACK = auto()  # Such a function was left.


PUSHES, TAKES = (SiteKind.PUSH, SiteKind.PUSH_FRONT), (SiteKind.PEEK, SiteKind.POP)


class Site(NamedTuple):
    kind: SiteKind
    line: int  # It counts from 1, in the user's file.
    text: str  # The expression as the user wrote it, on one line: `vis[nx][ny]`.
    # What is pushed on, read or written, without its indices: `q`, `vis[][]`, `cur.key`, `q[].x`.
    # A set or a map is written as an array is: `seen[]`.
    name: str = ""
    operands: tuple[str, ...] = ()  # The text of a test's operands, or of a pushed entry's parts.
    function: str = ""  # The function that the site is in.


class Event(NamedTuple):
    site: Site
    # A container's number, a test's outcome, or an element's indices with their tuples flattened.
    key: tuple[Value, ...]
    fields: Fields


class ProbeRecord(NamedTuple):
    events: Sequence[Event]
    is_cut_short: bool  # Whether the probes reached their limit.
    # CALL and BACK are kept apart, each with the number of events that came before it.
    calls: Sequence[tuple[int, Site]] = ()
    moments: Sequence[float] = ()  # When each event happened, if they have been put out of order.

    def moment(self, event: int) -> float:
        return self.moments[event] if self.moments else event


def read_record(text: str, sites: Sequence[Site], most: int = MOST_EVENTS) -> ProbeRecord:
    """A last line that is unfinished is left out."""
    lines = text.split("\n", most)[:-1]
    events: list[Event] = []
    calls = []
    known = cache(partial(_event_of, sites))  # A search writes the same few lines again and again.
    for line in lines:
        if (event := known(line)) is None:
            break  # The program wrote over the probes' memory, so nothing after this is trusted.
        if event.site.kind in (SiteKind.CALL, SiteKind.BACK):
            calls.append((len(events), event.site))
        else:
            events.append(event)
    return ProbeRecord(events, len(events) + len(calls) < len(lines) or len(lines) == most, calls)


def _event_of(sites: Sequence[Site], line: str) -> Event | None:
    number, *words = line.split("\t")
    if not (number.isdecimal() and int(number) < len(sites) and "|" in words):
        return None
    bar = words.index("|")
    key = tuple(value for _, value in map(_named_value, words[:bar]))
    return Event(sites[int(number)], key, tuple(map(_named_value, words[bar + 1 :])))


def _named_value(word: str) -> tuple[str, Value]:
    if not (found := _VALUE.fullmatch(word)):
        return "", word[:LONGEST_TEXT]
    return found[1] or "", int(found[2]) if found[2] else found[3][:LONGEST_TEXT]
