"""A goal as the searches need it: which stickers may end in each place."""

from collections import Counter
from functools import lru_cache

from models.cube.goals import BLANK, Goal
from models.cube.pieces import names, pieces

# For each place that matters, the stickers that will do there.
Needs = dict[int, frozenset[int]]


@lru_cache(maxsize=64)
def needs_of(goal: Goal) -> Needs:
    """Stickers come on whole pieces, and those that some places use up are of no use to others."""
    needs: Needs = {}
    for place in pieces(goal.size):
        wanted = [goal.wanted[sticker] for sticker in place]
        if set(wanted) != {BLANK}:
            fitting = [
                piece
                for piece in names(goal.size)
                if len(piece) == len(place)
                and all(
                    want in (BLANK, goal.view[n]) for want, n in zip(wanted, piece, strict=True)
                )
            ]
            needs |= {at: frozenset(piece[n] for piece in fitting) for n, at in enumerate(place)}
    while True:
        used_up = _used_up(needs)
        taken = frozenset[int]().union(*used_up)
        fewer = {at: some if some in used_up else some - taken for at, some in needs.items()}
        if fewer == needs:
            return dict(sorted(needs.items()))
        needs = fewer


def _used_up(needs: Needs) -> list[frozenset[int]]:
    """The sets of stickers that are needed in just as many places as they have stickers."""
    return [some for some, places in Counter(needs.values()).items() if len(some) == places]


@lru_cache(maxsize=64)
def painting(goal: Goal) -> tuple[list[int], list[int]]:
    """A paint for each sticker, and the one look in those paints that the goal has.

    Paints are numbered by place, so all whole cubes are the same goal and share their tables.
    Where there are more stickers than places the paint is 0, and the look is not all of the goal.
    """
    needs, places = needs_of(goal), range(len(goal.view))
    number = {some: paint for paint, some in enumerate(_used_up(needs), 1)}
    paint_of = {sticker: paint for some, paint in number.items() for sticker in some}
    home = [number.get(needs.get(place, frozenset()), 0) for place in places]
    return [paint_of.get(sticker, 0) for sticker in places], home
