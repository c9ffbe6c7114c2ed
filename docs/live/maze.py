"""The maze playground."""

from collections.abc import Iterator, Sequence

import networkx as nx

from docs.live.playground import Reply, State, Watch, section, step
from models.maze import CARDS, Board, Card, Game, Position, Turn, board_view, play, pushes, turnings
from models.maze import write_position as written
from solvers import draw
from solvers.maze import advise, deal, plan, solve

EXAMPLE = {"position": written(deal(seed=3)[0], glyphs=True), "question": "plan"}

# One card of each shape, from the fewest openings to the most.
_SHAPES = [card for card in CARDS if card == min(turnings(card), key=CARDS.index)]


def fixtures() -> Reply:
    return {}


def _square(text: str) -> tuple[int, int]:
    row, column = map(int, text.split(","))
    return row, column


def _reachable(game: Game) -> set[tuple[int, int]]:
    return set(nx.node_connected_component(board_view(game.board), game.piece))


def board(state: State) -> Reply:
    position = solve(state["position"]).position
    game, near = position.game, _reachable(position.game)
    labels = {"spare": f"The spare, open to {game.spare or 'no side'}"}
    for (row, column), card in game.board.items():
        holds = [name for name in ("piece", "target") if getattr(game, name) == (row, column)]
        words = [f"open to {card or 'no side'}", *holds, *["in reach"] * ((row, column) in near)]
        labels[f"card {row},{column}"] = f"Row {row}, column {column}: {', '.join(words)}"
    for row, column in pushes(game.board.size):
        labels[f"push {row},{column}"] = f"Push in at row {row}, column {column}"
    last = pushes(game.board.size)[position.last] if position.last else None
    target = "The target is among them." if game.target in near else "The target is not among them."
    return {
        "picture": draw(position, framed=False, marked=near, push=last).html,
        "labels": labels,
        "caption": f"Dots mark the squares that the piece can reach ({len(near)}). {target}",
    }


def edit(state: State, action: str, what: str = "") -> State:
    if action == "look" or (action, what) == ("piece", "spare"):
        return {}
    if action == "deal":
        return {"position": written(deal(size=int(what))[0], glyphs=True)}
    position = solve(state["position"]).position
    kind, _, where = what.partition(" ")
    if kind == "push":
        push, game = pushes(position.game.board.size)[_square(where)], position.game
        if push not in position.pushes():
            raise ValueError("That push would undo the one before it.")
        position = position.after(Turn(push, game.spare, (push.carry_piece(game.piece),)))
    else:
        square = _square(where) if where else None
        position = Position(_changed(position.game, action, square), position.last)
    return {"position": written(position, glyphs=True)}


def _changed(game: Game, tool: str, square: tuple[int, int] | None) -> Game:
    """No square means the spare."""
    if tool == "target":
        return game._replace(target=square)
    if tool == "piece" and square:
        return game._replace(piece=square)
    card = game.board[square] if square else game.spare
    card = _next_shape(card) if tool == "change" else card.turned()
    return (
        game._replace(board=Board({**game.board, square: card}))
        if square
        else game._replace(spare=card)
    )


def _next_shape(card: Card) -> Card:
    [index] = (n for n, shape in enumerate(_SHAPES) if shape in turnings(card))
    return _SHAPES[(index + 1) % len(_SHAPES)]


def answer(state: State, watch: Watch) -> Reply:
    found: object
    if state["question"] == "advise":
        found = advice = advise(state["position"], watch)
        position, turns = advice.position, {"Your move": advice.move}
        turns |= (
            {"A reply that spoils it": advice.spoiler} if advice.spoiler and advice.safe else {}
        )
    elif state["question"] == "plan":
        found = planned = plan(state["position"], watch=watch)
        position = planned.position
        turns = {f"Turn {number}": turn for number, turn in enumerate(planned.turns or (), 1)}
    else:
        raise ValueError(f"expected plan or advise, found {state['question']!r:.40}")
    shown = section("maze", state["question"], found, written(position, glyphs=True))
    shown["steps"] = list(_steps(position, list(turns.items())))
    if position.game.piece == position.game.target:
        return {"sections": [shown], "remark": "✓ The piece is on its target. Place another."}
    for first in list(turns.values())[:1]:
        shown["play"] = {"position": written(position.after(first), glyphs=True)}
    return {"sections": [shown]}


def _steps(position: Position, turns: Sequence[tuple[str, Turn]]) -> Iterator[Reply]:
    for name, turn in turns:
        game, entry = position.game._replace(spare=turn.card), "({},{})".format(*turn.push.entry)
        yield step(
            f"{name}: turn the spare like this, and push it in at {entry}.", game, push=turn.push
        )
        pushed, stop = play(game, turn.push, turn.card), "({},{})".format(*turn.path[-1])
        words = f"walk to {stop}" if len(turn.path) > 1 else f"the piece is on {stop}"
        yield step(f"{name}: {words}.", pushed, marked=_reachable(pushed), walk=turn.path)
        position = position.after(turn)
