import tomllib

from tests.helpers import ROOT


def test_every_package_is_listed_for_the_wheel():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    folders = (path.parent.relative_to(ROOT) for path in ROOT.glob("desktop_app/**/__init__.py"))
    found = {".".join(folder.parts) for folder in folders} | {"desktop_app.resources"}
    assert set(project["tool"]["setuptools"]["packages"]) == found
