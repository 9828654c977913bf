"""What the steps of the history change."""

from dataclasses import dataclass, field
from pathlib import Path

from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem


@dataclass(frozen=True)
class Origin:
    name: str = ""  # For the title bar, and to suggest file names.
    path: Path | None = None  # Only ever a .maze document: Save must not overwrite judge text.
    stamp: int | None = None  # That file's modification time when we last read or wrote it.
    is_example: bool = False


@dataclass(eq=False)
class CaseEntry:
    """A case of the document. It is known by identity, as two cases may well be equal."""

    case: Case
    pending_text: str = ""  # Typed judge text that cannot be read yet. It is never saved.


@dataclass
class DocumentContents:
    problem: Problem
    entries: list[CaseEntry]
    origin: Origin
    index: int = 0  # The current case.
    # A token that is replaced whenever the window goes on to another document.
    identity: object = field(default_factory=object)
