"""The cube playground."""

from collections.abc import Iterator
from contextlib import suppress
from math import isqrt
from typing import Any

from docs.live.playground import RefusedError, Reply, State, Watch, section, step
from models.cube import CubeCase, Goal, Move, goals, in_colours, solved, spell
from solvers import details, draw
from solvers.cube import check, scramble, solve, unscramble
from solvers.cube.views import describe_grip, describe_move, in_brackets

_BLANK = {"cube": "", "goal": "solved", "moves": "", "colour": "bottom", "solution": ""}
EXAMPLE = _BLANK | {"cube": "F2 D' L B2 U R' F", "size": "3"}

_COLOURS = {"W": "white", "R": "red", "G": "green", "Y": "yellow", "O": "orange", "B": "blue"}
_METHODS = {
    "beginner": "as a beginner",
    "cfop": "by CFOP",
    "thistlethwaite": "in subgroups",
}
_GOALS = {
    "solved": "the whole cube",
    **_METHODS,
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
    colours = {name: name for name in _COLOURS.values()}
    return {
        "goals": _GOALS,
        "colours": {"bottom": "the bottom", "any": "the best colour"} | colours,
    }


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


def _facelets(colouring: str) -> State:
    area = len(colouring) // 6
    return {"cube": " ".join(colouring[start : start + area] for start in range(0, 6 * area, area))}


def _resized(state: State, size: int) -> State:
    is_lost = state["goal"] in _GOALS and size == 2 and state["goal"] not in goals(2)
    return {"size": str(size), "goal": "solved" if is_lost else state["goal"]}


def board(state: State, suspects: list[int] | None = None) -> Reply:
    colouring, marked = in_colours(solve(_case(state)).after), suspects or ()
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
            if size == 2 and value not in goals(2):
                aim = "follow that method" if value in _METHODS else f"aim for {_GOALS[value]}"
                raise RefusedError(f"A 2x2 has no edges, so it cannot {aim}.")
            return {"goal": value, "solution": ""} | ({"moves": ""} if value in _METHODS else {})
        case "set", "colour":
            return {"colour": value, "solution": ""}
        case "scramble", _:
            moves = spell(scramble(size=size)[0].moves, size)
            return _resized(state, size) | {"cube": moves, "solution": ""}
        case "clear", _:
            return _BLANK | {"size": str(size)}
    stickers, number = list(in_colours(solve(_case(state)).after)), int(what.split()[1])
    if number >= len(stickers) or value not in {*_COLOURS, *stickers}:
        raise RefusedError("That tap was meant for the cube before this one.")
    stickers[number] = value
    return _facelets("".join(stickers))


def answer(state: State, watch: Watch) -> Reply:
    case = _case(state)
    size, goal = _size(case.colouring), state["goal"]
    if not state["cube"].strip():
        return {"remark": "Pick a colour and tap stickers to copy your cube, or scramble this one."}
    if state["solution"].strip():
        return _checked(state, size)
    if goal in _METHODS and state["moves"].strip():
        raise ValueError(
            "A method has its own moves. Empty the box of moves, or pick another goal."
        )
    options: Reply = {
        "size": None if size == 3 else size,
        "method" if goal in _METHODS else "goal": None if goal == "solved" else goal,
        "colour": None if state["colour"] == "bottom" or goal == "solved" else state["colour"],
        "moves": state["moves"].strip() or None,
    }
    outcome = unscramble(state["cube"], watch, puzzle=None, **options)
    shown = section("cube", "unscramble", outcome, state["cube"], **options)
    if outcome.faults:  # told again, so that they name colours and not letters
        outcome = unscramble(CubeCase(in_colours(outcome.colouring)))
        shown["title"] = "These colours are not a real cube's. Check any round stickers."
        shown["blocks"] = [*outcome.suggestions, *outcome.faults, _NAMES]
        suspects: list[int] = details(outcome)["suspects"]  # type: ignore[assignment]
        return {"sections": [shown], "board": board(state, [] if case.moves else suspects)}
    shown["blocks"] = [*outcome.obstacles, _NAMES] if outcome.obstacles else []
    keys: Reply = details(outcome)
    says = [f"It builds on {keys['colour']}."] if "colour" in keys else []
    if outcome.moves:
        colouring = in_colours(outcome.colouring)
        keep = "Turn the whole cube only when told to." if outcome.grip else "Keep that grip."
        says += [describe_grip(colouring), keep, _CLOCKWISE]
        steps = _steps(colouring, outcome.moves, outcome.goal)
        shown["steps"] = list(_stages(colouring, outcome) if outcome.stages else steps)
    shown["blocks"] += [" ".join(says)] if says else []
    if outcome.moves and outcome.stages:
        rows = [
            [str(number), stage["name"], in_brackets(stage["steps"]) or "done"]
            for number, stage in enumerate(keys["stages"], 1)
        ]
        rows[:0] = [["", "turn it", spell(outcome.grip, size)]] if outcome.grip else []
        shown["after"] = [{"rows": [["", "Stage", "Moves"], *rows]}]
    return {"sections": [shown]}


def _checked(state: State, size: int) -> Reply:
    given = state["cube"], state["solution"]
    found = check(*given, size)
    shown = section("cube", "check", found, *given, size=None if size == 3 else size)
    _, *facts = shown["text"].partition("\n\n")[0].split("\n")
    rows = [[line[:10].strip(), line[10:]] for line in facts]
    shown["blocks"] = [{"rows": [["", ""], *rows]}]
    if len(found.moves) <= _MOST_STEPS:
        end = "Solved." if found.solved else "It ends like this."
        colouring = in_colours(found.colouring)
        shown["steps"] = [
            *_moves(colouring, found.moves),
            step(end, in_colours(found.after)) | {"label": "end"},
        ]
    shown["offers"] = [
        {"label": "Mend it", "changes": {"solution": spell(repair.moves, size)}}
        for repair in found.repairs[:1]
    ]
    return {"sections": [shown]}


_CLOCKWISE = "Clockwise means as you would see it if you looked straight at that face."
_MOST_STEPS = 200


def _moves(colouring: str, moves: tuple[Move, ...], before: str = "Move") -> Iterator[Reply]:
    for number, move in enumerate(moves, 1):
        words = f"{before} {number} of {len(moves)}: {describe_move(move, _size(colouring))}."
        yield step(words, colouring, turn=move) | {"label": spell([move], _size(colouring))}
        colouring = solve(CubeCase(colouring, (move,))).after


def _steps(colouring: str, moves: tuple[Move, ...], goal: Goal) -> Iterator[Reply]:
    yield from _moves(colouring, moves)
    words = "Done. The round stickers are the goal's." if goal.places else "Done."
    yield step(words, solve(CubeCase(colouring, moves)).after, marked=goal.places) | {"label": "✓"}


def _stages(colouring: str, outcome: Any) -> Iterator[Reply]:
    """Only a stage's first step has a label, so the labels jump from stage to stage."""
    for number, done in enumerate(outcome.stages, 1):
        moves, name = (outcome.grip if number == 1 else ()) + done.moves, done.name
        steps = list(_moves(colouring, moves, f"Stage {number}, {name}. Move"))
        colouring, marked = solve(CubeCase(colouring, moves)).after, done.goal.places
        built = " The round stickers are what has been built." if marked else ""
        steps.append(step(f"Stage {number}, {name}, is done.{built}", colouring, marked=marked))
        yield from (each | {"label": "" if n else str(number)} for n, each in enumerate(steps))
