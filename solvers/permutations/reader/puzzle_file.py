"""What the formats of a puzzle's file share: their limits, and errors that point at a place."""

import re
from typing import NamedTuple

from solvers.core.errors import InputError, Place

MOST_POINTS = 500
MOST_MOVES = 100
NAME = re.compile(r"[\w@.+*/=~$%&!?|-]+")  # of a move


class PuzzleFile(NamedTuple):
    """The whole text of a file. `at` is an index into it."""

    text: str
    name: str

    def error(self, at: int, message: str) -> InputError:
        return InputError(*Place.of(self.name, self.text, at), message)

    def note(self, at: int, message: str) -> None:
        place, index = Place.of(self.name, self.text, at)
        place.note(index, message)
