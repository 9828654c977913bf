import re
import tomllib
from collections import Counter

from common import LEAST_GLIBC, LEAST_MACOS, LEAST_WINDOWS_BUILD, as_numbers
from tests.helpers import ROOT


def test_every_package_is_listed_for_the_wheel():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    folders = (path.parent.relative_to(ROOT) for path in ROOT.glob("desktop_app/**/__init__.py"))
    found = {".".join(folder.parts) for folder in folders} | {
        "desktop_app.resources",
        "desktop_app.manual",
    }
    assert set(project["tool"]["setuptools"]["packages"]) == found


def test_the_least_systems_are_stated_and_the_locked_wheels_ask_for_no_more():
    page = (ROOT / "docs/installing.md").read_text("utf-8")
    for words in (f"glibc {LEAST_GLIBC}", f"macOS {LEAST_MACOS}", f"build {LEAST_WINDOWS_BUILD}"):
        assert words in page
    packages = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    tags = {
        r"manylinux_(\d+)_(\d+)_x86_64": LEAST_GLIBC,
        r"macosx_(\d+)_(\d+)_(?:arm64|universal2)": LEAST_MACOS,
    }
    for pattern, least in tags.items():
        needs = [re.findall(pattern, str(package.get("wheels"))) for package in packages]
        newest = max(min(tuple(map(int, tag)) for tag in own) for own in needs if own)
        assert newest <= as_numbers(least)


def test_no_class_name_is_defined_twice():
    sources = (path.read_text("utf-8") for path in ROOT.glob("desktop_app/**/*.py"))
    names = Counter(re.findall(r"^class _?(\w+)", "\n".join(sources), re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []
