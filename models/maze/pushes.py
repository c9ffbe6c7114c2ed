"""What a push does, and which pushes are allowed.

push      sliding a line of cards along by one square, by putting the spare in at its entry
move      a push, and the way that the spare is turned
turn      a move, and then a walk
position  a game, and the push before it, which may not be undone
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import pairwise, product
from types import MappingProxyType
from typing import NamedTuple, Self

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
        """The side towards which the cards move."""
        return SIDE[self.line[1][0] - self.entry[0], self.line[1][1] - self.entry[1]]

    @cached_property
    def shift(self) -> dict[Square, Square]:
        """Where each card of the line goes, but for the one that falls out."""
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
    rows = [squares(size)[start : start + size] for start in range(0, len(squares(size)), size)]
    columns = list(zip(*rows, strict=True))
    forwards = [line for line in rows + columns if all(map(slides, line))]
    backwards = [line[::-1] for line in forwards]
    return MappingProxyType({line[0]: Push(line) for line in sorted(forwards + backwards)})


PUSHES = dict(pushes(CONTEST_SIZE))


def play(game: Game, push: Push, card: str) -> Game:
    """The game after the spare, turned to be `card`, is pushed in."""
    game = Game(*game)
    card = Card(card)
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


Move = tuple[Push, Card]


class Turn(NamedTuple):
    """A push of the spare, turned to be `card`, and the walk after it."""

    push: Push
    card: Card
    path: tuple[Square, ...]


@dataclass(frozen=True)
class Position:
    """A game, and the entry of the push before it if there was one.

    To change which moves are allowed, override `pushes` or `moves` in a subclass.
    """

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
        if self.last is None:
            return list(every.values())
        return [push for push in every.values() if not push.undoes(every[self.last])]

    def moves(self) -> list[Move]:
        """Each of those pushes, with each turning of the spare."""
        return list(product(self.pushes(), turnings(self.game.spare)))

    def after(self, turn: Turn) -> Self:
        """The position that the turn leads to, under the same rules."""
        if turn.push not in [push for push, _ in self.moves()]:
            raise ValueError(f"{turn.push} is not allowed here")
        game = play(self.game, turn.push, turn.card)
        return replace(self, game=game._replace(piece=turn.path[-1]), last=turn.push.entry)


def as_position(case: Game | Position) -> Position:
    return case if isinstance(case, Position) else Position(case)
