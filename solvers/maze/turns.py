"""One turn in words, as data and as a pair of scenes."""

from models.lettering import side_by_side
from models.maze.board import Game, play
from models.maze.cards import Card
from models.maze.notation import square_name
from models.maze.scene import Scene, glyph, scene_lines
from models.words import counted, listed
from solvers.maze.solver import Turn

KEY = "(P) piece   [T] target   ► push   ━━ "


def openings(card: Card) -> str:
    return f"open to {listed(card)}" if card else "closed on all sides"


def push_sentence(turn: Turn) -> str:
    return f"Push the spare in at {square_name(turn.push.entry)}, {openings(turn.card)}."


def walk_sentence(turn: Turn) -> str:
    if len(turn.path) == 1:
        return f"Stay on {square_name(turn.path[0])}."
    return f"Walk {counted(len(turn.path) - 1, 'step')}: {' '.join(map(square_name, turn.path))}."


def as_data(turn: Turn) -> dict[str, object]:
    return {"insert": turn.push.entry, "card": turn.card, "path": turn.path}


def scenes(game: Game, turn: Turn) -> tuple[Scene, Scene]:
    after = play(game, turn.push, turn.card)
    return (
        Scene("Before", game, turn.push, incoming=turn.card),
        Scene("After the push", after, turn.push, walk=turn.path),
    )


def boards(before: Scene, after: Scene) -> str:
    """Both scenes in characters. The spare has no room beside the board, so the titles show it."""
    spare, card = before.game.spare, before.incoming
    note = f": spare {glyph(spare)}" + " with [T]" * (before.game.target is None)
    if card is not None and card != spare:
        note += f", turned to {glyph(card)}"
    fell = ": [T] fell off" * (after.game.target is None)
    left = scene_lines(before._replace(title=before.title + note))
    return side_by_side(left, scene_lines(after._replace(title=after.title + fell)), 41)
