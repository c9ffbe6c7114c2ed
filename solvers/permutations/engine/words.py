"""Inverting and joining words, with the cancellations that can be seen two generators at a time."""

from functools import cached_property, lru_cache

import numpy as np

from solvers.permutations.engine.states import (
    Array,
    Generators,
    IndexWord,
    as_moves,
    compact,
    fingerprints,
    inverses,
)

_IDENTITY = -1  # in place of a generator's index


class WordSimplifier:
    """Peephole simplification of words."""

    def __init__(self, moves: Array) -> None:
        moves = compact(moves)
        identity = compact(np.arange(moves.shape[1]))
        index_of = {key: index for index, key in enumerate(fingerprints(moves).tolist())}
        index_of[int(fingerprints(identity))] = _IDENTITY
        self._moves = moves
        self._index_of = index_of
        # For two generators in a row: the one that does the same, _IDENTITY, or None.
        self._product: list[list[int | None]] = []
        self._commute: list[Array] = []
        for move in moves:
            products = fingerprints(move[moves])
            self._product.append(list(map(index_of.get, products.tolist())))
            self._commute.append(products == fingerprints(moves[:, move]))

    @cached_property
    def _inverse(self) -> list[int]:
        return [self._index_of[key] for key in fingerprints(inverses(self._moves)).tolist()]

    def inverse(self, word: IndexWord) -> IndexWord:
        """The generators must include each one's inverse."""
        return tuple(self._inverse[index] for index in reversed(word))

    def normal_form(self, word: IndexWord) -> IndexWord:
        """Foata's: it is the same for words that differ only in the order of commuting turns."""
        heights = np.zeros(len(self._moves), int)  # of each generator's latest use
        placed = []
        for index in word:
            heights[index] = 1 + heights[~self._commute[index]].max(initial=heights[index])
            placed.append((int(heights[index]), index))
        return tuple(index for _, index in sorted(placed))

    def join(self, simplified: IndexWord, word: IndexWord) -> IndexWord:
        """One word after the other, simplified. The first is so already.

        Each generator merges with an earlier one if it can, passing any that it commutes with.
        """
        joined = list(simplified)
        for new in word:
            at = len(joined) - 1
            while at >= 0 and self._product[joined[at]][new] is None:
                at = at - 1 if self._commute[joined[at]][new] else -1
            if at < 0 or (product := self._product[joined[at]][new]) is None:
                joined.append(new)
            elif product == _IDENTITY:
                del joined[at]
            else:
                joined[at] = product
        return tuple(joined)


@lru_cache(maxsize=8)
def word_simplifier(generators: Generators) -> WordSimplifier:
    """The one for these generators, made when first asked for."""
    return WordSimplifier(as_moves(generators))
