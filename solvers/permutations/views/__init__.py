"""One file for each question (its text, JSON and picture), and how any puzzle is drawn."""

from collections.abc import Iterable


def in_brackets(steps: Iterable[str]) -> str:
    """A solution's steps on one line, with brackets round each that is an algorithm."""
    return " ".join(f"({text})" if " " in text else text for text in steps)
