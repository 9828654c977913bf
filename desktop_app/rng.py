"""Provides random numbers that are the same on every system and version of Python and NumPy."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Item = TypeVar("Item")


class Rng:
    def __init__(self, seed: int) -> None:
        # NumPy promises an unchanging stream only for its legacy generator.
        self._source = np.random.RandomState(seed % 2**32)

    def chance(self, probability: float) -> bool:
        return self._source.random_sample() < probability

    def between(self, least: int, most: int) -> int:
        return least + int(self._source.random_sample() * (most - least + 1))

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._source.random_sample())

    def field(self, shape: tuple[int, ...]) -> NDArray[np.float64]:
        """Return a number from 0 to 1 for each cell."""
        return self._source.random_sample(shape)

    def sample(self, items: NDArray[np.intp], count: int) -> NDArray[np.intp]:
        """Pick `count` different items, or all of them if there are fewer."""
        return items[self._source.permutation(len(items))[:count]]

    def cell_in(self, mask: NDArray[np.bool_]) -> tuple[int, int] | None:
        places = np.flatnonzero(mask)
        if not len(places):
            return None
        return divmod(int(places[self.between(0, len(places) - 1)]), int(mask.shape[1]))
