"""Encoding pictures as a GIF, one frame at a time.

Pillow's `save_all` keeps every frame in memory until the last is drawn, so only its encoder for a
single frame is used here.
"""

import io
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from PIL import GifImagePlugin, Image

from desktop_app.maze.maze import Grid
from desktop_app.ui.drawing.pictures import Picture
from desktop_app.ui.kit.theme import LIGHT

_TRANSPARENT = 255  # The palette's last index. It marks a pixel that has not changed.
_KEEP_FRAME = 1  # The disposal method by which the next frame is drawn over this one.
_PIXELS_PER_VOTE = 16


def encode_gif(frames: Iterable[tuple[Picture, int]], samples: Sequence[Picture]) -> bytes:
    """Each frame comes with its milliseconds. `samples` decide the palette and the size."""
    size = max(each.size.width() for each in samples), max(each.size.height() for each in samples)
    palette, data, before = _palette_of(samples), io.BytesIO(), None
    data.writelines(_header(size, palette))
    for picture, duration in frames:
        pixels = _pixels_of(picture, size)
        now = np.asarray(pixels.quantize(palette=palette, dither=Image.Dither.NONE))
        data.writelines(_frame(now, before, duration))
        before = now
    data.write(b";")
    return data.getvalue()


def _header(size: tuple[int, int], palette: Image.Image) -> list[bytes]:
    screen = Image.new("P", size)
    screen.putpalette(bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0"))
    return GifImagePlugin.getheader(screen, info={"loop": 0})[0]


def _frame(now: Grid, before: "Grid | None", duration: int) -> list[bytes]:
    """After the first frame, only the rectangle that has changed is stored."""
    if before is None:
        return GifImagePlugin.getdata(Image.fromarray(now), duration=duration, disposal=_KEEP_FRAME)
    changed = now != before
    box = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
    part = Image.fromarray(np.where(changed, now, np.uint8(_TRANSPARENT))).crop(box)
    return GifImagePlugin.getdata(
        part, box[:2], duration=duration, disposal=_KEEP_FRAME, transparency=_TRANSPARENT
    )


def _pixels_of(picture: Picture, size: tuple[int, int]) -> Image.Image:
    image = picture.image()
    own_size = image.width(), image.height()
    pixels = Image.frombytes("RGB", own_size, image.constBits(), "raw", "BGRX")
    if own_size == size:
        return pixels
    padded = Image.new("RGB", size, LIGHT.field)  # A legend can take a line more or less.
    padded.paste(pixels)
    return padded


def _palette_of(samples: Sequence[Picture]) -> Image.Image:
    """All frames share one palette, or still things would flicker.

    It is made from a strip of every colour in proportion, which is far smaller than the samples.
    """
    counts = Counter[tuple[int, ...]]()
    for sample in samples:
        width, height = sample.size.width(), sample.size.height()
        for count, colour in _pixels_of(sample, (width, height)).getcolors(width * height) or ():
            counts[colour] += count  # type: ignore[index]
    strip = b"".join(bytes(colour) * (n // _PIXELS_PER_VOTE + 1) for colour, n in counts.items())
    colours = Image.frombytes("RGB", (len(strip) // 3, 1), strip)
    return colours.quantize(_TRANSPARENT, Image.Quantize.MAXCOVERAGE, kmeans=1)
