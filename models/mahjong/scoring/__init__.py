"""The public names of riichi's scoring. The rules are in models/mahjong/riichi/."""

# This old path is loaded now. Loaded later, it would take the place of the function `wins`.
import models.mahjong.scoring.wins  # type: ignore[import-not-found]  # noqa: F401
from models.mahjong.riichi.points import STANDARD, Scoring, Value, value
from models.mahjong.riichi.situations import contradictions
from models.mahjong.riichi.wins import Win, wins
from models.mahjong.riichi.yaku import YAKU, Yaku

__all__ = ["STANDARD", "YAKU", "Scoring", "Value", "Win", "Yaku", "contradictions", "value", "wins"]
