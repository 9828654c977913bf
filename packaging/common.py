"""Where a release is built, and how its steps run other programs."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
ICONS = BUILD / "icons"
FROZEN = BUILD / "frozen"
APP = FROZEN / "mazesmith"

# The least system for each installer, as docs/installing.md states them.
LEAST_GLIBC = "2.36"
LEAST_MACOS = "14.0"
LEAST_WINDOWS_BUILD = 17763  # Windows 10 1809, which Qt needs.


def as_numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))


def run(*command: object, status: int = 0, **options: Any) -> str:
    """Run a program and give its output. Any other exit status stops the release."""
    program = shutil.which(str(command[0]))
    if program is None:
        raise SystemExit(f"release failed: {command[0]} is not installed")
    words = [program, *map(str, command[1:])]
    done = subprocess.run(words, stdout=subprocess.PIPE, encoding="utf-8", check=False, **options)
    if done.returncode != status:
        raise SystemExit(f"{done.stdout}\nrelease failed: {words} gave status {done.returncode}")
    output: str = done.stdout
    return output


def fresh_folder(path: Path) -> Path:
    if path.exists():
        shutil.rmtree(path)
    path.mkdir(parents=True)
    return path
