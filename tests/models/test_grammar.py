"""The one grammar of brackets, as the cube and any other puzzle use it."""

from random import Random

import pytest

from models.cube import compose, face_turns, parse_moves
from models.cube.puzzles import cube
from models.notation.errors import NotationError
from models.notation.permutations import parse_word, parse_words

TURNS = face_turns()


def random_term(random, depth):
    """Its text, and its value by the definitions."""
    if not depth:
        face = random.choice("RUF")
        return face, TURNS[face]
    (x, a), (y, b), (z, c) = (random_term(random, random.randrange(depth)) for _ in range(3))
    text, value = random.choice(
        [
            (f"({x} {y})", a * b),
            (f"[{x} {y}]", a * b),
            (f"[{x}, {y}]", a * b * ~a * ~b),
            (f"[{x}: {y}]", a * b * ~a),
            (f"[{x}: {y}, {z}]", a * b * c * ~b * ~c * ~a),
        ]
    )
    suffix, power = random.choice([("", 1), ("'", -1), ("2", 2), ("3'", -3), ("^2", 2)])
    return text + suffix, value**power


def test_brackets_mean_the_same_on_the_cube_and_on_a_puzzle():
    random, puzzle = Random(1), cube()
    for _ in range(60):
        text, value = random_term(random, 3)
        assert compose(parse_moves(text)) == value, text
        assert puzzle.compose(parse_word(text, TURNS)) == value, text


@pytest.mark.parametrize("parse", [parse_moves, lambda text: parse_word(text, TURNS)])
def test_the_limits_are_named(parse):
    assert len(parse("(" * 50 + "R" + ")" * 50)) == 1
    with pytest.raises(NotationError, match="brackets at most 50 deep") as caught:
        parse("(" * 51 + "R" + ")" * 51)
    assert caught.value.index == 50
    for text in "(R U)50001", "[(R)50000, U]", "(R)99999 U F":
        with pytest.raises(NotationError, match="at most 100,000 moves"):
            parse(text)


def test_only_commas_outside_brackets_part_words():
    commutator = ("R", 1), ("U", 1), ("R", -1), ("U", -1)
    assert parse_words("F2, [R, U],", TURNS) == [(("F", 2),), commutator]
