"""Games at the edge of each rule. Apart from the cards that matter, their boards are blank.

Each is laid out for the top left of the board, or for a push down column 2, and then reflected.
"""

from collections.abc import Iterable
from itertools import pairwise, product

from models.maze.board import CONTEST_SIZE, Game, Square, squares
from models.maze.cards import BLANK, CARDS, FOUR_WAY, SIDE, STEP, Card, turnings

SIZE = CONTEST_SIZE
SQUARES = squares(SIZE)


def _game(piece: Square, target: Square, cards: dict[Square, str], spare: str = "") -> Game:
    board = {square: Card(cards.get(square, "")) for square in SQUARES}
    return Game(board, Card(spare), piece, target)


def _side(here: Square, there: Square) -> str:
    return SIDE[there[0] - here[0], there[1] - here[1]]


def _corridor(path: list[Square], spare: str = "") -> Game:
    cards = dict.fromkeys(path, "")
    for here, there in pairwise(path):
        cards[here] += _side(here, there)
        cards[there] += _side(there, here)
    return _game(path[0], path[-1], cards, spare)


def _reflected(game: Game, across: bool, down: bool, diagonally: bool) -> Game:
    def moved(square: Square) -> Square:
        row = SIZE + 1 - square[0] if down else square[0]
        column = SIZE + 1 - square[1] if across else square[1]
        return (column, row) if diagonally else (row, column)

    sides = {side: _side(moved((0, 0)), moved(step)) for side, step in STEP.items()}
    cards = {moved(at): "".join(map(sides.__getitem__, card)) for at, card in game.board.items()}
    spare = "".join(sides[side] for side in game.spare)
    return _game(moved(game.piece), moved(game.target or game.piece), cards, spare)


def _every_way(games: Iterable[Game]) -> list[Game]:
    mirrors = list(product([False, True], repeat=3))
    return [_reflected(game, *mirror) for game in games for mirror in mirrors]


def corner_cases() -> dict[str, list[Game]]:
    """By the rule that they test, the most basic first."""
    evens = 2, 4  # reflection gives the other lines
    last = SIZE
    ranks = range(1, SIZE + 1)
    snake = [(row, column) for row in ranks for column in (ranks if row % 2 else ranks[::-1])]
    border = [(1, column) for column in ranks] + [(row, last) for row in ranks[1:]]
    open_board = dict.fromkeys(SQUARES, str(FOUR_WAY))

    def gap(column: int, spare: str, more: dict[Square, str] | None = None) -> Game:
        """The piece and the target face each other across an entry."""
        ends = (1, column - 1), (1, column + 1)
        return _game(*ends, {ends[0]: "E", ends[1]: "W"} | (more or {}), spare)

    def bend(column: int, spare: str) -> Game:
        """The piece is beside an entry, and the target is pushed just past it."""
        piece, target = (1, column - 1), (1, column)
        return _game(piece, target, {piece: "E", target: "N"}, spare)

    def ferry(column: int, row: int) -> Game:
        """The piece's card must go down its column, to meet the target in row 3."""
        piece, target = (row, column), (3, column + 1)
        return _game(piece, target, {piece: "E", target: "W"})

    def far_end(column: int, spare: str) -> Game:
        """The piece is at the exit, and the target is beside the entry."""
        return _game((last, column), (1, column - 1), {(1, column - 1): "E"}, spare)

    def swapped(game: Game) -> Game:
        return game._replace(piece=game.target or game.piece, target=game.piece)

    games = {
        "The piece walks along paths that join.": [_corridor(border[:3]), _corridor(border[:7])],
        "A step needs both cards open on the side that they share.": [
            _game((1, 1), (1, 3), {(1, 1): first, (1, 2): middle, (1, 3): final})
            for first, middle, final in [("", "EW", "W"), ("E", "EW", ""), ("E", "E", "W")]
        ],
        "The walk may have no steps.": [
            _game(square, square, {}) for square in [(1, 1), (1, 2), (2, 2), (3, 3), (4, 4)]
        ],
        "The spare may go in at any of the 12 entries.": [gap(n, FOUR_WAY) for n in evens],
        "A push moves every card in its line one place along.": [
            _game((row, n - 1), (row, n + 1), cards)
            for n in evens
            for row in (3, 5, 7)
            for cards in [{(row, n - 1): "E", (row - 1, n): "EW", (row, n + 1): "W"}]
        ],
        "The piece rides its card.": [ferry(n, 2) for n in evens],
        "The target rides its card.": [swapped(ferry(n, 2)) for n in evens],
        "The piece and the target both move if they are in the pushed line.": [
            _game((2, n), (4, n), {(2, n): "E", (4, n): "E"} | detour)
            for n in evens
            for detour in [{(3, n + 1): "SW", (4, n + 1): "NS", (5, n + 1): "NW"}]
        ],
        "The spare may be turned any of the four ways.": [
            bend(n, spare) for n in evens for spare in turnings(Card("NE"))
        ],
        "A piece that is pushed off lands on the card that came in.": [
            far_end(n, spare) for n in evens for spare in (FOUR_WAY, *turnings(Card("N")))
        ],
        "A target that is pushed off cannot be reached.": [
            *(swapped(far_end(n, FOUR_WAY)) for n in evens),
            *(_game((7, n - 1), (7, n), {(7, n - 1): "E", (6, n): "W"}) for n in evens),
        ],
        "The card that falls out does not come back in.": [
            gap(n, BLANK, {(last, n): FOUR_WAY}) for n in evens
        ],
        "Odd rows and columns do not slide.": [
            _game((1, 3), (2, 1), {(1, 3): "W", (1, 2): "EW", (2, 1): "E"}),
            _game((1, 1), (2, 3), {(1, 1): "E", (1, 2): "EW", (2, 3): "W"}),
        ],
        "There is only one push, of one place.": [ferry(n, 1) for n in evens],
        "The push is compulsory, even when it breaks the way.": [
            _corridor(border, spare) for spare in ("", "N", "NE")
        ],
        "Paths end at the edge of the board.": [
            _game((1, 1), (1, last), {(1, 1): "W", (1, last): "E"}),
            _game((1, last), (2, 1), {(1, last): "E", (2, 1): "W"}),
            _game((1, 1), (last, last), {(1, 1): "NW", (last, last): "ES"}),
        ],
        "There are no diagonal steps.": [_game((3, 3), (4, 4), {(3, 3): "ES", (4, 4): "ES"})],
        "A card may have any of the 16 shapes.": [
            game
            for card in CARDS
            for game in (gap(2, card), bend(2, card), gap(2, BLANK, {(1, 2): card}))
        ],
        "A walk may cross all 49 squares.": [_corridor(snake, "EW"), _corridor(snake, "NE")],
        "Paths may form loops.": [
            _game((1, 1), (last, last), open_board | {(last, last): card}, FOUR_WAY)
            for card in (FOUR_WAY, BLANK)
        ],
    }
    return {rule: _every_way(some) for rule, some in games.items()}
