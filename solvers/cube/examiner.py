"""Cubes for testing other people's programs."""

from collections.abc import Iterable, Iterator
from random import Random

from models.cube.contest import COLOUR_NAME, MOST_MOVES, MOVES, write_cube
from models.cube.moves import (
    Colouring,
    Move,
    apply,
    compose,
    exchanged,
    is_solved,
    solved_like,
    stickers_off,
)
from solvers.cube.corners import corner_cases as corner_cases
from solvers.cube.corners import ending_in, solved_in
from solvers.cube.reader import CubeCase

MOST_CASES = 1


def write(cases: Iterable[CubeCase], count: int) -> Iterator[str]:
    return (write_cube(*case) for case in cases)


def _solved(random: Random) -> Colouring:
    return solved_in(random.sample(list(COLOUR_NAME), 6))


def _moves(random: Random, count: int | None = None) -> list[Move]:
    longest = random.choice([6, MOST_MOVES])
    return random.choices(list(MOVES.values()), k=count or random.randint(1, longest))


def win(random: Random) -> CubeCase:
    return ending_in(_solved(random), _moves(random))


def near_miss(random: Random) -> CubeCase:
    """A win with two stickers exchanged, or with one move changed."""
    while True:
        colouring, moves = win(random)
        if random.random() < 0.5:
            colouring = exchanged(colouring, *random.sample(range(len(colouring)), 2))
        else:
            at = random.randrange(len(moves))
            moves = (*moves[:at], *_moves(random, 1), *moves[at + 1 :])
        if not is_solved(apply(compose(moves), colouring)):
            return CubeCase(colouring, moves)


def random_case(random: Random) -> CubeCase:
    colours = _solved(random)
    return CubeCase("".join(random.sample(colours, len(colours))), tuple(_moves(random)))


def heavy_case(random: Random) -> CubeCase:
    return ending_in(_solved(random), _moves(random, MOST_MOVES))


def simpler(case: CubeCase) -> Iterator[CubeCase]:
    """Fewer moves, with the same end or the same start; or an end with fewer stickers off."""
    colouring, moves = case
    end = apply(compose(moves), colouring)
    size = len(moves)
    while size:
        for start in range(0, len(moves), size):
            rest = moves[:start] + moves[start + size :]
            yield from dict.fromkeys([ending_in(end, rest), CubeCase(colouring, rest)])
        size //= 2
    goal, off = solved_like(end), stickers_off(end)
    for place in off:
        for other in [other for other in off if end[other] == goal[place]][:1]:
            yield ending_in(exchanged(end, place, other), moves)
