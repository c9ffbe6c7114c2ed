"""An algorithm is a sequence of moves: its inverse, mirror, simplest spelling and length."""

from collections import Counter
from collections.abc import Iterable

from models.cube.stickers import NORMAL, dot
from models.cube.turns import Move

Algorithm = tuple[Move, ...]


def inverse(moves: Algorithm) -> Algorithm:
    return tuple(move.inverse() for move in reversed(moves))


def mirrored(moves: Iterable[Move]) -> Algorithm:
    """As in a mirror between left and right, where every turn goes the other way."""
    swapped = {"R": "L", "L": "R"}
    return tuple(move.inverse()._replace(face=swapped.get(move.face, move.face)) for move in moves)


def simplified(moves: Iterable[Move]) -> Algorithm:
    """Merge turns of the same layers, even across other turns about the same axis."""
    done: list[Move] = []
    for move in moves:
        at = len(done) - 1
        while at >= 0 and is_parallel(done[at], move) and not _same_layers(done[at], move):
            at -= 1
        if at < 0 or not _same_layers(done[at], move):
            done.append(move)
        elif quarters := (done[at].quarters + move.quarters) % 4:
            done[at] = move._replace(quarters=quarters)
        else:
            del done[at]
    return tuple(done)


def is_parallel(first: Move, second: Move) -> bool:
    """Turns about the same axis commute."""
    return dot(NORMAL[first.face], NORMAL[second.face]) != 0


def _same_layers(first: Move, second: Move) -> bool:
    return (first.face, first.layers) == (second.face, second.layers)


def lengths(moves: Algorithm, size: int = 3) -> dict[str, int]:
    """The length in the half-turn, quarter-turn, slice-turn and execution metrics."""
    totals = dict.fromkeys(["HTM", "QTM", "STM", "ETM"], 0)
    for move, times in Counter(moves).items():
        # The cube slips along one cut for a face, two for a slice, and none when it turns whole.
        cuts = sum(
            (layer in move.layers) != (layer + 1 in move.layers) for layer in range(size - 1)
        )
        totals["HTM"] += times * cuts
        totals["QTM"] += times * cuts * (2 if move.quarters == 2 else 1)
        totals["STM"] += times if cuts else 0
        totals["ETM"] += times
    return totals
