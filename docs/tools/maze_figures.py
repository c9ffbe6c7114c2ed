"""The figures of the maze chapter."""

import drawsvg as svg
import networkx as nx

from docs.live.searches import SEARCHES
from docs.tools.examples import example
from docs.tools.frames import frame
from models.maze import PUSHES, Card, Game, board_graph, play, winning_turns
from models.maze.board import Square
from models.maze.cards import FOUR_WAY, turnings
from solvers import draw, maze
from solvers.display.figures import (
    BLUE,
    INK,
    MUTED,
    RED,
    WHITE,
    Drawing,
    Figure,
    arrow,
    caption,
    column,
    heading,
    labelled,
    row,
    stroke,
    text,
    through,
    titled,
)
from solvers.maze import trace as traced
from solvers.maze.views.drawing import centre, draw_board, draw_card, draw_scenes
from solvers.maze.views.scene import Scene

GAME: Game = example("maze")


def win() -> Drawing:
    return draw(maze.solve(GAME))


def _graph(title: str, game: Game, pick_out: bool) -> Figure:
    """Nodes and edges; the piece's component, and the target's, may be picked out."""
    assert game.target is not None
    graph, board = board_graph(game.board), draw_board(Scene("", game))
    colour: dict[Square, str] = {}
    for end, shade in [(game.target, RED), (game.piece, BLUE)] if pick_out else []:
        colour |= dict.fromkeys(nx.node_connected_component(graph, end), shade)
    elements = [
        stroke(
            through(map(centre, edge)), colour.get(edge[0], MUTED), 5 if edge[0] in colour else 2
        )
        for edge in graph.edges
    ]
    letters = {game.piece: "P", game.target: "T"}
    for square in graph:
        radius = 12 if square in letters else 8 if square in colour else 5
        elements.append(svg.Circle(*centre(square), radius, fill=colour.get(square, INK)))
    elements += [text(mark, *centre(square), fill=WHITE) for square, mark in letters.items()]
    return column([heading(title), board._replace(elements=elements)], 8)


def graph() -> Drawing:
    cards = draw_scenes(Scene("Cards", GAME))
    both = row([cards, arrow(), _graph("Nodes and edges", GAME, False)], 12, 0.54)
    return titled("The board as a graph", both)


def components() -> Drawing:
    turn = next(winning_turns(GAME))
    before = _graph("Before: two components", GAME, True)
    after = _graph("After the push at (1,6): one", play(GAME, turn.push, turn.card), True)
    return titled(
        "The components of the piece and the target", row([before, arrow(), after], 12, 0.54)
    )


def relaxation() -> Drawing:
    corners = [labelled(draw_card(card).scaled(1.6), card) for card in turnings(Card("NE"))]
    cross = labelled(draw_card(FOUR_WAY).scaled(1.6), FOUR_WAY)
    title = "The four-way card has every turning's paths"
    return titled(title, row([*corners, arrow(), cross], 20, 0.35))


def trap() -> Drawing:
    game: Game = example("maze", "maze-trap")
    walk = nx.shortest_path(board_graph(game.board), game.piece, game.target)
    push = PUSHES[1, 2]
    after = play(game, push, game.spare)
    region = nx.node_connected_component(board_graph(after.board), after.piece)
    boards = draw_scenes(
        Scene("Now: a walk exists", game, push, game.spare, tuple(walk)),
        Scene("After one of the 12 pushes", after, push, region=region),
    )
    note = caption("The walk crosses every line that can slide, and each push breaks it.")
    return titled("Connected now, and lost after every push", boards, note)


def plan() -> Drawing:
    return draw(maze.plan(example("maze", case=2)))


def trace() -> Drawing:
    return frame(traced(SEARCHES["maze"].case).at(-4))


FIGURES = [trace, win, graph, components, relaxation, trap, plan]
