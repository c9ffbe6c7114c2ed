"""States and words as NumPy arrays, so that thousands can be handled at once."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sympy.combinatorics import Permutation

from solvers.core.budget import Budget

Array = NDArray[Any]
Generators = tuple[Permutation, ...]
IndexWord = tuple[int, ...]  # a word, as indices into the generators

_MAX_POINTS = 1024
_WEIGHTS = np.frombuffer(Random(0).randbytes(8 * _MAX_POINTS), "<u8")  # one for each point

BATCH = Budget(memory=80_000_000)  # for the arrays that are worked on at once
INDEX_BYTES = 8  # NumPy widens an array to so many for each entry when it indexes with it


def batch_size(bytes_each: float) -> int:
    """How many things of that size to take at once."""
    return max(1, int(BATCH.room_for(max(1, int(bytes_each)))))


def batches(count: int, bytes_each: float) -> Iterator[slice]:
    """So many things of that size, in parts that each fit in a batch."""
    size = batch_size(bytes_each)
    return (slice(start, start + size) for start in range(0, count, size))


def compact(states: Any) -> Array:
    """The states, in the smallest type of integer that their number of points allows."""
    states = np.asarray(states)
    return np.asarray(states, np.min_scalar_type(states.shape[-1]))


def as_state(element: Permutation) -> Array:
    """What the element makes of the solved state. `p * q` gives `as_state(p)[as_state(q)]`."""
    return compact((~element).array_form)


@lru_cache(maxsize=128)
def as_moves(generators: Generators) -> Array:
    """A row for each generator: the indices that perform it on a state."""
    return np.array([as_state(generator) for generator in generators], np.intp)


def inverses(states: Array) -> Array:
    """The inverse of each state, as a permutation: the point at which each sticker is."""
    return np.argsort(states, axis=-1).astype(states.dtype)


def is_closed_under_inverses(moves: Array) -> bool:
    """Whether each move is undone by one of the moves."""
    undoing = fingerprints(compact(inverses(moves)))
    return bool(np.isin(undoing, fingerprints(compact(moves))).all())


def apply_word(state: Array, word: Iterable[int], moves: Array) -> Array:
    """The state after the word."""
    for index in word:
        state = state[moves[index]]
    return state


def apply_words(states: Array, words: Array, moves: Array) -> Array:
    """Each state after its own word. The words are rows, and so have one length."""
    degree = states.shape[1]
    after = np.empty_like(states)
    for part in batches(len(states), 3 * INDEX_BYTES * degree):
        batch = states[part]
        offsets = np.arange(0, batch.size, degree)[:, None]
        for indices in words[part].T:
            batch = batch.take(moves.take(indices, axis=0) + offsets)
        after[part] = batch
    return after


def fingerprints(states: Array) -> Array:
    """A 64-bit hash of each state: the sum of its stickers, each times its point's weight."""
    hashes: Array = np.einsum("...i,i->...", states, _WEIGHTS[: states.shape[-1]])
    return hashes


def successor_fingerprints(states: Array, moves: Array) -> Array:
    """By state and move. Permuting the weights spares permuting every state."""
    weights = _WEIGHTS[np.argsort(moves, axis=1)]
    hashes: Array = np.einsum("ni,ti->nt", states, weights)
    return hashes


def least_in_orbit(moves: Array) -> Array:
    """For each point, the least point of its orbit."""
    least = np.arange(moves.shape[1])
    while True:
        lower = np.minimum(least, least[moves].min(axis=0))
        if (lower == least).all():
            return least
        least = lower[lower]
