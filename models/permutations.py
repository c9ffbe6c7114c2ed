"""Any puzzle whose moves rearrange the same places in the same way, whenever they are made.

point     a place that holds one sticker, numbered from 0
move      a named permutation of the points
look      a colour for each point. The puzzle is solved when it has its own look
position  a look that some moves can make
piece     points that always move together
"""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from math import prod

from sympy.combinatorics import Permutation, PermutationGroup

Word = tuple[tuple[str, int], ...]  # moves by name, each with its power


@dataclass(frozen=True, init=False, repr=False)
class Puzzle:
    named: tuple[tuple[str, Permutation], ...]
    look: tuple[Hashable, ...]
    name: str

    def __init__(
        self, moves: Mapping[str, Permutation], look: Iterable[Hashable] = (), name: str = ""
    ) -> None:
        """With no `look`, every point has a colour of its own."""
        if not all(isinstance(move, Permutation) for move in moves.values()):
            raise TypeError("expected a sympy Permutation for each move")
        if " " in (look := tuple(look)):
            raise ValueError("expected a colour for each point, found a space")
        size = max([len(look), *(move.size for move in moves.values())])
        if not moves or not size:
            raise ValueError("expected one move or more, on one point or more")
        if look and len(look) != size:
            raise ValueError(f"expected a colour for each of {size} points, found {len(look)}")
        named = tuple((name, Permutation(move, size=size)) for name, move in moves.items())
        vars(self).update(named=named, look=look or tuple(range(size)), name=name)

    def __repr__(self) -> str:
        return f"<Puzzle: {len(self.named)} moves on {len(self.look)} points>"

    @cached_property
    def moves(self) -> Mapping[str, Permutation]:
        return dict(self.named)

    def compose(self, word: Word) -> Permutation:
        identity = Permutation(size=len(self.look))
        return prod((self.moves[name] ** power for name, power in word), start=identity)

    def after(self, element: Permutation) -> tuple[Hashable, ...]:
        return tuple((~Permutation(element, size=len(self.look)))(self.look))

    def is_solved(self, element: Permutation) -> bool:
        return self.after(element) == self.look

    @cached_property
    def group(self) -> PermutationGroup:
        return PermutationGroup(list(self.moves.values()))

    @cached_property
    def powers(self) -> Mapping[Permutation, tuple[str, int]]:
        """Every power of a move counts as one move. Each has its simplest name."""
        found: dict[Permutation, tuple[str, int]] = {}
        for name, move in self.named:
            order = int(move.order())
            for power in range(1, order):
                nearest = power if 2 * power <= order else power - order
                found.setdefault(move**power, (name, nearest))
        return found

    @cached_property
    def pieces(self) -> tuple[tuple[int, ...], ...]:
        """Whatever leaves one point of a piece alone leaves its others alone too."""
        found, orbits = list[tuple[int, ...]](), self.group.orbits()
        for orbit in sorted(orbits, key=min):
            if orbit.isdisjoint(chain(*found)):
                keepers = self.group.stabilizer(min(orbit)).generators
                alike = chain(*(other for other in orbits if len(other) == len(orbit) > 1))
                first = sorted(n for n in {*alike, *orbit} if all(k(n) == n for k in keepers))
                pieces = (
                    tuple(map(way, first)) for way in self.group.orbit_transversal(min(orbit))
                )
                found += {frozenset(piece): piece for piece in pieces}.values()
        return tuple(sorted(found))
