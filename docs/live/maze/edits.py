"""What a tap does. Pushing and walking are play, and keep to the rules; the rest is setting up."""

from contextlib import suppress
from dataclasses import replace
from random import choice

from docs.live.maze.table import Table, name
from docs.live.playground import RefusedError, State
from models.maze import Board, Card, Game, Move, Position, Square, pushes
from solvers.maze import deal

_WON = "You have won. Deal again, or place a new star."
_WALK_FIRST = "Walk first: tap a square with a dot, or tap the piece to stay."


def edit(state: State, action: str, what: str = "", value: str = "") -> State:
    match action, what:
        case "look", _:
            return {}
        case "set", "question":
            with suppress(ValueError):
                return _asked(Table.read(state), value).written()
            return {"question": value}
        case "set", "size":
            with suppress(ValueError):
                if str(Table.read(state).position.game.board.size) == value:
                    return {}
            return _dealt(state, value)
        case "deal", _:
            return _dealt(state, value)
    return _tapped(Table.read(state), action, what, value).written()


def _dealt(state: State, size: str) -> State:
    question = "advise" if state["question"] in ("advise", "rival") else "plan"
    [position] = deal(size=int(size)) if size else deal()
    return Table(position, question).written()


def _asked(table: Table, question: str) -> Table:
    """To say that it is the rival's turn ends a walk, and to say that it is yours starts a turn."""
    turn = table.turn
    if question == "rival" and turn == "pushed":
        turn = "walked"
    elif question == "advise" and turn == "walked" and not table.is_won:
        turn = "new"
    return replace(table, question=question, turn=turn)


def _tapped(table: Table, tool: str, spot: str, card: str) -> Table:
    game = table.position.game
    if tool == "forget":
        if table.turn == "pushed":
            raise RefusedError(_WALK_FIRST)
        return replace(table, position=Position(game))
    if tool == "rival":
        if table.question != "rival":
            raise RefusedError("It is not your rival's turn.")
        return _pushed(table, choice(table.position.moves()))
    if spot == "spare" and tool in ("walk", "turn"):
        turned = game._replace(spare=game.spare.turned())
        return replace(table, position=replace(table.position, game=turned))
    if spot == "spare":
        return _set_up(table, tool, None, card)
    for entry, push in pushes(game.board.size).items():
        if spot == f"push {name(entry)}":
            return _pushed(table, (push, game.spare))
    for square in game.board:
        if spot == f"card {name(square)}":
            return _walked(table, square) if tool == "walk" else _set_up(table, tool, square, card)
    raise RefusedError("That square was on the board before this one.")


def _pushed(table: Table, move: Move) -> Table:
    if table.is_won:
        raise RefusedError(_WON)
    if table.turn == "pushed":
        raise RefusedError(_WALK_FIRST)
    if move not in table.position.moves():
        raise RefusedError("That would undo the last push. Try an arrow that is not crossed out.")
    return table.after_push(move)


def _walked(table: Table, stop: Square) -> Table:
    if table.is_won and stop == table.position.game.piece:  # as on a double click
        return table
    if table.is_won:
        raise RefusedError(_WON)
    if table.turn == "new":
        who = "Your rival pushes" if table.question == "rival" else "Push"
        raise RefusedError(f"{who} first: tap an arrow. To set up, choose “place the piece”.")
    if stop not in table.walks:
        raise RefusedError("No corridor leads there. Tap a dot, or tap the piece to stay.")
    return table.after_walk(stop)


def _set_up(table: Table, tool: str, square: Square | None, card: str) -> Table:
    """It never wins. A walk that is due stays due, unless the piece is put elsewhere."""
    game = _changed(table.position.game, tool, square, card)
    if game == table.position.game:
        return table
    turn = "pushed" if table.turn == "pushed" and tool != "piece" else "new"
    return replace(table, position=replace(table.position, game=game), turn=turn)


def _changed(game: Game, tool: str, square: Square | None, card: str) -> Game:
    """No square means the spare."""
    if tool == "target":
        return game._replace(target=square)
    if tool == "piece":
        if not square:
            raise RefusedError("The piece cannot stand on the spare.")
        return game._replace(piece=square)
    if not square:
        return game._replace(spare=Card(card))
    laid = Card(card) if tool == "change" else game.board[square].turned()
    return game._replace(board=Board(game.board | {square: laid}))
