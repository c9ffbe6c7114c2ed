"""The situations that cannot arise, and those that seem incomplete."""

from collections.abc import Iterator

from models.mahjong.riichi.position import Position, Situation
from models.mahjong.rules import RIICHI, Rules
from models.mahjong.tiles import EAST, NORTH


def contradictions(
    position: Position, has_won: bool = True, rules: Rules = RIICHI
) -> Iterator[tuple[str, str]]:
    """Each word at fault, and what it needs. Before a win, ron or tsumo is still open."""
    s = position.situation
    is_closed = position.is_closed
    in_riichi = s.in_riichi
    has_replacement = s.rinshan and (position.kong_count > 0 or s.norths > 0)
    replaced = "a kong or a north set aside" if rules.players == 3 else "a kong"
    drawn = s.tsumo or not has_won
    discarded = not s.tsumo or not has_won
    is_lone = s.chankan and position.offer not in position.hand + position.declared + s.shown
    first_draw = drawn and not (position.melds or in_riichi or s.haitei or s.discards)
    has_called = bool(s.called) and not has_won and _has_just_called(position, rules)
    needs = [
        ("called", has_called, "a tile of the last meld, a run or triplet, and a discard to make"),
        ("riichi", is_closed, "a hand with no called meld"),
        ("double_riichi", is_closed, "a hand with no called meld"),
        ("ippatsu", in_riichi, "riichi"),
        ("ura", in_riichi, "riichi"),
        ("ura", len(s.ura) <= (len(s.indicators) or 5), "a dora indicator above each of its tiles"),
        ("rinshan", drawn and has_replacement, f"tsumo, and {replaced}"),
        ("rinshan", not s.ippatsu and not s.haitei, "a win that is neither ippatsu nor haitei"),
        ("chankan", discarded and not s.houtei, "ron, and not on the last discard"),
        ("chankan", is_lone, "the other three copies to be in the robbed kong"),
        ("haitei", drawn, "tsumo"),
        ("houtei", discarded, "ron"),
        ("tenhou", first_draw and s.seat == EAST, "tsumo on the first draw, and seat=E"),
        ("chiihou", first_draw and s.seat != EAST, "tsumo on the first draw, and a seat but E"),
        ("norths", rules.players == 3, "a game of three players, such as sanma"),
        ("tenhou", not s.norths, "a hand that has set no north aside"),
        ("chiihou", not s.norths, "a hand that has set no north aside"),
        ("seat", rules.players == 4 or s.seat != NORTH, "to be E, S or W in a game of three"),
        ("against", len(s.against) < rules.players, f"at most {rules.players - 1} opponents"),
    ]
    for name, is_met, what in needs:
        if not is_met and getattr(s, name):
            yield name.replace("_", "-"), what


def _has_just_called(position: Position, rules: Rules) -> bool:
    s = position.situation
    group = position.melds[-1].group if position.melds else ()
    if len(group) != 3 or s.called[0] not in group or position.offer is not None or s.tsumo:
        return False
    is_full = len(position.hand) in rules.sizes_beside(len(position.melds))
    return is_full and not position.barred_now(rules).issuperset(position.hand)


def doubts(position: Position) -> Iterator[tuple[str, str]]:
    """Each word that seems to lack a tile, or to count for nothing, and why."""
    s = position.situation
    kongs = position.kong_count
    if 0 < len(s.indicators) <= kongs:
        yield "indicators", f"each kong turns up another indicator, so {kongs + 1} are expected"
    if 0 < len(s.ura) < len(s.indicators):
        yield "ura", f"an ura tile lies under each indicator, so {len(s.indicators)} are expected"
    if s.is_last_tile and s.draws not in (0, Situation.draws):
        yield "draws", "no draw follows the last tile, so draws= counts for nothing"
