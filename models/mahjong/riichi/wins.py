"""A win is one reading of a hand: a split, and the group that the winning tile completed."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain

from models.mahjong.problem import Split
from models.mahjong.riichi.position import Position
from models.mahjong.rules import RIICHI, Rules
from models.mahjong.tiles import DRAGONS, SUITS, TILES, WINDS, Group, Tile

# The groups that the yaku and fu have words for, by how many of them stand beside the pair.
_ALIKE = {copies: {(tile,) * copies for tile in TILES} for copies in (1, 2, 3, 4)}
_IN_A_ROW = {TILES[tile : tile + 3] for tile in TILES[: WINDS[0]] if tile.rank <= 7}
_KNOWN = {4: _IN_A_ROW | _ALIKE[3] | _ALIKE[4], 6: _ALIKE[2], 12: _ALIKE[1]}
_HONOURS = frozenset(WINDS + DRAGONS)
UNSCORED = "riichi's yaku and fu are defined only for its own melds and shapes"


@lru_cache(maxsize=64)
def can_score(rules: Rules) -> bool:
    """Whether every shape is made of groups that the yaku and fu have words for."""
    return all(
        shape.sizes == {14} and _are_known(shape.count, shape.melds, shape.pairs)
        for shape in rules.shapes
    )


def _are_known(count: int, melds: Iterable[Group], pairs: Iterable[Group]) -> bool:
    return _KNOWN.get(count, set()).issuperset(melds) and _ALIKE[2].issuperset(pairs)


class Win:
    """The words in which the yaku are written. A run, triplet or kong goes by its lowest tile."""

    def __init__(
        self, position: Position, split: Split, completed: Group, rules: Rules = RIICHI
    ) -> None:
        self.position = position
        self.split = split
        self.completed = completed  # the group that the winning tile went into
        self.rules = rules
        self.situation = position.situation
        self.is_closed = position.is_closed
        self.wait = wait_for(position.offer, completed)
        declared = [meld.group for meld in position.melds]
        self.groups = [*split, *declared]
        melds = [*split[:-1], *declared]
        if not _are_known(len(melds), melds, split[-1:]):
            raise ValueError(f"cannot score {self.groups}: {UNSCORED}")
        self.tiles = list(chain(*self.groups))
        self.kinds = set(self.tiles)
        self.honours = self.kinds & _HONOURS
        self.suits = {SUITS[tile // 9] for tile in self.kinds - self.honours}
        self.pair = split[-1][0]
        self.pairs: list[Tile] = []
        self.runs: list[Tile] = []
        self.triplets: list[Tile] = []  # kongs too
        self.kongs: list[Tile] = []
        for group in self.groups:
            lowest = group[0]
            if lowest != group[-1]:
                self.runs.append(lowest)
            elif len(group) == 2:
                self.pairs.append(lowest)
            elif len(group) > 2:
                self.triplets.append(lowest)
                if len(group) == 4:
                    self.kongs.append(lowest)
        self.concealed = self._concealed_triplets() if self.triplets else []

    def _concealed_triplets(self) -> list[Tile]:
        """A triplet that another player's discard completes is not concealed."""
        exposed = [meld.group for meld in self.position.melds if not meld.concealed]
        if not self.situation.tsumo:
            exposed.append(self.completed)
        exposed_triplets = [group[0] for group in exposed if group[0] == group[-1]]
        return [tile for tile in self.triplets if tile not in exposed_triplets]


def wait_for(tile: Tile | None, group: Group) -> str:
    """How the rest of the group waits for that tile."""
    if group[0] == group[-1]:
        return "two pairs" if len(group) > 2 else "single"
    if tile == group[1]:
        return "closed"
    other_end = group[0] if tile == group[-1] else group[-1]
    return "edge" if other_end.rank in (1, 9) else "two-sided"


def wins(position: Position, splits: Iterable[Split], rules: Rules = RIICHI) -> Iterator[Win]:
    """`splits` are those of the concealed tiles, with the winning tile among them."""
    for split in splits:
        for group in dict.fromkeys(split):
            if position.offer in group:
                yield Win(position, split, group, rules)
