/* Rotating Stairs. Each macro puts in one mistake. */
#include <stdio.h>
#include <string.h>

struct State { int row, column, minute; } queue[1000];
char grid[20][21], seen[20][20][2];
int rows, columns, tail;

char at(int row, int column) {
    return row < 0 || column < 0 || row >= rows || column >= columns ? '*' : grid[row][column];
}

void visit(int row, int column, int minute) {
#ifdef MARKED_EARLY
    char *mark = &seen[row][column][0];
#else
    char *mark = &seen[row][column][minute % 2];
#endif
    if (!*mark) queue[tail++] = (struct State){row, column, minute};
    *mark = 1;
}

int search(void) {
    memset(seen, 0, sizeof seen);
    tail = 0;
    for (int row = 0; row < rows; row++)
        if (strchr(grid[row], 'S')) visit(row, strchr(grid[row], 'S') - grid[row], 0);
    for (int head = 0; head < tail; head++) {
        struct State from = queue[head];
        if (at(from.row, from.column) == 'T') return from.minute;
        for (int move = 0; move < 4; move++) {
            int down = (move == 1) - (move == 3), right = (move == 0) - (move == 2);
            int row = from.row + down, column = from.column + right, minute = from.minute + 1;
            if (strchr("|-", at(row, column))) {
#ifdef TURNS_FIRST
                int lies_along = ((at(row, column) == '|') ^ minute % 2) == (down != 0);
#else
                int lies_along = ((at(row, column) == '|') ^ from.minute % 2) == (down != 0);
#endif
#ifdef MARKED_EARLY
                minute += !lies_along;
#else
                if (!lies_along) continue;
#endif
                row += down, column += right;
            }
            if (!strchr("*|-", at(row, column))) visit(row, column, minute);
        }
#if !defined NEVER_WAITS && !defined MARKED_EARLY
        visit(from.row, from.column, from.minute + 1);
#endif
    }
    return -1;
}

int main(void) {
    while (scanf("%d%d", &rows, &columns) == 2) {
        for (int row = 0; row < rows; row++) scanf("%s", grid[row]);
        printf("%d\n", search());
    }
    return 0;
}
