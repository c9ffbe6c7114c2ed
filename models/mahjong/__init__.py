"""Mahjong: a winning hand is a solution of a constraint problem."""

from models.mahjong.notation import parse_tiles
from models.mahjong.position import Meld, Position, Situation
from models.mahjong.problem import hand_problem, splits, suit_problem
from models.mahjong.rules import (
    JUDGE,
    MELDS,
    PAIRS,
    REGULAR,
    RIICHI,
    RUNS,
    SEVEN_PAIRS,
    TAIWANESE,
    THIRTEEN_ORPHANS,
    TRIPLETS,
    Rules,
    Shape,
)
from models.mahjong.tiles import TILES, Group, Suit, Tile

__all__ = [
    "JUDGE",
    "MELDS",
    "PAIRS",
    "REGULAR",
    "RIICHI",
    "RUNS",
    "SEVEN_PAIRS",
    "TAIWANESE",
    "THIRTEEN_ORPHANS",
    "TILES",
    "TRIPLETS",
    "Group",
    "Meld",
    "Position",
    "Rules",
    "Shape",
    "Situation",
    "Suit",
    "Tile",
    "hand_problem",
    "parse_tiles",
    "splits",
    "suit_problem",
]
