// ---- Dijkstra's algorithm, for a promise that there is a route. ----

struct Search {
    std::unordered_map<Int, std::vector<int>> costs;  // By the variables, then by the cell.
    std::map<Int, Ints> waiting;                      // By cost.
    std::map<std::pair<Int, Int>, Int> jumpers;       // By move, and by variables and tile.
    std::set<Int> tied;
    std::unordered_map<Int, Int> parents;
    Ints goals;  // Of the least cost.

    int &best(Int state) {
        std::vector<int> &layer = costs[state >> cell_bits];
        if (layer.empty()) layer.assign(size, NEVER);
        return layer[state & cell_mask];
    }

    void offer(Int parent, Int state, Int arrival) {
        if (state < 0 || state == parent || arrival > best(state)) return;
        if (arrival == best(state)) {
            if (HAS_ONE_ROUTE) tied.insert(state);
            return;
        }
        best(state) = arrival;
        waiting[arrival].push_back(state);
        if (HAS_ONE_ROUTE) parents[state] = parent, tied.erase(state);
    }

    // The same step up to `reach` times, for the cost of the first. It stops once it has passed a
    // state whose own dash does as well, or two of them if a tie has to be seen.
    void dash(Int move, Int way, Int state) {
        Int next = state, milestone = -1;  // Meeting that again means that the dash is a ring.
        Int passed = 0;
        bool is_reached = false, may_stop = MOVES[move].may_stop;
        for (Int clock : CLOCKS) may_stop = may_stop && !mask[clock];
        for (Int done = 0; done < least(reach_of(move), MAX_TURNS_IN_A_RULE); done++) {
            next = step(move, way, next, (next & cell_mask) + offsets[way]);
            if (next < 0 || next == milestone) break;
            if (!(done & (done + 1))) milestone = next;
            if (!is_prepaid) prepaid = cost, is_prepaid = 1;
            if (is_reached && full_cost <= prepaid && ++passed > HAS_ONE_ROUTE) break;
            is_reached = may_stop && best(next) <= now && !is_goal(next);
            offer(state, next, now + prepaid);
            if (grid[next & cell_mask] == OUTSIDE) break;
        }
        prepaid = is_prepaid = 0;
    }

    void jump(Int move, Int state) {
        Int cell = state & cell_mask;
        if (!ON[move][grid[cell]] || twins[cell] == cell) return;
        Int &so_far = jumpers[{move, state - cell + firsts[grid[cell]]}];
        if (MOVES[move].jumpers && so_far == MOVES[move].jumpers) return;
        if (MOVES[move].tests_origin && step(move, STAY, state, twins[cell]) == -FIRST_RULE - move)
            return;
        so_far++;
        for (Int other = twins[cell]; other != cell; other = twins[other]) {
            Int next = step(move, STAY, state, other);
            offer(state, next, now + cost);
        }
    }

    // A fault of the rules ends only its own move, and is added to `faults`.
    void expand(Int state, std::vector<Rejected> &faults) {
        for (size_t move = 0; move < MOVES.size(); move++) {
            try {
                if (MOVES[move].ways.empty()) jump(move, state);
                for (Int way : MOVES[move].ways) dash(move, way, state);
            } catch (const Rejected &fault) {
                faults.push_back(fault);
                prepaid = is_prepaid = 0;
            }
        }
    }

    // Takes the states of the least cost. If one is a goal, no route needs the costlier steps from
    // the others, so a fault of the rules in such a step does not count.
    void take_level(const Ints &level) {
        std::vector<Rejected> faults;
        for (size_t n = 0; n < level.size(); n++) {  // Free moves add to it.
            Int state = level[n];
            if (best(state) < now) continue;
            if (is_goal(state)) goals.push_back(state);
            else if (grid[state & cell_mask] != OUTSIDE) expand(state, faults);
        }
        if (goals.empty() && !faults.empty()) throw faults[0];
    }

    // Gives the least cost, or -1.
    Int run() {
        for (Position start : starts()) offer(-1, start.state, start.cost);
        for (; goals.empty() && !waiting.empty(); waiting.erase(waiting.begin())) {
            now = waiting.begin()->first;
            take_level(waiting.begin()->second);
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

$promises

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
