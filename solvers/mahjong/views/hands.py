"""Hands, splits and values in words."""

from typing import TYPE_CHECKING

from models.mahjong.problem import Split
from models.mahjong.riichi.points import Value
from models.mahjong.riichi.position import Meld, Position, Rival, Situation
from models.mahjong.rules import group_name
from models.mahjong.tiles import FIVES, WINDS, Hand, Tile
from models.notation.mahjong import CONTEST_LETTERS, PLAYER_LETTERS, abbreviate, spell
from solvers.display.styled import FAINT, Line, paint
from solvers.display.words import WIDTH, wrapped

if TYPE_CHECKING:
    from solvers.mahjong.engine.options import Option


def tile_text(tile: Tile, letters: str, red: bool = False) -> str:
    return abbreviate([tile], letters, (tile,) if red else ())


def red_fives(meld: Meld) -> Hand:
    return tuple(tile for tile in meld.group if tile in FIVES)[: meld.reds]


def meld_text(meld: Meld, letters: str) -> str:
    """In square brackets if it is called, and in braces if it is concealed."""
    tiles = abbreviate(meld.group, letters, red_fives(meld))
    return f"{{{tiles}}}" if meld.concealed else f"[{tiles}]"


def hand_text(position: Position, letters: str) -> str:
    """The tiles of a hand line: the concealed ones, the melds, and the one on offer."""
    parts = [abbreviate(position.hand, letters, position.reds)]
    parts += [meld_text(meld, letters) for meld in position.melds]
    if position.offer is not None:
        parts.append(f"+{tile_text(position.offer, letters, position.red_offer)}")
    return " ".join(parts)


def rival_text(rival: Rival, letters: str) -> str:
    return f"{spell(rival, letters)}/{spell(rival.passed, letters)}".removesuffix("/")


def situation_text(position: Position, letters: str) -> str:
    """In the words of a hand line, so that it can be pasted back."""
    words = []
    for name, value in vars(position.situation).items():
        if name in ("round", "seat"):
            words.append(f"{name}={'ESWN'[WINDS.index(value)]}")
        elif value is True:
            words.append(name.replace("_", "-"))
        elif name == "against":
            words += [f"against={rival_text(rival, letters)}" for rival in value]
        elif value != getattr(Situation, name):
            words.append(f"{name}={value if type(value) is int else spell(value, letters)}")
    return " ".join(words)


def write_hand(position: Position, letters: str = PLAYER_LETTERS) -> str:
    """A hand line, which leaves out what the situation has by default."""
    usual = situation_text(Position(()), letters).split()
    words = [word for word in situation_text(position, letters).split() if word not in usual]
    return " ".join([hand_text(position, letters), *words]).strip()


def worth(value: Value) -> str:
    """Such as "3 han 30 fu, 3,900 points"."""
    if not value.yaku:
        return "no yaku"
    if value.is_yakuman:
        return f"{value.limit}, {value.points:,} points"
    limit = f", {value.limit}" if value.limit else ""
    return f"{value.han} han {value.fu} fu{limit}, {value.points:,} points"


def split_lines(split: Split, letters: str = CONTEST_LETTERS) -> list[Line]:
    """The groups, with what each is called under it if there is room."""
    width = max(7, 2 * max(map(len, split)))
    if len(split) * (width + 2) > WIDTH:
        return [wrapped(" ".join(spell(group, letters) for group in split), "  ")]
    groups = "".join(f"  {spell(group, letters):{width}}" for group in split)
    names = "".join(f"  {group_name(group):{width}}" for group in split)
    return [groups.rstrip(), paint(names.rstrip(), FAINT)]


def safety_names(option: "Option") -> str:
    """Such as "safe (genbutsu)", "suji" or "genbutsu for rival 1, suji for rival 2"."""
    names = list(option.danger.reasons)  # those that hold for every rival
    for number, danger in enumerate(option.danger.by_rival, 1):
        own = (name for name in danger.reasons if name not in option.danger.reasons)
        names += [f"{name} for rival {number}" for name in own]
    words = ", ".join(names)
    return f"safe ({words})".removesuffix(" ()") if option.safe else words


def describe_safety(option: "Option") -> str:
    """The same, after the waits that could win on the tile: "closed, pair, single (suji)"."""
    if option.safe:
        return safety_names(option)
    return f"{', '.join(dict.fromkeys(option.ways))} ({safety_names(option)})".removesuffix(" ()")


def percent(danger: float) -> str:
    """Only a safe tile gets a zero."""
    return "<0.1%" if 0 < danger < 0.0005 else f"{danger:.1%}"


def points_text(points: float) -> str:
    return f"{round(points):,}"  # as an integer, which has no minus zero
