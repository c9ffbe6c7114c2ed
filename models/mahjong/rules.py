"""The rules of a winning hand, as data."""

from dataclasses import dataclass, replace

from models.mahjong.tiles import HAND_SIZE, TILES, Group, Suit

PAIRS = tuple(Group([tile] * 2) for tile in TILES)
TRIPLETS = tuple(Group([tile] * 3) for tile in TILES)
RUNS = tuple(
    Group(TILES[tile : tile + 3]) for tile in TILES if tile.suit != Suit.ZI and tile.rank <= 7
)
MELDS = tuple(sorted(TRIPLETS + RUNS))
ORPHANS = tuple(tile for tile in TILES if tile.suit == Suit.ZI or tile.rank in (1, 9))


def group_name(group: Group) -> str:
    return "run" if group in RUNS else ("single", "pair", "triplet")[len(group) - 1]


@dataclass(frozen=True, eq=False)
class Shape:
    """A way to win: `count` groups out of `melds`, and one out of `pairs`."""

    name: str
    count: int
    melds: tuple[Group, ...]
    pairs: tuple[Group, ...]
    distinct: bool = False  # no kind may serve in two groups


REGULAR = Shape("four melds and a pair", 4, MELDS, PAIRS)
SEVEN_PAIRS = Shape("seven pairs", 6, PAIRS, PAIRS, distinct=True)
THIRTEEN_ORPHANS = Shape(
    "thirteen orphans",
    12,
    tuple(Group([tile]) for tile in ORPHANS),
    tuple(PAIRS[tile] for tile in ORPHANS),
    distinct=True,
)
# What is left to build in the hand when the other melds are already called.
SHORT = tuple(replace(REGULAR, name="melds and a pair", count=n) for n in range(REGULAR.count))


@dataclass(frozen=True, eq=False)
class Rules:
    """The shapes that win, and how many copies of a kind exist (None for no limit)."""

    name: str
    copies: int | None
    shapes: tuple[Shape, ...]

    def shapes_for(self, size: int) -> tuple[Shape, ...]:
        """The shapes open to a hand of `size` tiles."""
        return self.shapes if size >= HAND_SIZE - 1 else (SHORT[size // 3],)


JUDGE = Rules("judge", None, (REGULAR,))
RIICHI = Rules("riichi", 4, (REGULAR, SEVEN_PAIRS, THIRTEEN_ORPHANS))
RULES = {rules.name: rules for rules in (RIICHI, JUDGE)}
