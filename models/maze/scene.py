"""What a drawing of a board shows, and that drawing in characters."""

from collections.abc import Set
from itertools import pairwise
from typing import NamedTuple

from models.lettering import ACCENT, BAD, BOLD, FAINT, GOOD, paint
from models.maze.board import SIZE, Game, Push, Square
from models.maze.cards import CARDS, SIDES, STEP, Card

_LIGHT = dict(zip(CARDS, "·╵╶╷╴└│┘┌─┐├┴┤┬┼", strict=True))
_HEAVY = dict(zip(CARDS, "·╹╺╻╸┗┃┛┏━┓┣┻┫┳╋", strict=True))
_ARROW = dict(zip(SIDES, "▲►▼◄", strict=True))
_NUMBERS = range(1, SIZE + 1)


class Scene(NamedTuple):
    """A position, with the push that is about to be made or has just been."""

    title: str
    game: Game
    push: Push | None = None
    incoming: Card | None = None  # the spare as it will go in, before the push
    walk: tuple[Square, ...] = ()
    region: Set[Square] = frozenset()


def glyph(card: Card) -> str:
    return _LIGHT[card]


def scene_lines(scene: Scene) -> list[str]:
    """38 columns wide. The walk and the region have heavy lines."""
    steps = {*pairwise(scene.walk), *pairwise(reversed(scene.walk))}

    def arrow(square: Square, heading: str) -> str:
        here = scene.push and (scene.push.entry, scene.push.heading) == (square, heading)
        return paint(_ARROW[heading], ACCENT) if here else " "

    lines = [
        paint(scene.title, BOLD),
        "  " + "".join(f"  {paint(str(c), FAINT)}{arrow((1, c), 'S')} " for c in _NUMBERS),
    ]
    for r in _NUMBERS:
        cards = [_card_lines(scene, (r, c), steps) for c in _NUMBERS]
        top, middle, bottom = map("".join, zip(*cards, strict=True))
        middle = paint(str(r), FAINT) + arrow((r, 1), "E") + middle + arrow((r, SIZE), "W")
        lines += ["  " + top, middle, "  " + bottom]
    below = "  " + "".join(f"  {arrow((SIZE, c), 'N')}  " for c in _NUMBERS)
    return [*lines, below] if below.strip() else lines


def _card_lines(scene: Scene, square: Square, steps: Set[tuple[Square, Square]]) -> list[str]:
    card = scene.game.board[square]

    def path(shape: str, heavy: bool, length: int = 1) -> str:
        return paint(_HEAVY[Card(shape)] * length, GOOD) if heavy else glyph(Card(shape)) * length

    def arm(side: str, length: int = 1) -> str:
        beyond = square[0] + STEP[side][0], square[1] + STEP[side][1]
        heavy = square in scene.region or (square, beyond) in steps
        return path("NS" if side in "NS" else "EW", heavy, length) if side in card else " " * length

    piece, target = square == scene.game.piece, square == scene.game.target
    if piece or target:
        mark = paint("P+T" if piece and target else "(P)", ACCENT) if piece else paint("[T]", BAD)
        middle = arm("W") + mark + arm("E")
    else:
        middle = arm("W", 2) + path(card, square in {*scene.region, *scene.walk}) + arm("E", 2)
    return [f"  {arm('N')}  ", middle, f"  {arm('S')}  "]
