"""The values of GAP's expressions, by recursive descent. `a*b` is a first, in GAP as in sympy.

product   power (("*" | "/") power)*
power     atom ("^" atom)?           a power, or with a permutation a conjugate
atom      number | "-" atom | name | name "[" product "]" | cycle+ | "(" product ")"
          "[" products "]" | "PermList(" product ")" | "Inverse(" product ")"
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias, TypeVar

from sympy.combinatorics import Permutation

from models.notation.errors import NotationError, quote
from models.notation.grammar import MAX_DEPTH
from solvers.permutations.reader.gap_tokens import WORD, Token
from solvers.permutations.reader.puzzle_file import MOST_POINTS

MOST_PERMUTATIONS = 10_000  # that a file writes or computes
_MOST_DIGITS = 100

KindT = TypeVar("KindT")


class Term(NamedTuple):
    """A value, where it was written, and the name that it was last known by, if any."""

    value: "Value"
    at: int
    name: str = ""


@dataclass
class GapList:
    """Several names may share one. Its `fault` says why its items are no longer known."""

    items: list[Term]
    fault: NotationError | None = None


Value: TypeAlias = int | Permutation | GapList

_KINDS = {int: "a whole number", Permutation: "a permutation", GapList: "a list"}


def as_kind(term: Term, kind: type[KindT]) -> KindT:
    """The value, which must be of that kind."""
    if not isinstance(term.value, kind):
        raise NotationError(_KINDS[kind], _KINDS[type(term.value)], term.at)
    return term.value


class Evaluator:
    """Reads one statement's tokens, from `index`. Each permutation takes one from `allowance`."""

    def __init__(
        self,
        tokens: list[Token],
        index: int,
        look_up: Callable[[Token], Value],
        allowance: Iterator[int],
    ) -> None:
        self._tokens = tokens
        self._index = index
        self._look_up = look_up
        self._allowance = allowance
        self._depth = 0
        self.names: set[str] = set()  # that it has looked up
        self.has_cycles = False  # or a PermList

    @property
    def _next(self) -> Token:
        return self._tokens[self._index]

    def take(self, text: str) -> bool:
        is_next = self._next.text == text
        if is_next and text != ";":
            self._index += 1
        return is_next

    def expect(self, text: str) -> None:
        if not self.take(text):
            raise NotationError(quote(text), quote(self._next.text), self._next.at)

    def product_before(self, closing: str) -> Term:
        term = self._product()
        self.expect(closing)
        return term

    def products_before(self, closing: str) -> list[Term]:
        terms = []
        while not self.take(closing):
            terms.append(self._product())
            if self._next.text != closing:
                self.expect(",")
        return terms

    def _product(self) -> Term:
        term = self._power()
        while (is_division := self.take("/")) or self.take("*"):
            left = as_kind(term, Permutation)
            right = as_kind(self._power(), Permutation)
            term = self._counted(left * (~right if is_division else right), term.at)
        return term

    def _power(self) -> Term:
        term = self._atom()
        if not self.take("^"):
            return term
        base = as_kind(term, Permutation)
        exponent = self._atom()
        if isinstance(exponent.value, Permutation):
            return self._counted(~exponent.value * base * exponent.value, term.at)
        return self._counted(base ** (as_kind(exponent, int) % int(base.order())), term.at)

    def _counted(self, element: Permutation, at: int) -> Term:
        if next(self._allowance, None) is None:
            expected = f"at most {MOST_PERMUTATIONS:,} permutations, written or computed"
            raise NotationError(expected, "more", at)
        return Term(element, at)

    def _atom(self) -> Term:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise NotationError(f"brackets at most {MAX_DEPTH} deep", "one more", self._next.at)
        term = self._bracket() if self._next.text in ("(", "[") else self._number_or_name()
        self._depth -= 1
        return term

    def _number_or_name(self) -> Term:
        token = self._next
        text, at = token
        if self.take("-"):
            return Term(-as_kind(self._atom(), int), at)
        if not WORD.fullmatch(text):
            raise NotationError("a cycle such as (1,2,3), or a name", quote(text), at)
        self._index += 1
        if text.isdecimal():
            if len(text) > _MOST_DIGITS:
                raise NotationError(f"at most {_MOST_DIGITS} digits", f"{len(text):,}", at)
            return Term(int(text), at)
        if self.take("("):
            return self._call(token)
        term = Term(self._look_up(token), at, text)
        self.names.add(text)
        if not self.take("["):
            return term
        items = as_kind(term, GapList).items
        index = as_kind(self.product_before("]"), int)
        if not 0 < index <= len(items):
            raise NotationError(f"an index from 1 to {len(items)}", str(index), at)
        return items[index - 1]._replace(at=at)

    def _call(self, function: Token) -> Term:
        if function.text == "Inverse":
            return self._counted(~as_kind(self.product_before(")"), Permutation), function.at)
        if function.text != "PermList":
            found = f"a call of {quote(function.text)}, which is not run"
            raise NotationError("cycles, names, *, /, ^, Inverse or PermList", found, function.at)
        images = as_kind(self.product_before(")"), GapList).items
        self.has_cycles = True
        points = _points(images, min(len(images), MOST_POINTS))
        return self._counted(Permutation(points or [0]), function.at)

    def _bracket(self) -> Term:
        at = self._next.at
        if self.take("["):
            return Term(GapList([*map(as_item, self.products_before("]"))]), at)
        cycles = []
        while self.take("("):
            cycle = []
            while not self.take(")"):
                cycle.append(self._product())
                if not self._next.text.isdecimal() and self._next.text != ")":
                    self.expect(",")
            cycles.append(cycle)
        if len(cycles) == len(cycles[0]) == 1:
            return cycles[0][0]
        self.has_cycles = True
        points = _points([term for cycle in cycles for term in cycle], MOST_POINTS)
        in_turn = iter(points)
        numbered = [[next(in_turn) for _ in cycle] for cycle in cycles if cycle]
        return self._counted(Permutation(numbered, size=max(points, default=0) + 1), at)


def as_item(term: Term) -> Term:
    """The term, if a list may hold it."""
    if isinstance(term.value, GapList):
        raise NotationError("a permutation or a number in a list", "another list", term.at)
    return term


def _points(terms: list[Term], most: int) -> list[int]:
    """Numbered from 0. All must differ."""
    points: dict[int, None] = {}
    for term in terms:
        number = as_kind(term, int)
        if not 0 < number <= most:
            raise NotationError(f"a point from 1 to {most}", quote(str(number)), term.at)
        if number - 1 in points:
            raise NotationError("each point once", f"{number} again", term.at)
        points[number - 1] = None
    return list(points)
