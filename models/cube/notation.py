"""Moves in the notation that cubers use."""

from collections.abc import Iterable

from models.cube.moves import Move
from models.cube.stickers import FACES

# Each name for a clockwise quarter turn.
QUARTER_TURNS = {face: Move(face) for face in FACES}
_NAME = {move: name for name, move in QUARTER_TURNS.items()}


def spell(moves: Iterable[Move]) -> str:
    return " ".join(
        _NAME[move._replace(quarters=1)] + ["0", "", "2", "'"][move.quarters] for move in moves
    )
