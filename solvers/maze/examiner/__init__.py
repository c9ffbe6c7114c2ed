"""Games for testing other people's programs."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator
from random import Random

from models.maze.board import Game, Square
from models.maze.cards import CARDS, Card
from models.maze.pushes import Position
from models.notation.maze import END, write_game
from solvers.maze import shortcuts
from solvers.maze.examiner.corner_cases import SIZE, SQUARES, corner_cases
from solvers.protocol import Examiner

_BOXED = [card for card in CARDS if len(card) in (2, 3)]
_OPEN = [card for card in CARDS if len(card) >= 3]


def _dealt(deck: Collection[Card], random: Random) -> Game:
    *cards, spare = random.choices(list(deck), k=len(SQUARES) + 1)
    return Game(dict(zip(SQUARES, cards, strict=True)), spare, *random.sample(SQUARES, 2))


def _wins(game: Game) -> bool:
    return shortcuts.wins(Position(game))


def _any_win(random: Random) -> Game:
    while not _wins(game := _dealt(random.choice([_BOXED, CARDS, _OPEN]), random)):
        pass
    return game


def _closed(game: Game, openings: Iterable[tuple[Square, str]]) -> Game:
    board = dict(game.board)
    for square, side in openings:
        board[square] = Card(board[square].replace(side, ""))
    return Game(board, *game[1:])


def _openings(game: Game) -> list[tuple[Square, str]]:
    return [(square, side) for square in SQUARES for side in game.board[square]]


def _on_the_brink(random: Random) -> tuple[Game, Game]:
    """A win, and the loss that closing one opening makes of it."""
    game = _any_win(random)
    openings = _openings(game)
    random.shuffle(openings)
    # Closing a path never helps, so the point where the game is lost can be bisected.
    lost = bisect_left(
        range(len(openings)), True, key=lambda n: not _wins(_closed(game, openings[:n]))
    )
    return _closed(game, openings[: lost - 1]), _closed(game, openings[:lost])


class MazeExaminer(Examiner[Game]):
    """Makes games of the contest's size, and shrinks one that a program gets wrong."""

    most_cases = 1_000  # the contest gives no bound

    def write(self, cases: Iterable[Game], count: int) -> Iterator[str]:
        yield from map(write_game, cases)
        yield END + "\n"

    def corner_cases(self) -> dict[str, list[Game]]:
        return corner_cases()

    def random_case(self, random: Random) -> Game:
        return _dealt(random.choice([_BOXED, CARDS]), random)

    def win(self, random: Random) -> Game:
        return _on_the_brink(random)[0] if random.random() < 0.5 else _any_win(random)

    def near_miss(self, random: Random) -> Game:
        return _on_the_brink(random)[1]

    def heavy_case(self, random: Random) -> Game:
        """All games are of one size. Most of the boxed game's are losses, which try every move."""
        return _dealt(_BOXED, random)

    def simpler(self, game: Game, /) -> Iterator[Game]:
        """Blank a row, a column or a card, or close one opening."""
        openings = _openings(game)
        rows = [SQUARES[start : start + SIZE] for start in range(0, len(SQUARES), SIZE)]
        columns = [SQUARES[start::SIZE] for start in range(SIZE)]
        cards = [(square,) for square in SQUARES]
        parts = []
        for area in rows + columns + cards:
            parts.append(tuple((square, side) for square, side in openings if square in area))
        parts += [(opening,) for opening in openings]
        for part in dict.fromkeys(parts):
            if part:
                yield _closed(game, part)
        for side in game.spare:
            yield game._replace(spare=Card(game.spare.replace(side, "")))


EXAMINER = MazeExaminer()
