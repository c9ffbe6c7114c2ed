"""Large counts, short scrambles, and what the commands take for granted."""

import io
import sys
from contextlib import redirect_stdout

import click
import pytest

from models.cube import CubeCase
from solvers import cube, explain, maze
from solvers.console.commands import maze as commands


def test_maze_deal_prints_each_game_before_it_makes_the_next(puzzles, monkeypatch, capsys):
    printed, [game] = [], maze.deal(1)

    def games(seed, size):
        while True:
            yield game
            sys.stdout.flush()
            printed.append(capsys.readouterr().out)

    monkeypatch.setattr(commands, "dealt_games", games)
    puzzles("maze", "deal", "--count", 2)
    assert any(printed)


@pytest.mark.parametrize("command", ["mahjong deal", "maze deal", "cube scramble --size 2"])
def test_a_count_has_a_limit(puzzles, command):
    result = puzzles(*command.split(), "--count", 100_001)
    assert (result.status, result.out) == (2, "") and "100,000" in result.err


def test_repeated_options_need_no_parser_of_clicks(puzzles, monkeypatch):
    """click 9 removes `make_parser`, so only click itself may call it."""

    def make_parser(self, context, make=click.Command.make_parser):
        assert sys._getframe(1).f_globals["__name__"].startswith("click")
        return make(self, context)

    monkeypatch.setattr(click.Command, "make_parser", make_parser)
    assert "--seed is given 2 times" in puzzles("maze", "deal", "--seed=1", "--seed", 2).err


def test_scrambles_keep_the_minimum_distance_of_the_wca():
    for case in cube.scramble(seed=2, count=10, size=2, keep="oll"):  # the first draw is too near
        answer = cube.unscramble(CubeCase(cube.solve(case).after), shortest=True)
        assert len(answer.moves) >= 4


@pytest.mark.parametrize(
    ("scramble", "is_larger"), [("R U M2", False), ("r U R' U'", False), ("Rw U Fw2 Uw' R", True)]
)
def test_only_a_larger_cubes_scramble_is_warned_of(scramble, is_larger):
    assert ("Larger cubes" in explain(cube.unscramble(scramble))) == is_larger


def test_output_may_go_to_a_string(puzzles):
    with redirect_stdout(io.StringIO()) as out:
        assert puzzles("mahjong", "analyze", "3455577s").status == 0
    assert "Shanten 0" in out.getvalue()
