"""How far off a hand is, and what to draw or discard."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from models.mahjong.notation import PLAYER_LETTERS, as_tiles
from models.mahjong.problem import Split, splits
from models.mahjong.rules import RIICHI, Rules, Shape, as_rules
from models.mahjong.tiles import Hand, Tile, tally
from solvers.answers import Shown
from solvers.mahjong.engine.distance import Aim, shanten
from solvers.mahjong.engine.verdicts import shape_test
from solvers.mahjong.reader import read_lines, read_partial_hand
from solvers.source import only_case


class Outlook(NamedTuple):
    """For a hand that is about to draw. Counts are None where the rules set no limit."""

    shanten: int
    accepts: dict[Tile, int | None]  # how many of each helpful kind are unseen

    @property
    def remaining(self) -> int | None:
        return None if None in self.accepts.values() else sum(filter(None, self.accepts.values()))


@dataclass(frozen=True)
class Analysis(Shown):
    hand: Hand
    rules: Rules
    seen: Hand
    letters: str  # the spelling to answer in

    def __post_init__(self) -> None:
        if not self.rules.shapes_for(len(self.hand)):
            raise ValueError(f"no hand has {len(self.hand)} tiles under {self.rules.name} rules")
        [(tile, copies)] = Counter(self.hand + self.seen).most_common(1)
        if copies > (self.rules.copies or copies):
            raise ValueError(f"expected at most {self.rules.copies} of {tile}, found {copies}")

    @property
    def _aim(self) -> Aim:
        shapes, size = self.rules.shapes_for(len(self.hand)), len(self.hand)
        return Aim(shapes, size if size in shapes[0].sizes else size + 1, self.rules.copies)

    @property
    def must_discard(self) -> bool:
        return len(self.hand) == self._aim.size

    @property
    def shanten(self) -> int:
        return self.outlook().shanten

    def outlook(self, discard: Tile | None = None) -> Outlook:
        kept = list(self.hand)
        if discard is not None:
            kept.remove(discard)
        steps, kinds = shanten(tally(kept), self._aim)
        visible, copies = tally(self.hand + self.seen), self.rules.copies  # a discard stays visible
        return Outlook(steps, {kind: copies and copies - visible[kind] for kind in kinds})

    def discards(self) -> list[tuple[Tile, Outlook]]:
        """Best first."""

        def badness(choice: tuple[Tile, Outlook]) -> tuple[int, int, int, Tile]:
            tile, outlook = choice
            return outlook.shanten, -(outlook.remaining or 0), -len(outlook.accepts), tile

        return sorted(((tile, self.outlook(tile)) for tile in set(self.hand)), key=badness)

    def wins(self) -> list[tuple[Shape, Split]]:
        return [
            (shape, split)
            for shape in self._aim.shapes
            if self.must_discard and shape_test(shape)(self.hand)
            for split in splits(self.hand, shape)
        ]


def analyze(hand: Hand | str, rules: Rules | str = RIICHI, seen: Hand | str = ()) -> Analysis:
    """How far is the hand from winning, and what should it draw or discard?"""
    rules, seen, letters = as_rules(rules), as_tiles(seen), PLAYER_LETTERS
    if isinstance(hand, str):
        read = partial(read_lines, read_one=partial(read_partial_hand, rules=rules, seen=seen))
        hand, letters = only_case(read, hand, "hand")
    return Analysis(as_tiles(hand), rules, seen, letters)
