"""Writing files whole or not at all."""

import errno
import os
import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from desktop_app.text import Message, UserError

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


def names_of(paths: Sequence[Path]) -> tuple[str, ...]:
    """The files' names, or of many, the first and the last."""
    names = tuple(path.name for path in paths)
    return names if len(names) <= 3 else (names[0], "…", names[-1])


def write_file(path: Path, data: bytes) -> None:
    write_files({path: data})


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write beside each file, and replace the old ones only when all the new ones are on disk."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data in contents.items():
            if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
                path.write_bytes(data)
                continue
            target = Path(os.path.realpath(path))  # Write through a link, not over it.
            drafts[path] = target.with_name(f".mazesmith-{os.urandom(6).hex()}.tmp")
            _write_draft(drafts[path], target, data)
        for path, draft in drafts.items():
            draft.replace(os.path.realpath(path))
    except OSError as error:
        raise file_error(Message("cannot write {path}", path=path), error) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _write_draft(draft: Path, target: Path, data: bytes) -> None:
    # Replacing needs only the folder's permission, so a read-only file must be asked about.
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    with draft.open("xb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    with suppress(OSError):  # There may be no old file, or no permissions on this file system.
        shutil.copymode(target, draft)
