#include <array>
#include <cstdio>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
int cells[2][1000][1000];
int main() {
    int h, w, turn[] = {0, 1, 0, -1, 0};
    cin >> h >> w;
    vector<string> rows(h);
    for (auto& row : rows) cin >> row;
    queue<array<int, 3>> todo;
    cells[0][0][0] = 1;
    for (todo.push({0, 0, 0}); !todo.empty(); todo.pop()) {
        auto [used, r, c] = todo.front();
        int here = cells[used][r][c];
        if (r == h - 1 && c == w - 1) return printf("%d\n", here), 0;
        for (int k = 0; k < 4; ++k) {
            int y = r + turn[k], x = c + turn[k + 1];
            if (y < 0 || x < 0 || y >= h || x >= w) continue;
            if (rows[y][x] == '1' && used++) continue;  // the change outlives this direction
            int after = min(used, 1);
            if (after > 1 || cells[after][y][x]) continue;
            cells[after][y][x] = here + 1;
            todo.push({after, y, x});
        }
    }
    puts("-1");
}
