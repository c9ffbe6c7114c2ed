"""The rules of a winning hand, as data."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from models.mahjong.notation import as_tiles
from models.mahjong.tiles import TILES, Group, Suit, Tile

PAIRS = tuple(Group([tile] * 2) for tile in TILES)
TRIPLETS = tuple(Group([tile] * 3) for tile in TILES)
RUNS = tuple(
    Group(TILES[tile : tile + 3]) for tile in TILES if tile.suit != Suit.ZI and tile.rank <= 7
)
MELDS = tuple(sorted(TRIPLETS + RUNS))
ORPHANS = tuple(tile for tile in TILES if tile.suit == Suit.ZI or tile.rank in (1, 9))

MOST_MELDS = 16


def group_name(group: Group) -> str:
    if len(set(group)) > 1:
        return "run"
    return {1: "single", 2: "pair", 3: "triplet", 4: "kong"}.get(len(group), "set")


def _domain(groups: Iterable[str | Iterable[Tile]]) -> tuple[Group, ...]:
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
        for _ in range(self.count):
            totals = {total + size for total in totals for size in set(map(len, self.melds))}
        return frozenset(totals)

    def less(self, called: int) -> "Shape | None":
        """What is left to build once melds are called. A call takes three tiles or more."""
        if called and (called > self.count or min(map(len, self.melds)) < 3):
            return None
        return replace(self, count=self.count - called) if called else self


REGULAR = Shape("four melds and a pair", 4, MELDS, PAIRS)
FIVE_MELDS = Shape("five melds and a pair", 5, MELDS, PAIRS)
SEVEN_PAIRS = Shape("seven pairs", 6, PAIRS, PAIRS, distinct=True)
THIRTEEN_ORPHANS = Shape(
    "thirteen orphans",
    12,
    tuple(Group([tile]) for tile in ORPHANS),
    tuple(PAIRS[tile] for tile in ORPHANS),
    distinct=True,
)


@dataclass(frozen=True)
class Rules:
    """The shapes that win, and how many copies of a kind exist (None for no limit)."""

    name: str
    copies: int | None
    shapes: tuple[Shape, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "shapes", tuple(dict.fromkeys(self.shapes)))
        if not self.shapes or not all(isinstance(shape, Shape) for shape in self.shapes):
            raise TypeError(f"expected one Shape or more, found {self.shapes!r:.40}")
        if self.copies is not None and self.copies not in range(1, 100):
            raise ValueError(f"expected from 1 to 99 copies, or None, found {self.copies!r}")

    def __hash__(self) -> int:
        return hash(self.name)

    @cached_property
    def sizes(self) -> frozenset[int]:
        """How many tiles a winning hand can have, if nothing is called."""
        return frozenset(self.sizes_beside(0))

    @lru_cache(maxsize=256)  # noqa: B019
    def sizes_beside(self, called: int) -> tuple[int, ...]:
        left = filter(None, (shape.less(called) for shape in self.shapes))
        return tuple(sorted({size for shape in left for size in shape.sizes}))

    @cached_property
    def callable(self) -> frozenset[Group]:
        """The melds that may be declared. A triplet may be declared with a fourth, as a kong."""
        melds = {meld for shape in self.shapes if shape.less(1) for meld in shape.melds}
        return frozenset(melds | {Group([meld[0]] * 4) for meld in melds.intersection(TRIPLETS)})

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


JUDGE = Rules("judge", None, (REGULAR,))
RIICHI = Rules("riichi", 4, (REGULAR, SEVEN_PAIRS, THIRTEEN_ORPHANS))
TAIWANESE = Rules("taiwanese", 4, (FIVE_MELDS,))
RULES = {rules.name: rules for rules in (RIICHI, JUDGE, TAIWANESE)}


def as_rules(rules: str | Rules) -> Rules:
    if isinstance(rules, Rules):
        return rules
    if str(rules).lower() not in RULES:
        raise ValueError(f"expected Rules, or one of {', '.join(RULES)}, found {rules!r:.40}")
    return RULES[rules.lower()]
