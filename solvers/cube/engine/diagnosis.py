"""Why a colouring is no real cube's, and which slip in entering it would explain that.

The tests go from coarse to fine: the count of each colour, the centres, the pieces, and last the
three invariants. A centre may itself be the slip, so the pieces have a say in the colour scheme.
A slip is found by trying every one, and keeping those that mend the cube.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from operator import ne

from models.cube.colours import element_of, exchanged, identify, scheme, solved_like
from models.cube.moves import Colouring, apply, solved
from models.cube.pieces import KIND, Piece, letters_on, name, pieces
from models.cube.stickers import FACE_NAME, FACES, NET, size_of, sticker_name
from models.cube.turns import Move, permutation
from models.notation.cube.contest import in_words, input_order
from solvers.cube.shortcuts import invariants, is_solvable
from solvers.display.words import listed

Arrangement = dict[Piece, Piece | None]  # the piece in each place, or None if it is no real one

_TURNED = {1: "a quarter clockwise", 2: "half way round", 3: "a quarter anticlockwise"}
_MOST_SPOILT = 2  # pieces or centres, by one exchange of stickers


def faults(colouring: Colouring) -> Iterator[str]:
    """Each reason why no turns can solve the cube, in words."""
    yield from _count_faults(colouring)
    size = size_of(len(colouring))
    solved_cubes = _likeliest_solved(colouring)
    yield from _centre_faults(colouring, solved_cubes)
    if not solved_cubes:  # there is no telling which piece is which
        for corner in _corners_with_a_colour_twice(colouring):
            colours = in_words(letters_on(corner, colouring), colouring)
            yield f"The {colours} corner at {name(corner, 2)} does not exist."
        return
    arrangement = identify(colouring, solved_cubes[0])
    complete: Arrangement = {}  # only the kinds of piece that are all there
    for sides in 3, 2:
        of_kind = {place: piece for place, piece in arrangement.items() if len(place) == sides}
        if _is_complete(of_kind):
            complete |= of_kind
        else:
            yield from _piece_faults(of_kind, colouring, solved_cubes[0])
    sums = invariants(element_of(complete, size))
    if sums.twist:
        way = "clockwise" if sums.twist == 1 else "anticlockwise"
        yield f"One corner is twisted {way}. Twist any corner the other way."
    if sums.flip:
        yield "One edge is flipped. Flip any edge."
    # Without edges a swap is no fault, and it is judged against the centres.
    if sums.parity and size == 3 and complete == arrangement and len(solved_cubes) == 1:
        yield "A pair of pieces is swapped. Swap any two edges, or any two corners."


def _likeliest_solved(colouring: Colouring) -> list[Colouring]:
    """The solved cubes that this one may be, which differ only in their centres.

    If another scheme than the centres' fits nearly every piece, and more of them, then the centres
    are wrong. A 2x2 is treated alike, for the corner that stands in for them may be wrong too.
    """
    size = size_of(len(colouring))

    def spoilt(solved_cube: Colouring) -> tuple[int, int]:
        found = identify(colouring, solved_cube)
        real = {min(piece) for piece in found.values() if piece}
        return len(found) - len(real), len(_wrong_centres(colouring, [solved_cube]))

    shown = [] if _alike_centres(colouring) else [solved_like(colouring)]
    letters = [letter for letter, _ in Counter(colouring).most_common(len(FACES))]
    if len(letters) < len(FACES) or (shown and spoilt(shown[0]) == (0, 0)):
        return shown
    centres = [colouring[n] for n in _centres(colouring)]
    near = [
        "".join(letter * size**2 for letter in order)
        for order in permutations(letters)
        # On a 2x2 it makes no difference which colour is up.
        if (sum(map(ne, order, centres)) <= _MOST_SPOILT if centres else order[0] == letters[0])
    ]
    counts = {solved_cube: spoilt(solved_cube) for solved_cube in shown + near}
    least = min(counts.values(), default=None)
    if least is None or least[0] > _MOST_SPOILT:
        return shown
    return [solved_cube for solved_cube in counts if counts[solved_cube] == least]


def _centres(colouring: Colouring) -> list[int]:
    return [piece[0] for piece in pieces(size_of(len(colouring))) if len(piece) == 1]


def _wrong_centres(colouring: Colouring, solved_cubes: list[Colouring]) -> list[int]:
    """Those that differ from any of the solved cubes'."""
    return [n for n in _centres(colouring) if any(each[n] != colouring[n] for each in solved_cubes)]


def _centre_faults(colouring: Colouring, solved_cubes: list[Colouring]) -> Iterator[str]:
    if not _centres(colouring):
        return
    for letter, faces in _alike_centres(colouring).items():
        names = listed(FACE_NAME[face] for face in faces)
        yield f"The {names} faces have the same centre, {in_words(letter, colouring)}."
    if len(solved_cubes) > 1:
        yield "The centres' colours do not go round in the order that the corners' do."
        return
    for centre in _wrong_centres(colouring, solved_cubes):
        face = FACE_NAME[solved(size_of(len(colouring)))[centre]]
        shown = in_words(colouring[centre], colouring)
        wanted = in_words(solved_cubes[0][centre], colouring)
        yield f"The {face} centre is {shown}, but the other pieces call for {wanted}."


def _count_faults(colouring: Colouring) -> Iterator[str]:
    area = len(colouring) // len(FACES)
    counts = Counter(colouring).most_common()
    if wrong := [f"{n} {in_words(letter, colouring)}" for letter, n in counts if n != area]:
        yield f"There should be {area} stickers of each colour, but there are {listed(wrong)}."


def _corners_with_a_colour_twice(colouring: Colouring) -> list[Piece]:
    """Those of a 2x2, which has no centres to blame when it shows no scheme."""
    if _centres(colouring):
        return []
    return [corner for corner in pieces(2) if len(set(letters_on(corner, colouring))) < 3]


def _alike_centres(colouring: Colouring) -> dict[str, list[str]]:
    """Each letter that is in the middle of several faces, with those faces."""
    faces: dict[str, list[str]] = {}
    for face, letter in scheme(colouring).items():
        faces.setdefault(letter, []).append(face)
    return {letter: alike for letter, alike in faces.items() if len(alike) > 1}


def _is_complete(arrangement: Arrangement) -> bool:
    """Whether every place holds a real piece, and no two hold the same."""
    return len({min(piece) for piece in arrangement.values() if piece}) == len(arrangement)


def _piece_faults(
    arrangement: Arrangement, colouring: Colouring, solved_cube: Colouring
) -> Iterator[str]:
    size = size_of(len(colouring))

    def has_colours_of(real: Piece, place: Piece) -> bool:
        return sorted(letters_on(place, colouring)) == sorted(letters_on(real, solved_cube))

    def described(place: Piece, cube: Colouring) -> str:
        return f"The {in_words(letters_on(place, cube), colouring)} {KIND[len(place)]}"

    for place, piece in arrangement.items():
        if piece is None:
            is_mirrored = any(has_colours_of(real, place) for real in arrangement)
            fault = "has its colours in mirror order" if is_mirrored else "does not exist"
            yield f"{described(place, colouring)} at {name(place, size)} {fault}."
    for real in arrangement:
        places = [name(place, size) for place in arrangement if has_colours_of(real, place)]
        if not places:
            yield f"{described(real, solved_cube)} is missing."
        elif len(places) > 1:
            times = "twice" if len(places) == 2 else f"{len(places)} times"
            yield f"{described(real, solved_cube)} appears {times}, at {listed(places)}."


def suspects(colouring: Colouring) -> list[int]:
    """The wrong centres, and the stickers of the pieces that do not exist or appear twice."""
    solved_cubes = _likeliest_solved(colouring)
    if not solved_cubes:
        alike = [n for n in _centres(colouring) if colouring[n] in _alike_centres(colouring)]
        return alike + sorted(sum(_corners_with_a_colour_twice(colouring), ()))
    arrangement = identify(colouring, solved_cubes[0])
    copies = Counter(frozenset(piece) for piece in arrangement.values() if piece)
    stickers = _wrong_centres(colouring, solved_cubes)
    for place, piece in arrangement.items():
        if piece is None or copies[frozenset(piece)] > 1:
            stickers += place
    return sorted(stickers)


def suggestions(colouring: Colouring) -> Iterator[str]:
    """The single slips whose correction gives a cube that can be solved."""
    yield from _faces_in_another_order(colouring)
    yield from _face_entered_turned(colouring)
    yield from _stickers_exchanged(colouring)
    yield from _sticker_mistyped(colouring)


def _faces_in_another_order(colouring: Colouring) -> Iterator[str]:
    if len(set(Counter(colouring).values())) > 1:
        return  # no order mends the counts
    for way, order in _other_orders(size_of(len(colouring))):
        if _can_be_solved(_repainted(colouring, dict(zip(order, colouring, strict=True)))):
            yield f"The faces may have been entered {way}. They are read in the order U R F D L B."
            return


def _other_orders(size: int) -> Iterator[tuple[str, Sequence[int]]]:
    """The likeliest first, each with the stickers' numbers in the order of entering."""
    area = size**2

    def face_by_face(order: Sequence[str]) -> tuple[str, list[int]]:
        numbers = [FACES.index(face) * area + n for face in order for n in range(area)]
        return f"in the order {' '.join(order)}", numbers

    def place_in_net(sticker: int) -> tuple[int, int, int]:
        face, on_face = divmod(sticker, area)
        band, column = NET[FACES[face]]
        return band, on_face // size, column

    yield face_by_face("ULFRBD")
    yield "line by line from a net", sorted(range(len(FACES) * area), key=place_in_net)
    yield "in the contest's order", input_order(size)
    yield from map(face_by_face, permutations(FACES))


def _face_entered_turned(colouring: Colouring) -> Iterator[str]:
    size = size_of(len(colouring))
    for face in FACES:
        on_face = [sticker for sticker, home in enumerate(solved(size)) if home == face]
        for quarters, way in _TURNED.items():
            # Only the face's own stickers move, not the ring around it.
            turned = apply(permutation(Move(face, quarters), size), colouring)
            if _can_be_solved(_repainted(colouring, {n: turned[n] for n in on_face})):
                yield (
                    f"The {FACE_NAME[face]} face may have been entered turned: the cube can be"
                    f" solved if its {'nine' if size == 3 else 'four'} stickers are turned {way}."
                )


def _stickers_exchanged(colouring: Colouring) -> Iterator[str]:
    size = size_of(len(colouring))
    exchanges = [
        f"{sticker_name(a, size)} with {sticker_name(b, size)}"
        for a, b in combinations(range(len(colouring)), 2)
        if colouring[a] != colouring[b] and _can_be_solved(exchanged(colouring, a, b))
    ]
    if len(exchanges) == 1:
        yield f"The cube can be solved if you exchange two stickers: {exchanges[0]}."
    elif exchanges:
        yield (
            f"Any of {len(exchanges)} exchanges of stickers would mend the cube, so check each"
            f" against the real one: {listed(exchanges, 'or')}."
        )


def _sticker_mistyped(colouring: Colouring) -> Iterator[str]:
    for sticker in range(len(colouring)):
        for letter in dict.fromkeys(colouring):
            if _can_be_solved(_repainted(colouring, {sticker: letter})):
                which = sticker_name(sticker, size_of(len(colouring)))
                yield f"The cube can be solved if sticker {which} is {in_words(letter, colouring)}."


def _can_be_solved(colouring: Colouring) -> bool:
    if any(_count_faults(colouring)) or _alike_centres(colouring):
        return False
    arrangement = identify(colouring)
    size = size_of(len(colouring))
    return _is_complete(arrangement) and is_solvable(element_of(arrangement, size))


def _repainted(colouring: Colouring, changes: dict[int, str]) -> Colouring:
    return "".join([changes.get(sticker, letter) for sticker, letter in enumerate(colouring)])
