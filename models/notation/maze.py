"""Positions in a line, and games in the contest's notation of nine characters for each card."""

from collections.abc import Iterable

from models.maze.board import CONTEST_SIZE, Board, Game, Square
from models.maze.cards import CARDS, Card
from models.maze.pushes import Position, as_position

END = "0 0 0 0"
GLYPH = dict(zip(CARDS, "·╵╶╷╴└│┘┌─┐├┴┤┬┼", strict=True))
HEAVY_GLYPH = dict(zip(CARDS, "·╹╺╻╸┗┃┛┏━┓┣┻┫┳╋", strict=True))


def square_name(square: Square) -> str:
    return "({},{})".format(*square)


def write_position(case: Game | Position, glyphs: bool = False) -> str:
    """Rows from the top, split by /. A card is its open sides, or - for none, or else a glyph."""
    position = as_position(case)
    board, spare, piece, target = position.game
    name = GLYPH if glyphs else {card: card or "-" for card in CARDS}
    comma = "" if glyphs else ","
    rows = [comma.join(name[card] for card in row) for row in _rows(board)]
    words = ["/".join(rows), f"spare={name[spare]}"]
    words += [f"piece={_place(piece)}", f"target={_place(target)}"]
    if position.last:
        words.append(f"last={_place(position.last)}")
    return " ".join(words)


def _place(square: Square | None) -> str:
    return "{},{}".format(*square) if square else "spare"


def card_lines(card: Card) -> tuple[str, str, str]:
    """The top, middle and bottom of a card in the contest's notation."""

    def path(side: str, mark: str) -> str:
        return mark if side in card else "."

    return f".{path('N', '|')}.", f"{path('W', '-')}O{path('E', '-')}", f".{path('S', '|')}."


def write_game(game: Game) -> str:
    """One game, ending in the blank line that public solutions count on."""
    if game.target is None or game.board.size != CONTEST_SIZE:
        raise ValueError("the contest's notation needs a 7 by 7 board, with the target on it")
    places = " ".join(map(str, game.piece + game.target))
    rows = [*_rows(game.board), [game.spare]]
    return "\n\n".join([places, *map(_write_row, rows)]) + "\n\n"


def _rows(board: Board) -> list[list[Card]]:
    numbers = range(1, board.size + 1)
    return [[board[row, column] for column in numbers] for row in numbers]


def _write_row(cards: Iterable[Card]) -> str:
    return "\n".join(map(" ".join, zip(*map(card_lines, cards), strict=True)))
