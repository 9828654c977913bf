"""What a probed Python program calls. It writes the format of `watcher/record.py`.

It runs in the user's Python, from 3.6 on. It never calls the program's own methods to describe
a value, and it writes each event at once, so that a kill loses nothing.
"""

import heapq
import numbers
import queue
import zlib
from collections import deque

_MOST_LISTED = 8  # A longer list is a table or a path, and not a group of fields.
_MOST_ANNOUNCED = 10_000
_LISTS, _SETS = (list, deque), (set, frozenset)
_QUEUES = (*_LISTS, set, queue.Queue)

_write = None
_events_left = _most_values = _longest_text = 0
_containers = {}  # Each id gives a number, and the container, which is kept so that the id is too.
_families = {}
_operands = []


def start(file_name, most_events, most_values, longest_text):
    global _write, _events_left, _most_values, _longest_text
    _write = open(file_name, "wb", buffering=0).write  # noqa: SIM115
    _events_left, _most_values, _longest_text = most_events, most_values, longest_text


def _emit(site, keys, words):
    global _events_left
    if _events_left > 0:
        _events_left -= 1
        line = "\t".join([str(site), *keys[:_most_values], "|", *words[:_most_values]])
        _write(line.encode("utf-8", "replace") + b"\n")


def _report(site, keys, value):
    if site is not None and _events_left > 0:
        _emit(site, [word for key in keys for _, word in _flat(key)], _fields(value))


# Describing values


def _fields(value):
    return [name + "=" + word if name else word for name, word in _flat(value)]


def _flat(value, name="", around=()):
    """List the name and the word of each field. `around` has the types that hold this value."""
    if type(value) is int and value.bit_length() < 128:
        return [(name, str(value))]
    parts = _parts(value, around) if len(around) < 3 else None
    if not parts:
        return [(name, _word(value))]
    prefix, around = name and name + ".", (*around, type(value))
    return [each for key, part in parts for each in _flat(part, prefix + str(key), around)]


def _parts(value, around):
    kind = type(value)
    if isinstance(value, tuple):
        names = getattr(kind, "_fields", range(len(value)))
        return list(zip(names, value)) if len(value) <= _most_values else None
    if kind is list:
        is_small = len(value) <= (3 if around else _MOST_LISTED)
        is_nested = any(isinstance(each, (list, tuple)) for each in value[:_MOST_LISTED])
        return list(enumerate(value)) if is_small and not (around and is_nested) else None
    if kind is complex:
        return [("real", value.real), ("imag", value.imag)]
    if kind is dict:
        is_named = all(type(key) is str and key.isidentifier() for key in value)
        return list(value.items()) if len(value) <= _MOST_LISTED and is_named else None
    if kind.__module__ in ("builtins", "queue") or kind in around:  # The latter is a parent link.
        return None
    return _attributes(value)


def _attributes(value):
    parts = []
    for name in ("__dict__", *getattr(type(value), "__slots__", ())):
        try:
            part = object.__getattribute__(value, name)
        except AttributeError:
            continue
        parts += part.items() if name == "__dict__" else [(name, part)]
    return parts[:_most_values]


def _word(value):
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, numbers.Integral) and int(value).bit_length() < 128:
        return str(int(value))
    text = _text(value)
    if not text.isprintable():
        text = "".join(each if each.isprintable() else " " for each in text)
    if len(text) > _longest_text:  # The checksum keeps different keys apart.
        text = "%s...%08x" % (text[: _longest_text - 11], zlib.crc32(text.encode()))
    return ("'" if len(text) == 1 else '"') + text


def _text(value, depth=0):
    if isinstance(value, str):
        return value[:1000]
    if isinstance(value, int):
        return repr(value) if value.bit_length() < 128 else hex(value)
    if value is None or isinstance(value, (float, complex, bytes)):
        return repr(value)
    if isinstance(value, (tuple, *_LISTS, *_SETS)) and len(value) <= 32 and depth < 2:
        texts = [_text(each, depth + 1) for each in value]
        if isinstance(value, _SETS):
            return "{%s}" % ", ".join(sorted(texts))
        return ("(%s)" if isinstance(value, tuple) else "[%s]") % ", ".join(texts)
    return "<%s>" % type(value).__name__


# Variables, results and conditions


def value(site, result):
    _report(site, (), result)
    return result


def wrote(site, result):
    """Report a variable, and be true, so as to stand among the conditions of a comprehension."""
    _report(site, (), result)
    return True


def parameter(site, result):
    """A grid or a table is left out, so that each call has the same fields."""
    is_table = isinstance(result, (*_LISTS, set, dict)) or callable(result)
    _emit(site, [], [] if is_table else _fields(result))


def printing(site, function):
    def printed(*values, **options):
        if options.get("file") is None:
            _report(site, (), values[0] if len(values) == 1 else values)
        return function(*values, **options)

    return printed


def operand(site, index, result):
    if _events_left > 0:
        _operands.append((site, index, _word(result)))
    return result


def test(site, result):
    """Give the truth of a condition, which is then not asked of the object a second time."""
    truth, words = bool(result), []
    while _operands:
        owner, index, word = _operands.pop()
        if owner == site:  # Any other was left by an exception.
            words.insert(0, word)
            if index == 0:
                break
    _emit(site, ["1" if truth else "0"], words)
    return truth


def test_value(site, result):
    """As `test`, where the program uses the value itself, as in `a or b`."""
    if type(result).__module__ in ("builtins", "collections"):
        test(site, result)
    return result


# Elements


class Place:
    """A value, with the indices that led to it. Each step is taken when the program takes it."""

    __slots__ = ("keys", "value")

    def __init__(self, value, keys=()):
        self.value, self.keys = value, keys

    def __getitem__(self, key):
        return Place(self.value[key], (*self.keys, key))

    def field(self, name):
        return Place(getattr(self.value, name), self.keys)

    def read(self, site):
        _report(site, self.keys, self.value)
        return self.value

    def peek(self, push, site, key):
        entry = self[key]
        if isinstance(self.value, _LISTS):
            _report(site, (_number(push, self.value),), entry.value)
        return entry

    def target(self, site, read=None):
        return _Target((self, site, read))

    def members(self, site):
        return _Members(self, site)

    def method(self, name, sites):
        """Give a method that reports its calls, if it belongs to a standard container."""
        method = getattr(self.value, name)
        for kinds, reporters in _REPORTERS:
            if isinstance(self.value, kinds) and name in reporters:
                return lambda *values, **options: reporters[name](
                    self, sites, lambda: method(*values, **options), values
                )
        return method


class _Target(tuple):
    """Stands on the left of an assignment, before the last index or field."""

    __slots__ = ()

    def __getitem__(self, key):
        place, _, read = self
        return place[key].read(read)

    def __setitem__(self, key, result):
        place, site, _ = self
        place.value[key] = result
        _report(site, (*place.keys, key), result)

    def __getattribute__(self, name):
        place, _, _ = self
        return getattr(place.value, name)

    def __setattr__(self, name, result):
        place, site, _ = self
        setattr(place.value, name, result)
        _report(site, place.keys, result)


class _Members:
    """Stands on the right of `in`."""

    def __init__(self, place, site):
        self._place, self._site = place, site

    def __contains__(self, key):
        found = key in self._place.value
        _report(self._site, (*self._place.keys, key), found)
        return found


def table(site, result):
    """Report what a set or a dictionary holds from the start."""
    if isinstance(result, (set, dict, list)) and len(result) <= _MOST_ANNOUNCED:
        for key in result:
            _report(site, (key,), dict.get(result, key) if isinstance(result, dict) else 1)
    return result


# Queues


def _entries(container):
    return container.queue if isinstance(container, queue.Queue) else container


def _number(push, container, family=None):
    """Give a container's number. When it is first seen, what it holds is reported as pushed."""
    if id(container) not in _containers:
        if _events_left <= 0:
            return 0
        number = len(_containers) + 1
        if family is not None:
            number = _families.setdefault(family, number)
        _containers[id(container)] = number, container
        for entry in list(_entries(container))[:_MOST_ANNOUNCED]:
            _report(push, (number,), entry)
    return _containers[id(container)][0]


def new_queue(push, family, result):
    """The lists that hold a search's levels in turn are one family, and share one number."""
    if isinstance(result, _QUEUES):
        _number(push, result, family)
    return result


def new_entry(push, family, entry):
    """Report an entry that a comprehension makes for the next level."""
    if family not in _families:
        _number(None, [], family)
    _report(push, (_families.get(family, 0),), entry)
    return entry


def taking(push, pop, container):
    if not isinstance(container, _QUEUES):
        return container
    number = _number(push, container)
    return (_taken(pop, number, entry) for entry in container)


def _taken(pop, number, entry):
    _report(pop, (number,), entry)
    return entry


def growing(push, container, more):
    """Report the entries that `+=` is about to add."""
    if isinstance(container, _LISTS) and isinstance(more, (tuple, *_LISTS)):
        number = _number(push, container)
        for entry in more:
            _report(push, (number,), entry)
    return more


def heap(push, pop, function):
    def call(container, *entry):
        number = _number(push, container)
        result = function(container, *entry)
        if entry:
            _report(push, (number,), entry[0])
        if function is not heapq.heappush:
            _report(pop, (number,), result)
        return result

    known = (heapq.heappush, heapq.heappop, heapq.heappushpop, heapq.heapreplace)
    return call if any(function is each for each in known) else function


def _push(place, sites, call, values, index=0):
    number = _number(sites.get("push"), place.value) if "push" in sites else 0
    result = call()
    for entry in values[index : index + 1]:
        _report(sites.get("front", sites.get("push")), (number,), entry)
        _report(sites.get("write"), (*place.keys, entry), 1)
    return result


def _insert(place, sites, call, values):
    return _push(place, sites, call, values, 1)


def _extend(place, sites, call, _):
    number, before = _number(sites["push"], place.value), len(place.value)
    call()
    for index in range(before, len(place.value)):
        _report(sites.get("each"), (number,), place.value[index])


def _pop(place, sites, call, _):
    if "pop" not in sites:
        return call()
    return _taken(sites["pop"], _number(sites["push"], place.value), call())


def _remove_entry(place, sites, call, values):
    number = _number(sites["push"], place.value)
    call()
    _report(sites["pop"], (number,), values[0])
    _report(sites.get("write"), (*place.keys, values[0]), 0)


def _discard(place, sites, call, values):
    call()
    _report(sites.get("write"), (*place.keys, values[0]), 0)


def _get(place, sites, call, values):
    result = call()
    _report(sites.get("read"), (*place.keys, values[0]), result)
    return result


def _set_default(place, sites, call, values):
    before, result = len(place.value), call()
    site = sites["write" if len(place.value) > before else "read"]
    _report(site, (*place.keys, values[0]), result)
    return result


_REPORTERS = (
    (_LISTS, {"append": _push, "appendleft": _push, "insert": _insert, "extend": _extend}),
    (_LISTS, {"pop": _pop, "popleft": _pop, "remove": _remove_entry}),
    (queue.Queue, {"put": _push, "put_nowait": _push, "get": _pop, "get_nowait": _pop}),
    (set, {"add": _push, "pop": _pop, "remove": _discard, "discard": _discard}),
    (dict, {"get": _get, "setdefault": _set_default}),
)
