"""Programs of our own, each with one typical mistake, and what a test should make of them."""

from pathlib import Path
from typing import NamedTuple

from desktop_app.runner.source import Recipe, Source

# A test starts its program hundreds of times, and most of a start goes to importing `site`.
QUICK_PYTHON = Recipe(options="-S")


class Specimen(NamedTuple):
    problem_id: str
    file_name: str
    mistake: str = ""
    diagnosis: str | None = None

    @property
    def source(self):
        path = Path(__file__).parent / "programs" / self.file_name
        code = path.read_text("utf-8")
        if path.suffix in (".c", ".cpp"):
            macros = ["KEY_TASK"] * (self.problem_id == "hdu1885") + self.mistake.split()
            code = "".join(f"#define {macro}\n" for macro in macros) + code
        code = code.replace('MISTAKE = ""', f'MISTAKE = "{self.mistake}"')
        recipe = QUICK_PYTHON if path.suffix == ".py" else Recipe()
        return Source(Source.of_file(path).language, code, recipe)

    def __str__(self):
        return f"{self.problem_id} {self.file_name} {self.mistake}".strip()


MISTAKEN = [
    Specimen("bnu49102", "evoland.py", "FORCED_SWITCH", "a stone forces the switch"),
    Specimen("bnu49102", "evoland.py", "VISITED_IGNORES_MODE", "visited ignores 2D and 3D"),
    Specimen("bnu49102", "evoland.py", "NEVER_BACK_TO_2D"),
    Specimen("hdu1180", "stairs.c", "NEVER_WAITS", "never waits"),
    Specimen("hdu1180", "stairs.c", "MARKED_EARLY", "wait-and-cross is marked early"),
    Specimen("hdu1180", "stairs.c", "TURNS_FIRST", "the stairs are read a minute early or late"),
    Specimen("hdu1429", "keys.cpp", "VISITED_IGNORES_KEYS", "visited ignores the keys"),
    Specimen("hdu1429", "keys.cpp", "AT_DEADLINE", "arriving at minute t counts (<= t)"),
    Specimen("hdu1429", "keys.cpp", "NO_LAST_KEY", "key j is never picked up"),
    Specimen("hdu1429", "keys.cpp", "NO_RESET"),
    Specimen("hdu1429", "Main.java", "KEY_USED_UP", "a door uses up its key"),
    Specimen("hdu1885", "keys.cpp", "LETTER_AS_BIT"),
    Specimen("hdu1885", "keys.cpp", "START_IS_WALL", "the start cannot be crossed again"),
    Specimen(
        "hdu1885", "keys.cpp", "KEY_TOGGLES", "what was picked up is lost on stepping there again"
    ),
]
SIZE_BOUND = Specimen("hdu1885", "keys.cpp", "SHORT_OF_COLUMNS")
RIGHT = sorted({Specimen(each.problem_id, each.file_name) for each in MISTAKEN})

# This program counts lakes. TEST says which of the eight ways join two cells.
ISLANDS = """
import sys
sys.setrecursionlimit(9999)
rows = [list(row) for row in sys.stdin.read().split()[2:]]
def sink(r, c):
    if 0 <= r < len(rows) and 0 <= c < len(rows[0]) and rows[r][c] == "W":
        rows[r][c] = "."
        for down, right in WAYS:
            sink(r + down, c + right)
        return 1
    return 0
WAYS = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if TEST]
print(sum(sink(r, c) for r in range(len(rows)) for c in range(len(rows[0]))))
"""
