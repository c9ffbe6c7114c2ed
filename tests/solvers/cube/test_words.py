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


@pytest.mark.parametrize(
    ("move", "layers"), [("z2", "F2 S2 B2"), ("x", "R M' L'"), ("y'", "U' E D"), ("Lw", "L M")]
)
def test_each_layer_that_turns_has_its_arrows(move, layers):
    def shafts(name):
        picture = draw(SOLVED, turn=parse_moves(name)[0]).svg
        found = re.findall(r'd="M([-.\d]+ [-.\d]+)L([-.\d]+ [-.\d]+)M', picture)
        return {frozenset(ends) if "2" in name else ends for ends in found}

    assert shafts(move) == set().union(*map(shafts, layers.split()))
    assert len(shafts(move)) == 2 * len(layers.split())
