"""A faster walk, for ruling pushes out and for looking several turns ahead. It is not networkx's.

A set of squares is an integer with a bit for each. A board is four such sets end to end: the
squares that are open to the north, east, south and west. One shift then moves a whole line of
cards, or takes a step from every square at once. What a push does, and which sides join, are
asked of the model. That the rest is equal to it is vouched for by the seal.
"""

from collections.abc import Iterable
from functools import cache
from itertools import product
from operator import itemgetter, lshift
from typing import NamedTuple

from models.maze.board import Game, Square, squares
from models.maze.cards import BLANK, CARDS, FOUR_WAY, SIDES, Card
from models.maze.graph import joined
from models.maze.pushes import Push, pushes

Squares = int
Links = tuple[Squares, Squares]  # the squares with an edge to the east, and to the south


class Table(NamedTuple):
    """What a game is apart from its piece. The target is empty while it is on the spare."""

    board: int
    spare: Card
    target: Squares


class Grid:
    def __init__(self, size: int) -> None:
        self.size, self._area = size, size * size
        self.bit = {square: 1 << index for index, square in enumerate(squares(size))}
        self._in_order = itemgetter(*self.bit)
        self._has_east = self.of(square for square in self.bit if square[1] < size)
        self._has_south = self.of(square for square in self.bit if square[0] < size)
        # Each card as it is in the top left corner. Times a square's bit, it is on that square.
        self.card = {
            card: sum(1 << SIDES.index(side) * self._area for side in card) for card in CARDS
        }
        self._east, self._south = (self._joining(there) for there in [(1, 2), (2, 1)])
        self.slides = {entry: Slide(push, self) for entry, push in pushes(size).items()}
        self.after = {
            entry: [each for each in self.slides.values() if not each.push.undoes(earlier.push)]
            for entry, earlier in self.slides.items()
        }

    def _joining(self, there: Square) -> tuple[int, int]:
        """The shifts that line up the two sides by which the top left card joins that neighbour."""
        [(ours, theirs)] = (
            (self.card[a], self.card[b] * self.bit[there])
            for a, b in product(map(Card, SIDES), repeat=2)
            if joined({(1, 1): a, there: b}, (1, 1), there)
        )
        return ours.bit_length() - 1, theirs.bit_length() - 1

    def of(self, some: Iterable[Square]) -> Squares:
        return sum(map(self.bit.__getitem__, some))

    def one(self, square: Square | None) -> Squares:
        return self.bit[square] if square else 0

    def squares(self, some: Squares) -> list[Square]:
        return [square for square, bit in self.bit.items() if bit & some]

    def table(self, game: Game) -> Table:
        cards = map(self.card.__getitem__, self._in_order(game.board))
        board = sum(map(lshift, cards, range(self._area)))
        return Table(board, game.spare, self.one(game.target))

    def links(self, board: int) -> Links:
        (a, b), (c, d) = self._east, self._south
        return board >> a & board >> b & self._has_east, board >> c & board >> d & self._has_south

    def step(self, links: Links, now: Squares) -> Squares:
        """Those squares, and all that are one step away."""
        (east, south), row = links, self.size
        return now | (now & east) << 1 | now >> 1 & east | (now & south) << row | now >> row & south

    def spread(self, board: int, now: Squares) -> Squares:
        """The components of those squares."""
        (east, south), row, before = self.links(board), self.size, 0
        while now != before:
            before = now
            now |= (now & east) << 1 | now >> 1 & east
            now |= (now & south) << row | now >> row & south
        return now

    def near(self, board: int, now: Squares) -> Squares:
        """Those squares, and all that their paths point at."""
        area, row = self._area, self.size
        across = (now & board >> area & self._has_east) << 1
        across |= (now & board >> 3 * area) >> 1 & self._has_east
        return now | across | (now & board) >> row | (now & board >> 2 * area) << row


class Slide:
    """A push, for bits."""

    def __init__(self, push: Push, grid: Grid) -> None:
        self.push, self.line = push, grid.of(push.line)
        entry, self._exit = grid.bit[push.entry], grid.bit[push.exit]
        distance = grid.bit[push.shift[push.entry]].bit_length() - entry.bit_length()
        self._up, self._down = max(distance, 0), max(-distance, 0)
        self._riding, every_side = grid.of(push.shift), grid.card[FOUR_WAY]
        self._staying, self._sliding = ~(self.line * every_side), self._riding * every_side
        self._falling = self._exit * every_side
        self._coming = {card: bits * entry for card, bits in grid.card.items()}
        self._fallen = {bits * self._exit: card for card, bits in grid.card.items()}
        self._landing = grid.bit[push.carry_piece(push.exit)]
        self._carried = {
            grid.one(square): grid.one(push.carry_target(square)) for square in (*push.line, None)
        }

    def play(self, table: Table, card: Card) -> Table:
        board, _, target = table
        moved = (board & self._sliding) << self._up >> self._down
        after = board & self._staying | moved | self._coming[card]
        return Table(after, self._fallen[board & self._falling], self._carried.get(target, target))

    def carry(self, pieces: Squares) -> Squares:
        moved = pieces & ~self.line | (pieces & self._riding) << self._up >> self._down
        return moved | self._landing if pieces & self._exit else moved

    def carry_back(self, pieces: Squares) -> Squares:
        """Where pieces were that are now on those squares."""
        moved = pieces & ~self.line | pieces << self._down >> self._up & self._riding
        return moved | self._exit if pieces & self._landing else moved


grid_of = cache(Grid)


def any_turning(spare: Card) -> Card:
    """A card with every path that some turning of the spare has."""
    return FOUR_WAY if spare else BLANK


def promising(grid: Grid, table: Table, pieces: Squares, slides: list[Slide]) -> list[Slide]:
    """A push makes edges only along its line, so to join two components it must come near both.

    `pieces` must be whole components.
    """
    board, _, target = table
    if not target & pieces:
        near = grid.near(board, pieces)
        slides = [slide for slide in slides if slide.line & near]
        if target and slides:
            near = grid.near(board, grid.spread(board, target))
            slides = [slide for slide in slides if slide.line & near]
    return slides
