"""A replay or a search as frames, and those as a GIF or as numbered pictures."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

from desktop_app.exporting.export import Export
from desktop_app.exporting.remarks import Remarks
from desktop_app.progress import Progress, reporting
from desktop_app.text import Message, UserError
from desktop_app.ui.drawing.pictures import Picture, Style, captioned, maze_picture
from desktop_app.ui.drawing.scene import Scene
from desktop_app.ui.showing import captions
from desktop_app.ui.showing.paces import beat_at, extent_of
from desktop_app.ui.showing.scenes import Scenes
from desktop_app.ui.view_state import Pace

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_FRAMES = 300
_LONGEST_SIDE = 1200
_MOST_PARTS = 4  # Frames to one moment of a replay, so that the walker glides.
_PAUSE_MS, _LEAST_MS = 1500, 20  # Browsers slow down a frame that is any shorter.


@dataclass(frozen=True)
class Animation:
    end: int
    at: Callable[[float], tuple[Scene, str]]  # With its caption.
    glides: bool = False
    speed: int = 3  # Steps a second.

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

        def by_beat(time: float) -> tuple[Scene, str]:
            beat = beat_at(scenes.steps.stepping, pace, int(time))
            return scenes.steps.scene(beat), captions.of_beat(scenes.steps, beat)

        if pace is not Pace.DEPTH:  # To leave any out would make no sense of the rest.
            return cls(min(extent_of(scenes.steps.stepping, pace)[0], MOST_FRAMES - 1), by_beat)
        if not scenes.can_look_into_search:
            raise UserError(Message("the search is too large to show"))
        return cls(scenes.record.last_depth, by_depth)

    @property
    def stride(self) -> int:
        """Steps from one frame to the next. It is more than 1 only for a long one."""
        return max(1, ceil(self.end / (MOST_FRAMES - 1)))

    @property
    def picture_count(self) -> int:
        """How many files an export as numbered pictures has."""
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
        return Export(tuple(files), (), Remarks((), (sparse,) * (self.stride > 1)))

    def _gif(self, style: Style, progress: Progress | None) -> bytes:
        from PIL.Image import Dither  # Not at the top: it would slow every start.

        room = min((MOST_FRAMES - 1) // max(self.end, 1), 1000 // self.speed // (2 * _LEAST_MS))
        parts = max(1, min(_MOST_PARTS, room)) if self.glides else 1
        samples = [self.picture(self.end * n // 4, style) for n in range(5)]
        palette = _palette_of([*map(_pixels_of, samples)])
        frames = [
            _pixels_of(self.picture(time, style)).quantize(palette=palette, dither=Dither.NONE)
            for time in reporting(self._times(parts), progress)
        ]
        durations = [max(_LEAST_MS, 1000 // (self.speed * parts))] * len(frames)
        durations[0], durations[-1] = _PAUSE_MS // 2, _PAUSE_MS
        data = io.BytesIO()
        frames[0].save(
            data, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0
        )
        return data.getvalue()


def _pixels_of(picture: Picture) -> "Image":
    from PIL.Image import frombytes

    image = picture.image()
    return frombytes(
        "RGB", (image.width(), image.height()), bytes(image.constBits()), "raw", "BGRX"
    )


def _palette_of(samples: Sequence["Image"]) -> "Image":
    """One for all the frames, or still things would flicker."""
    from PIL.Image import Quantize, new

    width, height = samples[0].size
    sheet = new("RGB", (width, height * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, number * height))
    return sheet.quantize(255, Quantize.MAXCOVERAGE, kmeans=1)
