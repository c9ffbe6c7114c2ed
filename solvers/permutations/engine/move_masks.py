"""A table of distances in which each entry also says where every turn leads.

One lookup then does for all the turns, and a search's time goes on waiting for memory. An entry
has three sets of turns, a bit for each: those that lead nearer, no further, and anywhere.
"""

from functools import cache

import numpy as np

from solvers.permutations.engine.states import Array

MOST_TURNS = 18
_DISTANCE, _ROWS = 56, 32  # the first bit of the entry's own distance; rows made at once


def signposts(distances: Array, first: Array, second: Array) -> Array:
    """`first` and `second` give each view's look after each turn."""
    table = distances.reshape(len(first), len(second))
    found = np.empty(table.shape, np.uint64)
    for start in range(0, len(table), _ROWS):
        here = table[start : start + _ROWS]
        nearer, level = np.zeros((2, *here.shape), np.uint32)
        for a, b in zip(first[start : start + _ROWS].T[::-1], second.T[::-1], strict=True):
            there = table.take(a, axis=0).take(b, axis=1)
            nearer += nearer + (there < here)
            level += level + (there <= here)
        anywhere = (1 << MOST_TURNS) - 1 << 2 * MOST_TURNS
        own = here.astype(np.uint64) << _DISTANCE | anywhere
        found[start : start + _ROWS] = own | level.astype(np.uint64) << MOST_TURNS | nearer
    return found.ravel()


@cache
def _shifts(within: int) -> Array:
    """By an entry's distance: to the set of turns that are open, or past all three."""
    slack = within + 1 - np.arange(256)
    return np.where(slack < 0, 64, MOST_TURNS * slack.clip(max=2)).astype(np.uint64)


def open_turns(entries: Array, turns: int, within: int) -> Array:
    """By table and position in, by position and turn out: does it stay so near the goal in all?"""
    entries >>= _shifts(within).take(entries.view(np.uint8)[:, 7::8])
    bits = np.bitwise_and.reduce(entries).astype("<u4").view(np.uint8).reshape(-1, 4)
    return np.unpackbits(bits, axis=1, count=turns, bitorder="little").view(bool)
