"""What a push does, and which pushes are allowed.

push      sliding a line of cards along by one square, by putting the spare in at its entry
turn      a push, and then a walk
position  a game, and the push before it, which may not be undone
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

from models.maze.board import CONTEST_SIZE, Cards, Game, Square, slides, squares
from models.maze.cards import SIDE, Card, turnings


@dataclass(frozen=True)
class Push:
    """Sliding `line` one place away from its first square, the entry."""

    line: tuple[Square, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "line", tuple(self.line))
        steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(self.line)}
        if len(steps) != 1 or not steps <= SIDE.keys():
            raise ValueError(f"expected a straight line of squares, found {self.line!r:.40}")

    def __repr__(self) -> str:
        return f"<push at {self.entry}>"

    @cached_property
    def entry(self) -> Square:
        return self.line[0]

    @cached_property
    def exit(self) -> Square:
        return self.line[-1]

    @cached_property
    def heading(self) -> str:
        return SIDE[self.line[1][0] - self.entry[0], self.line[1][1] - self.entry[1]]

    @cached_property
    def shift(self) -> dict[Square, Square]:
        return dict(pairwise(self.line))

    def slide(self, board: Cards, card: Card) -> dict[Square, Card]:
        """The cards once `card` is in and the card at the exit is out."""
        after = {**board, self.entry: card}
        for before, now in self.shift.items():
            after[now] = board[before]
        return after

    def carry_piece(self, square: Square) -> Square:
        """A piece rides its card; pushed off, it lands on the card that came in."""
        return self.entry if square == self.exit else self.shift.get(square, square)

    def carry_target(self, square: Square | None) -> Square | None:
        """A target never leaves its card: it falls off with it, and comes back in with it."""
        if square is None:
            return self.entry
        return None if square == self.exit else self.shift.get(square, square)

    def undoes(self, earlier: "Push") -> bool:
        return self.entry == earlier.exit


@cache
def pushes(size: int) -> Mapping[Square, Push]:
    """By entry: each line that slides, in both directions."""
    rows = [tuple(square for square in squares(size) if square[0] == n) for n in range(1, size + 1)]
    sliding = [line for line in (*rows, *zip(*rows, strict=True)) if all(map(slides, line))]
    ways = sorted(way for line in sliding for way in (line, line[::-1]))
    return MappingProxyType({way[0]: Push(way) for way in ways})


PUSHES = dict(pushes(CONTEST_SIZE))


def play(game: Game, push: Push, card: str) -> Game:
    """The game after the spare, turned to be `card`, is pushed in."""
    game, card = Game(*game), Card(card)
    if card not in turnings(game.spare):
        raise ValueError(f"expected a turning of the spare, {turnings(game.spare)}, found {card!r}")
    if not isinstance(push, Push) or len(push.line) != game.board.size:
        raise ValueError(f"expected a Push out of pushes({game.board.size}), found {push!r:.40}")
    return Game(
        push.slide(game.board, card),
        game.board[push.exit],
        push.carry_piece(game.piece),
        push.carry_target(game.target),
    )


class Turn(NamedTuple):
    """A push of the spare, turned to be `card`, and the walk after it."""

    push: Push
    card: Card
    path: tuple[Square, ...]


@dataclass(frozen=True)
class Position:
    """A game, and the entry of the push before it if there was one."""

    game: Game
    last: Square | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.game, Game):
            raise TypeError(f"expected a Game, found {type(self.game).__name__}")
        if self.last is not None and self.last not in pushes(self.game.board.size):
            raise ValueError(f"expected an entry, such as (1, 2), for last, found {self.last!r}")

    def pushes(self) -> list[Push]:
        """Those that may be made now."""
        every = pushes(self.game.board.size)
        return [
            push for push in every.values() if not (self.last and push.undoes(every[self.last]))
        ]

    def moves(self) -> list[tuple[Push, Card]]:
        return [(push, card) for push in self.pushes() for card in turnings(self.game.spare)]

    def after(self, turn: Turn) -> "Position":
        if turn.push not in self.pushes():
            raise ValueError(f"{turn.push} is not allowed here")
        game = play(self.game, turn.push, turn.card)
        return Position(game._replace(piece=turn.path[-1]), turn.push.entry)


def as_position(case: Game | Position) -> Position:
    return case if isinstance(case, Position) else Position(case)
