"""A Puzzle's words and permutations in writing: A2 [B, C'] and (1,2,3)(4,5)."""

import re
from collections.abc import Iterable, Mapping
from textwrap import shorten

from sympy.combinatorics import Permutation

from models.notation.errors import NotationError, quote
from models.notation.grammar import MAX_MOVES, WITHIN_MAX_MOVES, Expression, Parser
from models.permutations import Power, Puzzle, Word

# A move may have any name, so it runs to the next space or sign. So does a bracket's power.
_TOKEN = re.compile(r"[(\[,:]|[)\]]?[^\s()\[\],:]+|[)\]]")
_EXPONENT = re.compile(r"(?:\^(?P<minus>-?))?(?P<times>[0-9]{1,6})?(?P<prime>['’′]?)")
_CYCLE = re.compile(r"\s*\((?P<points>[^()]*)\)")
_POINT = re.compile(r"[^\s,]+")


def inverse(word: Word) -> Word:
    return tuple((name, -power) for name, power in reversed(word))


def parse_word(text: str, names: Mapping[str, object]) -> Word:
    """The moves, with repeats, commutators and conjugates written out."""
    return _WordParser(text, names).word()


def parse_words(text: str, names: Mapping[str, object]) -> list[Word]:
    """Several, with commas between them. Empty ones are left out."""
    return _WordParser(text, names).words()


class _WordParser(Parser[Power]):
    def __init__(self, text: str, names: Iterable[str]) -> None:
        super().__init__(text)
        self._names = names

    def word(self) -> Word:
        sequence = self._sequence()
        self._end()
        return tuple(self._written_out(sequence))

    def words(self) -> list[Word]:
        sequences = self._list().values()
        self._end()
        return [tuple(self._written_out(sequence)) for sequence in sequences if sequence.length]

    def _move(self) -> Expression[Power]:
        token = self._next_token()
        move = _named_move(token, self._names)
        if move is None:
            raise self._error(f"a move of this puzzle ({shorten(' '.join(self._names), 150)})")
        self._at += len(token)
        return Expression(1, [move])

    def _close(self, closing: str, opened_at: int, length: int) -> int:
        token = self._next_token()
        power = _exponent(token[1:]) if token.startswith(closing) else None
        if power is None or length * abs(power) > MAX_MOVES:
            raise self._error(f"{closing!r}, and {WITHIN_MAX_MOVES}")
        self._at += len(token)
        return power

    def _inverse(self, move: Power) -> Power:
        name, power = move
        return name, -power

    def _error(self, expected: str) -> NotationError:
        token = self._next_token()
        return NotationError(expected, quote(token) if token else "none", self._at)

    def _too_long(self, index: int) -> NotationError:
        return self._error(WITHIN_MAX_MOVES)

    def _next_token(self) -> str:
        self._peek()
        token = _TOKEN.match(self._text, self._at)
        return token[0] if token else ""


def _exponent(text: str) -> int | None:
    """The value of a suffix such as 2, ', 2' or ^-2. No suffix at all is 1."""
    found = _EXPONENT.fullmatch(text)
    if not found or (text.startswith("^") and not found["times"]):
        return None
    times = int(found["times"] or 1)
    if found["minus"]:
        times = -times
    return -times if found["prime"] else times


def _named_move(text: str, names: Iterable[str]) -> Power | None:
    """The longest name wins, so P2 is a move of that name before it is P twice."""
    for name in sorted(filter(text.startswith, names), key=len, reverse=True):
        suffix = text[len(name) :]
        is_split_number = name[-1].isdigit() and suffix[:1].isdigit()
        power = _exponent(suffix)
        if power is not None and not is_split_number:
            return name, power
    return None


def spell_word(word: Word, puzzle: Puzzle) -> str:
    """Powers are written as on the cube, or with ^ where that would be read as another move."""

    def spelt(name: str, power: int) -> str:
        count = "" if abs(power) == 1 else str(abs(power))
        prime = "'" if power < 0 else ""
        usual = name + count + prime
        return usual if _named_move(usual, puzzle.moves) == (name, power) else f"{name}^{power}"

    return " ".join(spelt(name, power) for name, power in word)


def parse_points(text: str, most: int, at: int = 0, end: int | None = None) -> Permutation:
    """Disjoint cycles of points, numbered from 1 as in GAP: (1,2,3)(4,5)."""
    if end is None:
        end = len(text)
    cycles: list[list[int]] = []
    seen: set[int] = set()
    while written := _CYCLE.match(text, at, end):
        cycle = []
        for number in _POINT.finditer(text, *written.span("points")):
            if not re.fullmatch("[0-9]{1,9}", number[0]) or not 0 < int(number[0]) <= most:
                raise NotationError(f"a point from 1 to {most}", quote(number[0]), number.start())
            point = int(number[0]) - 1
            if point in seen:
                raise NotationError("each point once", f"{point + 1} again", number.start())
            seen.add(point)
            cycle.append(point)
        if cycle:
            cycles.append(cycle)
        at = written.end()
    if rest := text[at:end].lstrip():
        raise NotationError("a cycle such as (1,2,3)", quote(rest.split()[0]), end - len(rest))
    return Permutation(cycles, size=max(seen, default=0) + 1)


def spell_points(element: Permutation) -> str:
    cycles = (",".join(str(point + 1) for point in cycle) for cycle in element.cyclic_form)
    return "".join(f"({cycle})" for cycle in cycles) or "()"
