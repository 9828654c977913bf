"""Reading [tiles], with the ready-made ones that it names."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from desktop_app.problems.layout import Cells
from desktop_app.problems.problem import Span
from desktop_app.problems.reading.table import Table
from desktop_app.rules.model import KeyPath, Kind, Look, Role, Tile
from desktop_app.rules.syntax import characters_in, no_such_tile
from desktop_app.shipped import read_resource
from desktop_app.text import Message, Words, excerpt

_KEYS = """like role name picture letter looks after needs does extra carries says once refuses
    opened_by stops lacks alone turns_into mirrors_into count apart on_border written"""
_ACCENTS = 10
_WRITTEN = re.compile(r"-?[0-9]{1,9}")


@cache
def ready_made() -> dict[str, Any]:
    return tomllib.loads(read_resource("problems/ready-made.toml"))


class _TileEntry(NamedTuple):
    characters: str
    like: str
    table: Table  # Its own keys over those of the ready-made tile.


class TileTable:
    """The file's tiles, numbered in the file's order, except that the floor comes first."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.leaves = table.choice("outside", {"wall": False, "goal": True}, "wall")
        entries = [self._entry(key) for key in table if key != "outside"]
        if not entries:
            raise table.fault("", Message("there are no tiles; list them under [tiles]"))
        self._entries = sorted(entries, key=lambda entry: entry.like != "floor")
        self._numbers: dict[str, int] = {}
        for entry in self._entries:
            self._number(entry)
        self.kinds = tuple(map(self._kind, self._entries))
        self.tiles = tuple(tile for entry in self._entries for tile in self._tiles(entry))

    def _entry(self, key: str) -> _TileEntry:
        own, known = self._table.table(key, "like").allow(_KEYS), ready_made()["tiles"]
        if key in known:
            raise own.fault("", Message('the characters come first, as in "#" = "wall"'))
        if re.search(r"[^\W_](-|\.\.)[^\W_]", characters_in(key)):
            raise own.fault("", Message('a range of tiles is written as "a-z", "A-Z" or "0-9"'))
        base = own.choice("like", known) if "like" in own else {}
        if "extra" in base and "extra" in own:  # Its letter says what it costs.
            extra = str(own.data["extra"])
            base = base | {"letter": "+" + extra * (extra.isdigit() and len(extra) < 3)}
        return _TileEntry(
            characters_in(key), own.text("like", ""), Table({**base, **own.data}, own.place)
        )

    def _number(self, entry: _TileEntry) -> None:
        for character in entry.characters or " ":
            if not "!" <= character <= "~":
                cause = Message(
                    "a tile is a visible ASCII character, not '{text}'", text=excerpt(character)
                )
                raise entry.table.fault("", cause)
            if character in self._numbers:
                cause = Message(
                    "each character is one tile, and '{text}' is given twice", text=character
                )
                raise entry.table.fault("", cause)
            self._numbers[character] = len(self._numbers)

    def _own(self, entry: _TileEntry) -> tuple[int, ...]:
        return tuple(self._numbers[character] for character in entry.characters)

    def named(self, table: Table, key: str, text: str | None = None) -> tuple[int, ...]:
        """Give the tiles that a value names, by characters or by a ready-made tile's name."""
        text = table.text(key, "") if text is None else text
        if text in ready_made()["tiles"]:
            return tuple(
                t for entry in self._entries if entry.like == text for t in self._own(entry)
            )
        if not set(characters_in(text)) <= self._numbers.keys():
            raise table.fault(key, no_such_tile(text, self._numbers))
        return tuple(self._numbers[character] for character in dict.fromkeys(characters_in(text)))

    def kits(self) -> Iterator[Table]:
        """Give the state, moves and maps that ready-made tiles bring, placed at the tile's line."""
        places: dict[str, KeyPath] = {}
        for entry in self._entries:
            for name in entry.table.data.get("brings", ()):
                places.setdefault(name, entry.table.place.inside(name))
        return (Table(ready_made()["kits"][name], place) for name, place in places.items())

    def _kind(self, entry: _TileEntry) -> Kind:
        table = entry.table
        role = table.choice("role", {each.value: each for each in Role}, "floor")
        looks = []
        for item in table.items("looks"):
            look = item.table("looks").allow("when picture")
            looks.append((look.required_code("when"), look.picture("picture", "floor")))
        rule, carries = table.rule("extra"), table.code("carries")
        kind = Kind(self._own(entry), role, rule, carries, tuple(looks), table.flag("once"))
        if role is Role.WALL and kind.is_special:
            cause = Message('a wall is never entered; for one that can be, use picture = "wall"')
            raise table.fault("", cause)
        return kind

    def _tiles(self, entry: _TileEntry) -> Iterator[Tile]:
        table, name = entry.table, entry.table.words("name")
        what = entry.like or str(name or entry.characters)
        series = self.named(table, "like") or self._own(entry)
        openers = self.named(table, "opened_by")
        for character in entry.characters:
            opener, place = next(iter(openers), None), series.index(self._numbers[character])
            if (paired := self._numbers.get(character.lower(), -1)) in openers:
                opener, place = paired, openers.index(paired)  # A door goes with its key.
            elif len(openers) > 1:
                opener = None
            if (
                entry.like == "door"
                and table.data["needs"] == ready_made()["tiles"]["door"]["needs"]
                and paired not in self.named(table, "", "key")
            ):
                cause = Message(
                    "door '{door}' needs a key '{key}' among the tiles",
                    door=character,
                    key=character.lower(),
                )
                raise table.fault("", cause)
            opening = character.lower() if opener is None else list(self._numbers)[opener]
            gaps = {"letter": character, "opener": opening}
            texts = (table.words(key) for key in ("stops", "lacks", "alone"))
            stops, lacks, alone = (text and text.filled(gaps) for text in texts)
            yield Tile(
                character,
                name.filled(gaps) if name else Message("tile {letter}", letter=character),
                self._look(entry, character, place),
                (what, place),
                entry.like or None,
                opener,
                stops,
                lacks,
                alone,
                Look(table.picture("after")) if "after" in table else None,
                table.text("written", ""),
            )

    def _look(self, entry: _TileEntry, character: str, series: int) -> Look:
        """A tile with no picture is its character, on a colour of its own."""
        table = entry.table
        if "picture" not in table:
            return Look("glyph", character, self._numbers[character] % _ACCENTS)
        letter = table.text("letter", "{letter}" if len(entry.characters) > 1 else "")
        accent = series % _ACCENTS if letter == "{letter}" else None
        return Look(table.picture("picture"), letter.replace("{letter}", character)[:3], accent)

    def check_written(self, cells: Cells) -> None:
        texts = [tile.written or tile.character for tile in self.tiles]
        for entry in (each for each in self._entries if "written" in each.table):
            written = entry.table.text("written")
            if not cells.are_words:
                cause = Message("'written' needs cells that are spaced or json")
                raise entry.table.fault("written", cause)
            if not _WRITTEN.fullmatch(written) or texts.count(written) > 1:
                raise entry.table.expected("written", Message("a number that no other tile has"))

    def palette(self) -> tuple[int, ...]:
        """Order the tiles as the file does, but with each door after its key."""

        def place(number: int) -> tuple[int, bool]:
            tile = self.tiles[number]
            key = tile.opener
            if key is not None and self.tiles[key].character == tile.character.lower():
                return key, True
            return number, False

        return tuple(sorted(range(len(self.tiles)), key=place))

    def changed_into(self, key: str) -> dict[int, int]:
        return {
            self._own(entry)[0]: tile
            for entry in self._entries
            for tile in self.named(entry.table, key)[:1]
        }

    def counts(self) -> dict[int, Span]:
        counted = (entry for entry in self._entries if "count" in entry.table)
        return {tile: entry.table.span("count") for entry in counted for tile in self._own(entry)}

    def on_border(self) -> tuple[int, ...]:
        return tuple(t for e in self._entries if e.table.flag("on_border") for t in self._own(e))

    def apart(self) -> dict[int, Words]:
        warnings = ((entry, entry.table.words("apart")) for entry in self._entries)
        return {tile: text for entry, text in warnings if text for tile in self._own(entry)}
