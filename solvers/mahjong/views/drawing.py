"""Tiles, melds and hands as pictures."""

from collections.abc import Collection, Iterable, Sequence

import drawsvg as svg

from models.mahjong.riichi.position import Meld, Position
from models.mahjong.rules import group_name
from models.mahjong.tiles import Group, Hand, Tile, by_suit
from models.notation.mahjong import CONTEST_LETTERS, PLAYER_LETTERS
from solvers.display.figures import MUTED, RED, WHITE, Figure, caption, labelled, row, text
from solvers.mahjong.engine.causes import Cause
from solvers.mahjong.views.faces import WIDTH, draw_face
from solvers.mahjong.views.hands import hand_text, red_fives, tile_text

_FACE = 70  # its height
_BACK = 5  # how much of the back shows under the face
_BAMBOO = "#2f8a5b"  # the colour of the back
_EDGE = "#9a937f"


def draw_tile(
    tile: Tile, marked: bool = False, letters: str = CONTEST_LETTERS, red: bool = False
) -> Figure:
    """A marked tile has a heavy outline and a badge. A red five is labelled 0."""
    edge, weight = (RED, 2.5) if marked else (_EDGE, 1)
    elements = [
        svg.Rectangle(0, _BACK, WIDTH, _FACE, rx=6, fill=_BAMBOO),
        svg.Rectangle(0, 0, WIDTH, _FACE, rx=6, fill=WHITE, stroke=edge, stroke_width=weight),
        *draw_face(tile, red),
        text(tile_text(tile, letters, red), WIDTH / 2, 61, 11, fill=RED if red else MUTED),
    ]
    if marked:
        elements.append(svg.Circle(WIDTH / 2, -3, 7, fill=RED))
        elements.append(text("!", WIDTH / 2, -3, 11, fill=WHITE, font_weight="bold"))
    return Figure(WIDTH, _FACE + _BACK, elements)


def draw_tiles(
    tiles: Iterable[Tile],
    marked: Collection[Tile] = (),
    letters: str = CONTEST_LETTERS,
    reds: list[Tile] | None = None,
) -> Figure:
    """Each red five that is drawn is taken off `reds`."""
    figures = []
    for tile in tiles:
        is_red = False
        if reds and tile in reds:
            reds.remove(tile)
            is_red = True
        figures.append(draw_tile(tile, tile in marked, letters, is_red))
    return row(figures, 3)


def draw_meld(meld: Meld, letters: str) -> Figure:
    """A concealed kong lies with its two ends face down."""
    reds = list(red_fives(meld))
    if not meld.concealed:
        return labelled(
            draw_tiles(meld.group, (), letters, reds), f"called {group_name(meld.group)}"
        )
    back = Figure(
        WIDTH, _FACE + _BACK, [svg.Rectangle(0, 0, WIDTH, _FACE + _BACK, rx=6, fill=_BAMBOO)]
    )
    return labelled(
        row([back, draw_tiles(meld.group[:2], (), letters, reds), back], 3), "concealed kong"
    )


def draw_groups(
    groups: Iterable[Group],
    melds: Sequence[Meld] = (),
    letters: str = CONTEST_LETTERS,
    reds: Hand = (),
) -> Figure:
    """A split and the declared melds, each group with its name under it."""
    left = list(reds)
    figures = [
        labelled(draw_tiles(group, (), letters, left), group_name(group)) for group in groups
    ]
    return row([*figures, *(draw_meld(meld, letters) for meld in melds)], 18)


def draw_position(
    position: Position, letters: str = CONTEST_LETTERS, marked: Collection[Tile] = ()
) -> Figure:
    """The concealed tiles by suit, then the one on offer, then the melds."""
    reds = list(position.reds)
    parts = [draw_tiles(held, marked, letters, reds) for held in by_suit(position.hand).values()]
    if position.offer is not None:
        offer = draw_tile(position.offer, position.offer in marked, letters, position.red_offer)
        parts.append(labelled(offer, "drawn" if position.situation.tsumo else "on offer"))
    return row([*parts, *(draw_meld(meld, letters) for meld in position.melds)], 18)


def draw_loss(
    position: Position, causes: Sequence[Cause], letters: str = CONTEST_LETTERS
) -> list[Figure]:
    """The hand with the tiles to blame marked, and each cause under it."""
    blamed = {tile for cause in causes for tile in cause.tiles}
    hand = draw_position(position, letters, blamed)
    return [hand, *(caption(cause.sentence, width=hand.width) for cause in causes)]


def draw_bare(hand: Hand | Position, letters: str = CONTEST_LETTERS) -> tuple[str, Figure]:
    """The title and picture of a hand that is no answer to a question."""
    position = hand if isinstance(hand, Position) else Position(hand)
    return hand_text(position, letters), draw_position(position, letters)


def draw_dealt(hand: Hand | Position) -> Figure:
    return draw_bare(hand, PLAYER_LETTERS)[1]
