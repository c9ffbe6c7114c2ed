"""Why a hand loses: necessary conditions for a win, each of which the hand breaks."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from models.mahjong.riichi.position import Position
from models.mahjong.rules import MELDS, PAIRS, RIICHI, Rules, Shape, group_name
from models.mahjong.tiles import SUIT_NAME, Hand, by_suit, tally
from models.notation.mahjong import CONTEST_LETTERS, abbreviate, spell
from solvers.display.words import counted, listed
from solvers.mahjong.engine.tables import code_of, codes_of_size, suits_apart
from solvers.mahjong.shortcuts import constraints_are_edited, counts_are_edited, shape_test


class Cause(NamedTuple):
    """One fact that alone keeps the hand from winning, and the tiles to blame."""

    sentence: str
    tiles: Hand = ()


def causes(position: Position, rules: Rules, letters: str = CONTEST_LETTERS) -> Iterator[Cause]:
    """The causes of a loss, of which there is always one at least."""
    if excess := position.excess(rules):
        only = counted(rules.copies or 0, "copy", "copies")
        sentence = f"There are only {only} of a kind, and this has more {_named(excess, letters)}."
        yield Cause(sentence, excess)
        return
    shapes = position.shapes(rules)
    for shape in shapes:
        found = _against_shape(position.hand, shape, letters)
        if len(shapes) == 1:
            yield from found
        else:
            yield Cause(f"For {shape.name}: {found[0].sentence}", found[0].tiles)
    yield from _riichi_shapes(position, rules)


def _against_shape(hand: Hand, shape: Shape, letters: str) -> list[Cause]:
    if constraints_are_edited():  # the finer causes take the constraints as read
        return [Cause(f"The edited model finds no way to split the tiles into {shape.name}.")]
    isolated = _isolated_tiles(hand, shape)
    found = [_blame_isolated(isolated, shape, letters)] if isolated else []
    if suits_apart(shape) and not shape.distinct:
        found += _against_suits(hand, shape, isolated, letters)
    return found or [
        _no_split(f"The tiles do not split into {shape.name}", hand, hand, shape, letters)
    ]


def _isolated_tiles(hand: Hand, shape: Shape) -> Hand:
    """The kinds that are in no group that the hand holds."""
    counts = tally(hand)
    isolated = set(hand)
    for group in shape.melds + shape.pairs:
        if all(group.count(tile) <= counts[tile] for tile in group):
            isolated.difference_update(group)
    return tuple(sorted(isolated))


def _blame_isolated(isolated: Hand, shape: Shape, letters: str) -> Cause:
    groups = shape.melds + shape.pairs
    where = "in this hand" if {*groups} >= {*MELDS, *PAIRS} else "that this shape allows"
    verb = "fits" if len(isolated) == 1 else "fit"
    longest_first = sorted(groups, key=lambda group: (-len(group), -len(set(group))))
    names = listed(dict.fromkeys(map(group_name, longest_first)), "or")
    return Cause(f"{_named(isolated, letters)} {verb} no {names} {where}.", isolated)


def _against_suits(hand: Hand, shape: Shape, isolated: Hand, letters: str) -> Iterator[Cause]:
    """A holding's size says whether it must have the pair, and its table whether it splits."""
    meld_size, pair_size = len(shape.melds[0]), len(shape.pairs[0])
    holdings = list(by_suit(hand).values())
    not_all_melds = [held for held in holdings if len(held) % meld_size]
    wrong_size = [held for held in not_all_melds if (len(held) - pair_size) % meld_size]
    need_pair = [held for held in not_all_melds if held not in wrong_size]
    if wrong_size:
        rule = f"a suit must hold a multiple of {meld_size} tiles"
        if pair_size % meld_size:
            rule += f", or {pair_size} more if it has the pair"
        blamed = () if isolated else tuple(chain(*wrong_size))
        yield Cause(f"{_suits_named(wrong_size, letters)} cannot split: {rule}.", blamed)
    if len(need_pair) > 1:
        suits = _suits_named(need_pair, letters)
        yield Cause(f"{suits} each need the pair, and there is only one.")
    for held in holdings:
        is_blamed = held in wrong_size or not set(isolated).isdisjoint(held)
        if is_blamed or _is_complete(held, shape):
            continue
        if held in need_pair:
            goal = f"{counted((len(held) - pair_size) // meld_size, 'meld')} and a pair"
        else:
            goal = counted(len(held) // meld_size, "meld")
        tiles = f"{SUIT_NAME[held[0].suit]} {abbreviate(held, letters)}"
        yield _no_split(f"The {tiles} do not split into {goal}", held, hand, shape, letters)


def _no_split(verdict: str, part: Hand, hand: Hand, shape: Shape, letters: str) -> Cause:
    """The verdict on a part of the hand, and the kinds in it that cannot all be used up."""
    if not any(Counter(pair) <= Counter(hand) for pair in shape.pairs):
        allowed = "" if {*shape.pairs} >= {*PAIRS} else " that this shape allows"
        return Cause(f"{verdict}: the hand holds no pair{allowed}.", part)
    if counts_are_edited():
        return Cause(f"{verdict}.", part)
    from solvers.mahjong.engine.leftovers import leftovers  # most losses have a plainer cause

    kinds, totals, distinct = leftovers(hand, shape, part)
    if not kinds:
        return Cause(f"{verdict}.", part)
    every = {1: "", 2: "both "}.get(len(kinds), "all ")
    reason = f"{_named(kinds, letters)} cannot {every}be used up"
    if totals:
        reason += f" with exactly {listed(totals)}"
    if distinct:
        reason += ", as no kind may serve in two groups"
    return Cause(f"{verdict}: {reason}.", kinds)


def _is_complete(held: Hand, shape: Shape) -> bool:
    return any(
        code_of(held) in codes_of_size(held[0].suit, len(held), with_pair, shape)
        for with_pair in (False, True)
    )


def _riichi_shapes(position: Position, rules: Rules) -> Iterator[Cause]:
    """A player of riichi may have expected the hand to win."""
    if position.excess(RIICHI):
        return
    for shape in RIICHI.shapes:
        is_candidate = shape not in rules.shapes and len(position.hand) in shape.sizes
        if is_candidate and shape_test(shape, RIICHI)(position.hand):
            yield Cause(
                f"This is {shape.name}, which wins in riichi Mahjong but not under these rules."
            )


def _named(tiles: Hand, letters: str) -> str:
    return listed(spell([tile], letters) for tile in tiles)


def _suits_named(holdings: Iterable[Hand], letters: str) -> str:
    """Such as "The circles (b: 4 tiles) and the bamboo (s: 1 tile)"."""
    names = []
    for held in holdings:
        letter = spell(held[:1], letters)[-1]
        names.append(f"the {SUIT_NAME[held[0].suit]} ({letter}: {counted(len(held), 'tile')})")
    return listed(names).capitalize()
