"""Shape and Rules, which rules.py fills in, and the sizes of hand that follow from them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from models.mahjong.tiles import Group, Hand, Tile
from models.notation.mahjong import as_tiles

MOST_MELDS = 16


def _domain(groups: Iterable[str | Iterable[Tile]]) -> tuple[Group, ...]:
    """The groups, sorted and each once."""
    found = tuple(sorted({Group(sorted(as_tiles(group))) for group in groups}))
    if not found or not found[0]:
        raise ValueError("a shape needs melds and pairs to choose from, and each needs a tile")
    return found


@dataclass(frozen=True)
class Shape:
    """A way to win: `count` groups out of `melds`, and one out of `pairs`."""

    name: str
    count: int
    melds: tuple[Group, ...]
    pairs: tuple[Group, ...]
    distinct: bool = False  # no kind may serve in two groups

    def __post_init__(self) -> None:
        if not isinstance(self.count, int) or not 0 <= self.count <= MOST_MELDS:
            raise ValueError(f"expected from 0 to {MOST_MELDS} melds, found {self.count!r}")
        object.__setattr__(self, "melds", _domain(self.melds))
        object.__setattr__(self, "pairs", _domain(self.pairs))

    def __hash__(self) -> int:
        return hash((self.name, self.count))  # hashing every group would slow each look-up

    @cached_property
    def sizes(self) -> frozenset[int]:
        """How many tiles a hand of this shape can have."""
        totals = {len(pair) for pair in self.pairs}
        meld_sizes = set(map(len, self.melds))
        for _ in range(self.count):
            totals = {total + size for total in totals for size in meld_sizes}
        return frozenset(totals)

    def less(self, called: int) -> "Shape | None":
        """What is left to build once melds are called. A call takes three tiles or more."""
        if called and (called > self.count or min(map(len, self.melds)) < 3):
            return None
        return replace(self, count=self.count - called) if called else self

    def without(self, kinds: Hand) -> "Shape":
        """The shape less every group that has one of these kinds."""
        if not kinds:
            return self
        is_kept = set(kinds).isdisjoint
        return replace(
            self, melds=tuple(filter(is_kept, self.melds)), pairs=tuple(filter(is_kept, self.pairs))
        )


@dataclass(frozen=True)
class Rules:
    """The shapes that win, and how many copies of a kind exist (None for no limit)."""

    name: str
    copies: int | None
    shapes: tuple[Shape, ...]
    swap_calling: bool = True  # whether a call may be followed by a discard that also fits it
    called_runs: bool = True
    without: Hand = ()  # the kinds that are taken out of the set
    players: int = 4  # with three, nobody sits north, and north tiles may be set aside
    scoring: Any = None  # a Scoring of riichi/points.py, which alone reads it; None is the standard

    def __post_init__(self) -> None:
        object.__setattr__(self, "shapes", tuple(dict.fromkeys(self.shapes)))
        if not self.shapes or not all(isinstance(shape, Shape) for shape in self.shapes):
            raise TypeError(f"expected one Shape or more, found {self.shapes!r:.40}")
        object.__setattr__(self, "without", tuple(sorted(set(as_tiles(self.without)))))
        object.__setattr__(self, "shapes", tuple(s.without(self.without) for s in self.shapes))
        if self.players not in (3, 4):
            raise ValueError(f"expected 3 or 4 players, found {self.players!r}")
        if self.copies is not None and self.copies not in range(1, 100):
            raise ValueError(f"expected from 1 to 99 copies, found {self.copies!r}")

    def __hash__(self) -> int:
        return hash(self.name)

    @cached_property
    def sizes(self) -> frozenset[int]:
        """How many tiles a winning hand can have, if nothing is called."""
        return frozenset(self.sizes_beside(0))

    @lru_cache(maxsize=256)  # noqa: B019
    def sizes_beside(self, called: int) -> tuple[int, ...]:
        """How many concealed tiles a winning hand can have, beside that many called melds."""
        left = filter(None, (shape.less(called) for shape in self.shapes))
        return tuple(sorted({size for shape in left for size in shape.sizes}))

    @cached_property
    def callable(self) -> frozenset[Group]:
        """The melds that may be declared. A triplet may be declared with a fourth, as a kong."""
        melds = {meld for shape in self.shapes if shape.less(1) for meld in shape.melds}
        kongs = {Group([meld[0]] * 4) for meld in melds if meld == (meld[0],) * 3}
        return frozenset(m for m in melds | kongs if self.called_runs or len(set(m)) == 1)

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        """The kinds that the game is played with: those that some group can use."""
        groups = (group for shape in self.shapes for group in shape.melds + shape.pairs)
        return tuple(sorted({tile for group in groups for tile in group}))

    @lru_cache(maxsize=256)  # noqa: B019
    def shapes_for(self, size: int, called: int = 0) -> tuple[Shape, ...]:
        """The shapes that `size` tiles fill, or else that one more would.

        If there are too few for any, more melds are taken to be called.
        """
        for calls in range(called, MOST_MELDS + 1):
            left = list(filter(None, (shape.less(calls) for shape in self.shapes)))
            for goal in size, size + 1:
                if shapes := tuple(shape for shape in left if goal in shape.sizes):
                    return shapes
        return ()
