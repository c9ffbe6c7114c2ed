"""Lines of input as every reader wants them, with the place of each kept for errors."""

import io
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import BinaryIO, TextIO, TypeVar

from models.notation.errors import NotationError, quote
from solvers.core.errors import InputError, Place

MAX_LINE = 100_000

T = TypeVar("T")

_NOT_TEXT = re.compile("[\udc80-\udcff]")
# Web pages leave zero-width spaces behind, and joined files their byte-order marks.
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
# A word has a vowel, or is in another script; one never follows a digit directly.
_WORD = re.compile(r"\b(?=[a-z]*[aeiou])[a-z]{3,}|\b[^\W\d_a-z]{2,6}(?![^\W\d])", re.IGNORECASE)
_FENCE = re.compile(r"\s*(?:`{3,}|~{3,}) ?(?:[a-z]{1,12})?")
_SAMPLE = re.compile(r"(?i)\W*+(?:(?:sample|example|test|input|case|样例|输入)\W*+)+\d{0,4}\W*")


class Source:
    """An iterator over the lines that hold data, without their comments."""

    def __init__(self, text: str | TextIO, name: str = "<input>", kind: str = "file") -> None:
        if not isinstance(text, str) and not hasattr(text, "readline"):
            raise TypeError(f"expected text or an open text file, found {type(text).__name__}")
        self._stream = io.StringIO(text, newline=None) if isinstance(text, str) else text
        self._name, self._number, self._text = name, 0, ""
        self._kind = kind
        self._opening: list[str] = []
        self._lines, self._again = self._read(), False

    @classmethod
    def from_bytes(cls, stream: BinaryIO, name: str) -> "Source":
        # Bad bytes are let through, so that the error can wait for their line and point at them.
        return cls(io.TextIOWrapper(stream, "utf-8-sig", "surrogateescape"), name)

    @classmethod
    def of(cls, source: "Source | str | TextIO") -> "Source":
        return source if isinstance(source, Source) else cls(source)

    @classmethod
    def argument(cls, text: str, name: str) -> "Source":
        return cls(text, f"<{name}>", "argument")

    def __iter__(self) -> Iterator[str]:
        return self._lines

    def _read(self) -> Iterator[str]:
        for number, text in enumerate(iter(partial(self._stream.readline, MAX_LINE + 1), ""), 1):
            if text == "\n":
                continue
            if len(text) > MAX_LINE or not text.isascii():
                text = _checked(Place(self._name, number, text))
            line = text.partition("#")[0].rstrip()
            if line.strip(", \t") and not (("`" in line or "~" in line) and _FENCE.fullmatch(line)):
                if len(self._opening) < 2:
                    self._opening.append(line)
                self._again = True
                while self._again:
                    self._number, self._text, self._again = number, text, False
                    yield line

    def next(self, expected: str) -> str:
        """The next line, which must exist."""
        for line in self._lines:
            return line
        raise self.cut_short(expected)

    def whole(self) -> tuple[str, str]:
        """The text as it stands, and its name, for a reader that does not go by lines."""
        return self._stream.read(), self._name

    def peek(self) -> str:
        """The next line, or nothing at the end. It is still to be read."""
        here, following = (self._number, self._text), next(self._lines, "")
        self._again = bool(following)
        self._number, self._text = here
        return following

    def after_headings(self, data: re.Pattern[str]) -> str | None:
        """The next line that is not a heading: words, with nothing in it that looks like `data`."""
        for line in self._lines:
            if data.search(line) or not _WORD.search(line):
                return line
            self.skip_heading(line)
        return None

    def skip_heading(self, line: str) -> None:
        """Says that the last line was passed over, unless it is the likes of "Sample Input 1"."""
        if not _SAMPLE.fullmatch(line):
            self.place.note(0, f"skipped {quote(line.strip())} as a heading")
        if self._opening == [line]:
            self._opening.clear()

    @property
    def is_typed(self) -> bool:
        """Whether reading ahead would keep a person waiting."""
        return self._stream.isatty()

    @property
    def is_whole(self) -> bool:
        """Whether all of it is there already, which a pipe cannot promise."""
        return self._stream.seekable() and not self.is_typed

    def opening(self) -> str:
        """The first two lines of data, which are enough to tell one puzzle from another."""
        if len(self._opening) < 2 and not self.is_typed:
            next(self._lines, None)
        return "\n".join(" ".join(line.lower().split()) for line in self._opening)

    @property
    def place(self) -> Place:
        """The line that was read last."""
        return Place(self._name, max(self._number, 1), self._text)

    def error(self, expected: str, found: str, index: int | None = None) -> InputError:
        """A fault in the last line read: at `index`, or else where its text starts."""
        if index is None:
            index = len(self._text) - len(self._text.lstrip())
        return self.locate(NotationError(expected, found, index))

    def locate(self, fault: NotationError) -> InputError:
        return InputError(self.place, fault.index, str(fault))

    def cut_short(self, expected: str) -> InputError:
        found = f"the end of the {self._kind}" if self._number else f"an empty {self._kind}"
        return self.error(expected, found, len(self._text.rstrip()))


def _checked(place: Place) -> str:
    if bad := _NOT_TEXT.search(place.text):
        message = "expected UTF-8 text, found a byte that is not; save the file as UTF-8"
        raise InputError(place, bad.start(), message)
    if len(place.text.rstrip("\n")) > MAX_LINE:
        message = f"expected a line of at most {MAX_LINE:,} characters, found a longer one"
        raise InputError(place, MAX_LINE, message)
    return _INVISIBLE.sub(" ", place.text).replace("\xa0", " ")


def only_case(read: Callable[[Source], Iterator[T]], text: str, noun: str) -> T:
    """The one case that a function was given as text."""
    source = Source.argument(text, noun)
    cases = read(source)
    for case in cases:
        for _ in cases:
            error = source.error(f"one {noun}", "a second")
            error.add_note("load_solver(PUZZLE).read(text) gives every case of a file.")
            raise error
        return case
    raise source.error(f"a {noun}", "none")


def words(line: str) -> list[re.Match[str]]:
    """The pieces between spaces and commas, with their positions."""
    return list(re.finditer(r"[^\s,]+", line))


def as_count(line: str) -> int | None:
    """The line's value, if it is one whole number of a believable size."""
    number = re.fullmatch(r"[\s,]*(\d{1,9})[\s,]*", line)
    return int(number[1]) if number else None
