"""The data of a document, which undo steps change."""

from dataclasses import dataclass, field
from pathlib import Path

from desktop_app.maze.maze import Case
from desktop_app.problems.problem import Problem


@dataclass(frozen=True)
class Origin:
    name: str = ""  # It is shown in the title bar, and suggested for file names.
    path: Path | None = None  # It is always a .maze file, so Save never overwrites judge text.
    stamp: int | None = None  # This is the file's modification time when last read or written.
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
    index: int = 0
    # A token that is replaced whenever the window goes on to another document.
    identity: object = field(default_factory=object)
