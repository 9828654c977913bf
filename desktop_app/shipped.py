"""The files that ship with the app."""

from pathlib import Path

from desktop_app import resources  # type: ignore[attr-defined]  # pyproject.toml maps it there.

# Not through importlib.resources, which is slow to import: the package is always a real folder.
RESOURCES = Path(next(iter(resources.__path__)))


def read_resource(name: str) -> str:
    return (RESOURCES / name).read_text("utf-8")
