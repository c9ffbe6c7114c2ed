"""What a winning hand is worth."""

from dataclasses import dataclass
from typing import Any

from models.mahjong.riichi.points import Scoring, Value
from models.mahjong.riichi.position import Position
from models.mahjong.rules import RIICHI, Rules
from models.mahjong.tiles import Hand
from solvers.core.answers import Shown
from solvers.mahjong.engine.values import discarded_waits, values
from solvers.mahjong.reader.files import Given, given_rules
from solvers.mahjong.reader.hands import HandReader


@dataclass(frozen=True)
class Score(Shown):
    """What a hand is worth. `han`, `fu` and `points` are those of its best reading."""

    view = "solvers.mahjong.views.score:ScoreView"

    position: Position
    rules: Rules
    values: tuple[Value, ...]  # one for each reading, the best first
    letters: str  # the spelling to answer in
    barred_by: Hand = ()  # for a ron, the waits that are among the player's own discards

    @classmethod
    def of(
        cls, position: Position, letters: str, rules: Rules, scoring: Scoring | None, plain: bool
    ) -> "Score":
        found = tuple(values(position, rules, scoring, plain))
        if not found or position.situation.tsumo or not position.situation.discards:
            return cls(position, rules, found, letters)
        return cls(position, rules, found, letters, discarded_waits(position, rules, plain))

    @property
    def furiten(self) -> bool:
        """Furiten bars this ron. The figures are then what it would have paid."""
        return bool(self.barred_by)

    @property
    def solved(self) -> bool:
        """The shape wins, with or without a yaku."""
        return bool(self.values)

    @property
    def han(self) -> int:
        return self.values[0].han if self.values else 0

    @property
    def fu(self) -> int:
        return self.values[0].fu if self.values else 0

    @property
    def points(self) -> int:
        return self.values[0].points if self.values else 0


def score(
    hand: Given,
    rules: Rules | str = RIICHI,
    scoring: Scoring | None = None,
    *,
    plain: bool = False,
    **situation: Any,
) -> Score:
    """What is the hand worth? The keywords are those of a Situation, such as tsumo or seat."""
    if not isinstance(scoring, Scoring | None):
        raise TypeError(f"expected a Scoring, found {scoring!r:.40}")
    table = HandReader.of(given_rules(rules), situation)
    position, letters = table.given(hand, has_won=True)
    if len(position.with_offer) not in table.rules.sizes_beside(len(position.melds)):
        raise ValueError("expected a whole hand, with every called meld")
    return Score.of(position, letters, table.rules, scoring, plain)
