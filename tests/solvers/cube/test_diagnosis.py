import re
from itertools import combinations
from random import Random

import pytest
from sympy.combinatorics import Permutation

from models.cube import SOLVED, apply, compose, cube_group, parse_moves, solved
from models.cube.colours import exchanged
from models.cube.pieces import CENTRES, CORNERS, EDGES, letters_on, name, names, pieces
from models.cube.stickers import FACE_NAME, FACES, opposite
from solvers.cube.engine.diagnosis import faults, suggestions, suspects

TWIST = Permutation([CORNERS[0]], size=54)
FLIP = Permutation([EDGES[0]], size=54)
SWAP = Permutation(list(zip(EDGES[0], EDGES[1], strict=True)), size=54)
MIXED = compose(parse_moves("R U F' L2 B D' R2 F U2 L B' D R F2 U'"))
SCRAMBLED = apply(MIXED, SOLVED)


def reassembled(random):
    """The cube taken apart, and put together anyhow."""
    goes_to = list(range(54))
    for kind in CORNERS, EDGES:
        for piece, place in zip(kind, random.sample(kind, len(kind)), strict=True):
            turn = random.randrange(len(place))
            for sticker, to in zip(piece, place[turn:] + place[:turn], strict=True):
                goes_to[sticker] = to
    return Permutation(goes_to)


def test_diagnosis_is_sympys_membership_test():
    random, group = Random(1), cube_group()
    cheats = {
        (twists, flips, swaps): TWIST**twists * FLIP**flips * SWAP**swaps
        for twists in range(3)
        for flips in range(2)
        for swaps in range(2)
    }
    met = set()
    for _ in range(150):
        element = reassembled(random)
        [(twists, flips, swaps)] = [k for k, c in cheats.items() if group.contains(~c * element)]
        met.add((twists, flips, swaps))
        colours = str.maketrans("URFDLB", "".join(random.sample("WRBOGY", 6)))
        told = " ".join(faults(apply(element, SOLVED).translate(colours)))
        assert (not told) == group.contains(element)
        assert ("twisted clockwise" in told, "anticlockwise" in told) == (twists == 1, twists == 2)
        assert ("flipped" in told, "swapped" in told) == (flips, swaps)
    assert met == set(cheats)


def repainted(colouring, **letters):
    at = {9 * "URFDLB".index(name[0]) + int(name[1]) - 1: new for name, new in letters.items()}
    return "".join(at.get(number, old) for number, old in enumerate(colouring))


@pytest.mark.parametrize(
    ("changes", "sentences"),
    [
        ({"U8": "B"}, ["The B-F edge at UF does not exist.", "The U-F edge is missing."]),
        ({"F2": "R"}, ["The U-R edge appears twice, at UR and UF."]),
        ({"U9": "R", "R1": "U"}, ["The R-U-F corner at URF has its colours in mirror order."]),
        ({"U5": "F"}, ["The up and front faces have the same centre, F."]),
        ({"U9": "D", "U8": "F", "F2": "U"}, ["One edge is flipped. Flip any edge."]),
    ],
)
def test_pieces_at_fault_are_named(changes, sentences):
    assert set(sentences) <= set(faults(repainted(SOLVED, **changes)))


@pytest.mark.parametrize("face", range(6))
def test_a_face_entered_turned_is_suggested(face):
    first = 9 * face
    turned = "".join(SCRAMBLED[first + n] for n in (6, 3, 0, 7, 4, 1, 8, 5, 2))
    hint = next(suggestions(SCRAMBLED[:first] + turned + SCRAMBLED[first + 9 :]))
    assert ["up", "right", "front", "down", "left", "back"][face] in hint
    assert "a quarter anticlockwise" in hint


def test_other_orders_of_the_faces_are_suggested():
    up, right, front, down, left, back = (SCRAMBLED[at : at + 9] for at in range(0, 54, 9))
    assert "U L F R B D" in next(suggestions(up + left + front + right + back + down))
    band = "".join(face[at : at + 3] for at in (0, 3, 6) for face in (left, front, right, back))
    assert "line by line" in next(suggestions(up + band + down))


def test_exchanged_and_mistyped_stickers_are_suggested():
    wrong = repainted(SCRAMBLED, U1=SCRAMBLED[19], F2=SCRAMBLED[0])
    assert "U1 with F2" in " ".join(suggestions(wrong))
    assert list(suggestions(repainted(SOLVED, D3="L"))) == [
        "The cube can be solved if sticker D3 is D."
    ]


def test_every_exchange_that_would_mend_the_cube_is_named():
    [hint] = (s for s in suggestions(apply(FLIP, SOLVED)) if "exchange" in s)
    names = [f"{'URFDLB'[n // 9]}{n % 9 + 1}" for n in range(54)]
    flips = [" with ".join(names[n] for n in sorted(edge)) for edge in EDGES]
    assert hint.startswith("Any of") and all(each in hint for each in flips)


@pytest.mark.parametrize("size", [2, 3])
def test_an_exchange_is_blamed_on_its_own_pieces(size):
    cube = apply(compose(parse_moves("R U F' R2 U F2 R' U2 F x", size), size), solved(size))
    piece_at = {sticker: piece for piece in pieces(size) for sticker in piece}
    real = {name(piece, size) for piece in names(size)}  # each way round, in face letters
    pairs = list(combinations(range(len(cube)), 2))
    with_centres = [pair for pair in pairs if any(len(piece_at[n]) == 1 for n in pair)]
    for pair in with_centres + Random(1).sample(pairs, 80):
        wrong = exchanged(cube, *pair)
        if wrong == cube:
            continue
        shown = {piece: letters_on(piece, wrong) for piece in pieces(size)}
        spoilt = {piece_at[sticker] for sticker in pair}
        marked = {piece_at[sticker] for sticker in suspects(wrong)}
        said = list(faults(wrong))
        if all(len(piece) == 1 for piece in spoilt) and cube[pair[1]] == opposite(cube[pair[0]]):
            # Exchanging any two opposite centres would mend it.
            assert marked == set(CENTRES) and len(said) == 1 and "go round" in said[0]
            continue
        if not marked:  # two edges have become each other, or one is flipped
            assert {frozenset(shown[p]) for p in spoilt} == {
                frozenset(letters_on(p, cube)) for p in spoilt
            }
            assert all(len(piece) == 2 for piece in spoilt) and said
            continue
        twins = {
            p for p in shown if len(p) > 1 and set(shown[p]) in [set(shown[s]) for s in spoilt]
        }
        assert spoilt <= marked <= spoilt | twins
        for sentence in said:
            if found := re.match(r"The (\w+) centre is (.), .* call for (.)", sentence):
                [centre] = CENTRES[[FACE_NAME[face] for face in FACES].index(found[1])]
                assert (wrong[centre], cube[centre]) == found.group(2, 3)
            elif found := re.match(r"The (\S+) (?:edge|corner) (.*)", sentence):
                letters = found[1].replace("-", "")
                exists = sorted(letters) in map(sorted, real)
                copies = sum(sorted(each) == sorted(letters) for each in shown.values())
                assert exists != ("does not exist" in sentence)
                assert (copies == 0) == ("missing" in sentence)
                assert "twice" not in sentence or copies == 2
                assert "mirror" not in sentence or letters not in real
