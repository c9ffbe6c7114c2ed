"""Why a hand loses."""

from collections.abc import Iterator
from typing import NamedTuple

from models.mahjong.riichi.position import Position
from models.mahjong.rules import MELDS, PAIRS, RIICHI, Rules, Shape, group_name
from models.mahjong.tiles import SUIT_NAME, TILES, Hand, by_suit, tally
from models.notation.mahjong import CONTEST_LETTERS, abbreviate, spell
from solvers.display.words import counted, listed
from solvers.mahjong.engine.tables import code_of, codes_of_size, suits_apart
from solvers.mahjong.shortcuts import constraints_are_edited, shape_test


class Cause(NamedTuple):
    """One fact that alone keeps the hand from winning, and the tiles to blame."""

    sentence: str
    tiles: Hand = ()


def causes(position: Position, rules: Rules, letters: str = CONTEST_LETTERS) -> Iterator[Cause]:
    """Between them these cover every way in which `wins` can fail."""
    hand, counts = position.hand, tally(position.hand + position.declared)
    if excess := tuple(tile for tile in TILES if counts[tile] > (rules.copies or 255)):
        only = counted(rules.copies or 0, "copy", "copies")
        yield Cause(
            f"There are only {only} of a kind, and this has more {_named(excess, letters)}.", excess
        )
        return
    shapes = position.shapes(rules)
    for shape in shapes:
        if constraints_are_edited():  # the finer causes take the constraints as read
            found = [Cause(f"The edited model finds no way to split the tiles into {shape.name}.")]
        else:
            found = list(_against(hand, shape, letters))
            found = found or [Cause(f"The tiles do not split into {shape.name}.")]
        for sentence, tiles in found if len(shapes) == 1 else found[:1]:
            yield Cause(sentence if len(shapes) == 1 else f"For {shape.name}: {sentence}", tiles)
    for shape in RIICHI.shapes:
        if shape in rules.shapes or len(hand) not in shape.sizes or max(counts) > 4:
            continue
        if shape_test(shape, RIICHI)(hand):
            yield Cause(
                f"This is {shape.name}, which wins in riichi Mahjong but not under these rules."
            )


def _named(tiles: Hand, letters: str) -> str:
    return listed(spell([tile], letters) for tile in tiles)


def _against(hand: Hand, shape: Shape, letters: str) -> Iterator[Cause]:
    counts, every = tally(hand), shape.melds + shape.pairs
    groups = [group for group in every if all(group.count(t) <= counts[t] for t in group)]
    if lone := tuple(sorted(set(hand).difference(*groups))):
        where = "in this hand" if {*every} >= {*MELDS, *PAIRS} else "that this shape allows"
        verb = "fits" if len(lone) == 1 else "fit"
        longest_first = sorted(every, key=lambda group: (-len(group), -len(set(group))))
        names = listed(dict.fromkeys(map(group_name, longest_first)), "or")
        yield Cause(f"{_named(lone, letters)} {verb} no {names} {where}.", lone)
    if suits_apart(shape) and not shape.distinct:
        yield from _by_suit(hand, shape, lone, letters)


def _by_suit(hand: Hand, shape: Shape, lone: Hand, letters: str) -> Iterator[Cause]:
    suits, meld, pair = by_suit(hand), len(shape.melds[0]), len(shape.pairs[0])

    def named(chosen: dict[object, Hand]) -> str:
        return listed(
            f"the {SUIT_NAME[held[0].suit]}"
            f" ({spell(held[:1], letters)[1]}: {counted(len(held), 'tile')})"
            for held in chosen.values()
        ).capitalize()

    odd: dict[object, Hand] = {suit: held for suit, held in suits.items() if len(held) % meld}
    uneven = {suit: held for suit, held in odd.items() if (len(held) - pair) % meld}
    if uneven:
        rule = f"a suit must hold a multiple of {meld} tiles"
        rule += f", or {pair} more if it has the pair." if pair % meld else "."
        yield Cause(
            f"{named(uneven)} cannot split: {rule}", () if lone else sum(uneven.values(), ())
        )
    if len(claimants := {suit: held for suit, held in odd.items() if suit not in uneven}) > 1:
        yield Cause(f"{named(claimants)} each need the pair, and there is only one.")
    for suit, held in suits.items():
        code = code_of(held)
        complete = any(code in codes_of_size(suit, len(held), way, shape) for way in (False, True))
        if not complete and suit not in uneven and set(lone).isdisjoint(held):
            melds = counted((len(held) - pair if suit in odd else len(held)) // meld, "meld")
            goal = f"{melds} and a pair" if suit in odd else melds
            yield Cause(
                f"The {SUIT_NAME[suit]} {abbreviate(held, letters)} do not split into {goal}.", held
            )
