"""Cards and games in the contest's notation, three characters by three for each card."""

from collections.abc import Iterable

from models.maze.board import SIZE, SQUARES, Game, Square
from models.maze.cards import Card

END = "0 0 0 0"


def square_name(square: Square) -> str:
    return "({},{})".format(*square)


def card_lines(card: Card) -> tuple[str, str, str]:
    def path(side: str, mark: str) -> str:
        return mark if side in card else "."

    return f".{path('N', '|')}.", f"{path('W', '-')}O{path('E', '-')}", f".{path('S', '|')}."


def write_game(game: Game) -> str:
    """One game, ending in the blank line that public solutions count on."""
    if game.target is None:
        raise ValueError("the contest's notation has no way to put the target on the spare")
    cards = [game.board[square] for square in SQUARES]
    rows = [cards[start : start + SIZE] for start in range(0, len(cards), SIZE)]
    places = " ".join(map(str, game.piece + game.target))
    return "\n\n".join([places, *map(_write_row, [*rows, [game.spare]])]) + "\n\n"


def _write_row(cards: Iterable[Card]) -> str:
    return "\n".join(map(" ".join, zip(*map(card_lines, cards), strict=True)))
