"""For each exercise that asks for a model: a brute force, and a right model unlike the book's."""

from itertools import combinations, pairwise, permutations, product

import networkx as nx
from constraint import Problem
from sympy.combinatorics import Permutation

from models import Puzzle, StateSpace

# Brute forces. Each gives the numbers that the mark must name.


def count_colourings(countries, borders, colours):
    maps = (
        dict(zip(countries, each, strict=True))
        for each in product(range(colours), repeat=len(countries))
    )
    return [sum(all(paint[a] != paint[b] for a, b in borders) for paint in maps)]


def is_good_table(order, friends, rivals):
    ring = "".join(order) + order[0]
    neighbours = f"{ring} {ring[::-1]}"
    return all(p in neighbours for p in friends) and not any(p in neighbours for p in rivals)


def count_seatings(guests, friends, rivals):
    return [sum(is_good_table(order, friends, rivals) for order in permutations(guests))]


def spans(length, deadline):
    return list(filter(lambda s: s[-1] - s[0] < length, combinations(range(deadline), length)))


def count_schedules(jobs, before):
    count = 0
    for plan in product(*(spans(length, deadline) for _, length, deadline in jobs)):
        hours, busy = dict(zip((job[0] for job in jobs), plan, strict=True)), sum(plan, ())
        count += len(set(busy)) == len(busy) and all(hours[a] < hours[b] for a, b in before)
    return [count]


def distance(graph, start, goal):
    lengths = nx.single_source_bellman_ford_path_length(graph, start)
    return [lengths[goal]] if goal in lengths else []


def lift_graph(top, up, down, wanted):
    graph = nx.empty_graph(range(1, top + 1), nx.DiGraph)
    graph.add_edges_from((a, b) for a, b in permutations(graph, 2) if b - a in (up, -down))
    return graph, 1, wanted


def dungeon_graph(rows):
    """Two copies of the map, without the key and with it."""
    graph, plan = nx.DiGraph(), nx.grid_2d_graph(len(rows), len(rows[0])).to_directed()
    for (here, there), layer in product(plan.edges, ["without", "with"]):
        old, new = (rows[row][column] for row, column in (here, there))
        if new not in ("#D" if layer == "without" else "#"):
            graph.add_edge((here, layer), (there, "with" if new == "k" else layer))
        if old == "S":
            graph.add_edge("in", (here, "without"), weight=0)
        if old == "G":
            graph.add_edge((here, layer), "out", weight=0)
    return graph, "in", "out"


def van_graph(roads, chargers, capacity):
    """A node is a town, and the charge that has been used."""
    graph = nx.MultiDiGraph()
    for used in range(capacity + 1):
        graph.add_edge(f"Z{used}", "end", weight=0)
        graph.add_weighted_edges_from((f"{town}{used}", f"{town}0", 3) for town in chargers)
        for *ends, length in (road for road in roads if used + road[2] <= capacity):
            for a, b in permutations(ends):
                graph.add_edge(f"{a}{used}", f"{b}{used + length}", weight=length)
    return graph, "A0", "end"


def flood(start, goal, neighbours):
    """How many positions there are, and how far the goal is."""
    depths, queue = {start: 0}, [start]
    for state in queue:
        for new in set(neighbours(state)) - depths.keys():
            depths[new] = depths[state] + 1
            queue.append(new)
    return [len(depths), depths[goal]]


def flood_shelf(books):
    def swaps(row):
        return (row[:n] + row[n + 1] + row[n] + row[n + 2 :] for n in range(len(row) - 1))

    return flood(books, "".join(sorted(books)), swaps)


def flood_grid(rows):
    def turned(lines):
        return tuple(map("".join, zip(*lines, strict=True)))

    def sideways(lines):
        for (n, line), by in product(enumerate(lines), range(len(lines[0]))):
            yield (*lines[:n], line[by:] + line[:by], *lines[n + 1 :])

    letters = iter(sorted("".join(rows)))
    goal = tuple("".join(next(letters) for _ in row) for row in rows)
    return flood(rows, goal, lambda now: [*sideways(now), *map(turned, sideways(turned(now)))])


def flood_burnt(stack):
    sizes = tuple(range(1, len(stack) + 1))
    return flood(
        stack, sizes, lambda now: ((*(-p for p in now[n - 1 :: -1]), *now[n:]) for n in sizes)
    )


# Right models, with other variables, states or points than the book's.


def colouring(countries, borders, colours):
    problem = Problem()
    problem.addVariables(range(len(countries)), "rgbyk"[:colours])
    for border in borders:
        problem.addConstraint(str.__ne__, [countries.index(country) for country in border])
    return problem


def seating(guests, friends, rivals):
    problem = Problem()
    problem.addVariables(range(len(guests)), list(guests))
    problem.addConstraint(
        lambda *order: set(order) == set(guests) and is_good_table(order, friends, rivals)
    )
    return problem


def workshop(jobs, before):
    problem = Problem()
    for name, length, deadline in jobs:
        problem.addVariable(name, spans(length, deadline))
    for pair in combinations((job[0] for job in jobs), 2):
        problem.addConstraint(lambda a, b: not set(a) & set(b), pair)
    for pair in before:
        problem.addConstraint(lambda a, b: max(a) < min(b), list(pair))
    return problem


def shelf(books):
    points = reversed(range(len(books)))
    swaps = {f"swap{a}": Permutation(a, b) for a, b in pairwise(points)}
    return Puzzle(swaps, sorted(books, reverse=True)), list(books[::-1])


def grid(rows):
    squares = [(r, c) for c in range(len(rows[0])) for r in range(len(rows))]
    lines = {}
    for point, (r, c) in enumerate(squares):
        lines.setdefault(f"left{r}", []).insert(0, point)
        lines.setdefault(f"up{c}", []).insert(0, point)
    letters = sorted("".join(rows))
    look = [letters[r * len(rows[0]) + c] for r, c in squares]
    moves = {name: Permutation([line]) for name, line in lines.items()}
    return Puzzle(moves, look), [rows[r][c] for r, c in squares]


def burnt(stack):
    """All the upper sides come first, and then all the lower."""
    count = len(stack)
    sizes = range(1, count + 1)
    moves = {f"T{n}": Permutation([[i, count + n - 1 - i] for i in range(n)]) for n in sizes}
    return Puzzle(moves, [*sizes, *(-n for n in sizes)]), [*stack, *(-n for n in stack)]


def on_a_graph(build):
    def model(*case):
        graph, start, goal = build(*case)
        return StateSpace(start, graph, goal)

    return lambda *case: distance(*build(*case)), model


BLANK_PAGES = {
    "colouring": (count_colourings, colouring),
    "seating": (count_seatings, seating),
    "workshop": (count_schedules, workshop),
    "lift": on_a_graph(lift_graph),
    "dungeon": on_a_graph(dungeon_graph),
    "van": on_a_graph(van_graph),
    "shelf": (flood_shelf, shelf),
    "grid": (flood_grid, grid),
    "burnt": (flood_burnt, burnt),
}
