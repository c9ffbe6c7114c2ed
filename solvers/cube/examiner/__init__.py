"""Cubes for testing other people's programs."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random

from models.cube.colours import exchanged, solved_like, stickers_off
from models.cube.moves import Colouring, CubeCase, apply, compose, is_solved
from models.cube.turns import Move
from models.notation.cube.contest import (
    COLOUR_NAME,
    MOST_MOVES,
    MOVES,
    from_input_order,
    to_input_order,
    write_cube,
)
from solvers.cube.examiner.corner_cases import corner_cases, ending_in, solved_in
from solvers.protocol import Examiner

# Ways to misread a face, each with the order in which such a program takes its stickers.
_MISREADINGS = {
    "turned half way round": (8, 7, 6, 5, 4, 3, 2, 1, 0),
    "turned by a quarter": (6, 3, 0, 7, 4, 1, 8, 5, 2),
    "turned by a quarter the other way": (2, 5, 8, 1, 4, 7, 0, 3, 6),
    "with each row backwards": (2, 1, 0, 5, 4, 3, 8, 7, 6),
    "with its rows in reverse order": (6, 7, 8, 3, 4, 5, 0, 1, 2),
}


def _with_face_read(face: int, order: tuple[int, ...], case: CubeCase) -> CubeCase:
    """The case, rewritten so that a program which misreads this face gets it right."""
    colours = to_input_order(case.colouring)
    first = 9 * (face - 1)
    seen = "".join(colours[first + place] for place in order)
    return case._replace(colouring=from_input_order(colours[:first] + seen + colours[first + 9 :]))


def _solved(random: Random) -> Colouring:
    return solved_in(random.sample(list(COLOUR_NAME), 6))


def _moves(random: Random, count: int | None = None) -> list[Move]:
    longest = random.choice([6, MOST_MOVES])
    return random.choices(list(MOVES.values()), k=count or random.randint(1, longest))


class CubeExaminer(Examiner[CubeCase]):
    """Makes cases in the contest's format, and shrinks one that a program gets wrong."""

    most_cases = 1

    def write(self, cases: Iterable[CubeCase], count: int) -> Iterator[str]:
        return (write_cube(*case) for case in cases)

    def corner_cases(self) -> dict[str, list[CubeCase]]:
        return corner_cases()

    def misreadings(self) -> dict[str, Callable[[CubeCase], CubeCase]]:
        rewrites: dict[str, Callable[[CubeCase], CubeCase]] = {}
        for face in range(6, 0, -1):
            rule = f"Face {face} is read from outside, with face {1 if face > 4 else 6} on top."
            for way, order in _MISREADINGS.items():
                hint = f"{rule} The program reads it {way}."
                rewrites[hint] = partial(_with_face_read, face, order)
        return rewrites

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
        chunk = len(moves)
        while chunk:
            for start in range(0, len(moves), chunk):
                rest = moves[:start] + moves[start + chunk :]
                yield from dict.fromkeys([ending_in(end, rest), CubeCase(colouring, rest)])
            chunk //= 2
        goal = solved_like(end)
        off = stickers_off(end)
        for place in off:
            donors = [other for other in off if end[other] == goal[place]]
            if donors:
                yield ending_in(exchanged(end, place, donors[0]), moves)


EXAMINER = CubeExaminer()
