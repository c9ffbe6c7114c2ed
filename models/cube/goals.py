"""Goals, as abstractions of the cube.

paint  a letter on a sticker. Stickers of one paint cannot be told apart; ? is blank
view   an abstraction: the solved cube, painted so that only some differences show
look   an abstract state: how that painted cube looks after some moves

The cross, for one, is the view in which four edges and the centres keep their letters.
Its down face reads ?D?DDD?D?, and its up face ????U????.

The permutations that leave a view looking the same form a subgroup, its stabiliser. Each look
stands for one coset of that subgroup.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import chain, count
from types import MappingProxyType

from sympy.combinatorics import Permutation, PermutationGroup

from models.cube.grips import rotations
from models.cube.moves import apply, is_solved, solved
from models.cube.pieces import letters_on, name, pieces
from models.cube.stickers import size_of
from models.cube.turns import Move, permutation

Abstraction = str
View = Abstraction  # as it was released
BLANK = "?"
# Where two runs of Unicode start, for paints that are no face's letter.
_SPARE_PAINTS = 0xE0
_ORBIT_PAINTS = 0x100


@dataclass(frozen=True)
class Goal:
    """Reached when the abstract state of `view` matches `wanted`, by default its solved one."""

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
        """The places of the stickers that matter. There are none to point out if all do."""
        shown = [place for place, paint in enumerate(self.wanted) if paint != BLANK]
        return shown if BLANK in self.wanted else []

    @cached_property
    def ways(self) -> list["Goal"]:
        """Goals of which any one will do: with `any_colours`, this one in each of the 24 grips."""
        if not self.any_colours:
            return [self]
        return [
            replace(self, view=apply(~grip, self.view), any_colours=False, grip=grip)
            for grip in rotations(self.size)
        ]

    @property
    def endings(self) -> list[Permutation]:
        """What may be left undone: nothing, or with `auf` any turn of the top layer."""
        return [permutation(Move("U", n), self.size) for n in range(4 if self.auf else 1)]

    def is_reached(self, element: Permutation) -> bool:
        """Whether this permutation of the solved cube counts."""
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
        return Goal(
            f"{self.name}+{other.name}",
            _common_refinement(self.view, other.view),
            any_colours=self.any_colours and other.any_colours,
            within=self.within + other.within,
        )


_generated = cache(PermutationGroup)


def _common_refinement(first: Abstraction, second: Abstraction) -> Abstraction:
    """Each pair of paints becomes one paint. A piece that either shows whole keeps its colours."""
    size = size_of(len(first))
    colours = solved(size)
    whole: set[int] = set()
    for piece in pieces(size):
        if letters_on(piece, colours) in (letters_on(piece, first), letters_on(piece, second)):
            whole.update(piece)

    paint_for: dict[tuple[str, str], str] = {}
    view = list(colours)
    for sticker, pair in enumerate(zip(first, second, strict=True)):
        if sticker in whole:
            continue
        if pair not in paint_for:
            choices = [paint for paint in pair if paint != BLANK] or [BLANK]
            paint_for[pair] = _unused(choices, paint_for.values())
        view[sticker] = paint_for[pair]
    return "".join(view)


def _unused(choices: Iterable[str], used: Collection[str]) -> str:
    spare = map(chr, count(_SPARE_PAINTS))
    return next(paint for paint in chain(choices, spare) if paint not in used)


def in_place(names: str, size: int = 3) -> Goal:
    """These pieces, such as "DF DR", are solved."""
    return Goal(" ".join(names.split()), showing(names, size), any_colours=size % 2 == 1)


def subgroup(title: str, generators: Iterable[Permutation]) -> Goal:
    """These moves alone can solve the cube. The view paints their orbits, which tell only part."""
    generators = tuple(generators)
    orbit_of = {n: min(orbit) for orbit in _generated(generators).orbits() for n in orbit}
    view = "".join(chr(_ORBIT_PAINTS + orbit_of[sticker]) for sticker in sorted(orbit_of))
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
    """The view with these stickers, if blank, in one paint, or else in their own colours."""
    chosen = set(stickers)
    colours = solved(size_of(len(view)))
    return "".join(
        (paint or colours[sticker]) if sticker in chosen and old == BLANK else old
        for sticker, old in enumerate(view)
    )


@cache
def goals(size: int = 3) -> Mapping[str, Goal]:
    """The goals that cubers have names for. Those about edges need a cube that has some."""
    # Where a piece's first sticker points is its orientation.
    first_sticker = {name(piece, size): piece[0] for piece in pieces(size) if len(piece) > 1}
    edges = [sticker for piece, sticker in first_sticker.items() if len(piece) == 2]
    up_or_down = [sticker for piece, sticker in first_sticker.items() if piece[0] in "UD"]
    lower_layers = showing(" ".join(piece for piece in first_sticker if "U" not in piece), size)
    top_face = range(size**2)
    views = {"solved": solved(size), "f2l": lower_layers, "oll": marked(lower_layers, top_face)}
    if edges:
        centres = showing("", size)
        cross = showing("DF DR DB DL", size)
        oriented_edges = marked(centres, edges, "X")
        views |= {
            "cross": cross,
            "xcross": _common_refinement(cross, showing("FR DFR", size)),
            "eo": oriented_edges,
            "eoline": _common_refinement(oriented_edges, showing("DF DB", size)),
            "block": showing("DBL DB DL BL", size),
            "domino": marked(marked(centres, up_or_down, "X"), edges, "Z"),
        }
    named = {title: Goal(title, view, any_colours=True) for title, view in views.items()}
    return MappingProxyType(named)
