"""Minkwitz factorisation: a word for any element, from a short word for each transversal element.

Many random words are sifted through the table, and any that is shorter than an entry takes its
place. To sift a word, it is enough to know its base image: where it sends the base points.

See Minkwitz, "An algorithm for solving the factorization problem in permutation groups" (1998).
"""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from solvers.core.budget import Budget
from solvers.permutations.engine.schreier_sims import stabiliser_chain
from solvers.permutations.engine.states import (
    Array,
    Generators,
    IndexWord,
    apply_word,
    as_moves,
    compact,
    fingerprints,
    inverses,
)
from solvers.permutations.engine.words import WordSimplifier
from solvers.protocol import Watcher

_MISSING = 10**6  # the length of an entry that is not known yet
_NEW_MOVE_COST = 1000  # in choosing the base; it outweighs any tie-break

# Filling the table.
_WORDS_PER_ROUND = 20_000
_ROUNDS_PER_LEVEL = 1.5
_MAX_ROUNDS = 600  # while entries are still missing
_SHORT_WORDS = 3000
_SHORT_LENGTH = 4
# Products, conjugates and commutators of random words a, b and c. A capital is an inverse.
_TEMPLATES = ("ab", "abA", "abAB", "abc", "cabABC", "abAc")
_ENTRY_CHANCE = {"a": 0.4, "b": 0.8, "c": 0.4}  # that a letter is an entry, and not a short word
_LIKELY_SAVING = 2  # a word is written out unless it is this much longer, since it may simplify

# The beam search. Its work is counted in base points moved.
_WORK_PER_LEVEL = 4_000_000  # at first; it doubles with each attempt
_MAX_DOUBLINGS = 3
_MIN_WORK_PER_WORD = 30
_WORK_PER_STEP = 100  # of the budget
_MAX_WIDTH = 2000
_DETOURS_PER_LEVEL = 2
_OVERSAMPLING = 4  # times the width are ranked, since many are duplicates
_ROUNDS_BETWEEN_ATTEMPTS = 4


class _Pool(NamedTuple):
    """Words to choose from, with their lengths, and where each sends every point."""

    words: list[IndexWord]
    lengths: Array
    images: Array


class _Beam(NamedTuple):
    """Partial solutions, with where each leaves the stickers of the base points still to come."""

    words: list[IndexWord]
    base_images: Array


def _choose_base(moves: Array) -> list[int]:
    """Each point in turn is one that takes the fewest moves out of use, near those before it."""
    touches = moves != np.arange(moves.shape[1])  # by move and point
    is_left = touches.any(axis=0)
    base_points_touched = np.zeros(len(moves))
    base = []
    while is_left.any():
        moves_lost = touches[base_points_touched == 0].sum(axis=0)
        nearness = (touches.T @ base_points_touched) / (1 + base_points_touched.sum())
        point = int(np.where(is_left, _NEW_MOVE_COST * moves_lost - nearness, np.inf).argmin())
        base.append(point)
        is_left[point] = False
        base_points_touched += touches[:, point]
    return base


class MinkwitzTable:
    """A stabiliser chain's transversals, as the shortest words found for them so far.

    The entry for a level and a point is a word that sends that point to the level's base point, and
    fixes the earlier base points.
    """

    def __init__(self, generators: Generators) -> None:
        self._generators = generators
        self._moves = as_moves(generators)
        self._identity = compact(np.arange(self._moves.shape[1]))
        self._simplifier = WordSimplifier(self._moves)
        self._rounds = 0

    def fill(self, watch: Watcher) -> None:
        """Sifts random words until every entry is known, and most are short."""
        if not self._rounds:
            self._start(watch)
        min_rounds = _ROUNDS_PER_LEVEL * len(self._base)
        while self._rounds < min_rounds or (self._has_gaps() and self._rounds < _MAX_ROUNDS):
            watch("Shortening the chain's words", min(0.99, self._rounds / min_rounds))
            self._sift_random_words()

    def _start(self, watch: Watcher) -> None:
        """A table with only the empty words in it."""
        levels = stabiliser_chain(self._generators, _choose_base(self._moves), watch).levels
        self._base = np.array([level.base_point for level in levels])
        self._random = np.random.default_rng(0)
        # These four are by level and point.
        self._is_in_orbit = np.array([level.orbit_index >= 0 for level in levels])
        self._words: list[dict[int, IndexWord]] = [{level.base_point: ()} for level in levels]
        self._lengths = np.full(self._is_in_orbit.shape, _MISSING)
        self._lengths[np.arange(len(levels)), self._base] = 0
        self._images = np.tile(self._identity, (*self._lengths.shape, 1))
        self._short_words = self._random_short_words()
        self._short_images = inverses(np.array(list(map(self._state_after, self._short_words))))

    def _random_short_words(self) -> list[IndexWord]:
        """The generators come first."""
        words: list[IndexWord] = [(index,) for index in range(len(self._moves))]
        for length in self._random.integers(1, _SHORT_LENGTH + 1, _SHORT_WORDS):
            indices = self._random.integers(len(self._moves), size=length)
            words.append(self._simplifier.join((), tuple(indices.tolist())))
        longer = (word for word in words if len(word) > 1)
        return [*words[: len(self._moves)], *dict.fromkeys(longer)]

    def _state_after(self, word: IndexWord) -> Array:
        return apply_word(self._identity, word, self._moves)

    def _has_gaps(self) -> bool:
        return sum(map(len, self._words)) < int(self._is_in_orbit.sum())

    def _pool(self, first_level: int, with_short_words: bool) -> _Pool:
        """The entries from that level on, which all fix the base points before it."""
        words, levels, points = [], [], []
        for level in range(first_level, len(self._base)):
            for point, word in self._words[level].items():
                if word:
                    words.append(word)
                    levels.append(level)
                    points.append(point)
        images = self._images[levels, points]
        if with_short_words:
            words += self._short_words
            images = np.concatenate([images, self._short_images])
        return _Pool(words, np.array(list(map(len, words)), int), images)

    def _random_words(self) -> tuple[Array, Array, Callable[[int], IndexWord]]:
        """The base images and lengths of a round's words, and a way to write any of them out."""
        random = self._random
        template = _TEMPLATES[self._rounds % len(_TEMPLATES)]
        pool = self._pool(int(random.integers(len(self._base))), with_short_words=True)
        entry_count = len(pool.words) - len(self._short_words)
        picks = {}  # for each letter, its index in the pool in each word
        for letter, chance in _ENTRY_CHANCE.items():
            is_entry = random.random(_WORDS_PER_ROUND) < (chance if entry_count else 0)
            # Squaring favours the generators, which come first.
            short = (random.random(_WORDS_PER_ROUND) ** 2 * len(self._short_words)).astype(int)
            entry = random.integers(entry_count or 1, size=_WORDS_PER_ROUND)
            picks[letter] = np.where(is_entry, entry, entry_count + short)

        inverse_images = inverses(pool.images)
        base_images = np.broadcast_to(self._base, (_WORDS_PER_ROUND, len(self._base)))
        lengths = np.zeros(_WORDS_PER_ROUND, int)
        for letter in template:
            picked = picks[letter.lower()]
            images = pool.images if letter.islower() else inverse_images
            base_images = images.take(base_images + (picked * len(self._identity))[:, None])
            lengths += pool.lengths[picked]

        def write_out(index: int) -> IndexWord:
            word: IndexWord = ()
            for letter in template:
                part = pool.words[picks[letter.lower()][index]]
                word += part if letter.islower() else self._simplifier.inverse(part)
            return word

        return base_images, lengths, write_out

    def _sift_random_words(self) -> None:
        """One round: each level is offered the shortest word for each point, and sifts them all."""
        base_images, lengths, write_out = self._random_words()
        alive = np.arange(_WORDS_PER_ROUND)
        # For each level passed: its entries at the time, and the point that each word looked up.
        passed: list[tuple[dict[int, IndexWord], Array]] = []
        for level in range(len(self._base)):
            points = base_images[:, 0]
            for row in self._likely_improvements(level, points, lengths):
                word = write_out(alive[row])
                for entries, looked_up in passed:
                    word += entries[looked_up[alive[row]]]
                self._offer(level, self._simplifier.join((), word))
            looked_up = np.zeros(_WORDS_PER_ROUND, int)
            looked_up[alive] = points
            passed.append((dict(self._words[level]), looked_up))
            lengths = lengths + self._lengths[level, points]
            # A word that is as long as every later entry can improve none of them.
            later = self._lengths[level + 1 :][self._is_in_orbit[level + 1 :]]
            is_kept = lengths < later.max(initial=0)
            alive = alive[is_kept]
            lengths = lengths[is_kept]
            base_images = self._sift(level, base_images[is_kept])
        self._rounds += 1

    def _likely_improvements(self, level: int, points: Array, lengths: Array) -> Array:
        """The index of the shortest word for each point, where it may beat that point's entry."""
        by_length = np.argsort(lengths, kind="stable")
        distinct, first = np.unique(points[by_length], return_index=True)
        shortest = by_length[first]
        may_improve = lengths[shortest] < self._lengths[level, distinct] + _LIKELY_SAVING
        return np.asarray(shortest[may_improve])

    def _offer(self, level: int, word: IndexWord) -> None:
        """The word and its inverse each replace their entry, if they are shorter."""
        state = self._state_after(word)
        images = inverses(state)
        for each, own_state, own_images in (
            (word, state, images),
            (self._simplifier.inverse(word), images, state),
        ):
            point = int(own_state[self._base[level]])
            if len(each) < self._lengths[level, point]:
                self._words[level][point] = each
                self._lengths[level, point] = len(each)
                self._images[level, point] = own_images

    def _sift(self, level: int, base_images: Array) -> Array:
        """The later base points' images, after the entry that puts this level's right."""
        offsets = base_images[:, 0].astype(np.int32) * len(self._identity)
        return np.asarray(self._images[level].take(base_images[:, 1:] + offsets[:, None]))

    def _sifted_lengths(self, first_level: int, base_images: Array) -> Array:
        """How many moves plain sifting would take from that level on."""
        lengths = np.zeros(len(base_images), int)
        for level in range(first_level, len(self._base)):
            lengths += self._lengths[level].take(base_images[:, 0])
            base_images = self._sift(level, base_images)
        return lengths

    def factorisations(self, starts: Array, budget: Budget) -> Iterator[list[IndexWord]]:
        """Words that take one of the starts to the identity, in batches that may be empty.

        Sifting alone would give one. This is a beam search, which at each level may first make a
        detour by any word that fixes the earlier base points. Each attempt has a wider beam.
        """
        for attempt in count():
            beam = _Beam([()] * len(starts), inverses(starts)[:, self._base])
            max_work = _WORK_PER_LEVEL * 2 ** min(attempt, _MAX_DOUBLINGS)
            for level in range(len(self._base)):
                detours = self._detours(level)
                work_per_word = max(_MIN_WORK_PER_WORD, (len(self._base) - level) ** 2 // 2)
                work = len(detours.words) * work_per_word
                width = max(1, min(max_work // work, _MAX_WIDTH))
                for _ in range(_DETOURS_PER_LEVEL):
                    beam = self._best_detours(level, beam, detours, width)
                    budget.count(width * work // _WORK_PER_STEP)
                    if not beam.words:
                        return
                    yield []
                beam = self._sift_beam(level, beam)
            yield [min(beam.words, key=len)]
            for _ in range(_ROUNDS_BETWEEN_ATTEMPTS):  # so that the next attempt differs
                budget.count(_WORDS_PER_ROUND)
                self._sift_random_words()
                yield []

    def _detours(self, level: int) -> _Pool:
        """Words that fix the earlier base points, the empty one first."""
        pool = self._pool(level, with_short_words=level == 0)
        images = np.concatenate([self._identity[None], pool.images])
        return _Pool([(), *pool.words], np.r_[0, pool.lengths], images)

    def _best_detours(self, level: int, beam: _Beam, detours: _Pool, width: int) -> _Beam:
        """Each partial solution with each detour: those that plain sifting would finish first."""
        words = beam.words[:width]
        base_images = detours.images[:, beam.base_images[:width]]
        base_images = base_images.reshape(-1, beam.base_images.shape[1])
        totals = (detours.lengths[:, None] + np.array(list(map(len, words)))).ravel()
        totals += self._sifted_lengths(level, base_images)
        best = np.argsort(totals, kind="stable")[: _OVERSAMPLING * width]
        _, distinct = np.unique(fingerprints(base_images[best]), return_index=True)
        best = best[np.sort(distinct)][:width]
        best = best[totals[best] < _MISSING]
        longer = []
        for index in best.tolist():
            detour, parent = divmod(index, len(words))
            longer.append(self._simplifier.join(words[parent], detours.words[detour]))
        return _Beam(longer, base_images[best])

    def _sift_beam(self, level: int, beam: _Beam) -> _Beam:
        points = beam.base_images[:, 0].tolist()
        words = [
            self._simplifier.join(word, self._words[level][point])
            for word, point in zip(beam.words, points, strict=True)
        ]
        return _Beam(words, self._sift(level, beam.base_images))
