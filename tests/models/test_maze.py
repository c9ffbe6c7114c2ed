from random import Random

import pytest

from models.maze import PUSHES, Game, board_graph, play
from models.maze.cards import CARDS, turnings
from models.notation.maze import write_game
from tests.brute import maze as brute
from tests.support import read

GAMES = [brute.random_game(Random(seed), brute.ANY) for seed in range(60)]


def test_turnings():
    assert sorted(CARDS) == sorted(brute.ANY)
    for card in CARDS:
        assert sorted(turnings(card)) == sorted(brute.turnings(card))


def test_pushes_move_cards_piece_and_target():
    assert sorted(PUSHES) == sorted(brute.ENTRIES)
    cards, spare, _, _ = GAMES[0]
    [game] = read("maze", brute.text(GAMES[0]))
    for entry, push in PUSHES.items():
        for piece, target in zip(brute.SQUARES * 2, brute.SQUARES + [None] * 49, strict=True):
            after = play(game._replace(piece=piece, target=target), push, spare)
            assert after == brute.push((cards, spare, piece, target), entry, spare)


def test_edges_are_the_steps():
    for game in GAMES:
        graph = board_graph(game[0]).to_directed()
        pairs = [(a, b) for a in brute.SQUARES for b in brute.SQUARES]
        assert set(graph.edges) == {pair for pair in pairs if brute.is_step(game[0], *pair)}


def test_games_are_written_as_they_are_read():
    for game in GAMES:
        [ours] = read("maze", brute.text(game))
        assert ours == game
        assert write_game(ours) == brute.text(game)


@pytest.mark.parametrize("squares", [[*brute.SQUARES, (8, 1)], [(0, 0), *brute.SQUARES[1:]]])
def test_a_board_has_just_the_squares_of_its_size(squares):
    with pytest.raises(ValueError, match="a square board"):
        Game(dict.fromkeys(squares, "NS"), "NS", (2, 2), (3, 3))
