import errno
import os
import sys

import pytest

from desktop_app.formats.files import write_file, write_files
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
    with pytest.raises(UserError, match="cannot write"):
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
