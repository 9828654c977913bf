"""The portable archive and the Debian package."""

import shutil
import tarfile
from pathlib import Path

import verify
from common import APP, BUILD, DIST, HERE, ICONS, ROOT, fresh_folder, run
from desktop_app import __version__

_MOST_DEB_BYTES = 65_000_000
_CONTROL = """\
Package: mazesmith
Version: {version}
Architecture: {architecture}
Maintainer: The Mazesmith authors
Section: education
Priority: optional
Installed-Size: {kilobytes}
Depends: {libraries}, fontconfig, fonts-dejavu-core
Recommends: fonts-wqy-microhei | fonts-noto-cjk
Description: editor and solver for the grid mazes of online judges
 Draw a maze with keys, turning stairs or a 2D/3D world, see its shortest
 route, and export exact judge input.
"""
_INSTALLED = {
    "usr/share/applications/mazesmith.desktop": HERE / "mazesmith.desktop",
    "usr/share/mime/packages/mazesmith.xml": HERE / "mazesmith-mime.xml",
    "usr/share/icons/hicolor/scalable/apps/mazesmith.svg": ROOT / "resources/icons/mazesmith.svg",
    "usr/share/icons/hicolor/256x256/apps/mazesmith.png": ICONS / "mazesmith.png",
    "usr/share/doc/mazesmith/copyright": ROOT / "LICENSE",
}


def strip_python(app: Path) -> None:
    """Strip only Python's own binaries, as stripping breaks some of NumPy's libraries."""
    own = ("libpython*.so*", "lib-dynload/*.so")
    run("strip", "--strip-unneeded", *(path for pattern in own for path in app.rglob(pattern)))


def make_archive(name: str) -> Path:
    path = DIST / f"{name}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(APP, name)
    return path


def make_deb() -> Path:
    source = fresh_folder(BUILD / "deb")
    root = source / "debian/mazesmith"
    shutil.copytree(APP, root / "opt/mazesmith", symlinks=True)
    for target, file in _INSTALLED.items():
        (root / target).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, root / target)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/mazesmith").symlink_to("/opt/mazesmith/mazesmith")
    (root / "DEBIAN").mkdir()

    architecture = run("dpkg", "--print-architecture").strip()
    control = _CONTROL.format(
        version=__version__,
        architecture=architecture,
        kilobytes=run("du", "-sk", root).split()[0],
        libraries=_needed_packages(source, root / "opt/mazesmith"),
    )
    (root / "DEBIAN/control").write_text(control, encoding="utf-8")
    run("chmod", "-R", "u=rwX,go=rX", root)
    path = DIST / f"mazesmith_{__version__}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, path)
    if path.stat().st_size > _MOST_DEB_BYTES:
        raise SystemExit(f"release failed: {path.name} is over {_MOST_DEB_BYTES:,} bytes")
    return path


def _needed_packages(source: Path, app: Path) -> str:
    """The packages, with versions, of the libraries that the app uses and does not carry."""
    (source / "debian/control").write_text("Source: mazesmith\n", encoding="utf-8")
    files = [app / "mazesmith", *verify.binaries(app)]
    folders = {f"-l{path.parent}" for path in files}
    options = ("-O", "--warnings=0", "--ignore-missing-info", "-xmazesmith", *sorted(folders))
    return run("dpkg-shlibdeps", *options, *files, cwd=source).strip().partition("=")[2]
