"""The rules of a winning hand, as data.

Shape(name, count, melds, pairs)  a way to win: `count` groups out of `melds`, and one of `pairs`
Rules(name, copies, shapes)       how many copies of a kind exist, and the shapes that win

Seven pairs is a shape too, whose six "melds" are pairs; those of thirteen orphans are single tiles.
JUDGE is the contest's rules, with no limit on copies. RIICHI is Japanese, and SANMA is for three.
"""

from dataclasses import replace

from models.mahjong.shapes import MOST_MELDS as MOST_MELDS
from models.mahjong.shapes import Rules as Rules
from models.mahjong.shapes import Shape as Shape
from models.mahjong.tiles import TILES, Group, Suit

PAIRS = tuple(Group([tile] * 2) for tile in TILES)
TRIPLETS = tuple(Group([tile] * 3) for tile in TILES)
RUNS = tuple(
    Group(TILES[tile : tile + 3]) for tile in TILES if tile.suit != Suit.ZI and tile.rank <= 7
)
MELDS = tuple(sorted(TRIPLETS + RUNS))
ORPHANS = tuple(tile for tile in TILES if tile.suit == Suit.ZI or tile.rank in (1, 9))

REGULAR = Shape("four melds and a pair", 4, MELDS, PAIRS)
FIVE_MELDS = Shape("five melds and a pair", 5, MELDS, PAIRS)
SEVEN_PAIRS = Shape("seven pairs", 6, PAIRS, PAIRS, distinct=True)
THIRTEEN_ORPHANS = Shape(
    "thirteen orphans",
    12,
    tuple(Group([tile]) for tile in ORPHANS),
    tuple(PAIRS[tile] for tile in ORPHANS),
    distinct=True,
)


JUDGE = Rules("judge", None, (REGULAR,))
RIICHI = Rules("riichi", 4, (REGULAR, SEVEN_PAIRS, THIRTEEN_ORPHANS), swap_calling=False)
TAIWANESE = Rules("taiwanese", 4, (FIVE_MELDS,))
SANMA = replace(RIICHI, name="sanma", players=3, without=TILES[1:8], called_runs=False)
RULES = {rules.name: rules for rules in (RIICHI, JUDGE, TAIWANESE, SANMA)}


def as_rules(rules: str | Rules) -> Rules:
    """The rule set itself, or the ready-made one of that name."""
    if isinstance(rules, Rules):
        return rules
    if str(rules).lower() not in RULES:
        raise ValueError(f"expected Rules, or one of {', '.join(RULES)}, found {rules!r:.40}")
    return RULES[rules.lower()]


def group_name(group: Group) -> str:
    """What players call the group."""
    if len(set(group)) > 1:
        return "run"
    return {1: "single", 2: "pair", 3: "triplet", 4: "kong"}.get(len(group), "set")
