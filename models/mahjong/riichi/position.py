"""A hand at the table: its called melds, its red fives, and what is going on around it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any, NamedTuple, Self

from models.mahjong.rules import Rules, Shape
from models.mahjong.tiles import EAST, FIVES, NORTH, SOUTH, WINDS, Group, Hand, Tile
from models.notation.mahjong import as_tiles, reds_in


class _Meld(NamedTuple):
    group: Group
    concealed: bool
    reds: int  # how many of its fives are red


class Meld(_Meld):
    """A group that is declared, and can no longer change. Only a kong can be concealed too."""

    __slots__ = ()

    def __new__(cls, group: Iterable[Tile] | str, concealed: bool = False, reds: int = 0) -> Self:
        reds = reds or len(reds_in(group))
        group = Group(sorted(as_tiles(group)))
        fives = sum(map(group.count, FIVES))
        if not isinstance(reds, int) or not 0 <= reds <= fives:
            raise ValueError(f"expected at most {fives} for the reds of {group}, found {reds!r}")
        return super().__new__(cls, group, _flag("concealed", concealed), reds)

    @classmethod
    def _make(cls, fields: Iterable[Any]) -> Self:  # type: ignore[override]
        return cls(*fields)  # so that `_replace` checks too


_group_of = attrgetter("group")
_is_concealed = attrgetter("concealed")
_reds_of = attrgetter("reds")


def _flag(name: str, given: object) -> bool:
    if given not in (False, True, None):
        raise ValueError(f"expected True or False for {name}, found {given!r:.40}")
    return bool(given)


class Rival(tuple[Tile, ...]):
    """An opponent in riichi, as their discards. As text, those `passed` follow a slash."""

    passed: Hand  # what others have discarded since that riichi; it is counted in sight elsewhere

    def __new__(cls, discards: Iterable[Tile] | str, passed: Iterable[Tile] | str = ()) -> Self:
        since: Iterable[Tile] | str = getattr(discards, "passed", ())
        if isinstance(discards, str):
            discards, _, since = discards.partition("/")
        rival = super().__new__(cls, as_tiles(discards))
        rival.passed = as_tiles(since) + as_tiles(passed)
        return rival

    def __eq__(self, other: object) -> bool:
        return super().__eq__(other) is True and self.passed == getattr(other, "passed", ())

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__

    @property
    def genbutsu(self) -> frozenset[Tile]:
        """The kinds that the rival has let go. A wait on any of them would be furiten."""
        return frozenset(self + self.passed)


# The limit of each number in a Situation.
MOST = {"honba": 99, "sticks": 99, "norths": 4, "draws": 18}


@dataclass(frozen=True)
class Situation:
    """What bears on a hand from outside it. Indicators are the tiles shown, not the dora."""

    tsumo: bool = False  # the winning tile is drawn; otherwise it is a discard (ron)
    riichi: bool = False
    double_riichi: bool = False
    ippatsu: bool = False
    rinshan: bool = False
    chankan: bool = False
    haitei: bool = False
    houtei: bool = False
    tenhou: bool = False
    chiihou: bool = False
    round: Tile = EAST
    seat: Tile = SOUTH
    indicators: Hand = ()
    ura: Hand = ()
    honba: int = 0
    sticks: int = 0  # riichi deposits on the table
    norths: int = 0  # set aside, in a game of three
    draws: int = 12  # that are still to come
    seen: Hand = ()  # in sight, apart from those under the other names
    discards: Hand = ()  # your own
    against: tuple[Rival, ...] = ()
    called: Hand = ()  # the tile that has just made the last meld, while the discard is still due

    def __post_init__(self) -> None:
        """Checks each field, and turns text into tiles."""
        fields = vars(self)  # the way to set those of a frozen class
        for name in FLAGS:
            if type(fields[name]) is not bool:
                fields[name] = _flag(name, fields[name])
        for name in "indicators", "ura", "seen", "discards", "called":
            fields[name] = as_tiles(fields[name])
            if len(fields[name]) > 5 and name in ("indicators", "ura"):
                raise ValueError(f"expected at most 5 tiles for {name}")
        if len(self.called) > 1:
            raise ValueError("expected one tile for called")
        rivers = [self.against] if isinstance(self.against, str) else self.against
        fields["against"] = tuple(map(Rival, rivers))
        for name in "round", "seat":
            if type(given := fields[name]) is Tile and given in WINDS:
                continue
            wind = as_tiles(given.upper() if isinstance(given, str) else [given])
            if len(wind) != 1 or wind[0] not in WINDS:
                raise ValueError(f"expected E, S, W or N for {name}, found {given!r:.40}")
            fields[name] = wind[0]
        for name, most in MOST.items():
            if type(given := fields[name]) is not int or not 0 <= given <= most:
                raise ValueError(f"expected from 0 to {most} for {name}, found {given!r:.40}")

    @property
    def shown(self) -> Hand:
        """Every tile in it. None of them can be drawn."""
        rivers = sum(self.against, self.discards)
        return self.indicators + self.ura + self.seen + rivers + (NORTH,) * self.norths

    @property
    def passed(self) -> Hand:
        return tuple(tile for rival in self.against for tile in rival.passed)

    @property
    def in_riichi(self) -> bool:
        return self.riichi or self.double_riichi

    @property
    def is_last_tile(self) -> bool:
        return self.haitei or self.houtei


FLAGS = tuple(name for name, default in vars(Situation).items() if default is False)


@dataclass(frozen=True)
class Position:
    """A player's tiles, perhaps with one on offer, and the situation."""

    hand: Hand  # the concealed tiles
    melds: tuple[Meld, ...] = ()
    offer: Tile | None = None  # the winning tile, or a discard that might be called
    reds: Hand = ()  # the fives in `hand` that are red
    red_offer: bool = False
    situation: Situation = Situation()

    def __post_init__(self) -> None:
        fields = vars(self)
        fields["reds"] = tuple(sorted(as_tiles(self.reds) or reds_in(self.hand)))
        fields["hand"] = as_tiles(self.hand)
        fields["melds"] = tuple(self.melds)
        if self.offer is not None and type(self.offer) is not Tile:
            fields["offer"] = Tile(self.offer)
        if _flag("red_offer", self.red_offer) and self.offer not in FIVES:
            raise ValueError(f"expected a five on offer with red_offer, found {self.offer}")
        for red in self.reds:
            if red not in FIVES or self.reds.count(red) > self.hand.count(red):
                raise ValueError(f"expected reds to be fives of the hand, found {red}")

    @property
    def declared(self) -> Hand:
        """The tiles of the melds."""
        return sum(map(_group_of, self.melds), ())

    @property
    def with_offer(self) -> Hand:
        return self.hand if self.offer is None else (*self.hand, self.offer)

    @property
    def red_count(self) -> int:
        return len(self.reds) + self.red_offer + sum(map(_reds_of, self.melds))

    @property
    def kong_count(self) -> int:
        return sum(len(meld.group) == 4 for meld in self.melds)

    @property
    def is_closed(self) -> bool:
        """Whether nothing has been called from another player."""
        return all(map(_is_concealed, self.melds))

    def taken(self) -> "Position":
        """With the tile on offer in the hand."""
        reds = (*self.reds, self.offer) if self.offer is not None and self.red_offer else self.reds
        return replace(self, hand=self.with_offer, offer=None, reds=reds, red_offer=False)

    def less(self, tile: Tile, red_first: bool = False) -> "Position":
        """Without one copy of a tile: a plain one if there is a choice."""
        hand = list(self.hand)
        reds = list(self.reds)
        hand.remove(tile)
        if tile in reds and (red_first or reds.count(tile) > hand.count(tile)):
            reds.remove(tile)
        return replace(self, hand=tuple(hand), reds=tuple(reds))

    def calls(self, rules: Rules) -> Iterator["Position"]:
        """After each legal way to call the tile on offer. The new meld is the last."""
        s = self.situation
        # The last discard, and a tile that is being added to a kong, can only be won on.
        if self.offer is None or s.tsumo or s.in_riichi or s.is_last_tile or s.chankan:
            return
        held = Counter(self.with_offer)
        if not any(shape.less(1) for shape in self.shapes(rules)):
            return
        for group in sorted(rules.callable):
            if self.offer in group and Counter(group) <= held:
                after = before = self.taken()
                for tile in group:
                    after = after.less(tile, red_first=True)
                meld = Meld(group, reds=len(before.reds) - len(after.reds))
                if set(after.hand) - self.barred_after(group, rules):
                    yield replace(after, melds=(*self.melds, meld))

    def kongs(self, rules: Rules) -> Iterator["Position"]:
        """After each way to declare a kong on your own turn. The new meld is the last."""
        for group in sorted(g for g in rules.callable if len(g) == 4 and g[0] in self.hand):
            called = [meld for meld in self.melds if meld.group == group[:3]]
            if self.situation.haitei or not (called or self.hand.count(group[0]) >= 4):
                continue
            after = self
            for tile in group[3:] if called else group:
                after = after.less(tile, red_first=True)
            reds = len(self.reds) - len(after.reds) + sum(meld.reds for meld in called)
            others = (meld for meld in self.melds if meld not in called)
            yield replace(after, melds=(*others, Meld(group, not called, reds)))

    def barred_after(self, called: Group, rules: Rules) -> frozenset[Tile]:
        """Without swap-calling, you may not discard a tile that could have made the same call."""
        if rules.swap_calling or self.offer is None or len(called) > 3:
            return frozenset()
        own = list((Counter(called) - Counter([self.offer])).elements())
        return frozenset(t for t in self.hand if tuple(sorted([*own, t])) in rules.callable)

    @property
    def barred_after_draw(self) -> frozenset[Tile]:
        """After riichi, only the drawn tile may be discarded."""
        is_fixed = self.situation.in_riichi and self.offer is not None
        return frozenset(tile for tile in self.hand if is_fixed and tile != self.offer)

    def barred_now(self, rules: Rules) -> frozenset[Tile]:
        """The kinds that may not be discarded, after a call or after a draw."""
        for tile in self.situation.called:
            return replace(self, offer=tile).barred_after(self.melds[-1].group, rules)
        return self.barred_after_draw

    def shapes(self, rules: Rules) -> tuple[Shape, ...]:
        """What the concealed tiles can still be built into."""
        return rules.shapes_for(len(self.hand), len(self.melds))

    def excess(self, rules: Rules) -> Hand:
        """The kinds of which the hand and its melds have more copies than the rules do."""
        if rules.copies is None:
            return ()
        held = Counter(self.hand + self.declared)
        return tuple(sorted(tile for tile in held if held[tile] > rules.copies))

    def check(self, rules: Rules, seen: Hand = ()) -> None:
        """Raises ValueError if no game under these rules has such a position."""
        for meld in self.melds:
            if meld.group not in rules.callable or (meld.concealed and len(meld.group) != 4):
                raise ValueError(f"{meld.group} cannot be declared so under {rules.name} rules")
        if not self.shapes(rules):
            size = f"{len(self.hand)} tiles and {len(self.melds)} called melds"
            raise ValueError(f"no hand has {size} under {rules.name} rules")
        shown = self.with_offer + self.declared + self.situation.shown
        if absent := set(rules.without).intersection(shown + seen + self.situation.passed):
            raise ValueError(f"{rules.name} rules have no {min(absent)}")
        [(tile, copies)] = Counter(shown + seen).most_common(1)
        if rules.copies is not None and copies > rules.copies:
            raise ValueError(f"expected at most {rules.copies} of {tile}, found {copies}")
