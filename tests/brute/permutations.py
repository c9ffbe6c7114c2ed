"""Puzzles and plain searches to compare the permutation engine with."""

from functools import cache, reduce
from itertools import pairwise

from sympy.combinatorics import Permutation

from models.permutations import Puzzle


def loopover(side):
    """A square of tiles whose rows and columns each slide round."""
    size = side * side
    rows = {f"R{n}x": range(n * side, (n + 1) * side) for n in range(side)}
    columns = {f"C{n}x": range(n, size, side) for n in range(side)}
    return Puzzle({name: Permutation([list(line)]) for name, line in (rows | columns).items()})


def solutions_without_spare_moves(puzzle, element, longest):
    """Every word that ends at its first solved position, and has no move to drop or merge."""
    powers = list(puzzle.powers)
    may_follow = {
        first: [then for then in powers if first * then not in [*powers, first * ~first]]
        for first in powers
    }

    @cache
    def after(look, move):
        return tuple((~move)(look))

    def extend(word, look):
        if look == puzzle.look:
            shorter = (word[:at] + word[at + 1 :] for at in range(len(word)))
            if all(reduce(after, each, start) != puzzle.look for each in shorter):
                yield word
        elif len(word) < longest:
            for move in may_follow[word[-1]] if word else powers:
                yield from extend((*word, move), after(look, move))

    start = puzzle.after(element)
    return extend((), start)


def reorderings(word):
    """All that exchanging neighbours which commute can make of it."""
    found = [word]
    for each in found:
        for at, (first, second) in enumerate(pairwise(each)):
            other = (*each[:at], second, first, *each[at + 2 :])
            if first.commutes_with(second) and other not in found:
                found.append(other)
    return frozenset(found)
