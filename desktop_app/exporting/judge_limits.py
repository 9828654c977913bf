"""The default limits that Hydro and Luogu put on one problem's tests."""

from collections.abc import Iterator, Mapping

from desktop_app.text import Message

_MEGABYTE = 10**6  # Taking the smaller megabyte errs on the safe side.
HYDRO_FILES, HYDRO_SECONDS, _HYDRO_MEGABYTES = 99, 60, 256
_LUOGU_PACKED, _LUOGU_UNPACKED = 50, 100


def _too_large(judge: str, size: int, cap: int) -> Iterator[Message]:
    if size > cap * _MEGABYTE:
        yield Message(
            "The tests take {size:,.1f} MB, and {judge} allows {cap}.",
            size=size / _MEGABYTE,
            judge=judge,
            cap=cap,
        )


def past_hydro(files: Mapping[str, bytes], total_seconds: float = 0) -> Iterator[Message]:
    if len(files) > HYDRO_FILES:
        yield Message(
            "There are {count:,} files, and Hydro allows {cap}.", count=len(files), cap=HYDRO_FILES
        )
    if total_seconds > HYDRO_SECONDS:
        yield Message(
            "The time limits of all tests add up to {seconds:g} s, and Hydro allows {cap}.",
            seconds=total_seconds,
            cap=HYDRO_SECONDS,
        )
    yield from _too_large("Hydro", sum(map(len, files.values())), _HYDRO_MEGABYTES)


def past_luogu(files: Mapping[str, bytes], archive: bytes) -> Iterator[Message]:
    yield from _too_large("Luogu", sum(map(len, files.values())), _LUOGU_UNPACKED)
    if len(archive) > _LUOGU_PACKED * _MEGABYTE:
        yield Message(
            "The zip takes {size:,.1f} MB, and Luogu allows {cap}.",
            size=len(archive) / _MEGABYTE,
            cap=_LUOGU_PACKED,
        )
