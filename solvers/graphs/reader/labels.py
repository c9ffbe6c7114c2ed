"""A user's values in a few words."""

from reprlib import Repr

from solvers.core.errors import printable
from solvers.core.general import as_json

MOST_LETTERS = 60

_brief = Repr()
_brief.maxtuple = _brief.maxlist = _brief.maxset = _brief.maxfrozenset = MOST_LETTERS
_brief.maxstring = _brief.maxother = _brief.maxlong = MOST_LETTERS


def quoted(value: object) -> str:
    """As Python writes it, cut short with three dots."""
    try:
        return _cut(_brief.repr(value))
    except ValueError:  # Python refuses to write a number of thousands of digits
        return "..."


def label(value: object) -> str:
    """As `print` writes it, cut short with three dots."""
    is_built_in = type(value) in (int, tuple, frozenset)
    return quoted(value) if is_built_in else _cut(str(value)) or "''"


def amount(cost: float) -> str:
    """A cost, without the error that adding floats leaves in the last digits."""
    if isinstance(cost, float):
        return f"{cost:,.12g}"
    return f"{cost:,}" if type(cost) is int else label(cost)


def as_number(cost: float | None) -> object:
    """A cost for JSON, which has no Fraction or Decimal."""
    return cost if cost is None or type(cost) is int else as_json(float(cost))


def _cut(text: str) -> str:
    return printable(text if len(text) <= MOST_LETTERS else text[: MOST_LETTERS - 3] + "...")
