"""Labyrinth. It prefers going right, so its routes are not Mazesmith's."""

height, _ = map(int, input().split())
grid = {(r, c): tile for r in range(height) for c, tile in enumerate(input()) if tile != "#"}
start, goal = (next(cell for cell in grid if grid[cell] == end) for end in "AB")
routes, queue = {start: ""}, [start]
for row, column in queue:
    for letter, down, right in [("R", 0, 1), ("L", 0, -1), ("D", 1, 0), ("U", -1, 0)]:
        cell = (row + down, column + right)
        if cell in grid and cell not in routes:
            routes[cell] = routes[row, column] + letter
            queue.append(cell)
if goal in routes:
    print("YES", len(routes[goal]), sep="\n")
    print(routes[goal])
else:
    print("NO")
