"""What cubers add to the grammar of moves: many ways to write a power, comments, and NISS.

NISS, the normal-inverse scramble switch, marks the moves that are made on the inverse scramble.
"""

import re
from collections.abc import Callable, Sequence

from models.cube.algorithms import Algorithm
from models.cube.turns import Move
from models.notation.cube.contest import MOVES
from models.notation.errors import NotationError, quote
from models.notation.grammar import MAX_DEPTH as MAX_DEPTH
from models.notation.grammar import MAX_MOVES as MAX_MOVES
from models.notation.grammar import WITHIN_MAX_MOVES, Expression, Parser

# Told the index of a spelling that has a second meaning, and how it was read.
Remark = Callable[[int, str], None]

_PRIME = r"(?:['’‘′ʼ´`i]|-(?![^\W_]))"  # alg.cubing.net writes - for a prime, and _ for a space
_GAP = re.compile(r"(?:[\s_]|\.(?![0-9])|//.*|/\*[\s\S]*?\*/)*")  # a full stop is a pause
_SWITCH = re.compile(r"\^ *(?=\()")  # ^(R U) is on the inverse
_NISS_SWITCH = re.compile(r"\^? *(?=\()")  # and so, if NISS is asked for, is (R U)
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
# Spellings that people use for two things, each with the remark that says how it is read.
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
_EFFECT = "no turn", "a quarter turn", "a half turn", "a quarter turn back"  # by quarters


def ignore(index: int, message: str) -> None:
    """For callers who want no remarks."""


class Grammar(Parser[Move]):
    """The parser of a cube's algorithms. `name` matches a move, and `quarter_turn` makes it."""

    _gap = _GAP

    def __init__(
        self,
        text: str,
        name: re.Pattern[str],
        quarter_turn: Callable[[re.Match[str]], Move],
        remark: Remark,
    ) -> None:
        super().__init__(text)
        self._name = name
        self._quarter_turn = quarter_turn
        self._remark = remark
        self._switch = _SWITCH
        self._on_inverse: list[Expression[Move]] = []

    def algorithm(self, niss: bool = False) -> Algorithm:
        """Moves on the inverse scramble come last, undone."""
        normal, undone = self.sides(niss)
        return normal + undone

    def sides(self, niss: bool = False) -> tuple[Algorithm, Algorithm]:
        """The normal moves, and the inverse of those in ^(...), or with `niss` in (...) too."""
        self._switch = _NISS_SWITCH if niss else _SWITCH
        parts = self._whole_text()
        # Many commas only separate moves, but a single one may be meant as a commutator's.
        if len(parts) == 2:
            comma, _ = parts[1]
            raise NotationError("[A, B] for a commutator, or no comma", "a bare comma", comma)
        normal = tuple(move for _, moves in parts for move in moves)
        undone = self._written_out(self._product(self._on_inverse, 0), inverted=True)
        return normal, tuple(undone)

    def listed(self) -> list[tuple[int, Algorithm]]:
        """What stands between the commas outside all brackets, each after the comma's index."""
        parts = self._whole_text()
        if self._on_inverse:
            raise NotationError("plain moves", "some on the inverse", self._text.index("^"))
        return parts

    def _whole_text(self) -> list[tuple[int, Algorithm]]:
        sequences = self._list()
        if self._peek() == ":":
            raise self._error("square brackets around a conjugate, as in [A: B]")
        self._end()
        if sum(sequence.length for sequence in sequences.values()) > MAX_MOVES:
            raise self._too_long(0)
        self._remark_on_second_meanings()
        return [
            (comma, tuple(self._written_out(sequence)))
            for comma, sequence in sequences.items()
            if sequence.length
        ]

    def _remark_on_second_meanings(self) -> None:
        uncommented = _GAP.sub(lambda gap: " " * len(gap[0]), self._text)
        for pattern, message in _SECOND_MEANINGS.items():
            if found := re.search(pattern, uncommented):
                self._remark(found.start(), message)

    def _term(self, depth: int) -> Expression[Move]:
        if depth == 0 and self._take(self._switch):
            self._on_inverse.append(self._bracket(depth + 1))
            return Expression(0, [])
        return super()._term(depth)

    def _move(self) -> Expression[Move]:
        if token := self._take(_CONTEST_MOVE):
            return Expression(1, [MOVES[token[0].upper()]])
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
            written = self._text[token.start() : self._at]
            effect = _EFFECT[power % 4]
            self._remark(token.start(), f"{written} is read as one move, and comes to {effect}")
        if not quarters:
            return Expression(0, [])
        return Expression(1, [Move(move.face, quarters, move.layers)])

    def _close(self, closing: str, opened_at: int, length: int) -> int:
        if not self._peek():
            raise NotationError(f"a {closing!r} to close this bracket", "none", opened_at)
        if self._peek() != closing:
            raise self._error(f"a move or {closing!r}")
        self._at += 1
        power_at = self._at
        power = self._power(_AFTER_GROUP)
        if not power:
            self._remark(power_at, "a bracket that is done 0 times counts for nothing")
        if length * abs(power) > MAX_MOVES:
            raise self._too_long(power_at)
        return power

    def _power(self, pattern: re.Pattern[str]) -> int:
        """The count after a move or a bracket; negative with a prime."""
        suffix = self._take(pattern)
        assert suffix  # every part of it is optional
        if suffix["before"] and suffix["after"]:
            raise NotationError("one prime", "two", suffix.start("after"))
        times = (suffix["times"] or "1").replace("²", "2")
        if len(times) > 9 or int(times) > MAX_MOVES:  # int() refuses thousands of digits
            expected = f"a count of at most {MAX_MOVES:,}"
            raise NotationError(expected, quote(times), suffix.start("times"))
        return -int(times) if suffix["before"] or suffix["after"] else int(times)

    def _product(self, factors: Sequence[Expression[Move]], index: int) -> Expression[Move]:
        product = super()._product(factors, index)
        if product.length > MAX_MOVES:
            raise self._too_long(index)
        return product

    def _inverse(self, move: Move) -> Move:
        return move.inverse()

    def _error(self, expected: str) -> NotationError:
        """Quotes the whole word, whose first letters may have passed for moves."""
        words = re.finditer(r"\w+|.", self._text)
        found = next((word[0] for word in words if word.end() > self._at), "")
        return NotationError(expected, quote(found), self._at)

    def _too_long(self, index: int) -> NotationError:
        return NotationError(WITHIN_MAX_MOVES, "more", index)
