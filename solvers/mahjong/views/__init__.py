"""One file for each command (its text, JSON and picture), and how the puzzle is drawn."""

from solvers.mahjong.views.hands import write_hand

__all__ = ["write_hand"]
