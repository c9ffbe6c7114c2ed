"""Moves that bring a cube to a goal, or the reasons why there are none."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm, inverse, simplified
from models.cube.colours import element_of, identify
from models.cube.goals import BLANK, Goal, goals
from models.cube.grips import around_the_core, rotations, without_rotations
from models.cube.moves import Colouring, CubeCase, apply, compose, is_solved
from models.cube.stickers import FACES, size_of
from models.cube.turns import Move, Turns, powers
from solvers.answers import Dealt, Shown
from solvers.cube.engine.diagnosis import faults, suggestions
from solvers.cube.engine.obstacles import obstacles
from solvers.cube.engine.premises import check_premises
from solvers.cube.engine.reach import reachable_ways
from solvers.cube.reader.given import given_case
from solvers.cube.reader.targets import given_goal, given_turns, solvable_size
from solvers.protocol import Watcher, unwatched
from solvers.seals import edited

if TYPE_CHECKING:
    from solvers.cube.questions.trace import Deepening

MOST_SOLUTIONS = 1000


@dataclass(frozen=True)
class Outcome(Shown):
    colouring: Colouring
    goal: Goal
    turns: Turns
    scramble: Algorithm = ()
    asked: int | None = None  # how many solutions
    solutions: tuple[Algorithm, ...] = ()  # the shortest first
    searched: int = 0  # every solution up to this length was met
    is_undone: bool = False  # the first solution is the scramble, backwards
    is_regripped: bool = False  # the goal is the target, held another way
    wants_proof: bool = False
    faults: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()
    obstacles: tuple[str, ...] = ()
    trace: "Deepening | None" = None

    @property
    def size(self) -> int:
        return self.goal.size

    @property
    def moves(self) -> Algorithm | None:
        return self.solutions[0] if self.solutions else None

    @property
    def solved(self) -> bool:
        return self.moves is not None

    @property
    def optimal(self) -> bool:
        return self.moves is not None and len(self.moves) <= self.searched + 1

    @property
    def ruled_out(self) -> int:
        """No solution has this many moves, or fewer."""
        return self.searched if self.moves is None else min(self.searched, len(self.moves) - 1)

    @property
    def after(self) -> Colouring:
        return apply(compose(self.moves or (), self.size), self.colouring)


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a search, with the `best` answer until then."""

    def __init__(self, best: Outcome) -> None:
        self.best = best


def usual_turns(goal: Goal) -> Turns:
    """Face turns. On a 2x2, L is R with a change of grip, which only part of a cube could show."""
    is_enough = goal.size == 2 and (BLANK not in goal.wanted or goal in goals(2).values())
    return powers(map(Move, "URF" if is_enough else FACES), goal.size)


def unscramble(
    cube: CubeCase | str | Dealt[CubeCase],
    watch: Watcher = unwatched,
    *,
    size: int | None = None,
    goal: Goal | str | None = None,
    to: CubeCase | str | None = None,
    moves: Iterable[Move | str] | str | None = None,
    shortest: bool = False,
    seconds: float | None = None,
    solutions: int | None = None,
    trace: bool = False,
) -> Outcome:
    """Which of these `moves` bring this cube to the `goal`, or make it look like `to`?"""
    if solutions is not None and solutions not in range(1, MOST_SOLUTIONS + 1):
        raise ValueError(f"expected from 1 to {MOST_SOLUTIONS:,} solutions, found {solutions!r}")
    if seconds is not None and not 0 <= seconds < inf:
        raise ValueError(f"expected a number of seconds, 0 or more, found {seconds!r}")
    question = posed(cube, size, goal, to, moves)
    blank = replace(question.blank, asked=solutions, wants_proof=shortest)
    if not question.ways:
        return blank
    if trace:
        from solvers.cube.questions.trace import VIEWS, traced

        blank = replace(blank, trace=traced(question, VIEWS, watch))
    if any(way.is_reached(question.element) for way in question.ways):
        return replace(blank, solutions=((),))
    return _searched(blank, *question[1:], shortest, seconds, watch)


class Posed(NamedTuple):
    """A question that is ready for a search. With no ways, `blank` says why there can be none."""

    blank: Outcome
    element: Permutation
    ways: tuple[Goal, ...]
    undos: list[Algorithm]


def posed(
    cube: CubeCase | str | Dealt[CubeCase],
    size: int | None,
    goal: Goal | str | None,
    to: CubeCase | str | None,
    moves: Iterable[Move | str] | str | None,
) -> Posed:
    start, scramble = given_case(cube, size and solvable_size(size))
    size = solvable_size(size_of(len(start)))
    colouring = apply(compose(scramble, size), start)
    aim = given_goal(goal, to, colouring)
    turns = usual_turns(aim) if moves is None else given_turns(moves, size)
    check_premises(turns, size)
    blank = Outcome(colouring, aim, turns, scramble)
    # Moves neither make nor mend a fault, so it is told of the cube as it was entered.
    if found := tuple(faults(start)):
        blank = replace(blank, colouring=start, faults=found, suggestions=tuple(suggestions(start)))
        return Posed(blank, compose((), size), (), [])
    element = element_of(identify(colouring), size)
    for target in _held_any_way(aim) if to is not None and BLANK not in aim.wanted else [aim]:
        if ways := _ways(element, target, turns):
            blank = replace(blank, goal=target, is_regripped=target != aim)
            return Posed(blank, element, ways, _undos(scramble, size) if is_solved(start) else [])
    return Posed(replace(blank, obstacles=tuple(obstacles(element, aim, turns))), element, (), [])


def _held_any_way(goal: Goal) -> Iterator[Goal]:
    return (replace(goal, wanted=apply(grip, goal.wanted)) for grip in rotations(goal.size))


def _ways(element: Permutation, goal: Goal, turns: Turns) -> tuple[Goal, ...]:
    """A cube without faults is in the group of face turns, which reaches every named goal."""
    is_usual = turns == usual_turns(goal) and goal in goals(goal.size).values()
    if is_usual and not edited("cube"):
        return (goal.ways[0],)
    return reachable_ways(element, goal, turns)


def _undos(scramble: Algorithm, size: int) -> list[Algorithm]:
    ways = without_rotations, around_the_core
    return [simplified(way(inverse(scramble), size)[0]) for way in ways]


def _searched(
    blank: Outcome,
    element: Permutation,
    ways: tuple[Goal, ...],
    undos: list[Algorithm],
    shortest: bool,
    seconds: float | None,
    watch: Watcher,
) -> Outcome:
    # Every other answer does without NumPy and the tables.
    from solvers.cube.engine.schedule import settle
    from solvers.cube.engine.search import Search

    search = Search(element, ways, blank.turns, blank.asked or 1, watch)

    def replayed() -> Outcome:
        found = tuple(search.solutions)
        for moves in found:
            if not blank.goal.is_reached(element * compose(moves, blank.size)):
                raise AssertionError(f"the search's answer does not solve {blank.colouring}")
        is_undone = bool(found) and found[0] in undos
        return replace(blank, solutions=found, searched=search.searched, is_undone=is_undone)

    try:
        settle(search, undos, seconds, shortest)
    except KeyboardInterrupt:
        raise Interrupted(replayed()) from None
    finally:
        search.close()
    return replayed()
