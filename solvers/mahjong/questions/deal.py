"""Hands to practise on."""

from collections.abc import Iterator
from random import Random
from typing import Any

from models.mahjong.riichi.position import Position
from models.mahjong.rules import RIICHI, Rules
from models.mahjong.tiles import FIVES, Hand, tally
from models.notation.mahjong import PLAYER_LETTERS, abbreviate
from solvers.core.answers import Dealt, first_cases
from solvers.mahjong.engine.shanten import Aim, shanten
from solvers.mahjong.reader.files import given_rules
from solvers.mahjong.shortcuts import require_measurable

_MOST_SWAPS = 20_000


class Deal(Dealt[Any]):
    """Each is a Hand, or with red fives a Position."""

    noun, key = "hand", "hands"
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
    seed: int | None, steps: int | None, rules: Rules | str, reds: bool
) -> Iterator[Hand | Position]:
    """One five of each suit is red. A second stream says which, so a seed's hands stay the same."""
    random, rules = Random(None if seed is None else f"{seed} reds"), given_rules(rules)
    for hand in dealt_hands(seed, steps, rules):
        held = (five for five in FIVES if random.randrange(rules.copies or 4) < hand.count(five))
        yield Position(hand, reds=tuple(held)) if reds else hand


def dealt_hands(seed: int | None, steps: int | None, rules: Rules | str) -> Iterator[Hand]:
    random, rules = Random(seed), given_rules(rules)
    size, wall = max(rules.sizes), list(rules.tiles * (rules.copies or 4))
    aim = Aim(rules.shapes_for(size), size, rules.copies)
    if len(wall) <= size:
        raise ValueError(f"expected a wall of over {size} tiles, found {len(wall)}")
    if steps is not None:
        require_measurable()

    def miss() -> int:
        return 0 if steps is None else abs(shanten(tally(wall[:size]), aim, -2)[0] - steps)

    if steps is not None and steps not in range(-1, size):
        raise ValueError(f"no hand has shanten {steps!r}")
    while True:
        random.shuffle(wall)
        # Few deals are very near or very far, so swap tiles with the wall until one is.
        off, swaps = miss(), 0
        while off:
            if (swaps := swaps + 1) > _MOST_SWAPS:
                raise ValueError(f"found no hand of shanten {steps} under {rules.name} rules")
            held, other = random.randrange(size), random.randrange(size, len(wall))
            wall[held], wall[other] = wall[other], wall[held]
            if (now := miss()) > off:
                wall[held], wall[other] = wall[other], wall[held]
            off = min(off, now)
        yield tuple(sorted(wall[:size]))
