"""A table of a TOML file, whose faults are pointed at."""

import re
import reprlib
import tomllib
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, NamedTuple

from models.notation.errors import quote
from solvers.core.errors import InputError, Place
from solvers.display.words import listed

_TYPES = {bool: "true or false", int: "a whole number", str: "text in quotes", list: "a [list]"}
_TYPES |= {dict: "a [table]"}

MOST_DEPTH = 50  # of brackets; tomllib recurses into each pair
# A bracket, or else a comment or a string, in which brackets are only text.
_TOKEN = re.compile(
    r"""[][{}]|#[^\n]*|"{3}(?:\\.|.)*?(?:"{3,5}|\Z)|'{3}.*?(?:'{3,5}|\Z)"""
    r"""|"(?:\\.|[^"\n])*"?|'[^'\n]*'?""",
    re.DOTALL,
)
_UP = "move it up, above the first table"

Types = Mapping[str, type | tuple[type, ...]]  # what each key may hold
Homes = Mapping[str, Collection[str]]  # the keys below each table's header; "" is the file's top


class Settings(NamedTuple):
    """A table's values, with the file's name and text so that an error can find its line."""

    values: dict[str, Any]
    name: str
    text: str
    start: int = 0  # where in the text this table begins

    @classmethod
    def read(cls, text: str, name: str) -> "Settings":
        _check_depth(text, name)
        try:
            return cls(tomllib.loads(text), name, text)
        except ValueError as error:
            raise _not_toml(str(error), text, name) from None

    def _find(self, key: str) -> int:
        pattern = rf"""(?m)^[^#\n]*?(?<![\w-])["']?({re.escape(key)})["']?\s*[=.\]]"""
        found = re.compile(pattern).search(self.text, self.text.rfind("\n", 0, self.start) + 1)
        return found.start(1) if found and key else self.start

    def error(self, key: str, message: str, word: str = "") -> InputError:
        """It points at the key, or at that word of its value."""
        at = self._find(key)
        at = max(at, self.text.find(word, at + len(key))) if word else at
        return InputError(*Place.of(self.name, self.text, at), message)

    def check(self, types: Types, homes: Homes) -> None:
        """Refuses a key that does not belong in this table, or a value of the wrong type."""
        for key, value in self.values.items():
            if key not in types:
                self._refuse_misplaced(key, homes)
                for inner in value if isinstance(value, dict) else ():
                    self.table(key)._refuse_misplaced(inner, homes)
                [nearest] = get_close_matches(key, types, 1, 0)
                raise self.error(key, f"unknown key {quote(key)}; the nearest is {nearest}")
            allowed = wanted if isinstance(wanted := types[key], tuple) else (wanted,)
            if type(value) not in allowed:
                expected = listed(map(_TYPES.__getitem__, allowed), "or")
                raise self.error(key, f"expected {expected} for {key}, found {shown(value)}")

    def _refuse_misplaced(self, key: str, homes: Homes) -> None:
        for header, keys in homes.items():
            if key in keys:
                advice = f"move it down, below {header}" if header else _UP
                raise self.error(key, f"{quote(key)} does not belong here; {advice}")

    def table(self, key: str) -> "Settings":
        return self._replace(values=self.values.get(key, {}), start=self._find(key))

    def tables(self, key: str) -> Iterator["Settings"]:
        """Those under each `[[key]]`."""
        heads = re.finditer(rf"(?m)^[ \t]*\[\[\s*{key}\s*\]\]", self.text)
        for values in self.values.get(key, []):
            if not isinstance(values, dict):
                raise self.error(key, f"expected a table under [[{key}]], found {shown(values)}")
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


def shown(value: object) -> str:
    """A value for a message. Dotted keys can nest tables too deeply for `repr`."""
    return reprlib.repr(value)[:40]


def _check_depth(text: str, name: str) -> None:
    depth = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MOST_DEPTH:
            message = f"expected brackets nested at most {MOST_DEPTH} deep"
            raise InputError(*Place.of(name, text, token.start()), message)


def _not_toml(message: str, text: str, name: str) -> InputError:
    """tomllib gives a fault's place only at the end of its message."""
    lines = text.split("\n")
    number, column = len(lines), len(lines[-1]) + 1
    if where := re.search(r" \(at line (\d+), column (\d+)\)$", message):
        number, column = map(int, where.groups())
    words = re.sub(r" \(at [\w, ]+\)$", "", message)
    place = Place(name, number, lines[number - 1].rstrip("\r"))
    found = place.text[column - 1 : column]
    if not found.isascii():  # it may look just like a space or a quote
        words += f" (found {unicodedata.name(found, 'an unnamed character').lower()})"
    error = InputError(place, column - 1, f"this is not TOML: {words}")
    is_in_table = any(line.lstrip().startswith("[") for line in lines[:number])
    if words.startswith("Cannot overwrite") and is_in_table and "=" in place.text:
        error.hints.append(f"This table has that key already. If it is for the whole file, {_UP}.")
    return error
