"""Puzzles in bulk. A row has a number for each place: the sticker that is there, or its paint."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sympy.combinatorics import Permutation

Array = NDArray[Any]
Generators = tuple[Permutation, ...]  # the moves of a search
IndexWord = tuple[int, ...]  # some of them, by number

_WEIGHTS = np.frombuffer(Random(0).randbytes(8 * 1024), "<u8")


def compact(numbers: Any) -> Array:
    """Rows of places, stickers or paints, in the smallest type that their length allows."""
    numbers = np.asarray(numbers)
    return np.asarray(numbers, np.min_scalar_type(numbers.shape[-1]))


def as_row(element: Permutation) -> Array:
    """The row of `p * q` is `as_row(p)[as_row(q)]`."""
    return compact((~element).array_form)


@lru_cache(maxsize=128)
def shuffles(steps: Generators) -> Array:
    """For each step, the indices that perform it on a row."""
    return np.array([as_row(step) for step in steps], np.intp)


def inverses(rows: Array) -> Array:
    return np.argsort(rows, axis=-1).astype(rows.dtype)


def is_symmetric(shuffles: Array) -> bool:
    """Whether one step undoes each."""
    return bool(np.isin(keys(compact(inverses(shuffles))), keys(compact(shuffles))).all())


def walked(row: Array, walk: Iterable[int], shuffles: Array) -> Array:
    for step in walk:
        row = row[shuffles[step]]
    return row


def play(rows: Array, walks: Array, shuffles: Array) -> Array:
    """Each row after its own walk, which is a row of turn numbers."""
    starts = np.arange(0, rows.size, rows.shape[1])[:, None]
    for turns in walks.T:
        rows = rows.take(shuffles.take(turns, axis=0) + starts)
    return rows


def keys(rows: Array) -> Array:
    """A 64-bit fingerprint of each row."""
    fingerprints: Array = np.einsum("...i,i->...", rows, _WEIGHTS[: rows.shape[-1]])
    return fingerprints


def keys_after(rows: Array, shuffles: Array) -> Array:
    """The key of each row after each turn. Turning the weights spares turning every row."""
    weights = _WEIGHTS[np.argsort(shuffles, axis=1)]
    fingerprints: Array = np.einsum("ni,ti->nt", rows, weights)
    return fingerprints


def least_in_orbit(shuffles: Array) -> Array:
    """For each place, the least that its sticker can reach."""
    least = np.arange(shuffles.shape[1])
    while ((lower := np.minimum(least, least[shuffles].min(axis=0))) != least).any():
        least = lower[lower]
    return least
