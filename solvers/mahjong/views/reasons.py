"""Advice in a player's words: why one choice beats another, and what the figures leave out."""

from collections.abc import Iterator

from models.mahjong.riichi.points import dora
from models.notation.mahjong import spell
from solvers.display.words import counted, listed
from solvers.mahjong.questions.advise import Advice, Option
from solvers.mahjong.views.hands import describe_safety, meld_text, tile_text

NEAR_TIE = 0.03  # of the best choice's expected points
_CLEARLY_MORE = 1.05  # of one win's points to another's


def name(answer: Advice, option: Option) -> str:
    """Such as "3m", "pass" or "[789s], then 3z"."""
    if option.tile is None:
        words = "set aside a north" if option.action == "north" else option.action
        return f"{words} {meld_text(option.meld, answer.letters)}" if option.meld else words
    tile = tile_text(option.tile, answer.letters, option.red)
    return f"{meld_text(option.meld, answer.letters)} then {tile}" if option.meld else tile


def _dora(answer: Advice, option: Option) -> int:
    tiles = option.after.hand + option.after.declared
    return sum(map(tiles.count, dora(option.after.situation.indicators, answer.rules.without)))


def _lacks_a_yaku(answer: Advice, option: Option) -> bool:
    """As against lacking the tiles, or the draws."""
    had_time = answer.complete and not option.after.is_closed and option.shanten < answer.draws
    return (
        not option.has_yaku and option.outlook.remaining != 0 and (had_time or not option.shanten)
    )


def _merits(answer: Advice, first: Option, second: Option) -> Iterator[str]:
    """What the first choice has over the second: in speed, and then in worth."""
    ours = first.outlook.remaining or 0
    theirs = second.outlook.remaining or 0
    if first.has_yaku and _lacks_a_yaku(answer, second):
        yield "has a yaku"
        return
    if first.shanten < second.shanten:
        yield "is nearer to ready" if first.shanten else "is ready"
    elif ours and not theirs:
        yield "has tiles left to wait for"
    elif ours > theirs and first.shanten == second.shanten:
        yield f"is wider ({ours} tiles against {theirs})"
    elif first.chance > second.chance * (1 + 1e-6):
        yield "has better draws after this one"
    if first.after.red_count > second.after.red_count:
        yield "keeps the red five"
    elif _dora(answer, first) > _dora(answer, second):
        yield "keeps the dora"
    elif first.after.is_closed and not second.after.is_closed:
        yield "stays closed, for riichi"
    elif (
        second.chance
        and first.expected * second.chance > _CLEARLY_MORE * second.expected * first.chance
    ):
        more, less = (round(each.expected / each.chance, -2) for each in (first, second))
        yield f"wins more when it wins ({more:,.0f} points against {less:,.0f})"


def why(answer: Advice) -> Iterator[str]:
    """Why the first choice is first."""
    first, *others = answer.options
    if first.action == "win":
        yield f"The hand wins now, for {first.expected:,.0f} points."
    elif answer.folds:
        distance = counted(min(option.shanten for option in answer.options), "tile")
        yield f"Fold: the hand is {distance} from ready, so the fewest ways to deal in come first."
    elif not first.chance:
        yield f"No choice was found to win within {counted(answer.draws, 'draw')}."
    elif win := next((option for option in others if option.action == "win"), None):
        yield (
            f"Winning now pays {win.expected:,.0f}. Playing on averages {first.expected:,.0f},"
            " but only if no rival wins first."
        )
    elif others:
        ours, theirs = name(answer, first), name(answer, others[0])
        merits = list(_merits(answer, first, others[0]))
        is_close = others[0].expected >= (1 - NEAR_TIE) * first.expected
        if merits:
            yield f"{ours} {'just ' if is_close else ''}beats {theirs}: it {listed(merits)}."
        elif is_close:
            yield f"{ours} and {theirs} are about as good."
        else:
            yield f"{ours} is worth more."
    if answer.position.situation.against and not answer.folds and first.action != "win":
        best = {"push": answer.push, "fold": answer.fold}
        if answer.push == answer.fold:
            best = {"push and fold": answer.push}
        for title, option in best.items():
            yield f"Best {title}, {name(answer, option)}: {describe_safety(option)}."


def cautions(answer: Advice) -> Iterator[str]:
    """The solitaire's limits that matter to this hand, and choices that only look good."""
    first = answer.options[0]
    if first.outlook.furiten:
        yield _about_furiten(answer)
    if answer.position.offer is not None and not answer.position.situation.tsumo:
        yield from _about_the_offer(answer)
    for option in answer.options if not answer.folds else ():
        if option.action == "discard" and option.shanten == 0 and not option.has_yaku:
            fault = "has no yaku" if _lacks_a_yaku(answer, option) else "has no tile left"
            yield f"After {name(answer, option)} the hand is ready, but its wait {fault}."
    if not first.after.is_closed and first.action != "win":
        yield "Later calls are not counted, and an open hand gains most from them."
    if answer.rules.players == 3 and first.action != "win":
        yield "Norths that you draw later are not set aside."
    if not answer.complete:
        yield "The hand has too many futures to follow, so these figures are from a sample."


def _about_furiten(answer: Advice) -> str:
    first, *others = answer.options
    warning = (
        f"Furiten: after {name(answer, first)} you cannot win by ron. The figures count only"
        " draws, so they flatter it."
    )
    for other in others:
        if 0 <= other.shanten <= first.shanten and not other.outlook.furiten and other.chance:
            return (
                f"{warning} {name(answer, other)} keeps ron, and is better if ron would add"
                f" {first.expected / other.expected - 1:.0%} or more to its wins."
            )
    return warning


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
    return (
        f"A solitaire: {counted(answer.draws, 'draw')}, tsumo only, no later calls, no rival wins."
    )
