import re

import pytest

from models.cube import SOLVED, apply, compose, parse_moves
from solvers import draw
from solvers.cube.views import describe_grip, describe_move


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("R", "right face, clockwise"),
        ("U'", "up face, anticlockwise"),
        ("B2", "back face, a half turn"),
        ("M", "inner layer, clockwise as seen from the left face"),
        ("y'", "the whole cube, anticlockwise as seen from the up face"),
    ],
)
def test_a_move_in_words(move, words):
    assert describe_move(*parse_moves(move)) == words


def test_the_grip_is_said_in_colours():
    cube = apply(compose(parse_moves("x")), "".join(colour * 9 for colour in "WRGYOB"))
    assert "green centre on top and the yellow centre in front" in describe_grip(cube)


@pytest.mark.parametrize(
    ("move", "axis", "sign"), [("R", 1, -1), ("R'", 1, 1), ("L", 1, 1), ("U", 0, -1), ("D", 0, 1)]
)
def test_arrows_point_the_way_that_the_stickers_go(move, axis, sign):
    """R lifts the front face, and U takes it to the left. On a screen, y grows downwards."""
    picture = draw(SOLVED, turn=parse_moves(move)[0]).svg
    shafts = re.findall(r'd="M([-.\d]+) ([-.\d]+)L([-.\d]+) ([-.\d]+)M', picture)
    assert shafts and all((float(s[2 + axis]) - float(s[axis])) * sign > 0 for s in shafts)
