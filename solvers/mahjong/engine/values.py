"""Every reading of a winning hand, the most valuable first."""

from dataclasses import replace

from models.mahjong.riichi.position import Position
from models.mahjong.riichi.wins import UNSCORED, can_score
from models.mahjong.rules import Rules
from models.mahjong.scoring import STANDARD, Scoring, Value, value, wins
from models.mahjong.tiles import Tile
from solvers.mahjong.shortcuts import splits


def values(
    position: Position, rules: Rules, scoring: Scoring | None = None, plain: bool = False
) -> list[Value]:
    """Nothing if the tile on offer does not complete the hand."""
    if not can_score(rules):
        raise ValueError(f"cannot score under these {rules.name} rules: {UNSCORED}")
    hand = position.with_offer
    shapes = rules.shapes_for(len(hand), len(position.melds))
    ways = [split for shape in shapes for split in splits(hand, shape, rules, plain)]
    found = [
        value(win, scoring or rules.scoring or STANDARD) for win in wins(position, ways, rules)
    ]
    return sorted(found, key=lambda v: (v.points, v.is_yakuman, v.han, v.fu), reverse=True)


def won_on(position: Position, tile: Tile, tsumo: bool, red: bool = False) -> Position:
    """A ready hand once it has that tile, less the words that only the other way to win allows."""
    dropped = ["chankan", "houtei"] if tsumo else ["rinshan", "haitei", "tenhou", "chiihou"]
    changes = dict.fromkeys(dropped, False) | {"tsumo": tsumo}
    situation = replace(position.situation, **changes)  # type: ignore[arg-type]
    return replace(position, offer=tile, red_offer=red, situation=situation)
