import io
import sys
from collections import deque

sys.stdin = io.StringIO("2 3\n110\n011\n")

h, w = map(int, input().split())
rows = [input() for _ in range(h)]
cells = {(0, 0): 1}
todo = deque(cells)
while todo:
    r, c = todo.popleft()
    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= y < h and 0 <= x < w and rows[y][x] == "1" and (y, x) not in cells:
            cells[y, x] = cells[r, c] + 1
            todo.append((y, x))
print(cells[h - 1, w - 1])
