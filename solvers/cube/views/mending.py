"""A repair in words, and made in a solution's own text, so that its lines and comments stay."""

import re
import warnings
from contextlib import suppress
from typing import NamedTuple

from models.notation.cube.names import spell
from solvers.core.source import Source
from solvers.cube.engine.repairs import Repair
from solvers.cube.reader.free_form import one_solution
from solvers.cube.reader.solves import terms

Marked = tuple[str, str, str]  # before the slip, the slip, and after it


class Mended(NamedTuple):
    """The repair in words, the text split around the slip, and the text as it should be."""

    words: str
    marked: Marked
    text: str


def describe_repair(repair: Repair, size: int) -> str:
    old = spell([repair.old], size) if repair.old else ""
    new = spell([repair.new], size) if repair.new else ""
    if not old:
        return f"insert {new} {f'after move {repair.at}' if repair.at else 'at the start'}"
    place = f"move {repair.at + 1}"
    return f"change {place} from {old} to {new}" if new else f"delete {place}, {old}"


def mend(solution: str, repair: Repair, size: int = 3) -> Mended:
    """Text that cannot be edited in place, such as a link, stays as a comment above the moves."""
    words = describe_repair(repair, size)
    with suppress(ValueError, IndexError), warnings.catch_warnings(action="ignore"):
        marked, text = _in_place(solution, repair, size)
        if not repair.moves or one_solution(Source(text), size, niss=False) == repair.moves:
            return Mended(words, marked, text)
    kept = [f"# {line}" for line in solution.splitlines()]
    return Mended(words, ("", solution, ""), "\n".join([*kept, spell(repair.moves, size)]))


def _in_place(text: str, repair: Repair, size: int) -> tuple[Marked, str]:
    """A repeat or a commutator with the slip inside is written out. A missing move is a gap."""
    owners = [(term, index) for term in terms(text, size) for index in range(len(term.moves))]
    # A missing move joins the line of the move before it.
    follows = not repair.old and repair.at > 0
    (start, end, moves), index = owners[repair.at - follows]
    index += follows
    before, part, after = text[:start], text[start:end], text[end:]
    new = (repair.new,) if repair.new else ()
    if not repair.old and index == 0:
        return (before, " ", part + after), f"{before}{spell(new, size)} {part}{after}"
    if not repair.old and index == len(moves):
        return (before + part, " ", after), f"{before}{part} {spell(new, size)}{after}"
    if re.search("[/#:].*\n|/\\*", part):
        raise ValueError("writing this bracket out would lose a comment or a label")
    written = spell(moves[:index] + new + moves[index + bool(repair.old) :], size)
    if written:
        return (before, part, after), before + written + after
    closed = before + after[1:] if after.startswith(" ") else before.removesuffix(" ") + after
    return (before, part, after), closed
