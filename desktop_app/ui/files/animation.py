"""A replay or a search as frames, and those as a GIF or as numbered pictures."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from pathlib import Path

from desktop_app.exporting.export import Export
from desktop_app.exporting.warnings import Remarks
from desktop_app.progress import Progress, reporting
from desktop_app.text import Message, UserError
from desktop_app.ui.drawing.pictures import Picture, Style, captioned, maze_picture
from desktop_app.ui.drawing.scene import Scene
from desktop_app.ui.scenes.scenes import Scenes
from desktop_app.ui.state import captions
from desktop_app.ui.state.timeline import extent_of, substep_at
from desktop_app.ui.state.view import Pace

MOST_FRAMES = 300
_LONGEST_SIDE = 1200
_MOST_PARTS = 4  # A moment of a replay has up to this many frames, so that the walker glides.
_PAUSE_MS, _LEAST_MS = 1500, 20  # Browsers slow down a frame that is any shorter.


@dataclass(frozen=True)
class Animation:
    end: int
    at: Callable[[float], tuple[Scene, str]]
    glides: bool = False
    speed: int = 3
    is_cut: bool = False  # It ends before the search does.

    @classmethod
    def of_replay(cls, scenes: Scenes) -> "Animation":
        if (route := scenes.result.search.route) is None:
            raise UserError(Message("there is no route to replay"))
        return cls(
            route.last_moment,
            lambda time: (scenes.replay(time), captions.of_replay(route, int(time))),
            glides=True,
        )

    @classmethod
    def of_search(cls, scenes: Scenes, pace: Pace = Pace.DEPTH) -> "Animation":
        def by_depth(time: float) -> tuple[Scene, str]:
            return scenes.search(int(time)), captions.of_depth(scenes, int(time))

        def by_substep(time: float) -> tuple[Scene, str]:
            substep = substep_at(scenes.steps.textbook, pace, int(time))
            return scenes.steps.scene(substep), captions.of_substep(scenes.steps, substep)

        if pace is not Pace.DEPTH:  # No step is skipped, as the rest would make no sense.
            last = extent_of(scenes.steps.textbook, pace)[0]
            return cls(min(last, MOST_FRAMES - 1), by_substep, is_cut=last >= MOST_FRAMES)
        if not scenes.can_look_into_search:
            raise UserError(Message("the search is too large to show"))
        return cls(scenes.record.last_depth, by_depth)

    @property
    def stride(self) -> int:
        """Steps from one frame to the next. It is more than 1 only for a long one."""
        return max(1, ceil(self.end / (MOST_FRAMES - 1)))

    @property
    def picture_count(self) -> int:
        return len(self._times(1))

    def picture(self, time: float, style: Style) -> Picture:
        scene, caption = self.at(time)
        return captioned(maze_picture(scene, style._replace(longest_side=_LONGEST_SIDE)), caption)

    def _times(self, parts: int) -> list[float]:
        return [*(n / parts for n in range(0, self.end * parts, self.stride)), self.end]

    def export(self, path: Path, style: Style, progress: Progress | None = None) -> Export:
        """A GIF, or where the name ends in .png or .svg, a picture for each step."""
        if path.suffix.lower() == ".gif":
            files = [self._gif(style, progress)]
        elif path.suffix.lower() in (".png", ".svg"):
            times = reporting(self._times(1), progress)
            files = [self.picture(time, style).encoded_for(path) for time in times]
        else:
            raise UserError(Message("an animation's name must end in .gif, .png or .svg"))
        sparse = Message("It is long, so a frame shows one step in {count}.", count=self.stride)
        cut = Message(
            "It shows only the first {count} steps. The search by depth shows all of it.",
            count=MOST_FRAMES,
        )
        notes = (sparse,) * (self.stride > 1) + (cut,) * self.is_cut
        return Export(tuple(files), (), Remarks((), notes))

    def _gif(self, style: Style, progress: Progress | None) -> bytes:
        # It is imported late, as Pillow would slow every start.
        from desktop_app.ui.files.gif import encode_gif

        room = min((MOST_FRAMES - 1) // max(self.end, 1), 1000 // self.speed // (2 * _LEAST_MS))
        parts = max(1, min(_MOST_PARTS, room)) if self.glides else 1
        samples = [self.picture(self.end * n // 4, style) for n in range(5)]
        times = self._times(parts)
        durations = [max(_LEAST_MS, 1000 // (self.speed * parts))] * len(times)
        durations[0], durations[-1] = _PAUSE_MS // 2, _PAUSE_MS
        pictures = (self.picture(time, style) for time in reporting(times, progress))
        return encode_gif(zip(pictures, durations, strict=True), samples)
