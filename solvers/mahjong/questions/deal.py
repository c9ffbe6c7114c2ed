"""Hands to practise on."""

from collections.abc import Iterator
from random import Random
from typing import Any

from models.mahjong.riichi.position import Position
from models.mahjong.rules import RIICHI, Rules
from models.mahjong.tiles import FIVES, Hand, Tile, tally
from models.notation.mahjong import PLAYER_LETTERS, abbreviate
from solvers.core.answers import Dealt, first_cases
from solvers.core.budget import Budget, OutOfBudgetError
from solvers.mahjong.engine.shanten import Targets, shanten_of
from solvers.mahjong.reader.files import given_rules
from solvers.mahjong.shortcuts import require_measurable

_MOST_SWAPS = 20_000  # for each hand
_USUAL_COPIES = 4  # in the wall, where the rules set no limit


class Deal(Dealt[Any]):
    """Each is a Hand, or with red fives a Position."""

    noun = "hand"
    key = "hands"
    drawing = "solvers.mahjong.views.drawing:draw_dealt"

    @staticmethod
    def line(case: Hand | Position) -> str:
        position = case if isinstance(case, Position) else Position(case)
        return abbreviate(position.hand, PLAYER_LETTERS, position.reds).replace(" ", "")


def deal(
    seed: int | None = None,
    count: int = 1,
    shanten: int | None = None,
    rules: Rules | str = RIICHI,
    reds: bool = False,
) -> Deal:
    """Hands that are about to discard, from a shuffled wall."""
    return Deal(tuple(first_cases(dealt_cases(seed, shanten, rules, reds), count)))


def dealt_cases(
    seed: int | None, shanten: int | None, rules: Rules | str, reds: bool
) -> Iterator[Hand | Position]:
    """One five of each suit is red. A second stream says which, so a seed's hands stay the same."""
    rules = given_rules(rules)
    copies = rules.copies or _USUAL_COPIES
    random = Random(None if seed is None else f"{seed} reds")
    for hand in _hands(Random(seed), shanten, rules):
        if reds:
            red_fives = [five for five in FIVES if random.randrange(copies) < hand.count(five)]
            yield Position(hand, reds=tuple(red_fives))
        else:
            yield hand


def _hands(random: Random, shanten: int | None, rules: Rules) -> Iterator[Hand]:
    size = max(rules.sizes)
    wall = list(rules.tiles * (rules.copies or _USUAL_COPIES))
    targets = Targets(rules.shapes_for(size), size, rules.copies)
    if len(wall) <= size:
        raise ValueError(f"expected a wall of over {size} tiles, found {len(wall)}")
    if shanten is not None:
        require_measurable()
        if shanten not in range(-1, size):
            raise ValueError(f"no hand has shanten {shanten!r}")
    while True:
        random.shuffle(wall)
        if shanten is not None:
            try:
                _climb_to(shanten, wall, targets, random)
            except OutOfBudgetError:
                message = f"found no hand of shanten {shanten} under {rules.name} rules"
                raise ValueError(message) from None
        yield tuple(sorted(wall[:size]))


def _climb_to(shanten: int, wall: list[Tile], targets: Targets, random: Random) -> None:
    """Hill climbing: swaps the hand, at the front of the wall, towards that shanten.

    To deal afresh would not do, since few deals are very near or very far.
    """
    size = targets.size

    def error() -> int:
        return abs(shanten_of(tally(wall[:size]), targets) - shanten)

    budget = Budget(_MOST_SWAPS)
    least = error()
    while least:
        budget.spend()
        held = random.randrange(size)
        other = random.randrange(size, len(wall))
        wall[held], wall[other] = wall[other], wall[held]
        if (now := error()) <= least:
            least = now
        else:
            wall[held], wall[other] = wall[other], wall[held]
