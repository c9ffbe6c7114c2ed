"""What a winning hand is worth in riichi Mahjong: the best of the model's solutions."""

from models.mahjong.scoring.points import STANDARD, Scoring, Value, value
from models.mahjong.scoring.situations import contradictions
from models.mahjong.scoring.wins import Win, wins
from models.mahjong.scoring.yaku import YAKU, Yaku

__all__ = ["STANDARD", "YAKU", "Scoring", "Value", "Win", "Yaku", "contradictions", "value", "wins"]
