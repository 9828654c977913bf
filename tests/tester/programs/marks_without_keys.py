"""HDU 1429, where visited forgets which keys are held."""

import sys
from collections import deque

WAYS = (-1, 0), (1, 0), (0, -1), (0, 1)


def escape(maze, n, m):
    x, y = divmod("".join(maze).index("@"), m)
    seen = [[False] * m for _ in range(n)]
    seen[x][y] = True
    todo = deque([(x, y, 0, 0)])
    while todo:
        x, y, keys, time = todo.popleft()
        if maze[x][y] == "^":
            return time
        for dx, dy in WAYS:
            nx, ny, held = x + dx, y + dy, keys
            if not (0 <= nx < n and 0 <= ny < m):
                continue
            c = maze[nx][ny]
            if c == "*" or seen[nx][ny]:
                continue
            if c.isupper() and not keys >> ord(c) - 65 & 1:
                continue
            if c.islower():
                held |= 1 << ord(c) - 97
            seen[nx][ny] = True
            todo.append((nx, ny, held, time + 1))
    return -1


words = iter(sys.stdin.read().split())
for first in words:
    n, m, t = int(first), int(next(words)), int(next(words))
    best = escape([next(words) for _ in range(n)], n, m)
    print(best if best < t else -1)
