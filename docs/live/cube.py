"""The cube playground."""

from math import isqrt

from docs.live.playground import Reply, State, Watch, section, step
from models.cube import CubeCase, goals, solved, spell
from solvers import details, draw
from solvers.cube import scramble, solve, unscramble

EXAMPLE = {"cube": "F2 D' L B2 U R' F D2 B' L2 U' R", "size": "3", "goal": "cross", "moves": ""}


def fixtures() -> Reply:
    return {"goals": list(goals())}


def _colouring(state: State) -> str:
    return solve(state["cube"], size=int(state["size"])).after


def _facelets(colouring: str) -> str:
    area = len(colouring) // 6
    return " ".join(colouring[start : start + area] for start in range(0, 6 * area, area))


def _is_facelets(text: str) -> bool:
    return "".join(text.split()).isalpha() and not solve(text).case.moves


def _fitted(state: State, size: str) -> State:
    goal = state["goal"] if state["goal"] in goals(int(size)) else "solved"
    return state if size == state["size"] else state | {"size": size, "goal": goal}


def _sized(state: State) -> State:
    """Facelets tell their own size, whatever the menu says."""
    if state["size"] not in ("2", "3"):
        raise ValueError(f"expected 2 or 3 for the size, found {state['size']!r:.40}")
    if _is_facelets(state["cube"]) and (count := len(solve(state["cube"]).after)) <= 54:
        return _fitted(state, str(isqrt(count // 6)))
    return state


def board(state: State, suspects: list[int] | None = None) -> Reply:
    colouring = _colouring(state := _sized(state))
    area, home = len(colouring) // 6, solved(int(state["size"]))
    labels = {
        f"sticker {n}": f"{home[n]}{n % area + 1}: {letter}"
        + (", at fault" if n in (suspects or ()) else "")
        for n, letter in enumerate(colouring)
    }
    letters = home if set(colouring) <= set(home) else "WRGYOB"
    letters = letters if set(colouring) <= set(letters) else "".join(sorted(colouring))
    return {
        "picture": draw(colouring, framed=False, marked=suspects or ()).html,
        "labels": labels,
        "goals": list(goals(int(state["size"]))),
        "caption": "Round stickers are on pieces at fault." if suspects else "",
        "paints": [
            {"letter": letter, "picture": draw(letter, framed=False).svg}
            for letter in dict.fromkeys(letters)
        ],
    }


def edit(state: State, action: str, what: str = "", letter: str = "") -> State:
    if action == "look":
        return _sized(state)
    if action == "size":  # a scramble suits either size, and facelets do not
        resized = _fitted(state, what)
        return resized | edit(resized, "clear") if _is_facelets(state["cube"]) else resized
    if action == "scramble":
        size = int(state["size"])
        return {"cube": spell(scramble(size=size)[0].moves, size)}
    if action == "clear":
        return {"cube": _facelets(solved(int(state["size"])))}
    stickers = list(_colouring(_sized(state)))
    stickers[int(what.split()[1])] = letter
    return {"cube": _facelets("".join(stickers))}


def answer(state: State, watch: Watch) -> Reply:
    state = _sized(state)
    size, goal = int(state["size"]), state["goal"]
    options: Reply = {
        "size": None if size == 3 else size,
        "goal": None if goal == "solved" else goal,
        "moves": state["moves"].strip() or None,
    }
    outcome = unscramble(state["cube"], watch, **options)
    shown = section("cube", "unscramble", outcome, state["cube"], **options)
    moves = outcome.moves or ()
    shown["moves"] = [spell([move], size) for move in moves]
    shown["steps"] = [
        step(
            f"After {spell(moves[done - 1 : done], size)}" if done else "Hold the cube like this",
            solve(CubeCase(outcome.colouring, moves[:done])).after,
            marked=outcome.goal.places if done == len(moves) else (),
        )
        for done in range(len(moves) + 1 if moves else 0)
    ]
    suspects: list[int] = details(outcome)["suspects"]  # type: ignore[assignment]
    return {"sections": [shown]} | ({"board": board(state, suspects)} if suspects else {})
