"""Views for any goal of any puzzle, chosen from its pieces within a budget of memory.

A *kind* is the pieces that the goal paints alike. A view shows a few kinds, and a table pairs two.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from math import comb
from typing import NamedTuple

import numpy as np

from solvers.permutations.engine import tables
from solvers.permutations.engine.pattern_databases import Lens, Pair
from solvers.permutations.engine.states import Array, compact, least_in_orbit
from solvers.protocol import Watcher

MOST_ENTRIES, MOST_TABLES = 20_000_000, 6
_MOST_TURNED = 3_500_000  # looks times moves, in one view


class _Kind(NamedTuple):
    orbit: int  # its least point
    paints: frozenset[int]
    pieces: int
    sides: int  # how many ways each can look in one slot


def _kinds(
    home: Array, pieces: Sequence[Sequence[int]], shuffles: Array
) -> tuple[list[_Kind], Counter[int]]:
    """With the number of slots in each orbit."""
    least = least_in_orbit(shuffles)
    orbits = [int(least[list(piece)].min()) for piece in pieces]
    paints = [frozenset(home[list(piece)].tolist()) for piece in pieces]
    alike, slots = Counter(zip(orbits, paints, strict=True)), Counter(orbits)
    kinds = [_Kind(orbit, own, count, len(own)) for (orbit, own), count in alike.items()]
    is_moved = (shuffles != np.arange(len(home))).any(axis=0)
    return sorted(
        (k for k in kinds if k.paints != {0} and is_moved[k.orbit]), key=lambda k: k.orbit
    ), slots


def _chunks(kinds: list[_Kind], slots: Counter[int], most: float) -> Iterator[list[_Kind]]:
    """Runs of kinds that have at most so many looks together."""
    chunk, free, looks = list[_Kind](), slots.copy(), 1
    for kind in kinds:
        if comb(slots[kind.orbit], kind.pieces) * kind.sides**kind.pieces > most:
            continue
        if looks * comb(free[kind.orbit], kind.pieces) * kind.sides**kind.pieces > most:
            yield chunk
            chunk, free, looks = [], slots.copy(), 1
        looks *= comb(free[kind.orbit], kind.pieces) * kind.sides**kind.pieces
        free[kind.orbit] -= kind.pieces
        chunk.append(kind)
    if chunk:
        yield chunk


def derived_pairs(
    homes: Array, pieces: Sequence[Sequence[int]], shuffles: Array, most: int, watch: Watcher
) -> list[Pair]:
    kinds, slots = _kinds(homes[0], pieces, shuffles)

    def lens(chunk: list[_Kind]) -> Lens:
        shown = sorted({paint for kind in chunk for paint in kind.paints} - {0})
        paints = np.zeros(max(255, homes.shape[1] + 1), int)
        paints[shown] = 1 + np.arange(len(shown))  # so that other goals can share its tables
        return Lens(
            paints.astype(compact(homes).dtype), homes, shuffles, watch, None, 2 * tables.MOST_TRIED
        )

    found = []
    for chunk in islice(_chunks(kinds, slots, _MOST_TURNED / len(shuffles)), MOST_TABLES):
        if first := lens(chunk):
            after = kinds.index(chunk[-1]) + 1
            others = [kind for kind in kinds[after:] + kinds[:after] if kind not in chunk]
            room = min(min(most, MOST_ENTRIES) / len(first), _MOST_TURNED / len(shuffles))
            if second := lens(next(_chunks(others, slots, room), [])):
                found.append((first, second))
    return found
