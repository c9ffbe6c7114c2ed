"""One turn in words, as data and as a pair of scenes."""

from models.maze.board import Game
from models.maze.cards import Card
from models.maze.pushes import Position, Push, Turn, play
from models.notation.maze import GLYPH, square_name, write_position
from solvers.display.styled import FAINT, Line, paint, side_by_side
from solvers.display.words import WIDTH, counted, listed
from solvers.maze.views.scene import MOST_IN_FULL, Scene, scene_lines

_SECOND_BOARD = 41  # the column where it starts


def allowed_pushes(position: Position) -> list[Push]:
    """Read from `moves`, which has the last word if a subclass overrides it."""
    return list(dict.fromkeys(push for push, _ in position.moves()))


def key(game: Game, heavy: str) -> Line:
    marks = "(P) piece   [T] target" if game.board.size <= MOST_IN_FULL else "P piece   T target"
    return paint(f"{marks}   ► push   ━━ {heavy}", FAINT)


def entry_name(push: Push) -> str:
    row, column = push.entry
    if push.heading in "NS":
        place = f"{'top' if push.heading == 'S' else 'bottom'} of column {column}"
    else:
        place = f"{'left' if push.heading == 'E' else 'right'} end of row {row}"
    return f"{square_name(push.entry)}, the {place}"


def openings(card: Card) -> str:
    return f"open to {listed(card)}" if card else "closed on all sides"


def push_sentence(turn: Turn) -> str:
    return f"Push the spare in at {entry_name(turn.push)}, {openings(turn.card)}."


def walk_sentence(turn: Turn) -> str:
    if len(turn.path) == 1:
        return f"Stay on {square_name(turn.path[0])}."
    return f"Walk {counted(len(turn.path) - 1, 'step')}: {' '.join(map(square_name, turn.path))}."


def as_data(position: Position, turn: Turn) -> dict[str, object]:
    return {
        "insert": list(turn.push.entry),
        "card": str(turn.card),
        "path": list(map(list, turn.path)),
        "after": write_position(position.after(turn)),
    }


def scenes(game: Game, turn: Turn) -> tuple[Scene, Scene]:
    after = play(game, turn.push, turn.card)
    return (
        Scene("Before", game, turn.push, incoming=turn.card),
        Scene("After the push", after, turn.push, walk=turn.path),
    )


def boards(before: Scene, after: Scene) -> list[Line]:
    """Both scenes in characters. The spare has no room beside the board, so the titles show it."""
    spare = before.game.spare
    card = before.incoming
    first = f"{before.title}: spare {GLYPH[spare]}"
    second = after.title
    if before.game.target is None:
        first += " with [T]"
    if card is not None and card != spare:
        first += f", turned to {GLYPH[card]}"
    if after.game.target is None:
        second += ": [T] fell off"
    left = scene_lines(before._replace(title=first))
    right = scene_lines(after._replace(title=second))
    if max(map(len, right)) + _SECOND_BOARD > WIDTH:
        return [*left, "", *right]
    return side_by_side(left, right, _SECOND_BOARD)
