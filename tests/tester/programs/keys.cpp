// Great Escape, or with KEY_TASK defined, Key Task. Each other macro puts in one mistake.
#include <cstdio>
#include <cstring>
#include <queue>

#ifdef KEY_TASK
const char WALL = '#', START = '*', GOAL = 'X', *LETTERS = "byrg";
const int SIDE = 100, MODES = 16;
#else
const char WALL = '*', START = '@', GOAL = '^', *LETTERS = "abcdefghij";
const int SIDE = 20, MODES = 1024;
#endif

struct State { int row, column, keys, steps; };
char grid[SIDE][SIDE + 1];
bool seen[SIDE][SIDE][MODES];
int rows, columns;

int bit(char letter) {
#ifdef LETTER_AS_BIT
    return 1 << (letter - 'a');
#else
    return 1 << (strchr(LETTERS, letter) - LETTERS);
#endif
}

int search() {
#ifndef NO_RESET
    memset(seen, 0, sizeof seen);
#endif
    std::queue<State> queue;
    for (int row = 0; row < rows; row++)
        if (char *start = strchr(grid[row], START)) queue.push({row, int(start - grid[row]), 0, 0});
    for (; !queue.empty(); queue.pop()) {
        for (int move = 0; move < 4; move++) {
            State next = queue.front();
            next.row += (move == 1) - (move == 3);
            next.column += (move == 0) - (move == 2);
            next.steps++;
            if (next.row < 0 || next.column < 0 || next.row >= rows || next.column >= columns) continue;
            char tile = grid[next.row][next.column];
            if (tile == GOAL) return next.steps;
            if (tile == WALL) continue;
#ifdef START_IS_WALL
            if (tile == START) continue;
#endif
#ifdef SHORT_OF_COLUMNS
            if (next.column >= 64) continue;
#endif
#ifdef NO_LAST_KEY
            if (tile == 'j') tile = '.';
#endif
#ifdef KEY_TOGGLES
            if (tile >= 'a' && tile <= 'z') next.keys ^= bit(tile);
#else
            if (tile >= 'a' && tile <= 'z') next.keys |= bit(tile);
#endif
            if (tile >= 'A' && tile <= 'Z' && !(next.keys & bit(tile - 'A' + 'a'))) continue;
#ifdef VISITED_IGNORES_KEYS
            bool &mark = seen[next.row][next.column][0];
#else
            bool &mark = seen[next.row][next.column][next.keys];
#endif
            if (!mark) queue.push(next);
            mark = true;
        }
    }
    return -1;
}

int main() {
    while (scanf("%d%d", &rows, &columns) == 2 && rows) {
#ifndef KEY_TASK
        int deadline;
        scanf("%d", &deadline);
#endif
        for (int row = 0; row < rows; row++) scanf("%s", grid[row]);
        int steps = search();
#if defined KEY_TASK
        if (steps < 0) puts("The poor student is trapped!");
        else printf("Escape possible in %d steps.\n", steps);
#elif defined AT_DEADLINE
        printf("%d\n", steps <= deadline ? steps : -1);
#else
        printf("%d\n", steps < deadline ? steps : -1);
#endif
    }
}
