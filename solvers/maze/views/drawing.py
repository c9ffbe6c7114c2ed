"""The board as a picture."""

from collections.abc import Collection, Iterator, Sequence
from math import cos, pi, sin

import drawsvg as svg

from models.maze.board import Game, Square, slides, squares
from models.maze.cards import STEP, Card
from models.maze.pushes import Position, Push, as_position, pushes
from solvers.display.figures import (
    BLUE,
    GOLD,
    INK,
    MUTED,
    RED,
    WHITE,
    Element,
    Figure,
    Point,
    caption,
    column,
    heading,
    recurring,
    row,
    spot,
    stroke,
    text,
    through,
)
from solvers.maze.views.scene import Scene
from solvers.maze.views.turns import allowed_pushes

CARD = 44
_MARGIN = 0.75  # around each card
_FRAME = 18  # it holds the arrows
_NUMBERS = 14  # more of it, above and on the left
_OUTSIDE = CARD + 10  # room for a card beyond the frame
_WALL = "#a9714b"
_FIXED_WALL = "#7d5236"
_FLOOR = "#fdf0cf"
_REACHED = "#a5d2f7"
_BOARD = "#23395b"
_BARRED = "#9fb0c8"
_MOST_SIDE_BY_SIDE = 11


def centre(square: Square) -> Point:
    y, x = (_NUMBERS + _FRAME + CARD * (number - 0.5) for number in square)
    return x, y


def draw_card(card: Card, fixed: bool = False, reached: bool = False) -> Figure:
    middle = CARD / 2
    reach = middle - _MARGIN
    arms = "".join(
        f"M{middle:g} {middle:g}l{STEP[side][1] * reach:g} {STEP[side][0] * reach:g}"
        for side in card
    )
    floor = _REACHED if reached else _FLOOR
    wall = _FIXED_WALL if fixed else _WALL
    elements = [
        svg.Rectangle(_MARGIN, _MARGIN, 2 * reach, 2 * reach, rx=4, fill=wall),
        svg.Circle(middle, middle, 8.5, fill=floor),
    ]
    if card:
        elements.append(stroke(arms, floor, 17, stroke_linecap="butt"))
    if reached:
        elements.append(svg.Circle(middle, middle, 3, fill=BLUE))
    return Figure(CARD, CARD, elements)


@recurring
def _laid(card: Card, square: Square, fixed: bool, reached: bool) -> Iterator[Element]:
    x, y = centre(square)
    yield draw_card(card, fixed, reached).at(x - CARD / 2, y - CARD / 2)


def draw_piece(x: float, y: float) -> Element:
    pawn = f"M{x - 9:g} {y + 12:g}q6 -5 6 -13a6.5 6.5 0 1 1 6 0q0 8 6 13z"
    return stroke(pawn, WHITE, 1.5, fill=BLUE)


def draw_target(x: float, y: float) -> Element:
    radii = enumerate([16, 7.5] * 5)
    star = through((x + r * sin(n * pi / 5), y - r * cos(n * pi / 5)) for n, r in radii)
    return stroke(star + "Z", INK, 1.3, fill=GOLD)


def _beyond(square: Square, push: Push, distance: float) -> Point:
    """The point that far from the square's centre, in the push's direction."""
    x, y = centre(square)
    down, across = STEP[push.heading]
    return x + across * distance, y + down * distance


def _side(size: int) -> float:
    return size * CARD + 2 * _FRAME + _NUMBERS


@recurring
def _frame(size: int, active: Push | None, barred: frozenset[Push]) -> Iterator[Element]:
    yield svg.Rectangle(0, 0, _side(size), _side(size), rx=10, fill=_BOARD)
    for n in range(1, size + 1):
        along, _ = centre((n, n))
        yield text(str(n), along, 9, 11, fill=WHITE)
        yield text(str(n), 9, along, 11, fill=WHITE)
    for push in pushes(size).values():
        x, y = _beyond(push.entry, push, -(CARD + _FRAME) / 2)
        turn = 90 * "NESW".index(push.heading)
        place = f"translate({x:g} {y:g}) rotate({turn}) scale({1.7 if push == active else 1})"
        colour, edge = (RED, WHITE) if push == active else (GOLD, GOLD)
        if push in barred:
            yield stroke("M-4 -4L4 4M4 -4L-4 4", _BARRED, 2, transform=place)
            continue
        yield stroke("M-5.5 3.5L0 -4L5.5 3.5Z", edge, 0.8, fill=colour, transform=place)


def _outside(scene: Scene, push: Push) -> Iterator[Element]:
    """The card that is waiting to go in, or the one that fell out."""
    at_numbers = (push.heading in "ES") == (scene.incoming is not None)
    away = _FRAME + _OUTSIDE + (_NUMBERS if at_numbers else 0)
    if scene.incoming is not None:
        card = scene.incoming
        x, y = _beyond(push.entry, push, -away)
    else:
        card = scene.game.spare
        x, y = _beyond(push.exit, push, away)
    yield draw_card(card).at(x - CARD / 2, y - CARD / 2)
    if scene.game.target is None:
        yield draw_target(x, y)


def draw_board(scene: Scene, barred: Collection[Push] = ()) -> Figure:
    """The framed board alone, on which `centre` gives each square's place."""
    board, _, piece, target = scene.game
    elements = [_frame(board.size, scene.push, frozenset(barred))]
    elements += [_laid(board[at], at, not slides(at), at in scene.region) for at in board]
    if len(scene.walk) > 1:
        elements.append(stroke(through(map(centre, scene.walk)), BLUE, 5))
    if target is not None:
        elements.append(draw_target(*centre(target)))
    elements.append(draw_piece(*centre(piece)))
    return Figure(_side(board.size), _side(board.size), elements)


def draw_scene(scene: Scene) -> Figure:
    figure = draw_board(scene)
    if push := scene.push:
        down, across = STEP[push.heading]
        whole = figure._replace(elements=[*figure.elements, *_outside(scene, push)])
        # Boards that stand side by side stay level, so both ends of a column get room.
        on_the_left = (across > 0) == (scene.incoming is not None)
        left = _OUTSIDE if across and on_the_left else 0
        top = _OUTSIDE if down else 0
        width = figure.width + (_OUTSIDE if across else 0)
        height = figure.height + 2 * top
        figure = Figure(width, height, [whole.at(left, top)])
    return column([heading(scene.title), figure], 8)


def draw_scenes(*scenes: Scene) -> Figure:
    arrange = row if scenes[0].game.board.size <= _MOST_SIDE_BY_SIDE else column
    return arrange(map(draw_scene, scenes), 26)


@recurring
def _spots(size: int) -> Iterator[Element]:
    """Unseen squares over the cards and the arrows."""

    def over(kind: str, square: Square, x: float, y: float, wide: float, high: float) -> Element:
        box = svg.Rectangle(x - wide / 2, y - high / 2, wide, high, rx=4, fill_opacity=0)
        return spot(f"{kind} {square[0]},{square[1]}", box)

    # The frame is too thin for a finger, so an arrow takes more of its length.
    along = 1.8 * CARD
    across = _FRAME + _NUMBERS
    for entry, push in pushes(size).items():
        sides = (along, across) if push.heading in "NS" else (across, along)
        yield over("push", entry, *_beyond(entry, push, -(CARD + across) / 2), *sides)
    yield from (over("card", square, *centre(square), CARD, CARD) for square in squares(size))


def draw_bare(
    case: Game | Position | Card,
    marked: Collection[Square] = (),
    walk: Sequence[Square] = (),
    push: Push | None = None,
) -> tuple[str, Figure]:
    if isinstance(case, Card):
        return f"A card open to {case or 'no side'}", draw_card(case)
    position = as_position(case)
    game = position.game
    barred = set(pushes(game.board.size).values()) - set(allowed_pushes(position))
    board = draw_board(Scene("", game, push, walk=tuple(walk), region=frozenset(marked)), barred)
    board = board._replace(elements=[*board.elements, _spots(game.board.size)])
    spare = draw_card(game.spare)
    if game.target is None:
        spare = spare._replace(elements=[*spare.elements, draw_target(CARD / 2, CARD / 2)])
    spare = spare.spot("spare").scaled(max(1.15, game.board.size / 6))
    label = caption("the spare card", spare.height / 3.6, fill=MUTED)
    figure = column([board, row([spare, label], 10, 0.5)], _NUMBERS + 2)
    return f"A board of {game.board.size} by {game.board.size}", figure


def draw_dealt(position: Position) -> Figure:
    return draw_bare(position)[1]
