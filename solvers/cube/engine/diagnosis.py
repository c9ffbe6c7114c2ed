"""Why a colouring is no real cube's, and which slip in entering it would explain that."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from models.cube.colours import element_of, exchanged, identify, scheme, solved_like
from models.cube.contest import in_words, input_order
from models.cube.invariants import flip, parity, twist
from models.cube.moves import Colouring, Move, apply, permutation
from models.cube.pieces import CENTRES, CORNERS, EDGES, KIND, Piece, cycles, letters_on, name
from models.cube.stickers import FACE_NAME, FACES, NET, sticker_name
from solvers.display.words import listed

_MOST_EXCHANGES = 3  # with more ways than this, naming one would be a guess
_TURNED = "a quarter clockwise", "half way round", "a quarter anticlockwise"

_IN_NET = {n: (*NET[FACES[n // 9]], n % 9 // 3) for n in range(54)}  # band, column, row
_OTHER_ORDERS = {
    "in the order U L F R B D": sorted(_IN_NET, key=_IN_NET.__getitem__),
    "line by line from a net": sorted(_IN_NET, key=lambda n: _IN_NET[n][::2] + _IN_NET[n]),
    "in the contest's order": input_order(),
}


def faults(colouring: Colouring) -> Iterator[str]:
    """Nothing if face turns can solve it."""
    yield from _count_faults(colouring)
    if _alike_centres(colouring):
        return  # with two centres alike, there is no telling which piece is which
    found = identify(colouring)
    sound: dict[Piece, Piece | None] = {}
    for places in CORNERS, EDGES:
        of_kind = {place: found[place] for place in places}
        wrong = False
        for fault in _piece_faults(of_kind, colouring):
            wrong = True
            yield fault
        sound |= {} if wrong else of_kind
    moved = list(cycles(element_of(sound)))
    if twist(moved):
        way = "clockwise" if twist(moved) == 1 else "anticlockwise"
        yield f"One corner is twisted {way}. Twist any corner the other way."
    if flip(moved):
        yield "One edge is flipped. Flip any edge."
    if sound == found and parity(moved):
        yield "A pair of pieces is swapped. Swap any two edges, or any two corners."


def _count_faults(colouring: Colouring) -> Iterator[str]:
    counts = Counter(colouring).most_common()
    if wrong := [f"{n} {in_words(letter, colouring)}" for letter, n in counts if n != 9]:
        yield f"There should be 9 stickers of each colour, but there are {listed(wrong)}."
    for letter, faces in _alike_centres(colouring).items():
        names = listed(FACE_NAME[face] for face in faces)
        yield f"The {names} faces have the same centre, {in_words(letter, colouring)}."


def _alike_centres(colouring: Colouring) -> dict[str, list[str]]:
    """Each letter that is in the middle of several faces, with those faces."""
    faces: dict[str, list[str]] = {}
    for face, letter in scheme(colouring).items():
        faces.setdefault(letter, []).append(face)
    return {letter: alike for letter, alike in faces.items() if len(alike) > 1}


def _piece_faults(found: dict[Piece, Piece | None], colouring: Colouring) -> Iterator[str]:
    goal = solved_like(colouring)
    for place, piece in found.items():
        if piece is None:
            shown = letters_on(place, colouring)
            mirrored = any(_same(shown, real, goal) for real in found)
            fault = "has its colours in mirror order" if mirrored else "does not exist"
            yield f"The {in_words(shown, colouring)} {KIND[len(place)]} at {name(place)} {fault}."
    for real in found:
        places = [place for place in found if _same(letters_on(place, colouring), real, goal)]
        if len(places) != 1:
            subject = f"The {in_words(letters_on(real, goal), colouring)} {KIND[len(real)]}"
            times = "twice" if len(places) == 2 else f"{len(places)} times"
            where = f"appears {times}, at {listed(map(name, places))}" if places else "is missing"
            yield f"{subject} {where}."


def _same(shown: str, piece: Piece, goal: Colouring) -> bool:
    return sorted(shown) == sorted(letters_on(piece, goal))


def suspects(colouring: Colouring) -> list[int]:
    """The stickers of the pieces that do not exist or are not the only ones of their colours."""
    if alike := _alike_centres(colouring):
        return [sticker for [sticker] in CENTRES if colouring[sticker] in alike]
    found = identify(colouring)
    copies = Counter(frozenset(piece or ()) for piece in found.values())
    odd = (place for place, piece in found.items() if not piece or copies[frozenset(piece)] > 1)
    return sorted(sticker for place in odd for sticker in place)


def suggestions(colouring: Colouring) -> Iterator[str]:
    """The single slips whose correction gives a cube that can be solved."""
    for way, order in _OTHER_ORDERS.items():
        if _is_possible(_repainted(colouring, dict(zip(order, colouring, strict=True)))):
            yield f"The faces may have been entered {way}. They are read in the order U R F D L B."
    for face in FACES:
        for quarters, way in enumerate(_TURNED, 1):
            if _is_possible(_with_face_turned(colouring, face, quarters)):
                yield (
                    f"The {FACE_NAME[face]} face may have been entered turned: the cube can be"
                    f" solved if its nine stickers are turned {way}."
                )
    exchanges = [
        f"{sticker_name(a)} with {sticker_name(b)}"
        for a, b in combinations(range(len(colouring)), 2)
        if _is_possible(exchanged(colouring, a, b))
    ]
    if exchanges:
        ways = listed(exchanges, "or")
        if len(exchanges) > _MOST_EXCHANGES:
            ways = f"one of {len(exchanges)} pairs, such as {exchanges[0]}"
        yield f"The cube can be solved if you exchange two stickers: {ways}."
    for sticker in range(len(colouring)):
        for letter in dict.fromkeys(colouring):
            if _is_possible(_repainted(colouring, {sticker: letter})):
                colour = in_words(letter, colouring)
                yield f"The cube can be solved if sticker {sticker_name(sticker)} is {colour}."


def _is_possible(colouring: Colouring) -> bool:
    return next(faults(colouring), None) is None


def _repainted(colouring: Colouring, changes: dict[int, str]) -> Colouring:
    return "".join([changes.get(sticker, letter) for sticker, letter in enumerate(colouring)])


def _with_face_turned(colouring: Colouring, face: str, quarters: int) -> Colouring:
    """Only the face's own stickers move, not the ring around it."""
    turned, first = apply(permutation(Move(face, quarters)), colouring), 9 * FACES.index(face)
    return _repainted(colouring, {sticker: turned[sticker] for sticker in range(first, first + 9)})
