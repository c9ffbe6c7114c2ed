"""A repair, made in a solution's own text, so that its lines and comments stay."""

import re
import warnings
from contextlib import suppress
from typing import NamedTuple

from models.notation.cube.names import spell
from solvers.core.source import Source
from solvers.cube.engine.repairs import Repair
from solvers.cube.reader.free_form import one_solution
from solvers.cube.reader.solves import terms


class Mended(NamedTuple):
    """The text as it was, split around the slip, and the text as it should be."""

    marked: tuple[str, str, str]
    text: str


def mend(solution: str, repair: Repair, size: int = 3) -> Mended:
    """Text that cannot be edited in place, such as a link, stays as a comment above the moves."""
    with suppress(ValueError, IndexError), warnings.catch_warnings(action="ignore"):
        edited = _in_place(solution, repair, size)
        source = Source(edited.text)
        if not repair.moves or one_solution(source, size, niss=False) == repair.moves:
            return edited
    kept = [f"# {line}" for line in solution.splitlines()]
    return Mended(("", solution, ""), "\n".join([*kept, spell(repair.moves, size)]))


def _in_place(text: str, repair: Repair, size: int) -> Mended:
    """A repeat or a commutator with the slip inside is written out. A missing move is a gap."""
    owners = [(term, index) for term in terms(text, size) for index in range(len(term.moves))]
    # A missing move joins the line of the move before it.
    follows = not repair.old and repair.at > 0
    (start, end, moves), index = owners[repair.at - follows]
    index += follows
    before, part, after = text[:start], text[start:end], text[end:]
    new = (repair.new,) if repair.new else ()
    if not repair.old and index == 0:
        return Mended((before, " ", part + after), f"{before}{spell(new, size)} {part}{after}")
    if not repair.old and index == len(moves):
        return Mended((before + part, " ", after), f"{before}{part} {spell(new, size)}{after}")
    if re.search("[/#:].*\n|/\\*", part):
        raise ValueError("writing this bracket out would lose a comment or a label")
    written = spell(moves[:index] + new + moves[index + bool(repair.old) :], size)
    if written:
        return Mended((before, part, after), before + written + after)
    closed = before + after[1:] if after.startswith(" ") else before.removesuffix(" ") + after
    return Mended((before, part, after), closed)
