"""Minkwitz factorisation: a word for any element, from a short word for each transversal element.

Many random words are sifted through the table, and any that is shorter than an entry takes its
place. To sift a word, it is enough to know its base image: where it sends the base points.

See Minkwitz, "An algorithm for solving the factorization problem in permutation groups" (1998).
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from solvers.core.budget import Budget, OutOfBudgetError
from solvers.permutations.engine.schreier_sims import stabiliser_chain
from solvers.permutations.engine.states import (
    INDEX_BYTES,
    Array,
    Generators,
    IndexWord,
    apply_word,
    as_moves,
    batch_size,
    compact,
    inverses,
)
from solvers.permutations.engine.words import word_simplifier
from solvers.protocol import Watcher

MISSING = 10**6  # the length of an entry that is not known yet
_NEW_MOVE_COST = 1000  # in choosing the base; it outweighs any tie-break

MAX_LEVELS = 200  # filling the table takes time as the cube of their number
_FILLING_STEPS = 4e10  # a step moves one base point; so many take a minute or two
_STEPS_PER_LETTER = 1000  # of a word that is written out

WORDS_PER_ROUND = 20_000  # if a batch has room for them
_ROUNDS_PER_LEVEL = 1.5
_MAX_ROUNDS = 600  # while entries are still missing
_SHORT_WORDS = 3000
_SHORT_LENGTH = 4
# Products, conjugates and commutators of random words a, b and c. A capital is an inverse.
_TEMPLATES = ("ab", "abA", "abAB", "abc", "cabABC", "abAc")
_ENTRY_CHANCE = {"a": 0.4, "b": 0.8, "c": 0.4}  # that a letter is an entry, and not a short word
_LIKELY_SAVING = 2  # a word is written out unless it is this much longer, since it may simplify


class Pool(NamedTuple):
    """Words to choose from, with their lengths, and where each sends every point."""

    words: list[IndexWord]
    lengths: Array
    images: Array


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
        self.identity = compact(np.arange(self._moves.shape[1]))
        self.simplifier = word_simplifier(generators)
        self._rounds = 0
        self._filling = Budget(_FILLING_STEPS)

    def fill(self, watch: Watcher) -> None:
        """Sifts random words until every entry is known, and most are short, or the budget ends."""
        if not self._rounds:
            self._start(watch)
        min_rounds = _ROUNDS_PER_LEVEL * len(self.base)
        while self._rounds < min_rounds or (self._has_gaps() and self._rounds < _MAX_ROUNDS):
            if self._filling.is_spent:
                return
            watch("Shortening the chain's words", min(0.99, self._rounds / min_rounds))
            self.improve(self._filling)

    def improve(self, budget: Budget) -> None:
        """One more round, or as much of it as the budget allows."""
        with suppress(OutOfBudgetError):
            self._sift_random_words(budget)
        self._rounds += 1

    def _start(self, watch: Watcher) -> None:
        """A table with only the empty words in it."""
        levels = stabiliser_chain(self._generators, _choose_base(self._moves), watch).levels
        self.base = np.array([level.base_point for level in levels])
        self._round_size = min(WORDS_PER_ROUND, batch_size(2 * INDEX_BYTES * len(levels)))
        self._random = np.random.default_rng(0)
        # These four are by level and point.
        self._is_in_orbit = np.array([level.orbit_index >= 0 for level in levels])
        self.words: list[dict[int, IndexWord]] = [{level.base_point: ()} for level in levels]
        self._lengths = np.full(self._is_in_orbit.shape, MISSING)
        self._lengths[np.arange(len(levels)), self.base] = 0
        self._images = np.tile(self.identity, (*self._lengths.shape, 1))
        self._short_words = self._random_short_words()
        self._short_images = inverses(np.array(list(map(self._state_after, self._short_words))))

    def _random_short_words(self) -> list[IndexWord]:
        """The generators come first."""
        words: list[IndexWord] = [(index,) for index in range(len(self._moves))]
        for length in self._random.integers(1, _SHORT_LENGTH + 1, _SHORT_WORDS):
            indices = self._random.integers(len(self._moves), size=length)
            words.append(self.simplifier.join((), tuple(indices.tolist())))
        longer = (word for word in words if len(word) > 1)
        return [*words[: len(self._moves)], *dict.fromkeys(longer)]

    def _state_after(self, word: IndexWord) -> Array:
        return apply_word(self.identity, word, self._moves)

    def _has_gaps(self) -> bool:
        return sum(map(len, self.words)) < int(self._is_in_orbit.sum())

    def pool(self, first_level: int, with_short_words: bool) -> Pool:
        """The entries from that level on, which all fix the base points before it."""
        words, levels, points = [], [], []
        for level in range(first_level, len(self.base)):
            for point, word in self.words[level].items():
                if word:
                    words.append(word)
                    levels.append(level)
                    points.append(point)
        images = self._images[levels, points]
        if with_short_words:
            words += self._short_words
            images = np.concatenate([images, self._short_images])
        return Pool(words, np.array(list(map(len, words)), int), images)

    def _random_words(self) -> tuple[Array, Array, Callable[[int], IndexWord]]:
        """The base images and lengths of a round's words, and a way to write any of them out."""
        random = self._random
        template = _TEMPLATES[self._rounds % len(_TEMPLATES)]
        pool = self.pool(int(random.integers(len(self.base))), with_short_words=True)
        entry_count = len(pool.words) - len(self._short_words)
        picks = {}  # for each letter, its index in the pool in each word
        for letter, chance in _ENTRY_CHANCE.items():
            is_entry = random.random(self._round_size) < (chance if entry_count else 0)
            # Squaring favours the generators, which come first.
            short = (random.random(self._round_size) ** 2 * len(self._short_words)).astype(int)
            entry = random.integers(entry_count or 1, size=self._round_size)
            picks[letter] = np.where(is_entry, entry, entry_count + short)

        inverse_images = inverses(pool.images)
        base_images = np.broadcast_to(self.base, (self._round_size, len(self.base)))
        lengths = np.zeros(self._round_size, int)
        for letter in template:
            picked = picks[letter.lower()]
            images = pool.images if letter.islower() else inverse_images
            base_images = images.take(base_images + (picked * len(self.identity))[:, None])
            lengths += pool.lengths[picked]

        def write_out(index: int) -> IndexWord:
            word: IndexWord = ()
            for letter in template:
                part = pool.words[picks[letter.lower()][index]]
                word += part if letter.islower() else self.simplifier.inverse(part)
            return word

        return base_images, lengths, write_out

    def _sift_random_words(self, budget: Budget) -> None:
        """One round: each level is offered the shortest word for each point, and sifts them all."""
        base_images, lengths, write_out = self._random_words()
        alive = np.arange(self._round_size)
        # For each level passed: its entries at the time, and the point that each word looked up.
        passed: list[tuple[dict[int, IndexWord], Array]] = []
        for level in range(len(self.base)):
            budget.spend(base_images.size)
            points = base_images[:, 0]
            for row in self._likely_improvements(level, points, lengths):
                budget.spend(_STEPS_PER_LETTER * int(lengths[row]))
                word = write_out(alive[row])
                for entries, looked_up in passed:
                    word += entries[looked_up[alive[row]]]
                self._offer(level, self.simplifier.join((), word))
            looked_up = np.zeros(self._round_size, int)
            looked_up[alive] = points
            passed.append((dict(self.words[level]), looked_up))
            lengths = lengths + self._lengths[level, points]
            # A word that is as long as every later entry can improve none of them.
            later = self._lengths[level + 1 :][self._is_in_orbit[level + 1 :]]
            is_kept = lengths < later.max(initial=0)
            alive = alive[is_kept]
            lengths = lengths[is_kept]
            base_images = self.sift(level, base_images[is_kept])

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
            (self.simplifier.inverse(word), images, state),
        ):
            point = int(own_state[self.base[level]])
            if len(each) < self._lengths[level, point]:
                self.words[level][point] = each
                self._lengths[level, point] = len(each)
                self._images[level, point] = own_images

    def sift(self, level: int, base_images: Array) -> Array:
        """The later base points' images, after the entry that puts this level's right."""
        offsets = base_images[:, 0].astype(np.int32) * len(self.identity)
        return np.asarray(self._images[level].take(base_images[:, 1:] + offsets[:, None]))

    def sifted_lengths(self, first_level: int, base_images: Array) -> Array:
        """How many moves plain sifting would take from that level on."""
        lengths = np.zeros(len(base_images), int)
        for level in range(first_level, len(self.base)):
            lengths += self._lengths[level].take(base_images[:, 0])
            base_images = self.sift(level, base_images)
        return lengths
