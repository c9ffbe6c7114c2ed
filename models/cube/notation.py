"""Moves in the notation that cubers use."""

import re
from collections.abc import Iterable, Iterator

from models.cube.algorithms import Algorithm, commutator, conjugate, inverse
from models.cube.contest import MOVES
from models.cube.moves import Move
from models.cube.stickers import FACES, opposite
from models.errors import NotationError, quote

MAX_MOVES = 100_000
MAX_DEPTH = 50

# Each name for a clockwise quarter turn. A slice or a rotation goes the way of one face.
QUARTER_TURNS = {
    **{face: Move(face) for face in FACES},
    **{f"{face}w": Move(face, 1, (0, 1)) for face in FACES},
    **{name: Move(face, 1, (1,)) for name, face in zip("MES", "LDF", strict=True)},
    **{name: Move(face, 1, (0, 1, 2)) for name, face in zip("xyz", "RUF", strict=True)},
}
_NAME = {move: name for name, move in QUARTER_TURNS.items()}

_PRIME = "['’‘′ʼ´`i]"
_GAP = re.compile(r"(?:\s|//.*)*")
_CONTEST_MOVE = re.compile("[1-6][CWcw]")
_MOVE = re.compile("(?P<layer>[0-9]*)(?P<face>[URFDLBurfdlb])(?P<wide>[wW]?)|[MESmesxyzXYZ]")
_AFTER_MOVE = re.compile(f"(?P<before>{_PRIME}?)(?P<times>[0-9]+|²)?(?P<after>{_PRIME}?)")
_AFTER_GROUP = re.compile(
    f"(?P<before>{_PRIME}?)"
    r"(?:(?:[ \t]*[*×^][ \t]*|[ \t]+(?![0-9]+[^\W\d]))?(?P<times>[0-9]+|²))?"
    f"(?P<after>{_PRIME}?)"
)
# People write x for "times" as well as for the rotation.
_TIMES_OR_ROTATION = re.compile(r"(?<=[)\]])[xX][0-9]|[xX](?:[3-9]|[0-9]{2}|[ \t]+[0-9]+\b)")


def spell(moves: Iterable[Move]) -> str:
    return " ".join(
        _NAME[move._replace(quarters=1)] + ["0", "", "2", "'"][move.quarters] for move in moves
    )


def parse_moves(text: str) -> Algorithm:
    """The moves of an algorithm, with its repeats, commutators and conjugates written out."""
    parts = list(_Parser(text).parts())
    # Many commas only separate moves, but a single one may be meant as a commutator's.
    if len(parts) == 2:
        raise NotationError("[A, B] for a commutator, or no comma", "a bare comma", parts[1][0])
    return tuple(move for _, moves in parts for move in moves)


def parse_generators(text: str) -> list[Algorithm]:
    """One algorithm, or several as a group is written: <R, U>."""
    bare = re.sub(r"^(\s*)[<⟨](.*)[>⟩]$", r"\1 \2", text, flags=re.DOTALL)
    return [moves for _, moves in _Parser(bare).parts()] or [()]


class _Parser:
    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0
        self._waiting = 0  # moves already read in the brackets around this point

    def parts(self) -> Iterator[tuple[int, Algorithm]]:
        """What stands between the commas outside all brackets, each after the comma's index."""
        comma = 0
        while True:
            if moves := self._sequence(0):
                yield comma, moves
            self._waiting += len(moves)
            if self._peek() != ",":
                break
            comma, self._at = self._at, self._at + 1
        if self._peek() == ":":
            raise self._error("square brackets around a conjugate, as in [A: B]")
        if self._peek():
            raise self._error("a move")

    def _sequence(self, depth: int) -> Algorithm:
        moves: list[Move] = []
        outside = self._waiting
        while (character := self._peek()) not in ("", ")", "]", ",", ":"):
            start = self._at
            moves += self._group(depth + 1) if character in "([" else self._move()
            self._waiting = outside
            self._check_room(len(moves), start)
            self._waiting += len(moves)
        self._waiting = outside
        return tuple(moves)

    def _move(self) -> Algorithm:
        if token := self._take(_CONTEST_MOVE):
            return (MOVES[token[0].upper()],)
        if _TIMES_OR_ROTATION.match(self._text, self._at):
            expected = "(R U)3 for a repeat, or (R U) x2 for a rotation"
            raise NotationError(expected, "an x that could be either", self._at)
        token = self._take(_MOVE)
        if not token:
            raise self._error("a move such as R, U', F2, Rw, M, x or 1C")
        move = _quarter_turn(token)
        quarters = move.quarters * self._power(_AFTER_MOVE) % 4
        return (move._replace(quarters=quarters),) if quarters else ()

    def _group(self, depth: int) -> Algorithm:
        if depth > MAX_DEPTH:
            raise NotationError(f"brackets at most {MAX_DEPTH} deep", "one more", self._at)
        opening, start = self._peek(), self._at
        closing = ")" if opening == "(" else "]"
        self._at += 1
        moves = self._bracket(depth) if opening == "[" else self._sequence(depth)
        if not self._peek():
            raise NotationError(f"a {closing!r} to close this bracket", "none", start)
        if self._peek() != closing:
            raise self._error(f"a move or {closing!r}")
        self._at += 1
        count_at = self._at
        power = self._power(_AFTER_GROUP)
        self._check_room(len(moves) * abs(power), count_at)
        return (moves if power > 0 else inverse(moves)) * abs(power)

    def _bracket(self, depth: int) -> Algorithm:
        first = self._sequence(depth)
        sign = self._peek()
        if sign not in (",", ":"):
            return first
        self._at += 1
        self._waiting += len(first)
        second = self._sequence(depth)
        self._waiting -= len(first)
        return commutator(first, second) if sign == "," else conjugate(first, second)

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

    def _check_room(self, moves: int, index: int) -> None:
        if self._waiting + moves > MAX_MOVES:
            raise NotationError(f"at most {MAX_MOVES:,} moves when written out", "more", index)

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


def _quarter_turn(token: re.Match[str]) -> Move:
    if not token["face"]:
        return QUARTER_TURNS.get(token[0].upper()) or QUARTER_TURNS[token[0].lower()]
    wide = bool(token["wide"]) or token["face"].islower()
    if token["layer"] not in ("", "1", "2", "3"):
        raise NotationError("a layer from 1 to 3", quote(token["layer"]), token.start())
    deepest = int(token["layer"] or 1 + wide) - 1
    move = Move(token["face"].upper(), 1, tuple(range(deepest + 1)) if wide else (deepest,))
    if move in _NAME:
        return move
    # The same layers have a name as seen from the other side: 2R is M'.
    return Move(opposite(move.face), 3, tuple(2 - layer for layer in reversed(move.layers)))
