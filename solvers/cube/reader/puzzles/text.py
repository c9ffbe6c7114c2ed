"""A puzzle's file, whose faults are pointed at."""

import re
from typing import NamedTuple

from solvers.errors import InputError, Place

MOST_POINTS, MOST_MOVES = 500, 100
NAME = re.compile(r"[\w@.+*/=~$%&!?|-]+")


class Text(NamedTuple):
    text: str
    name: str

    def _place(self, at: int) -> tuple[Place, int]:
        first = self.text.rfind("\n", 0, at) + 1
        line = self.text[first:].partition("\n")[0].rstrip("\r")
        return Place(self.name, self.text.count("\n", 0, at) + 1, line), at - first

    def error(self, at: int, message: str) -> InputError:
        return InputError(*self._place(at), message)

    def note(self, at: int, message: str) -> None:
        place, index = self._place(at)
        place.note(index, message)
