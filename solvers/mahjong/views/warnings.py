"""What a count of tiles does not show: furiten, and waits and calls that cannot win."""

from collections.abc import Iterator

from models.mahjong.tiles import Tile
from models.notation.mahjong import spell
from solvers.display.words import listed
from solvers.mahjong.questions.analyze import Analysis
from solvers.mahjong.views.hands import meld_text

_FURITEN = "so under riichi rules you can win only by tsumo."
_NO_YAKU = "leaves no yaku in the nearest winning hands."


def warnings(answer: Analysis, discard: Tile | None) -> Iterator[str]:
    """For the hand after that discard."""
    outlook, waits = answer.outlook(discard), answer.waits(discard)
    if outlook.furiten:
        own = (tile for tile in outlook.kinds if tile in (*answer.evaluator.discarded, discard))
        tiles = listed(spell([tile], answer.letters) for tile in own)
        yield f"Furiten: your discards hold {tiles}, {_FURITEN}"
    faults = [
        f"Calling {meld_text(call.meld, answer.letters)} {_NO_YAKU}"
        for call in answer.calls()
        if answer.loses_yaku(call.meld)
    ]
    if outlook.shanten == 0 and outlook.remaining == 0:
        faults.append("This wait has no tile left, so it cannot win.")
    elif waits and not any(wait.left and (wait.tsumo.yaku or wait.ron.yaku) for wait in waits):
        faults.append("This wait has no yaku, so it cannot win.")
    yield from faults
    if answer.evaluator.can_be_scored and (faults or outlook.furiten):
        yield "`mahjong advise` weighs each choice by its chance and its points."
