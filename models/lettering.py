"""Drawing with characters: colour, blocks side by side, and a way back to plain ASCII."""

import re
from collections.abc import Sequence
from itertools import zip_longest

# Select Graphic Rendition codes. Colour only ever repeats what the characters already say.
BOLD, FAINT, GOOD, BAD, ACCENT = "1", "2", "1;32", "1;31", "1;36"

_CODE = re.compile("\x1b\\[[0-9;]*m")
_ASCII = str.maketrans(
    {
        **dict.fromkeys("└┌┐┘├┬┤┴┼╵╶╷╴", "+"),
        **dict.fromkeys("━┃┗┏┓┛┣┳┫┻╋╹╺╻╸", "#"),
        **dict(zip("─│·▲▼►◄", "-|.^v><", strict=True)),
    }
)


def paint(text: str, style: str) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if text.strip() else text


def unpainted(text: str) -> str:
    return _CODE.sub("", text)


def in_ascii(text: str) -> str:
    """One character for another, so that drawings keep their shape."""
    return text.translate(_ASCII)


def side_by_side(left: Sequence[str], right: Sequence[str], column: int) -> str:
    """Two blocks of lines, the second starting at `column`."""
    return "\n".join(
        (first + " " * (column - len(unpainted(first))) + second).rstrip()
        for first, second in zip_longest(left, right, fillvalue="")
    )
