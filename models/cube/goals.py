"""Goals, as views of the cube.

view  a painting of the solved cube in which only some differences show; ? is blank
look  how that painted cube looks after some moves

The moves that leave a view looking the same form a subgroup, and each look is one of its cosets.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import chain, count
from types import MappingProxyType

from sympy.combinatorics import Permutation, PermutationGroup

from models.cube.grips import rotations
from models.cube.moves import apply, is_solved, solved
from models.cube.pieces import name, pieces
from models.cube.stickers import size_of
from models.cube.turns import Move, permutation

Abstraction = str
View = Abstraction  # as it was released
BLANK = "?"


@dataclass(frozen=True)
class Goal:
    """Reached when the view shows what is `wanted`, which by default is its solved look."""

    name: str
    view: Abstraction
    wanted: Abstraction = ""
    any_colours: bool = False  # whether it goes by the centres, wherever the moves leave those
    auf: bool = False  # whether the top layer may end turned
    within: tuple[tuple[Permutation, ...], ...] = ()  # generators of subgroups that it must be in
    grip: Permutation | None = None  # that the solved cube was painted in, if not the usual one

    def __post_init__(self) -> None:
        object.__setattr__(self, "wanted", self.wanted or self.view)
        if size_of(len(self.wanted)) != self.size:
            raise ValueError(f"expected {len(self.view)} stickers, found {len(self.wanted)}")

    @property
    def size(self) -> int:
        return size_of(len(self.view))

    @property
    def places(self) -> list[int]:
        """Those that matter, if some do not."""
        shown = [place for place, paint in enumerate(self.wanted) if paint != BLANK]
        return shown if BLANK in self.wanted else []

    @cached_property
    def ways(self) -> list["Goal"]:
        """To go by the centres, paint the solved cube as it is held in any of its grips."""
        grips = rotations(self.size) if self.any_colours else ()
        held = (replace(self, view=apply(~g, self.view), any_colours=False, grip=g) for g in grips)
        return list(held) or [self]

    @property
    def endings(self) -> list[Permutation]:
        """What may be left undone."""
        return [permutation(Move("U", n), self.size) for n in range(4 if self.auf else 1)]

    def is_reached(self, element: Permutation) -> bool:
        return any(self._is_met(element * ending) for ending in self.endings)

    def _is_met(self, element: Permutation) -> bool:
        if replace(self, auf=False) == goals(self.size)["solved"]:
            return is_solved(apply(element, self.view))
        return any(way._looks_right(element) and way._is_within(element) for way in self.ways)

    def _looks_right(self, element: Permutation) -> bool:
        look = apply(element, self.view)
        return all(want in (BLANK, paint) for want, paint in zip(self.wanted, look, strict=True))

    def _is_within(self, element: Permutation) -> bool:
        held = element if self.grip is None else ~self.grip * element
        return all(_generated(generators).contains(held) for generators in self.within)

    def __add__(self, other: "Goal") -> "Goal":
        """Both at once. The view shows every difference that either of theirs does."""
        if (self.view, other.view) != (self.wanted, other.wanted) or self.size != other.size:
            raise ValueError("only goals on the way to the same solved cube can be added")
        colours, paints = solved(self.size), dict[tuple[str, str], str]()
        whole = {
            sticker
            for piece in pieces(self.size)
            for view in (self.view, other.view)
            if all(view[n] == colours[n] for n in piece)
            for sticker in piece
        }
        both = list(zip(self.view, other.view, strict=True))
        for pair in (pair for sticker, pair in enumerate(both) if sticker not in whole):
            choices = [paint for paint in pair if paint != BLANK] or [BLANK]
            paints.setdefault(pair, _unused(choices, paints.values()))
        view = "".join(colours[n] if n in whole else paints[pair] for n, pair in enumerate(both))
        by_centres, within = self.any_colours and other.any_colours, self.within + other.within
        return Goal(f"{self.name}+{other.name}", view, "", by_centres, within=within)


_generated = cache(PermutationGroup)


def _unused(choices: Iterable[str], used: Collection[str]) -> str:
    return next(paint for paint in chain(choices, map(chr, count(0xE0))) if paint not in used)


def in_place(names: str, size: int = 3) -> Goal:
    """These pieces, such as "DF DR", are solved."""
    return Goal(" ".join(names.split()), showing(names, size), any_colours=size % 2 == 1)


def subgroup(title: str, generators: Iterable[Permutation]) -> Goal:
    """These moves alone can solve the cube. The view paints their orbits, which tell only part."""
    generators = tuple(generators)
    orbit_of = {n: min(orbit) for orbit in _generated(generators).orbits() for n in orbit}
    view = "".join(chr(0x100 + orbit_of[sticker]) for sticker in sorted(orbit_of))
    return Goal(title, view, any_colours=True, within=(generators,))


def showing(names: str, size: int = 3) -> Abstraction:
    """The view in which these pieces, such as "DF DR", and the centres keep their colours."""
    named = {frozenset(name(piece, size)): piece for piece in pieces(size)}
    if unknown := [word for word in names.split() if frozenset(word) not in named]:
        raise ValueError(
            f"expected a piece of the {size}x{size}, such as URF, found {unknown[0]!r}"
        )
    shown = [named[frozenset(word)] for word in names.split()]
    shown += [piece for piece in pieces(size) if len(piece) == 1]
    return marked(BLANK * len(solved(size)), (sticker for piece in shown for sticker in piece))


def marked(view: Abstraction, stickers: Iterable[int], paint: str = "") -> Abstraction:
    """With those of the stickers that were blank in one paint, or else in their own colours."""
    chosen, colours = set(stickers), solved(size_of(len(view)))
    return "".join(
        paint or colours[sticker] if sticker in chosen and old == BLANK else old
        for sticker, old in enumerate(view)
    )


@cache
def goals(size: int = 3) -> Mapping[str, Goal]:
    """The goals that cubers have names for. Those about edges need a cube that has some."""
    firsts = {name(piece, size): piece[0] for piece in pieces(size) if len(piece) > 1}
    edges = [sticker for piece, sticker in firsts.items() if len(piece) == 2]
    up_or_down = [sticker for piece, sticker in firsts.items() if piece[0] in "UD"]
    lower = in_place(" ".join(piece for piece in firsts if "U" not in piece), size)
    named = {"solved": Goal("", solved(size)), "f2l": lower}
    named["oll"] = Goal("", marked(lower.view, range(size**2)))
    if edges:
        cross, eo = in_place("DF DR DB DL", size), Goal("", marked(showing("", size), edges, "X"))
        named |= {
            "cross": cross,
            "xcross": cross + in_place("FR DFR", size),
            "eo": eo,
            "eoline": eo + in_place("DF DB", size),
            "block": in_place("DBL DB DL BL", size),
            "domino": Goal("", marked(marked(showing("", size), up_or_down, "X"), edges, "Z")),
        }
    return MappingProxyType({n: Goal(n, goal.view, any_colours=True) for n, goal in named.items()})
