"""Where to put the nodes of a small graph. Nodes are numbers, and nothing is left to chance."""

import cmath
from collections.abc import Sequence
from itertools import combinations
from math import tau
from statistics import fmean

from solvers.display.figures import Point

Pairs = Sequence[tuple[int, int]]

_ROUNDS = 120
_PHONE = 340, 400  # a picture of this size needs no shrinking


def in_layers(
    sizes: Sequence[Point], pairs: Pairs, layers: Sequence[int], gap: Point
) -> list[Point]:
    """A row for each layer. Each is ordered by the barycentres of its neighbours above."""
    neighbours = _neighbours(len(sizes), pairs)
    places: dict[int, Point] = {}

    def barycentre(node: int) -> float:
        return fmean([places[other][0] for other in neighbours[node] if other in places] or [0])

    top = 0.0
    for layer in sorted(set(layers)):
        row = sorted((node for node, each in enumerate(layers) if each == layer), key=barycentre)
        step = max(sizes[node][0] for node in row) + gap[0]
        height = max(sizes[node][1] for node in row)
        for index, node in enumerate(row):
            places[node] = (index - (len(row) - 1) / 2) * step, top + height / 2
        top += height + gap[1]
    return [places[node] for node in range(len(sizes))]


def by_stress(sizes: Sequence[Point], pairs: Pairs, gap: Point) -> list[Point]:
    """Stress majorization: distances on the page follow distances in the graph."""
    count = len(sizes)
    circle = [cmath.rect(1, tau * (n / count - 1 / 4)) for n in range(count)]
    if count > 3 and len(set(map(frozenset, pairs))) > count * (count - 1) / 3:
        points = circle  # nearly all are neighbours, and a node inside would hide edges
    else:
        distances = _distances(count, pairs)
        # Two starts, since either may end in a tangle.
        relaxed = (_relaxed(start, distances) for start in (_from_pivots(distances), circle))
        points = _upright(min(relaxed, key=lambda each: round(_stress(each, distances), 3)))

    def scale(axis: int, coordinates: list[float]) -> float:
        """To fill a phone's screen, unless that makes the edges too short or needlessly long."""
        shortest = gap[axis] + fmean(size[axis] for size in sizes)
        room = _PHONE[axis] - max(size[axis] for size in sizes)
        fitting = room / max(max(coordinates) - min(coordinates), 1)
        return max(shortest, min(fitting, 70 * len(pairs) / count))

    across = scale(0, [point.real for point in points])
    down = scale(1, [point.imag for point in points])
    return _apart([[point.real * across, point.imag * down] for point in points], sizes)


def _neighbours(count: int, pairs: Pairs) -> list[list[int]]:
    neighbours: list[list[int]] = [[] for _ in range(count)]
    for one, other in pairs:
        neighbours[one].append(other)
        neighbours[other].append(one)
    return neighbours


def _distances(count: int, pairs: Pairs) -> list[list[int]]:
    """Separate components are first joined end to end, so that they lie one below another."""
    links = list(pairs)
    while len(reached := _depths(0, _neighbours(count, links))) < count:
        links.append((list(reached)[-1], min(set(range(count)) - set(reached))))
    neighbours = _neighbours(count, links)
    rows = (_depths(source, neighbours) for source in range(count))
    return [[depths[node] for node in range(count)] for depths in rows]


def _depths(source: int, neighbours: list[list[int]]) -> dict[int, int]:
    """By breadth-first search, so the farthest node is the last."""
    depths, queue = {source: 0}, [source]
    for node in queue:
        for other in neighbours[node]:
            if other not in depths:
                depths[other] = depths[node] + 1
                queue.append(other)
    return depths


def _from_pivots(distances: list[list[int]]) -> list[complex]:
    """Each node by its distances from three that are far apart, nudged so that none coincide."""
    nodes = range(len(distances))
    first = max(nodes, key=distances[0].__getitem__)
    second = max(nodes, key=distances[first].__getitem__)
    third = max(nodes, key=lambda node: min(distances[first][node], distances[second][node]))
    return [
        complex(row[first] - row[second], row[third]) + cmath.rect(0.1, node)
        for node, row in enumerate(distances)
    ]


def _relaxed(points: list[complex], distances: list[list[int]]) -> list[complex]:
    """Each node in turn moves to the weighted mean of where the others would have it."""
    for _ in range(_ROUNDS):
        for node, row in enumerate(distances):
            here, total, weight = points[node], 0j, 0.0
            for there, wanted in zip(points, row, strict=True):
                if there != here:
                    total += (there + wanted * (here - there) / abs(here - there)) / wanted**2
                    weight += wanted**-2
            points[node] = total / weight if weight else here
    return points


def _stress(points: list[complex], distances: list[list[int]]) -> float:
    pairs = combinations(range(len(points)), 2)
    return sum((abs(points[a] - points[b]) / distances[a][b] - 1) ** 2 for a, b in pairs)


def _upright(points: list[complex]) -> list[complex]:
    """Turned so that the long axis runs down the page, with the first node in the top half."""
    centre = sum(points) / len(points)
    spread = sum((point - centre) ** 2 for point in points)
    # A round graph has no long axis, and its first node goes at the top.
    angle = cmath.phase(spread) / 2 if abs(spread) > 0.1 else cmath.phase(points[0] - centre)
    turned = [(point - centre) * cmath.rect(1, tau / 4 - angle) for point in points]
    return [-point for point in turned] if turned[0].imag > 0.01 else turned


def _apart(places: list[list[float]], sizes: Sequence[Point]) -> list[Point]:
    """Boxes that overlap are parted by moving the lower one down, which keeps the width."""
    settled: dict[int, Point] = {}
    for node in sorted(range(len(places)), key=lambda node: round(places[node][1])):
        x, y = places[node]
        for other in sorted(settled, key=lambda other: settled[other][1]):
            across, down = (
                (a + b) / 2 + 10 for a, b in zip(sizes[node], sizes[other], strict=True)
            )
            if abs(x - settled[other][0]) < across and abs(y - settled[other][1]) < down:
                y = settled[other][1] + down
        settled[node] = x, y
    return [(round(settled[node][0]), round(settled[node][1])) for node in range(len(places))]
