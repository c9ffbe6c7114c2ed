"""A puzzle of your own, and moves on it."""

import json
from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias

from sympy.combinatorics import Permutation

from models.notation.errors import NotationError, quote
from models.notation.permutations import parse_points, parse_word, parse_words
from models.permutations import Puzzle, Word
from solvers.core.answers import Dealt, one_case
from solvers.core.errors import printable
from solvers.core.files import FileName, is_file_name, read_whole
from solvers.core.source import Source
from solvers.permutations.reader.gap import read_gap
from solvers.permutations.reader.kpuzzle import read_kpuzzle
from solvers.permutations.reader.puzzle_file import MOST_MOVES, MOST_POINTS, NAME, PuzzleFile

MOST_POWERS = 600  # that a search tries

GivenPuzzle: TypeAlias = Puzzle | Mapping[str, Permutation] | FileName
WordOrPermutation: TypeAlias = Word | Permutation  # moves, or else their product
GivenPosition: TypeAlias = WordOrPermutation | str | Dealt[str]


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
    """Text is moves, or cycles of points."""
    given = one_case(given)
    size = len(puzzle.look)
    if isinstance(given, str):
        found = list(read_positions(Source.argument(given, name), puzzle))
        if all(isinstance(each, tuple) for each in found):
            return tuple(move for word in found for move in word)
        if len(found) > 1:
            raise ValueError(f"expected the cycles of {name} on one line")
        return found[0]
    if isinstance(given, Permutation):
        if given.size > size:
            raise ValueError(f"expected a Permutation of {size} points, found {given.size}")
        return Permutation(given, size=size)
    try:
        word = tuple((move, int(power)) for move, power in given)
        puzzle.compose(word)  # refuses a move that the puzzle lacks
    except (KeyError, TypeError, ValueError):
        raise TypeError(f"expected text, a Permutation or moves, found {given!r:.40}") from None
    return word


def read_positions(source: Source, puzzle: Puzzle) -> Iterator[WordOrPermutation]:
    """One from each line. Commas mean cycles of points, unless they are a commutator's."""
    size = len(puzzle.look)
    for line in source:
        text = line.partition("//")[0]
        try:
            if "," in text and "[" not in text:
                yield Permutation(parse_points(text, size), size=size)
            elif text.strip():
                yield parse_word(text, puzzle.moves)
        except NotationError as fault:
            raise source.locate(fault) from None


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
    return position if isinstance(position, Permutation) else puzzle.compose(position)
