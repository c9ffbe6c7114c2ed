"""One file for each command (its text, JSON and picture), and how the puzzle is drawn."""

from solvers.mahjong.views.hands import describe_safety, safety_names, write_hand

__all__ = ["describe_safety", "safety_names", "write_hand"]
