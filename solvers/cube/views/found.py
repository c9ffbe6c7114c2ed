"""What a search has found and ruled out, in words that suit any puzzle."""

from collections.abc import Iterator
from typing import Any

from solvers.display.words import counted
from solvers.permutations.engine.found import Found


def bounds(answer: Found[Any]) -> Iterator[str]:
    if answer.is_undone:
        yield "This is just the scramble undone."
    if answer.obstacles or answer.steps == ((),):
        return
    if not answer.optimal:
        more = "." if answer.wants_proof else "; --shortest searches until it has a proof."
        doubt = "It may not be the shortest. " if answer.steps else ""
        yield f"{doubt}No solution has {counted(answer.ruled_out, 'move')} or fewer{more}"
    if answer.steps and len(answer.steps) < (answer.asked or 0):
        yield f"There are no others of up to {counted(answer.searched, 'move')}."
    elif answer.optimal and len(answer.steps[-1]) > answer.searched + 1:
        yield f"Solutions of over {counted(answer.searched, 'move')} may be missing from this list."


def with_lengths(answer: Found[Any], lines: list[str]) -> list[str]:
    if len(lines) == 1:
        return [line for line in lines if line]
    return [f"{line}  ({len(steps)})" for line, steps in zip(lines, answer.steps, strict=True)]
