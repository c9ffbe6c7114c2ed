"""The vocabulary of Mahjong.

tile    one of 34 kinds: a rank and a suit, such as 7w
group   tiles that belong together, such as a meld or a pair
hand    the tiles that a player holds, in any order
tally   how many there are of each kind, one byte a kind
"""

from collections.abc import Iterable
from enum import StrEnum
from itertools import groupby


class Suit(StrEnum):
    """The three numbered suits and the honours, each with the contest's letter for it."""

    WAN = "w"
    BING = "b"
    SUO = "s"
    ZI = "z"  # four winds, then three dragons


SUITS = tuple(Suit)
SUIT_NAME = dict(zip(SUITS, ["characters", "circles", "bamboo", "honours"], strict=True))


class Tile(int):
    """A kind of tile, numbered from 0 (1w) to 33 (7z) so that it can index a tally."""

    def __new__(cls, kind: int) -> "Tile":
        if kind not in range(34):
            raise ValueError(
                f"expected a kind from 0 to 33, found {kind!r}; parse_tiles reads text"
            )
        return super().__new__(cls, kind)

    @property
    def suit(self) -> Suit:
        return SUITS[self // 9]

    @property
    def rank(self) -> int:
        return self % 9 + 1

    def __repr__(self) -> str:
        return f"{self.rank}{self.suit}"


class Group(tuple[Tile, ...]):
    """Tiles that belong together, lowest first."""

    def __repr__(self) -> str:
        return "".join(map(repr, self))


Hand = tuple[Tile, ...]
Tally = bytes

HAND_SIZE = 14
TILES = tuple(Tile(kind) for kind in range(34))
WINDS, DRAGONS = TILES[27:31], TILES[31:]
EAST, SOUTH, WEST, NORTH = WINDS
FIVES = TILES[4:27:9]  # the kinds that have a red copy
# Where each suit lies, in TILES and in a tally.
SPAN = {suit: slice(9 * index, 9 * index + 9) for index, suit in enumerate(SUITS)}


def tally(tiles: Iterable[Tile]) -> Tally:
    """How many of the tiles are of each kind."""
    counts = bytearray(len(TILES))
    for tile in tiles:
        counts[tile] += 1
    return bytes(counts)


def by_suit(tiles: Iterable[Tile]) -> dict[Suit, Hand]:
    """The tiles in order, for each suit that has any."""
    return {suit: tuple(held) for suit, held in groupby(sorted(tiles), lambda tile: tile.suit)}
