"""The tiles on the table, as the address holds them, and what can be wrong with them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from docs.live.playground import RefusedError, State
from models.mahjong import JUDGE, RIICHI, SANMA, TAIWANESE, Meld, Position, Rules, Situation, Tile
from models.mahjong.scoring import contradictions
from solvers.mahjong import score, solve
from solvers.mahjong.reader import read_hand
from solvers.mahjong.views import write_hand

RULES = {rules.name: rules for rules in (RIICHI, SANMA, JUDGE, TAIWANESE)}
FLAGS = [name for name, value in vars(Situation()).items() if value is False]
COUNTS = {"honba": 99, "sticks": 99, "norths": 4, "draws": 18}
RIVALS = "against", "against2", "against3"  # the page's names for their discards


def name_of(tile: Tile, red: bool = False) -> str:
    return write_hand(Position((tile,), reds=(tile,) if red else ()))


def names_of(tiles: Iterable[Tile], reds: tuple[Tile, ...] = ()) -> list[str]:
    ordered = sorted(tiles)
    return [name_of(t, ordered[:n].count(t) < reds.count(t)) for n, t in enumerate(ordered)]


def meld_names(meld: Meld) -> list[str]:
    return names_of(meld.group, tuple(tile for tile in meld.group if tile.rank == 5)[: meld.reds])


def meld_text(meld: Meld) -> str:
    return write_hand(Position((), (meld,)))


class Table(NamedTuple):
    position: Position
    seen: Position
    rules: Rules
    awaits_ron: bool  # the last tile, when it comes, is a rival's discard

    @classmethod
    def of(cls, state: State) -> "Table":
        if state["rules"] not in RULES:
            raise ValueError(
                f"expected {', '.join(RULES)} for the rules, found {state['rules']!r:.40}"
            )
        rules = RULES[state["rules"]]
        position, seen = read_hand(state["hand"], rules), read_hand(state["seen"], rules)
        seen = replace(seen, hand=seen.hand + position.situation.seen)
        return cls(position, seen, rules, state["last"] == "ron").where(seen=())._sorted_out()

    def _sorted_out(self) -> "Table":
        """The last tile of a whole hand goes to its own place, where sorting cannot move it."""
        position, s = self.position, self.position.situation
        if self.room or position.offer is not None or not position.hand or s.called:
            return self
        if s.tsumo or s.houtei or s.chankan:
            return self.with_last(s.tsumo)
        by_ron = self.with_last(tsumo=False)
        if position.is_closed:
            return by_ron if solve(position, self.rules).solved else self.with_last(tsumo=True)
        return by_ron if by_ron.has_won else self  # or else it may just have called

    def with_last(self, tsumo: bool) -> "Table":
        rest = self.position.less(last := self.position.hand[-1])
        position = replace(rest, offer=last, red_offer=rest.reds != self.position.reds)
        return self._replace(position=position).where(tsumo=tsumo)

    def where(self, **changes: Any) -> "Table":
        """With these changes to the situation."""
        situation = replace(self.position.situation, **changes)
        return self._replace(position=replace(self.position, situation=situation))

    @property
    def room(self) -> int:
        """How many more tiles the hand takes, its last included."""
        held = len(self.position.with_offer) + 3 * len(self.position.melds)
        return max(self.rules.sizes) - held

    @property
    def in_sight(self) -> Counter[Tile]:
        position = self.position
        own = position.with_offer + position.declared
        return Counter(own + position.situation.shown + self.seen.hand)

    @property
    def has_won(self) -> bool:
        """It is complete and, if the rules ask for one, has a yaku."""
        if self.room or self.position.offer is None or any(self.faults()):
            return False
        if not solve(self.position, self.rules).solved:
            return False
        return self.rules not in (RIICHI, SANMA) or score(self._bare, self.rules).points > 0

    @property
    def _bare(self) -> Position:
        """Without the words that the tiles contradict."""
        found = contradictions(self.position, True, self.rules)
        words = (word.replace("-", "_") for word, _ in found)
        return self.where(**{word: getattr(Situation, word) for word in words}).position

    @property
    def must_discard(self) -> bool:
        is_own = self.position.offer is None or self.position.situation.tsumo
        return self.room == 0 and is_own and not self.has_won

    def faults(self) -> Iterator[str]:
        """What only taking something back can mend."""
        position, copies = self.position, self.rules.copies
        in_sight = self.in_sight
        for tile in [*in_sight, *position.situation.passed]:
            if tile in self.rules.without:
                yield f"The game for three has no {name_of(tile)}."
            if (count := in_sight[tile]) > (copies or count):
                is_discard = any(tile in rival for rival in position.situation.against)
                hint = " To claim it, take it out of the rival's discards." * is_discard
                yield f"The game has only {copies} of {name_of(tile)}, not {count}.{hint}"
        if self.room < 0:
            yield f"There is no room. First take {-self.room} out of the hand."
        if self.seen.hand and not copies:
            yield "Tiles never run out under the judge's rules, so none can be marked as seen."
        if any(meld.group not in self.rules.callable for meld in position.melds):
            yield "The game for three has no called runs."
        if position.situation.in_riichi and not position.is_closed:
            yield "Riichi needs a hand with no called meld."

    def needs(self, has_won: bool) -> Iterator[str]:
        """What the situation still lacks. A later click may supply it, so it bars none."""
        for word, need in contradictions(self.position, has_won, self.rules):
            yield f"{word.capitalize()} needs {need.replace('seat=E', 'the east seat')}."

    def becoming(self, after: "Table") -> State:
        """A click may leave an old fault, since it may take several to mend one."""
        for fault in after.faults():
            if fault not in self.faults():
                raise RefusedError(fault)
        return after.state()

    def _without_a_stale_call(self) -> "Table":
        """A call is forgotten if the tiles no longer fit it, or if it has completed the hand."""
        if not self.position.situation.called:
            return self
        is_stale = "called" in dict(contradictions(self.position, False, self.rules))
        if is_stale or any(self.faults()) or solve(self.position, self.rules).solved:
            return self.where(called=())
        return self

    def state(self) -> State:
        """The last tile is set apart before the text is sorted."""
        return {
            "hand": write_hand(self._without_a_stale_call()._sorted_out().position),
            "seen": write_hand(self.seen),
            "rules": self.rules.name,
            "last": "ron" if self.awaits_ron and self.position.offer is None else "",
        }
