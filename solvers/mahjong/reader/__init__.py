"""Files and pasted text, read into the model's values."""

from solvers.mahjong.reader.hands import read_hand

__all__ = ["read_hand"]
