"""How moves combine in writing: counts, primes, repeats, commutators and conjugates."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from models.cube.algorithms import Algorithm
from models.cube.turns import Move
from models.notation.cube.contest import MOVES
from models.notation.errors import NotationError, quote

MAX_MOVES = 100_000
MAX_DEPTH = 50

# Told the index of a spelling that has a second meaning, and how it was read.
Remark = Callable[[int, str], None]

_PRIME = r"(?:['’‘′ʼ´`i]|-(?![^\W_]))"  # alg.cubing.net writes - for a prime, and _ for a space
_GAP = re.compile(r"(?:[\s_]|\.(?![0-9])|//.*|/\*[\s\S]*?\*/)*")  # a full stop is a pause
_SWITCH, _ANY_SWITCH = re.compile(r"\^ *(?=\()"), re.compile(r"\^? *(?=\()")
_CONTEST_MOVE = re.compile("[1-6][CWcw]")
_AFTER_MOVE = re.compile(f"(?P<before>{_PRIME}?)(?P<times>[0-9]+|²)?(?P<after>{_PRIME}?)")
_AFTER_GROUP = re.compile(
    f"(?P<before>{_PRIME}?)"
    r"(?:(?:[ \t]*[*×^][ \t]*|[ \t]+(?![0-9]+(?:[^\W\d]|-[0-9])))?(?P<times>[0-9]+|²))?"
    f"(?P<after>{_PRIME}?)"
)
# People write x for "times" as well as for the rotation.
_TIMES = re.compile(r"(?<=[)\]])[xX][0-9]|[xX](?:[4-9]|[0-9]{2}|[ \t]+[0-9]+\b(?!-))")
# Two or three faces that meet, and perhaps the inner layers of a larger cube.
PIECE = r"(?![A-Z]*(?:[UD][A-Z]?[UD]|[RL][A-Z]?[RL]|[FB][A-Z]?[FB]))[URFDLB]{2,3}(?:3?[urfdlb])?"
_SECOND_MEANINGS = {
    r"[)\]] *+[0-9]++ *[xX]|[)\]] ++[xX][23]|(?<=\S) *+\( *[xX][23] *\)|(?<=\S) ++[xX]3": (
        "x is read as a rotation; a repeat is written (R U)3"
    ),
    r"\[ *+[urfdlb]['2]? *\]": "this is read as a wide move; a rotation is written x, y or z",
    r"(?<=[A-Za-z])[3-9][URFDLBurfdlb]": (
        "the digit is read as a count of the move before it; a layer needs a space in front"
    ),
    r"\b(?!.wi\b)[A-Za-z][a-z]{2,}\b|\b(?=[A-Z]*E)[A-Z]{4,}\b": "this word is read as moves",
    rf"(?i)\b{PIECE}(?:[\s,]++{PIECE})++(?![\w'’])|\({PIECE}\)-": (
        "these are read as moves, and not as pieces"
    ),
    r"[(\[][\s,:]*+[)\]]|\[\s*+[,:]|[,:]\s*+\]": "this bracket has a part with no moves in it",
}


def ignore(index: int, message: str) -> None:
    """For callers who want no remarks."""


class _Part(NamedTuple):
    """Moves that are counted, and not yet written out: the parts in turn, to some power."""

    length: int
    parts: "Sequence[_Part | Move]"
    power: int = 1

    def written(self, way: int = 1) -> list[Move]:
        if not self.length:
            return []
        way = way if self.power > 0 else -way
        moves: list[Move] = []
        for part in self.parts[::way]:
            if isinstance(part, _Part):
                moves += part.written(way)
            else:
                moves.append(part if way > 0 else part.inverse())
        return moves * abs(self.power)


class Grammar:
    def __init__(
        self,
        text: str,
        name: re.Pattern[str],
        quarter_turn: Callable[[re.Match[str]], Move],
        remark: Remark,
    ) -> None:
        self._text, self._at, self._name, self._quarter_turn = text, 0, name, quarter_turn
        self._remark, self._switch, self._on_inverse = remark, _SWITCH, list[_Part]()

    def algorithm(self, niss: bool = False) -> Algorithm:
        """Moves on the inverse scramble come last, undone."""
        normal, undone = self.sides(niss)
        return normal + undone

    def sides(self, niss: bool = False) -> tuple[Algorithm, Algorithm]:
        """The normal moves, and the inverse of those in ^(...), or with `niss` in (...) too."""
        self._switch = _ANY_SWITCH if niss else _SWITCH
        parts = self._listed()
        # Many commas only separate moves, but a single one may be meant as a commutator's.
        if len(parts) == 2:
            raise NotationError("[A, B] for a commutator, or no comma", "a bare comma", parts[1][0])
        undone = _joined(self._on_inverse, 0).written(-1)
        return tuple(move for _, moves in parts for move in moves), tuple(undone)

    def listed(self) -> list[tuple[int, Algorithm]]:
        """What stands between the commas outside all brackets, each after the comma's index."""
        parts = self._listed()
        if self._on_inverse:
            raise NotationError("plain moves", "some on the inverse", self._text.index("^"))
        return parts

    def _listed(self) -> list[tuple[int, Algorithm]]:
        parts = {0: self._sequence(0)}
        while self._peek() == ",":
            comma, self._at = self._at, self._at + 1
            parts[comma] = self._sequence(0)
        if self._peek() == ":":
            raise self._error("square brackets around a conjugate, as in [A: B]")
        if self._peek():
            raise self._error("a move")
        _joined(list(parts.values()), 0)
        code = _GAP.sub(lambda gap: " " * len(gap[0]), self._text)
        for pattern, message in _SECOND_MEANINGS.items():
            if found := re.search(pattern, code):
                self._remark(found.start(), message)
        return [(comma, tuple(part.written())) for comma, part in parts.items() if part.length]

    def _sequence(self, depth: int) -> _Part:
        parts, length = [], 0
        while (character := self._peek()) not in ("", ")", "]", ",", ":"):
            start = self._at
            if not depth and self._take(self._switch):
                self._on_inverse.append(self._group(1))
                continue
            parts.append(self._group(depth + 1) if character in "([" else self._move())
            length = _checked(length + parts[-1].length, start)
        return _Part(length, parts)

    def _move(self) -> _Part:
        if token := self._take(_CONTEST_MOVE):
            return _Part(1, [MOVES[token[0].upper()]])
        if _TIMES.match(self._text, self._at):
            expected = "(R U)3 for a repeat, or (R U) x2 for a rotation"
            raise NotationError(expected, "an x that could be either", self._at)
        token = self._take(self._name)
        if not token:
            raise self._error("a move such as R, U', F2, Rw, M, x or 1C")
        move = self._quarter_turn(token)
        power = self._power(_AFTER_MOVE)
        quarters = move.quarters * power % 4
        if not quarters or abs(power) > 9:
            effect = ["no turn", "a quarter turn", "a half turn", "a quarter turn back"][power % 4]
            written = self._text[token.start() : self._at]
            self._remark(token.start(), f"{written} is read as one move, and comes to {effect}")
        return _Part(1 if quarters else 0, [move._replace(quarters=quarters)])

    def _group(self, depth: int) -> _Part:
        if depth > MAX_DEPTH:
            raise NotationError(f"brackets at most {MAX_DEPTH} deep", "one more", self._at)
        opening, start = self._peek(), self._at
        closing = ")" if opening == "(" else "]"
        self._at += 1
        inside = self._bracket(depth, ",:") if opening == "[" else self._sequence(depth)
        if not self._peek():
            raise NotationError(f"a {closing!r} to close this bracket", "none", start)
        if self._peek() != closing:
            raise self._error(f"a move or {closing!r}")
        self._at += 1
        count_at = self._at
        power = self._power(_AFTER_GROUP)
        if not power:
            self._remark(count_at, "a bracket that is done 0 times counts for nothing")
        return _Part(_checked(inside.length * abs(power), count_at), [inside], power)

    def _bracket(self, depth: int, signs: str) -> _Part:
        """[A: B] is A B A', [A, B] is A B A' B', and [A: B, C] is short for [A: [B, C]]."""
        a, sign, at = self._sequence(depth), self._peek(), self._at
        if not sign or sign not in signs:
            return a
        self._at += 1
        b = self._bracket(depth, ",") if sign == ":" else self._sequence(depth)
        undone = [_Part(part.length, [part], -1) for part in ([a] if sign == ":" else [a, b])]
        return _joined([a, b, *undone], at)

    def _power(self, pattern: re.Pattern[str]) -> int:
        """The count after a move or a bracket; negative with a prime."""
        suffix = self._take(pattern)
        assert suffix  # every part of it is optional
        if suffix["before"] and suffix["after"]:
            raise NotationError("one prime", "two", suffix.start("after"))
        times = (suffix["times"] or "1").replace("²", "2")
        if len(times) > 9 or int(times) > MAX_MOVES:
            expected = f"a count of at most {MAX_MOVES:,}"
            raise NotationError(expected, quote(times), suffix.start("times"))
        return -int(times) if suffix["before"] or suffix["after"] else int(times)

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        token = pattern.match(self._text, self._at)
        self._at = token.end() if token else self._at
        return token

    def _peek(self) -> str:
        self._take(_GAP)
        return self._text[self._at : self._at + 1]

    def _error(self, expected: str) -> NotationError:
        """Quotes the whole word, whose first letters may have passed for moves."""
        words = re.finditer(r"\w+|.", self._text)
        found = next((word[0] for word in words if word.end() > self._at), "")
        return NotationError(expected, quote(found), self._at)


def _joined(parts: list[_Part], index: int) -> _Part:
    return _Part(_checked(sum(part.length for part in parts), index), parts)


def _checked(length: int, index: int) -> int:
    if length > MAX_MOVES:
        raise NotationError(f"at most {MAX_MOVES:,} moves when written out", "more", index)
    return length
