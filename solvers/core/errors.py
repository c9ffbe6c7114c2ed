"""Errors that the user can put right, and notes on what they may not have meant."""

import unicodedata
import warnings
from typing import NamedTuple

from solvers.display.words import wrapped

_CONTEXT = 34  # characters shown on each side of a fault in a long line


class UserError(Exception):
    """Bad input or usage. The message is complete, and no traceback is wanted."""


class EditedModelError(UserError, ValueError):
    """No true answer can be given for the model as it has been edited."""


class ModelError(UserError, ValueError):
    """A model of the user's own cannot be answered as it is written."""


class Note(UserWarning):
    """The answer stands, but something was skipped, or could have been read another way."""

    @property
    def message(self) -> str:
        """Less its place."""
        return str(self).split("note: ", 1)[-1]


def note(message: str) -> None:
    """Issues a Note. The console prints it on standard error."""
    warnings.warn(Note(message), stacklevel=2)


class Place(NamedTuple):
    """A line of input. An argument counts as a file of its own."""

    name: str
    number: int
    text: str

    @classmethod
    def of(cls, name: str, text: str, offset: int) -> tuple["Place", int]:
        """The line of a whole text that holds that offset, and the index within the line."""
        first = text.rfind("\n", 0, offset) + 1
        line = text[first:].partition("\n")[0].rstrip("\r")
        return cls(name, text.count("\n", 0, offset) + 1, line), offset - first

    def note(self, index: int, message: str) -> None:
        note(printable(f"{self.name}:{self.number}:{index + 1}: note: {message}"))


class InputError(UserError, ValueError):
    """A fault at a known character; `line` and `column` count from 1."""

    def __init__(self, place: Place, index: int, message: str) -> None:
        super().__init__(place, index, message)
        self.place, self.message = place, message
        self.line, self.column = place.number, index + 1
        self.hints: list[str] = []  # for any user; one for programmers alone goes in `add_note`

    def __str__(self) -> str:
        index, text = self.column - 1, self.place.text.rstrip("\n")
        start = max(0, index - _CONTEXT) if len(text) > 2 * _CONTEXT else 0
        end = start + 2 * _CONTEXT
        before = ("..." if start else "") + printable(text[start:index])
        after = printable(text[index:end]) + ("..." if len(text) > end else "")
        lines = [f"{printable(self.place.name)}:{self.line}:{self.column}: {self.message}"]
        if text:
            lines += [f"    {before}{after}", f"    {' ' * _width(before)}^"]
        return "\n".join(lines + [wrapped(hint) for hint in self.hints])


def printable(text: str) -> str:
    """Foreign text with nothing left in it that a terminal would obey."""
    return text if text.isprintable() else "".join(map(_shown, text))


def _shown(character: str) -> str:
    if character.isprintable():
        return character
    if character == "\t" or unicodedata.category(character) == "Zs":
        return " "
    if "\udc80" <= character <= "\udcff":  # a byte that was not text
        return f"\\x{ord(character) & 0xFF:02x}"
    return ascii(character)[1:-1]


def _width(text: str) -> int:
    return sum(
        2 if unicodedata.east_asian_width(character) in "WF" else 1
        for character in text
        if unicodedata.category(character) != "Mn"
    )
