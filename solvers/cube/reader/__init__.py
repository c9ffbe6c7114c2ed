"""Files, pasted text and Python arguments, read into the model's values.

contest.py        the contest's file
preprocessing.py  takes labels, times, comments and links out of what cubers paste
free_form.py      reads what is left, as moves or as a cube
facelets.py       a cube's stickers, in each of the usual layouts
arguments.py      `given_X` takes text or a value from a caller, and returns a checked X
goals.py          the same, for --goal, --to, --colour and --moves
methods.py        the same, for --method
solves.py         a solve as it was written out, for editing it
"""

from solvers.cube.reader.solves import split_solve

__all__ = ["split_solve"]
