"""The window's one event: what changed, and why."""

from collections.abc import Callable
from enum import Enum, Flag, auto
from typing import NamedTuple


class What(Flag):
    NOTHING = 0
    # The document's.
    PROBLEM = auto()
    LIST = auto()  # Cases were added, removed or reordered.
    PLACE = auto()  # Another case altogether is the current one.
    CASE = auto()  # The current case is different, for whatever reason.
    PENDING_TEXT = auto()
    HISTORY = auto()  # What can be undone, whether it is saved, and where.
    # The editor's.
    TOOL = auto()  # Or the tile.
    SELECTION = auto()
    # The view's.
    VIEW = auto()
    LAYERS = auto()
    HIDING = auto()
    MISTAKE = auto()
    PACE = auto()
    HIGHLIGHT = auto()
    LIVE = auto()
    PANELS = auto()
    NOTICE = auto()
    CONFIRMATION = auto()
    # What follows from those.
    RESULT = auto()  # Or whether one is being searched for.
    TIME = auto()
    GAME = auto()
    ANSWERS = auto()
    PROGRAM = auto()  # The one to be tested.
    TEST = auto()
    SOLUTIONS = auto()  # A setter's, or how they fare on the tests.
    RULES = auto()  # Their text as it is being edited, or how it has fared.

    SHOWING = RESULT | VIEW | LAYERS | HIDING | MISTAKE | PACE  # Which result is shown, and how.
    SCENE = SHOWING | HIGHLIGHT | TIME | GAME


class Why(Enum):
    OPENED = auto()
    BROWSED = auto()  # The user only went to look at another case.
    PREVIEWED = auto()
    SKETCHED = auto()  # A gesture went on.
    TYPED = auto()  # In a pane.
    SETTLED = auto()  # Whatever gesture was under way is over.
    EDITED = auto()  # In one go; or an edit was undone or redone.
    SAVED = auto()
    CHOSEN = auto()  # The user's choice of anything outside the document.
    FINISHED = auto()  # Work in the background did.


class Change(NamedTuple):
    what: What
    why: Why = Why.CHOSEN

    def touches(self, what: What) -> bool:
        return bool(self.what & what)


# How an owner of state tells the window's state that an action has changed it.
Announce = Callable[[Change], None]
