"""The cube unfolded into the usual net, and that net in characters."""

from collections.abc import Collection, Mapping

from models.cube.moves import Colouring
from models.cube.stickers import FACE_NAME, FACES
from models.lettering import FAINT, paint

# Each face's row and column in the net.
NET = {"U": (0, 1), "L": (1, 0), "F": (1, 1), "R": (1, 2), "B": (1, 3), "D": (2, 1)}
# Face letters take the colours of the usual grip: white up, green in front.
COLOUR = {"U": "W", "F": "G", "D": "Y", "L": "O"} | {letter: letter for letter in "WRBOGY"}

_BACKGROUND = {"W": 254, "R": 203, "B": 75, "O": 214, "G": 77, "Y": 226}


def net_lines(
    colouring: Colouring, marked: Collection[int] = (), labels: Mapping[str, str] = FACE_NAME
) -> list[str]:
    """32 columns wide. Marked stickers have a star."""

    def sticker(number: int) -> str:
        letter = colouring[number]
        shade = _BACKGROUND.get(COLOUR.get(letter, ""), 250)
        return paint(letter + " *"[number in marked], f"38;5;16;48;5;{shade}")

    blocks = [[[" " * 8] * 4 for _ in range(4)] for _ in range(3)]
    for face, (down, across) in NET.items():
        first = 9 * FACES.index(face)
        rows = [
            "".join(map(sticker, range(at, at + 3))) + "  " for at in range(first, first + 9, 3)
        ]
        blocks[down][across] = [paint(f"{labels[face]:8}", FAINT), *rows]
    return ["".join(parts).rstrip() for band in blocks for parts in zip(*band, strict=True)]
