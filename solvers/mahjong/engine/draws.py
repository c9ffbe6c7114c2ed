"""One draw ahead: how wide a hand will be after its next tile, and the best discard for that."""

from collections.abc import Iterable, Sequence

from models.mahjong.tiles import TILES, Tally, Tile
from solvers.mahjong.engine.distance import Aim, shanten


def width_after(
    counts: Tally, aim: Aim, unseen: Sequence[int], draws: Iterable[Tile], steps: int
) -> int:
    """Summed over every unseen copy of those draws: the most tiles accepted at shanten `steps`."""
    total, hand = 0, bytearray(counts)
    held = [tile for tile in TILES if counts[tile]]
    for drawn in draws:
        if not unseen[drawn]:
            continue
        hand[drawn] += 1
        best = 0
        for discard in {drawn, *held}:
            hand[discard] -= 1
            _, kinds = shanten(bytes(hand), aim, at_most=steps)
            best = max(best, sum([unseen[kind] for kind in kinds]) - (drawn in kinds))
            hand[discard] += 1
        hand[drawn] -= 1
        total += unseen[drawn] * best
    return total
