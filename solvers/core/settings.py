"""A table of a TOML file, whose faults are pointed at."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, NamedTuple

from models.notation.errors import quote
from solvers.core.errors import InputError, Place
from solvers.display.words import listed

_TYPES = {bool: "true or false", int: "a whole number", str: "text in quotes", list: "a [list]"}
_TYPES |= {dict: "a [table]"}


class Settings(NamedTuple):
    """A table's values, with the file's name and text so that an error can find its line."""

    values: dict[str, Any]
    name: str
    text: str
    start: int = 0  # where in the text this table begins

    @classmethod
    def read(cls, text: str, name: str) -> "Settings":
        try:
            return cls(tomllib.loads(text), name, text)
        except RecursionError:
            raise cls({}, name, text).error("", "brackets are nested too deeply") from None
        except ValueError as error:
            words, _, where = str(error).partition(" (at ")
            lines, numbers = text.split("\n"), list(map(int, re.findall(r"\d+", where)))
            number, column = numbers or (len(lines), len(lines[-1]) + 1)
            place = Place(name, number, lines[number - 1].rstrip("\r"))
            raise InputError(place, column - 1, f"this is not TOML: {words}") from None

    def _find(self, key: str) -> int:
        pattern = rf"""(?m)^[^#\n]*?(?<![\w-])["']?({re.escape(key)})["']?\s*[=.\]]"""
        found = re.compile(pattern).search(self.text, self.text.rfind("\n", 0, self.start) + 1)
        return found.start(1) if found and key else self.start

    def error(self, key: str, message: str, word: str = "") -> InputError:
        """It points at the key, or at that word of its value."""
        at = self._find(key)
        at = max(at, self.text.find(word, at + len(key))) if word else at
        return InputError(*Place.of(self.name, self.text, at), message)

    def check(self, types: Mapping[str, type | tuple[type, ...]]) -> None:
        for key, value in self.values.items():
            if key not in types:
                [nearest] = get_close_matches(key, types, 1, 0)
                raise self.error(key, f"unknown key {quote(key)}; the nearest is {nearest}")
            allowed = wanted if isinstance(wanted := types[key], tuple) else (wanted,)
            if type(value) not in allowed:
                expected = listed(map(_TYPES.__getitem__, allowed), "or")
                raise self.error(key, f"expected {expected} for {key}, found {value!r:.40}")

    def table(self, key: str) -> "Settings":
        return self._replace(values=self.values.get(key, {}), start=self._find(key))

    def tables(self, key: str) -> Iterator["Settings"]:
        """Those under each `[[key]]`."""
        heads = re.finditer(rf"(?m)^[ \t]*\[\[\s*{key}\s*\]\]", self.text)
        for values in self.values.get(key, []):
            if not isinstance(values, dict):
                raise self.error(key, f"expected a table under [[{key}]], found {values!r:.40}")
            head = next(heads, None)
            yield self._replace(values=values, start=head.start() if head else self._find(key))

    @contextmanager
    def blaming(self, key: str) -> Iterator[None]:
        """A ValueError within is a fault of that key's value."""
        try:
            yield
        except InputError as error:
            word = error.place.text[error.column - 1 :].strip()
            raise self.error(key, error.message, word) from None
        except ValueError as error:
            raise self.error(key, str(error)) from None
