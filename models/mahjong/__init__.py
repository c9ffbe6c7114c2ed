"""Mahjong: a winning hand is a solution of a constraint problem."""

from models.mahjong.notation import parse_tiles
from models.mahjong.problem import hand_problem, suit_problem
from models.mahjong.rules import JUDGE, MELDS, PAIRS, RIICHI
from models.mahjong.tiles import Group, Suit, Tile

__all__ = [
    "JUDGE",
    "MELDS",
    "PAIRS",
    "RIICHI",
    "Group",
    "Suit",
    "Tile",
    "hand_problem",
    "parse_tiles",
    "suit_problem",
]
