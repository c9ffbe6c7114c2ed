"""A puzzle of your own, and moves on it."""

import json
import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

from sympy.combinatorics import Permutation

from models.notation.errors import NotationError, quote
from models.notation.permutations import look_of, parse_look, parse_points, parse_word, parse_words
from models.permutations import Puzzle, Word
from solvers.core.answers import Dealt, one_case
from solvers.core.errors import printable
from solvers.core.files import FileName, is_file_name, read_whole
from solvers.core.source import Source
from solvers.permutations.reader.gap import read_gap
from solvers.permutations.reader.kpuzzle import read_kpuzzle
from solvers.permutations.reader.puzzle_file import MOST_MOVES, MOST_POINTS, NAME, PuzzleFile

MOST_POWERS = 600  # that a search tries
_KSOLVE_ORBIT = re.compile(r"(?m)^Set[ \t]+\w+[ \t]+\d+[ \t]+\d+\s*$")


@dataclass(frozen=True)
class Seen:
    """A position given by its colours. It stands for every permutation that has this look."""

    look: tuple[Hashable, ...]


GivenPuzzle: TypeAlias = Puzzle | Mapping[str, Permutation] | FileName
WordOrPermutation: TypeAlias = Word | Permutation | Seen  # moves, their product, or its look
GivenPosition: TypeAlias = WordOrPermutation | str | Dealt[str] | Sequence[Hashable]


def read_puzzle(puzzle: GivenPuzzle, built_in: Mapping[str, Callable[[], Puzzle]]) -> Puzzle:
    """Text is the name of one that is `built_in`, a file's name, or what such a file holds."""
    if isinstance(puzzle, Puzzle):
        return _checked(puzzle)
    if isinstance(puzzle, Mapping):
        if isinstance(puzzle.get("orbits"), list):  # a KPuzzle that has been loaded already
            return _read_file(PuzzleFile(json.dumps(puzzle), "<puzzle>"))
        return _checked(Puzzle(puzzle))
    if isinstance(puzzle, str):
        if puzzle.lower() in built_in:
            return built_in[puzzle.lower()]()
        if "\n" in puzzle or ":=" in puzzle or puzzle.startswith("{"):
            return _read_file(PuzzleFile(puzzle, "<puzzle>"))
    if is_file_name(puzzle):
        return _read_file(PuzzleFile(read_whole(puzzle), printable(str(puzzle))))
    if not isinstance(puzzle, str):
        raise TypeError(f"expected a dictionary of Permutations by name, found {puzzle!r:.40}")
    expected = ", ".join([*built_in, "or a GAP or JSON file as the puzzle"])
    raise ValueError(f"expected {expected}, found {quote(puzzle)}")


def _read_file(file: PuzzleFile) -> Puzzle:
    is_named_so = file.name.lower().endswith((".tws", ".def")) and ":=" not in file.text
    orbit = _KSOLVE_ORBIT.search(file.text)
    if orbit or (is_named_so and '"orbits"' not in file.text):
        found = "a definition for twsearch or ksolve (.tws or .def), which is not read"
        raise file.error(
            orbit.start() if orbit else 0, f"expected GAP or KPuzzle JSON, found {found}"
        )
    is_json = file.text.lstrip().startswith(("{", "[")) or '"orbits":' in file.text
    return read_kpuzzle(file) if is_json else read_gap(file)


def _checked(puzzle: Puzzle) -> Puzzle:
    """One that was made in Python has the same limits as one from a file."""
    if len(puzzle.moves) > MOST_MOVES or len(puzzle.look) > MOST_POINTS:
        raise ValueError(f"expected at most {MOST_MOVES} moves and {MOST_POINTS} points")
    for name in puzzle.moves:
        if not isinstance(name, str) or not NAME.fullmatch(name):
            raise ValueError(f"expected one word for a move's name, found {name!r:.40}")
    return puzzle


def power_count(puzzle: Puzzle) -> int:
    """How many moves a search has to choose from, at most: each power counts as one."""
    return sum(int(move.order()) - 1 for move in puzzle.moves.values())


def searchable(puzzle: Puzzle) -> Puzzle:
    """The puzzle, if its moves have few enough powers for a search to try them all."""
    count = power_count(puzzle)
    if count > MOST_POWERS:
        raise ValueError(
            f"expected moves with at most {MOST_POWERS} powers in all, found {count:,}"
        )
    return puzzle


def given_position(given: GivenPosition, puzzle: Puzzle, name: str) -> WordOrPermutation:
    """Text is moves, cycles of points, or colours."""
    given = one_case(given)
    if isinstance(given, Seen):
        return given
    size = len(puzzle.look)
    if isinstance(given, str):
        found = list(read_positions(Source.argument(given, name), puzzle))
        words = [each for each in found if isinstance(each, tuple)]
        if len(words) == len(found):
            return tuple(move for word in words for move in word)
        if len(found) > 1:
            raise ValueError(f"expected the cycles or colours of {name} on one line")
        return found[0]
    if isinstance(given, Permutation):
        if given.size > size:
            raise ValueError(f"expected a Permutation of {size} points, found {given.size}")
        return Permutation(given, size=size)
    if is_look(given, puzzle):
        try:
            return Seen(look_of(given, puzzle))
        except NotationError as fault:
            raise ValueError(str(fault)) from None
    try:
        word = tuple((move, int(power)) for move, power in given)
        puzzle.compose(word)  # refuses a move that the puzzle lacks
    except (KeyError, TypeError, ValueError):
        raise TypeError(
            f"expected text, a Permutation, moves or colours, found {given!r:.40}"
        ) from None
    return word


def is_look(given: object, puzzle: Puzzle) -> bool:
    """Whether it is a sequence of colours, as against one of moves or of positions."""
    if isinstance(given, str) or not isinstance(given, Sequence):
        return False
    colours = [*puzzle.look, *map(str, puzzle.look)]
    others = [each for each in given if not (isinstance(each, str) and each in puzzle.moves)]
    return any(isinstance(each, int) or each in colours for each in others)


def read_positions(source: Source, puzzle: Puzzle) -> Iterator[WordOrPermutation]:
    """One from each line."""
    for line in source:
        text = line.partition("//")[0]
        try:
            if text.strip():
                yield _parse_position(text, puzzle)
        except NotationError as fault:
            raise source.locate(fault) from None


def _parse_position(text: str, puzzle: Puzzle) -> WordOrPermutation:
    """What can be read as moves is moves. Commas mean cycles, outside square brackets."""
    size = len(puzzle.look)
    with suppress(NotationError):
        return parse_word(text, puzzle.moves)
    if look := parse_look(text, puzzle):
        return Seen(look)
    if "," in text and "[" not in text:
        return Permutation(parse_points(text, size), size=size)
    return parse_word(text, puzzle.moves)  # for its error


def given_words(text: str, puzzle: Puzzle, name: str) -> list[Word]:
    """Several, with commas between them, and perhaps in angle brackets."""
    source = Source.argument(text, name)
    words: list[Word] = []
    for line in source:
        try:
            words += parse_words(line.replace("<", " ").replace(">", " "), puzzle.moves)
        except NotationError as fault:
            raise source.locate(fault) from None
    if not words:
        raise source.error("some moves", "none")
    return words


def element_of(position: WordOrPermutation, puzzle: Puzzle) -> Permutation:
    if isinstance(position, Seen):
        return puzzle.element_with(position.look)
    return position if isinstance(position, Permutation) else puzzle.compose(position)
