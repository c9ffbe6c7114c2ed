"""Text with styles, for a terminal or a page to render. A style only repeats what the text says."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from solvers.display.words import escaped


class Style(NamedTuple):
    terminal: str  # as rich spells it
    css: str


PLAIN = Style("", "")
BOLD = Style("bold", "font-weight:bold")
FAINT = Style("dim", "opacity:.7")
GOOD = Style("bold green", "font-weight:bold;color:#2a9458")
BAD = Style("bold red", "font-weight:bold;color:#d9482f")
ACCENT = Style("bold cyan", "font-weight:bold;color:#2f80e0")

_ASCII = str.maketrans(
    {
        **dict.fromkeys("└┌┐┘├┬┤┴┼╵╶╷╴", "+"),
        **dict.fromkeys("━┃┗┏┓┛┣┳┫┻╋╹╺╻╸", "#"),
        **dict(zip("─│·▲▼►◄", "-|.^v><", strict=True)),
    }
)


def on_colour(background: str) -> Style:
    """Black on a colour such as #ffe045."""
    return Style(f"#000000 on {background}", f"color:#000;background:{background}")


@dataclass(frozen=True)
class Text:
    """Pieces of text, each in one style. `+` joins it to a string or to more of its kind."""

    spans: tuple[tuple[str, Style], ...] = ()

    def __add__(self, other: Line) -> Text:
        return joined([self, other])

    def __radd__(self, other: str) -> Text:
        return joined([other, self])

    def __str__(self) -> str:
        whole = escaped("".join([text for text, _ in self.spans]))
        return "\n".join(map(str.rstrip, whole.split("\n")))

    def __len__(self) -> int:
        return sum(len(text) for text, _ in self.spans)

    @property
    def html(self) -> str:
        from html import escape

        pieces = (
            f'<span style="{style.css}">{escape(text)}</span>' if style.css else escape(text)
            for text, style in self.spans
        )
        return f'<pre style="line-height:1.2">{escaped("".join(pieces))}</pre>'


Line = str | Text


def paint(text: str, style: Style) -> Text:
    return Text(((text, style),))


def joined(parts: Iterable[Line], between: str = "") -> Text:
    spans: list[tuple[str, Style]] = []
    for number, part in enumerate(parts):
        if number and between:
            spans.append((between, PLAIN))
        spans += part.spans if isinstance(part, Text) else [(part, PLAIN)]
    return Text(tuple(spans))


def lines(parts: Iterable[Line]) -> Text:
    return joined(parts, "\n")


def side_by_side(left: Sequence[Line], right: Sequence[Line], column: int) -> list[Line]:
    """Two blocks of lines, the second starting at `column`."""
    return [
        joined([first, " " * (column - len(first)), second])
        for first, second in zip_longest(left, right, fillvalue="")
    ]


def in_ascii(text: str) -> str:
    """One character for another, so that drawings keep their shape."""
    return text.translate(_ASCII)
