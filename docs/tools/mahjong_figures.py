"""The figures of the Mahjong chapter."""

from collections import Counter
from collections.abc import Sequence

import drawsvg as svg

from docs.live.searches import SEARCHES
from docs.tools.frames import frame
from models.mahjong import MELDS, PAIRS, Group, parse_tiles, splits
from models.mahjong.problem import slot_names
from models.mahjong.tiles import SUIT_NAME, TILES, by_suit
from solvers import draw
from solvers.display.figures import (
    BLUE,
    MUTED,
    RULE,
    WHITE,
    Drawing,
    Figure,
    caption,
    column,
    labelled,
    row,
    stroke,
    text,
    titled,
)
from solvers.mahjong import solve
from solvers.mahjong import trace as traced
from solvers.mahjong.views.drawing import draw_tile, draw_tiles

HAND = parse_tiles("12223w 455667b 999s")
_SLOT_WIDTH, _GAP = 116, 34


def win() -> Drawing:
    return draw(solve(HAND))


def kinds() -> Drawing:
    rows = [
        row([draw_tiles(tiles), caption(SUIT_NAME[suit], fill=MUTED)], 16, 0.5)
        for suit, tiles in by_suit(TILES).items()
    ]
    return titled("The 34 kinds of tile", *rows)


def _variable(name: str, domain: Sequence[Group], value: Group) -> Figure:
    height = 44 + 62 * 5
    elements = [
        svg.Rectangle(0, 0, _SLOT_WIDTH, height, rx=10, fill=WHITE, stroke=RULE, stroke_width=2),
        text(name, _SLOT_WIDTH / 2, 20, 15, font_weight="bold"),
    ]
    for index, group in enumerate(domain):
        tiles, top = draw_tiles(group).scaled(0.68), 42 + 62 * index
        if group == value:
            ring = {"fill": "#dcebfb", "stroke": BLUE, "stroke_width": 3}
            elements.append(svg.Rectangle(5, top - 5, _SLOT_WIDTH - 10, 61, rx=8, **ring))
        elements.append(tiles.at((_SLOT_WIDTH - tiles.width) / 2, top))
    return Figure(_SLOT_WIDTH, height, elements)


def network() -> Drawing:
    [split] = splits(HAND)
    melds, pairs = ([g for g in groups if Counter(g) <= Counter(HAND)] for groups in (MELDS, PAIRS))
    slots = row(map(_variable, slot_names(4), [melds] * 4 + [pairs], split), _GAP)
    middles = [_SLOT_WIDTH / 2 + (_SLOT_WIDTH + _GAP) * n for n in range(5)]
    bar = slots.height + 22
    elements = [
        *slots.elements,
        *(text("≤", x + (_SLOT_WIDTH + _GAP) / 2, 20, 22, fill=BLUE) for x in middles[:3]),
        stroke("".join(f"M{x:g} {slots.height:g}V{bar:g}" for x in middles), BLUE, 2),
        svg.Rectangle(0, bar, slots.width, 32, rx=8, fill=BLUE),
        text("together they use just the tiles in the hand", middles[2], bar + 16, 15, fill=WHITE),
    ]
    model = Figure(slots.width, bar + 32, elements)
    return titled("Five variables, their domains and the constraints", model, draw_tiles(HAND))


def suits() -> Drawing:
    rows = []
    for hand in HAND, parse_tiles("1222w 455667b 1999s"), parse_tiles("11w 22b 33s 11122233z"):
        parts = [
            labelled(draw_tiles(held), "{} × 3 + {}".format(*divmod(len(held), 3)))
            for held in by_suit(hand).values()
        ]
        rows.append(row(parts, 22))
    notes = [
        "One suit has 2 over, so it holds the pair. This hand may win.",
        "A suit with 1 over can never split.",
        "Each suit with 2 over needs the pair, and there is only one.",
    ]
    return titled("Counting each suit", *map(column, zip(map(caption, notes), rows, strict=True)))


def distance() -> Drawing:
    hand, goal = parse_tiles("12479w 456b 2255s 1z"), parse_tiles("123789w 456b 22255s")
    lacking = Counter(goal) - Counter(hand)
    last = {tile: index for index, tile in enumerate(goal)}
    tiles = [draw_tile(tile, tile in lacking and last[tile] == n) for n, tile in enumerate(goal)]
    note = caption(f"A nearest winning hand. We lack the {lacking.total()} marked tiles.")
    return titled(
        "The distance to a win", caption("Our hand"), draw_tiles(hand), note, row(tiles, 3)
    )


def trace() -> Drawing:
    return frame(traced(SEARCHES["mahjong"].case).at(13))


FIGURES = [trace, win, kinds, network, suits, distance]
