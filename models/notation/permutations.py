"""A Puzzle's words, permutations and looks in writing: A2 [B, C'], (1,2,3)(4,5) and [3,1,2]."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from textwrap import shorten

from sympy.combinatorics import Permutation

from models.notation.errors import NotationError, quote
from models.notation.grammar import MAX_MOVES, WITHIN_MAX_MOVES, Expression, Parser
from models.permutations import Power, Puzzle, Word

# A move may have any name, so it runs to the next space or sign. So does a bracket's power.
_TOKEN = re.compile(r"[(\[,:]|[)\]]?[^\s()\[\],:]+|[)\]]")
_EXPONENT = re.compile(r"(?:\^(?P<minus>-?))?(?P<times>[0-9]{1,6})?(?P<prime>['’′]?)")
_CYCLE = re.compile(r"\s*\((?P<points>[^()]*)\)")
_COLOUR = re.compile(r"[^\s,\[\]()\"'#/]+")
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


def parse_points(text: str, most: int) -> Permutation:
    """Disjoint cycles of points, numbered from 1 as in GAP: (1,2,3)(4,5)."""
    at = 0
    cycles: list[list[int]] = []
    seen: set[int] = set()
    while written := _CYCLE.match(text, at):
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
    if rest := text[at:].lstrip():
        at = len(text) - len(rest)
        raise NotationError("a cycle such as (1,2,3)", quote(rest.split()[0]), at)
    return Permutation(cycles, size=max(seen, default=0) + 1)


def spell_points(element: Permutation) -> str:
    cycles = (",".join(str(point + 1) for point in cycle) for cycle in element.cyclic_form)
    return "".join(f"({cycle})" for cycle in cycles) or "()"


def _colour_names(puzzle: Puzzle) -> dict[Hashable, str]:
    """Each colour's own, if all are plain words. Otherwise the number of its first point."""
    names = {colour: str(colour) for colour in puzzle.look}
    are_words = all(map(_COLOUR.fullmatch, names.values()))
    is_numbered = puzzle.look == tuple(range(len(puzzle.look)))
    if are_words and not is_numbered and len(set(names.values())) == len(names):
        return names
    return {colour: str(puzzle.look.index(colour) + 1) for colour in names}


def _colours_by_name(puzzle: Puzzle) -> dict[str, Hashable]:
    """A point's number stands for its colour too, unless the colours are other numbers."""
    named = {name: colour for colour, name in _colour_names(puzzle).items()}
    numbered = {str(number): colour for number, colour in enumerate(puzzle.look, 1)}
    numbers = {name for name in named if name.isdecimal()}
    are_own = all(name == str(named[name]) for name in numbers)
    return named if numbers and are_own else numbered | named


def spell_look(look: Iterable[Hashable], puzzle: Puzzle) -> str:
    names = _colour_names(puzzle)
    return f"[{', '.join(names[colour] for colour in look)}]"


def parse_look(text: str, puzzle: Puzzle) -> tuple[Hashable, ...] | None:
    """The colour at each point, as in [3,1,2], 3 1 2 or 312. None if the text is no such list."""
    colours = _colours_by_name(puzzle)
    inside = re.fullmatch(r"\s*(?:\[([^\[\]()]*)\]|([^\[\]()]*))[;\s]*", text)
    if not inside:
        return None
    span = inside.span(inside.lastindex or 0)
    found = list(re.compile(r"[^\s,;\"']+").finditer(text, *span))
    are_letters = all(len(name) == 1 for name in _colour_names(puzzle).values())
    if are_letters and len(found) < len(puzzle.look):
        letters = list(re.compile(r"[^\s,;\"']").finditer(text, *span))
        if 2 * sum(letter[0] in colours for letter in letters) > len(letters):
            found = letters
    known = [name[0] for name in found if name[0] in colours]
    if 2 * len(known) <= len(found):
        return None
    # Colours may have the names of moves. Then a slip in some moves must not pass for colours.
    if len(known) < len(found) and puzzle.moves.keys() >= set(known):
        return None
    if 2 * len(found) < len(puzzle.look) and not puzzle.moves.keys().isdisjoint(known):
        return None
    return _checked_look([(name[0], name.start()) for name in found], puzzle)


def look_of(colours: Sequence[Hashable], puzzle: Puzzle) -> tuple[Hashable, ...]:
    """From the colours themselves, as `Puzzle.after` gives them, or else from their names."""
    if Counter(colours) == Counter(puzzle.look):
        return tuple(colours)
    names = {} if all(type(each) is int for each in colours) else _colour_names(puzzle)
    return _checked_look([(names.get(each, str(each)), 0) for each in colours], puzzle)


def _checked_look(names: list[tuple[str, int]], puzzle: Puzzle) -> tuple[Hashable, ...]:
    """Each name comes with its index in the text."""
    colours = _colours_by_name(puzzle)
    solved = shorten(spell_look(puzzle.look, puzzle), 100, placeholder=" ...]")
    for name, at in names:
        if name not in colours:
            raise NotationError(f"one of the colours in {solved}", quote(name), at)
    if len(names) != len(puzzle.look):
        expected = f"{len(puzzle.look)} colours, as in {solved}"
        raise NotationError(expected, str(len(names)), names[0][1])
    left = Counter(puzzle.look)
    for name, at in names:
        left[colours[name]] -= 1
        if left[colours[name]] < 0:
            raise NotationError(
                f"each colour as often as in {solved}", f"one {quote(name)} too many", at
            )
    return tuple(colours[name] for name, _ in names)
