from pathlib import Path

import pytest

from desktop_app.watcher.probes import python
from desktop_app.watcher.record import RECORD_FILE, SiteKind, read_record

# The record's file is left for the interpreter to close, as a program may end anywhere.
pytestmark = pytest.mark.filterwarnings("ignore::ResourceWarning")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def events_of(code, *kinds):
    probed, sites = python.insert_probes(code)
    exec(probed, {"__name__": "__main__"})
    events = read_record(Path(RECORD_FILE).read_text("utf-8"), sites).events
    return [event for event in events if not kinds or event.site.kind in kinds]


def values(event):
    return tuple(value for _, value in event.fields)


LOOP = "while q:\n x, y = {take}\n if x < 2: {push}"
ENTRY = "(x + 1, y)"
QUEUES = {
    "deque": "from collections import deque\nq = deque([(0, 5)])\n"
    + LOOP.format(take="q.popleft()", push=f"q.append({ENTRY})"),
    "lists": "q = [[0, 5]]\n" + LOOP.format(take="q.pop(0)", push="q += [[x + 1, y]]"),
    "extend": "q = [(0, 5)]\n" + LOOP.format(take="q.pop()", push=f"q.extend([{ENTRY}])"),
    "bound": "q = [(0, 5)]\ntake, put = q.pop, q.append\n"
    + LOOP.format(take="take()", push=f"put({ENTRY})"),
    "star": "from heapq import *\nq = [(0, 5)]\n"
    + LOOP.format(take="heappop(q)", push=f"heappush(q, {ENTRY})"),
    "aliases": "import heapq as h\nfrom heapq import heappop as take\nput = h.heappush\n"
    "q = [(0, 5)]\n" + LOOP.format(take="take(q)", push=f"put(q, {ENTRY})"),
    "deleted": "q = [(0, 5)]\n" + LOOP.format(take="q[0]; del q[0]", push=f"q.append({ENTRY})"),
    "sliced": "q = [(0, 5)]\n" + LOOP.format(take="q[0]; q = q[1:]", push=f"q.append({ENTRY})"),
    "queue": "import queue\nq = queue.PriorityQueue()\nq.put((0, 5))\nwhile not q.empty():\n"
    f" x, y = q.get()\n if x < 2: q.put({ENTRY})",
    "growing": f"q = [(0, 5)]\nfor x, y in q:\n if x < 2: q.append({ENTRY})",
    "counted": f"q = [(0, 5)]\nfor i, (x, y) in enumerate(q):\n if x < 2: q.append({ENTRY})",
    "head": "q, head = [(0, 5)], 0\nwhile head < len(q):\n x, y = q[head]\n head += 1\n"
    f" if x < 2: q.append({ENTRY})",
    "levels": "def search(q):\n while q:\n  new = []\n  for x, y in q:\n"
    f"   if x < 2: new.append({ENTRY})\n  q = new\nsearch([(0, 5)])",
    "sets": "q, new = {(0, 5)}, set()\nwhile q:\n for x, y in q:\n"
    f"  if x < 2: new.add({ENTRY})\n q, new = new, set()",
    "rebuilt": f"q = [(0, 5)]\nwhile q: q = [{ENTRY} for x, y in q if x < 2]",
    "objects": "class P:\n def __init__(self, x, y): self.x, self.y = x, y\nq = [P(0, 5)]\n"
    "def visit(p):\n if p.x < 2: q.append(P(p.x + 1, p.y))\nwhile q: visit(q.pop(0))",
}


@pytest.mark.parametrize("code", QUEUES.values(), ids=QUEUES)
def test_each_way_to_write_a_queue_gives_the_same_pushes_and_takes(code):
    events = events_of(code, SiteKind.PUSH, SiteKind.POP, SiteKind.PEEK)
    steps = [(event.site.kind is SiteKind.PUSH, values(event)) for event in events]
    assert steps == [(is_push, (x, 5)) for x in range(3) for is_push in (True, False)]
    assert len({event.key for event in events}) == 1


def test_sets_dictionaries_and_arrays_report_their_keys():
    events = events_of(
        "seen, best, grid = {(0, 1)}, {}, [[[0, 0]]]\n"
        "seen.add((2, frozenset('ba')))\n"
        "best[3, 4] = best.get((3, 4), 9)\n"
        "grid[0][0][1] += (0, 1) in seen\n"
        "best[5], other = 6, 7",
        SiteKind.READ,
        SiteKind.WRITE,
    )
    assert [(e.site.kind.name, e.site.name, e.key, *values(e)) for e in events if e.key] == [
        ("WRITE", "seen[]", (0, 1), 1),
        ("WRITE", "seen[]", (2, "{a, b}"), 1),
        ("READ", "best[]", (3, 4), 9),
        ("WRITE", "best[]", (3, 4), 9),
        ("READ", "grid[][][]", (0, 0, 1), 0),
        ("READ", "seen[]", (0, 1), 1),
        ("WRITE", "grid[][][]", (0, 0, 1), 1),
        ("WRITE", "best[]", (5,), 6),
    ]


def test_each_part_of_a_condition_is_reported_as_written():
    events = events_of(
        "名, x = '#', -1\nif (0 <= x < 9 or\n  not 名 != '#') and any(c > 1 for c in [2]): pass",
        SiteKind.TEST,
    )
    assert [(e.site.line, e.site.text, *e.key, values(e)) for e in events] == [
        (2, "0 <= x < 9", 0, (0, -1)),
        (3, "名 != '#'", 0, ("#", "#")),
        (3, "c > 1", 1, (2, 1)),
        (3, "any(c > 1 for c in [2])", 1, (1,)),
    ]


AWKWARD = """
from __future__ import annotations
from collections import defaultdict
from dataclasses import dataclass
def say(value): print('at', value); return value
class Loud:
    __slots__ = ('__own', 'add')
    def __init__(self): self.__own = [1]; self.__own[0] += 1; self.add = 3
    def __bool__(self): return say(False)
    def __repr__(self): return say('Loud')
    def __getattr__(self, name): return say(name)
    def __getitem__(self, key): return say(self if key else key)
    def __setitem__(self, key, value): say((key, value))
    def __contains__(self, key): return say(key)
    def pop(self, *, last): return say(last)
@dataclass
class Cell:
    row: int
    seen: bool = False
loud, table, cells = Loud(), defaultdict(int), [Cell(1)]
loud[say(1)][say(0)] += say(2)
loud[say(3)], table[say(4)] = say(5), say(6)
cells[say(0)].row += 1
for table[say(7)] in range(2): pass
if loud or not loud and say(1) < say(0) < say(2): pass
print(loud or 'b', 0 in loud, 1 not in loud, loud.add, loud.pop(last=1), loud[1:2], cells)
len = open = id = type = first = None
first, *rest = [n for n in range(5) if (half := n // 2) and table[half] == 0]
try: print(cells[9].row > 1)
except IndexError as error: print(error)
del table[4]
match cells[0]:
    case Cell(row=2) if rest[0]: print(f'{rest[0]:>{first}}', dict(table), 2 ** 200, half)
"""


def test_a_probe_changes_no_order_count_or_value(capsys):
    exec(AWKWARD, {"__name__": "__main__"})
    plain = capsys.readouterr().out
    assert events_of(AWKWARD)
    assert capsys.readouterr().out == plain


def test_the_record_stops_at_its_limit(monkeypatch):
    monkeypatch.setattr(python, "MOST_EVENTS", 5)
    assert len(events_of("for n in range(99): pass")) == 5


def test_filling_a_table_does_not_fill_the_record():
    events = events_of(
        "best = [[0 for y in range(30)] for x in range(30)]\n"
        "for x in range(30):\n for y in range(30): best[x][y] = float('inf')\n"
        "for y in range(1): best[5][y] = 0"
    )
    assert [event.site.name for event in events] == ["best", "y", "best[][]"]
