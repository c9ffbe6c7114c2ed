"""A solution of any puzzle, from a short word for each fetch of its chain (after Minkwitz, 1998).

Many words are sifted through the table, and any that beats an entry takes its place. To sift, it is
enough to know where the stickers of the chain's own places are: those are a word's *marks*.
"""

from collections.abc import Iterator
from itertools import count

import numpy as np

from solvers.permutations.engine.ida_star import Meter
from solvers.permutations.engine.schreier_sims import chain_of
from solvers.permutations.engine.states import (
    Array,
    Generators,
    IndexWord,
    compact,
    inverses,
    keys,
    shuffles,
    walked,
)
from solvers.protocol import Watcher

_MISSING = 10**6  # the length of an entry that is not known yet
_BATCH, _SHORT, _ROUNDS_PER_LEVEL, _MOST_ROUNDS = 20_000, 3000, 1.5, 600
_BEAM_WORK = 4_000_000  # marks moved at one level of a solution, at first
# How words a, b and c are put together. A capital is an inverse.
_PATTERNS = "ab", "abA", "abAB", "abc", "cabABC", "abAc"


def _base(shuffles: Array) -> list[int]:
    """Each place in turn is one that takes the fewest moves out of use, near those before it."""
    touches = shuffles != np.arange(shuffles.shape[1])
    left, wear, base = touches.any(axis=0), np.zeros(len(shuffles)), []
    while left.any():
        costs = 1000 * touches[wear == 0].sum(axis=0) - (touches.T @ wear) / (1 + wear.sum())
        base.append(int(np.where(left, costs, np.inf).argmin()))
        left[base[-1]] = False
        wear += touches[:, base[-1]]
    return base


class Words:
    def __init__(self, steps: Generators) -> None:
        self._steps, self._shuffles = steps, shuffles(steps)
        rows = compact(self._shuffles)
        self._home = compact(np.arange(rows.shape[1]))
        number = {key: n for n, key in enumerate(keys(rows).tolist())} | {int(keys(self._home)): -1}
        self._undo = [number[key] for key in keys(inverses(rows)).tolist()]
        # For two steps in a row: the one step that does the same, -1 if they cancel, or None.
        self._merged = [list(map(number.get, keys(row[rows]).tolist())) for row in rows]
        self._commutes = [keys(row[rows]) == keys(rows[:, row]) for row in rows]
        self._rounds = 0

    def _inverse(self, word: IndexWord) -> IndexWord:
        return tuple(self._undo[step] for step in reversed(word))

    def _tidied(self, word: IndexWord, before: IndexWord = ()) -> IndexWord:
        """The two joined, with neighbours merged. `before` is tidy already."""
        done = list(before)
        for step in word:
            at = len(done) - 1
            while (
                at >= 0 and self._merged[done[at]][step] is None and self._commutes[done[at]][step]
            ):
                at -= 1
            if at < 0 or (merged := self._merged[done[at]][step]) is None:
                done.append(step)
            else:
                done[at : at + 1] = [] if merged < 0 else [merged]
        return tuple(done)

    def _row(self, word: IndexWord) -> Array:
        return walked(self._home, word, self._shuffles)

    def train(self, watch: Watcher) -> None:
        if not self._rounds:
            self._start(watch)
        enough = _ROUNDS_PER_LEVEL * len(self._places)
        while self._rounds < enough or (
            self._known() < self._wanted and self._rounds < _MOST_ROUNDS
        ):
            watch("Shortening the chain's words", min(0.99, self._rounds / enough))
            self._round()

    def _start(self, watch: Watcher) -> None:
        levels = chain_of(self._steps, _base(self._shuffles), watch).levels
        self._places = np.array([level.place for level in levels])
        self._wanted, self._random = (
            sum(len(level.fetches) for level in levels),
            np.random.default_rng(0),
        )
        self._is_wanted = np.array([level.number >= 0 for level in levels])
        # By level, and by the place from which a word fetches that level's sticker.
        self._words: list[dict[int, IndexWord]] = [{level.place: ()} for level in levels]
        self._lengths = np.full(self._is_wanted.shape, _MISSING)
        self._lengths[np.arange(len(levels)), self._places] = 0
        self._undos = np.tile(self._home, (*self._lengths.shape, 1))
        sizes = self._random.integers(1, 5, _SHORT)
        walks = (tuple(self._random.integers(len(self._steps), size=n).tolist()) for n in sizes)
        self._short: list[IndexWord] = [(step,) for step in range(len(self._steps))]
        self._short += [word for word in dict.fromkeys(map(self._tidied, walks)) if len(word) > 1]
        self._short_undos = inverses(np.array(list(map(self._row, self._short))))

    def _known(self) -> int:
        return sum(map(len, self._words))

    def _pool(self, level: int, with_short: bool) -> tuple[list[IndexWord], Array, Array]:
        """The entries from that level on: their words, lengths and inverse rows."""
        entries = [
            (n, at) for n in range(level, len(self._words)) for at, w in self._words[n].items() if w
        ]
        words = [self._words[n][at] for n, at in entries] + (self._short if with_short else [])
        undos = self._undos[[n for n, _ in entries], [at for _, at in entries]]
        undos = np.concatenate([undos, self._short_undos]) if with_short else undos
        return words, np.array(list(map(len, words)), int), undos

    def _round(self) -> None:
        """Puts many words together in one pattern, from short walks and entries, and sifts them."""
        random, pattern = self._random, _PATTERNS[self._rounds % len(_PATTERNS)]
        words, lengths, undos = self._pool(int(random.integers(len(self._places))), True)
        rows, entries, picks = inverses(undos), len(words) - len(self._short), {}
        for letter in "abc":
            is_entry = random.random(_BATCH) < (0.8 if letter == "b" else 0.4) * (entries > 0)
            # Squaring favours the walks of one step, which come first.
            short = entries + (random.random(_BATCH) ** 2 * len(self._short)).astype(int)
            picks[letter] = np.where(is_entry, random.integers(entries or 1, size=_BATCH), short)
        marks = np.broadcast_to(self._places, (_BATCH, len(self._places)))
        for letter in pattern:
            table = undos if letter.islower() else rows
            marks = table.take(marks + (picks[letter.lower()] * len(self._home))[:, None])
        totals = np.sum([lengths[picks[letter.lower()]] for letter in pattern], axis=0)

        def word_of(n: int) -> IndexWord:
            parts = [(letter, words[picks[letter.lower()][n]]) for letter in pattern]
            return sum((w if letter.islower() else self._inverse(w) for letter, w in parts), ())

        alive, used = np.arange(_BATCH), list[tuple[dict[int, IndexWord], Array]]()
        for level in range(len(self._places)):
            order = np.argsort(totals, kind="stable")
            sources, first = np.unique(marks[order, 0], return_index=True)
            for n in order[first[totals[order[first]] < self._lengths[level, sources] + 2]]:
                word = word_of(alive[n]) + sum((w[at[alive[n]]] for w, at in used), ())
                self._offer(level, self._tidied(word))
            chosen = np.zeros(_BATCH, int)
            chosen[alive] = marks[:, 0]
            used.append((dict(self._words[level]), chosen))
            totals = totals + self._lengths[level, marks[:, 0]]
            later = self._lengths[level + 1 :][self._is_wanted[level + 1 :]]
            is_kept = totals < later.max(initial=0)
            alive, totals, marks = (
                alive[is_kept],
                totals[is_kept],
                self._fetched(level, marks[is_kept]),
            )
        self._rounds += 1

    def _offer(self, level: int, word: IndexWord) -> None:
        row = self._row(word)
        for each, own, undo in (
            (word, row, inverses(row)),
            (self._inverse(word), inverses(row), row),
        ):
            if len(each) < self._lengths[level, at := int(own[self._places[level]])]:
                self._words[level][at], self._lengths[level, at] = each, len(each)
                self._undos[level, at] = undo

    def _fetched(self, level: int, marks: Array) -> Array:
        """The later marks, once this level's sticker is home."""
        starts = marks[:, 0].astype(np.int32) * len(self._home)
        return np.asarray(self._undos[level].take(marks[:, 1:] + starts[:, None]))

    def _lengths_to_go(self, level: int, marks: Array) -> Array:
        totals = np.zeros(len(marks), int)
        for each in range(level, len(self._places)):
            totals += self._lengths[each].take(marks[:, 0])
            marks = self._fetched(each, marks)
        return totals

    def solutions(self, starts: Array, meter: Meter) -> Iterator[list[IndexWord]]:
        """A beam search: before each fetch it may add any word that keeps the earlier places.

        The beam is wider each time round.
        """
        for attempt in count():
            marks, words = inverses(starts)[:, self._places], [IndexWord()] * len(starts)
            for level in range(len(self._places)):
                extras, lengths, undos = self._pool(level, level == 0)
                extras, lengths = [(), *extras], np.r_[0, lengths]
                undos = np.concatenate([self._home[None], undos])
                work = len(extras) * max(30, marks.shape[1] ** 2 // 2)
                width = max(1, min(_BEAM_WORK * 2 ** min(attempt, 3) // work, 2000))
                for _ in range(2):
                    marks, words = marks[:width], words[:width]
                    tried = undos[:, marks].reshape(-1, marks.shape[1])
                    totals = (lengths[:, None] + np.array(list(map(len, words)))).ravel()
                    totals += self._lengths_to_go(level, tried)
                    best = np.argsort(totals, kind="stable")[: 4 * width]
                    best = best[np.sort(np.unique(keys(tried[best]), return_index=True)[1])][:width]
                    best = best[totals[best] < _MISSING]
                    marks = tried[best]
                    chosen = (divmod(n, len(words)) for n in best.tolist())
                    words = [self._tidied(extras[extra], words[n]) for extra, n in chosen]
                    meter.spent += width * work // 100
                    if not words:
                        return
                    yield []
                fetches = (self._words[level][at] for at in marks[:, 0].tolist())
                words = [self._tidied(b, a) for a, b in zip(words, fetches, strict=True)]
                marks = self._fetched(level, marks)
            yield [min(words, key=len)]
            for _ in range(4):  # so that the next attempt differs
                meter.spent += _BATCH
                self._round()
                yield []
