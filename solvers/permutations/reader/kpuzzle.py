"""A KPuzzleDefinition of cubing.js. Each way round that a slot can hold a piece is one point."""

import json
import re
from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from textwrap import shorten
from typing import Any, NamedTuple

from sympy.combinatorics import Permutation

from models.notation.errors import NotationError, quote
from models.notation.permutations import parse_word
from models.permutations import Puzzle
from solvers.core.errors import InputError, printable
from solvers.core.files import stem
from solvers.permutations.reader.puzzle_file import MOST_MOVES, MOST_POINTS, NAME, PuzzleFile

_NO_MOVE = re.compile(r"//.*|(?<![^\s(\[,:])\.+(?![^\s)\],:])")  # a comment, or a pause
_KINDS = {dict: "an object", list: "a list", int: "a whole number", str: "text", object: "a list"}


class _Pairs(dict[str, Any]):
    """An object that remembers which of its keys came twice."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.repeated = [key for key, n in Counter(key for key, _ in pairs).items() if n > 1]


class _Node(NamedTuple):
    """A JSON value. The parser keeps no places, so `at` is found by searching for its key."""

    value: Any
    file: PuzzleFile
    at: int = 0

    def error(self, message: str) -> InputError:
        return self.file.error(self.at, message)

    def _find(self, key: str, start: int) -> int:
        return max(self.at, self.file.text.find(json.dumps(key, ensure_ascii=False), start))

    def get(self, key: str, kind: type, default: Any = None) -> "_Node":
        """The member of this object, which must be of that kind."""
        if not isinstance(self.value, dict) or (key not in self.value and default is None):
            raise self.error(f"expected an object with {quote(key)} in it")
        if repeated := getattr(self.value, "repeated", None):
            again = self._find(repeated[0], self._find(repeated[0], self.at) + 1)
            raise self.file.error(
                again, f"expected each name once, found {quote(repeated[0])} again"
            )
        node = _Node(self.value.get(key, default), self.file, self._find(key, self.at))
        if not isinstance(node.value, kind) or isinstance(node.value, bool):
            raise node.error(f"expected {_KINDS[kind]} for {quote(key)}, found {node.value!r:.30}")
        return node

    def numbers(self, key: str, count: int, default: list[int] | None = None) -> list[int]:
        node = self.get(key, list, default)
        if len(node.value) != count or any(type(n) is not int for n in node.value):
            raise node.error(f"expected {count} whole numbers for {quote(key)}")
        return list(node.value)


class _Orbit(NamedTuple):
    """One kind of piece. Its points are numbered from `first`, slot by slot."""

    name: str
    slots: int
    orientations: int
    first: int

    def point(self, slot: int, orientation: int) -> int:
        return self.first + slot * self.orientations + orientation % self.orientations


def _number(text: str) -> float:
    """To JavaScript, 3.0 is 3."""
    number = float(text)
    return int(number) if number.is_integer() else number


def read_kpuzzle(file: PuzzleFile) -> Puzzle:
    try:
        root = _Node(json.loads(file.text, object_pairs_hook=_Pairs, parse_float=_number), file)
    except (ValueError, RecursionError) as error:
        reason = getattr(error, "msg", "a number is too long, or brackets are too deep")
        raise file.error(getattr(error, "pos", 0), f"this is not JSON: {reason}") from None
    orbits = _orbits(root.get("orbits", list))
    pattern = root.get("defaultPattern", dict)
    look = [colour for orbit in orbits for colour in _colours(pattern, orbit)]
    given = root.get("moves", dict)
    derived = root.get("derivedMoves", dict, {})
    if not 0 < len(given.value) <= MOST_MOVES - len(derived.value):
        raise given.error(f"expected from 1 to {MOST_MOVES} moves")
    for node, kind in (given, dict), (derived, str):
        for name in node.value:
            if not NAME.fullmatch(name) or (node is derived and name in given.value):
                expected = "expected a word of its own for each move's name"
                raise node.get(name, kind).error(f"{expected}, found {quote(name)}")
    moves = {name: _move(given.get(name, dict), orbits) for name in given.value}
    _note_undeclared(given, orbits)
    title = printable(root.get("name", str, stem(file.name)).value)
    return Puzzle(_with_derived(moves, derived), look, title)


def _orbits(listed: _Node) -> list[_Orbit]:
    orbits: list[_Orbit] = []
    points = 0
    at = listed.at
    for value in listed.value:
        at = max(at, listed.file.text.find("{", at + 1))
        node = _Node(value, listed.file, at)
        name = node.get("orbitName", str).value
        slots = node.get("numPieces", int).value
        orientations = node.get("numOrientations", int).value
        if any(name == orbit.name for orbit in orbits):
            raise node.error(f"expected each name once, found {quote(name)} again")
        orbits.append(_Orbit(name, slots, orientations, first=points))
        points += slots * orientations
        if min(slots, orientations) < 1 or points > MOST_POINTS:
            limit = f"from 1 to {MOST_POINTS} points in all, which are pieces times orientations"
            raise node.error(f"expected {limit}, found {points:,} so far")
    if not orbits:
        raise listed.error("expected one orbit or more")
    return orbits


def _colours(pattern: _Node, orbit: _Orbit) -> list[Hashable]:
    """One for each point. A piece looks the same after `orientationMod` twists, unless it is 0."""
    node = pattern.get(orbit.name, dict)
    for key in node.value.keys() - {"pieces", "orientation", "orientationMod"}:
        expected = "expected pieces, orientation or orientationMod"
        raise node.get(key, object).error(f"{expected}, found {quote(key)}")
    pieces = node.numbers("pieces", orbit.slots)
    twists = node.numbers("orientation", orbit.slots)
    periods = node.numbers("orientationMod", orbit.slots, [0] * orbit.slots)
    if any(period < 0 or orbit.orientations % (period or 1) for period in periods):
        expected = f"expected 0, or divisors of {orbit.orientations}"
        raise node.get("orientationMod", list).error(expected)
    return [
        f"{orbit.name} {piece} {(orientation + twist) % (period or orbit.orientations)}"
        for piece, twist, period in zip(pieces, twists, periods, strict=True)
        for orientation in range(orbit.orientations)
    ]


def _move(move: _Node, orbits: list[_Orbit]) -> Permutation:
    comes_from = []
    for orbit in orbits:
        node = move.get(orbit.name, dict)
        sources = node.numbers("permutation", orbit.slots)
        twists = node.numbers("orientationDelta", orbit.slots)
        if missing := set(range(orbit.slots)) - set(sources):
            expected = f"expected a permutation of 0 to {orbit.slots - 1}"
            raise node.get("permutation", list).error(f"{expected}, found no {min(missing)}")
        for source, twist in zip(sources, twists, strict=True):
            comes_from += [orbit.point(source, n + twist) for n in range(orbit.orientations)]
    return ~Permutation(comes_from)


def _note_undeclared(moves: _Node, orbits: list[_Orbit]) -> None:
    """cubing.js ignores what a move does to an orbit that is not in `orbits`."""
    declared = {orbit.name for orbit in orbits}
    users = {key: name for name in reversed(moves.value) for key in moves.value[name]}
    if extra := [key for key in users if key not in declared]:
        at = moves.get(users[extra[0]], dict).at
        names = shorten(", ".join(map(quote, extra)), 200)
        moves.file.note(at, f"skipped what the moves do to {names}, which 'orbits' does not list")


def _with_derived(moves: dict[str, Permutation], derived: _Node) -> dict[str, Permutation]:
    """The moves, and those defined as words in them. One may use another that is defined later."""
    waiting = {name: derived.get(name, str) for name in derived.value}
    names = moves | waiting
    words = {}
    for name, node in waiting.items():
        with suppress(NotationError):
            words[name] = parse_word(_NO_MOVE.sub(" ", node.value), names)
    while ready := [n for n, word in words.items() if all(move in moves for move, _ in word)]:
        known = Puzzle(moves)
        moves = moves | {name: known.compose(words.pop(name)) for name in ready}
    if left := [name for name in waiting if name not in moves]:
        message = f"skipped the derived moves {' '.join(left)}, whose own moves are not known"
        derived.file.note(waiting[left[0]].at, message)
    return {name: moves[name] for name in names if name in moves}
