"""The group that some algorithms generate, on a cube or on any puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from sympy.combinatorics import Permutation, PermutationGroup

from models.cube.grips import rotations
from models.cube.moves import compose, solved
from models.cube.pieces import cycles
from models.cube.turns import Move
from models.notation.cube.names import spell
from models.notation.permutations import spell_points, spell_word
from models.permutations import Puzzle
from solvers.core.answers import Shown
from solvers.cube.questions.puzzles import refuse_beside
from solvers.cube.questions.puzzles.unscramble import Solution, searched
from solvers.cube.reader.arguments import (
    MovesOrPermutation,
    given_element,
    given_generators,
    given_puzzle,
)
from solvers.permutations.engine import counting
from solvers.permutations.reader import puzzles
from solvers.protocol import Watcher, unwatched

Given: TypeAlias = MovesOrPermutation | str

MOST_DEPTH = 1000
_MOST_POWERS = 100  # past this, a word takes each generator only forwards and back


class Named(NamedTuple):
    name: str
    element: Permutation
    given: Any  # its moves, or else that element


class Membership(NamedTuple):
    name: str
    contains: bool | None  # None if that is not known
    word: str | None  # generators whose product it is, if they were found


@dataclass(frozen=True)
class Subgroup(Shown):
    view = "solvers.cube.views.group:GroupView"

    generators: tuple[Any, ...]
    asked: tuple[Any, ...]
    size: int
    generated: Puzzle  # its moves are the generators
    puzzle: Puzzle | None  # or else it is a cube of that size
    order: int
    positions: int | None
    is_proven: bool
    memberships: tuple[Membership, ...]  # one for each that was asked
    depths: tuple[int, ...] | None
    depth_wanted: int | None

    @property
    def group(self) -> PermutationGroup:
        return self.generated.group

    @property
    def word(self) -> str | None:
        return self.memberships[-1].word if self.asked else None

    @property
    def gods_number(self) -> int | None:
        is_all = self.depths and sum(self.depths) == self.positions
        return len(self.depths or ()) - 1 if is_all else None

    @property
    def grips(self) -> int:
        """In how many of a cube's 24 ways the generators can hold it."""
        return 1 if self.puzzle else sum(map(bool, map(self.contains, rotations(self.size))))

    def contains(self, algorithm: Given) -> bool | None:
        return counting.contains(self.generated, _one(algorithm, self.size, self.puzzle).element)


def group(
    *generators: Given | Sequence[Given],
    contains: Given | Sequence[Given] = (),
    size: int = 3,
    puzzle: puzzles.GivenPuzzle | None = None,
    depths: int | None = None,
    watch: Watcher = unwatched,
) -> Subgroup:
    """How many positions can these algorithms make, and is that one among them?"""
    if depths is not None and depths not in range(MOST_DEPTH + 1):
        raise ValueError(f"expected a depth from 0 to {MOST_DEPTH:,}, found {depths!r}")
    own = None if puzzle is None else given_puzzle(puzzle)
    listed = [each for given in generators for each in _several(given)]
    named = [one for n, each in enumerate(listed, 1) for one in _generators(each, n, size, own)]
    if own:
        refuse_beside("puzzle", size=size != 3)
    elif not named:
        raise ValueError("expected one generator or more")
    moves = {each.name: each.element for each in named}
    generated = own if own and not moves else Puzzle(moves, own.look if own else solved(size))
    questions = [_one(each, size, own, "--contains") for each in _several(contains)]
    counts = None
    if depths is not None:
        counts = tuple(filter(None, counting.growth(puzzles.searchable(generated), depths, watch)))
    counted = counting.group_size(generated, watch)
    answers = tuple(_answered(generated, each, own, watch) for each in questions)
    given, asked = (tuple(each.given for each in some) for some in (named, questions))
    return Subgroup(given, asked, size, generated, own, *counted, answers, counts, depths)


def _several(given: Given | Sequence[Given]) -> Sequence[Given]:
    if isinstance(given, Move):
        return [(given,)]
    if isinstance(given, str | Permutation):
        return [given]
    parts: Any = tuple(given)
    return [parts] if any(isinstance(each, Move) for each in parts) else list(parts)


def _generators(given: Given, number: int, size: int, own: Puzzle | None) -> list[Named]:
    name = f"generator {number}"
    if not own:
        return [_one(each, size, own) for each in given_generators(given, size, name)]
    words = puzzles.given_words(given, own, name) if isinstance(given, str) else [given]
    return [_one(each, size, own, name) for each in words]


def _one(given: Any, size: int, own: Puzzle | None, name: str = "algorithm") -> Named:
    if own:
        found = puzzles.given_position(given, own, name)
        text = spell_word(found, own) if isinstance(found, tuple) else spell_points(found)
        return Named(text, puzzles.element_of(found, own), found)
    if isinstance(element := given_element(given, size, name), tuple):
        return Named(spell(element, size), compose(element, size), element)
    return Named(" ".join(map(repr, cycles(element))), element, element)


def _answered(generated: Puzzle, asked: Named, own: Puzzle | None, watch: Watcher) -> Membership:
    is_in = counting.contains(generated, asked.element)
    if not is_in or asked.element.is_Identity:
        return Membership(asked.name, is_in, "" if is_in else None)
    labelled = Puzzle(generated.moves)
    if puzzles.power_count(labelled) <= _MOST_POWERS:
        powers = {element: (move,) for element, move in labelled.powers.items()}
    else:
        ways = [(name, way) for name, move in labelled.named for way in (-1, 1) if move.support()]
        powers = {labelled.compose((move,)): (move,) for move in ways}
    steps = searched(Solution(labelled, ~asked.element), powers, [], 0, watch).steps
    word = " ".join(_spelt(*move, own) for [move] in steps[0]) if steps else None
    return Membership(asked.name, True, word)


def _spelt(generator: str, power: int, own: Puzzle | None) -> str:
    """So that it can be read back."""
    if own and generator in own.moves:
        return spell_word(((generator, power),), own)
    suffix = (str(abs(power)) if abs(power) > 1 else "") + ("'" if power < 0 else "")
    is_bare = " " not in generator and (not suffix or (not own and generator[-1].isalpha()))
    return (generator if is_bare else f"({generator})") + suffix
