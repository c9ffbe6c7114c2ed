"""Cubes in bulk. A row has a number for each place: the sticker that is there, or its paint."""

from functools import cache
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sympy.combinatorics import Permutation

from models.cube.moves import SOLVED
from models.cube.turns import Turns, permutation

Array = NDArray[Any]

_WEIGHTS = np.frombuffer(Random(0).randbytes(8 * len(SOLVED)), "<u8")


def as_row(element: Permutation) -> Array:
    """The row of `p * q` is `as_row(p)[as_row(q)]`."""
    return np.array((~element).array_form, np.uint8)


@cache
def shuffles(turns: Turns, size: int) -> Array:
    """For each turn, the indices that perform it on a row."""
    return np.array([as_row(permutation(turn, size)) for turn in turns], np.intp)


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
