"""A program is run on several input files at once."""

import threading
from dataclasses import dataclass

from desktop_app.progress import Progress, no_progress
from desktop_app.runner.process import Limits
from desktop_app.tester import parallel


@dataclass
class MeetingTrial:
    """A run of this trial can end only while another is under way."""

    meeting: threading.Barrier
    limits: Limits
    progress: Progress = no_progress

    def run(self, batch):
        self.meeting.wait(10)
        return batch.upper()


def test_runs_overlap_and_their_results_keep_their_order(monkeypatch):
    monkeypatch.setattr(parallel.os, "sched_getaffinity", lambda _: {0, 1}, raising=False)
    trial = MeetingTrial(threading.Barrier(2), Limits(1, memory_megabytes=1))
    assert list(parallel.run_all(trial, "abcd")) == list(zip("abcd", "ABCD", strict=True))
