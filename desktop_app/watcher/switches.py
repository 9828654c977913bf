"""Tells which side of a free switch, such as 2D or 3D, each of a program's entries is on.

A chain of cells cannot show whether the walker switched, so it stands for both modes. A field of
the entries can, if it has at most two values and changes only where a switch is possible.
"""

from desktop_app.watcher.followed import Entry, Followed


def with_known_modes(followed: Followed) -> Followed:
    """Leave each entry only the states that its own field allows, if that leaves it any."""
    entries, terrain = followed.entries, followed.terrain
    mode_of = terrain.truth.world.mode_of
    if not terrain.has_free_switches:
        return followed
    modes = {mode_of(state) for entry in entries for state in entry.states}
    first = {mode_of(state) for state in entries[0].states}
    flag = _flag(followed)
    if len(modes) != 2 or len(first) != 1 or flag is None:
        return followed

    def narrowed(entry: Entry) -> Entry:
        own = first if entry.fields[flag] == entries[0].fields[flag] else modes - first
        states = {state: cost for state, cost in entry.states.items() if mode_of(state) in own}
        return entry._replace(states=states or entry.states)

    return followed._replace(entries=list(map(narrowed, entries)))


def _flag(followed: Followed) -> int | None:
    """Return the one field that can hold the mode. It is constant if the program never switches."""
    entries, terrain = followed.entries, followed.terrain
    if len({len(entry.fields) for entry in entries}) != 1:
        return None
    steps = [(entries[each.parent], each) for each in entries if each.parent is not None]
    fixed = [(a, b) for a, b in steps if not any(terrain.can_switch(e.states) for e in (a, b))]
    flags = [
        field
        for field in range(len(entries[0].fields))
        if field not in (*followed.cell_fields, followed.cost_field)
        and len({entry.fields[field] for entry in entries}) <= 2
        and all(a.fields[field] == b.fields[field] for a, b in fixed)
    ]
    return flags[0] if len(flags) == 1 else None
