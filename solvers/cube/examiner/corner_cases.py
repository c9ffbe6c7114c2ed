"""Cubes at the edge of each rule. Most are made backwards, from the way that they should end."""

from collections.abc import Sequence
from itertools import combinations, cycle, islice, permutations

from models.cube.colours import exchanged
from models.cube.moves import Colouring, CubeCase, apply, compose
from models.cube.stickers import FACES, opposite
from models.cube.turns import Move
from models.notation.cube.contest import (
    COLOUR_NAME,
    FACE_ORDER,
    MOST_MOVES,
    MOVES,
    from_input_order,
)


def solved_in(colours: Sequence[str]) -> Colouring:
    """The solved cube with these colours on faces 1 to 6."""
    return from_input_order("".join(colour * 9 for colour in colours))


def ending_in(colouring: Colouring, moves: Sequence[Move]) -> CubeCase:
    """The case in which these moves lead to this colouring."""
    return CubeCase(apply(~compose(moves), colouring), tuple(moves))


def corner_cases() -> dict[str, list[CubeCase]]:
    """Under each rule, the cases that a program which breaks it gets wrong."""
    solved = solved_in(list(COLOUR_NAME))
    schemes = islice(permutations(COLOUR_NAME), 1, None, 143)  # six of the 720, far apart
    # Every two faces, and each sticker of the 54 at least once.
    swaps = [(9 * a + n % 9, 9 * b + n % 9) for n, (a, b) in enumerate(combinations(range(6), 2))]
    swaps += [(number, number + 27) for number in range(27)]
    clockwise = [MOVES[f"{number}C"] for number in range(1, 7)]
    long = list(islice(cycle([*clockwise, *MOVES.values()][::-1]), MOST_MOVES))
    cases = {
        "There may be no moves.": [CubeCase(solved, ())],
        "Any colour may be on any face.": [CubeCase(solved_in(each), ()) for each in schemes],
        "Every sticker of every face counts, even if no real cube looks so.": [
            CubeCase(exchanged(solved, *two), ()) for two in dict.fromkeys(swaps)
        ],
        "A whole face must be of one colour, and not just each row or column.": [
            CubeCase(apply(compose([Move(face)]), solved), ()) for face in "UL"
        ],
    }
    for name, move in MOVES.items():
        way = "clockwise" if move.quarters == 1 else "anticlockwise"
        cases[f"{name} turns face {name[0]} {way}, as seen from outside that face."] = [
            ending_in(solved, [move]),
            CubeCase(apply(compose([move]), solved), (move,)),
        ]
    cases["Only the cube after the last move counts."] = [
        CubeCase(solved, (clockwise[0],)),
        CubeCase(apply(~compose(clockwise[:1]), solved), tuple(clockwise[:2])),
    ]
    for number, face in enumerate(FACE_ORDER, 1):
        # A second turn puts a stripe on each row, which shows a row that is laid backwards.
        beside = [other for other in FACES if other not in (face, opposite(face))]
        cases[f"A turn of face {number} moves its own stickers, and keeps each row in order."] = [
            ending_in(solved, [Move(face, quarters), Move(other)])
            for quarters in (1, 3)
            for other in beside
        ]
    cases["The same face may be turned again and again."] = [
        ending_in(solved, [move] * times)
        for move, times in zip(clockwise, range(2, 8), strict=True)
    ]
    cases[f"There may be {MOST_MOVES} moves."] = [
        ending_in(solved, long),
        ending_in(apply(compose(long[-1:]), solved), long),
    ]
    return cases
