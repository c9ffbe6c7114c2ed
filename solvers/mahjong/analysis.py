"""How far off a hand is, and what to draw or discard."""

from typing import NamedTuple

from models.mahjong.rules import Rules, Shape
from models.mahjong.tiles import Hand, Tile, tally
from solvers.mahjong.distance import Distance, shanten
from solvers.mahjong.solver import Split, splits


class Outlook(NamedTuple):
    """For a hand that is about to draw. Counts are None where the rules set no limit."""

    shanten: int
    accepts: dict[Tile, int | None]  # how many of each helpful kind are unseen

    @property
    def remaining(self) -> int | None:
        return None if None in self.accepts.values() else sum(filter(None, self.accepts.values()))


class Analysis(NamedTuple):
    hand: Hand
    rules: Rules
    seen: Hand
    letters: str  # the spelling to answer in

    @property
    def must_discard(self) -> bool:
        return len(self.hand) % 3 == 2

    def outlook(self, discard: Tile | None = None) -> Outlook:
        kept = list(self.hand)
        if discard is not None:
            kept.remove(discard)
        steps, kinds = shanten(tally(kept), self.rules)
        visible, copies = tally(self.hand + self.seen), self.rules.copies  # a discard stays visible
        return Outlook(steps, {kind: copies and copies - visible[kind] for kind in kinds})

    def discards(self) -> list[tuple[Tile, Outlook]]:
        """Best first."""

        def badness(choice: tuple[Tile, Outlook]) -> tuple[int, int, int, Tile]:
            tile, outlook = choice
            return outlook.shanten, -(outlook.remaining or 0), -len(outlook.accepts), tile

        return sorted(((tile, self.outlook(tile)) for tile in set(self.hand)), key=badness)

    def wins(self) -> list[tuple[Shape, Split]]:
        counts = tally(self.hand)
        return [
            (shape, split)
            for shape in self.rules.shapes_for(len(self.hand))
            if Distance(counts, shape, self.rules.copies).lacking == 0
            for split in splits(self.hand, shape)
        ]
