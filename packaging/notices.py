"""The licence texts of everything inside the frozen app."""

import re
import sys
import sysconfig
from importlib.metadata import distribution, version
from pathlib import Path

from common import HERE, ROOT, run

_LICENCE = re.compile(r"licen[cs]e|copying", re.IGNORECASE)
_PACKAGES = (
    "numpy pillow psutil pygments tomlkit wasmtime webencodings pyinstaller "
    "tree-sitter tree-sitter-c tree-sitter-cpp tree-sitter-java"
)
_QT = """\
Mazesmith uses Qt and Qt for Python (PySide6 and Shiboken) {version}, copyright The Qt Company Ltd
and other contributors, under the GNU Lesser General Public License, version 3: see LGPL-3.0.txt and
GPL-3.0.txt. They are unchanged, and are separate shared libraries that you may replace.

Source code: https://download.qt.io/official_releases/
Qt includes other people's code, such as ICU, HarfBuzz and PCRE2. Their notices are at
https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""


def licence_files(binaries: list[tuple[str, str, str]]) -> dict[str, str]:
    """Texts by file name. `binaries` is PyInstaller's list of (name, source, kind)."""
    texts = {
        "Mazesmith.txt": (ROOT / "LICENSE").read_text("utf-8"),
        "Qt.txt": _QT.format(version=version("PySide6-Essentials")),
        "Python.txt": _python_licence(),
    }
    texts |= {path.name: path.read_text("utf-8") for path in (HERE / "licences").iterdir()}
    texts |= {f"{name}.txt": _package_licence(name) for name in _PACKAGES.split()}
    for _, source, _ in binaries:
        if sys.platform == "linux" and re.match(r"(/usr)?/lib/\w+-linux-gnu/", source):
            package = run("dpkg", "--search", f"*/{Path(source).name}").split(":")[0]
            texts[f"{package}.txt"] = Path(f"/usr/share/doc/{package}/copyright").read_text("utf-8")
    return texts


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path.read_text("utf-8")
    raise SystemExit("release failed: Python's licence was not found")


def _package_licence(name: str) -> str:
    files = [
        path
        for path in distribution(name).files or ()
        if path.parts[0].endswith(".dist-info") and _LICENCE.search(path.name)
    ]
    if not files:
        raise SystemExit(f"release failed: the licence of {name} was not found")
    return "\n\n".join(f"== {path} ==\n\n{path.read_text('utf-8')}" for path in files)
