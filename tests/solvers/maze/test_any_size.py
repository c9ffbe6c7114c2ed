"""Verdicts, plans and advice against the brute force, with and without a previous push."""

from fractions import Fraction
from random import Random

import networkx as nx
import pytest

from models.maze import Game, Position, board_graph, play, pushes, turnings, write_position
from solvers import details, draw, explain
from solvers.core.budget import Budget
from solvers.maze import advise, deal, plan, solve
from solvers.maze.engine import minimax
from solvers.maze.engine.bitboard import geometry_of
from solvers.maze.engine.planner import Planner
from solvers.protocol import unwatched
from tests.brute import maze as brute
from tests.support import objects, read

THIN = ["NS", "EW", "NS", "EW", "", "NESW"]  # few turnings, which keeps the brute force quick


def positions(size, count, decks=(brute.BOXED, brute.ANY)):
    random = Random(size)
    for number in range(count):
        cards, spare, piece, target = brute.random_game(random, random.choice(decks), size)
        game = cards, spare, piece, None if number % 5 == 4 else target
        last = random.choice(brute.entries(size)) if number % 2 else None
        yield game, last, Position(Game(*game), last)


@pytest.mark.parametrize("size", [3, 5, 7, 9])
def test_the_bitboards_equal_the_graph(size):
    geometry = geometry_of(size)
    for game in (position.game for _, _, position in positions(size, 10)):
        for entry, push in pushes(size).items():
            card, bit_push = turnings(game.spare)[-1], geometry.pushes[entry]
            after, layout = play(game, push, card), bit_push.play(geometry.layout(game), card)
            assert layout == geometry.layout(after)
            piece = bit_push.carry(geometry.bit[game.piece])
            assert bit_push.carry_back(piece) == geometry.bit[game.piece]
            part = nx.node_connected_component(board_graph(after.board), after.piece)
            assert set(geometry.squares(geometry.flood_fill(layout.board, piece))) == part


@pytest.mark.parametrize("size", [3, 5, 7, 9])
def test_verdicts(size):
    for game, last, position in positions(size, 100):
        answer, expected = solve(write_position(position)), brute.winning_moves(game, last)
        assert answer.solved == bool(expected)
        assert {(m.push.entry, m.card): len(m.path) - 1 for m in answer.moves()} == expected


@pytest.mark.parametrize(
    ("size", "count", "limit"), [(3, 60, 4), (5, 40, 2), (7, 20, 2), (9, 10, 2)]
)
def test_plans_have_the_fewest_turns_and_then_the_fewest_steps(size, count, limit):
    for game, last, position in positions(size, count):
        turns, fewest = (
            details(plan(position, limit))["turns"] or [],
            brute.fewest_turns(game, limit, last=last),
        )
        assert len(turns) == (fewest or 0)
        if fewest in (1, 2) and size < 9:
            assert sum(len(turn["path"]) - 1 for turn in turns) == brute.fewest_steps(
                game, fewest, last
            )
        for turn in turns:
            assert tuple(turn["insert"]) in brute.entries(size, last)
            game, last = brute.replay(game, turn), tuple(turn["insert"])
            assert read("maze", turn["after"]) == [Position(Game(*game), last)]
        assert not turns or game[2] == game[3]


@pytest.mark.parametrize(
    ("size", "count", "decks"),
    [
        (3, 80, [brute.BOXED, brute.ANY]),
        (5, 12, [brute.BOXED, brute.ANY]),
        (7, 8, [THIN]),
        (9, 3, [THIN]),
    ],
)
def test_advice_has_the_largest_share_of_safe_replies(size, count, decks):
    shares = set()
    for game, last, position in positions(size, count, decks):
        found = details(advise(position))
        entry, after = tuple(found["move"]["insert"]), brute.replay(game, found["move"])
        assert entry in brute.entries(size, last)
        assert found["solved"] == bool(brute.winning_moves(game, last)) == (after[2] == after[3])
        if not found["solved"]:
            safe = brute.safe_replies(after, entry)
            assert (found["safe"], found["replies"]) == (sum(safe.values()), len(safe))
            shares.add(share := Fraction(found["safe"], found["replies"]))
            assert share == brute.best_share(game, last)
            spoiler = found["spoiler"]
            assert found["certain"] or not safe[tuple(spoiler["insert"]), spoiler["card"]]
    assert any(shares) and (size > 3 or {0, 1} < shares)


def test_advice_weighs_every_stop_and_breaks_ties_by_nearness_then_steps():
    def merit(entry, steps, after):
        safe, (_, _, piece, target) = brute.safe_replies(after, entry), after
        share = Fraction(sum(safe.values()), len(safe))
        gap = abs(piece[0] - target[0]) + abs(piece[1] - target[1]) if target else 3
        return share, 0 if share == 1 else -gap, -steps  # a certain win need not be near

    for game, last, position in positions(3, 60):
        if not brute.winning_moves(game, last):
            found = details(advise(position))
            move = found["move"]
            ours = merit(tuple(move["insert"]), len(move["path"]) - 1, brute.replay(game, move))
            assert ours == max(merit(*turn) for turn in brute.turns_from(game, last))
            assert found["complete"] and found["certain"] == (ours[0] == 1)


@pytest.mark.parametrize("seed", range(5))
def test_a_whole_game_by_feeding_each_position_back(puzzles, seed):
    random, line = Random(seed), puzzles("maze", "deal", "--seed", seed).out
    for _ in range(30):
        [found] = objects(puzzles("maze", "advise", "--json", stdin=line))
        [position] = read("maze", found["move"]["after"])
        if found["solved"]:
            break
        row, column = random.choice(brute.entries(7, position.last))
        card = random.choice(turnings(position.game.spare))
        line = f"{found['move']['after']} then={row},{column}:{card}"
    assert position.game.piece == position.game.target


@pytest.mark.parametrize(
    ("piece", "target"), [((1, 1), (3, 3)), ((2, 2), (3, 3)), ((3, 3), (2, 2))]
)
def test_a_closed_board_needs_no_search(piece, target):
    game = Game(dict.fromkeys(brute.SQUARES, "") | {target: "NESW"}, "", piece, target)
    assert Planner(Position(game), budget=Budget(0)).search(20) == (None, 20)


def test_positions_that_repeat_are_dropped():
    game = Game(dict.fromkeys(brute.SQUARES, "") | {(4, 5): "NESW"}, "", (2, 3), (4, 5))
    turns, _ = Planner(Position(game), budget=Budget(20_000)).search(20)
    assert 11 ** len(turns) > 50 * 20_000


def test_a_spent_budget_says_what_is_ruled_out():
    [position] = deal(1, 1, 31)
    turns, ruled_out = Planner(position, budget=Budget(10_000)).search(20)
    assert turns is None and 1 <= ruled_out < 20 and plan(position, ruled_out).turns is None
    assert len(list(minimax.evaluations(position, unwatched, Budget(-1)))) == 1


@pytest.mark.parametrize("size", [3, 9, 15, 17, 31])
def test_every_size_is_shown_in_80_columns(size):
    [position] = deal(2, 1, size)
    for answer in solve(position), plan(position), *([advise(position)] if size < 17 else []):
        lines = [
            line for line in explain(answer).splitlines() if line.count(",") < size * size // 2
        ]
        assert max(map(len, lines)) < 80 and f">{size}</text>" in draw(answer).svg


def test_advice_for_one_move_chooses_only_the_walk():
    for position in deal(seed=3, count=6, size=5):
        best, winning = advise(position), {turn[:2] for turn in solve(position).moves()}
        assert advise(position, move=best.move[:2]) == best
        for move in position.moves():
            advice = advise(position, move=move)
            assert (advice.move[:2], advice.solved) == (move, move in winning)
    with pytest.raises(ValueError, match="moves"):
        advise(best.after, move=(next(iter(pushes(7).values())), best.move.card))
