"""Inverting and joining words, with the cancellations that can be seen two generators at a time."""

import numpy as np

from solvers.permutations.engine.states import Array, IndexWord, compact, fingerprints, inverses

_IDENTITY = -1  # in place of a generator's index


class WordSimplifier:
    """Peephole simplification of words, in generators that include each one's inverse."""

    def __init__(self, moves: Array) -> None:
        moves = compact(moves)
        identity = compact(np.arange(moves.shape[1]))
        index_of = {key: index for index, key in enumerate(fingerprints(moves).tolist())}
        index_of[int(fingerprints(identity))] = _IDENTITY
        self._inverse = [index_of[key] for key in fingerprints(inverses(moves)).tolist()]
        # For two generators in a row: the one that does the same, _IDENTITY, or None.
        self._product: list[list[int | None]] = []
        self._commute: list[Array] = []
        for move in moves:
            products = fingerprints(move[moves])
            self._product.append(list(map(index_of.get, products.tolist())))
            self._commute.append(products == fingerprints(moves[:, move]))

    def inverse(self, word: IndexWord) -> IndexWord:
        return tuple(self._inverse[index] for index in reversed(word))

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
