"""The group that some algorithms generate."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from sympy.combinatorics import PermutationGroup

from models.cube.algorithms import Algorithm
from models.cube.moves import Move, compose
from solvers.answers import Shown
from solvers.cube.reader.given import given_generators, given_moves

Given = Algorithm | str


@dataclass(frozen=True)
class Subgroup(Shown):
    generators: tuple[Algorithm, ...]
    asked: tuple[Algorithm, ...]
    size: int

    @cached_property
    def group(self) -> PermutationGroup:
        return PermutationGroup([compose(moves, self.size) for moves in self.generators])

    @property
    def order(self) -> int:
        return int(self.group.order())

    def contains(self, algorithm: Given) -> bool:
        return bool(self.group.contains(compose(given_moves(algorithm, self.size), self.size)))


def group(
    *generators: Given | Sequence[Given], contains: Given | Sequence[Given] = (), size: int = 3
) -> Subgroup:
    """How many cubes can these algorithms make, and is that one among them?"""
    listed = [each for given in generators for each in _several(given)]
    if not listed:
        raise ValueError("expected one generator or more")
    found = [given_generators(each, size, f"generator {n}") for n, each in enumerate(listed, 1)]
    asked = (given_moves(each, size, "--contains") for each in _several(contains))
    return Subgroup(tuple(moves for some in found for moves in some), tuple(asked), size)


def _several(given: Given | Sequence[Given]) -> Sequence[Given]:
    if isinstance(given, Move):
        return [(given,)]
    if isinstance(given, str):
        return [given]
    parts: Any = tuple(given)
    return [parts] if any(isinstance(each, Move) for each in parts) else list(parts)
