import gc
import os
import sys
from functools import cache

import pytest

from desktop_app.engine import machine
from desktop_app.ui.kit import garbage

# Tests never open a window on the user's screen.
os.environ["QT_QPA_PLATFORM"] = os.environ.get("MAZESMITH_TEST_PLATFORM", "offscreen")
if sys.platform == "win32":  # Offscreen, Qt finds no fonts there by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SystemRoot%\Fonts"))


@pytest.fixture(scope="session", autouse=True)
def _children_keep_bytecode(tmp_path_factory):
    """Where no bytecode may be written beside the source, each child would compile it all anew."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


@pytest.fixture(scope="session", autouse=True)
def _keep_every_module():
    """The tests go over all the problems and their mistakes again and again, as no user does."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(machine, "_modules", cache(machine._modules.__wrapped__))
        yield


def pytest_collection_finish():
    """Spare the garbage collector from going over every module and test again and again."""
    gc.collect()
    gc.freeze()
    garbage.stop_automatic_collection()


def pytest_runtest_logfinish():
    """Collect only between tests, so that no test's thread destroys an earlier test's Qt object."""
    garbage.collect_if_due()


@pytest.fixture
def one_shrinking(monkeypatch):
    """For tests of how a failure is shown. Further starts would only make it a little smaller."""
    monkeypatch.setattr("desktop_app.tester.stress._LEAST_STARTS", 1)
    monkeypatch.setattr("desktop_app.tester.stress._MOST_STARTS", 1)
    monkeypatch.setattr("desktop_app.tester.stress._SHRINKING_SECONDS", 60)  # For a busy computer.


@pytest.fixture
def short_climbs(monkeypatch):
    """For tests of strong sets that do not ask how hard the hardest mazes are."""
    monkeypatch.setattr("desktop_app.generator.edge_cases._THOROUGH_CLIMB", 1_000_000)
