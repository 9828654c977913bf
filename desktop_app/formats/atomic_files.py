"""Writing files whole or not at all, and saying why that failed."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from desktop_app.progress import Progress, reporting
from desktop_app.text import Message, UserError

# Windows refuses to replace or delete a file that another program has open. Virus scanners,
# indexers and sync clients open each new file, and let go within moments.
FILES_CAN_BE_HELD = sys.platform == "win32"
_WAITS = (0.02, 0.05, 0.1, 0.3, 0.5)  # Seconds.

# The system's own words for these are in English, whatever the window's language.
_CAUSES: dict[int | None, Message] = {
    errno.ENOENT: Message("no such file or folder"),
    errno.EACCES: Message("permission denied, or another program has it open"),
    errno.ENOSPC: Message("the disk is full"),
    errno.EROFS: Message("the disk is read-only"),
    errno.EISDIR: Message("it is a folder"),
    errno.ENOTDIR: Message("part of the path is not a folder"),
    errno.EEXIST: Message("a file of that name is in the way"),
    errno.ENAMETOOLONG: Message("the name is too long"),
}


def file_error(what: Message, error: OSError) -> UserError:
    cause = _CAUSES.get(error.errno) or error.strerror or str(error)
    return UserError(Message("{what}: {cause}", what=what, cause=cause))


def write_error(path: Path, error: OSError) -> UserError:
    if error.errno == errno.EACCES and _is_on_read_only_disk(path):
        error = OSError(errno.EROFS, "")
    return file_error(Message("cannot write {path}", path=path), error)


def _is_on_read_only_disk(path: Path) -> bool:
    """Windows reports a read-only disk with the same error as a missing permission."""
    import psutil

    target = Path(os.path.realpath(path))
    disks = [
        disk for disk in psutil.disk_partitions(True) if target.is_relative_to(disk.mountpoint)
    ]
    nearest = max(disks, key=lambda disk: len(disk.mountpoint), default=None)
    return nearest is not None and "ro" in nearest.opts.split(",")


def names_of(paths: Sequence[Path]) -> tuple[str, ...]:
    """Give the files' names, or only the first and the last if there are many."""
    names = tuple(path.name for path in paths)
    return names if len(names) <= 3 else (names[0], "…", names[-1])


def _with_retries(act: Callable[[], object]) -> None:
    for seconds in _WAITS if FILES_CAN_BE_HELD else ():
        with suppress(PermissionError):
            act()
            return
        time.sleep(seconds)
    act()


def remove_file(path: Path) -> None:
    _with_retries(lambda: path.unlink(missing_ok=True))


def write_file(path: Path, data: bytes) -> None:
    write_files({path: data})


def write_files(contents: Mapping[Path, bytes], progress: Progress | None = None) -> None:
    """Write beside each file, and replace the old ones only when all the new ones are on disk."""
    temporaries: dict[Path, Path] = {}
    try:
        for path, data in reporting(contents.items(), progress):
            if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
                path.write_bytes(data)
                continue
            target = Path(os.path.realpath(path))  # Write through a link, not over it.
            temporaries[path] = target.with_name(f".mazesmith-{os.urandom(6).hex()}.tmp")
            _write(temporaries[path], "xb", data)
            if target.exists():
                _prepare_to_replace(target, temporaries[path])
        for path in list(temporaries):
            _replace(Path(os.path.realpath(path)), temporaries.pop(path))
    except OSError as error:
        raise write_error(path, error) from None
    finally:
        for temporary in temporaries.values():
            _discard(temporary)


def _write(path: Path, mode: str, data: bytes) -> None:
    with path.open(mode) as stream:
        stream.write(data)
        stream.truncate()
        stream.flush()
        os.fsync(stream.fileno())


def _discard(temporary: Path) -> None:
    with suppress(OSError):
        remove_file(temporary)


def _prepare_to_replace(target: Path, temporary: Path) -> None:
    # Replacing needs only the folder's permission, so a read-only file must be asked about.
    if not os.access(target, os.W_OK):
        raise UserError(Message("cannot write {path}: the file is read-only", path=target))
    if FILES_CAN_BE_HELD:  # Fail before any file of the set is replaced.
        _with_retries(lambda: target.open("r+b").close())
    with suppress(OSError):  # There may be no permissions on this file system.
        shutil.copymode(target, temporary)


def _replace(target: Path, temporary: Path) -> None:
    try:
        _with_retries(lambda: temporary.replace(target))
    except OSError as error:
        if not (FILES_CAN_BE_HELD and isinstance(error, PermissionError) and target.exists()):
            _discard(temporary)
            raise
        _overwrite(target, temporary)


def _overwrite(target: Path, temporary: Path) -> None:
    """Write in place, which usually works even while another program has the file open."""
    try:
        _write(target, "r+b", temporary.read_bytes())
    except OSError as error:  # The old file may be half overwritten, so the temporary must stay.
        cause = write_error(target, error).message
        raise UserError(
            Message("{cause}. What was to be written is in {draft}", cause=cause, draft=temporary)
        ) from None
    _discard(temporary)
