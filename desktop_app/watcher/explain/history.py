"""Looks things up in a followed search: chains, attempts, and who wrote what."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from desktop_app.maze.maze import Cell
from desktop_app.watcher.followed import Entry, Followed
from desktop_app.watcher.hazard import Hazard
from desktop_app.watcher.record import Event, SiteKind, Value

NAME = re.compile(r"[^\W\d]\w*")
ORDERING = re.compile(r"(?<![<>-])[<>](?![<>])")  # It matches <, <=, > and >=.
COMMENT = re.compile(r"//.*|#.*")
_LONGEST_LINE = 300
_SUBSCRIPT = re.compile(r"\[[^\[\]]*\]")


class WriteHistory:
    """An *attempt* is the events of trying one move. Events are given by their index."""

    def __init__(self, followed: Followed, code: str) -> None:
        self.code, self._lines = code, code.split("\n")
        self.followed, self.entries = followed, followed.entries
        self.events, self.terrain = followed.record.events, followed.terrain
        self.truth = self.terrain.truth
        self.world, self.maze = self.truth.world, self.truth.world.maze
        self.taken = [self.entries[index] for index in followed.taken]

    @cached_property
    def hazard(self) -> Hazard:
        return Hazard(self.followed)

    def line(self, event: int) -> int:
        return self.events[event].site.line

    def names_used(self, event: int) -> set[str]:
        """Return the names on an event's line. A comment on it may add some."""
        return self.names_on(self.line(event))

    def is_on_for_line(self, event: int) -> bool:
        return "for" in self.names_used(event)

    def names_on(self, line: int) -> set[str]:
        return names_in(self.source_line(line))

    def text_of_line(self, event: int) -> str:
        return self.source_line(self.line(event))

    def source_line(self, line: int) -> str:
        return " ".join(self._lines[line - 1 : line])[:_LONGEST_LINE]

    def assigned(self, write: int) -> str:
        """Return the right side of an assignment, or failing that its whole line."""
        target = r"\s*".join(map(re.escape, self.events[write].site.text.split()))
        line = self.text_of_line(write)
        found = re.search(rf"(?<![\w.]){target}\s*[-+|&^]?=(?!=)(.*?)(?:;|,[^,=()]*=(?!=)|$)", line)
        return found[1] if found else line

    def names_behind(self, event: int, since: int) -> set[str]:
        """Return the names on an event's line, and on the lines that last set those variables."""
        if self.takes_on(self.line(event)) and self.events[event].site.kind is SiteKind.WRITE:
            return {self.events[event].site.name}  # That line names the entry's other fields too.
        names, followed = self.names_used(event), set[str]()
        for write in self.of_kind(SiteKind.WRITE, range(since, event)):
            site, key, _ = self.events[write]
            if not key and site.name in names - followed:
                followed.add(site.name)
                if not self.takes_on(site.line):
                    names |= self.names_used(write)
        return names

    def takes_on(self, line: int) -> bool:
        """Whether this is the line that takes entries."""
        return bool(self.taken) and line == self.line(taken_at(self.taken[-1]))

    def sources_of(self, write: int) -> list[int]:
        """Return the other elements of the same array that a write's statement read."""
        written, sources = self.events[write], []
        for index in reversed(range(write)):
            event = self.events[index]
            if event.site.kind is not SiteKind.READ or event.site.line != written.site.line:
                break
            if event.site.name == written.site.name and event.site.text != written.site.text:
                sources.append(index)
        return sources

    def table_line(self, name: str) -> int | None:
        """Return the one line that sets a name to a table of small numbers, such as `dx`."""
        table = re.compile(rf"\b{name}\b[\s\w\[\]]*=[^=;]*?[\[{{(]\s*[-+]?\d\s*,\s*[-+]?\d\b")
        bare = (COMMENT.sub("", line[:_LONGEST_LINE]) for line in self._lines)
        lines = [number for number, line in enumerate(bare, 1) if table.search(line)]
        return lines[0] if len(lines) == 1 else None

    def variable_write(self, name: str, event: int) -> int | None:
        """Return the last write to a plain variable, since the current entry was taken."""
        entry, function = self.looking_at(event), self.events[event].site.function
        for write in self.of_kind(SiteKind.WRITE, range(taken_at(entry) if entry else 0, event)):
            site, key, fields = self.events[write]
            if site.name == name and site.function == function and not key and len(fields) == 1:
                return write
        return None

    def reads_tile(self, test: int, cell: Cell) -> bool:
        """Whether a test read something that looks like the cell's tile."""
        reads = (self.events[read].fields for read in self.reads_of(test))
        return any(len(each) == 1 and self.spells(each[0][1], cell) for each in reads)

    def names_goal(self, test: int) -> bool:
        """Whether a test has the goal's character in it."""
        text = self.events[test].site.text.replace('"', "'")
        return any(f"'{self.terrain.text_at(cell)}'" in text for cell in self.terrain.goals)

    def numbers_of(self, cell: Cell) -> tuple[int, int]:
        """Return the program's numbers for a cell's row and column."""
        return cell[0] % self.maze.floor_rows + self.followed.origin, cell[1] + self.followed.origin

    def is_about(self, event: int, cell: Cell) -> bool:
        """Whether an element that was read or written has a cell's numbers among its indices."""
        floor = [cell[0] // self.maze.floor_rows + self.followed.origin] * (self.maze.floors > 1)
        return Counter((*floor, *self.numbers_of(cell))) <= Counter(self.events[event].key)

    def spells(self, value: Value, cell: Cell) -> bool:
        if not self.maze.area.holds(cell):
            return False
        text = self.terrain.text_at(cell)
        return str(value) == text or (len(text) == 1 and value == ord(text))

    def parent(self, entry: Entry) -> Entry | None:
        return None if entry.parent is None else self.entries[entry.parent]

    def chain(self, entry: Entry) -> list[Entry]:
        """Return the entries from a start to this one."""
        chain = [entry]
        while parent := self.parent(chain[-1]):
            chain.append(parent)
        return chain[::-1]

    @cached_property
    def _children(self) -> dict[int, list[Entry]]:
        children = defaultdict(list)
        for entry in self.entries:
            if parent := self.parent(entry):
                children[parent.pushed].append(entry)
        return children

    def children(self, entry: Entry) -> list[Entry]:
        return self._children.get(entry.pushed, [])

    def attempts(self, entry: Entry) -> list[tuple[int, Cell]]:
        """Return the last event and the cell of each attempt from an entry, in order."""
        queued = [(child.pushed, child.cell) for child in self.children(entry)]
        return sorted(queued + [(each.events.stop - 1, each.cell) for each in entry.refusals])

    def attempt(self, entry: Entry) -> range:
        """Return the attempt that queued an entry."""
        parent = self.parent(entry)
        if not (parent and parent.looked):
            return range(entry.pushed, entry.pushed + 1)
        ends = [end + 1 for end, _ in self.attempts(parent) if end < entry.pushed]
        return range(max(ends, default=parent.looked.start), entry.pushed + 1)

    def own_attempt(self, entry: Entry) -> range:
        """Return that attempt without what came before it, such as a round of spreading."""
        if entry.began is not None:
            return range(entry.began, entry.pushed + 1)
        attempt, function = self.attempt(entry), self.events[entry.pushed].site.function
        own = [at for at in attempt if self.events[at].site.function == function]
        # Where its refused moves are not known, a move begins when a loop has last gone round.
        turns = [b for a, b in pairwise(own) if self.line(b) < self.line(a) - 1]
        return range(max(turns, default=attempt.start), attempt.stop)

    def taking(self, entry: Entry) -> range:
        """Return the events in which a taken entry could still be dropped, up to its first move."""
        looked = entry.looked or range(0)
        return range(looked.start, next((end for end, _ in self.attempts(entry)), looked.stop))

    def of_kind(self, kind: SiteKind, events: range) -> Iterator[int]:
        """Yield the events of one kind, the latest first."""
        return (index for index in reversed(events) if self.events[index].site.kind is kind)

    def looking_at(self, event: int) -> Entry | None:
        count = bisect_right(self.taken, event, key=taken_at)
        return self.taken[count - 1] if count else None

    def unpacks(self, event: int) -> bool:
        """Whether this is a write between the taking of an entry and the first test after that."""
        if self.events[event].site.kind is not SiteKind.WRITE:
            return False
        entry = self.looking_at(event)
        since = range(taken_at(entry), event) if entry else None
        return since is not None and next(self.of_kind(SiteKind.TEST, since), None) is None

    def copies_field(self, write: int) -> bool:
        """Whether a write only takes the entry apart, and is not made again for each move."""
        entry, event = self.looking_at(write), self.events[write]
        if not (entry and entry.looked and self.unpacks(write)):
            return False
        is_once = sum(self.events[at].site == event.site for at in entry.looked) == 1
        return is_once and self.number(write) in [held for _, held in entry.fields]

    def number(self, event: int) -> int | None:
        """Return what was read, written or returned, if that is one integer."""
        fields = self.events[event].fields
        return held if len(fields) == 1 and isinstance(held := fields[0][1], int) else None

    def own_count(self, entry: Entry) -> int | None:
        """Return an entry's cost as the program holds it."""
        return None if entry.cost is None else entry.cost + self.followed.cost_shift

    def reads_of(self, test: int) -> Iterator[int]:
        """Yield the elements that a test read."""
        text = self.events[test].site.text
        for index in reversed(range(test)):
            site = self.events[index].site
            if site.kind is not SiteKind.READ:
                return
            if site.text in text:
                yield index

    def reads_behind(self, test: int) -> Iterator[int]:
        """Yield the elements that a test read, and those that were copied to its variables."""
        yield from self.reads_of(test)
        for name in sorted(names_in(self.events[test].site.text)):
            write = self.variable_write(name, test)
            if write and self._copies_element(write):
                yield write - 1

    def _copies_element(self, write: int) -> bool:
        before, event = self.events[write - 1], self.events[write]
        return before.site.kind is SiteKind.READ and before.fields == event.fields

    def inside_call(self, test: int) -> int:
        """If a test calls a helper, return the helper's own last test, which says more."""
        inner = next(self.of_kind(SiteKind.TEST, range(test)), test)
        function, site = self.events[inner].site.function, self.events[test].site
        return inner if function != site.function and f"{function}(" in site.text else test

    def last_write(self, read: int) -> int | None:
        writes = self.of_kind(SiteKind.WRITE, range(read))
        event = self.events[read]
        write = next((w for w in writes if is_same_element(self.events[w], event)), None)
        if write is None or None in (held := (self.number(write), self.number(read))):
            return write
        return write if held[0] == held[1] else None  # Else a `memset` or the like came between.

    def marked_by(self, write: int, cell: Cell) -> Entry | None:
        """Return the entry at a cell that was being queued or looked at during a write."""
        looker = self.looking_at(write)
        if looker and looker.cell == cell:
            return looker
        near = self.children(looker) if looker else [e for e in self.entries if e.parent is None]
        there = [entry for entry in near if entry.cell == cell]
        return min(there, key=lambda entry: abs(entry.pushed - write), default=None)

    def ending(self) -> int | None:
        """Return the first `return` or print after the search has stopped queueing and taking."""
        last = max(self.entries[-1].pushed, taken_at(self.taken[-1]) if self.taken else 0)
        function = self.events[taken_at(self.taken[-1]) if self.taken else last].site.function
        endings = list(self.of_kind(SiteKind.RETURN, range(last, len(self.events))))
        own = [index for index in endings if self.events[index].site.function == function]
        return own[-1] if own else endings[0] if endings else None

    def mode(self, entry: Entry) -> int | None:
        """Return an entry's true mode, if its chain allows only one."""
        modes = {self.world.mode_of(state) for state in entry.states}
        return modes.pop() if len(modes) == 1 else None

    def is_special(self, cell: Cell) -> bool:
        """Whether the cell's tile has a rule of its own."""
        kinds = self.world.rules.kind_of
        return self.maze.area.holds(cell) and kinds[self.maze[cell]].is_special

    def strays(self) -> Iterator[Entry]:
        """Yield the illegal moves that the search went on from. Others may be dropped late."""
        for entry in self.entries:
            if entry.first_illegal is not None and self.children(entry):
                yield self.entries[entry.first_illegal]

    def is_another_start(self, entry: Entry) -> bool:
        """Whether the line that queued the start, and no helper for every push, queued this too."""
        site, take = self.events[entry.pushed].site, self.events[taken_at(self.taken[0])].site
        is_before_loop = site.function == take.function and site.line < take.line
        return is_before_loop and site == self.events[self.entries[0].pushed].site

    def is_seen_queued(self, entry: Entry) -> bool:
        """A queue may be handed over with its starts in it. No line is known to queue those."""
        return not self.takes_on(self.line(entry.pushed))

    def is_end(self, entry: Entry) -> bool:
        """Whether the program's search should end at this entry."""
        if entry.states and not self.followed.is_backward:
            return any(map(self.world.is_goal, entry.states))
        has_left = self.world.rules.walker.leaves and not self.maze.area.holds(entry.cell)
        return entry.cell in self.end_cells or (has_left and not self.followed.is_backward)

    def has_noted_goal(self, cell: Cell, event: int) -> bool:
        """Whether the search had stored something for this goal, which it then need not queue."""
        if cell not in self.end_cells or self.world.rules.maps:
            return False
        writes = self.of_kind(SiteKind.WRITE, range(taken_at(self.taken[0]), event))
        own = [write for write in writes if self.is_about(write, cell)]
        return bool(own) and not any(self.is_about(own[0], each.cell) for each in self.entries)

    @property
    def ends_at_last_cell(self) -> bool:
        """Whether the search itself is what spreads, and the answer is when that is complete."""
        rules = self.world.rules
        is_spread = any(set(each.sources) & set(rules.starts) for each in rules.maps)
        return is_spread and not (self.end_cells or rules.variables or rules.walker.leaves)

    @property
    def end_cells(self) -> set[Cell]:
        return self.terrain.starts if self.followed.is_backward else self.terrain.goals


def true_cost(entry: Entry) -> int:
    return min(entry.states.values())


def taken_at(entry: Entry) -> int:
    assert entry.looked is not None
    return entry.looked.start


def is_same_element(a: Event, b: Event) -> bool:
    return a.site.name == b.site.name and a.key == b.key


def names_in(text: str) -> set[str]:
    """Return the names in an expression, without those inside its subscripts."""
    while (bare := _SUBSCRIPT.sub(" ", text)) != text:
        text = bare
    return set(NAME.findall(text))
