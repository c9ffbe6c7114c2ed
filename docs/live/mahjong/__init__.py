"""The Mahjong playground: table.py has what can be clicked, and answers.py what is said of it."""

from docs.live.mahjong.answers import answer, answer_in_full
from docs.live.mahjong.table import board, edit, fixtures

EXAMPLE = {"hand": "234567m 2368p 2355s", "seen": "", "rules": "riichi", "drill": ""}

__all__ = ["EXAMPLE", "answer", "answer_in_full", "board", "edit", "fixtures"]
