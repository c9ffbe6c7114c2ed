"""Tiles that are written together, split into the melds that the rules allow."""

from collections.abc import Iterator, Sequence

from models.mahjong.rules import Rules
from models.mahjong.tiles import Group
from models.notation.errors import NotationError
from models.notation.mahjong import FACE_DOWN, Located
from solvers.core.errors import Place

_KONG = "a concealed kong is written as in {1111m}"


def group_of(tiles: Sequence[Located]) -> Group:
    return Group(sorted([tile for _, tile, _ in tiles]))


def split_melds(tiles: list[Located], rules: Rules) -> list[list[Located]]:
    """In the order written. 111123m is a triplet and a run, as a kong would leave two tiles."""
    if len(tiles) in (3, 4) and group_of(tiles) in rules.callable:
        return [tiles]
    furthest = 0

    def ways(at: int, room: int) -> Iterator[list[list[Located]]]:
        nonlocal furthest
        furthest = max(furthest, at)
        if at == len(tiles):
            yield []
        for end in at + 4, at + 3:
            if room and end <= len(tiles) and group_of(tiles[at:end]) in rules.callable:
                yield from ([tiles[at:end], *rest] for rest in ways(end, room - 1))

    for way in ways(0, max(shape.count for shape in rules.shapes)):
        return way
    found = repr(group_of(tiles[furthest : furthest + 3]))
    has_backs = [red for _, _, red in tiles[furthest : furthest + 4]] == [True, False, False, True]
    hint = f" ({_KONG})" if has_backs else ""
    raise NotationError(
        f"a meld that {rules.name} rules allow here{hint}", found, tiles[furthest][0]
    )


def note_backs(text: str, place: Place) -> None:
    """Notes a kong that is written with 0 for a tile that lies face down."""
    if kong := FACE_DOWN.search(text):
        place.note(kong.start(), f"each 0 is read as a red five; {_KONG}")
