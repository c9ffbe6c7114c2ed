"""The contest's names for colours, faces and moves, and its order of the stickers."""

from collections.abc import Sequence
from functools import cache

from models.cube.moves import Colouring
from models.cube.stickers import FACES, face_stickers, size_of, stickers
from models.cube.turns import Move

COLOUR_NAME = {"W": "white", "R": "red", "B": "blue", "O": "orange", "G": "green", "Y": "yellow"}

USUAL_COLOURS = "WRGYOB"  # of the faces URFDLB: white up, green in front

MOST_MOVES = 50
FACE_ORDER = "FLBRDU"  # faces 1 to 6
MOVES = {
    f"{number}{direction}": Move(face, quarters)
    for number, face in enumerate(FACE_ORDER, 1)
    for direction, quarters in (("C", 1), ("W", 3))
}
MOVE_NAME = {move: name for name, move in MOVES.items()}


def in_colours(colouring: Colouring) -> Colouring:
    """Face letters take the usual colours."""
    is_lettered = set(colouring) <= set(FACES)
    return colouring.translate(str.maketrans(FACES, USUAL_COLOURS)) if is_lettered else colouring


def in_words(letters: str, colouring: Colouring) -> str:
    """Some of its letters by name, such as white-red. Face letters stay as they are."""
    in_colour = set(colouring) <= set(COLOUR_NAME)
    return "-".join(COLOUR_NAME[letter] if in_colour else letter for letter in letters)


def contest_moves(moves: Sequence[Move]) -> list[str]:
    """Nothing if one of them is not a face turn. A half turn takes two."""
    quarters: list[Move] = []
    for move in moves:
        quarters += [move._replace(quarters=1)] * 2 if move.quarters == 2 else [move]
    if not all(move in MOVE_NAME for move in quarters):
        return []
    return [MOVE_NAME[move] for move in quarters]


@cache
def input_order(size: int = 3) -> tuple[int, ...]:
    """Faces 1 to 4 are read with face 6 on top; faces 5 and 6 with face 1 on top."""
    return tuple(
        stickers(size)[sticker]
        for face in FACE_ORDER
        for sticker in face_stickers(face, "F" if face in "DU" else "U", size)
    )


def from_input_order(colours: str) -> Colouring:
    numbers = input_order(size_of(len(colours)))
    return "".join(colour for _, colour in sorted(zip(numbers, colours, strict=True)))


def to_input_order(colouring: Colouring) -> str:
    return "".join(colouring[number] for number in input_order(size_of(len(colouring))))


def write_cube(colouring: Colouring, moves: Sequence[Move]) -> str:
    """One case of the contest's input."""
    colours = to_input_order(colouring)
    rows = [colours[start : start + 3] for start in range(0, len(colours), 3)]
    return "\n".join([*rows, str(len(moves)), *(MOVE_NAME[move] for move in moves), ""])
