"""Any puzzle whose moves rearrange the same places in the same way, whenever they are made.

point     a place that holds one sticker, numbered from 0
move      a named permutation of the points: one of the group's generators
word      a product of powers of moves. `p * q` is p first and then q, as moves are written
look      a colour for each point. The puzzle is solved when it has its own look
position  a look that some moves can make: a coset of the subgroup that keeps the solved look
piece     points that always move together. Those in one orbit are a block of imprimitivity
"""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, product
from math import prod

from sympy.combinatorics import Permutation, PermutationGroup

Power = tuple[str, int]  # a move's name, and its exponent
Word = tuple[Power, ...]


@dataclass(frozen=True, init=False, repr=False)
class Puzzle:
    """A permutation group, given by named generators, that acts on coloured points."""

    named: tuple[tuple[str, Permutation], ...]  # `moves`, in a form that can be hashed
    look: tuple[Hashable, ...]
    name: str

    def __init__(
        self, moves: Mapping[str, Permutation], look: Iterable[Hashable] = (), name: str = ""
    ) -> None:
        """With no `look`, every point has a colour of its own."""
        if not isinstance(moves, Mapping):
            raise TypeError(f"expected a dictionary of Permutations by name, found {moves!r:.40}")
        for key, move in moves.items():
            if not isinstance(move, Permutation):
                found = f"a {type(move).__name__} for {key!r}"
                raise TypeError(f"expected a sympy Permutation for each move, found {found}")
        look = tuple(look)
        if " " in look:
            raise ValueError("expected a colour for each point, found a space")
        size = max([len(look), *(move.size for move in moves.values())])
        if not moves or not size:
            raise ValueError("expected one move or more, on one point or more")
        if look and len(look) != size:
            raise ValueError(f"expected a colour for each of {size} points, found {len(look)}")
        named = tuple((name, Permutation(move, size=size)) for name, move in moves.items())
        # The class is frozen, so its fields cannot be assigned.
        vars(self).update(named=named, look=look or tuple(range(size)), name=name)

    def __repr__(self) -> str:
        return f"<Puzzle: {len(self.named)} moves on {len(self.look)} points>"

    @cached_property
    def moves(self) -> Mapping[str, Permutation]:
        return dict(self.named)

    def compose(self, word: Word) -> Permutation:
        """The permutation that the word comes to."""
        identity = Permutation(size=len(self.look))
        return prod((self.moves[name] ** power for name, power in word), start=identity)

    def after(self, element: Permutation) -> tuple[Hashable, ...]:
        """The look of the solved puzzle, once this has been done to it."""
        return tuple((~Permutation(element, size=len(self.look)))(self.look))

    def element_with(self, look: Iterable[Hashable]) -> Permutation:
        """A permutation that gives this look. Where points look alike, it is one of many."""
        unused = list(range(len(self.look)))
        came_from = []
        for colour in look:
            came_from.append(next(point for point in unused if self.look[point] == colour))
            unused.remove(came_from[-1])
        return ~Permutation(came_from)

    def is_solved(self, element: Permutation) -> bool:
        return self.after(element) == self.look

    @cached_property
    def group(self) -> PermutationGroup:
        return PermutationGroup(list(self.moves.values()))

    @cached_property
    def powers(self) -> Mapping[Permutation, Power]:
        """Every power of a move counts as one move. Each has its simplest name."""
        found: dict[Permutation, Power] = {}
        for name, move in self.named:
            order = int(move.order())
            for power in range(1, order):
                nearest = power if 2 * power <= order else power - order
                found.setdefault(move**power, (name, nearest))
        return found

    @cached_property
    def pieces(self) -> tuple[tuple[int, ...], ...]:
        """A piece is a set of points with the same stabiliser: what fixes one fixes them all."""
        orbits = self.group.orbits()
        found: list[tuple[int, ...]] = []
        for orbit in sorted(orbits, key=min):
            if not orbit.isdisjoint(chain(*found)):
                continue
            point = min(orbit)
            # Points with equal stabilisers have orbits of equal size. A fixed point stays alone.
            peers = [other for other in orbits if len(other) == len(orbit) > 1]
            piece = sorted(orbit.union(*peers))
            transversal = dict(self.group.orbit_transversal(point, pairs=True))
            # By Schreier's lemma, the stabiliser is generated by each `there * move * ~back`.
            for move, (image, there) in product(self.moves.values(), transversal.items()):
                back = transversal[move(image)]
                piece = [other for other in piece if move(there(other)) == back(other)]
            # A transversal carries this piece to each of the others of its kind.
            images = (tuple(map(element, piece)) for element in transversal.values())
            found += {frozenset(image): image for image in images}.values()
        return tuple(sorted(found))
