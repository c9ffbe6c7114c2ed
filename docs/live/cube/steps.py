"""Moves one at a time, each with its words and its picture, for someone who holds the cube."""

from collections.abc import Iterator
from typing import Any

from docs.live.cube.state import size_of
from docs.live.playground import Reply, step
from models.cube import CubeCase, Move, in_colours, spell
from solvers.cube import solve
from solvers.cube.views import describe_grip, describe_move

Moves = tuple[Move, ...]


def _after(colouring: str, moves: Moves) -> str:
    return solve(CubeCase(colouring, moves)).after


def _changes_grip(move: Move) -> bool:
    return move.layers != (0,)


def how_to_start(colouring: str, moves: Moves) -> str:
    is_kept = not any(map(_changes_grip, moves))
    keep = "Keep that grip." if is_kept else "A step that changes the grip says so."
    clockwise = "Clockwise means as you would see it if you looked straight at that face."
    return f"{describe_grip(colouring)} {keep} {clockwise}"


def _turns(colouring: str, moves: Moves, headings: list[str]) -> Iterator[Reply]:
    size = size_of(colouring)
    for move, heading in zip(moves, headings, strict=True):
        after = _after(colouring, (move,))
        words = f"{heading} {describe_move(move, size)}."
        if _changes_grip(move):
            words += describe_grip(after).replace("Hold", " You then hold")
        yield step(words, colouring, turn=move) | {"label": spell([move], size)}
        colouring = after


def move_steps(colouring: str, moves: Moves, noun: str = "Move") -> Iterator[Reply]:
    headings = [f"{noun} {number} of {len(moves)}:" for number in range(1, len(moves) + 1)]
    return _turns(colouring, moves, headings)


def _grip_steps(colouring: str, grip: Moves) -> Iterator[Reply]:
    """They come before move 1, as the answer does not count them."""
    return _turns(colouring, grip, ["First turn"] * len(grip))


def solution_steps(outcome: Any) -> Iterator[Reply]:
    colouring, grip, marked = in_colours(outcome.colouring), outcome.grip, outcome.goal.places
    yield from _grip_steps(colouring, grip)
    yield from move_steps(_after(colouring, grip), outcome.moves[len(grip) :])
    words = "Done. The round stickers are the goal's." if marked else "Done."
    yield step(words, in_colours(outcome.after), marked=marked) | {"label": "✓"}


def stage_steps(outcome: Any, names: list[str]) -> Iterator[Reply]:
    """Only a stage's first step has a label, so the labels jump from stage to stage."""
    colouring = in_colours(outcome.colouring)
    yield from _grip_steps(colouring, outcome.grip)
    colouring = _after(colouring, outcome.grip)
    for number, (stage, name) in enumerate(zip(outcome.stages, names, strict=True), 1):
        steps = list(move_steps(colouring, stage.moves, f"Stage {number}, {name}. Move"))
        colouring, marked = _after(colouring, stage.moves), stage.goal.places
        built = " The round stickers are what has been built." if marked else ""
        steps.append(step(f"Stage {number}, {name}, is done.{built}", colouring, marked=marked))
        yield from (each | {"label": "" if n else str(number)} for n, each in enumerate(steps))
