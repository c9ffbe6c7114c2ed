"""Bitboards: a faster walk than networkx's, for ruling pushes out and for looking ahead.

A bitboard is a set of squares, as an integer with a bit for each in reading order. The cards of a
board are four bitboards end to end: the squares that are open to the north, east, south and west.
One shift then moves a whole line of cards, or takes a step from every square at once.

What a push does, and which sides join, are asked of the model. The rest is only tested against it,
so shortcuts.py sets all this aside when the rules have changed.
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

Bitboard = int
Edges = tuple[Bitboard, Bitboard]  # the squares with an edge to the east, and to the south


class Layout(NamedTuple):
    """A game apart from its piece, in bitboards."""

    board: int  # four bitboards, one for each side
    spare: Card
    target: Bitboard  # empty while the target is on the spare


class Geometry:
    """The masks and shifts for the bitboards of one size of board."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._area = size * size
        self.bit = {square: 1 << index for index, square in enumerate(squares(size))}
        self._in_reading_order = itemgetter(*self.bit)
        self._has_east = self.bitboard(square for square in self.bit if square[1] < size)
        self._has_south = self.bitboard(square for square in self.bit if square[0] < size)
        # Each card as it is in the top left corner. Times a square's bit, it is on that square.
        self.card_bits = {card: self._in_the_corner(card) for card in CARDS}
        self._east_shifts = self._shifts_to_join((1, 2))
        self._south_shifts = self._shifts_to_join((2, 1))
        self.pushes = {entry: BitPush(push, self) for entry, push in pushes(size).items()}
        self.pushes_after = {
            earlier: [
                later for later in self.pushes.values() if not later.push.undoes(earlier.push)
            ]
            for earlier in self.pushes.values()
        }

    def _in_the_corner(self, card: Card) -> int:
        return sum(1 << (SIDES.index(side) * self._area) for side in card)

    def _shifts_to_join(self, there: Square) -> tuple[int, int]:
        """The shifts that line up the two sides by which the top left card joins that neighbour."""
        [(ours, theirs)] = (
            (self.card_bits[a], self.card_bits[b] * self.bit[there])
            for a, b in product(map(Card, SIDES), repeat=2)
            if joined({(1, 1): a, there: b}, (1, 1), there)
        )
        return ours.bit_length() - 1, theirs.bit_length() - 1

    def bitboard(self, some: Iterable[Square]) -> Bitboard:
        return sum(map(self.bit.__getitem__, some))

    def target_bit(self, target: Square | None) -> Bitboard:
        return self.bit[target] if target else 0

    def squares(self, some: Bitboard) -> list[Square]:
        return [square for square, bit in self.bit.items() if bit & some]

    def layout(self, game: Game) -> Layout:
        cards = map(self.card_bits.__getitem__, self._in_reading_order(game.board))
        board = sum(map(lshift, cards, range(self._area)))
        return Layout(board, game.spare, self.target_bit(game.target))

    def edges(self, board: int) -> Edges:
        ours, theirs = self._east_shifts
        east = (board >> ours) & (board >> theirs) & self._has_east
        ours, theirs = self._south_shifts
        south = (board >> ours) & (board >> theirs) & self._has_south
        return east, south

    def step(self, edges: Edges, region: Bitboard) -> Bitboard:
        """The region, and every square that is one step from it."""
        east, south = edges
        across = (region & east) << 1 | (region >> 1) & east
        up_and_down = (region & south) << self.size | (region >> self.size) & south
        return region | across | up_and_down

    def flood_fill(self, board: int, region: Bitboard) -> Bitboard:
        """The components of those squares: `step` until nothing changes, inlined for speed."""
        east, south = self.edges(board)
        row = self.size
        before = 0
        while region != before:
            before = region
            region |= (region & east) << 1 | (region >> 1) & east
            region |= (region & south) << row | (region >> row) & south
        return region

    def near(self, board: int, region: Bitboard) -> Bitboard:
        """The region, and every square that its paths point at."""
        area = self._area
        north = (region & board) >> self.size
        east = (region & (board >> area) & self._has_east) << 1
        south = (region & (board >> 2 * area)) << self.size
        west = (region & (board >> 3 * area)) >> 1 & self._has_east
        return region | north | east | south | west


class BitPush:
    """A push as masks and a shift, which act on bitboards."""

    def __init__(self, push: Push, geometry: Geometry) -> None:
        self.push = push
        self.line = geometry.bitboard(push.line)
        entry = geometry.bit[push.entry]
        self._exit = geometry.bit[push.exit]
        # Python has no negative shift, so a push has one each way, and one of them is by 0.
        distance = geometry.bit[push.shift[push.entry]].bit_length() - entry.bit_length()
        self._up = max(distance, 0)
        self._down = max(-distance, 0)
        # For the piece and the target
        self._riding = geometry.bitboard(push.shift)  # the line, less its exit
        self._landing = geometry.bit[push.carry_piece(push.exit)]
        self._carried_target = {
            geometry.target_bit(square): geometry.target_bit(push.carry_target(square))
            for square in (*push.line, None)
        }
        # For the cards
        every_side = geometry.card_bits[FOUR_WAY]
        self._staying = ~(self.line * every_side)
        self._sliding = self._riding * every_side
        self._falling = self._exit * every_side
        self._at_entry = {card: bits * entry for card, bits in geometry.card_bits.items()}
        self._card_at_exit = {bits * self._exit: card for card, bits in geometry.card_bits.items()}

    def play(self, layout: Layout, card: Card) -> Layout:
        """The layout once `card` is pushed in."""
        board, _, target = layout
        moved = (board & self._sliding) << self._up >> self._down
        return Layout(
            board & self._staying | moved | self._at_entry[card],
            self._card_at_exit[board & self._falling],
            self._carried_target.get(target, target),
        )

    def carry(self, pieces: Bitboard) -> Bitboard:
        """Where pieces on those squares go."""
        moved = pieces & ~self.line | (pieces & self._riding) << self._up >> self._down
        return moved | self._landing if pieces & self._exit else moved

    def carry_back(self, pieces: Bitboard) -> Bitboard:
        """Where pieces were that are now on those squares."""
        moved = pieces & ~self.line | (pieces << self._down >> self._up) & self._riding
        return moved | self._exit if pieces & self._landing else moved


geometry_of = cache(Geometry)


def relaxed_card(spare: Card) -> Card:
    """The relaxation of the spare: a card with every path that some turning of it has."""
    return FOUR_WAY if spare else BLANK


def near_pushes(
    geometry: Geometry, layout: Layout, region: Bitboard, options: list[BitPush]
) -> list[BitPush]:
    """Those of the options that could join the region, which is whole components, to the target.

    A push makes edges only along its line, so to join two components it must come near both.
    """
    board, _, target = layout
    if not target & region:
        near = geometry.near(board, region)
        options = [push for push in options if push.line & near]
        if target and options:
            near = geometry.near(board, geometry.flood_fill(board, target))
            options = [push for push in options if push.line & near]
    return options
