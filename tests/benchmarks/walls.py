"""Does the solitaire of `mahjong advise` win as often as it says? It is asked after each draw."""

from collections import Counter
from dataclasses import replace
from random import Random

from models.mahjong import RIICHI
from solvers.mahjong import advise, deal


def best_alone(advice):
    """The solitaire's choice. It foresees no kong."""
    return max((each for each in advice.options if each.action != "kong"), key=lambda o: o.expected)


def points_in_riichi(hand, situation):
    """Before the draw that `situation` has already counted."""
    before = replace(situation, tsumo=False, riichi=True, draws=situation.draws + 1)
    return advise(replace(hand, situation=before)).options[0].expected


def wins_with(option, wall):
    """Plays on from that option, through the draws in `wall`."""
    for drawn, tile in enumerate(wall, 1):
        hand, s = option.after, option.after.situation
        thrown = () if option.tile is None else (option.tile,)
        s = replace(s, tsumo=True, draws=len(wall) - drawn, discards=s.discards + thrown)
        may_declare = option.shanten == 0 and hand.is_closed
        if may_declare and points_in_riichi(hand, s) >= option.expected - 1e-6:
            return any(each in option.outlook.kinds for each in wall[drawn - 1 :])
        option = best_alone(advise(replace(hand, offer=tile, situation=s)))
        if option.action == "win":
            return True
    return False


def share_won(hand, draws, walls, random):
    advice = advise(hand, draws=draws)
    shown = advice.position.hand + advice.position.declared + advice.position.situation.shown
    unseen = sorted((Counter(RIICHI.tiles * 4) - Counter(shown)).elements())
    return (
        sum(wins_with(best_alone(advice), random.sample(unseen, draws)) for _ in range(walls))
        / walls
    )


if __name__ == "__main__":
    for shanten, hands, walls in (0, 12, 10), (1, 12, 10):
        dealt, random = deal(seed=2, count=hands, shanten=shanten), Random(1)
        said = [best_alone(advise(hand)).chance for hand in dealt]
        won = sum(share_won(hand, 12, walls, random) for hand in dealt) / hands
        error = (sum(p * (1 - p) for p in said) / walls) ** 0.5 / hands
        print(
            f"shanten {shanten}: said {sum(said) / hands:.3f}, won {won:.3f} +- {error:.3f}",
            flush=True,
        )
