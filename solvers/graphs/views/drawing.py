"""A path as a strip of states, and a small graph with some of it picked out."""

from collections.abc import Collection, Iterator, Mapping, Sequence

import networkx as nx

from solvers.display.figures import MUTED, Figure, arrow, caption, column, fixed_width, row
from solvers.display.networks import Edge, Node, draw_network
from solvers.graphs.questions.solve import SmallGraph
from solvers.graphs.reader.labels import label

_WIDTH = 700  # of a strip's row
_MOST_EDGES = 120  # more cannot be told apart
_LONGEST_LABEL = 16  # with a longer one, the states are numbered and listed below
_MOST_LAYERS = 12  # more rows would make a picture too tall for a screen


def draw_strip(states: Sequence[str], moves: Sequence[str]) -> Iterator[Figure]:
    """Rows of states, each but the first after the arrow of its move."""
    line = [fixed_width(states[0])]
    for move, state in zip(moves, states[1:], strict=True):
        name = caption(move, 12, 130, fill=MUTED)
        way = column([name, arrow(max(name.width, 36))], 0)
        step = row([way, fixed_width(state)], 12, 0.5)
        if sum(each.width + 12 for each in line) + step.width > _WIDTH:
            yield row(line, 12, 0.5)
            line = []
        line.append(step)
    yield row(line, 12, 0.5)


def can_draw(graph: SmallGraph) -> bool:
    return len(graph.edges) <= _MOST_EDGES


def draw_graph(
    graph: SmallGraph,
    picked: Collection[object],
    square: Collection[object],
    path: Mapping[tuple[object, object], str],
) -> Figure:
    """`path` names the edges to pick out. If every edge has its reverse, a line stands for both."""
    labels = list(map(label, graph.states))
    key = []
    if max(map(len, labels)) > _LONGEST_LABEL:
        key = [fixed_width("\n".join(f"{n:2}  {words}" for n, words in enumerate(labels, 1)))]
        labels = [str(n) for n in range(1, len(labels) + 1)]
    nodes = [
        Node(words, state in picked, state in square)
        for words, state in zip(labels, graph.states, strict=True)
    ]
    names = {(a, b): path.get((graph.states[a], graph.states[b])) for a, b in graph.edges}
    is_directed = any((b, a) not in names for a, b in names)
    edges = [
        Edge(a, b, name or "", name is not None)
        for (a, b), name in names.items()
        if is_directed or name is not None or (a < b and names[b, a] is None)
    ]
    return column([draw_network(nodes, edges, directed=is_directed, layers=_layers(graph)), *key])


def _layers(graph: SmallGraph) -> list[int] | None:
    """Each state's depth, with those that cannot be reached in a last row."""
    whole: nx.DiGraph[int] = nx.DiGraph(graph.edges)
    whole.add_node(0)
    depths = nx.single_source_shortest_path_length(whole, 0)
    last = max(depths.values()) + 1
    layers = [depths.get(place, last) for place in range(len(graph.states))]
    return layers if last <= _MOST_LAYERS else None
