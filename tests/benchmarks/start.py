"""From launch to the first paint of the packaged app, as built by packaging/release.py."""

import statistics
import sys
from pathlib import Path

from tests.helpers import ROOT

STARTS = 11


def report(release):
    sys.path.append(str(ROOT / "packaging"))
    from verify import seconds_to_first_paint

    apps = [
        Path(folder, "build/frozen/mazesmith/mazesmith") for folder in (ROOT, release) if folder
    ]
    rounds = [[seconds_to_first_paint(app) for app in apps] for _ in range(STARTS)][1:]
    now, *earlier = map(statistics.median, zip(*rounds, strict=True))
    print(
        f"Launch to first paint: {now:.2f} s",
        *(f"; release {each:.2f} s, {now / each:.2f}" for each in earlier),
        sep="",
    )
