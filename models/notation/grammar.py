"""How moves combine in writing, on any puzzle: a recursive-descent parser for this grammar.

    list      sequence ("," sequence)*
    sequence  term*
    term      move | "(" sequence ")" power | "[" inside "]" power
    inside    sequence
              sequence "," sequence                 a commutator: [A, B] is A B A' B'
              sequence ":" sequence                 a conjugate:  [A: B] is A B A'
              sequence ":" sequence "," sequence    short for [A: [B, C]]

Each notation says how it writes a move and a power: see cube/grammar.py and permutations.py.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from models.notation.errors import NotationError

MAX_MOVES = 100_000
MAX_DEPTH = 50
WITHIN_MAX_MOVES = f"at most {MAX_MOVES:,} moves when written out"

MoveT = TypeVar("MoveT")

_CLOSING = {"(": ")", "[": "]"}
_ENDS_A_SEQUENCE = {"", ")", "]", ",", ":"}


class Expression(NamedTuple, Generic[MoveT]):
    """A node of the syntax tree: its parts in turn, to some power.

    It knows its `length` in moves, so that too long a text is refused before it is written out.
    """

    length: int
    parts: "Sequence[Expression[MoveT] | MoveT]"
    power: int = 1

    def inverse(self) -> "Expression[MoveT]":
        return self._replace(power=-self.power)


class Parser(ABC, Generic[MoveT]):
    """Reads one text, from left to right."""

    _gap = re.compile(r"\s*")  # what may stand between terms, which may be nothing

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0

    # What each notation supplies

    @abstractmethod
    def _move(self) -> Expression[MoveT]:
        """Read one move, with its power."""

    @abstractmethod
    def _close(self, closing: str, opened_at: int, length: int) -> int:
        """Read a closing bracket, and return its power. Refuse one that makes too many moves."""

    @abstractmethod
    def _inverse(self, move: MoveT) -> MoveT:
        """The move that undoes this one."""

    @abstractmethod
    def _error(self, expected: str) -> NotationError:
        """An error that points at what comes next."""

    @abstractmethod
    def _too_long(self, index: int) -> NotationError:
        """The error for moves past the limit, which the text from `index` has brought."""

    # The grammar

    def _list(self) -> dict[int, Expression[MoveT]]:
        """Each sequence by the index of the comma before it, and the first by 0."""
        sequences = {0: self._sequence()}
        while self._peek() == ",":
            comma = self._at
            self._at += 1
            sequences[comma] = self._sequence()
        return sequences

    def _sequence(self, depth: int = 0) -> Expression[MoveT]:
        terms = []
        length = 0
        while self._peek() not in _ENDS_A_SEQUENCE:
            start = self._at
            term = self._term(depth)
            terms.append(term)
            length += term.length
            if length > MAX_MOVES:
                raise self._too_long(start)
        return Expression(length, terms)

    def _term(self, depth: int) -> Expression[MoveT]:
        if self._text[self._at] in _CLOSING:
            return self._bracket(depth + 1)
        return self._move()

    def _bracket(self, depth: int) -> Expression[MoveT]:
        start = self._at
        if depth > MAX_DEPTH:
            raise NotationError(f"brackets at most {MAX_DEPTH} deep", "one more", start)
        opening = self._text[start]
        self._at += 1
        inside = self._conjugate(depth) if opening == "[" else self._sequence(depth)
        power = self._close(_CLOSING[opening], start, inside.length)
        return Expression(inside.length * abs(power), [inside], power)

    def _conjugate(self, depth: int) -> Expression[MoveT]:
        """What stands in square brackets, which without a colon is no conjugate after all."""
        a = self._sequence(depth)
        if self._peek() != ":":
            return self._commutator(a, depth)
        colon = self._at
        self._at += 1
        b = self._commutator(self._sequence(depth), depth)
        return self._product([a, b, a.inverse()], colon)

    def _commutator(self, a: Expression[MoveT], depth: int) -> Expression[MoveT]:
        """[A, B] if a comma comes next, and otherwise just A."""
        if self._peek() != ",":
            return a
        comma = self._at
        self._at += 1
        b = self._sequence(depth)
        return self._product([a, b, a.inverse(), b.inverse()], comma)

    def _end(self) -> None:
        if self._peek():
            raise self._error("a move")

    # The syntax tree

    def _product(self, factors: Sequence[Expression[MoveT]], index: int) -> Expression[MoveT]:
        """`index` is that of the sign which joins them, for a notation that would point at it."""
        return Expression(sum(factor.length for factor in factors), factors)

    def _written_out(self, expression: Expression[MoveT], inverted: bool = False) -> list[MoveT]:
        length, parts, power = expression
        if not length:
            return []
        if power < 0:
            inverted = not inverted
        moves: list[MoveT] = []
        for part in reversed(parts) if inverted else parts:
            if isinstance(part, Expression):
                moves += self._written_out(part, inverted)
            else:
                moves.append(self._inverse(part) if inverted else part)
        return moves * abs(power)

    # The text

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Pass over a match, if one comes next."""
        token = pattern.match(self._text, self._at)
        if token:
            self._at = token.end()
        return token

    def _peek(self) -> str:
        """Pass over any gap, and return the next character. At the end there is none."""
        if gap := self._gap.match(self._text, self._at):
            self._at = gap.end()
        return self._text[self._at : self._at + 1]
