"""The constraint network, or as much of it as can be read."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import islice

from solvers.constraints.csp import Label
from solvers.constraints.questions.solve import ConstraintAnswer
from solvers.constraints.views.names import brief_name, distinct_names, own_name, word
from solvers.core.views import WIDTH
from solvers.display.figures import MUTED, RED, Figure, caption
from solvers.display.networks import Edge, Node, draw_network
from solvers.display.words import counted, shortened

_MOST_VARIABLES, _MOST_NODES, _MOST_EDGES = 24, 32, 48
_MOST_IN_A_PART = 12  # variables
_MOST_LABELLED = 10  # edges
_LONGEST_VALUE = 9


class Network:
    """Variables are round nodes. A constraint on two is an edge, and any other a square node."""

    def __init__(self, answer: ConstraintAnswer) -> None:
        self._answer = answer
        self._names = {v: word(name) for v, name in distinct_names(answer.variables).items()}
        self._solution = (
            dict(zip(answer.variables, *answer.values[:1], strict=True)) if answer.values else {}
        )
        self._conflict = dict.fromkeys(answer.conflict.constraints if answer.conflict else ())
        self._involved = dict.fromkeys(v for label in self._conflict for v in label.variables)

    def figures(self, may_be_part: bool) -> Iterator[Figure]:
        """The whole, or else the conflict alone, or else a part."""
        variables, constraints = self._answer.variables, self._answer.constraints
        size = (
            f"{counted(len(variables), 'variable')} and {counted(len(constraints), 'constraint')}"
        )
        notes = []
        graph = self._readable(variables, constraints)
        if graph is None and self._conflict:
            variables, constraints = tuple(self._involved), tuple(self._conflict)
            graph = self._readable(variables, constraints)
            notes = [f"The problem has {size}. Only the conflict is drawn."]
        if graph is None and may_be_part:
            graph = self._part(variables, constraints)
            drawn = sum(not node.is_square for node in graph[0])
            whose = "the conflict's" if self._conflict else "the"
            notes = [f"The problem has {size}, too many to read. This part has {drawn} of"]
            notes.append(f"{whose} {counted(len(variables), 'variable')}.")
        if graph is None:
            yield caption(f"The network of {size} is too large to draw.", 12, WIDTH, fill=MUTED)
        elif graph[0]:
            yield draw_network(*graph, colour=RED)
            yield caption(" ".join([*self._key(*graph), *notes]), 12, WIDTH, fill=MUTED)

    def _key(self, nodes: list[Node], edges: list[Edge]) -> Iterator[str]:
        yield "A round node is a variable."
        if any(not nodes[edge.tail].is_square for edge in edges):
            yield "A line between two is a constraint on them."
        if any(node.is_square for node in nodes):
            yield "A box is a constraint on the variables that it is joined to."
        if self._conflict:
            yield "The conflict is heavy and red."

    def _part(
        self, variables: Sequence[Hashable], constraints: Sequence[Label]
    ) -> tuple[list[Node], list[Edge]]:
        nearest = list(islice(_breadth_first(variables, constraints), _MOST_IN_A_PART))
        for count in range(len(nearest), 0, -1):
            if graph := self._readable(nearest[:count], constraints):
                return graph
        return self._graph(nearest[:1], [])

    def _readable(
        self, variables: Sequence[Hashable], constraints: Sequence[Label]
    ) -> tuple[list[Node], list[Edge]] | None:
        if len(variables) > _MOST_VARIABLES:
            return None
        nodes, edges = self._graph(variables, constraints)
        return (nodes, edges) if len(nodes) <= _MOST_NODES and len(edges) <= _MOST_EDGES else None

    def _graph(
        self, variables: Sequence[Hashable], constraints: Sequence[Label]
    ) -> tuple[list[Node], list[Edge]]:
        """A constraint is left out if it joins none of those variables to another."""
        index = {variable: number for number, variable in enumerate(variables)}
        nodes = [Node(self._variable(each), each in self._involved) for each in variables]
        spokes = []
        between = defaultdict(list)
        for label in dict.fromkeys(constraints):  # those of one line and scope are drawn as one
            scope = dict.fromkeys(label.variables)
            ends = sorted(index[variable] for variable in scope if variable in index)
            is_picked = label in self._conflict
            if len(scope) == len(ends) == 2:
                between[ends[0], ends[1]].append(label)
            elif len(ends) >= min(2, len(scope)):
                spokes += [Edge(len(nodes), end, is_picked=is_picked) for end in ends]
                nodes.append(Node(_box_words(label, len(scope) - len(ends)), is_picked, True))
        edges = []
        for pair, labels in between.items():
            picked = [label for label in labels if label in self._conflict]
            names = ", ".join(dict.fromkeys(map(brief_name, picked or labels)))
            edges.append(Edge(*pair, names, bool(picked)))
        if len(edges) > _MOST_LABELLED:
            are_few = sum(edge.is_picked for edge in edges) <= _MOST_LABELLED
            edges = [e if e.is_picked and are_few else e._replace(label="") for e in edges]
        return nodes, edges + spokes

    def _variable(self, variable: Hashable) -> str:
        if variable not in self._solution:
            return self._names[variable]
        name, value = self._names[variable], word(self._solution[variable])
        return f"{name}={value}" if len(name + value) <= _LONGEST_VALUE else f"{name}\n= {value}"


def _box_words(label: Label, undrawn: int) -> str:
    kind = label.name.rpartition(" on line ")[0].removesuffix("Constraint")
    lines = [brief_name(label)]
    if not own_name(label) and kind not in ("", "Function"):
        lines.insert(0, shortened(word(kind), 16))
    return "\n".join([*lines, f"(+{undrawn:,} not drawn)"] if undrawn else lines)


def _breadth_first(
    variables: Sequence[Hashable], constraints: Sequence[Label]
) -> Iterator[Hashable]:
    """Each variable, with neighbours close together. Narrow constraints are followed first."""
    scopes = defaultdict(list)
    for label in sorted(constraints, key=lambda label: len(label.variables)):
        for variable in label.variables:
            scopes[variable].append(label.variables)
    seen = set()
    for start in variables:
        queue = [start]
        for variable in queue:
            if variable not in seen:
                seen.add(variable)
                yield variable
                queue += [other for scope in scopes[variable] for other in scope]
