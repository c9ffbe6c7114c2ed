"""GAP's assignments of permutations, such as R := (1,2,3)(4,5); Nothing in the file is run."""

import re

from sympy.combinatorics import Permutation

from models.notation.errors import NotationError, quote
from models.notation.permutations import parse_points
from models.permutations import Puzzle
from solvers.core.files import stem
from solvers.permutations.reader.puzzle_file import MOST_MOVES, MOST_POINTS, PuzzleFile

# Comments, prompts and strings.
_NOT_CODE = re.compile(r'(?m)#.*|^(?:gap)?>|(?<=")[^"\n]*(?=")|\ufeff|(?<!\d)\\$')
_STATEMENT = re.compile(r"[^;\s][^;]*")
_MOVE = re.compile(r"(?<![\w@])([\w@]++'?)\s*+(:?=)(?=\s*+\(\s*+[-\d)])")
_MOST_NOTES = 10


def read_gap(file: PuzzleFile) -> Puzzle:
    code = _NOT_CODE.sub(lambda found: " " * len(found[0]), file.text)
    moves: dict[str, Permutation] = {}
    skipped: list[re.Match[str]] = []
    for statement in _STATEMENT.finditer(code):
        move = _MOVE.search(code, *statement.span())
        if not move:
            skipped.append(statement)
            continue
        if move.start() > statement.start():
            raise file.error(move.start(), "expected a semicolon before this move, found none")
        if move[2] == "=":
            raise file.error(move.start(2), "expected := after the move's name, found =")
        if move[1].endswith("'"):
            raise file.error(move.start(), "expected a name with no prime; inverses come free")
        if move[1] in moves:
            raise file.error(move.start(), f"expected each name once, found {quote(move[1])} again")
        if len(moves) == MOST_MOVES:
            raise file.error(move.start(), f"expected at most {MOST_MOVES} moves, found more")
        if after := _MOVE.search(code, move.end(), statement.end()):
            raise file.error(after.start(), "expected a semicolon before this move, found none")
        try:
            moves[move[1]] = parse_points(code, MOST_POINTS, move.end(), statement.end())
        except NotationError as fault:
            raise file.error(fault.index, str(fault)) from None
    if not moves:
        at = skipped[0].start() if skipped else 0
        raise file.error(
            at, "expected a move such as R := (1,2,3)(4,5); each needs a name of its own"
        )
    for statement in skipped[:_MOST_NOTES]:
        words = quote(statement[0].partition("\n")[0].strip())
        file.note(statement.start(), f"skipped {words}, which gives no move's cycles")
    if rest := skipped[_MOST_NOTES:]:
        file.note(rest[0].start(), f"skipped {len(rest):,} more like it, from here on")
    return Puzzle(moves, name=stem(file.name))
