"""The functions follow their arguments, or refuse them."""

from dataclasses import replace

import pytest

from models.cube import face_turns
from models.mahjong import (
    MELDS,
    PAIRS,
    REGULAR,
    TILES,
    Group,
    Meld,
    Rules,
    Shape,
    Suit,
    parse_tiles,
)
from models.maze import board_view
from solvers import cube, explain, mahjong, maze

WRAPS = tuple(Group(parse_tiles(f"{ranks}{suit}")) for ranks in (129, 189) for suit in "mps")
WRAPPING = Rules("wrapping", 4, (replace(REGULAR, melds=tuple(sorted(MELDS + WRAPS))),))
NUMBERS = {tile for tile in TILES if tile.suit != Suit.ZI}
NO_HONOURS = Rules(
    "numbers",
    4,
    (Shape("numbers", 4, *(tuple(g for g in all if g[0] in NUMBERS) for all in (MELDS, PAIRS))),),
)


def test_other_shapes_are_not_scored():
    with pytest.raises(ValueError, match="cannot score"):
        mahjong.score("189m456m789m11p23s +4s", WRAPPING)
    ready = mahjong.analyze("189m456m789m11p23s", WRAPPING)
    assert (ready.shanten, ready.waits()) == (0, [])


def test_analyze_keeps_to_the_tile_set():
    accepted = mahjong.analyze("123456789m123p1z", NO_HONOURS).outlook().accepts
    assert accepted and accepted.keys() <= NUMBERS


@pytest.mark.parametrize("shanten", [None, 0])
def test_deal_keeps_to_the_tile_set(shanten):
    assert {tile for hand in mahjong.deal(1, 5, shanten, NO_HONOURS) for tile in hand} <= NUMBERS


@pytest.mark.parametrize("hand", ["3455577s", parse_tiles("3455577s")])
@pytest.mark.parametrize(
    "tiles", [{"seen": "22222s"}, {"seen": "55s"}, {"seen": "22s", "discards": "222s"}]
)
def test_no_fifth_copy(hand, tiles):
    with pytest.raises(ValueError, match="at most 4"):
        mahjong.analyze(hand, **{name: parse_tiles(text) for name, text in tiles.items()})


@pytest.mark.parametrize(("tiles", "reds"), [("555m", 7), ("555m", -1), ("123m", 1), ("345m", 2)])
def test_only_fives_are_red(tiles, reds):
    with pytest.raises(ValueError, match="reds"):
        Meld(Group(parse_tiles(tiles)), reds=reds)


def test_a_flag_is_true_or_false():
    hand = "123456789m11p23s +4s"
    assert explain(mahjong.score(hand, riichi=1)) == explain(mahjong.score(hand, riichi=True))
    with pytest.raises(ValueError, match="True or False"):
        mahjong.score(hand, riichi="no")


def test_group_takes_permutations():
    turns = face_turns()
    answer = cube.group(turns["R"], turns["U"], contains=turns["F"])
    assert answer.order == 73_483_200 and answer.contains(turns["U"] ** 2)
    assert explain(answer).endswith(": no")
    with pytest.raises(ValueError, match="size=24"):
        cube.group(turns["R"], size=2)


def test_boards_share_no_edge_attributes():
    board = maze.deal(1)[0].game.board
    view = board_view(board)
    edge = next(iter(view.edges))
    view.edges[edge]["weight"] = 5
    assert board_view(dict(board)).edges[edge] == {}
