"""Why a hand loses."""

from collections.abc import Iterator
from typing import NamedTuple

from models.mahjong.notation import abbreviate
from models.mahjong.rules import JUDGE, MELDS, PAIRS, RIICHI
from models.mahjong.tiles import SUIT_NAME, Hand, by_suit, tally
from models.words import counted, listed
from solvers.mahjong.solver import complete_holdings, splits
from solvers.mahjong.tables import code


class Cause(NamedTuple):
    """One fact that alone keeps the hand from winning, and the tiles to blame."""

    sentence: str
    tiles: Hand = ()


def causes(hand: Hand) -> Iterator[Cause]:
    """Between them these cover every way in which `wins` can fail."""
    counts, suits = tally(hand), by_suit(hand)
    groups = [g for g in MELDS + PAIRS if all(g.count(tile) <= counts[tile] for tile in g)]
    if lone := tuple(sorted(set(hand).difference(*groups))):
        verb = "fits" if len(lone) == 1 else "fit"
        yield Cause(f"{listed(lone)} {verb} no run, triplet or pair in this hand.", lone)

    def sizes(remainder: int) -> list[str]:
        return [
            f"the {SUIT_NAME[suit]} ({suit}: {counted(len(held), 'tile')})"
            for suit, held in suits.items()
            if len(held) % 3 == remainder
        ]

    if uneven := sizes(1):
        yield Cause(
            f"{listed(uneven).capitalize()} cannot split: a suit must hold a multiple of 3 tiles,"
            " or 2 more if it has the pair.",
            () if lone else tuple(tile for tile in hand if len(suits[tile.suit]) % 3 == 1),
        )
    if len(claimants := sizes(2)) > 1:
        yield Cause(f"{listed(claimants).capitalize()} each need the pair, and there is only one.")
    for suit, held in suits.items():
        melds, rest = divmod(len(held), 3)
        complete = code(held) in complete_holdings(suit, len(held))
        if not complete and rest != 1 and set(lone).isdisjoint(held):
            goal = counted(melds, "meld") + " and a pair" * (rest == 2)
            yield Cause(f"The {SUIT_NAME[suit]} {abbreviate(held)} do not split into {goal}.", held)


def remarks(hand: Hand) -> list[str]:
    return [
        f"This is {shape.name}, which wins in riichi Mahjong but not under these rules."
        for shape in RIICHI.shapes
        if shape not in JUDGE.shapes
        and len(set(hand)) == shape.count + 1  # spares the solver a long search for nothing
        and splits(hand, shape)
    ]
