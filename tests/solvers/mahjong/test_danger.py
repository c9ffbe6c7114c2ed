"""Safety, against a listing of every hand that an opponent could hold."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest
from mahjong.agari import Agari

from models.mahjong import RIICHI, TILES, parse_tiles
from solvers import details, explain
from solvers.mahjong import advise
from solvers.mahjong.engine.danger import Opponent
from solvers.mahjong.reader import read_hand
from solvers.mahjong.views import write_hand

ORPHANS = [0, 8, 9, 17, 18, 26, *range(27, 34)]


def is_won(counts):
    return max(counts) <= 4 and Agari.is_agari(counts)


def plus(counts, *tiles):
    return [n + tiles.count(kind) for kind, n in enumerate(counts)]


def is_melds(counts, pairs):
    """Whether the tiles are melds and so many pairs."""
    kind = next((kind for kind, n in enumerate(counts) if n), None)
    if kind is None or min(counts) < 0:
        return kind is None and not pairs
    groups = [((kind,) * 3, 0)] + [((kind,) * 2, 1)] * pairs
    groups += [((kind, kind + 1, kind + 2), 0)] * (kind < 27 and kind % 9 < 7)
    return any(is_melds(less(counts, group), pairs - used) for group, used in groups)


def less(counts, tiles):
    return [n - tiles.count(kind) for kind, n in enumerate(counts)]


def ways_of(counts, t):
    """How these 13 tiles win on t."""
    found = {
        "pair": (t, t),
        "closed": (t - 1, t + 1),
        "low": (t - 2, t - 1),
        "high": (t + 1, t + 2),
    }
    for name, held in found.items():
        is_held = name == "pair" or (t < 27 and {each // 9 for each in held} == {t // 9})
        if is_held and is_melds(less(counts, held), 1):
            yield "edge" if (name, t % 9) in (("low", 2), ("high", 6)) else name
    whole = plus(counts, t)
    is_other = whole.count(2) == 7 or all(whole[kind] for kind in ORPHANS)
    if is_melds(less(counts, (t,)), 0) or is_other:
        yield "single"


def listed(unseen, discards, tile):
    kinds, ways = [kind for kind, n in enumerate(unseen) if n], set()
    pool = [kind for kind in kinds for _ in range(unseen[kind])]
    for hand in set(combinations(pool, 13)):
        counts = plus([0] * 34, *hand)
        if is_won(plus(counts, tile)) and not any(is_won(plus(counts, d)) for d in discards):
            ways |= set(ways_of(counts, tile))
    return Counter("two-sided" if way in ("low", "high") else way for way in ways)


def small_walls(random):
    """Few enough unseen tiles to list every hand, and near enough to a win that some are ready."""
    bases = "123456789m11122z", "1122335566m1177z", "19m19p19s12345677z", "22234567888m555z"
    for base in bases * 12:
        tiles = [*map(int, parse_tiles(base))]
        tiles += random.choices([*tiles, *range(9)], k=3)
        tile = tiles.pop(random.randrange(len(tiles)))
        unseen = [min(3 + (kind != tile), tiles.count(kind)) for kind in range(34)]
        yield unseen, random.sample([*range(9), 27, 33], random.randrange(3)), tile


def test_ways_equal_a_listing_of_every_hand():
    met = Counter()
    for unseen, discards, tile in small_walls(Random(1)):
        opponent = Opponent(tuple(TILES[each] for each in discards), unseen, RIICHI)
        expected = listed(unseen, discards, tile)
        assert Counter(opponent.danger(TILES[tile]).ways) == expected, (unseen, discards, tile)
        met.update(expected or ["safe"])
    assert set(met) == {"safe", "two-sided", "closed", "edge", "pair", "single"}


def test_with_a_full_wall_only_the_neighbours_matter():
    for rank, suji, wall in product(range(9), range(9), range(9)):
        unseen = [0 if kind == wall else 3 for kind in range(34)]
        sides = [(rank - 2, rank - 1, rank - 3), (rank + 1, rank + 2, rank + 3)]
        open_sides = [s for s in sides if 0 <= s[2] < 9 and wall not in s[:2] and suji != s[2]]
        if (rank + suji + wall) % 4 == 0 and rank != suji:
            ways = Opponent((TILES[suji],), unseen, RIICHI).danger(TILES[rank]).ways
            assert ways.count("two-sided") == len(open_sides)


@pytest.mark.parametrize(
    ("more", "tile", "ways", "because"),
    [
        ("against=1m", "1m", [], ["genbutsu"]),
        ("against=4m", "1m", ["pair", "single"], ["suji"]),
        ("against=9p seen=2222m", "1m", ["pair", "single"], ["wall"]),
        ("against=5p seen=111z", "1z", ["single"], []),  # thirteen orphans can still want it
        ("against=5p seen=111z9999s", "1z", [], []),
        ("against=9p/1m", "1m", [], ["genbutsu"]),
        ("against=9p/4m", "1m", ["pair", "single"], ["suji"]),
        ("against=4m against=1m", "1m", ["pair", "single"], []),
        ("against=1m against=5p", "1m", ["two-sided", "pair", "single"], []),
    ],
)
def test_the_players_names(more, tile, ways, because):
    options = details(advise(f"158m1368p2357s145z {more}", draws=1))["options"]
    [option] = (each for each in options if each["tile"] == tile)
    assert (option["ways"], option["because"], option["safe"]) == (ways, because, not ways)
    assert [each["danger"] for each in options] == sorted(each["danger"] for each in options)
    assert all((each["danger"] == 0) == each["safe"] for each in options)


def test_a_near_hand_is_shown_its_push_and_its_fold():
    advice = advise("234567m23p23455s1z against=2m")
    assert not advice.folds and (repr(advice.push.tile), repr(advice.fold.tile)) == ("1z", "2w")
    assert "Best push, 1z" in explain(advice) and "Best fold, 2m: safe" in explain(advice)


def test_opponents_on_the_line_and_in_the_flag_all_count():
    hand = "234567m23p234559s draws=1"
    both = advise(f"{hand} against=1z against=9s").options
    assert not any(each.safe for each in both)
    assert advise(f"{hand} against=9s", against="1z").options == both
    assert advise(read_hand(f"{hand} against=9s"), against="1z").options == both
    with pytest.raises(ValueError, match="1z"):
        advise(f"{hand} against=111z", against="11z")


def test_the_chance_is_a_share_of_the_weighted_waits():
    random = Random(3)
    for _ in range(5):
        unseen = [random.choice([2, 3, 3, 4]) for _ in range(34)]
        thrown = random.sample(range(34), 8)
        waits = []  # each with the kinds that it wins on, and its weight
        for k, n in enumerate(unseen):
            habit = 1.7 if k >= 27 else 1
            waits.append(([k], habit * n))
            waits.append(([k], habit * n * (n - 1) / 2, "pair"))
            if k < 27 and k % 9 < 7:
                waits.append(([k + 1], n * unseen[k + 2]))
            if k < 27 and k % 9 < 8:
                ends = [end for end in (k - 1, k + 2) if end // 9 == k // 9]
                waits.append((ends, n * unseen[k + 1] * (3.5 if len(ends) == 2 else 1)))
        live = [wait for wait in waits if not set(wait[0]) & set(thrown)]
        total = sum(weight / 2 if is_pair else weight for _, weight, *is_pair in live)
        opponent = Opponent(tuple(TILES[each] for each in thrown), unseen, RIICHI)
        for tile in TILES:
            share = sum(weight for kinds, weight, *_ in live if tile in kinds) / total
            assert opponent.danger(tile) == pytest.approx(share)


def test_each_rival_has_its_own_reasons():
    advice = advise("258m1368p2357s145z against=5m against=2m draws=1")
    [option] = (each for each in details(advice)["options"] if each["tile"] == "2m")
    first, second = option["rivals"]
    assert (first["because"], first["safe"], second["because"]) == (["suji"], False, ["genbutsu"])
    assert option["danger"] == pytest.approx(first["danger"]) and option["because"] == []
    assert "suji for rival 1, genbutsu for rival 2" in " ".join(explain(advice).split())


def test_passed_tiles_are_not_counted_again_and_can_be_written_back():
    line = "234567m23p23455s1z seen=1p1p1p1p against=9s/1p1z against=9m"
    assert advise(line).options[0].outlook.remaining == 4
    assert advise(line.replace("/1p1z", "")).options[0].outlook.remaining == 4
    position = read_hand(line)
    assert read_hand(write_hand(position)) == position != read_hand(line.replace("/1p1z", ""))
    by_keyword = advise("234567m23p23455s1z seen=1p1p1p1p", against=["9s/1p1z", "9m"])
    assert details(by_keyword) == details(advise(line))


@pytest.mark.parametrize(
    ("words", "rules", "fault"),
    [
        ("against=1m/2p/3p", "riichi", ":31: .* found '/'"),
        ("against=1m/2m", "sanma", ":29: .*sanma"),
    ],
)
def test_a_fault_in_the_passed_tiles_is_pointed_at(words, rules, fault):
    with pytest.raises(ValueError, match=fault):
        advise(f"123456p12345s11z {words}", rules)
