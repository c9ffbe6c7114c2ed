"""Move masks: a pattern database in which each entry also says where every move leads.

One lookup then does for all the moves, and a search's time goes on waiting for memory. From its low
bits up, an entry has three masks with a bit for each move: those that lead nearer to the goal,
those that lead no further from it, and all moves. Its top byte is its own distance.
"""

from functools import cache

import numpy as np

from solvers.permutations.engine.states import Array

MAX_MOVES = 18  # the width of a mask
_ALL_MOVES = (1 << MAX_MOVES) - 1
_DISTANCE_BYTE = 7
_ENTRY_BITS = 64
_ROWS_AT_ONCE = 32


def build(distances: Array, first: Array, second: Array) -> Array:
    """The masked form of a pattern database, given the move tables of its two coordinates."""
    table = distances.reshape(len(first), len(second))
    entries = np.empty(table.shape, np.uint64)
    for start in range(0, len(table), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        here = table[rows]
        nearer, no_further = np.zeros((2, *here.shape), np.uint32)
        # The last move comes first, since each doubling shifts the earlier bits up.
        for next_rows, next_columns in zip(first[rows].T[::-1], second.T[::-1], strict=True):
            there = table.take(next_rows, axis=0).take(next_columns, axis=1)
            nearer += nearer + (there < here)
            no_further += no_further + (there <= here)
        entries[rows] = (
            (here.astype(np.uint64) << 8 * _DISTANCE_BYTE)
            | (_ALL_MOVES << 2 * MAX_MOVES)
            | (no_further.astype(np.uint64) << MAX_MOVES)
            | nearer
        )
    return entries.ravel()


@cache
def _shifts(moves_left: int) -> Array:
    """By an entry's distance: the shift to the mask of surviving moves, or past all three."""
    slack = moves_left + 1 - np.arange(256)
    return np.where(slack < 0, _ENTRY_BITS, MAX_MOVES * slack.clip(max=2)).astype(np.uint64)


def surviving_moves(entries: Array, move_count: int, moves_left: int) -> Array:
    """By node and move, whether every database puts the child within `moves_left` of the goal.

    `entries` is by database and node, and is overwritten.
    """
    distances = entries.view(np.uint8)[:, _DISTANCE_BYTE::8]
    entries >>= _shifts(moves_left).take(distances)
    masks = np.bitwise_and.reduce(entries).astype("<u4").view(np.uint8).reshape(-1, 4)
    return np.unpackbits(masks, axis=1, count=move_count, bitorder="little").view(bool)
