"""Cards and games in the contest's notation, three characters by three for each card."""

from collections.abc import Iterable

from models.maze.board import CONTEST_SIZE, Board, Game, Square
from models.maze.cards import CARDS, Card

END = "0 0 0 0"
GLYPH = dict(zip(CARDS, "·╵╶╷╴└│┘┌─┐├┴┤┬┼", strict=True))


def square_name(square: Square) -> str:
    return "({},{})".format(*square)


def card_lines(card: Card) -> tuple[str, str, str]:
    def path(side: str, mark: str) -> str:
        return mark if side in card else "."

    return f".{path('N', '|')}.", f"{path('W', '-')}O{path('E', '-')}", f".{path('S', '|')}."


def write_game(game: Game) -> str:
    """One game, ending in the blank line that public solutions count on."""
    if game.target is None or game.board.size != CONTEST_SIZE:
        raise ValueError("the contest's notation needs a 7 by 7 board, with the target on it")
    places = " ".join(map(str, game.piece + game.target))
    return "\n\n".join([places, *map(_write_row, [*_rows(game.board), [game.spare]])]) + "\n\n"


def _rows(board: Board) -> list[list[Card]]:
    numbers = range(1, board.size + 1)
    return [[board[row, column] for column in numbers] for row in numbers]


def _write_row(cards: Iterable[Card]) -> str:
    return "\n".join(map(" ".join, zip(*map(card_lines, cards), strict=True)))
