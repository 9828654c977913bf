"""Names the fields of a tuple as the program does when it takes one from its queue."""

import re
from collections.abc import Sequence

# This matches `x, y = q.popleft()`, `auto [x, y] = q.front();` and `tie(x, y) = q.top();`.
# The right side must be one plain call, as anything more could put the fields in another order.
_UNPACKING = re.compile(
    r"\s*(?:(?:const )?auto\s*&?|(?:std::)?tie)?(?P<names>[\w\s,()\[\]]+?)"
    r"=\s*[\w.]+\(\w*\)\s*(?:$|[;#])"
)
_POSITION = re.compile(r"(?:\d+|first|second)(?:\.(?:\d+|first|second))*|")
_LONGEST_LINE = 200


def field_names(recorded: Sequence[str], taking_line: str) -> list[str]:
    """Return the names that the line unpacks the fields to, if they have only positions."""
    found = _UNPACKING.match(taking_line) if len(taking_line) <= _LONGEST_LINE else None
    names = re.findall(r"\w+", found["names"]) if found and "," in found["names"] else []
    is_nameless = all(map(_POSITION.fullmatch, recorded))
    return names if is_nameless and len(names) == len(recorded) else list(recorded)
