"""The cube playground."""

from collections.abc import Iterator
from contextlib import suppress
from math import isqrt

from docs.live.playground import RefusedError, Reply, State, Watch, section, step
from models.cube import CubeCase, Goal, Move, goals, solved, spell
from solvers import details, draw
from solvers.cube import scramble, solve, unscramble
from solvers.cube.views import describe_grip, describe_move

EXAMPLE = {"cube": "F2 D' L B2 U R' F", "size": "3", "goal": "solved", "moves": ""}

_COLOURS = {"W": "white", "R": "red", "G": "green", "Y": "yellow", "O": "orange", "B": "blue"}
_GOALS = {
    "solved": "the whole cube",
    "cross": "the cross",
    "xcross": "the cross and a pair",
    "f2l": "the first two layers",
    "oll": "those, and the top face",
    "block": "a 2x2x2 block",
    "eo": "edge orientation",
    "eoline": "that, and a line",
    "domino": "domino reduction",
}
_NAMES = (
    "U, D, L, R, F and B are the up, down, left, right, front and back faces. So UF is the edge"
    " between the up and front faces, and U2 is the up face's second sticker in reading order."
)


def fixtures() -> Reply:
    return {"goals": _GOALS}


def _case(state: State) -> CubeCase:
    """An empty box is a solved cube. Facelets tell their own size, whatever the menu says."""
    if state["size"] not in ("2", "3"):
        raise ValueError(f"expected 2 or 3 for the size, found {state['size']!r:.40}")
    text, size = state["cube"], int(state["size"])
    if not text.strip():
        return CubeCase(solved(size))
    try:
        return solve(text, size=size).case
    except ValueError:
        if (other := _read(text, 2 if size == 3 else 3)) and not other.moves:
            return other
        raise


def _read(text: str, size: int) -> CubeCase | None:
    with suppress(ValueError):
        return solve(text, size=size).case
    return None


def _size(colouring: str) -> int:
    return isqrt(len(colouring) // 6)


def _in_colours(colouring: str) -> str:
    """Face letters take the usual colours: white on top, and green in front."""
    is_lettered = set(colouring) <= set("URFDLB")
    return (
        colouring.translate(str.maketrans("URFDLB", "".join(_COLOURS)))
        if is_lettered
        else colouring
    )


def _facelets(colouring: str) -> State:
    area = len(colouring) // 6
    return {"cube": " ".join(colouring[start : start + area] for start in range(0, 6 * area, area))}


def _resized(state: State, size: int) -> State:
    is_lost = state["goal"] in _GOALS and state["goal"] not in goals(size)
    return {"size": str(size), "goal": "solved" if is_lost else state["goal"]}


def board(state: State, suspects: list[int] | None = None) -> Reply:
    colouring, marked = _in_colours(solve(_case(state)).after), suspects or ()
    size, home = _size(colouring), solved(_size(colouring))
    labels = {
        f"sticker {n}": f"{home[n]}{n % size**2 + 1}: {_COLOURS.get(letter, letter)}"
        + (", at fault" if n in marked else "")
        for n, letter in enumerate(colouring)
    }
    letters = _COLOURS if set(colouring) <= set(_COLOURS) else sorted(set(colouring))
    return {
        "picture": draw(colouring, framed=False, marked=marked).html,
        "narrow": draw(colouring, framed=False, marked=marked, narrow=True).html,
        "labels": labels,
        "paints": [
            [letter, _COLOURS.get(letter, letter), draw(letter, framed=False).svg]
            for letter in letters
        ],
    }


def edit(state: State, action: str, what: str = "", value: str = "") -> State:
    size = 2 if state["size"] == "2" else 3
    match action, what:
        case "look", _:
            return _resized(state, _size(_case(state).colouring))
        case "set", "size":
            # A scramble may suit either size, and facelets do not.
            text = state["cube"] if _read(state["cube"], int(value)) else ""
            return _resized(state, int(value)) | {"cube": text}
        case "set", "goal":
            if value not in goals(size):
                raise RefusedError(f"A 2x2 has no edges, so it cannot aim for {_GOALS[value]}.")
            return {"goal": value}
        case "scramble", _:
            return _resized(state, size) | {"cube": spell(scramble(size=size)[0].moves, size)}
        case "clear", _:
            return {"size": str(size), "cube": "", "goal": "solved", "moves": ""}
    stickers, number = list(_in_colours(solve(_case(state)).after)), int(what.split()[1])
    if number >= len(stickers) or value not in {*_COLOURS, *stickers}:
        raise RefusedError("That tap was meant for the cube before this one.")
    stickers[number] = value
    return _facelets("".join(stickers))


def answer(state: State, watch: Watch) -> Reply:
    case = _case(state)
    size, goal = _size(case.colouring), state["goal"]
    if not state["cube"].strip():
        return {"remark": "Pick a colour and tap stickers to copy your cube, or scramble this one."}
    options: Reply = {
        "size": None if size == 3 else size,
        "goal": None if goal == "solved" else goal,
        "moves": state["moves"].strip() or None,
    }
    outcome = unscramble(state["cube"], watch, **options)
    shown = section("cube", "unscramble", outcome, state["cube"], **options)
    if outcome.faults:  # told again, so that they name colours and not letters
        outcome = unscramble(CubeCase(_in_colours(outcome.colouring)))
        shown["title"] = "These colours are not a real cube's. Check any round stickers."
        shown["blocks"] = [*outcome.suggestions, *outcome.faults, _NAMES]
        suspects: list[int] = details(outcome)["suspects"]  # type: ignore[assignment]
        return {"sections": [shown], "board": board(state, [] if case.moves else suspects)}
    shown["blocks"] = [*outcome.obstacles, _NAMES] if outcome.obstacles else []
    if outcome.moves:
        colouring = _in_colours(outcome.colouring)
        shown["blocks"] = [f"{describe_grip(colouring)} Keep that grip. {_CLOCKWISE}"]
        shown["steps"] = list(_steps(colouring, outcome.moves, outcome.goal))
    return {"sections": [shown]}


_CLOCKWISE = "Clockwise means as you would see it if you looked straight at that face."


def _steps(colouring: str, moves: tuple[Move, ...], goal: Goal) -> Iterator[Reply]:
    for number, move in enumerate(moves, 1):
        words = f"Move {number} of {len(moves)}: {describe_move(move, goal.size)}."
        yield step(words, colouring, turn=move) | {"label": spell([move], goal.size)}
        colouring = solve(CubeCase(colouring, (move,))).after
    words = "Done. The round stickers are the goal's." if goal.places else "Done."
    yield step(words, colouring, marked=goal.places) | {"label": "✓"}
