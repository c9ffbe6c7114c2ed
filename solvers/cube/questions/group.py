"""The group that some algorithms generate."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from sympy.combinatorics import Permutation, PermutationGroup

from models.cube.moves import compose
from models.cube.turns import Move
from solvers.answers import Shown
from solvers.cube.reader.given import Element, given_element, given_generators

Given: TypeAlias = Element | str


def product(element: Element, size: int) -> Permutation:
    return element if isinstance(element, Permutation) else compose(element, size)


@dataclass(frozen=True)
class Subgroup(Shown):
    generators: tuple[Element, ...]
    asked: tuple[Element, ...]
    size: int

    @cached_property
    def group(self) -> PermutationGroup:
        return PermutationGroup([product(each, self.size) for each in self.generators])

    @property
    def order(self) -> int:
        return int(self.group.order())

    def contains(self, algorithm: Given) -> bool:
        element = given_element(algorithm, self.size, "algorithm")
        return bool(self.group.contains(product(element, self.size)))


def group(
    *generators: Given | Sequence[Given], contains: Given | Sequence[Given] = (), size: int = 3
) -> Subgroup:
    """How many cubes can these algorithms make, and is that one among them?"""
    listed = [each for given in generators for each in _several(given)]
    if not listed:
        raise ValueError("expected one generator or more")
    found = [given_generators(each, size, f"generator {n}") for n, each in enumerate(listed, 1)]
    asked = (given_element(each, size, "--contains") for each in _several(contains))
    return Subgroup(tuple(moves for some in found for moves in some), tuple(asked), size)


def _several(given: Given | Sequence[Given]) -> Sequence[Given]:
    if isinstance(given, Move):
        return [(given,)]
    if isinstance(given, str | Permutation):
        return [given]
    parts: Any = tuple(given)
    return [parts] if any(isinstance(each, Move) for each in parts) else list(parts)
