"""Every question from Python: its answer is a value, and shows itself."""

import copy
import json
import pickle
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from jupyter_client.manager import start_new_kernel

from models.cube import SOLVED, CubeCase, Move, apply, compose, is_solved, parse_moves
from models.mahjong import JUDGE, REGULAR, RIICHI, Rules, hand_problem, parse_tiles
from models.maze import PUSHES, Card, Game, Position, Push, board_graph, play
from solvers import cube, details, draw, explain, load_solver, mahjong, maze
from tests.support import CASES, EXAMPLES, ROOT, read

GAME_FILE = CASES / "maze/catches-no-rotation.in"
GAME = read("maze", (EXAMPLES / "maze.txt").read_text())[0]
SETUP = f"""
from solvers import cube, details, draw, explain, load_solver, mahjong, maze
game = next(load_solver("maze").read(open({str(GAME_FILE)!r}).read()))
"""
# Each call, and the command that asks the same.
QUESTIONS = {
    "mahjong.solve('123m456p789s11122z')": ["mahjong", "solve"],
    "mahjong.analyze('234678p3455577s', seen='2s2s')": [
        *("mahjong", "analyze", "234678p3455577s", "--seen", "2s2s")
    ],
    "mahjong.score('23478s33z [555z] [789s] +9s', seat='E')": [
        "mahjong",
        "score",
        "23478s33z [555z] [789s] +9s",
        "--seat",
        "E",
    ],
    "maze.solve(game)": ["maze", "solve", GAME_FILE, "--case", 1],
    "maze.advise(game)": ["maze", "advise", GAME_FILE, "--case", 1],
    "maze.plan(game, max_turns=2)": ["maze", "plan", GAME_FILE, "--case", 1, "--max-turns", 2],
    f"cube.solve(open({str(EXAMPLES / 'cube.txt')!r}).read())": [
        *("cube", "solve", EXAMPLES / "cube.txt")
    ],
    "cube.analyze('[R, U]')": ["cube", "analyze", "[R, U]"],
    "cube.group('R', 'U', contains='F')": ["cube", "group", "R", "U", "--contains", "F"],
    "cube.unscramble('R U2')": ["cube", "unscramble", "R U2"],
    "cube.unscramble('R U F', goal='cross', solutions=2)": [
        *("cube", "unscramble", "R U F", "--goal", "cross", "--solutions", 2)
    ],
}


def asked(call):
    exec(SETUP, names := {})
    return eval(call, names)


def assert_is_value(thing, twin):
    assert thing == twin and hash(thing) == hash(twin)
    assert pickle.loads(pickle.dumps(thing)) == thing == copy.deepcopy(thing)


@pytest.mark.parametrize("call", QUESTIONS, ids=lambda call: call.partition("(")[0])
def test_an_answer_is_a_value_and_equals_the_commands(puzzles, call):
    answer = asked(call)
    assert_is_value(answer, asked(call))
    with pytest.raises(AttributeError):
        answer.size = 1
    printed = json.loads(puzzles(*QUESTIONS[call], "--json", stdin="123m456p789s11122z").out)
    printed.pop("case", None)
    assert details(answer) == printed
    in_full = ["--explain"] if QUESTIONS[call][1] == "solve" else []
    words = puzzles(*QUESTIONS[call], *in_full, stdin="123m456p789s11122z").out
    assert words.endswith(explain(answer) + "\n") and "\x1b" not in words
    assert ElementTree.fromstring(draw(answer).svg).find("{*}title").text


def test_no_question_needs_click_or_rich():
    calls = "".join(f"a = {call}; explain(a), details(a), draw(a)\n" for call in QUESTIONS)
    program = f"{SETUP}{calls}import sys; print({{'click', 'rich'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT) == b"set()\n"


def test_a_jupyter_kernel_shows_pictures():
    manager, client = start_new_kernel(cwd=ROOT)
    shown = []
    try:
        for cell in SETUP, *QUESTIONS, "draw(game)":
            client.execute_interactive(cell, output_hook=shown.append, timeout=120)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    results = [each["content"]["data"] for each in shown if each["msg_type"] == "execute_result"]
    assert len(results) == len(QUESTIONS) + 1
    assert all("<svg" in result["image/svg+xml"] for result in results)
    assert "Blessing of Heaven" in results[0]["text/html"]


@pytest.mark.parametrize("thing", [parse_tiles("123m55z"), GAME, SOLVED], ids=type)
def test_bare_values_can_be_drawn(thing):
    assert len(ElementTree.fromstring(draw(thing).svg).findall(".//{*}rect")) > 5


def test_model_values_are_values():
    assert_is_value(GAME, Game(dict(GAME.board), "EN", GAME.piece, GAME.target))
    assert_is_value(Position(GAME, (1, 2)), Position(GAME, (1, 2)))
    assert_is_value(PUSHES[1, 2], Push([(row, 2) for row in range(1, 8)]))
    assert_is_value(JUDGE, Rules("judge", None, [REGULAR]))
    with pytest.raises(TypeError):
        GAME.board[1, 1] = Card()


def test_text_does_for_a_value():
    assert len(hand_problem("123m456p789s11122z").getSolutions()) == 1
    assert len(list(load_solver("mahjong").read("123m456p789s11122z"))) == 1
    assert maze.solve(GAME_FILE.read_text().partition("0 0 0 0")[0]).solved


def test_a_cube_case_may_hold_any_move():
    case = CubeCase(SOLVED, parse_moves("R2 U"))
    assert "4C 4C 6C" in explain(load_solver("cube").solve(case))
    assert "Rw M x" in explain(cube.solve(SOLVED, "r M x"))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: play(GAME, PUSHES[1, 2], Card("NS")), "a turning of the spare"),
        (lambda: Card("NX"), "open sides"),
        (lambda: GAME._replace(piece=(0, 1)), "from 1 to 7"),
        (lambda: board_graph({(1, 1): Card()}), "odd size"),
        (lambda: Position(GAME, (1, 1)), "an entry"),
        (lambda: maze.plan(GAME, max_turns=0), "from 1 to 20"),
        (lambda: maze.solve(5), "a Game"),
        (lambda: mahjong.analyze(parse_tiles("11111m"), RIICHI), "at most 4"),
        (lambda: mahjong.analyze("11m", rules="chess"), "riichi"),
        (lambda: mahjong.solve([99] * 14), "expected tiles"),
        (lambda: hand_problem("123m", RIICHI), "a Shape"),
        (lambda: compose("R U"), "parse_moves"),
        (lambda: compose([Move("Q")]), "has no"),
        (lambda: apply(compose([]), "UUU"), "54 stickers"),
        (lambda: is_solved("UUU"), "a cube's stickers"),
        (lambda: cube.group(), "one generator"),
        (lambda: cube.unscramble(5), "CubeCase"),
        (lambda: explain("text"), "an answer"),
        (lambda: draw(5), "an answer, hand, game or colouring"),
        (lambda: load_solver("mahjong").read(5), "expected text"),
    ],
)
def test_bad_arguments_get_a_message(call, words):
    with pytest.raises((TypeError, ValueError), match=words):
        call()
