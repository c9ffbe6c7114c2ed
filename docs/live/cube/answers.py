"""What is said of the cube: its faults, the verdict on the reader's solution, or a solution."""

from contextlib import suppress
from typing import Any

from docs.live.cube.controls import board
from docs.live.cube.state import COLOURS, METHODS, case_of, parted, read, size_of
from docs.live.cube.steps import Moves, how_to_start, move_steps, solution_steps, stage_steps
from docs.live.playground import Reply, State, Watch, section, step
from models.cube import CubeCase, in_colours, is_solved, solved, spell
from solvers import details
from solvers.cube import check, solve, unscramble
from solvers.cube.reader import split_solve
from solvers.cube.views import in_brackets, mend, stage_names

_NAMES = (
    "U, D, L, R, F and B are the up, down, left, right, front and back faces. So UF is the edge"
    " between the up and front faces, and U2 is the up face's second sticker in reading order."
)
_METRICS = (
    "HTM counts turns of a face. QTM counts quarter turns, STM slices too, and ETM every move."
)
_LEFT = (
    "“Left” is what remains to do. The pieces in a bracket have changed places, and a sign marks"
    f" a twist or a flip. {_NAMES}"
)
_MOST_STEPS = 200


def answer(state: State, watch: Watch) -> Reply:
    """The state may also say which moves the reader is in the middle `of`."""
    typed, state = state, parted(state)
    case = case_of(state)
    size = size_of(case.colouring)
    if not state["cube"].strip():
        return {"remark": "Pick a colour and tap stickers to copy your cube, or scramble this one."}
    if not _is_real(case.colouring):
        return _faults(state, case)
    scramble, solution = split_solve(state["solution"], is_solution=True)
    if solution and not state["aside"]:
        reply = _checked(state, size) | _other_scramble(state, scramble, solution)
    else:
        reply = _solved(state, size, watch)
        if solution:
            reply["offers"] = [_offer(state, "Check my solution", aside="")]
    if state != typed:
        reply["sections"][0]["blocks"].insert(0, "The text was read as a scramble and a solution.")
    return reply


def _offer(state: State, label: str, **changes: str) -> Reply:
    """It names both boxes, as their text may have been pasted into one."""
    boxes = {"cube": state["cube"], "solution": state["solution"]}
    return {"label": label, "changes": boxes | changes, "stays": "cube" not in changes}


def _size_option(size: int) -> int | None:
    return None if size == 3 else size


def _is_real(colouring: str) -> bool:
    """`check` refuses a cube that has a fault, and makes no search."""
    with suppress(ValueError):
        return colouring == solved(size_of(colouring)) or bool(check(CubeCase(colouring), ()))
    return False


def _faults(state: State, case: CubeCase) -> Reply:
    size = _size_option(size_of(case.colouring))
    outcome = unscramble(state["cube"], size=size)
    shown = section("cube", "unscramble", outcome, state["cube"], size=size)
    outcome = unscramble(CubeCase(in_colours(outcome.colouring)))  # to name colours, not letters
    keys: Reply = details(outcome)
    suspects = [] if case.moves else keys["suspects"]  # the board shows the cube after the moves
    shown["title"] = "These colours are not a real cube's."
    if suspects:
        shown["title"] += " Check the round stickers."
    shown["blocks"] = [*outcome.suggestions, *outcome.faults, _NAMES]
    return {"sections": [shown], "board": board(state, suspects)}


def _solved(state: State, size: int, watch: Watch) -> Reply:
    goal, allowed = state["goal"], state["moves"].strip()
    options: Reply = {
        "size": _size_option(size),
        "method" if goal in METHODS else "goal": None if goal == "solved" else goal,
        "colour": None if state["colour"] == "bottom" or goal == "solved" else state["colour"],
        "moves": allowed if allowed and goal not in METHODS else None,
    }
    outcome = unscramble(state["cube"], watch, puzzle=None, **options)
    moves = spell(outcome.moves or (), size)
    if state.get("of", "") not in ("", moves) and (resumed := _resumed(state, size)):
        return resumed
    shown = section("cube", "unscramble", outcome, state["cube"], **options)
    keys: Reply = details(outcome)
    says = [f"It builds on {keys['colour']}."] if "colour" in keys else []
    if outcome.moves:
        says.append(how_to_start(in_colours(outcome.colouring), outcome.moves))
        shown |= _stages(outcome, keys) if outcome.stages else {"steps": [*solution_steps(outcome)]}
        shown["offers"] = _going_on(outcome.after, outcome.moves)
    shown["blocks"] = [*outcome.obstacles, _NAMES] if outcome.obstacles else []
    shown["blocks"] += [" ".join(says)] if says else []
    if allowed and goal in METHODS:
        shown["blocks"].append("A method has its own moves, so “Using only” does not apply.")
    return {"sections": [shown], "moves": "" if outcome.stages else moves}


def _resumed(state: State, size: int) -> Reply | None:
    """A search learns from those before it, so after a reload it may find other moves."""
    with suppress(ValueError):
        found, shown = _verdict(state, state["of"], size)
        if found.solved:
            shown["blocks"].insert(0, "These are the moves that you were following.")
            return {"sections": [shown], "moves": state["of"]}
    return None


def _stages(outcome: Any, keys: Reply) -> Reply:
    names = stage_names(outcome)
    rows = [["", "Stage", "Moves"]]
    if outcome.grip:
        rows.append(["", "turn the whole cube", spell(outcome.grip, outcome.size)])
    for number, (name, stage) in enumerate(zip(names, keys["stages"], strict=True), 1):
        moves = in_brackets(stage["steps"])
        rows.append([str(number), name if moves else f"{name}: already done", moves])
    return {"steps": [*stage_steps(outcome, names)], "after": [{"rows": rows}]}


def _going_on(after: str, moves: Moves) -> list[Reply]:
    """An offer to take the cube as these moves leave it, unless that is solved."""
    if not moves or is_solved(after):
        return []
    return [
        {"label": "Solve the rest from there", "action": ["make", spell(moves, size_of(after))]}
    ]


def _verdict(state: State, solution: str, size: int) -> tuple[Any, Reply]:
    goal = None if state["goal"] in ("solved", *METHODS) else state["goal"]
    found = check(state["cube"], solution, size, goal=goal)
    given = state["cube"], solution
    shown = section("cube", "check", found, *given, size=_size_option(size), goal=goal)
    _, *facts = shown["text"].partition("\n\n")[0].split("\n")
    rows = [[line[:10].strip(), line[10:]] for line in facts]
    shown["blocks"] = []
    shown["after"] = [{"rows": [["", ""], *rows]}, _METRICS, *([_LEFT] if found.left else [])]
    shown["offers"] = _going_on(found.after, found.moves)
    if len(found.moves) <= _MOST_STEPS:
        colouring, after = in_colours(found.colouring), in_colours(found.after)
        end = "It ends like this." + (" The round stickers are wrong." if found.wrong else "")
        last = step("Done." if found.solved else end, after, marked=found.wrong) | {"label": "end"}
        shown["steps"] = [*move_steps(colouring, found.moves), last]
        shown["blocks"].append(how_to_start(colouring, found.moves))
    return found, shown


def _checked(state: State, size: int) -> Reply:
    found, shown = _verdict(state, state["solution"], size)
    says = _mending(state, found, shown.get("steps", []))
    if found.goal.name != "solved":
        bottom = _bottom(found.after)
        regrips = _regrips(state, found.after)
        says[:0] = [f"It is judged on {bottom}, which ends on the bottom.", *regrips]
        if regrips:
            shown["title"] = f"{shown['title'].removesuffix('.')} on {bottom}."
    if state["moves"].strip():
        says.append("Your solution is not held to “Using only”.")
    shown["blocks"][:0] = says
    shown["offers"].append(_offer(state, "Solve it for me", aside="true"))
    return {"sections": [shown]}


def _mending(state: State, found: Any, steps: list[Reply]) -> list[Reply | str]:
    """The simplest repair that builds on the right colour. Its move is marked among the steps."""
    wanted = state["colour"] if state["colour"] in COLOURS.values() else _bottom(found.after)
    for repair in found.repairs:
        after = solve(CubeCase(found.colouring, repair.moves)).after
        if found.goal.name == "solved" or _bottom(after) == wanted:
            if repair.old and steps:
                steps[repair.at]["isWrong"] = True
            words, marked, text = mend(state["solution"], repair, found.size)
            offer = _offer(state, "Mend it", solution=text)
            return [{"marked": marked}, f"To mend it, {words}.", offer]
    return []


def _bottom(colouring: str) -> str:
    size = size_of(colouring)
    letter = in_colours(colouring)[solved(size).index("D") + size**2 // 2]
    return COLOURS.get(letter, letter)


def _regrips(state: State, after: str) -> list[Reply]:
    """A goal is judged as the cube is held at the end, which may not be as it was meant."""
    wanted = state["colour"]
    for rotation in "z2", "x", "x'", "z", "z'":
        if _bottom(solve(CubeCase(after), rotation).after) == wanted != _bottom(after):
            label = f"End with {rotation}, to be judged on {wanted}"
            return [_offer(state, label, solution=f"{state['solution'].rstrip()}\n{rotation}")]
    return []


def _other_scramble(state: State, scramble: str, solution: str) -> Reply:
    """A pasted solve may bring a scramble that is not the cube's."""
    case = case_of(state)
    own = read(scramble, size_of(case.colouring))
    if not own or in_colours(solve(own).after) == in_colours(solve(case).after):
        return {}
    return {
        "remark": "Your solution comes with a scramble that is not this cube's.",
        "offers": [_offer(state, "Use that scramble", cube=scramble, solution=solution)],
    }
