"""English for messages and explanations."""

from collections.abc import Iterable

WIDTH = 79


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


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
