"""Advice in a player's words: why one choice beats another, and what the figures leave out."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

from models.mahjong.riichi.assumptions import TABLE
from models.mahjong.riichi.points import dora
from models.mahjong.tiles import TILES, Tile
from models.notation.mahjong import abbreviate, spell
from solvers.display.words import counted, listed
from solvers.mahjong.engine.acceptance import Evaluator
from solvers.mahjong.engine.options import Option
from solvers.mahjong.questions.advise import Advice
from solvers.mahjong.views.hands import (
    describe_safety,
    meld_text,
    percent,
    points_text,
    tile_text,
)

NEAR_TIE = 0.03  # of the best choice's value
SOLITAIRE = "Chance and Points are those of playing alone: by tsumo only, at no risk."
_CLEARLY_MORE = 1.05  # of one win's points to another's
_MOST_TILES_LISTED = 3


def name(answer: Advice, option: Option) -> str:
    """Such as "3m", "pass" or "[789s], then 3z"."""
    if option.tile is None:
        words = "set aside a north" if option.action == "north" else option.action
        return f"{words} {meld_text(option.meld, answer.letters)}" if option.meld else words
    tile = tile_text(option.tile, answer.letters, option.red)
    return f"{meld_text(option.meld, answer.letters)} then {tile}" if option.meld else tile


def _tiles(answer: Advice, tiles: Collection[Tile]) -> str:
    """Such as "1p or 4p", or if there are many, "36m 147p"."""
    if len(tiles) > _MOST_TILES_LISTED:
        return abbreviate(tiles, answer.letters)
    return listed([tile_text(tile, answer.letters) for tile in sorted(tiles)], "or")


def _dora(answer: Advice, option: Option) -> Counter[Tile]:
    tiles = option.after.hand + option.after.declared
    kinds = dora(option.after.situation.indicators, answer.rules.without)
    return Counter(tile for kind in kinds for tile in tiles if tile == kind)


def _lacks_a_yaku(answer: Advice, option: Option) -> bool:
    """As against lacking the tiles, or the draws."""
    had_time = answer.complete and not option.after.is_closed and option.shanten < answer.draws
    return (
        not option.has_yaku and option.outlook.remaining != 0 and (had_time or not option.shanten)
    )


def _wins_by_ron(answer: Advice, option: Option) -> list[Tile]:
    """The waits on which the hand, as it stands, may take a discard."""
    waits = [] if option.outlook.furiten else Evaluator(option.after, answer.rules).waits()
    return [wait.tile for wait in waits if wait.ron.yaku]


def _better_draws(answer: Advice, first: Option, second: Option) -> list[Tile]:
    """The draws that do most for the first choice's lead over the second."""
    unseen = Evaluator(answer.position, answer.rules).unseen
    pairs = zip(TILES, first.after_draw, second.after_draw, strict=True)
    lead = {tile: round(unseen[tile] * (ours - theirs), 6) for tile, ours, theirs in pairs}
    better = sorted((tile for tile in TILES if lead[tile] > 0), key=lambda tile: -lead[tile])
    return better[:_MOST_TILES_LISTED]


def _in_speed(answer: Advice, first: Option, second: Option) -> Iterator[str]:
    ours = first.outlook.remaining or 0
    theirs = second.outlook.remaining or 0
    live = [tile for tile, left in first.outlook.accepts.items() if left]
    if 0 == first.shanten < second.shanten:
        yield f"is ready (on {_tiles(answer, first.outlook.kinds)})"
    elif first.shanten < second.shanten:
        yield "is nearer to ready"
    elif ours and not theirs:
        yield f"has {_tiles(answer, live)} left to wait for"
    elif ours > theirs and first.shanten == second.shanten:
        more = [tile for tile in live if tile not in second.outlook.kinds]
        named = f", with {_tiles(answer, more)}" if more else ""
        yield f"is wider ({ours} tiles against {theirs}{named})"
    if not first.shanten and second.outlook.furiten and not first.outlook.furiten:
        yield "is not furiten"


def _in_worth(answer: Advice, first: Option, second: Option) -> Iterator[str]:
    if first.after.red_count > second.after.red_count:
        yield "keeps the red five"
    elif _dora(answer, first).total() > _dora(answer, second).total():
        kept = _dora(answer, first) - _dora(answer, second)
        yield f"keeps the dora {abbreviate(kept, answer.letters)}"
    elif first.after.is_closed and not second.after.is_closed:
        yield "stays closed, for riichi"
    elif (
        second.chance
        and first.expected * second.chance > _CLEARLY_MORE * second.expected * first.chance
    ):
        more, less = (round(each.expected / each.chance, -2) for each in (first, second))
        yield f"wins more when it wins ({more:,.0f} points against {less:,.0f})"


def _merits(answer: Advice, first: Option, second: Option) -> list[str]:
    """What the first choice has over the second: in safety, in speed, and in worth."""
    merits = []
    if percent(first.danger) != percent(second.danger) and first.danger < second.danger:
        merits.append(f"deals in less ({percent(first.danger)} against {percent(second.danger)})")
    if first.has_yaku and _lacks_a_yaku(answer, second):
        return [*merits, "has a yaku"]
    if not first.chance:
        return merits
    merits += [*_in_speed(answer, first, second), *_in_worth(answer, first, second)]
    if not merits and (draws := _better_draws(answer, first, second)):
        merits.append(f"does better after a draw of {_tiles(answer, draws)}")
    return merits


def _comparison(answer: Advice, first: Option, second: Option) -> str:
    ours, theirs = name(answer, first), name(answer, second)
    lead = round(first.value - second.value, 6)
    is_close = lead <= NEAR_TIE * abs(first.value)
    if lead and (merits := _merits(answer, first, second)):
        return f"{ours} {'just ' if is_close else ''}beats {theirs}: it {listed(merits)}."
    if is_close:
        return f"{ours} and {theirs} are about as good."
    return f"{ours} is worth more than {theirs}."


def why(answer: Advice) -> Iterator[str]:
    """Why the first choice is first."""
    first, *others = answer.options
    is_threatened = bool(answer.position.situation.against)
    if first.action == "win":
        yield f"The hand wins now, for {first.value:,.0f} points."
        if others and others[0].value > first.value:
            yield (
                f"The value of {name(answer, others[0])} is higher, but leaves out what you pay"
                " when a rival wins instead. So the win comes first."
            )
        return
    if answer.folds:
        risk = "" if first.action == "pass" else f" {_risk(answer, first)}"
        yield f"Fold: no push is worth its risk.{risk}"
    elif not first.chance and not is_threatened:
        yield f"No choice was found to win within {counted(answer.draws, 'draw')}."
    elif others:
        yield _comparison(answer, first, others[0])
    yield from _about_riichi(answer)
    if is_threatened and others:
        yield from _push_and_fold(answer)
    elif is_threatened and first.tile is not None:
        yield _risk(answer, first)
    ready = next((each for each in others if each.action == "call" and not each.shanten), None)
    if ready and first.shanten:
        waits, worth = _tiles(answer, ready.outlook.kinds), points_text(ready.value)
        yield f"{name(answer, ready)} makes the hand ready, on {waits}, but is worth {worth}."


def _about_riichi(answer: Advice) -> Iterator[str]:
    """The two figures, for the best choice that may declare it."""
    for option in answer.options:
        if option.riichi_value is not None and option.silent_value is not None:
            lead = "Riichi" if option.tile is None else f"With {name(answer, option)}, riichi"
            declared, silent = points_text(option.riichi_value), points_text(option.silent_value)
            yield f"{lead} is worth {declared} before its deposit, and silence {silent}."
            return


def _push_and_fold(answer: Advice) -> Iterator[str]:
    best = {"push": answer.push, "fold": answer.fold}
    if answer.push == answer.fold:
        best = {"push and fold": answer.push}
    for title, option in best.items():
        is_news = not answer.folds or (option != answer.fold and option.chance > 0)
        if is_news:
            yield f"Best {title}, {_risk(answer, option)}"


def _risk(answer: Advice, option: Option) -> str:
    chance = "" if option.safe else f"{percent(option.danger)} to deal in. Ways: "
    return f"{name(answer, option)}: {chance}{describe_safety(option)}."


def cautions(answer: Advice) -> Iterator[str]:
    """The model's limits that matter to this hand, and choices that only look good."""
    first = answer.options[0]
    if first.outlook.furiten:
        yield f"Furiten: after {name(answer, first)} you cannot win by ron."
    elif not first.shanten and not first.riichi and first.has_yaku:
        yield from _about_ron(answer)
    if answer.position.offer is not None and not answer.position.situation.tsumo:
        yield from _about_the_offer(answer)
    if not answer.folds:
        yield from _about_useless_waits(answer)
    if not first.after.is_closed and first.action != "win":
        yield "Later calls are not counted, and an open hand gains most from them."
    if answer.rules.players == 3 and first.action != "win":
        yield "Norths that you draw later are not set aside."
    if not answer.complete:
        yield "The hand has too many futures to follow, so these figures are from a sample."


def _about_useless_waits(answer: Advice) -> Iterator[str]:
    discards: dict[str, list[str]] = defaultdict(list)
    for option in answer.options:
        if option.action == "discard" and option.shanten == 0 and not option.has_yaku:
            fault = "has no yaku" if _lacks_a_yaku(answer, option) else "has no tile left"
            discards[fault].append(name(answer, option))
    for fault, names in discards.items():
        yield f"After {listed(names, 'or')} the hand is ready, but its wait {fault}."


def _about_ron(answer: Advice) -> Iterator[str]:
    first = answer.options[0]
    if barred := set(first.outlook.kinds).difference(_wins_by_ron(answer, first)):
        yield f"As it stands, the hand has no yaku on {_tiles(answer, barred)}, so no ron there."


def _about_the_offer(answer: Advice) -> Iterator[str]:
    calls = [option for option in answer.options if option.meld]
    for meld in dict.fromkeys(option.meld for option in calls if option.meld):
        if not any(o.chance or not _lacks_a_yaku(answer, o) for o in calls if o.meld == meld):
            yield f"Calling {meld_text(meld, answer.letters)} leaves no yaku within reach."
    [passing] = (option for option in answer.options if option.action == "pass")
    if not passing.shanten and (offer := answer.position.offer) in passing.outlook.kinds:
        bar = "you are furiten" if passing.outlook.furiten else "that has no yaku"
        tile = spell([offer], answer.letters)
        if not any(option.action == "win" for option in answer.options):
            yield f"{tile} completes the hand, but {bar}."
        if answer.options[0] == passing and not passing.outlook.furiten and answer.draws:
            yield f"Letting {tile} go makes you furiten until your next draw."
    if (called := answer.options[0].meld) and len(set(called.group)) > 1:
        yield "A run can be called only from the player on your left."


def limits(answer: Advice) -> str:
    """What the figures assume."""
    draws = counted(answer.draws, "draw")
    ends = f"a rival's win in {1 - TABLE.goes_on:.0%} of turns"
    if answer.position.situation.against:
        return f"Value assumes {draws}, ron, {ends}, {TABLE.deal_in:,.0f} a deal-in."
    return f"Value assumes {draws}, ron, no later calls, {ends}."
