/* Queues as C programs write them. */
#include <stdio.h>
#include <stdlib.h>

typedef struct { short x, y; } Cell;
struct Entry { Cell at; unsigned char keys; char facing; int pair[2]; unsigned flag : 1; };
struct { int row, column; } pairs[4];
typedef struct Link { int x, y; struct Link *next; } Link;
struct Entry queue[9];
int head, tail, calls, memo[9];

void enqueue(struct Entry entry) { queue[tail++] = entry; }
struct Entry dequeue(void) { return queue[head++]; }
int counted(int answer) { return calls++, answer; }
int depth(int n) { return n ? memo[n] = depth(n - 1) + 1 : 0; }

int main(void) {
    struct Local { int cost; } local[2] = {{4}, {5}};
    register int n = 2;
    char rows[n][n + 1];
    enqueue((struct Entry){{1, -2}, 200, 'N', {3, 4}, 1});
    struct Entry first = dequeue();
    pairs[1].row = first.at.x;
    pairs[0] = pairs[1];
    Link *link = calloc(1, sizeof *link);
    Link start = {0}, *rear = &start;
    link->x = depth(2);
    rear->next = link;
    rows[0][0] = 'a', rows[0][1] = 0;
    if (first.flag && rear->next->next == NULL && counted(0) && counted(1)) n = 0;
    local[0] = local[--n];
    printf("%s %d %d %d\n", rows[0], calls, local[0].cost, start.next->x);
    return 0;
}
