"""The maze playground."""

from collections.abc import Iterator
from random import choice

import networkx as nx

from docs.live.playground import RefusedError, Reply, State, Watch, section, step
from models.maze import (
    CARDS,
    Board,
    Card,
    Game,
    Position,
    Push,
    Turn,
    board_view,
    play,
    pushes,
    turnings,
)
from models.maze import write_position as written
from solvers import draw
from solvers.maze import advise, deal, plan, solve

Square = tuple[int, int]

EXAMPLE = {"position": written(deal(seed=3)[0], glyphs=True), "question": "plan"}

# With a rival, the question also says whose turn it is.
_AFTER_A_PUSH = {"plan": "plan", "advise": "rival", "rival": "advise"}
# One card of each shape, from the fewest openings to the most.
_SHAPES = [card for card in CARDS if card == min(turnings(card), key=CARDS.index)]


def fixtures() -> Reply:
    return {}


def _reachable(game: Game) -> set[Square]:
    return set(nx.node_connected_component(board_view(game.board), game.piece))


def _line(position: Position) -> State:
    return {"position": written(position, glyphs=True)}


def _place(square: Square) -> str:
    return "row {}, column {}".format(*square)


def _end(push: Push) -> str:
    (row, column), heading = push.entry, push.heading
    end = {"S": "top", "N": "bottom", "E": "left", "W": "right"}[heading]
    return f"the {end} of {f'column {column}' if heading in 'NS' else f'row {row}'}"


def board(state: State) -> Reply:
    position = solve(state["position"]).position
    game, near = position.game, _reachable(position.game)
    labels = {"spare": f"The spare, open to {game.spare or 'no side'}"}
    for (row, column), card in game.board.items():
        holds = [name for name in ("piece", "target") if getattr(game, name) == (row, column)]
        words = [
            f"open to {card or 'no side'}",
            *holds,
            *(["in reach"] if (row, column) in near else []),
        ]
        labels[f"card {row},{column}"] = f"Row {row}, column {column}: {', '.join(words)}"
    for (row, column), push in pushes(game.board.size).items():
        labels[f"push {row},{column}"] = f"Push in at {_end(push)}"
    return {
        "picture": draw(position, framed=False, marked=near).html,
        "labels": labels,
        "controls": {"size": str(game.board.size), "last": "true" if position.last else "false"},
    }


def edit(state: State, action: str, what: str = "", value: str = "") -> State:
    match action, what:
        case "look", _:
            return {}
        case "set", "question":
            return {"question": value}
        case ("set", "size") | ("deal", _):
            question = "advise" if state["question"] == "rival" else state["question"]
            return _line(deal(size=int(value or 7))[0]) | {"question": question}
    position = solve(state["position"]).position
    game, (kind, _, where) = position.game, what.partition(" ")
    if action == "forget":
        return _line(Position(game))
    if action == "rival":
        return _pushed(state, position, *choice(position.moves()))
    square = next((each for each in game.board if "{},{}".format(*each) == where), None)
    if where and (square is None or (kind == "push" and square not in pushes(game.board.size))):
        raise RefusedError("That square was on the board before this one.")
    if kind == "push" and square:
        return _pushed(state, position, pushes(game.board.size)[square], game.spare)
    return _line(Position(_changed(game, action, square), position.last))


def _pushed(state: State, position: Position, push: Push, card: Card) -> State:
    if push not in position.pushes():
        raise RefusedError("That would undo the last push. Try an arrow that is not crossed out.")
    after = position.after(Turn(push, card, (push.carry_piece(position.game.piece),)))
    return _line(after) | {"question": _AFTER_A_PUSH.get(state["question"], "plan")}


def _changed(game: Game, tool: str, square: Square | None) -> Game:
    """No square means the spare."""
    if tool == "target":
        return game._replace(target=square)
    if tool == "piece" and not square:
        raise RefusedError("The piece cannot stand on the spare.")
    if tool == "walk" and square and square not in _reachable(game):
        raise RefusedError("No corridor leads there. The piece can walk to the squares with dots.")
    if tool in ("piece", "walk") and square:
        return game._replace(piece=square)
    card = game.board[square] if square else game.spare
    card = _next_shape(card) if tool == "change" else card.turned()
    if not square:
        return game._replace(spare=card)
    return game._replace(board=Board(game.board | {square: card}))


def _next_shape(card: Card) -> Card:
    [index] = (n for n, shape in enumerate(_SHAPES) if shape in turnings(card))
    return _SHAPES[(index + 1) % len(_SHAPES)]


def answer(state: State, watch: Watch) -> Reply:
    question = state["question"]
    if question not in _AFTER_A_PUSH:
        raise ValueError(f"expected plan, advise or rival, found {question!r:.40}")
    if not state["position"].strip():
        return {"remark": "Paste a position, or deal a new game."}
    position = solve(state["position"]).position
    if position.game.piece == position.game.target:
        offer = {"label": "New game", "action": ["deal", "", str(position.game.board.size)]}
        return {"remark": "✓ The piece is on its star. You have won.", "offers": [offer]}
    if question == "rival":
        offer = {"label": "Let the rival push at random", "action": ["rival"]}
        remark = "Finish your walk, if you have one. Then tap an arrow to push for your rival."
        return {"remark": remark, "offers": [offer]}
    found: object
    if question == "advise":
        found = advice = advise(position, watch)
        turns = {"Your move": advice.move}
        turns |= (
            {"A reply that spoils it": advice.spoiler} if advice.spoiler and advice.safe else {}
        )
        blocks = [] if advice.solved else [_SAFE]
    else:
        found = planned = plan(position, watch=watch)
        turns = {f"Turn {number}": turn for number, turn in enumerate(planned.turns or (), 1)}
        blocks = ["A turn is a push, and then a walk."]
    shown = section("maze", question, found, written(position, glyphs=True))
    shown |= {"blocks": blocks, "steps": list(_steps(position, turns))}
    for first in list(turns.values())[:1]:
        changes = _line(position.after(first)) | {"question": _AFTER_A_PUSH[question]}
        shown["offers"] = [{"label": "Make the first turn on my board", "changes": changes}]
    return {"sections": [shown]}


_SAFE = "A reply is your rival's next push. It is safe if you can then reach the star in one turn."


def _steps(position: Position, turns: dict[str, Turn]) -> Iterator[Reply]:
    for name, turn in turns.items():
        game, stop = position.game._replace(spare=turn.card), turn.path[-1]
        words = f"{name}: turn the spare as shown, and push it in at {_end(turn.push)}."
        yield step(words, game, push=turn.push)
        pushed, position = play(game, turn.push, turn.card), position.after(turn)
        if len(turn.path) > 1:
            words = f"{name}: the cards have slid. Walk along the blue line."
            yield step(words, pushed, push=turn.push, walk=turn.path)
        where = "its star" if stop == pushed.target else _place(stop)
        yield step(f"{name}: the piece is on {where}.", position.game, walk=turn.path)
