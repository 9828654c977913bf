#include <climits>
#include <cstdio>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
struct Spot { int r, c, cells; };
int main() {
    int h, w, turn[] = {0, 1, 0, -1, 0};
    cin >> h >> w;
    vector<string> rows(h);
    for (auto& row : rows) cin >> row;
    Spot first;  // first.cells is never set
    first.r = first.c = 0;
    queue<Spot> todo;
    for (todo.push(first); !todo.empty(); todo.pop()) {
        Spot at = todo.front();
        if (at.r == h - 1 && at.c == w - 1) return printf("%d\n", at.cells), 0;
        for (int k = 0; k < 4; ++k) {
            int y = at.r + turn[k], x = at.c + turn[k + 1];
            if (y < 0 || x < 0 || y >= h || x >= w || rows[y][x] != '1') continue;
            rows[y][x] = '0';
            todo.push({y, x, at.cells + 1});
        }
    }
}
