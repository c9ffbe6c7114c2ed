"""The faces of the tiles. Chinese characters are drawn stroke by stroke, so they need no font."""

from collections.abc import Iterable

import drawsvg as svg

from models.mahjong.tiles import Suit, Tile
from solvers.display.figures import (
    BLUE,
    GREEN,
    INK,
    RED,
    WHITE,
    Element,
    Point,
    stroke,
)

WIDTH = 44

# Each character fills a square of 100.
_NUMERALS = [
    "M12 50H88",
    "M26 30H74M12 72H88",
    "M22 20H78M28 50H72M12 82H88",
    "M14 82V22H86V82M14 76H86M40 22Q40 50 26 60M60 22V50Q60 57 68 57H76",
    "M20 16H80M46 16L34 84M22 47H70L66 84M10 84H90",
    "M48 8L54 22M10 36H90M38 54Q30 74 14 88M62 54Q76 70 86 88",
    "M10 50L90 36M42 10V74Q42 86 56 86H78Q86 86 87 70",
    "M38 20Q36 62 10 86M58 16Q62 62 90 86",
    "M14 36H64V76Q64 86 74 86H82Q89 86 90 68M40 10Q42 66 10 88",
]
_WAN = "M10 16H90M44 16Q42 66 12 90M42 44H78Q77 76 70 86Q66 91 54 87"
_HONOURS = [
    "M14 18H86M24 34H76V64H24ZM24 49H76M50 4V96M47 65Q34 82 10 90M53 65Q66 82 90 90",
    "M12 18H88M50 4V34M18 94V36H82V88Q82 95 70 93M37 44L42 55M63 44L58 55M32 59H68M29 74H71"
    "M50 59V92",
    "M10 16H90M18 90V38H82V90M18 84H82M40 16V42Q40 60 28 68M60 16V58Q60 65 68 65H74",
    "M36 10V90M10 38H36M8 76L36 64M62 10V78Q62 88 72 88H82Q90 88 91 72M88 30Q76 42 62 48",
    "M14 -6H86V106H14ZM30 10H70V90H30Z",
    "M16 12H42Q32 34 6 46M16 22L26 30M54 6Q66 32 94 44M72 8L62 17M85 19L72 29"
    "M20 48H42V61H22L20 74H42Q42 94 28 92M58 46Q58 58 50 63M58 46H74V58H88"
    "M54 70H80Q72 88 50 95M57 75Q70 90 90 95",
    "M16 66V28H84V66M16 62H84M50 0V100",
]
_HONOUR_COLOURS = [INK] * 4 + [BLUE, GREEN, RED]

# The marks of ranks 1 to 9, row by row: how many, and with a star if they are red.
_CIRCLES = ["1*", "1 1", "1 1* 1", "2 2", "2 1* 2", "2 2* 2*", "3 2* 2*", "2 2 2 2", "3 3* 3"]
_STICKS = ["1", "1 1", "1 2", "2 2", "2 1* 2", "3 3", "1* 3 3", "4 4", "3 3* 3"]


def _character(path: str, colour: str, x: float, y: float, size: float) -> Element:
    place = f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / 100:g})"
    return stroke(path, colour, round(220 / size), transform=place)


def _marks(pattern: str) -> Iterable[tuple[Point, bool]]:
    rows = pattern.split()
    for down, marks in enumerate(rows):
        count = int(marks[0])
        apart = {1: 0, 2: 16, 3: 11.5, 4: 8.5}[count]
        for across in range(count):
            x = WIDTH / 2 + (across - (count - 1) / 2) * apart
            yield (x, round(6 + 46 * (down + 0.5) / len(rows), 1)), marks.endswith("*")


def _circles(rank: int, all_red: bool) -> Iterable[Element]:
    radius = [15, 9, 6.5, 7, 6.2, 6.2, 5.2, 5.2, 5.2][rank - 1]
    for index, ((x, y), red) in enumerate(_marks(_CIRCLES[rank - 1])):
        if rank == 3:  # three circles lie on a slant
            x += 9 * (index - 1)
        colour = RED if red or all_red else BLUE
        yield svg.Circle(x, y, radius, fill=colour)
        yield svg.Circle(x, y, radius / 2, fill=colour, stroke=WHITE, stroke_width=radius / 5)


def _sticks(rank: int, all_red: bool) -> Iterable[Element]:
    half = round(23 / len(_STICKS[rank - 1].split()) - 2.5, 1)
    for (x, y), red in _marks(_STICKS[rank - 1]):
        colour = RED if red or all_red else GREEN
        joints = "".join(f"M{x - 2:g} {y + offset:g}h4" for offset in (-half, 0, half))
        yield stroke(f"M{x:g} {y - half:g}v{2 * half:g}", colour, 3.6, stroke_linecap="butt")
        yield stroke(joints, colour, 2.2)
    if rank == 1:
        yield stroke("M22 29q3 -11 13 -12q-3 9 -13 12q-9 -1 -13 -9q9 0 13 9", GREEN, 1, fill=GREEN)


def draw_face(tile: Tile, all_red: bool) -> Iterable[Element]:
    """The marks on a tile. A red five has them all in red."""
    middle = WIDTH / 2
    index = tile.rank - 1
    if tile.suit == Suit.WAN:
        numeral = _character(_NUMERALS[index], RED if all_red else INK, middle, 17, 22)
        return [numeral, _character(_WAN, RED, middle, 41, 24)]
    if tile.suit == Suit.ZI:
        return [_character(_HONOURS[index], _HONOUR_COLOURS[index], middle, 30, 33)]
    return (_circles if tile.suit == Suit.BING else _sticks)(tile.rank, all_red)
