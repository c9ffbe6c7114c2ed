"""The group that some algorithms generate, in words and as data."""

from typing import NamedTuple

from sympy import factorint
from sympy.combinatorics import PermutationGroup

from models.cube.algorithms import Algorithm
from models.cube.moves import compose
from models.cube.pieces import CENTRES, CORNERS, EDGES, KIND
from models.words import counted, entry, listed, wrapped
from solvers.cube.effects import moves_text


class Subgroup(NamedTuple):
    generators: list[Algorithm]
    group: PermutationGroup
    asked: Algorithm | None

    def contains_asked(self) -> bool:
        return bool(self.group.contains(compose(self.asked or ())))


def generate(generators: list[Algorithm], asked: Algorithm | None) -> Subgroup:
    return Subgroup(generators, PermutationGroup(list(map(compose, generators))), asked)


def headline(subgroup: Subgroup) -> str:
    return wrapped(f"<{', '.join(map(moves_text, subgroup.generators))}>")


def explain(subgroup: Subgroup) -> str:
    order = int(subgroup.group.order())
    powers = [f"{p}^{n}" if n > 1 else f"{p}" for p, n in sorted(factorint(order).items())]
    factors = f" = {' * '.join(powers)}" * (powers not in ([], [str(order)]))
    moving = {sticker for element in subgroup.group.generators for sticker in element.support()}
    moved = [
        counted(number, KIND[len(pieces[0])])
        for pieces in (CORNERS, EDGES, CENTRES)
        if (number := sum(piece[0] in moving for piece in pieces))
    ]
    pieces_moved = f"{listed(moved or ['none'])} can move"
    lines = [entry("Order", f"{order:,}{factors}"), entry("Pieces", pieces_moved)]
    if subgroup.asked is not None:
        answer = "yes" if subgroup.contains_asked() else "no"
        lines.append(entry("Contains", f"{moves_text(subgroup.asked)}: {answer}"))
    return "\n".join(lines)


def details(subgroup: Subgroup) -> dict[str, object]:
    asked = {} if subgroup.asked is None else {"contains": subgroup.contains_asked()}
    return {"order": int(subgroup.group.order()), **asked}
