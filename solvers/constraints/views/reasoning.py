"""A conflict as the user's own lines, and deductions as sentences."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from solvers.constraints.engine.csp import Label
from solvers.constraints.engine.explanations import Conflict, Deduction
from solvers.constraints.questions.solve import ConstraintAnswer
from solvers.constraints.views.names import (
    brief_name,
    choice,
    distinct_names,
    folded,
    own_name,
    some,
    unbroken,
    word,
)
from solvers.display.styled import ACCENT, FAINT, Line, paint
from solvers.display.words import counted, listed

_MOST_LINES = 30  # of source, of steps, or of variables
_MOST_OF_A_LOOP = 12
_MOST_PREMISES = 4
_FIRST_STEPS = 6  # of a chain that is too long to give whole


class _Step(NamedTuple):
    """A deduction, with what was known when it was made."""

    deduction: Deduction
    premises: str
    is_direct: bool  # it leaves one value, and the variable had lost none before


def about_conflict(conflict: Conflict) -> str:
    count = len(conflict.constraints)
    if count == 0:
        return "A variable has no value to take."
    if count == 1:
        return "This constraint cannot hold, even on its own."
    claim = f"These {count:,} constraints cannot all hold."
    if conflict.is_minimal:
        return f"{claim} The conflict is minimal: drop any one, and the rest of them can."
    return f"{claim} Some of them may not be needed for that."


class Reasoning:
    """The words for one answer's conflict and deductions."""

    def __init__(self, answer: ConstraintAnswer) -> None:
        self._answer = answer
        self._names = {v: unbroken(name) for v, name in distinct_names(answer.variables).items()}
        self._declared = dict(zip(answer.variables, answer.domains, strict=True))

    def why_not(self, conflict: Conflict) -> Iterator[Line]:
        yield folded(about_conflict(conflict))
        by_line = defaultdict(list)
        for label in sorted(conflict.constraints, key=lambda each: (each.file, each.line or 0)):
            by_line[label.file, label.line].append(label)
        for labels in list(by_line.values())[:_MOST_LINES]:
            yield ""
            yield from self._source(labels)
        yield from _cut(len(by_line) - _MOST_LINES, "more line")
        if self._answer.deductions:
            yield from ("", "Step by step:")
            yield from self._chain()
        elif len(conflict.constraints) > 1:
            yield from ("", "No chain of deductions was found for this: it was shown by search.")

    def why(self) -> Iterator[Line]:
        """How far propagation gets towards a solution."""
        if self._answer.deductions:
            yield "Step by step:"
            yield from self._chain()
            yield ""
        left = self._declared | {each.variable: each.left for each in self._answer.deductions}
        undecided = sorted((v for v in left if len(left[v]) > 1), key=lambda v: len(left[v]))
        if not undecided:
            yield folded("Each variable has one value left, so no search is needed.")
            return
        stop = "stops here" if self._answer.deductions else "rules out no value"
        count = f"{len(undecided):,} of {counted(len(left), 'variable')}"
        yield folded(f"Propagation {stop}, so search has to begin, with {count} undecided:")
        for variable in undecided[:_MOST_OF_A_LOOP]:
            yield folded(f"{self._names[variable]} may be {choice(left[variable])}", "  ")
        yield from _cut(len(undecided) - _MOST_OF_A_LOOP, "more", "more", is_in_json=False)

    def _source(self, labels: list[Label]) -> Iterator[Line]:
        """One line of source, and each constraint that it added."""
        first = labels[0]
        if first.line is not None:
            count = f" ({len(labels):,} constraints)" if labels[1:] else ""
            yield paint(f"{word(first.file)}:{first.line}", ACCENT) + count
        if first.text:
            yield folded(word(first.text), "    ")
        for label in labels[:_MOST_OF_A_LOOP]:
            name = f"{own_name(label)}, " if own_name(label) else ""
            variables = some(self._names[variable] for variable in label.variables)
            yield folded(f"{name}on {variables or 'no variable'}", "    - ")
        yield from _cut(len(labels) - _MOST_OF_A_LOOP, "more", "more", "    ")

    def _chain(self) -> Iterator[Line]:
        groups = [list(steps) for _, steps in groupby(self._steps(), _likeness)]
        is_long = len(groups) > _MOST_LINES
        for number, steps in enumerate(groups[:_FIRST_STEPS] if is_long else groups, 1):
            yield folded(self._sentence(steps), f"{number:3}. ")
        if is_long:
            count = len(self._answer.deductions)
            yield ""
            yield folded(f"And so on. --json has all {count:,} deductions, which come to this:")
            yield from self._by_variable()

    def _steps(self) -> Iterator[_Step]:
        left = dict(self._declared)
        for deduction in self._answer.deductions:
            is_first = len(left[deduction.variable]) == len(self._declared[deduction.variable])
            premises = self._premises(deduction, left)
            yield _Step(deduction, premises, is_first and len(deduction.left) == 1)
            left[deduction.variable] = deduction.left

    def _premises(self, deduction: Deduction, left: dict[Hashable, tuple[Any, ...]]) -> str:
        """What the constraint's other variables may still be, as far as it matters."""
        others = [v for v in dict.fromkeys(deduction.cause.variables) if v != deduction.variable]
        relevant = others
        if deduction.cause.name.startswith("AllDifferentConstraint"):
            takers = [v for v in others if all(each in deduction.removed for each in left[v])]
            if len(takers) >= len(deduction.removed):  # they need all of those values
                relevant = takers
        if len(relevant) > _MOST_PREMISES:
            relevant = [v for v in relevant if len(left[v]) < max(2, len(self._declared[v]))]
            if not 0 < len(relevant) <= _MOST_PREMISES:
                return f"Given what its other {len(others):,} variables may be, "
        facts = [f"{self._names[variable]} is {choice(left[variable])}" for variable in relevant]
        if any(len(left[variable]) > 1 for variable in relevant) and facts[1:]:
            return f"Since {'; '.join(facts)}, "
        return f"Since {listed(facts)}, " if facts else ""

    def _sentence(self, steps: Sequence[_Step]) -> str:
        (variable, removed, left, cause), premises, is_direct = steps[0]
        start = premises + _quoted(cause) if premises else _capital(_quoted(cause))
        if is_direct:
            settled = (each.deduction for each in steps)
            made = (f"{self._names[each.variable]} = {choice(each.left)}" for each in settled)
            return f"{start} forces {some(map(_glued, made))}."
        variables = some(self._names[step.deduction.variable] for step in steps)
        start += f" rules out {choice(removed, 'and')} for {variables}"
        if steps[1:]:
            return f"{start}."
        if left:
            return f"{start}, which leaves {choice(left)}."
        return f"{start}. No value is left for {self._names[variable]}."

    def _by_variable(self) -> Iterator[Line]:
        """Those that end with one value or none, in that order, and then the rest."""
        histories: dict[Hashable, list[Deduction]] = {}
        for each in self._answer.deductions:
            histories[each.variable] = [*histories.pop(each.variable, ()), each]
        ends = sorted(histories.values(), key=lambda history: min(2, len(history[-1].left)))
        for history in ends[:_MOST_LINES]:
            variable, _, left, _ = history[-1]
            removed: dict[str, list[Any]] = defaultdict(list)
            for each in history:
                removed[_quoted(each.cause)] += each.removed
            causes = (f"{choice(values, 'and')} by {name}" for name, values in removed.items())
            outcome = f"is {choice(left)}" if left else "has no value left"
            line = f"{self._names[variable]} {outcome}: it loses {'; '.join(causes)}."
            yield folded(line, "  - ")
        yield from _cut(len(ends) - _MOST_LINES, "more variable")


def _likeness(step: _Step) -> object:
    """Steps in a row that share this make one sentence."""
    _, removed, left, cause = step.deduction
    if step.is_direct:
        return cause.name, step.premises
    return (cause, step.premises, removed) if len(left) > 1 else step


def _quoted(label: Label) -> str:
    name = brief_name(label)
    return f'"{name}"' if own_name(label) and not name.startswith('"') else unbroken(name)


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]


def _glued(words: str) -> str:
    return words.replace(" ", "\N{NO-BREAK SPACE}")


def _cut(
    count: int, noun: str, plural: str = "", indent: str = "  ", is_in_json: bool = True
) -> Iterator[Line]:
    if count > 0:
        where = ", which --json lists" if is_in_json else ""
        yield paint(f"{indent}... and {counted(count, noun, plural)}{where}", FAINT)
