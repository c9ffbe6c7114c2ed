"""The group that some algorithms generate, in words, as data and as a picture."""

import re
from collections import Counter
from collections.abc import Iterator
from textwrap import shorten
from typing import TypeVar

from sympy import factorint

from solvers.core.errors import printable
from solvers.display.charts import line_chart
from solvers.display.figures import Figure, caption
from solvers.display.words import columns, counted, entry, listed, wrapped
from solvers.permutations.questions.group import Subgroup
from solvers.protocol import View

SubgroupT = TypeVar("SubgroupT", bound=Subgroup, contravariant=True)
Fact = tuple[str, str]  # a label, which is empty if it goes on from the last, and a line

_LONGEST_BAR = 40
_VERDICTS = {True: "yes", False: "no", None: "not known"}


def moving_points(answer: Subgroup) -> set[int]:
    """The group's support."""
    return {point for element in answer.group.generators for point in element.support()}


def long_number(label: str, number: int, after: str = "") -> Iterator[Fact]:
    """It breaks at its commas, if it needs several lines."""
    *lines, last = re.findall(r".{1,68}(?:,|$)", f"{number:,}")
    for index, line in enumerate([*lines, last + after]):
        yield "" if index else label, line


def _brief(moves: str) -> str:
    return shorten(moves, 400, placeholder=f" ... ({moves.count(' ') + 1:,} moves)") or "none"


def _factorised(number: int) -> str:
    """Such as " = 2^3 * 3", or nothing for 1 or a prime."""
    factors = sorted(factorint(number).items())
    powers = [f"{prime}^{times}" if times > 1 else f"{prime}" for prime, times in factors]
    return "" if powers in ([], [str(number)]) else f" = {' * '.join(powers)}"


def _counts(answer: Subgroup) -> Iterator[Fact]:
    if not answer.is_proven:
        yield from long_number("Order", answer.order, " at least")
        yield "", "The budget ran out before a proof that there are no more."
        return
    yield from long_number("Order", answer.order, _factorised(answer.order))
    if answer.positions is None and answer.is_plain:
        yield "Positions", "not known: there are too many elements for the plain model to list"
    elif answer.positions is None:
        yield "Positions", "not known: there are too many ways to exchange alike points"
    elif answer.positions < answer.order:
        yield from long_number("Positions", answer.positions)
        yield "", "These look different. The order also counts alike stickers that change places."


def _memberships(answer: Subgroup) -> Iterator[Fact]:
    for (name, contains, word), reason in zip(answer.memberships, answer.reasons, strict=True):
        yield "Contains", f"{_brief(name)}: {_VERDICTS[contains]}"
        if reason:
            yield "", reason
        if contains:
            yield "Word", "none was found within the budget" if word is None else word or "no moves"


def _growth_table(depths: tuple[int, ...]) -> Iterator[str]:
    rows = [("Distance", "Positions", "")]
    for distance, count in enumerate(depths):
        rows.append((str(distance), f"{count:,}", "#" * round(_LONGEST_BAR * count / max(depths))))
    yield from columns(rows, (0, 1))


def _growth_summary(answer: Subgroup, depths: tuple[int, ...]) -> str:
    if answer.gods_number is not None:
        return f"That is every position, so God's number is {answer.gods_number}."
    found = f"That is {counted(sum(depths), 'position')} within {counted(len(depths) - 1, 'move')}."
    if answer.is_interrupted:
        return found
    if len(depths) <= (answer.depth_wanted or 0):
        return f"{found} The next distance would need too much memory."
    if answer.positions is None:
        return found
    return f"{found} To go on towards God's number, raise --depths, or depths= in Python."


class SubgroupView(View[SubgroupT]):
    """For any puzzle. One with names for its pieces, or a shape, overrides the first methods."""

    def puzzle_fact(self, answer: SubgroupT) -> Fact:
        name = printable(answer.puzzle.name)
        points = counted(len(answer.puzzle.look), "point")
        return "Puzzle", f"{name}, with {points}" if name else points

    def moving_pieces(self, answer: SubgroupT) -> list[str]:
        """How many there are of each kind."""
        moving = moving_points(answer)
        sizes = Counter(len(piece) for piece in answer.puzzle.pieces if piece[0] in moving)
        return [f"{counted(n, 'piece')} of {counted(size, 'point')}" for size, n in sizes.items()]

    def more_counts(self, answer: SubgroupT) -> Iterator[Fact]:
        yield from ()

    def puzzle_figures(self, answer: SubgroupT) -> Iterator[Figure]:
        """To show when there is no chart."""
        yield from ()

    def _facts(self, answer: SubgroupT) -> Iterator[Fact]:
        yield self.puzzle_fact(answer)
        yield from _counts(answer)
        yield from self.more_counts(answer)
        yield "Pieces", f"{listed(self.moving_pieces(answer) or ['none'])} can move"
        yield from _memberships(answer)

    def title(self, answer: SubgroupT) -> str:
        return wrapped(f"<{', '.join(map(_brief, answer.generated.moves))}>")

    def text(self, answer: SubgroupT) -> Iterator[str]:
        yield from (entry(label, fact) for label, fact in self._facts(answer))
        if answer.depths:
            yield ""
            yield from _growth_table(answer.depths)
            yield wrapped(_growth_summary(answer, answer.depths))

    def details(self, answer: SubgroupT) -> dict[str, object]:
        keys: dict[str, object] = {"order": answer.order, "positions": answer.positions}
        if not answer.is_proven:
            keys["proven"] = False
        if answer.asked:
            keys |= {"contains": answer.memberships[-1].contains, "word": answer.word}
            if answer.reasons[-1]:
                keys["reason"] = answer.reasons[-1]
        if len(answer.asked) > 1:
            keys["asked"] = [
                {"moves": name or "none", "contains": contains, "word": word}
                for name, contains, word in answer.memberships
            ]
        if answer.depths:
            keys |= {"depths": list(answer.depths), "gods_number": answer.gods_number}
        return keys

    def picture(self, answer: SubgroupT) -> Iterator[Figure]:
        if answer.depths:
            yield line_chart({"positions": answer.depths}, "moves from solved", powers=True)
            yield caption(_growth_summary(answer, answer.depths))
        else:
            yield from self.puzzle_figures(answer)
        for label, fact in self._facts(answer):
            yield caption(f"{label}: {fact}" if label else fact)
