"""The contest's names for faces and moves, and its order of the stickers."""

from collections.abc import Sequence

from models.cube.moves import Colouring, Move
from models.cube.stickers import NUMBER, face_stickers

COLOUR_NAME = {"W": "white", "R": "red", "B": "blue", "O": "orange", "G": "green", "Y": "yellow"}

MOST_MOVES = 50
FACE_ORDER = "FLBRDU"  # faces 1 to 6
MOVES = {
    f"{number}{direction}": Move(face, quarters)
    for number, face in enumerate(FACE_ORDER, 1)
    for direction, quarters in (("C", 1), ("W", 3))
}
MOVE_NAME = {move: name for name, move in MOVES.items()}

# Faces 1 to 4 are read with face 6 on top; faces 5 and 6 with face 1 on top.
INPUT_ORDER = tuple(
    NUMBER[sticker]
    for face in FACE_ORDER
    for sticker in face_stickers(face, above="F" if face in "DU" else "U")
)


def from_input_order(colours: str) -> Colouring:
    return "".join(colour for _, colour in sorted(zip(INPUT_ORDER, colours, strict=True)))


def to_input_order(colouring: Colouring) -> str:
    return "".join(colouring[number] for number in INPUT_ORDER)


def write_cube(colouring: Colouring, moves: Sequence[Move]) -> str:
    colours = to_input_order(colouring)
    rows = [colours[start : start + 3] for start in range(0, len(colours), 3)]
    return "\n".join([*rows, str(len(moves)), *(MOVE_NAME[move] for move in moves), ""])
