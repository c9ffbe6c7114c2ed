"""The layout and the drawing of a small graph."""

from itertools import combinations
from math import dist
from random import Random
from xml.etree import ElementTree

import pytest

from solvers.display.figures import titled
from solvers.display.layouts import by_stress, in_layers
from solvers.display.networks import Edge, Node, draw_network

SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize("seed", range(30))
def test_no_two_nodes_overlap(seed):
    random = Random(seed)
    count = random.randint(1, 16)
    sizes = [(random.randint(26, 160), random.choice([26, 58])) for _ in range(count)]
    pairs = [(random.randrange(count), random.randrange(count)) for _ in range(seed * 2)]
    layers = [random.randrange(4) for _ in range(count)]
    for places in by_stress(sizes, pairs, (12, 22)), in_layers(sizes, pairs, layers, (12, 22)):
        for a, b in combinations(range(count), 2):
            gaps = (
                abs(places[a][n] - places[b][n]) - (sizes[a][n] + sizes[b][n]) / 2 for n in (0, 1)
            )
            assert max(gaps) > 0


def test_a_ring_is_untangled_and_fits_a_phone():
    ring = Random(1).sample(range(12), 12)
    pairs = list(zip(ring, ring[1:] + ring[:1], strict=True))
    places = by_stress([(26, 26)] * 12, pairs, (12, 22))
    for index, node in enumerate(ring):
        nearest = sorted(ring, key=lambda other: dist(places[node], places[other]))[1:3]
        assert set(nearest) == {ring[index - 1], ring[(index + 1) % 12]}
    assert max(places)[0] - min(places)[0] + 26 <= 340


def test_layers_run_down_the_page_with_children_under_their_parents():
    places = in_layers([(26, 26)] * 5, [(0, 1), (0, 2), (2, 3), (1, 4)], [0, 1, 1, 2, 2], (9, 9))
    assert places[0][1] < places[1][1] == places[2][1] < places[3][1]
    assert (places[4][0], places[3][0]) == (places[1][0], places[2][0])


def test_edges_between_the_same_nodes_do_not_hide_each_other():
    edges = [Edge(0, 1, "<go>"), Edge(1, 0, "back"), Edge(0, 1, "too", True), Edge(1, 1, "stay")]
    figure = draw_network([Node("a"), Node("b")], edges, directed=True, layers=[0, 1])
    root = ElementTree.fromstring(titled("T", figure).svg)
    paths = [path.get("d") for path in root.iter(f"{SVG}path")]
    assert sum(path.endswith("Z") for path in paths) == 4  # the arrows' heads
    assert len({frozenset(path[1:].split("L")) for path in paths}) == 8
    assert {"<go>", "back", "too", "stay"} <= {each.text for each in root.iter(f"{SVG}text")}
