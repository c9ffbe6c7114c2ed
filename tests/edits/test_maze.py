from fractions import Fraction
from random import Random

import pytest

from models.maze import Game, write_position
from tests.brute import maze as brute
from tests.edits.copies import Edit, lines, run_edited

GRAPH, PUSHES = "models/maze/graph.py", "models/maze/pushes.py"
push, distances = brute.push, brute.distances


def either_opens(cards, here, there):
    sides = brute.WAYS.get((there[0] - here[0], there[1] - here[1]))
    return there in cards and (sides[0] in cards[here] or sides[1] in cards[there])


def target_wraps(game, entry, card):
    *rest, target = push(game, entry, card)
    return *rest, target or entry


def cards_go_round(game, entry, card):
    _, fallen, *places = push(game, entry, card)
    return push(game, entry, fallen)[0], fallen, *places


def two_steps(cards, start):
    return {square: steps for square, steps in distances(cards, start).items() if steps <= 2}


EDITS = {
    "either card opens": Edit(GRAPH, "[here] and OPP", "[here] or OPP", {"is_step": either_opens}),
    "two steps at most": Edit(
        GRAPH,
        "nx.node_connected_component(graph, piece)",
        "set(nx.ego_graph(graph, piece, 2))",
        {"distances": two_steps},
    ),
    "the target wraps": Edit(
        PUSHES, "return None if square", "return self.entry if square", {"push": target_wraps}
    ),
    "the cards go round": Edit(
        PUSHES, "self.entry: card}", "self.entry: board[self.exit]}", {"push": cards_go_round}
    ),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_every_command_follows_or_refuses(edit, tmp_path, monkeypatch):
    random, sparse = Random(1), ["", "N", "E", "S", "W", "NE", "NS"]
    games = [brute.random_game(random, deck, 5) for deck in [sparse, brute.BOXED] * 30]
    unedited = list(map(brute.winning_moves, games))
    for name, reading in edit.reading.items():
        monkeypatch.setattr(brute, name, reading)
    assert unedited != list(map(brute.winning_moves, games))
    small = (brute.random_game(random, sparse, 3) for _ in range(200))
    small = [game for game in small if not brute.winning_moves(game)][:3]
    typed = [write_position(Game(*game)) for game in games + small]
    results = run_edited(
        edit,
        tmp_path,
        solve=["maze", "solve", "--json", "--", *typed[:60]],
        plan=["maze", "plan", "--json", "--max-turns", "2", "--", *typed[:12]],
        advise=["maze", "advise", "--json", "--", *typed[60:]],
        explained=["maze", "solve", "--explain", "--svg", "pictures", "--", *typed[:12]],
        planned=["maze", "plan", "--max-turns", "2", "--svg", "pictures", "--", *typed[:4]],
        advised=["maze", "advise", "--svg", "pictures", "--", typed[60]],
        stress=["maze", "stress", "--", "true"],
    )
    assert [name for name, result in results.items() if result.status] == ["stress"]
    for game, answer in zip(games, lines(results["solve"]), strict=True):
        found = {(tuple(m["insert"]), m["card"]): len(m["path"]) - 1 for m in answer["moves"]}
        assert found == brute.winning_moves(game) and answer["solved"] == bool(found)
    wins = sum(bool(brute.winning_moves(game)) for game in games[:12])
    assert results["explained"].out.count("You can win") == wins
    for game, answer in zip(games[:12], lines(results["plan"]), strict=True):
        fewest = next((n for n in (1, 2) if can_win(game, n, None)), 0)
        assert len(answer["turns"] or ()) == fewest
        for move in answer["turns"] or ():
            game = brute.replay(game, move)
        assert not fewest or game[2] == game[3]
    for game, answer in zip(small, lines(results["advise"]), strict=True):
        assert Fraction(answer["safe"], answer["replies"]) == brute.best_share(game)


def can_win(game, turns, last):
    if turns == 1:
        return bool(brute.winning_moves(game, last))
    return any(can_win(after, turns - 1, entry) for entry, _, after in brute.turns_from(game, last))
