"""What a student is told about a mistake."""

from typing import NamedTuple

from desktop_app.text import Message


class Lesson(NamedTuple):
    why: Message  # Why a maze exposes the mistake.
    fix: Message


# Mistakes of several kinds share these reasons.
MISSING_MOVE = Message("every best route needs a move that the program never makes")
FORBIDDEN_STEP = Message("the program takes a step that the rules forbid")
REAL_COSTS = Message("the answer depends on what each step really costs")
MISSING_CHANGE = Message("the answer depends on a change that the program never makes")
