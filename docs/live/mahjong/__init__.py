"""The Mahjong playground: racks.py has what is drawn, edits.py a click, answers.py what is said."""

from docs.live.mahjong.answers import answer, answer_in_full
from docs.live.mahjong.edits import edit
from docs.live.mahjong.racks import board, fixtures

EXAMPLE = {"hand": "234567m 2368p 2355s", "seen": "", "rules": "riichi", "drill": "", "last": ""}

__all__ = ["EXAMPLE", "answer", "answer_in_full", "board", "edit", "fixtures"]
