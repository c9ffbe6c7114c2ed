"""From the colours on a cube to the pieces that show them."""

from collections import Counter
from collections.abc import Mapping

from sympy.combinatorics import Permutation

from models.cube.moves import Colouring, faces
from models.cube.pieces import Piece, letters_on, name, names, pieces
from models.cube.stickers import FACES, opposite, size_of


def scheme(colouring: Colouring) -> dict[str, str]:
    """The colour that belongs on each face: that of its centre.

    An even cube has no centres. The corner at DBL stands in for them, and the colour opposite
    each of its own is the one that shares the fewest corners with that.
    """
    size = size_of(len(colouring))
    if size % 2:
        return {face: letters[len(letters) // 2] for face, letters in faces(colouring).items()}
    corners = {
        name(piece, size): letters_on(piece, colouring) for piece in pieces(size) if len(piece) == 3
    }
    found = dict(zip("DBL", corners["DBL"], strict=True))
    for face in "DBL":
        shared_corners = Counter(
            "".join(shown for shown in corners.values() if found[face] in shown)
        )
        unassigned = sorted(set(colouring) - set(found.values())) or [found[face]]
        found[opposite(face)] = min(unassigned, key=shared_corners.__getitem__)
    return {face: found[face] for face in FACES}


def solved_like(colouring: Colouring) -> Colouring:
    """The solved cube in the same scheme."""
    return "".join(colour * (len(colouring) // 6) for colour in scheme(colouring).values())


def stickers_off(colouring: Colouring) -> list[int]:
    """The stickers that are not of their face's colour."""
    goal = solved_like(colouring)
    return [n for n, colour in enumerate(colouring) if colour != goal[n]]


def exchanged(colouring: Colouring, first: int, second: int) -> Colouring:
    """With two stickers peeled off and stuck back in each other's places."""
    letters = list(colouring)
    letters[first], letters[second] = letters[second], letters[first]
    return "".join(letters)


def identify(colouring: Colouring, goal: Colouring = "") -> dict[Piece, Piece | None]:
    """For each corner's and edge's place, the piece there, sticker for sticker, if there is one.

    Up to size 3, no two pieces have the same colours. `goal` is the solved cube, if its scheme is
    not the one that this colouring shows.
    """
    goal = goal or solved_like(colouring)
    size = size_of(len(colouring))
    places = [piece for piece in pieces(size) if len(piece) > 1]
    piece_showing = {letters_on(piece, goal): piece for piece in names(size)}
    return {place: piece_showing.get(letters_on(place, colouring)) for place in places}


def element_of(found: Mapping[Piece, Piece | None], size: int = 3) -> Permutation:
    """The permutation that brings those pieces to those places."""
    goes_to = list(range(6 * size**2))
    for place, piece in found.items():
        for sticker, destination in zip(piece or (), place, strict=True):
            goes_to[sticker] = destination
    return Permutation(goes_to)
