"""The group that some algorithms generate. The cube adds its notation and its grips."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self, TypeAlias

from sympy.combinatorics import Permutation

from models.cube.grips import rotations
from models.cube.moves import compose
from models.cube.pieces import cycles
from models.cube.puzzles import cube
from models.cube.stickers import size_of, stickers
from models.cube.turns import Move
from models.notation.cube.names import spell
from models.permutations import Puzzle, Word
from solvers.cube.questions import cube_or_puzzle, unless_usual
from solvers.cube.reader.arguments import MovesOrPermutation, given_element, given_generators
from solvers.cube.shortcuts import note_metric_of_depths, require_true_word
from solvers.permutations.questions.group import NamedElement, PuzzleGroup, Subgroup, with_power
from solvers.permutations.reader.puzzles import GivenPuzzle
from solvers.protocol import Watcher, unwatched

GivenElement: TypeAlias = MovesOrPermutation | str


@dataclass(frozen=True)
class CubeSubgroup(Subgroup):
    """A subgroup of what can be done to a cube."""

    view = "solvers.cube.views.group:CubeSubgroupView"

    @property
    def size(self) -> int:
        return size_of(len(self.puzzle.look))

    @property
    def grips(self) -> int:
        """In how many of a cube's 24 ways the generators can hold it."""
        return sum(1 for rotation in rotations(self.size) if self.contains(rotation))


@dataclass(frozen=True)
class CubeGroup(PuzzleGroup):
    """Its elements are written as cubers write moves, or as cycles of pieces."""

    size: int

    answer = CubeSubgroup

    @classmethod
    def of_size(cls, size: int = 3) -> Self:
        stickers(size)  # refuses a size that no cube has
        return cls(cube(size), size)

    def separated(self, given: Any) -> Sequence[Any]:
        """A Move, or a sequence of them, is one algorithm."""
        parts = [given] if isinstance(given, Move) else super().separated(given)
        return [tuple(parts)] if any(isinstance(part, Move) for part in parts) else parts

    def read_generators(self, given: Any, argument: str) -> list[NamedElement]:
        return [self._named(each) for each in given_generators(given, self.size, argument)]

    def read_element(self, given: Any, argument: str) -> NamedElement:
        return self._named(given_element(given, self.size, argument))

    def _named(self, given: MovesOrPermutation) -> NamedElement:
        if isinstance(given, tuple):
            return NamedElement(spell(given, self.size), compose(given, self.size), given)
        return NamedElement(" ".join(map(repr, cycles(given))), given, given)

    def generated_by(self, generators: dict[str, Permutation]) -> Puzzle:
        if not generators:
            raise ValueError("expected one generator or more")
        return super().generated_by(generators)

    def growth(self, generated: Puzzle, depth: int, watch: Watcher) -> Iterator[int]:
        note_metric_of_depths()
        return super().growth(generated, depth, watch)

    def spell_product(self, word: Word, generated: Puzzle) -> str:
        text = super().spell_product(word, generated)
        if not any(generator.startswith("(") for generator, _ in word):  # cycles are no moves
            require_true_word(text, generated.compose(word))
        return text

    def why_no_member(self, generated: Puzzle, given: Any) -> None:
        """The reasons name points by their numbers, which a cube does not show."""

    def spell_power(self, generator: str, power: int) -> str:
        return with_power(generator, power, takes_suffix=generator[-1].isalpha())


def group(
    *generators: GivenElement | Sequence[GivenElement],
    contains: GivenElement | Sequence[GivenElement] = (),
    size: int = 3,
    puzzle: GivenPuzzle | None = None,
    depths: int | None = None,
    watch: Watcher = unwatched,
) -> Subgroup:
    """How many positions can these algorithms make, and is that one among them?"""
    whole = cube_or_puzzle(puzzle, CubeGroup.of_size, PuzzleGroup, size=unless_usual(size))
    return whole.subgroup(generators, contains, depths, watch)
