"""Which Mazesmith this is, and whether its kernel is compiled."""

from desktop_app import __version__
from desktop_app.search.kernel import is_compiled


def version_line() -> str:
    return f"mazesmith {__version__} ({'compiled' if is_compiled() else 'interpreted'})"
