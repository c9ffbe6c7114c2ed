"""Why a colouring is no real cube's, and which slip in entering it would explain that."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, permutations

from models.cube.colours import element_of, exchanged, identify, scheme, solved_like
from models.cube.invariants import flip, parity, twist
from models.cube.moves import Colouring, apply, solved
from models.cube.pieces import KIND, Piece, cycles, letters_on, name, pieces
from models.cube.stickers import FACE_NAME, FACES, NET, size_of, sticker_name
from models.cube.turns import Move, permutation
from models.notation.cube.contest import in_words, input_order
from solvers.core.checksums import edited
from solvers.display.words import listed

_TURNED = "a quarter clockwise", "half way round", "a quarter anticlockwise"


def _other_orders(size: int) -> Iterator[tuple[str, Sequence[int]]]:
    """The likeliest first, each with the stickers' numbers in the order of entering."""
    area = size**2
    in_net = {n: (*NET[FACES[n // area]], n % area // size) for n in range(6 * area)}

    def face_by_face(order: Sequence[str]) -> tuple[str, list[int]]:
        numbers = [FACES.index(face) * area + n for face in order for n in range(area)]
        return f"in the order {' '.join(order)}", numbers

    yield face_by_face("ULFRBD")
    # By the net's band, row and column.
    yield "line by line from a net", sorted(in_net, key=lambda n: in_net[n][::2] + in_net[n])
    yield "in the contest's order", input_order(size)
    yield from map(face_by_face, permutations(FACES))


def faults(colouring: Colouring) -> Iterator[str]:
    """Nothing if face turns can solve it."""
    yield from _count_faults(colouring)
    if _alike_centres(colouring):
        return  # with two centres alike, there is no telling which piece is which
    size, found = size_of(len(colouring)), identify(colouring)
    sound: dict[Piece, Piece | None] = {}
    for sides in 3, 2:
        of_kind = {place: piece for place, piece in found.items() if len(place) == sides}
        wrong = False
        for fault in _piece_faults(of_kind, colouring):
            wrong = True
            yield fault
        sound |= {} if wrong else of_kind
    if edited("cube"):  # the sums may no longer be invariants, so the group is asked instead
        return
    moved = list(cycles(element_of(sound, size)))
    if twist(moved):
        way = "clockwise" if twist(moved) == 1 else "anticlockwise"
        yield f"One corner is twisted {way}. Twist any corner the other way."
    if flip(moved):
        yield "One edge is flipped. Flip any edge."
    if size == 3 and sound == found and parity(moved):  # without edges, any swap can be undone
        yield "A pair of pieces is swapped. Swap any two edges, or any two corners."


def _count_faults(colouring: Colouring) -> Iterator[str]:
    counts, area = Counter(colouring).most_common(), len(colouring) // 6
    if wrong := [f"{n} {in_words(letter, colouring)}" for letter, n in counts if n != area]:
        yield f"There should be {area} stickers of each colour, but there are {listed(wrong)}."
    for piece in _beyond_telling(colouring):
        shown, where = in_words(letters_on(piece, colouring), colouring), name(piece, 2)
        yield f"The {shown} corner at {where} does not exist."
    for letter, faces in _alike_centres(colouring).items() if area % 2 else ():
        names = listed(FACE_NAME[face] for face in faces)
        yield f"The {names} faces have the same centre, {in_words(letter, colouring)}."


def _beyond_telling(colouring: Colouring) -> list[Piece]:
    """When a 2x2's corners give no scheme, those that show a colour twice."""
    if size_of(len(colouring)) != 2 or not _alike_centres(colouring):
        return []
    return [corner for corner in pieces(2) if len(set(letters_on(corner, colouring))) < 3]


def _alike_centres(colouring: Colouring) -> dict[str, list[str]]:
    """Each letter that is in the middle of several faces, with those faces."""
    faces: dict[str, list[str]] = {}
    for face, letter in scheme(colouring).items():
        faces.setdefault(letter, []).append(face)
    return {letter: alike for letter, alike in faces.items() if len(alike) > 1}


def _piece_faults(found: dict[Piece, Piece | None], colouring: Colouring) -> Iterator[str]:
    if len({min(piece) for piece in found.values() if piece}) == len(found):
        return
    goal, name_of = solved_like(colouring), partial(name, size=size_of(len(colouring)))
    for place, piece in found.items():
        if piece is None:
            shown = letters_on(place, colouring)
            mirrored = any(_same(shown, real, goal) for real in found)
            fault = "has its colours in mirror order" if mirrored else "does not exist"
            subject = f"The {in_words(shown, colouring)} {KIND[len(place)]}"
            yield f"{subject} at {name_of(place)} {fault}."
    for real in found:
        places = [place for place in found if _same(letters_on(place, colouring), real, goal)]
        if len(places) != 1:
            subject = f"The {in_words(letters_on(real, goal), colouring)} {KIND[len(real)]}"
            times = "twice" if len(places) == 2 else f"{len(places)} times"
            where = places and f"appears {times}, at {listed(map(name_of, places))}"
            yield f"{subject} {where or 'is missing'}."


def _same(shown: str, piece: Piece, goal: Colouring) -> bool:
    return sorted(shown) == sorted(letters_on(piece, goal))


def suspects(colouring: Colouring) -> list[int]:
    """The stickers of the pieces that do not exist or are not the only ones of their colours."""
    if alike := _alike_centres(colouring):
        centres = (piece[0] for piece in pieces(size_of(len(colouring))) if len(piece) == 1)
        corners = [sticker for corner in _beyond_telling(colouring) for sticker in corner]
        return [sticker for sticker in centres if colouring[sticker] in alike] + sorted(corners)
    found = identify(colouring)
    copies = Counter(frozenset(piece or ()) for piece in found.values())
    odd = (place for place, piece in found.items() if not piece or copies[frozenset(piece)] > 1)
    return sorted(sticker for place in odd for sticker in place)


def suggestions(colouring: Colouring) -> Iterator[str]:
    """The single slips whose correction gives a cube that can be solved."""
    if edited("cube"):  # a cube without faults may be out of its reach all the same
        return
    size = size_of(len(colouring))
    for way, order in _other_orders(size) if len(set(Counter(colouring).values())) == 1 else ():
        if _is_possible(_repainted(colouring, dict(zip(order, colouring, strict=True)))):
            yield f"The faces may have been entered {way}. They are read in the order U R F D L B."
            break
    for face in FACES:
        for quarters, way in enumerate(_TURNED, 1):
            if _is_possible(_with_face_turned(colouring, face, quarters)):
                yield (
                    f"The {FACE_NAME[face]} face may have been entered turned: the cube can be"
                    f" solved if its {'nine' if size == 3 else 'four'} stickers are turned {way}."
                )
    exchanges = [
        f"{sticker_name(a, size)} with {sticker_name(b, size)}"
        for a, b in combinations(range(len(colouring)), 2)
        if colouring[a] != colouring[b] and _is_possible(exchanged(colouring, a, b))
    ]
    if len(exchanges) == 1:
        yield f"The cube can be solved if you exchange two stickers: {exchanges[0]}."
    elif exchanges:
        yield (
            f"Any of {len(exchanges)} exchanges of stickers would mend the cube, so check each"
            f" against the real one: {listed(exchanges, 'or')}."
        )
    for sticker in range(len(colouring)):
        for letter in dict.fromkeys(colouring):
            if _is_possible(_repainted(colouring, {sticker: letter})):
                which, colour = sticker_name(sticker, size), in_words(letter, colouring)
                yield f"The cube can be solved if sticker {which} is {colour}."


def _is_possible(colouring: Colouring) -> bool:
    return next(faults(colouring), None) is None


def _repainted(colouring: Colouring, changes: dict[int, str]) -> Colouring:
    return "".join([changes.get(sticker, letter) for sticker, letter in enumerate(colouring)])


def _with_face_turned(colouring: Colouring, face: str, quarters: int) -> Colouring:
    """Only the face's own stickers move, not the ring around it."""
    size = size_of(len(colouring))
    turned = apply(permutation(Move(face, quarters), size), colouring)
    return _repainted(colouring, {n: turned[n] for n, f in enumerate(solved(size)) if f == face})
