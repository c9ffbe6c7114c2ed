"""Why some generators cannot solve a position: the plainest invariant that it breaks, in words.

In order: the colours in each orbit, whole pieces, parity, and the sum of the orientations. Failing
those, sifting names the first points that cannot be put right. Each test reads the position's look
alone, so its claim holds whichever permutation made that look. Text numbers the points from 1.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, groupby
from typing import NamedTuple

from sympy.combinatorics import Permutation

from models.permutations import Puzzle
from solvers.core.budget import OutOfBudgetError
from solvers.display.words import listed
from solvers.permutations.engine.reachability import Reachability, allowed_by_look
from solvers.permutations.engine.states import Generators
from solvers.protocol import Watcher, unwatched

Piece = tuple[int, ...]
Look = list[int]  # each colour is known by the first point that has it when solved


class _Parity(NamedTuple):
    """The signs of the permutations of one orbit, of points or of pieces."""

    orbit: list[Piece]
    odd_moves: int  # a bit for each generator
    is_odd: bool  # the position


def broken_invariant(
    puzzle: Puzzle, generators: Generators, element: Permutation, watch: Watcher = unwatched
) -> str:
    """The reason, for generators from the puzzle's group that are known not to solve `element`."""
    position = _Position(puzzle, generators, element)
    reasons = chain(
        position.outside_orbit(), position.taken_apart(), position.parity(), position.orientation()
    )
    return next(reasons, None) or position.sifted(watch)


class _Position:
    """A look and the moves that may change it. Each test relies on the earlier ones passing."""

    def __init__(self, puzzle: Puzzle, generators: Generators, element: Permutation) -> None:
        self._generators = generators
        self._moves: list[list[int]] = [generator.array_form for generator in generators]
        self._pieces = puzzle.pieces
        self._state: list[int] = (~element).array_form
        self._solved: Look = [puzzle.look.index(colour) for colour in puzzle.look]
        self._look: Look = [self._solved[sticker] for sticker in self._state]
        self._point_orbits = self._orbits((point,) for point in range(len(self._look)))
        self._piece_orbits = self._orbits(piece for piece in self._pieces if len(piece) > 1)

    def _images(self, piece: Piece) -> list[Piece]:
        """Everywhere that the moves can take these points, in order."""
        found = [piece]
        seen = {piece}
        for each in found:
            images = {tuple(move[point] for point in each) for move in self._moves}
            found += sorted(images - seen)
            seen |= images
        return found

    def _orbits(self, pieces: Iterable[Piece]) -> list[list[Piece]]:
        """The orbits of these pieces, with each piece listed one way round."""
        orbits = []
        seen: set[int] = set()
        for piece in pieces:
            if piece[0] not in seen:
                orbits.append(list({min(image): image for image in self._images(piece)}.values()))
                seen.update(*orbits[-1])
        return orbits

    def outside_orbit(self) -> Iterator[str]:
        for orbit in sorted(self._point_orbits, key=len):
            points = sorted(chain(*orbit))
            needed = Counter(self._solved[point] for point in points)
            held = Counter(self._look[point] for point in points)
            for colour in needed - held:
                home = next(point for point in points if self._solved[point] == colour)
                if len(points) == 1:
                    yield f"Point {home + 1} is wrong, and no move changes it."
                elif self._solved.count(colour) == 1:
                    yield (
                        f"What belongs at point {home + 1} is at point"
                        f" {self._look.index(colour) + 1}, outside its orbit: {_named(points)}."
                    )
                else:
                    yield (
                        f"The orbit of {_named(points)} needs {needed[colour]} of the colour that"
                        f" belongs at point {home + 1}, and has {held[colour]}."
                    )

    def taken_apart(self) -> Iterator[str]:
        real = {_colours(piece, self._solved) for piece in self._pieces}
        for piece in self._pieces:
            if len(piece) > 1 and _colours(piece, self._look) not in real:
                yield (
                    f"A piece is taken apart: {_named(piece)} always move together,"
                    " and what they hold belongs to no one piece."
                )
        for piece in chain(*(orbit for orbit in self._piece_orbits if len(orbit) > 1)):
            shown = [self._look[point] for point in piece]
            if all([self._solved[n] for n in image] != shown for image in self._images(piece)):
                yield (
                    f"The piece at {_named(piece)} has its colours in an order that fits nowhere"
                    " that the moves can take it."
                )

    def _parities(self, orbits: list[list[Piece]]) -> Iterator[_Parity]:
        """Of those orbits in which no two members look alike: the others have no parity."""
        for orbit in orbits:
            home_of = {_colours(piece, self._solved): n for n, piece in enumerate(orbit)}
            shown = [_colours(piece, self._look) for piece in orbit]
            if len(home_of) < len(orbit) or home_of.keys() != set(shown):
                continue
            index_of = {point: n for n, piece in enumerate(orbit) for point in piece}
            odd_moves = sum(
                _is_odd([index_of[move[piece[0]]] for piece in orbit]) << bit
                for bit, move in enumerate(self._moves)
            )
            yield _Parity(orbit, odd_moves, _is_odd([home_of[colours] for colours in shown]))

    def parity(self) -> Iterator[str]:
        are_distinct = len(set(self._solved)) == len(self._solved)
        if are_distinct and _is_odd(self._look) and not any(map(_is_odd, self._moves)):
            yield "The position is an odd permutation of the points, and every move is even."
        parities = list(self._parities(self._piece_orbits + self._point_orbits))
        for orbit, odd_moves, is_odd in parities:
            if is_odd and not odd_moves:
                yield f"The position is odd on {_members(orbit)}, and every move is even there."
        if linked := _odd_combination(parities):
            signs = (f"{'odd' if p.is_odd else 'even'} on {_members(p.orbit)}" for p in linked)
            rule = "both or on neither" if len(linked) == 2 else "an even number of those orbits"
            yield f"The position is {'; and '.join(signs)}. Every move is odd on {rule}."

    def orientation(self) -> Iterator[str]:
        for first, *_ in self._piece_orbits:
            cycle = self._in_turning_order(first)
            if len(cycle) < len(first):
                continue
            [orbit] = self._orbits([cycle])
            solved = _orientation_sum(orbit, self._solved)
            shown = _orientation_sum(orbit, self._look)
            turned = ([self._solved[point] for point in move] for move in self._moves)
            if solved is None or shown is None or shown == solved or not self._are_real(orbit):
                continue
            if all(_orientation_sum(orbit, look) == solved for look in turned):
                yield (
                    f"The orientations of {_members(orbit)} do not add up to a multiple of"
                    f" {len(cycle)}, and every move changes their sum by such a multiple."
                )

    def _are_real(self, orbit: list[Piece]) -> bool:
        """Whether it holds its own pieces, with their colours in order. Others have no twist."""

        def contents(look: Look) -> list[tuple[int, ...]]:
            return sorted(min(_ways_round(piece, look)) for piece in orbit)

        return contents(self._look) == contents(self._solved)

    def _in_turning_order(self, piece: Piece) -> Piece:
        """The longest cycle of its points that turning the piece in its place can make."""
        cycles = []
        for image in self._images(piece):
            if piece[0] in image:
                goes_to = dict(zip(piece, image, strict=True))
                cycle = [piece[0]]
                while goes_to[cycle[-1]] != piece[0]:
                    cycle.append(goes_to[cycle[-1]])
                cycles.append(tuple(cycle))
        return max(cycles, key=len)

    def sifted(self, watch: Watcher) -> str:
        """Puts the pieces right in the order of the base, until one cannot be."""
        allowed = allowed_by_look(self._solved)
        pieces = sorted(self._pieces, key=lambda piece: len(allowed[piece[0]]))
        base = [piece[0] for piece in pieces]
        moving = [piece for piece in pieces if len(self._images(piece[:1])) > 1]

        @cache
        def can_be_right(count: int) -> bool | None:
            wanted = {point: allowed[point] for point in chain(*moving[:count])}
            try:
                search = Reachability(wanted, self._generators, base, watch)
                return search.find_goal_state(self._state) is not None
            except OutOfBudgetError:
                return None

        last = bisect_left(range(1, len(moving)), True, key=lambda n: can_be_right(n) is False)
        if last and can_be_right(last):
            earlier = list(chain(*moving[:last]))
            verb = "is" if len(earlier) == 1 else "are"
            together = " all" if len(moving[last]) > 1 else ""
            return (
                f"Once {_named(earlier)} {verb} right, {_named(moving[last])} cannot{together} be."
            )
        return f"No moves put {_named(chain(*moving[: last + 1]))} right at once."


def _colours(piece: Piece, look: Look) -> tuple[int, ...]:
    return tuple(sorted(look[point] for point in piece))


def _is_odd(images: list[int]) -> bool:
    return bool(Permutation(images).is_odd)


def _odd_combination(parities: list[_Parity]) -> list[_Parity]:
    """Orbits whose signs cancel for each move and not for the position, by elimination modulo 2."""
    rows: list[tuple[int, set[int]]] = []  # some orbits' odd moves together, and those orbits
    for number, parity in enumerate(parities):
        odd_moves, members = parity.odd_moves, {number}
        for row_moves, row_members in rows:
            if odd_moves ^ row_moves < odd_moves:  # it has the row's leading bit
                odd_moves ^= row_moves
                members ^= row_members
        if odd_moves:
            rows.append((odd_moves, members))
        elif sum(parities[member].is_odd for member in members) % 2:
            return [parities[member] for member in sorted(members)]
    return []


def _ways_round(piece: Piece, look: Look) -> list[tuple[int, ...]]:
    return [tuple(look[point] for point in piece[n:] + piece[:n]) for n in range(len(piece))]


def _orientation_sum(orbit: list[Piece], look: Look) -> int | None:
    """Counting each piece's turns from its least way round. None if some turn would not show."""
    size = len(orbit[0])
    total = 0
    for piece in orbit:
        ways = _ways_round(piece, look)
        if len(set(ways)) < size:
            return None
        total += ways.index(min(ways))
    return total % size


def _members(orbit: Sequence[Piece]) -> str:
    points = _named(chain(*orbit))
    if len(orbit[0]) == 1:
        return points
    return f"the {len(orbit)} pieces at {points}" if len(orbit) > 1 else f"the piece at {points}"


def _named(points: Iterable[int]) -> str:
    """Such as "points 1 to 4, 7 and 8"."""
    numbers = sorted(point + 1 for point in points)
    parts: list[object] = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run
    return f"{'point' if len(numbers) == 1 else 'points'} {listed(parts)}"
