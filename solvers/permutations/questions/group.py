"""The group that some algorithms generate: its order, its members, and its growth."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from sympy.combinatorics import Permutation, PermutationGroup

from models.notation.permutations import spell_look, spell_points, spell_word
from models.permutations import Puzzle, Word
from solvers.core.answers import Shown
from solvers.core.budget import OutOfBudgetError
from solvers.permutations.engine import counting
from solvers.permutations.engine.counting import GroupSize
from solvers.permutations.engine.invariants import broken_invariant
from solvers.permutations.engine.results import Interrupted
from solvers.permutations.questions.unscramble import FIRST_SOLUTION, PuzzleProblem, all_powers
from solvers.permutations.reader.puzzles import (
    Seen,
    element_of,
    given_position,
    given_words,
    is_look,
    power_count,
    searchable,
)
from solvers.permutations.shortcuts import require_searchable, uses_engine
from solvers.protocol import Watcher, unwatched

MOST_DEPTH = 1000
_MOST_POWERS = 100  # past this, a word takes each generator only forwards and back
_MOST_LISTED = 20_000  # elements, when the plain model counts positions


class NamedElement(NamedTuple):
    """An element of the group, as the user gave it."""

    name: str
    element: Permutation
    given: Any  # its moves, its colours, or else that element


class Membership(NamedTuple):
    """Whether the group contains one element."""

    name: str
    contains: bool | None  # None if that is not known
    word: str | None  # generators whose product it is, if they were found


@dataclass(frozen=True)
class Subgroup(Shown):
    """What is known of the group that the generators make."""

    view = "solvers.permutations.views.group:SubgroupView"

    supergroup: "PuzzleGroup"
    generators: tuple[Any, ...]
    asked: tuple[Any, ...]
    generated: Puzzle  # its moves are the generators
    order: int
    positions: int | None
    is_proven: bool
    is_plain: bool  # the plain model did the counting
    memberships: tuple[Membership, ...]  # one for each that was asked
    depths: tuple[int, ...] | None
    depth_wanted: int | None
    is_interrupted: bool = False  # Ctrl-C came before the depths were finished

    @property
    def puzzle(self) -> Puzzle:
        return self.supergroup.puzzle

    @property
    def group(self) -> PermutationGroup:
        return self.generated.group

    @property
    def word(self) -> str | None:
        return self.memberships[-1].word if self.asked else None

    @property
    def gods_number(self) -> int | None:
        if self.depths and sum(self.depths) == self.positions:
            return len(self.depths) - 1
        return None

    @cached_property
    def reasons(self) -> tuple[str | None, ...]:
        """For each that was asked and is no member, an invariant that it breaks."""
        return tuple(
            self.supergroup.why_no_member(self.generated, given)
            if membership.contains is False and not self.is_plain
            else None
            for given, membership in zip(self.asked, self.memberships, strict=True)
        )

    def contains(self, algorithm: Any) -> bool | None:
        asked = self.supergroup.read_element(algorithm, "algorithm")
        return _member(self.generated, asked, self.is_plain)[0]


@dataclass(frozen=True)
class PuzzleGroup:
    """A puzzle's group, whose subgroups can be asked about. A subclass may bring a notation."""

    puzzle: Puzzle

    answer: ClassVar[type[Subgroup]] = Subgroup

    def subgroup(
        self,
        generators: Iterable[Any] = (),
        contains: Any = (),
        depths: int | None = None,
        watch: Watcher = unwatched,
    ) -> Subgroup:
        """How many positions can these generators make, and are those elements among them?

        Once the order is known, Ctrl-C raises Interrupted with the answer so far.
        """
        if depths is not None and depths not in range(MOST_DEPTH + 1):
            raise ValueError(f"expected a depth from 0 to {MOST_DEPTH:,}, found {depths!r}")
        named: list[NamedElement] = []
        separate = [each for given in generators for each in self.separated(given)]
        for number, given in enumerate(separate, 1):
            named += self.read_generators(given, f"generator {number}")
        generated = self.generated_by({each.name: each.element for each in named})
        asked = [self.read_element(given, "--contains") for given in self.separated(contains)]
        growth = () if depths is None else self.growth(generated, depths, watch)
        is_plain = not uses_engine(self.puzzle)
        size = self._plain_size(generated) if is_plain else counting.group_size(generated, watch)
        answer = self.answer(
            supergroup=self,
            generators=tuple(each.given for each in named),
            asked=tuple(each.given for each in asked),
            generated=generated,
            order=size.order,
            positions=size.positions,
            is_proven=size.is_proven,
            is_plain=is_plain,
            memberships=tuple(Membership(each.name, None, None) for each in asked),
            depths=None,
            depth_wanted=depths,
        )
        try:
            for count in growth:
                answer = replace(answer, depths=(*(answer.depths or ()), count))
        except KeyboardInterrupt:
            raise Interrupted(replace(answer, is_interrupted=True)) from None
        memberships = list(answer.memberships)
        try:
            for index, each in enumerate(asked):
                memberships[index] = self._membership(generated, each, is_plain, watch)
        except KeyboardInterrupt:
            raise Interrupted(replace(answer, memberships=tuple(memberships))) from None
        return replace(answer, memberships=tuple(memberships))

    def separated(self, given: Any) -> Sequence[Any]:
        """An argument may be one element, or several."""
        is_one = isinstance(given, str | Permutation) or is_look(given, self.puzzle)
        return [given] if is_one else list(given)

    def read_generators(self, given: Any, argument: str) -> list[NamedElement]:
        """Text may hold several, with commas between them."""
        each = given_words(given, self.puzzle, argument) if isinstance(given, str) else [given]
        named = [self.read_element(one, argument) for one in each]
        if any(isinstance(one.given, Seen) for one in named):
            raise ValueError(f"expected moves or a Permutation as {argument}, found colours")
        return named

    def read_element(self, given: Any, argument: str) -> NamedElement:
        found = given_position(given, self.puzzle, argument)
        if isinstance(found, Seen):
            name = spell_look(found.look, self.puzzle)
        elif isinstance(found, Permutation):
            name = spell_points(found)
        else:
            name = spell_word(found, self.puzzle)
        return NamedElement(name, element_of(found, self.puzzle), found)

    def generated_by(self, generators: dict[str, Permutation]) -> Puzzle:
        """The puzzle with only these moves. If none is given, it keeps its own."""
        return Puzzle(generators, self.puzzle.look) if generators else self.puzzle

    def growth(self, generated: Puzzle, depth: int, watch: Watcher) -> Iterator[int]:
        """How many positions lie at each distance."""
        require_searchable(self.puzzle)
        return counting.growth(searchable(generated), depth, watch)

    def spell_product(self, word: Word, generated: Puzzle) -> str:
        """A word in the generators, written so that it can be read back."""
        return " ".join(self.spell_power(generator, power) for generator, power in word)

    def spell_power(self, generator: str, power: int) -> str:
        if generator in self.puzzle.moves:
            return spell_word(((generator, power),), self.puzzle)
        return with_power(generator, power, takes_suffix=False)

    def why_no_member(self, generated: Puzzle, given: Any) -> str | None:
        # Unless only colours were given, a member must put alike points right too.
        puzzle = generated if isinstance(given, Seen) else Puzzle(generated.moves)
        element = element_of(given, self.puzzle)
        return broken_invariant(puzzle, tuple(puzzle.moves.values()), element)

    def _plain_size(self, generated: Puzzle) -> GroupSize:
        order = int(generated.group.order())
        if order > _MOST_LISTED:
            return GroupSize(order, None, is_proven=True)
        looks = set(map(self.puzzle.after, generated.group.generate()))
        return GroupSize(order, len(looks), is_proven=True)

    def _membership(
        self, generated: Puzzle, asked: NamedElement, is_plain: bool, watch: Watcher
    ) -> Membership:
        is_member, element = _member(generated, asked, is_plain)
        if not is_member:
            return Membership(asked.name, is_member, None)
        word = _factorisation(generated, element, watch)
        text = None if word is None else self.spell_product(word, generated)
        return Membership(asked.name, True, text)


def with_power(generator: str, power: int, takes_suffix: bool) -> str:
    """In brackets if it has several moves, or if a suffix would run into its name."""
    times = str(abs(power)) if abs(power) > 1 else ""
    suffix = f"{times}'" if power < 0 else times
    needs_brackets = " " in generator or (suffix and not takes_suffix)
    return f"({generator}){suffix}" if needs_brackets else generator + suffix


def _member(
    generated: Puzzle, asked: NamedElement, is_plain: bool
) -> tuple[bool | None, Permutation]:
    """Whether the group has what was asked, and as which element. For colours, any with them."""
    element = asked.element
    if not isinstance(asked.given, Seen) or len(set(generated.look)) == len(generated.look):
        return _contains(generated, element, is_plain), element
    try:
        found = (_plain_lookalike if is_plain else counting.lookalike)(generated, element)
    except OutOfBudgetError:
        return None, element
    return (False, element) if found is None else (True, found)


def _plain_lookalike(generated: Puzzle, element: Permutation) -> Permutation | None:
    if generated.group.order() > _MOST_LISTED:
        raise OutOfBudgetError
    look = generated.after(element)
    return next(
        (each for each in generated.group.generate() if generated.after(each) == look), None
    )


def _contains(generated: Puzzle, element: Permutation, is_plain: bool) -> bool | None:
    if is_plain:
        return bool(generated.group.contains(element))
    return counting.contains(generated, element)


def _factorisation(generated: Puzzle, element: Permutation, watch: Watcher) -> Word | None:
    """A member as a product of the generators: the solution of its inverse, if one is found."""
    if element.is_Identity:
        return ()
    labelled = Puzzle(generated.moves)  # no two points look alike, so only the identity is solved
    if power_count(labelled) <= _MOST_POWERS:
        steps = all_powers(labelled)
    else:
        moving = [name for name, move in labelled.named if move.support()]
        words = [((name, power),) for name in moving for power in (-1, 1)]
        steps = {labelled.compose(word): word for word in words}
    problem = PuzzleProblem(labelled, ~element, steps, is_known_solvable=True)
    result = problem.solve(FIRST_SOLUTION, watch)
    return sum(result.steps[0], ()) if result.solved else None
