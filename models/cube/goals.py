"""Goals, as views of the cube.

view  a painting of the solved cube in which only some differences show; ? is blank
look  how that painted cube looks after some moves

The moves that leave a view looking the same form a subgroup, and each look is one of its cosets.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from types import MappingProxyType

from sympy.combinatorics import Permutation

from models.cube.grips import rotations
from models.cube.moves import apply, is_solved, solved
from models.cube.pieces import name, pieces
from models.cube.stickers import size_of

View = str
BLANK = "?"


@dataclass(frozen=True)
class Goal:
    """Reached when the view shows what is `wanted`, which by default is its solved look."""

    name: str
    view: View
    wanted: View = ""
    any_colours: bool = False  # whether it goes by the centres, wherever the moves leave those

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
        return [Goal(self.name, apply(~grip, self.view), self.wanted) for grip in grips] or [self]

    def is_reached(self, element: Permutation) -> bool:
        if self == goals(self.size)["solved"]:
            return is_solved(apply(element, self.view))
        looks = (apply(element, way.view) for way in self.ways)
        return any(
            all(want in (BLANK, paint) for want, paint in zip(self.wanted, look, strict=True))
            for look in looks
        )


def showing(names: str, size: int = 3) -> View:
    """The view in which these pieces, such as "DF DR", and the centres keep their colours."""
    named = {frozenset(name(piece, size)): piece for piece in pieces(size)}
    if unknown := [word for word in names.split() if frozenset(word) not in named]:
        raise ValueError(
            f"expected a piece of the {size}x{size}, such as URF, found {unknown[0]!r}"
        )
    shown = [named[frozenset(word)] for word in names.split()]
    shown += [piece for piece in pieces(size) if len(piece) == 1]
    return marked(BLANK * len(solved(size)), (sticker for piece in shown for sticker in piece))


def marked(view: View, stickers: Iterable[int], paint: str = "") -> View:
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
    lower = showing(" ".join(piece for piece in firsts if "U" not in piece), size)
    views = {"f2l": lower, "oll": marked(lower, range(size**2))}
    if edges:
        views |= {
            "cross": showing("DF DR DB DL", size),
            "xcross": showing("DF DR DB DL FR DFR", size),
            "eo": marked(showing("", size), edges, "X"),
            "eoline": marked(showing("DF DB", size), edges, "X"),
            "block": showing("DBL DB DL BL", size),
            "domino": marked(marked(showing("", size), up_or_down, "X"), edges, "Z"),
        }
    named = {title: Goal(title, view, any_colours=True) for title, view in views.items()}
    return MappingProxyType({"solved": Goal("solved", solved(size), any_colours=True)} | named)
