"""From the colours on a cube to the pieces that show them. The centres say which face is which."""

import re
from collections import Counter
from collections.abc import Mapping

from sympy.combinatorics import Permutation

from models.cube.contest import COLOUR_NAME
from models.cube.moves import IDENTITY, Colouring, solved_like
from models.cube.pieces import CORNERS, EDGES, Piece, letters_on
from models.cube.stickers import FACE_NAME
from models.errors import NotationError, quote
from models.words import listed

FACE = re.compile("[A-Za-z]{9}")
_SIGN = re.compile(r"[^\s,/|-]")


def looks_like_facelets(text: str) -> bool:
    """Facelets, perhaps mistyped: a scramble of this length has more primes and half turns."""
    letters, marks = len(re.findall("[A-Za-z]", text)), len(re.findall(r"[^A-Za-z\s,/|:-]", text))
    return (45 <= letters <= 63 and marks <= 1) or (not marks and bool(FACE.search(text)))


def parse_facelets(text: str) -> Colouring:
    """54 of any six letters, in URFDLB order."""
    signs = list(_SIGN.finditer(text))
    counts = Counter(sign[0].upper() for sign in signs if sign[0].isalpha() and sign[0].isascii())
    letters = sorted(letter for letter, _ in counts.most_common(6))
    for sign in signs:
        if sign[0].upper() not in letters:
            expected = f"one of six letters ({listed(letters or 'URFDLB', 'or')})"
            raise NotationError(expected, quote(sign[0]), sign.start())
    if len(signs) != 54:
        faces = list(re.finditer("[A-Za-z]+", text))
        for face, name in zip(faces, FACE_NAME.values(), strict=False):
            if len(faces) == 6 and len(face[0]) != 9:
                raise NotationError(
                    f"9 facelets for the {name} face", str(len(face[0])), face.start()
                )
        index = signs[54].start() if len(signs) > 54 else len(text)
        raise NotationError("54 facelets, or moves in brackets", f"{len(signs)} letters", index)
    return "".join(sign[0].upper() for sign in signs)


def in_words(letters: str, colouring: Colouring) -> str:
    """Some of its letters by name, such as white-red. Face letters stay as they are."""
    in_colour = set(colouring) <= set(COLOUR_NAME)
    return "-".join(COLOUR_NAME[letter] if in_colour else letter for letter in letters)


def identify(colouring: Colouring) -> dict[Piece, Piece | None]:
    """For each corner's and edge's place, the piece there, sticker for sticker, if there is one."""
    goal = solved_like(colouring)
    piece_showing = {
        letters_on(turned, goal): turned
        for piece in CORNERS + EDGES
        for turned in (piece[n:] + piece[:n] for n in range(len(piece)))
    }
    return {place: piece_showing.get(letters_on(place, colouring)) for place in CORNERS + EDGES}


def element_of(pieces: Mapping[Piece, Piece | None]) -> Permutation:
    """The permutation that brings those pieces to those places."""
    goes_to = IDENTITY.array_form
    for place, piece in pieces.items():
        for sticker, destination in zip(piece or (), place, strict=True):
            goes_to[sticker] = destination
    return Permutation(goes_to)
