"""English for messages and explanations."""

import re
from collections.abc import Iterable, Sequence
from unicodedata import east_asian_width

WIDTH = 79

# What XML forbids, and what a terminal obeys. Tabs and line feeds are harmless.
_NOT_TEXT = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"


def escaped(text: str) -> str:
    """With each control character, lone surrogate or the like spelt out, as Python spells it."""
    return re.sub(_NOT_TEXT, lambda found: ascii(found[0])[1:-1], text)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def shortened(text: str, most: int) -> str:
    """Its middle is what goes, since names often differ only at their ends."""
    if len(text) <= most:
        return text
    tail = (most - 3) // 2
    return f"{text[: most - 3 - tail]}...{text[len(text) - tail :]}"


def breadth(text: str) -> int:
    """In columns, of which a Chinese character or an emoji takes two."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in escaped(text))


def wrapped(text: str, label: str = "") -> str:
    """Fold text to the terminal's width, hanging from its label."""
    if len(label) + len(text) <= WIDTH:
        return label + text
    import textwrap  # most runs never need it

    return textwrap.fill(
        text,
        WIDTH,
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_on_hyphens=False,
    )


def entry(label: str, text: str) -> str:
    """A line of a list in two columns."""
    return wrapped(text, f"{label:10}")


def columns(rows: Sequence[Sequence[str]], right: Sequence[int] = ()) -> list[str]:
    """A table. The columns in `right` hold numbers, and the last is folded if it is too wide."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]

    def padded(row: Sequence[str]) -> Iterable[str]:
        for index, (cell, width) in enumerate(zip(row, widths[:-1], strict=False)):
            yield (cell.rjust(width) if index in right else cell.ljust(width)) + "  "

    return [wrapped(row[-1], "".join(padded(row))) for row in rows]
