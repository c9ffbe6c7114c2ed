"""What to call the user's variables, values and constraints."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence

from solvers.constraints.csp import Label
from solvers.core.errors import printable
from solvers.display.words import listed, shortened, wrapped

Names = dict[Hashable, str]

_MOST_LISTED = 9
_LONGEST = 40
GLUE = "\N{NO-BREAK SPACE}"


def distinct_names(variables: Sequence[Hashable]) -> Names:
    """Each as `str` writes it, or as `repr` does where two would look alike, as 1 and "1" do."""
    uses = Counter(map(str, variables))
    names: Names = {}
    taken = set()
    for variable in variables:
        name = str(variable) if uses[str(variable)] == 1 else repr(variable)
        while name in taken:
            name += "'"
        taken.add(name)
        names[variable] = name
    return names


def word(thing: object) -> str:
    """Safe to print, and never blank."""
    return printable(str(thing) if str(thing).strip() else repr(thing))


def unbroken(thing: object) -> str:
    """For a sentence, where `folded` keeps it on one line: (1, 2) is hard to read on two."""
    words = word(thing)
    return words.replace(" ", GLUE) if len(words) <= _LONGEST else words


def folded(text: str, label: str = "") -> str:
    return wrapped(text, label).replace(GLUE, " ")


def some(words: Iterable[str], last: str = "and", most: int = _MOST_LISTED) -> str:
    """A list that is cut short if it is long."""
    every = list(words)
    if len(every) > most:
        every[most - 3 :] = [f"{len(every) - most + 3:,} more"]
    return listed(every, last)


def choice(values: Sequence[object], last: str = "or") -> str:
    """Such as `red or green`, or `1 or 4 to 9`."""
    numbers = [value for value in values if type(value) is int]
    if len(numbers) < len(values):
        return some((unbroken(shortened(word(value), _LONGEST)) for value in values), last)
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if not runs or runs[-1][-1] != number - 1:
            runs.append([])
        runs[-1].append(number)
    if len(runs) > _MOST_LISTED // 2 and len(numbers) > _MOST_LISTED:
        return some(map(str, sorted(numbers)), last)  # so that "more" counts values
    words: list[str] = []
    for run in runs:
        words += [unbroken(f"{run[0]} to {run[-1]}")] if len(run) > 3 else map(str, run)
    return listed(words, last)


def own_name(label: Label) -> str | None:
    """A Rule's name, say. None if the constraint is known only by its class and its line."""
    return None if label.name.endswith(f" on line {label.line}") else word(label.name)


def brief_name(label: Label) -> str:
    return own_name(label) or f"line {label.line}"
