"""A puzzle's file, whose faults are pointed at."""

import re
from typing import NamedTuple

from solvers.core.errors import InputError, Place

MOST_POINTS, MOST_MOVES = 500, 100
NAME = re.compile(r"[\w@.+*/=~$%&!?|-]+")


class PuzzleFile(NamedTuple):
    text: str
    name: str

    def error(self, at: int, message: str) -> InputError:
        return InputError(*Place.of(self.name, self.text, at), message)

    def note(self, at: int, message: str) -> None:
        place, index = Place.of(self.name, self.text, at)
        place.note(index, message)
