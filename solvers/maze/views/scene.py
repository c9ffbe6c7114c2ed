"""What a drawing of a board shows, and that drawing in characters."""

from collections.abc import Set
from itertools import pairwise
from typing import NamedTuple

from models.maze.board import Game, Square
from models.maze.cards import SIDES, STEP, Card
from models.maze.pushes import Push
from models.notation.maze import GLYPH, HEAVY_GLYPH
from solvers.display.styled import ACCENT, BAD, BOLD, FAINT, GOOD, Line, joined, paint

_ARROW = dict(zip(SIDES, "▲►▼◄", strict=True))
MOST_IN_FULL = 15  # a larger board fits the terminal only with one line for each row


class Scene(NamedTuple):
    """A position, with the push that is about to be made or has just been."""

    title: str
    game: Game
    push: Push | None = None
    incoming: Card | None = None  # the spare as it will go in, before the push
    walk: tuple[Square, ...] = ()
    region: Set[Square] = frozenset()

    def arrow(self, square: Square, heading: str) -> Line:
        here = self.push and (self.push.entry, self.push.heading) == (square, heading)
        return paint(_ARROW[heading], ACCENT) if here else " "


def scene_lines(scene: Scene) -> list[Line]:
    """The walk and the region have heavy lines."""
    size = scene.game.board.size
    numbers = range(1, size + 1)
    digits = len(str(size))
    in_full = size <= MOST_IN_FULL
    margin = " " * (digits + 1)
    lines: list[Line] = [paint(scene.title, BOLD)]
    if in_full:
        heads = (paint(f"{c:3}", FAINT) + scene.arrow((1, c), "S") + " " for c in numbers)
        lines.append(joined([margin, *heads]))
    else:
        lines += [margin + paint(" ".join(f"{c:2}"[n] for c in numbers), FAINT) for n in (0, 1)]
        lines += _arrows(scene, 1, "S", margin, " ")
    for r in numbers:
        cards = [(_card_lines if in_full else _card_line)(scene, (r, c)) for c in numbers]
        for third, parts in enumerate(zip(*cards, strict=True)):
            if third == 1 or not in_full:
                left = paint(f"{r:{digits}}", FAINT) + scene.arrow((r, 1), "E")
                lines.append(joined([left, *parts, scene.arrow((r, size), "W")]))
            else:
                lines.append(joined([margin, *parts]))
    indent, gap = (margin + "  ", "    ") if in_full else (margin, " ")
    return lines + _arrows(scene, size, "N", indent, gap)


def _arrows(scene: Scene, row: int, heading: str, indent: str, gap: str) -> list[Line]:
    columns = range(1, scene.game.board.size + 1)
    line = indent + joined([scene.arrow((row, column), heading) for column in columns], gap)
    return [line] if str(line).strip() else []


def _path(shape: str, heavy: bool, length: int = 1) -> Line:
    return paint(HEAVY_GLYPH[Card(shape)] * length, GOOD) if heavy else GLYPH[Card(shape)] * length


def _arm(scene: Scene, square: Square, side: str, length: int = 1) -> Line:
    if side not in scene.game.board[square]:
        return " " * length
    step = {square, (square[0] + STEP[side][0], square[1] + STEP[side][1])}
    walked = square in scene.walk and step in map(set, pairwise(scene.walk))
    return _path("NS" if side in "NS" else "EW", walked or square in scene.region, length)


def _hub(scene: Scene, square: Square) -> Line:
    return _path(scene.game.board[square], square in scene.region or square in scene.walk)


def _card_lines(scene: Scene, square: Square) -> list[Line]:
    hub = _hub(scene, square)
    if square == scene.game.piece:
        hub = paint("P+T" if square == scene.game.target else "(P)", ACCENT)
    elif square == scene.game.target:
        hub = paint("[T]", BAD)
    west, east = (_arm(scene, square, side, (5 - len(hub)) // 2) for side in "WE")
    north, south = (joined(["  ", _arm(scene, square, side), "  "]) for side in "NS")
    return [north, joined([west, hub, east]), south]


def _card_line(scene: Scene, square: Square) -> list[Line]:
    hub = _hub(scene, square)
    if square == scene.game.piece:
        hub = paint("P", ACCENT)
    elif square == scene.game.target:
        hub = paint("T", BAD)
    return [joined([hub, _arm(scene, square, "E")])]
