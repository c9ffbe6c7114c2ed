"""The rules, with no input, output or search in them.

constraints.py graphs.py permutations.py  what a model of each kind is made of
mahjong/ maze/ cube/                      each `__init__.py` names the files to read first
notation/                                 text to values and back
"""

from typing import TYPE_CHECKING

from models.exports import each_on_demand, keep_old_paths

if TYPE_CHECKING:
    from models.constraints import Rule
    from models.graphs import StateSpace
    from models.permutations import Puzzle
else:  # a model of one kind must not load another kind's library
    __getattr__ = each_on_demand(
        __name__,
        Rule="models.constraints",
        StateSpace="models.graphs",
        Puzzle="models.permutations",
    )

__all__ = ["Puzzle", "Rule", "StateSpace"]

keep_old_paths(
    {
        "models.errors": "models.notation.errors",
        # Mahjong
        "models.mahjong.notation": (
            "models.notation.mahjong models.mahjong.rules models.mahjong.tiles"
        ),
        "models.mahjong.position": "models.mahjong.riichi.position",
        "models.mahjong.scoring.points": "models.mahjong.riichi.points",
        "models.mahjong.scoring.situations": "models.mahjong.riichi.situations",
        "models.mahjong.scoring.wins": "models.mahjong.riichi.wins",
        "models.mahjong.scoring.yaku": "models.mahjong.riichi.yaku",
        # The maze
        "models.maze.games": "models.maze.board",
        "models.maze.notation": "models.notation.maze",
        # The cube
        "models.cube.contest": "models.notation.cube.contest",
        "models.cube.grammar": "models.notation.cube.grammar",
        "models.cube.notation": "models.notation.cube.names models.cube.turns",
        "models.cube.notation.contest": "models.notation.cube.contest",
        "models.cube.notation.cycles": "models.notation.cube.cycles",
        "models.cube.notation.faces": "models.cube.stickers",
        "models.cube.notation.grammar": "models.notation.cube.grammar",
        "models.cube.notation.names": "models.notation.cube.names",
        "models.cube.notation.words": "models.notation.permutations",
        "models.cube.puzzle": "models.permutations",
    }
)
