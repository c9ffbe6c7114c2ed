"""What the cube's boxes and menus hold, and the cube that they describe."""

from contextlib import suppress
from math import isqrt

from docs.live.playground import State
from models.cube import CubeCase, solved
from solvers.cube import solve
from solvers.cube.reader import split_solve

BLANK = {
    "cube": "",
    "goal": "solved",
    "moves": "",
    "colour": "bottom",
    "solution": "",
    "aside": "",  # "true" while the solution is kept, but not checked
    "other": "",  # the cube of the other size, kept for a change of mind
}
EXAMPLE = BLANK | {"cube": "F2 D' L B2 U R' F", "size": "3"}

COLOURS = {"W": "white", "R": "red", "G": "green", "Y": "yellow", "O": "orange", "B": "blue"}
METHODS = {
    "beginner": "as a beginner",
    "cfop": "by CFOP",
    "thistlethwaite": "in subgroups",
}


def parted(state: State) -> State:
    """With a scramble and a solution that were pasted together each in its own box."""
    scramble, solution = split_solve(state["cube"])
    if solution:
        solution = f"{solution}\n{as_comments(state['solution'])}".removesuffix("\n")
        return state | {"cube": scramble, "solution": solution, "aside": ""}
    scramble, solution = split_solve(state["solution"], is_solution=True)
    if scramble and not state["cube"].strip():
        return state | {"cube": scramble, "solution": solution}
    return state


def as_comments(text: str) -> str:
    """So that moves which no longer apply are kept, but not counted."""
    return "".join(f"# {line.removeprefix('# ')}\n" for line in text.splitlines())


def case_of(state: State) -> CubeCase:
    """An empty box is a solved cube. Facelets tell their own size, whatever the menu says."""
    if state["size"] not in ("2", "3"):
        raise ValueError(f"expected 2 or 3 for the size, found {state['size']!r:.40}")
    text, size = parted(state)["cube"], int(state["size"])
    if not text.strip():
        return CubeCase(solved(size))
    try:
        return solve(text, size=size).case
    except ValueError:
        if (other := read(text, 2 if size == 3 else 3)) and not other.moves:
            return other
        raise


def read(text: str, size: int) -> CubeCase | None:
    with suppress(ValueError):
        return solve(text, size=size).case
    return None


def size_of(colouring: str) -> int:
    return isqrt(len(colouring) // 6)


def facelets(colouring: str) -> str:
    area = len(colouring) // 6
    return " ".join(colouring[start : start + area] for start in range(0, 6 * area, area))
