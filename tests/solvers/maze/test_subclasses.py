"""A subclass of the model's types gets the plain model, and its rules hold in every answer."""

from dataclasses import dataclass
from fractions import Fraction
from math import isqrt
from random import Random

import pytest

from models.maze import Board, Card, Game, Position, pushes, turnings
from solvers import Note, details, draw, explain
from solvers.maze import advise, plan, shortcuts, solve, trace
from tests.brute import maze as brute

SPARSE = ["", "N", "E", "S", "W", "NE", "NS"]
every_move = brute.moves


class NoTurning(Position):
    """The spare goes in as it lies."""

    def moves(self):
        return [(push, self.game.spare) for push in self.pushes()]


class MayUndo(Position):
    def moves(self):
        every = pushes(self.game.board.size).values()
        return [(push, card) for push in every for card in turnings(self.game.spare)]


class NotUnderThePiece(Position):
    def pushes(self):
        return [push for push in super().pushes() if self.game.piece not in push.line]


def not_under_the_piece(game, last=None):
    size = isqrt(len(game[0]))
    return [
        move for move in every_move(game, last) if game[2] not in brute.line_from(move[0], size)
    ]


BRUTE_MOVES = {
    NoTurning: lambda game, last=None: [m for m in every_move(game, last) if m[1] == game[1]],
    MayUndo: lambda game, last=None: every_move(game),
    NotUnderThePiece: not_under_the_piece,
}


@pytest.fixture(params=BRUTE_MOVES)
def variant(request, monkeypatch):
    """A subclass, with the brute force set to its rules."""
    monkeypatch.setattr(brute, "moves", BRUTE_MOVES[request.param])
    return request.param


def cases(variant, size, count, deck=brute.BOXED):
    random = Random(size)
    for _ in range(count):
        game, last = brute.random_game(random, deck, size), random.choice(brute.entries(size))
        yield game, last, variant(Game(*game), last)


def test_verdicts_moves_and_traces(variant):
    changed = 0
    for game, last, position in cases(variant, 5, 60):
        answer, expected = solve(position, trace=True), brute.winning_moves(game, last)
        assert answer.solved == bool(expected) == (answer.trace.steps[-1].kind == "found")
        assert {(m.push.entry, m.card): len(m.path) - 1 for m in answer.moves()} == expected
        assert answer.position == position and details(answer)["solved"] == answer.solved
        tried = {(step.push.entry, step.card) for step in answer.trace.steps}
        assert tried <= set(brute.moves(game, last))
        changed += answer.solved != solve(Position(position.game, last)).solved
    assert changed


def test_a_loss_is_explained_by_the_moves_that_are_allowed(variant):
    for game, last, position in cases(variant, 3, 30):
        if not (answer := solve(position)).solved:
            text = explain(answer)
            allowed = {entry for entry, _ in brute.moves(game, last)}
            assert text.count("not allowed") + text.count("would undo") == 4 - len(allowed)
            assert "not among the winning turns" not in text and draw(answer).svg


def can_win(game, turns, last):
    if turns == 1:
        return bool(brute.winning_moves(game, last))
    return any(can_win(after, turns - 1, entry) for entry, _, after in brute.turns_from(game, last))


def test_plans_keep_to_it_on_every_turn(variant):
    lengths = set()
    for game, last, position in cases(variant, 3, 25, SPARSE):
        answer = plan(position, 3)
        fewest = next((turns for turns in (1, 2, 3) if can_win(game, turns, last)), 0)
        assert len(answer.turns or ()) == fewest
        assert {type(each) for each in answer.positions()} == {variant}
        for move in details(answer)["turns"] or ():
            assert (tuple(move["insert"]), move["card"]) in brute.moves(game, last)
            game, last = brute.replay(game, move), tuple(move["insert"])
        lengths.add(fewest)
    assert lengths >= {0, 1, 2}


def test_advice_holds_both_players_to_it(variant):
    shares = set()
    for game, last, position in cases(variant, 3, 20, SPARSE + brute.BOXED[:4]):
        if brute.winning_moves(game, last) or not brute.moves(game, last):
            continue
        answer = advise(position)
        after = brute.replay(game, details(answer)["move"])
        safe = brute.safe_replies(after, answer.move.push.entry)
        assert (answer.safe, answer.replies) == (sum(safe.values()), len(safe))
        for entry, _, other in brute.turns_from(game, last):
            rival = brute.safe_replies(other, entry)
            assert sum(rival.values()) * answer.replies <= answer.safe * len(rival)
        assert type(answer.after) is variant
        shares.add(Fraction(answer.safe, answer.replies or 1))
    assert len(shares) > 1


def test_its_own_fields_go_from_turn_to_turn():
    @dataclass(frozen=True)
    class Only(Position):
        entry: tuple[int, int] = (1, 2)

        def pushes(self):
            return [push for push in super().pushes() if push.entry == self.entry]

    # The piece rides along row 2 until its card, open to the north, is under the target.
    cards = dict.fromkeys(brute.SQUARES, "") | {(2, 1): "N", (1, 5): "S"}
    answer = plan(Only(Game(cards, "", (2, 1), (1, 5)), entry=(2, 1)), 6)
    assert [turn.push.entry for turn in answer.turns] == [(2, 1)] * 4


def test_a_trace_takes_no_shortcut_and_says_so():
    [(_, _, position)] = cases(NoTurning, 5, 1)
    with pytest.warns(Note, match="may not hold for your subclass"):
        assert trace(position, relaxed=True, skip_far=True) == trace(position)


def test_a_game_or_a_board_of_its_own_gets_the_plain_model_too(monkeypatch):
    class OwnGame(Game):
        pass

    class OwnBoard(Board):
        pass

    class OwnCard(Card):
        pass

    cards, spare, *places = brute.random_game(Random(1))
    monkeypatch.setattr(shortcuts.verdicts, "wins", lambda _: "shortcut")
    assert solve(Game(cards, spare, *places)).solved == "shortcut"
    for game in OwnGame(cards, spare, *places), Game(OwnBoard(cards), spare, *places):
        assert solve(game).solved == bool(brute.winning_moves(game))
    game = Game({square: OwnCard(card) for square, card in cards.items()}, OwnCard(spare), *places)
    assert set(map(type, [game.spare, *game.board.values()])) == {Card}
