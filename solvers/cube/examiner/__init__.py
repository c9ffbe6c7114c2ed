"""Cubes for testing other people's programs."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from models.cube.colours import exchanged, solved_like, stickers_off
from models.cube.moves import Colouring, CubeCase, apply, compose, is_solved
from models.cube.turns import Move
from models.notation.cube.contest import COLOUR_NAME, MOST_MOVES, MOVES, write_cube
from solvers.cube.examiner.corner_cases import corner_cases, ending_in, solved_in
from solvers.cube.examiner.misreadings import misreadings
from solvers.protocol import Examiner


def _solved(random: Random) -> Colouring:
    return solved_in(random.sample(list(COLOUR_NAME), 6))


def _moves(random: Random, count: int | None = None) -> list[Move]:
    longest = random.choice([6, MOST_MOVES])
    return random.choices(list(MOVES.values()), k=count or random.randint(1, longest))


class CubeExaminer(Examiner[CubeCase]):
    most_cases = 1

    def write(self, cases: Iterable[CubeCase], count: int) -> Iterator[str]:
        return (write_cube(*case) for case in cases)

    def corner_cases(self) -> dict[str, list[CubeCase]]:
        return corner_cases()

    def misreadings(self) -> dict[str, Callable[[CubeCase], CubeCase]]:
        return misreadings()

    def win(self, random: Random) -> CubeCase:
        return ending_in(_solved(random), _moves(random))

    def near_miss(self, random: Random) -> CubeCase:
        """A win with two stickers exchanged, or with one move changed."""
        while True:
            colouring, moves = self.win(random)
            if random.random() < 0.5:
                colouring = exchanged(colouring, *random.sample(range(len(colouring)), 2))
            else:
                at = random.randrange(len(moves))
                moves = (*moves[:at], *_moves(random, 1), *moves[at + 1 :])
            if not is_solved(apply(compose(moves), colouring)):
                return CubeCase(colouring, moves)

    def random_case(self, random: Random) -> CubeCase:
        colours = _solved(random)
        return CubeCase("".join(random.sample(colours, len(colours))), tuple(_moves(random)))

    def heavy_case(self, random: Random) -> CubeCase:
        return ending_in(_solved(random), _moves(random, MOST_MOVES))

    def simpler(self, case: CubeCase, /) -> Iterator[CubeCase]:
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


EXAMINER = CubeExaminer()
