"""The cube's board and menus, and what a click does to them. None throws a solution away."""

from collections.abc import Collection
from functools import cache

from docs.live.cube.state import (
    BLANK,
    COLOURS,
    METHODS,
    as_comments,
    case_of,
    facelets,
    parted,
    read,
    size_of,
)
from docs.live.playground import RefusedError, Reply, State
from models.cube import goals, in_colours, solved, spell
from solvers import draw
from solvers.cube import scramble, solve
from solvers.cube.reader import split_solve

_GOALS = {
    "solved": "the whole cube",
    **METHODS,
    "cross": "the cross",
    "xcross": "the cross and a pair",
    "f2l": "the first two layers",
    "oll": "those, and the top face",
    "block": "a 2x2x2 block",
    "eo": "edge orientation",
    "eoline": "that, and a line",
    "domino": "domino reduction",
}


def fixtures() -> Reply:
    colours = {name: name for name in COLOURS.values()}
    return {
        "goals": _GOALS,
        "colours": {"bottom": "the bottom", "any": "the best colour"} | colours,
    }


def board(state: State, marked: Collection[int] = ()) -> Reply:
    colouring = in_colours(solve(case_of(state)).after)
    size = size_of(colouring)
    home = solved(size)
    labels = {
        f"sticker {n}": f"{home[n]}{n % size**2 + 1}: {COLOURS.get(letter, letter)}"
        + (", at fault" if n in marked else "")
        for n, letter in enumerate(colouring)
    }
    letters = COLOURS if set(colouring) <= set(COLOURS) else sorted(set(colouring))
    return {
        "picture": draw(colouring, framed=False, marked=marked).html,
        "narrow": draw(colouring, framed=False, marked=marked, narrow=True).html,
        "labels": labels,
        "paints": [[letter, COLOURS.get(letter, letter), _swatch(letter)] for letter in letters],
    }


@cache
def _swatch(letter: str) -> str:
    return draw(letter, framed=False).svg


def edit(state: State, action: str, what: str = "", value: str = "") -> State:
    if action == "look":  # text never leaves a box that may still be being typed in
        return _sized(state, size_of(case_of(state).colouring))
    state = parted(state)
    return state | _clicked(state, action, what, value)


def _clicked(state: State, action: str, what: str, value: str) -> State:
    size = 2 if state["size"] == "2" else 3
    aside = "true" if state["solution"] else ""  # for when the cube is no longer the one it solves
    match action, what:
        case "set", "size":
            return _sized(state, int(value)) | _cube_of_size(state, size, int(value))
        case "set", "goal":
            if size == 2 and value not in goals(2):
                aim = "follow that method" if value in METHODS else f"aim for {_GOALS[value]}"
                raise RefusedError(f"A 2x2 has no edges, so it cannot {aim}.")
            return {"goal": value}
        case "set", "colour":
            return {"colour": value}
        case "scramble", _:
            moves = spell(scramble(size=size)[0].moves, size)
            return _sized(state, size) | {"cube": moves, "aside": aside}
        case "make", moves:
            return {
                "cube": _after(state, moves),
                "goal": state["goal"] if state["goal"] in METHODS else "solved",
                "solution": as_comments(state["solution"]),
            }
        case "clear", _:
            return BLANK | {"size": str(size)}
    stickers, number = list(in_colours(solve(case_of(state)).after)), int(what.split()[1])
    if number >= len(stickers) or value not in {*COLOURS, *stickers}:
        raise RefusedError("That tap was meant for the cube before this one.")
    stickers[number] = value
    return {"cube": facelets("".join(stickers))}


def _after(state: State, moves: str) -> str:
    """The cube's text with these moves added, or its facelets if the text cannot take them."""
    after = solve(case_of(state), moves).after
    text = f"{state['cube'].rstrip()}\n{moves}"
    case = read(text, size_of(after))
    is_read = case and solve(case).after == after and not split_solve(text)[1]
    return text if is_read else facelets(in_colours(after))


def _sized(state: State, size: int) -> State:
    is_lost = state["goal"] in _GOALS and size == 2 and state["goal"] not in goals(2)
    return {"size": str(size), "goal": "solved" if is_lost else state["goal"]}


def _cube_of_size(state: State, old: int, new: int) -> State:
    """A scramble may suit either size. A cube that does not waits until its size is chosen."""
    text, other = state["cube"], state["other"]
    if old == new:
        return {}
    if read(other, new):
        return {"cube": other, "other": text}
    if read(text, old) and not read(text, new):
        return {"cube": "", "other": text}
    return {}
