"""The names of faces and stickers, and where the faces lie in the usual net."""

from models.cube.stickers import FACES

FACE_NAME = {"U": "up", "R": "right", "F": "front", "D": "down", "L": "left", "B": "back"}
# Each face's row and column in the net.
NET = {"U": (0, 1), "L": (1, 0), "F": (1, 1), "R": (1, 2), "B": (1, 3), "D": (2, 1)}


def sticker_name(number: int, size: int = 3) -> str:
    """U1 to B9: the face, and the place on it in reading order."""
    face, place = divmod(number, size**2)
    return f"{FACES[face]}{place + 1}"
