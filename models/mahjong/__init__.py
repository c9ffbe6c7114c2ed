"""Mahjong: a winning hand is a solution of a constraint problem.

Read these first. They are all that the contest's question needs.

1. tiles.py    tiles, groups and hands
2. rules.py    which groups there are, and which shapes win
3. problem.py  the variables, domains and constraints

Then, as you need them:

shapes.py   the classes Shape and Rules, which rules.py fills in
counts.py   a rival to problem.py, with other variables
riichi/     the game at the table: called melds, the situation, and scoring
scoring/    the public names of riichi's scoring

Tiles are read and written in models/notation/mahjong.py.
"""

from typing import TYPE_CHECKING

from models.exports import on_demand

if TYPE_CHECKING:
    from models.constraints import Rule
    from models.mahjong.counts import count_problem
    from models.mahjong.problem import hand_problem, splits, suit_problem
    from models.mahjong.riichi.position import Meld, Position, Rival, Situation
    from models.mahjong.rules import (
        JUDGE,
        MELDS,
        PAIRS,
        REGULAR,
        RIICHI,
        RUNS,
        SANMA,
        SEVEN_PAIRS,
        TAIWANESE,
        THIRTEEN_ORPHANS,
        TRIPLETS,
        Rules,
        Shape,
    )
    from models.mahjong.tiles import TILES, Group, Suit, Tile
    from models.notation.mahjong import parse_tiles
else:  # the notation imports these rules, so it cannot be imported with them
    __getattr__ = on_demand(
        __name__,
        "models.mahjong.tiles",
        "models.mahjong.rules",
        "models.notation.mahjong",
        "models.mahjong.problem",
        "models.mahjong.counts",
        "models.mahjong.riichi.position",
    )

__all__ = [
    "JUDGE",
    "MELDS",
    "PAIRS",
    "REGULAR",
    "RIICHI",
    "RUNS",
    "SANMA",
    "SEVEN_PAIRS",
    "TAIWANESE",
    "THIRTEEN_ORPHANS",
    "TILES",
    "TRIPLETS",
    "Group",
    "Meld",
    "Position",
    "Rival",
    "Rule",
    "Rules",
    "Shape",
    "Situation",
    "Suit",
    "Tile",
    "count_problem",
    "hand_problem",
    "parse_tiles",
    "splits",
    "suit_problem",
]
