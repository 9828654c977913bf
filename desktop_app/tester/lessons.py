"""What a mistake means to a student: why a maze exposes it, and the usual fix."""

from desktop_app.mistakes.mistake import Mistake
from desktop_app.text import Message

_MISSING = Message("every best route needs a move that the program never makes")
_FORBIDDEN = Message("the program takes a step that the rules forbid")
_OTHER_PLACE = Message("the program looks at other cells than the input means")
_MISCOUNTED = Message("the route is found, but its count comes out differently")
_HAZARD = Message("the answer depends on a cell that the program marks wrongly")
_BOUNDARY = Message("the answer depends on a value that is exactly at the limit")
_AT_START = Message("the answer depends on the start cell itself")
_COSTS = Message("the answer depends on what each step really costs")
_KEPT = Message("the route needs something that the program has lost, or never took")
_STALE = Message("the answer depends on a change that the program never makes")
_WRITTEN = Message("the route reads differently that way")

_COUNT = Message("check what the statement counts, on its smallest example")
_COMPARE = Message("check < against <= there")
_BLOCKERS = Message("check in the statement which tiles stop it")

# By a mistake's name, or by the part before the variable, move or map that it is about.
_LESSONS = {
    "forget": (
        Message("the route needs a cell that was already visited in another state"),
        Message("give visited an index for each part of the state"),
    ),
    "use-up": (_KEPT, Message("test for the item, but do not remove it")),
    "toggle": (_KEPT, Message("add it with |, not with ^")),
    "miss-last": (_KEPT, Message("include the last letter in ranges and array sizes")),
    "drop": (_MISSING, Message("try that move from every state that allows it")),
    "force": (_MISSING, Message("queue both choices: with that move, and without")),
    "narrow": (_MISSING, Message("check the table of directions, and the loop over it")),
    "may-stay": (_FORBIDDEN, Message("queue the cell where the walker lands")),
    "miss-direction": (_MISSING, Message("check the table of directions, and the loop over it")),
    "miss-edge": (_MISSING, Message("check the test of the bounds: > against >=")),
    "invert": (
        Message("the answer depends on which way it is at that moment"),
        Message("check how it is at the start, and whether it changes before a move or after"),
    ),
    "dear-cost": (_COSTS, Message("check whether the step itself is counted twice")),
    "no-deadline": (
        Message("there is a route, but it is too slow"),
        Message("compare the best route with the limit before printing it"),
    ),
    "unreached": (
        Message("every best route crosses a cell that the hazard cannot get to"),
        Message("fill the hazard's times with infinity first, not with 0 or -1"),
    ),
    "one-way": (_MISSING, Message("search in every direction; one pass over a table is too few")),
    "short": (_MISSING, Message("queue every cell within reach")),
    "full": (_MISSING, Message("queue every cell within reach")),
    "fix": (_MISSING, Message("queue the start once for each direction")),
    "merge": (
        Message("a cell is marked by a slow arrival before a quicker one gets there"),
        Message("queue the wait as a move of its own, with the time in the state"),
    ),
    "plain-queue": (
        Message("a cell is marked by a dear route before a cheaper one gets there"),
        Message("use a priority queue, and settle a cell only when it is popped"),
    ),
    "mark-on-push": (
        Message("a cell is marked by a dear route before a cheaper one gets there"),
        Message("push a cell again when it is reached more cheaply; settle it only when popped"),
    ),
    "end-on-push": (
        Message("a dear route to the goal is pushed before the cheapest one is"),
        Message("test for the goal when a state is popped"),
    ),
    "erase": (
        Message("one route gets to that tile first, and another needs it unchanged"),
        Message("never write to the maze during the search; keep changes in the state"),
    ),
    "flat-costs": (_COSTS, Message("add each step's own cost, and pop the cheapest first")),
    "pay-again": (_COSTS, Message("keep in the state which ones are paid for")),
    "free-start": (_COSTS, Message("begin with the start's cost, not with 0")),
    "free-goal": (_COSTS, Message("add the cell's cost before testing for the goal")),
    "freeze": (_STALE, Message("update it with every move")),
    "keep": (_STALE, Message("reset it on entering that tile")),
    "no-sending": (_STALE, Message("queue the cell where the walker lands")),
    "wall-start": (
        Message("every best route goes back over the start"),
        Message("treat the start as floor"),
    ),
    "wall-goal": (
        Message("every best route crosses the goal before it is ready to end"),
        Message("treat the goal as floor until its condition holds"),
    ),
    "early-goal": (
        Message("the goal can be reached in a way that does not count"),
        Message("test the whole condition for ending, not just the cell"),
    ),
    "deadline": (_BOUNDARY, _COMPARE),
    "off-by-one": (_BOUNDARY, _COMPARE),
    "cross": (_FORBIDDEN, Message("treat its present cell as a wall")),
    "miss-wall": (_FORBIDDEN, Message("test for every kind of wall")),
    "ignore": (_FORBIDDEN, Message("work it out before the search, and test it at every step")),
    "flood": (_HAZARD, _BLOCKERS),
    "pierce": (_HAZARD, _BLOCKERS),
    "block": (_HAZARD, Message("mark the lines in an array of their own, not in the maze")),
    "first": (
        Message("there are several, and the answer depends on another one"),
        Message("queue all of them before the search begins"),
    ),
    "open-start": (_AT_START, Message("test the start cell before the search")),
    "closed-start": (_AT_START, Message("test only the cells that are stepped onto")),
    "must-move": (_AT_START, Message("test for the goal when a state is popped")),
    "swap-sizes": (_OTHER_PLACE, Message("check which size the input gives first")),
    "swap-coordinates": (_OTHER_PLACE, Message("check which coordinate the input gives first")),
    "shift-coordinates": (_OTHER_PLACE, Message("subtract 1 from each coordinate")),
    "bare-cost": (_MISCOUNTED, _COUNT),
    "count-cells": (_MISCOUNTED, _COUNT),
    "free-exit": (_MISCOUNTED, _COUNT),
    "reverse-route": (_WRITTEN, Message("reverse the route after following the parents")),
    "swap-route": (_WRITTEN, Message("print the row first")),
}
_LESSONS["last"] = _LESSONS["first"]


def lesson_of(mistake: Mistake) -> tuple[Message, Message]:
    """Why a maze exposes a single mistake, and its usual fix."""
    kinds = (kind for kind in _LESSONS if f"{mistake.id}-".startswith(f"{kind}-"))
    return _LESSONS[max(kinds, key=len)]
