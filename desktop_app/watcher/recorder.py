"""Builds a probed copy of a program, and records what it does on one input."""

import shutil
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from weakref import WeakKeyDictionary

from desktop_app.problems.problem import Problem
from desktop_app.progress import Progress, no_progress
from desktop_app.runner.build import Builds
from desktop_app.runner.executable import Executable
from desktop_app.runner.process import Limits, Run, Verdict
from desktop_app.runner.source import CPP, JAVA, PYTHON, C, Language, Source
from desktop_app.runner.system_text import decode_local
from desktop_app.text import Message, UserError
from desktop_app.watcher.probes import c_cpp, java, python
from desktop_app.watcher.record import MOST_EVENTS, RECORD_FILE, ProbeRecord, Site, read_record

_LIMITS = Limits(seconds=3)  # A record is full well before this, and watched mazes are small.
_Inserter = Callable[[str], tuple[str, list[Site]]]
# A language's second way inserts fewer probes, for code that does not build with all of them.
_INSERTERS: dict[Language, tuple[_Inserter, ...]] = {
    C: tuple(partial(c_cpp.insert_probes, is_c=True, is_sparing=way) for way in (False, True)),
    CPP: tuple(partial(c_cpp.insert_probes, is_sparing=way) for way in (False, True)),
    JAVA: (java.insert_probes,),
    PYTHON: (python.insert_probes,),
}
# Failed builds are not kept, so without this a way that fails would be tried at every watch.
_ways_that_built: WeakKeyDictionary[Builds, dict[Hashable, _Inserter]] = WeakKeyDictionary()


class CannotRecordError(UserError):
    """The program cannot be watched. The message is the excuse, and is no fault of the user's."""


class Recording(NamedTuple):
    record: ProbeRecord
    run: Run  # Compare it with the plain build's run before trusting the record.


class Recorder(NamedTuple):
    """A probed program. Several threads may record with it at once."""

    program: Executable
    sites: tuple[Site, ...]

    def record(
        self,
        data: bytes,
        progress: Progress = no_progress,
        limits: Limits = _LIMITS,
        stop_after: int | None = None,
    ) -> Recording:
        """Each run has its own copy of the build's folder, as the record is written there.

        A run that gets to `stop_after` events is ended there, and counts as out of time.
        """
        with TemporaryDirectory(prefix="mazesmith-", ignore_cleanup_errors=True) as name:
            folder = Path(shutil.copytree(self.program.folder, name, dirs_exist_ok=True))
            (path := folder / RECORD_FILE).touch()
            try:
                polled = partial(_stop_if_full, path, stop_after, progress)
                run = replace(self.program, folder=folder).run(data, limits, polled)
            except _FullError:
                run = Run(Verdict.TIME, "", "", None)
            text = path.read_bytes().decode("utf-8", "replace")
        return Recording(read_record(text, self.sites, stop_after or MOST_EVENTS), run)


class _FullError(Exception):
    """The record has as many events as were wanted."""


def _stop_if_full(record: Path, most: int | None, progress: Progress, *figures: int) -> None:
    progress(*figures)
    if most and record.read_bytes().count(b"\n") >= most:
        raise _FullError


def build_recorder(
    builds: Builds,
    source: Source,
    tool: Path | None,
    problem: Problem,
    progress: Progress = no_progress,
) -> Recorder:
    """Raise CannotRecordError if there are no probes for the program, or it fails to build."""
    if source.language not in _INSERTERS:
        raise CannotRecordError(Message("Only C, C++, Java and Python source can be watched."))
    refusal = None
    plain, ways = decode_local(source.read()), _ways_that_built.setdefault(builds, {})
    key = plain, source.language, source.recipe, tool
    for insert in [ways[key]] if key in ways else _INSERTERS[source.language]:
        try:
            code, sites = _probed(insert, plain)
            built = builds.get(replace(source, content=code), tool, problem, progress)
            ways[key] = insert
            return Recorder(built.program, tuple(sites))
        except (SyntaxError, RecursionError, UserError) as error:
            refusal = refusal or error
    raise CannotRecordError(Message("This program could not be built for watching.")) from refusal


@lru_cache(maxsize=4)
def _probed(insert: _Inserter, code: str) -> tuple[str, list[Site]]:
    return insert(code)
