// C++98, with globals whose names other headers have taken.
#include <cstdio>
#include <queue>
#include <set>
#include <vector>
using namespace std;

typedef struct { int x, y; } Cell;
int steps, map[2] = {1, 0}, open, write;

int main() {
    queue<Cell> q;
    set<int> seen;
    vector<bool> marks(3);
    Cell cell = {0, 0};
    for (q.push(cell); !q.empty(); q.pop(), steps++) {
        cell = q.front();
        cell.x += map[0];
        if (cell.x < 3 && !marks[cell.x] && !seen.count(cell.x))
            marks[cell.x] = true, seen.insert(cell.x), q.push(cell);
    }
    printf("%d\n", steps);
    return 0;
}
