"""The group that some algorithms generate, in words, as data and as a picture."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, repeat
from textwrap import shorten

from sympy import factorint

from models.cube.moves import solved
from models.cube.pieces import KIND, pieces
from solvers.cube.questions.group import Subgroup
from solvers.cube.views.drawing import draw_net
from solvers.display.charts import line_chart
from solvers.display.figures import Figure, caption
from solvers.display.words import columns, counted, entry, listed, wrapped
from solvers.protocol import View

_BAR = 40


def _brief(moves: str) -> str:
    return shorten(moves, 400, placeholder=f" ... ({moves.count(' ') + 1:,} moves)") or "none"


def _moving(answer: Subgroup) -> set[int]:
    return {point for element in answer.group.generators for point in element.support()}


def _pieces(answer: Subgroup) -> str:
    moving = _moving(answer)
    if answer.puzzle:
        sizes = Counter(len(piece) for piece in answer.puzzle.pieces if piece[0] in moving)
        kinds = [
            f"{counted(n, 'piece')} of {counted(points, 'point')}" for points, n in sizes.items()
        ]
    else:
        names = Counter(KIND[len(piece)] for piece in pieces(answer.size) if piece[0] in moving)
        kinds = [counted(n, kind) for kind, n in names.items()]
    return f"{listed(kinds or ['none'])} can move"


def _folded(label: str, number: int, after: str = "") -> Iterator[tuple[str, str]]:
    """A long number breaks at its commas."""
    *lines, last = re.findall(r".{1,68}(?:,|$)", f"{number:,}")
    return zip(chain([label], repeat("")), [*lines, last + after], strict=False)


def _counts(answer: Subgroup) -> Iterator[tuple[str, str]]:
    if not answer.is_proven:
        yield from _folded("Order", answer.order, " at least")
        yield "", "The budget ran out before a proof that there are no more."
        return
    powers = [f"{p}^{n}" if n > 1 else f"{p}" for p, n in sorted(factorint(answer.order).items())]
    factors = "" if powers in ([], [str(answer.order)]) else f" = {' * '.join(powers)}"
    yield from _folded("Order", answer.order, factors)
    if answer.positions is None:
        yield "Positions", "not known: there are too many ways to exchange alike points"
        return
    if answer.positions < answer.order:
        yield from _folded("Positions", answer.positions)
        yield "", "These look different. The order also counts alike stickers that change places."
    if (grips := answer.grips) > 1:
        yield "", f"That counts {grips} ways to hold the cube. With just one, it is"
        yield from _folded("", answer.positions // grips)


def _facts(answer: Subgroup) -> Iterator[tuple[str, str]]:
    if own := answer.puzzle:
        yield "Puzzle", ", with ".join(filter(None, [own.name, counted(len(own.look), "point")]))
    else:
        yield "Cube", f"{answer.size}x{answer.size}"
    yield from _counts(answer)
    yield "Pieces", _pieces(answer)
    for name, contains, word in answer.memberships:
        verdict = {True: "yes", False: "no", None: "not known"}[contains]
        yield "Contains", f"{_brief(name)}: {verdict}"
        if contains:
            yield "Word", "none was found within the budget" if word is None else word or "no moves"


def _ending(answer: Subgroup, depths: tuple[int, ...]) -> str:
    if answer.gods_number is not None:
        return f"That is every position, so God's number is {answer.gods_number}."
    found = f"That is {counted(sum(depths), 'position')} within {counted(len(depths) - 1, 'move')}."
    is_cut = len(depths) <= (answer.depth_wanted or 0)
    return f"{found} The next distance would need too much memory." if is_cut else found


class GroupView(View[Subgroup]):
    def title(self, answer: Subgroup) -> str:
        return wrapped(f"<{', '.join(map(_brief, answer.generated.moves))}>")

    def text(self, answer: Subgroup) -> Iterator[str]:
        yield from (entry(label, fact) for label, fact in _facts(answer))
        if depths := answer.depths:
            bars = ("#" * round(_BAR * count / max(depths)) for count in depths)
            rows = [(str(n), f"{depths[n]:,}", bar) for n, bar in enumerate(bars)]
            yield from ["", *columns([("Distance", "Positions", ""), *rows], (0, 1))]
            yield wrapped(_ending(answer, depths))

    def details(self, answer: Subgroup) -> dict[str, object]:
        keys: dict[str, object] = {"order": answer.order}
        keys |= {} if answer.puzzle else {"size": answer.size}
        keys |= {"positions": answer.positions} | ({} if answer.is_proven else {"proven": False})
        if answer.asked:
            keys |= {"contains": answer.memberships[-1].contains, "word": answer.word}
        if len(answer.asked) > 1:
            keys["asked"] = [
                {"moves": name or "none", "contains": contains, "word": word}
                for name, contains, word in answer.memberships
            ]
        if answer.depths:
            keys |= {"depths": list(answer.depths), "gods_number": answer.gods_number}
        return keys

    def picture(self, answer: Subgroup) -> Iterator[Figure]:
        if answer.depths:
            yield line_chart({"positions": answer.depths}, "moves from solved", powers=True)
            yield caption(_ending(answer, answer.depths))
        elif not answer.puzzle:
            yield draw_net(solved(answer.size), _moving(answer)).scaled(1.35)
            yield caption("Round stickers can move.")
        yield from (
            caption(f"{label}: {fact}".removeprefix(": ")) for label, fact in _facts(answer)
        )
