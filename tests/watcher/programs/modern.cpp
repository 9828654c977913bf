// Many ways of writing C++, each of which must compile and behave alike with probes in it.
#include <array>
#include <bitset>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <tuple>
#define X first
#define pb push_back
#define nl endl
#define rep(i, n) for (int i = 0; i < (n); i++)
#define inside(x, n) x >= 0 && x < n
#define larger(a, b) a > b ? a : b
#define fast ios::sync_with_stdio(false);
#define int long long
using namespace std;

class Walker {
    int row, column;
    pair<int, char> load;

  public:
    Walker(int r, int c) : row(r), column(c), load(7, 'k') {}
    bool operator<(const Walker &other) const { return row > other.row; }
};
struct Packed { unsigned keys : 4, bit : 1; };
struct Limits { static const int MOST = 9; };
struct Cell { int x, y; };
struct Own {
    Cell slots[9];
    int tail = 0;
    void push(int x, int y) { slots[tail++] = {x, y}; }
    Cell front() { return slots[0]; }
};
enum Side { LEFT, RIGHT };
constexpr int twice(int n) { return n > 0 ? 2 * n : 0; }
int calls, memo[9], far[3][3], wide[twice(2)];
bool counted(bool answer) { calls++; return answer; }
int &slot(int at) { return memo[at]; }
Cell *nothing() { return 0; }
void quiet() { return (void)calls; }
int depth(int n) { return n == 0 ? 0 : memo[n] = depth(n - 1) + 1; }

signed main() {
    fast
    priority_queue<Walker> heap;
    heap.emplace(2, 3);
    heap.push({1, 4});
    heap.top(), heap.pop();
    deque<pair<int, pair<int, int>>> both;
    both.pb({1, {2, 3}});
    both.push_front(make_pair(4, make_pair(5, 6)));
    cout << both.front().X << nl;
    both.pop_back();
    queue<tuple<int, Side, bitset<4>, string>> mixed;
    mixed.emplace(1, RIGHT, 5, "a\tb");
    stack<array<int, 2>> pile;
    pile.push({8, 9});
    queue<Cell *> pointers;
    pointers.push(new Cell{3, 1});
    set<pair<int, int>> open, seen;
    open.insert({5, 1});
    int best = open.begin()->X;
    open.erase(open.begin());
    if (!seen.count({1, 2})) seen.emplace(1, 2);
    if (seen.find({1, 2}) != seen.end() && !seen.insert({1, 2}).second) best++;
    map<pair<int, int>, int> cost;
    cost[{1, best}] = 4;
    cost.insert({{1, best}, 5});
    vector<vector<bool>> marks(2, vector<bool>(2));
    marks[1][0] = true;
    bitset<8> bits;
    bits[2] = marks[1][0];
    if (bits[2] && counted(false) && counted(true)) best = 0;
    if (best < 0 || calls > (best - 1)) best = 0;
    rep(i, 2) rep(j, 2) far[i][j] = i + j + memo[0];
    if (!inside(best, 3)) cout << "as the macro groups it\n";
    best = larger(best, 2);
    Packed packed{3, 1};
    if (packed.keys < Limits::MOST) packed.keys++;
    Own own;
    own.push(6, 7);
    const int size = 2;
    auto fits = [](int n) { return n < size; };
    char rows[best][best];
    strcpy(rows[0], "ab");
    memset(rows[1], 0, sizeof rows[1]);
    vector<Cell> now, next(1, Cell{4, 2});
    swap(now, next);
    for (const Cell &cell : now) { next.push_back({cell.y, cell.x}); }
    int tied;
    tie(tied, ignore) = make_pair(3, 4);
    string route;
    route.push_back('R');
    route.insert(0, "L");
    slot(1) = depth(3);
    quiet();
    if (nothing() == NULL && fits(1)) cout << own.front().x << rows[0] << route[1] << endl;
#if __cplusplus >= 201703L
    for (auto [a, b] : seen) { auto [x, y] = Cell{a, b}; best += x - a + y - b; }
#endif
    cout << best << ' ' << calls << ' ' << packed.keys << ' ' << cost.size() << endl;
    far[2][2] = 99;
    _Exit(0);
}
