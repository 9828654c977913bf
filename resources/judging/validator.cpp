// ---- Dijkstra's algorithm, for a promise that there is a route. ----

struct Search {
    std::unordered_map<Int, std::vector<int>> costs;  // By the variables, then by the cell.
    std::map<Int, Ints> waiting;                      // By cost.
    std::set<Int> jumped, tied;
    std::unordered_map<Int, Int> parents;
    Ints goals;  // Of the least cost.

    int &best(Int state) {
        std::vector<int> &layer = costs[state >> cell_bits];
        if (layer.empty()) layer.assign(size, NEVER);
        return layer[state & cell_mask];
    }

    void offer(Int parent, Int state, Int arrival) {
        if (state < 0 || arrival > best(state)) return;
        if (arrival == best(state)) {
            if (HAS_ONE_ROUTE) tied.insert(state);
            return;
        }
        best(state) = arrival;
        waiting[arrival].push_back(state);
        if (HAS_ONE_ROUTE) parents[state] = parent, tied.erase(state);
    }

    // The same step up to `reach` times, for the cost of the first.
    void dash(Int move, Int way, Int state) {
        Int next = state;
        for (Int done = 0; done < least(reach_of(move), MAX_TURNS_IN_A_RULE); done++) {
            next = step(move, way, next, (next & cell_mask) + offsets[way]);
            if (next < 0 || (next == state && way == STAY)) break;
            if (!is_prepaid) prepaid = cost, is_prepaid = 1;
            offer(state, next, now + prepaid);
            if (grid[next & cell_mask] == OUTSIDE) break;
            if (MOVES[move].shortcut && !HAS_ONE_ROUTE && best(next) <= now && prepaid) break;
        }
        prepaid = is_prepaid = 0;
    }

    void jump(Int move, Int state) {
        Int cell = state & cell_mask;
        if (!ON[move][grid[cell]]) return;
        bool is_first = jumped.insert(state - cell + firsts[grid[cell]]).second;
        if (MOVES[move].shortcut && !HAS_ONE_ROUTE && !is_first) return;
        for (Int other = twins[cell]; other != cell; other = twins[other]) {
            Int next = step(move, STAY, state, other);
            offer(state, next, now + cost);
        }
    }

    void expand(Int state) {
        for (size_t move = 0; move < MOVES.size(); move++) {
            if (MOVES[move].ways.empty()) jump(move, state);
            for (Int way : MOVES[move].ways) dash(move, way, state);
        }
    }

    // Gives the least cost, or -1.
    Int run() {
        for (Position start : starts()) offer(-1, start.state, start.cost);
        for (; goals.empty() && !waiting.empty(); waiting.erase(waiting.begin())) {
            now = waiting.begin()->first;
            const Ints &level = waiting.begin()->second;  // Free moves add to it.
            for (size_t n = 0; n < level.size(); n++) {
                if (best(level[n]) < now) continue;
                if (is_goal(level[n])) goals.push_back(level[n]);
                else if (grid[level[n] & cell_mask] != OUTSIDE) expand(level[n]);
            }
        }
        return goals.empty() ? -1 : now;
    }

    bool has_one_best_route() {
        for (Int state = goals[0]; state >= 0; state = parents[state])
            if (tied.count(state)) return false;
        return goals.size() == 1;
    }
};

// ---- The promises. ----

bool has_only(const Ints &tiles, bool at_border) {
    for (Int cell = 0; cell < size; cell++)
        if (grid[cell] != OUTSIDE && on_border(cell) == at_border && !tiles[grid[cell]]) return false;
    return true;
}

bool are_apart(const Ints &tiles) {
    for (Int cell = 0; cell < size; cell++)
        if (tiles[grid[cell]] && (tiles[grid[cell + 1]] || tiles[grid[cell + width]])) return false;
    return true;
}

// @promises

void check_case(Int case_number) {
    check_promises();
    if (!HAS_ROUTE) return;
    Search search;
    Int best = search.run();
    require(best >= 0, "there is no route");
    require(!HAS_ONE_ROUTE || search.has_one_best_route(), "there are several best routes");
    printf("case %lld: the best route costs %lld\n", case_number, best);
}

}  // namespace maze

int main() {
    using namespace maze;
    try {
        require(for_each_case(contents(stdin), check_case) <= MOST_CASES, "there are too many cases");
    } catch (const Rejected &rejected) {
        fprintf(stderr, "%s\n", rejected.why.c_str());
        return REJECTED;
    }
    return ACCEPTED;
}
