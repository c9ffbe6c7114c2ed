"""Does a hand win?"""

from solvers.mahjong.startup import import_constraint

import_constraint()
