"""The shortcuts equal the plain model. `python -m tests.checksums` runs these."""

import json
from functools import partial
from random import Random

import pytest

from models.cube import SOLVED, apply, compose, face_turns, is_solved
from models.mahjong import (
    JUDGE,
    REGULAR,
    RIICHI,
    SEVEN_PAIRS,
    TAIWANESE,
    THIRTEEN_ORPHANS,
    TILES,
    hand_problem,
    parse_tiles,
    splits,
)
from models.maze import Game
from solvers import cube, details, mahjong, maze
from solvers.mahjong import shortcuts as mahjong_shortcuts
from tests.brute import mahjong as hands
from tests.brute import maze as boards
from tests.checksums import MODELS, checksums_of, path_of
from tests.support import CASES


@pytest.mark.parametrize("puzzle", MODELS)
def test_the_checksums_are_current(puzzle):
    assert path_of(puzzle).read_text() == checksums_of(puzzle), "run `python -m tests.checksums`"


@pytest.mark.parametrize("puzzle", ["mahjong", "maze", "cube"])
def test_the_stored_cases_get_the_same_answers_and_no_note(puzzles, puzzle):
    files = sorted((CASES / puzzle).glob("*.in"))
    fast, plain = (puzzles(puzzle, "solve", "--json", *files, *f) for f in ([], ["--plain"]))
    assert fast == plain and "edited" not in fast.err
    verdicts = [json.loads(line)["verdict"] for line in plain.out.splitlines()]
    assert verdicts == "".join(f.with_suffix(".ans").read_text() for f in files).splitlines()


@pytest.mark.parametrize("rules", [JUDGE, RIICHI], ids=lambda rules: rules.name)
def test_mahjong_verdicts(rules):
    odd = ["1144w2288b66s1177z", "1111w2288b66s1177z", "19w19b19s12345677z", "11111w234b567s777z"]
    for hand in map(parse_tiles, [*odd, *map("".join, hands.mixed_hands(Random(1), 200))]):
        assert mahjong.solve(hand, rules) == mahjong.solve(hand, rules, plain=True)


MAHJONG_WINS = {
    "four melds": (REGULAR, hands.wins_of_every_sort),
    "five melds": (TAIWANESE.shapes[0], partial(hands.wins_of_every_sort, melds=5)),
    **{
        f"{called} called": (
            REGULAR.less(called),
            partial(hands.wins_of_every_sort, melds=4 - called),
        )
        for called in (1, 2, 3, 4)
    },
    "seven pairs": (SEVEN_PAIRS, hands.seven_pairs_of_every_sort),
    "thirteen orphans": (THIRTEEN_ORPHANS, lambda random: hands.thirteen_orphans()),
}


@pytest.mark.parametrize(("shape", "wins"), MAHJONG_WINS.values(), ids=MAHJONG_WINS)
def test_mahjong_wins_of_every_sort_and_their_near_misses(shape, wins):
    """Random hands would miss a rule about a rare sort, such as hands of honours alone."""
    assert mahjong_shortcuts.uses_tables(shape, JUDGE)
    has_shape = mahjong_shortcuts.shape_test(shape, JUDGE)
    random = Random(1)
    for win in (parse_tiles("".join(tiles)) for tiles in wins(random)):
        near_miss = list(win)
        at = random.randrange(len(win))
        near_miss[at] = TILES[(win[at] + random.choice([-9, -1, 1, 9])) % len(TILES)]
        assert has_shape(win), win
        for hand in win, tuple(near_miss):
            plain = splits(hand, shape)
            assert has_shape(hand) == bool(plain), hand
            assert mahjong_shortcuts.splits(hand, shape, JUDGE) == plain, hand


def test_mahjong_scores():
    wins = mahjong.deal(seed=1, count=60, shanten=-1)
    for hand in [*wins, *map(parse_tiles, ["11223344556677w", "111222333s789w55z"])]:
        fast, plain = (mahjong.score(hand, plain=flag, tsumo=True) for flag in (False, True))
        assert fast.solved and fast == plain


def test_mahjong_waits():
    for hand in mahjong.deal(seed=2, count=8, shanten=-1, rules=JUDGE):
        waits = [tile for tile in TILES if hand_problem((*hand[1:], tile)).getSolution()]
        assert list(mahjong.analyze(hand[1:], JUDGE).outlook().accepts) == waits


@pytest.mark.parametrize("size", [3, 5, 7])
def test_maze_verdicts(size):
    random = Random(size)
    for _ in range(40):
        game = Game(*boards.random_game(random, boards.ANY, size))
        assert details(maze.solve(game)) == details(maze.solve(game, plain=True))


def test_maze_plans():
    lengths = set()
    for position in maze.deal(seed=1, count=25, size=5):
        fast, plain = maze.plan(position, 2), maze.plan(position, 2, plain=True)
        steps = [sum(len(turn.path) for turn in each.turns or ()) for each in (fast, plain)]
        assert (fast.ruled_out, steps[0]) == (plain.ruled_out, steps[1])
        lengths.add(fast.ruled_out)
    assert lengths >= {0, 1}


def test_maze_advice():
    games = [each for each in maze.deal(seed=1, count=60, size=3) if not maze.solve(each).solved]
    for position in games[:4]:
        fast, plain = maze.advise(position), maze.advise(position, plain=True)
        assert not fast.solved and (fast.move, fast.safe) == (plain.move, plain.safe)


def test_cube_searches_equal_a_walk_outward_from_the_solved_cube():
    turns = [turn**times for turn in face_turns().values() for times in (1, 2, 3)]
    distance = {SOLVED: 0}
    for depth in 1, 2, 3:
        reached = {apply(turn, look) for look in distance for turn in turns}
        distance |= dict.fromkeys(reached - distance.keys(), depth)
    for look in Random(1).sample(sorted(distance), 20):
        answer = cube.unscramble(look)
        assert answer.optimal and len(answer.moves) == distance[look]
        assert is_solved(apply(compose(answer.moves), look))
