"""A game in progress, and its picture. A turn is a push and then a walk."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import networkx as nx

from docs.live.playground import Reply, State
from models.maze import (
    CARDS,
    LOOSE_IN_THE_BOX,
    Move,
    Position,
    Push,
    Square,
    Turn,
    board_view,
    play,
    pushes,
    turnings,
    write_position,
)
from solvers import draw
from solvers.maze.reader import read_position

# Alone; with a rival, on the reader's turn; and on the rival's.
QUESTIONS = "plan", "advise", "rival"
# How far the reader's turn has got. Once walked, the piece may walk on until the next push.
TURNS = "new", "pushed", "walked"


@dataclass(frozen=True)
class Table:
    """The playground's state, once it is read."""

    position: Position
    question: str
    turn: str = "new"
    earlier: Square | None = None  # while the walk is due, the entry of the push before last

    @classmethod
    def read(cls, state: State) -> Self:
        position, question = read_position(state["position"]), state["question"]
        turn = state["turn"] or _implied_turn(position, question)
        if question not in QUESTIONS:
            raise ValueError(f"expected plan, advise or rival, found {question!r:.40}")
        if turn not in TURNS:
            raise ValueError(f"expected new, pushed or walked, found {turn!r:.40}")
        if turn == "pushed" and not position.last:
            raise ValueError("expected last= in the position, as the link says a push was made")
        entries = {name(entry): entry for entry in pushes(position.game.board.size)}
        return cls(position, question, turn, entries.get(state["earlier"]))

    def written(self) -> State:
        return {
            "position": write_position(self.position, glyphs=True),
            "question": self.question,
            "turn": self.turn,
            "earlier": name(self.earlier) if self.earlier and self.turn == "pushed" else "",
        }

    @property
    def is_won(self) -> bool:
        return self.turn == "walked" and self.position.game.piece == self.position.game.target

    @cached_property
    def walks(self) -> dict[Square, tuple[Square, ...]]:
        """Those that the piece may make now, by their stops, the nearest first."""
        if self.turn == "new" or self.is_won:
            return {}
        game = self.position.game
        paths = nx.single_source_shortest_path(board_view(game.board), game.piece)
        return {stop: tuple(path) for stop, path in paths.items()}

    def after_push(self, move: Move) -> Self:
        push, card = move
        after = self.position.after(Turn(push, card, (push.carry_piece(self.position.game.piece),)))
        if self.question == "rival":
            return replace(self, position=after, question="advise", turn="new")
        return replace(self, position=after, turn="pushed", earlier=self.position.last)

    def after_walk(self, stop: Square) -> Self:
        position = replace(self.position, game=self.position.game._replace(piece=stop))
        question = "plan" if self.question == "plan" else "rival"
        return replace(self, position=position, question=question, turn="walked")

    def before_push(self) -> tuple[Position, Move]:
        """While the walk is due: the position at the start of the turn, and the move made in it."""
        assert self.position.last
        game = self.position.game
        every = pushes(game.board.size)
        made = every[self.position.last]
        before = play(game, every[made.exit], game.spare)
        return Position(before, self.earlier), (made, before.spare)

    def shown(self, push: Push | None = None, walk: Sequence[Square] = ()) -> Reply:
        """The board, with the push or the walk that is advised."""
        picture = draw(self.position, framed=False, marked=self.walks, push=push, walk=walk)
        controls = {
            "size": str(self.position.game.board.size),
            "last": str(bool(self.position.last)).lower(),
            "rival": str(self.question == "rival" and not self.is_won).lower(),
        }
        return {"picture": picture.html, "labels": self._labels(push), "controls": controls}

    def _labels(self, advised: Push | None) -> dict[str, str]:
        game = self.position.game
        labels = {"spare": f"The spare, open to {game.spare or 'no side'}"}
        for square, card in game.board.items():
            words = [f"open to {card or 'no side'}"]
            words += [each for each in ("piece", "target") if getattr(game, each) == square]
            words += ["in reach"] if square in self.walks else []
            labels[f"card {name(square)}"] = f"{place(square).capitalize()}: {', '.join(words)}"
        for entry, push in pushes(game.board.size).items():
            colour = ": the red arrow" if push == advised else ""
            labels[f"push {name(entry)}"] = f"Push in at {end(push)}{colour}"
        return labels


def _implied_turn(position: Position, question: str) -> str:
    """For a link that does not say."""
    is_on_star = position.game.piece == position.game.target
    return "walked" if is_on_star or (question == "rival" and position.last) else "new"


def name(square: Square) -> str:
    return "{},{}".format(*square)


def place(square: Square) -> str:
    return "row {}, column {}".format(*square)


def end(push: Push) -> str:
    row, column = push.entry
    side = {"S": "top", "N": "bottom", "E": "left", "W": "right"}[push.heading]
    line = f"column {column}" if push.heading in "NS" else f"row {row}"
    return f"the {side} of {line}"


def board(state: State) -> Reply:
    return Table.read(state).shown()


def fixtures() -> Reply:
    """The cards to choose from: the boxed game's, each way round, and one of each other shape."""
    boxed = [card for shape in LOOSE_IN_THE_BOX for card in turnings(shape)]
    shapes = [card for card in CARDS if card == min(turnings(card), key=CARDS.index)]
    cards = []
    for card in dict.fromkeys([*boxed, *shapes]):
        label = f"A card open to {card or 'no side'}"
        picture = draw(card, label, framed=False).svg
        cards.append({"card": card, "label": label, "picture": picture})
    return {"cards": cards}
