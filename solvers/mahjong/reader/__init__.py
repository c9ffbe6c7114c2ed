"""Files and pasted text, read into the model's values.

files.py     a file of hands, and the name of a rule set: all that the contest's input needs
line.py      the grammar of one hand line
melds.py     tiles that are written together, split into melds
settings.py  the words that set a hand's situation, and the values that each takes
hands.py     a hand line or an argument, checked as each question needs it
club.py      a rule set from a TOML file
"""

from typing import TYPE_CHECKING

from models.exports import on_demand

if TYPE_CHECKING:
    from solvers.mahjong.reader.hands import read_hand
else:
    __getattr__ = on_demand(__name__, "solvers.mahjong.reader.hands")

__all__ = ["read_hand"]
