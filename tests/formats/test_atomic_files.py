import errno
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from desktop_app.formats import atomic_files
from desktop_app.formats.atomic_files import write_file, write_files
from desktop_app.text import UserError


def test_a_full_disk_leaves_every_old_file_whole(tmp_path, monkeypatch):
    first, second = tmp_path / "a.in", tmp_path / "a.out"
    write_files({first: b"old", second: b"old"})
    calls = []

    def full_at_second_file(_descriptor):
        calls.append(1)
        if len(calls) == 2:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_at_second_file)
    with pytest.raises(UserError, match=r"a\.out: the disk is full"):
        write_files({first: b"new", second: b"new"})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        "a.in": b"old",
        "a.out": b"old",
    }


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    path = tmp_path / "a.maze"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # Permissions do not bind root.
    with pytest.raises(UserError, match="the file is read-only"):
        write_file(path, b"new")
    assert path.read_bytes() == b"old"


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and POSIX permissions")
def test_links_and_permissions_survive(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_file(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o640,
    )


def refusing(code, real, when):
    def act(path, *arguments, **options):
        if when(path, *arguments):
            raise OSError(code, os.strerror(code))
        return real(path, *arguments, **options)

    return act


@pytest.mark.parametrize("code", [errno.EROFS, errno.EACCES])  # Linux's code, then Windows's.
def test_a_read_only_disk_is_named(tmp_path, monkeypatch, code):
    (tmp_path / "a.maze").write_bytes(b"old")
    disks = [(tmp_path.anchor, "rw"), (str(tmp_path.resolve()), "ro,removable")]
    disks = [SimpleNamespace(mountpoint=place, opts=options) for place, options in disks]
    monkeypatch.setattr(psutil, "disk_partitions", lambda _: disks)
    monkeypatch.setattr(os, "access", lambda *_: False)
    monkeypatch.setattr(Path, "open", refusing(code, Path.open, lambda *_: True))
    with pytest.raises(UserError, match="the disk is read-only"):
        write_file(tmp_path / "a.maze", b"new")
    with pytest.raises(UserError, match="read-only" if code == errno.EROFS else "permission"):
        write_file(tmp_path.parent / "a.maze", b"new")


@pytest.fixture
def held(tmp_path, monkeypatch):
    """Make two old files, on a system where another program can hold them."""
    paths = tmp_path / "a.in", tmp_path / "a.out"
    write_files(dict.fromkeys(paths, b"old and long"))
    monkeypatch.setattr(atomic_files, "FILES_CAN_BE_HELD", True)
    monkeypatch.setattr(atomic_files, "_WAITS", (0, 0, 0))
    return paths


def contents(folder):
    return sorted(path.read_bytes() for path in folder.iterdir())


@pytest.mark.parametrize(("refusals", "is_same_file"), [(2, False), (99, True)])
def test_a_held_file_is_waited_for_and_then_written_in_place(
    held, tmp_path, monkeypatch, refusals, is_same_file
):
    tries, number = iter(range(99)), held[0].stat().st_ino
    replace = refusing(errno.EACCES, Path.replace, lambda *_: next(tries) < refusals)
    monkeypatch.setattr(Path, "replace", replace)
    write_file(held[0], b"new")
    assert contents(tmp_path) == [b"new", b"old and long"]
    assert (held[0].stat().st_ino == number) == is_same_file


def test_a_file_held_against_writing_stops_the_whole_set(held, tmp_path, monkeypatch):
    def is_shut_out(path, mode="r"):
        return path.name == "a.out" and "+" in mode

    monkeypatch.setattr(Path, "open", refusing(errno.EACCES, Path.open, is_shut_out))
    with pytest.raises(UserError, match="another program has it open"):
        write_files(dict.fromkeys(held, b"new"))
    assert contents(tmp_path) == [b"old and long"] * 2


def test_the_new_text_is_kept_if_writing_in_place_fails(held, tmp_path, monkeypatch):
    calls = iter(range(2))
    monkeypatch.setattr(Path, "replace", refusing(errno.EACCES, Path.replace, lambda *_: True))
    monkeypatch.setattr(os, "fsync", refusing(errno.ENOSPC, os.fsync, lambda _: next(calls)))
    with pytest.raises(UserError, match="the disk is full") as raised:
        write_file(held[0], b"new")
    assert Path(str(raised.value).partition(" is in ")[2]).read_bytes() == b"new"
