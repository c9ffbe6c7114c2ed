"""What earlier releases documented still works."""

import hashlib
import inspect
import json
from importlib import import_module
from pkgutil import resolve_name

import networkx as nx
import pytest
from constraint import Problem

from models import cube, mahjong, maze
from models.mahjong import scoring
from solvers import InputError, Solver, Source, details, draw, explain, load_solver
from solvers.mahjong.reader import read_hand
from solvers.mahjong.views import write_hand
from tests.support import CASES, EXAMPLES, ROOT

POSITION = "┌─┬/│└┤/└┴┘ spare=└ piece=1,1 target=spare"
KINDS = "mix", "win", "near-miss", "random", "corner", "largest"
SEED_7 = {
    "mahjong": "335e337b692352f6 958dbcbc7718977e e9a1b423f17738d3 9b63cbfcf0f06021"
    " 6beb3426c6647cab 31c7afeaef9e2100",
    "maze": "abf44f5d2f43d8fe d11b695e289d5904 6ab04393211f2225 efda3c8d3df4a6c3"
    " 40106ad0ba616f48 2a0bb733420fded0",
    "cube": "7e221f840edaf940 a05f016f3da8b21b e76a2ecaf50402b9 0db2717cc4d4d0c7"
    " 8fab6e3fee55dc8b 29c07be852b76783",
}
# Commands, and the JSON that 0.1, c0fb06c or 7300597 printed for them.
PRINTED = list(map(json.loads, (CASES / "released.jsonl").read_text().splitlines()))
# From c0fb06c and 7300597: public names, parameters, flags, and digests of what seed 7 deals.
RECORDED = json.loads((CASES / "released.json").read_text())
# The code cells of the notebooks that 7300597 offered for download, with the answers.
NOTEBOOKS = json.loads((CASES / "released-notebooks.json").read_text("utf-8"))


@pytest.mark.parametrize("puzzle", SEED_7)
def test_a_seed_gives_the_same_cases(puzzles, puzzle):
    texts = [puzzles(puzzle, "generate", "--seed", 7, "--kind", kind).out for kind in KINDS]
    assert [hashlib.sha256(t.encode()).hexdigest()[:16] for t in texts] == SEED_7[puzzle].split()


def holds(now, then):
    """Everything that was there is there still; new keys may have come."""
    if isinstance(then, dict):
        for each in (now, then) if "discards" in then else ():  # ties had no promised order
            each["discards"].sort(key=lambda d: (d["shanten"], -d["remaining"], d["tile"]))
        for each in (now, then) if "options" in then else ():  # advice is by value, and says so
            each["options"].sort(key=lambda o: (o["action"], o.get("meld", ""), o.get("tile", "")))
            each["reasons"] = {type(sentence) for sentence in each["reasons"]}
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("run", PRINTED, ids=lambda run: " ".join(run["command"])[:50])
def test_json_keeps_its_keys_and_values(puzzles, monkeypatch, run):
    monkeypatch.chdir(ROOT)
    result = puzzles(*run["command"], "--json")
    assert result.status == 0
    assert holds(list(map(json.loads, result.out.splitlines())), run["printed"])


@pytest.mark.parametrize(("command", "digest"), RECORDED["seeds"].items())
def test_a_seed_gives_the_same_deal(puzzles, command, digest):
    text = puzzles(*command.split(), "--seed", 7, "--count", 3).out
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("module", RECORDED["names"])
def test_names_import_from_where_they_were(module):
    names = RECORDED["names"][module].split()
    assert [name for name in names if not hasattr(import_module(module), name)] == []


@pytest.mark.parametrize("chapter", NOTEBOOKS)
def test_a_downloaded_notebook_still_runs(chapter, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    names = {}
    for cell in NOTEBOOKS[chapter]:
        capsys.readouterr()
        exec(cell, names)
        if "print(verdict(" in cell:
            assert capsys.readouterr().out.startswith("Right")


@pytest.mark.parametrize("function", RECORDED["parameters"])
def test_parameters_keep_their_names_and_order(function):
    module, _, name = function.rpartition(".")
    then = RECORDED["parameters"][function].split()
    now = inspect.signature(getattr(import_module(module), name))
    named = [p for p in now.parameters.values() if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
    assert [p.name for p in named[: len(then)]] == then
    assert all(p.default is not p.empty for p in named[len(then) :])


@pytest.mark.parametrize(
    ("function", "argument", "attributes"),
    [
        ("mahjong.solve", "123m456p789s11122z", "solved splits"),
        ("mahjong.analyze", "3455577s", "shanten outlook discards waits calls"),
        ("mahjong.score", "123m456p789s1112z +2z", "solved han fu points values"),
        ("maze.solve", POSITION, "solved moves"),
        ("maze.plan", POSITION, "turns ruled_out"),
        ("maze.advise", POSITION, "move solved replies safe certain spoiler after"),
        ("cube.solve", cube.SOLVED, "solved element after"),
        ("cube.analyze", "R x", "moves element order after solved regrip upright"),
        ("cube.group", "R", "order contains group"),
        (
            "cube.unscramble",
            "R",
            "moves solutions after optimal ruled_out obstacles faults suggestions",
        ),
    ],
)
def test_answers_keep_their_attributes(function, argument, attributes):
    answer = resolve_name(f"solvers.{function}")(argument)
    assert [name for name in attributes.split() if not hasattr(answer, name)] == []
    assert explain(answer) and details(answer)
    assert function == "cube.group" or (draw(answer).svg and draw(answer, framed=False).html)


def test_values_keep_their_attributes():
    position = read_hand("123m456p789s1112z +2z riichi")
    assert read_hand(write_hand(position)) == position
    [win] = scoring.wins(position, mahjong.splits(position.with_offer))
    value = scoring.value(win, scoring.STANDARD)
    assert (value.han, value.fu, value.points) == (2, 50, 3200)
    [dealt] = resolve_name("solvers.maze.deal")(1)
    for thing, attributes in [
        (win, "runs triplets pair wait"),
        (value, "yaku fu_items limit payments"),
        (
            resolve_name("solvers.mahjong.analyze")("3455577s").outlook(),
            "accepts remaining furiten",
        ),
        (dealt, "game last pushes after"),
        (dealt.game.board, "size"),
        (cube.goals()["cross"], "is_reached places"),
    ]:
        assert [name for name in attributes.split() if not hasattr(thing, name)] == []
    assert draw(position.hand, letters="mpsz").svg and draw("U").svg
    assert "data-spot" in draw(cube.SOLVED, marked=[0]).html
    assert "data-spot" in draw(dealt.game, marked=[(1, 1)], walk=[], push=maze.PUSHES[1, 2]).html


@pytest.mark.parametrize(("command", "flags"), RECORDED["flags"].items())
def test_flags(puzzles, command, flags):
    assert set(flags.split()) <= set(
        puzzles(*command.split(), "--help").out.replace(",", " ").split()
    )


def first_answer(puzzle):
    solver = load_solver(puzzle)
    with (EXAMPLES / f"{puzzle}.txt").open() as file:
        case = next(solver.read(Source(file, name="example")))
    answer = solver.solve(case)
    assert isinstance(solver, Solver) and answer.solved
    with pytest.raises(AttributeError):
        answer.solved = False
    return case, answer


def test_errors():
    source = Source("\n  x")
    next(iter(source))
    error = source.error("this", "that")
    assert isinstance(error, InputError) and isinstance(error, ValueError)
    assert (error.line, error.column, error.message) == (2, 3, "expected this, found that")


def test_mahjong():
    hand, answer = first_answer("mahjong")
    assert tuple(answer) == (hand, True) and type(hand) is tuple and len(hand) == 14
    assert repr(answer.splits()) == "[(1w2w3w, 4b5b6b, 7s8s9s, 2z2z2z, 1b1b)]"
    assert (mahjong.Tile(10).rank, mahjong.Tile(10).suit) == (2, mahjong.Suit.BING)
    assert (len(mahjong.MELDS), len(mahjong.PAIRS)) == (55, 34)
    assert isinstance(mahjong.MELDS[0], mahjong.Group)
    assert (mahjong.JUDGE.copies, mahjong.RIICHI.copies) == (None, 4)
    pairs = mahjong.hand_problem(mahjong.parse_tiles("11223344556677z"), mahjong.RIICHI.shapes[1])
    assert isinstance(pairs, Problem) and len(pairs.getSolutions()) == 1
    assert len(mahjong.suit_problem(mahjong.Suit.WAN, 2, with_pair=False).getSolutions()) == 136


def test_maze():
    game, answer = first_answer("maze")
    board, spare, piece, target = game
    assert game == maze.Game(board=dict(board), spare=spare, piece=piece, target=target)
    [(push, card, path)] = answer.moves()
    assert push is maze.PUSHES[1, 6] and (push.exit, len(push.line), card) == ((7, 6), 7, "SW")
    after = maze.play(game, maze.Push(list(push.line)), maze.Card("WS"))
    graph = maze.board_graph(after.board | {(7, 7): maze.Card()})
    assert type(graph) is nx.Graph and nx.is_path(graph, path) and path[-1] == after.target
    assert game._replace(target=None).target is None and len(maze.PUSHES) == 12


def test_cube():
    case, answer = first_answer("cube")
    assert answer.element == cube.compose(case.moves) and answer[0] == case
    assert answer.after == cube.apply(answer.element, case.colouring)
    assert cube.is_solved(answer.after) and cube.is_solved(cube.SOLVED)
    assert cube.parse_moves("R2 M") == (cube.Move("R", 2), cube.Move("L", quarters=1, layers=(1,)))
    assert cube.cube_group().contains(cube.face_turns()["U"])
