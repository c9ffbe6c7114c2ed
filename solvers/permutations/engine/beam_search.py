"""A beam search through a Minkwitz table, for shorter words than plain sifting gives."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from solvers.core.budget import Budget
from solvers.permutations.engine.minkwitz import MISSING, WORDS_PER_ROUND, MinkwitzTable, Pool
from solvers.permutations.engine.states import (
    INDEX_BYTES,
    Array,
    IndexWord,
    batch_size,
    fingerprints,
    inverses,
)

# Work is counted in base points moved.
_WORK_PER_LEVEL = 4_000_000  # at first; it doubles with each attempt
_MAX_DOUBLINGS = 3
_MIN_WORK_PER_WORD = 30
_WORK_PER_STEP = 100  # of the budget
_MAX_WIDTH = 2000
_DETOURS_PER_LEVEL = 2
_OVERSAMPLING = 4  # times the width are ranked, since many are duplicates
_ROUNDS_BETWEEN_ATTEMPTS = 4
_ROUND_WORK = 1e9  # at most


class _Beam(NamedTuple):
    """Partial solutions, with where each leaves the stickers of the base points still to come."""

    words: list[IndexWord]
    base_images: Array


def factorisations(
    table: MinkwitzTable, starts: Array, budget: Budget
) -> Iterator[list[IndexWord]]:
    """Words that take one of the starts to the identity, in batches that may be empty.

    Sifting alone would give one. This is a beam search, which at each level may first make a
    detour by any word that fixes the earlier base points. Each attempt has a wider beam.
    """
    for attempt in count():
        beam = _Beam([()] * len(starts), inverses(starts)[:, table.base])
        max_work = _WORK_PER_LEVEL * 2 ** min(attempt, _MAX_DOUBLINGS)
        for level in range(len(table.base)):
            detours = _detours(table, level)
            work_per_word = max(_MIN_WORK_PER_WORD, (len(table.base) - level) ** 2 // 2)
            work = len(detours.words) * work_per_word
            room = batch_size(INDEX_BYTES * (len(beam.words[0]) + detours.lengths.max()))
            width = max(1, min(max_work // work, _MAX_WIDTH, room))
            for _ in range(_DETOURS_PER_LEVEL):
                beam = _best_detours(table, level, beam, detours, width)
                budget.count(width * work // _WORK_PER_STEP)
                if not beam.words:
                    return
                yield []
            beam = _sift_beam(table, level, beam)
        yield [min(beam.words, key=len)]
        for _ in range(_ROUNDS_BETWEEN_ATTEMPTS):  # so that the next attempt differs
            budget.count(WORDS_PER_ROUND)
            table.improve(Budget(_ROUND_WORK))
            yield []


def _detours(table: MinkwitzTable, level: int) -> Pool:
    """Words that fix the earlier base points, the empty one first."""
    pool = table.pool(level, with_short_words=level == 0)
    images = np.concatenate([table.identity[None], pool.images])
    return Pool([(), *pool.words], np.r_[0, pool.lengths], images)


def _best_detours(
    table: MinkwitzTable, level: int, beam: _Beam, detours: Pool, width: int
) -> _Beam:
    """Each partial solution with each detour: those that plain sifting would finish first."""
    words = beam.words[:width]
    base_images = detours.images[:, beam.base_images[:width]]
    base_images = base_images.reshape(-1, beam.base_images.shape[1])
    totals = (detours.lengths[:, None] + np.array(list(map(len, words)))).ravel()
    totals += table.sifted_lengths(level, base_images)
    best = np.argsort(totals, kind="stable")[: _OVERSAMPLING * width]
    _, distinct = np.unique(fingerprints(base_images[best]), return_index=True)
    best = best[np.sort(distinct)][:width]
    best = best[totals[best] < MISSING]
    longer = []
    for index in best.tolist():
        detour, parent = divmod(index, len(words))
        longer.append(table.simplifier.join(words[parent], detours.words[detour]))
    return _Beam(longer, base_images[best])


def _sift_beam(table: MinkwitzTable, level: int, beam: _Beam) -> _Beam:
    points = beam.base_images[:, 0].tolist()
    words = [
        table.simplifier.join(word, table.words[level][point])
        for word, point in zip(beam.words, points, strict=True)
    ]
    return _Beam(words, table.sift(level, beam.base_images))
