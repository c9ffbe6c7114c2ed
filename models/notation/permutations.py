"""A Puzzle's moves in writing: names with spaces between, powers, and brackets as for the cube."""

import re
from collections.abc import Iterable, Mapping
from textwrap import shorten

from sympy.combinatorics import Permutation

from models.notation.cube.grammar import MAX_DEPTH, MAX_MOVES
from models.notation.errors import NotationError, quote
from models.permutations import Puzzle, Word

_TOKEN = re.compile(r"[(\[,:]|[)\]]?[^\s()\[\],:]+|[)\]]")
_POWER = re.compile(r"(?:\^(?P<minus>-?))?(?P<times>[0-9]{1,6})?(?P<prime>['’′]?)")
_CYCLE = re.compile(r"\s*\((?P<points>[^()]*)\)")


def inverse(word: Word) -> Word:
    return tuple((name, -power) for name, power in reversed(word))


def _power(text: str) -> int | None:
    if not (found := _POWER.fullmatch(text)) or (text.startswith("^") and not found["times"]):
        return None
    return int(found["times"] or 1) * (-1 if found["minus"] else 1) * (-1 if found["prime"] else 1)


def _move(text: str, names: Iterable[str]) -> tuple[str, int] | None:
    """The longest name wins, so P2 is a move of that name before it is P twice."""
    for name in sorted(filter(text.startswith, names), key=len, reverse=True):
        rest = text[len(name) :]
        is_split_number = name[-1].isdigit() and rest[:1].isdigit()
        if (power := _power(rest)) is not None and not is_split_number:
            return name, power
    return None


def parse_word(text: str, names: Mapping[str, object]) -> Word:
    tokens = list(_TOKEN.finditer(text))[::-1]

    def fault(expected: str) -> NotationError:
        found, at = (quote(tokens[-1][0]), tokens[-1].start()) if tokens else ("none", len(text))
        return NotationError(expected, found, at)

    def sequence(depth: int) -> Word:
        word: list[tuple[str, int]] = []
        while tokens and tokens[-1][0][0] not in ")],:":
            if tokens[-1][0] in "([" and depth < MAX_DEPTH:
                word += bracket(")" if tokens.pop()[0] == "(" else "]", depth + 1)
            elif move := _move(tokens[-1][0], names):
                word.append(move)
                tokens.pop()
            else:
                raise fault(f"a move of this puzzle ({shorten(' '.join(names), 150)})")
            if len(word) > MAX_MOVES:
                raise fault(f"at most {MAX_MOVES:,} moves when written out")
        return tuple(word)

    def bracket(closing: str, depth: int) -> Word:
        word = sequence(depth)
        if closing == "]" and tokens and (sign := tokens[-1][0]) in ",:":
            tokens.pop()
            second = sequence(depth)
            word += second + inverse(word) + (inverse(second) if sign == "," else ())
        power = _power(tokens[-1][0][1:]) if tokens and tokens[-1][0][0] == closing else None
        if power is None or len(word) * abs(power) > MAX_MOVES:
            raise fault(f"{closing!r}, and at most {MAX_MOVES:,} moves when written out")
        tokens.pop()
        return (word if power > 0 else inverse(word)) * abs(power)

    word = sequence(0)
    if tokens:
        raise fault("a move")
    return word


def spell_word(word: Word, puzzle: Puzzle) -> str:
    def spelt(name: str, power: int) -> str:
        usual = name + (str(abs(power)) if abs(power) != 1 else "") + ("'" if power < 0 else "")
        return usual if _move(usual, puzzle.moves) == (name, power) else f"{name}^{power}"

    return " ".join(spelt(*move) for move in word)


def parse_points(text: str, most: int, at: int = 0, end: int | None = None) -> Permutation:
    """Disjoint cycles of points, numbered from 1 as in GAP: (1,2,3)(4,5)."""
    found, seen, end = list[list[int]](), set[int](), len(text) if end is None else end
    while cycle := _CYCLE.match(text, at, end):
        found.append([])
        for point in re.compile(r"[^\s,]+").finditer(text, *cycle.span("points")):
            if not re.fullmatch("[0-9]{1,9}", point[0]) or not 0 < int(point[0]) <= most:
                raise NotationError(f"a point from 1 to {most}", quote(point[0]), point.start())
            if (number := int(point[0]) - 1) in seen:
                raise NotationError("each point once", f"{number + 1} again", point.start())
            seen.add(number)
            found[-1].append(number)
        at = cycle.end()
    if rest := text[at:end].lstrip():
        raise NotationError("a cycle such as (1,2,3)", quote(rest.split()[0]), end - len(rest))
    return Permutation(list(filter(None, found)), size=max(seen, default=0) + 1)


def spell_points(element: Permutation) -> str:
    cycles = (",".join(str(point + 1) for point in cycle) for cycle in element.cyclic_form)
    return "".join(f"({cycle})" for cycle in cycles) or "()"
