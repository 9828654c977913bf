"""A slow, obvious solver over judge characters. It shares no code with the product."""

import heapq

# Per problem: wall, start, goal, and which of the other characters have a meaning.
LEGEND = {
    "bnu49102": ("#", "0", "1", {"stones"}),
    "hdu1180": ("*", "S", "T", {"stairs"}),
    "hdu1429": ("*", "@", "^", {"keys"}),
    "hdu1885": ("#", "*", "X", {"keys"}),
    "mixed": ("#", "S", "T", {"keys", "stairs", "stones"}),
    "boj1194": ("#", "0", "1", {"keys"}),
    "abc420d": ("#", "S", "G", {"toggles"}),
    "cses1193": ("#", "A", "B", set()),
    "hdu1242": ("#", "r", "a", {"guards"}),
}


def shortest(problem_id, rows):
    """Minutes on the shortest route, or None. Dijkstra, so that a switch can cost 0."""
    wall, start, goal, has = LEGEND[problem_id]
    grid = {(r, c): ch for r, row in enumerate(rows) for c, ch in enumerate(row) if ch != wall}
    heap = [(0, cell, "", False, False) for cell, ch in grid.items() if ch == start]
    done = set()
    while heap:
        minute, cell, *held = heapq.heappop(heap)
        if grid[cell] == goal:
            return minute
        if (cell, minute % 2, *held) in done:
            continue
        done.add((cell, minute % 2, *held))
        keys, solid, flipped = held
        if "stairs" in has:
            heapq.heappush(heap, (minute + 1, cell, *held))
        if "stones" in has and grid[cell] == "@":
            heapq.heappush(heap, (minute, cell, keys, not solid, flipped))
        for down, right in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            to = (cell[0] + down, cell[1] + right)
            if "stairs" in has and grid.get(to) == "|-"[(minute + abs(right)) % 2]:
                to = (to[0] + down, to[1] + right)
            if to not in grid:
                continue
            if entered := _enter("." if grid[to] in (start, goal) else grid[to], has, *held):
                heapq.heappush(heap, (minute + entered[0], to, *entered[1:]))
    return None


def _enter(ch, has, keys, solid, flipped):
    blocked = [
        "stairs" in has and ch in "|-",
        "stones" in has and ch == ("2" if solid else "3"),
        "keys" in has and ch.isupper() and ch.lower() not in keys,
        "toggles" in has and ch == ("o" if flipped else "x"),
    ]
    if any(blocked):
        return None
    if "keys" in has and ch.islower():
        keys = "".join(sorted({*keys, ch}))
    return 2 if "guards" in has and ch == "x" else 1, keys, solid, flipped != (ch == "?")
