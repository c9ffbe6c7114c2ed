"""A conflict as the user's own lines, and deductions as sentences."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from solvers.constraints.csp import Label
from solvers.constraints.engine.conflicts import Conflict
from solvers.constraints.engine.propagation import Deduction
from solvers.constraints.engine.supports import Domains
from solvers.constraints.questions.solve import ConstraintAnswer
from solvers.constraints.views.names import (
    GLUE,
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
from solvers.display.words import WIDTH, counted

_MOST_LINES = 30  # of source, of steps, or of variables
_MOST_OF_A_LOOP = 12
_SHORT_SCOPE = 24  # characters
_MOST_PREMISES = 4
_MOST_FORCED = 50  # in one sentence
_FIRST_STEPS = 6  # of a chain that is too long to give whole


class _Step(NamedTuple):
    """A deduction, with what was known when it was made."""

    deduction: Deduction
    premises: str
    is_direct: bool  # it leaves one value, and the variable had lost none before


def about_conflict(conflict: Conflict) -> str:
    count = len(conflict.constraints)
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
        by_line = _by_line(conflict.constraints)
        for labels in by_line[:_MOST_LINES]:
            yield ""
            yield from _source(labels[0], f" ({len(labels):,} constraints)" if labels[1:] else "")
            yield from self._scopes(labels)
        yield from _cut(len(by_line) - _MOST_LINES, "more line")
        if self._answer.deductions:
            yield from ("", "Step by step:")
            yield from self._chain()
        elif len(conflict.constraints) > 1:
            yield from ("", "Propagation alone did not show this: it took a search.")

    def why(self) -> Iterator[Line]:
        """How far propagation gets towards a solution."""
        if self._answer.deductions:
            yield "Step by step:"
            yield from self._chain()
            yield ""
            causes = (each.cause for each in self._answer.deductions if not own_name(each.cause))
            for first, *_ in _by_line(causes)[:_MOST_LINES]:
                yield from (*_source(first), "")
        if not self._answer.is_propagated:
            yield "The budget ran out before propagation could finish."
            return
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

    def _scopes(self, labels: list[Label]) -> Iterator[Line]:
        """The variables of each constraint that one line added. Short ones share a paragraph."""
        names = [f"{own_name(each)}, " if own_name(each) else "" for each in labels]
        scopes = [f"on {some(self._names[v] for v in each.variables)}" for each in labels]
        if len(set(names)) == 1 and max(map(len, scopes)) <= _SHORT_SCOPE:
            most = _MOST_LINES
            yield folded(names[0] + "; ".join(map(unbroken, scopes[:most])), "  - ")
        else:
            most = _MOST_OF_A_LOOP
            for name, scope in zip(names[:most], scopes, strict=False):
                yield folded(name + scope, "  - ")
        yield from _cut(len(labels) - most, "more", "more")

    def _chain(self) -> Iterator[Line]:
        groups = [list(steps) for _, steps in groupby(self._steps(), _likeness)]
        is_long = len(groups) > _MOST_LINES
        for number, steps in enumerate(groups[:_FIRST_STEPS] if is_long else groups, 1):
            yield folded(self._sentence(steps), f"{number:3}. ")
        if is_long:
            count = len(self._answer.deductions)
            yield f"     And so on: --json has all {count:,} deductions."
            told = (step.deduction for steps in groups[:_FIRST_STEPS] for step in steps)
            yield from self._by_variable(list(told))

    def _steps(self) -> Iterator[_Step]:
        left = dict(self._declared)
        for deduction in self._answer.deductions:
            is_first = len(left[deduction.variable]) == len(self._declared[deduction.variable])
            premises = self._premises(deduction, left)
            yield _Step(deduction, premises, is_first and len(deduction.left) == 1)
            left[deduction.variable] = deduction.left

    def _premises(self, deduction: Deduction, left: Domains) -> str:
        """What the constraint's other variables may still be, as far as it matters."""
        others = [v for v in dict.fromkeys(deduction.cause.variables) if v != deduction.variable]
        if deduction.cause.name.startswith("AllDifferentConstraint"):
            takers = _hall_sets(others, left, deduction.removed)
            if not 0 < len(takers) <= _MOST_PREMISES and _is_hidden_single(deduction, others, left):
                value = choice(deduction.left)
                return f"Since one of its variables must be {value}, and no other can, "
            if takers:
                return self._since(takers, left)
        narrowed = [v for v in others if len(left[v]) < max(2, len(self._declared[v]))]
        if len(others) <= _MOST_PREMISES:
            return self._since(others, left)
        if 0 < len(narrowed) <= _MOST_PREMISES:
            return self._since(narrowed, left)
        return f"Given what its other {len(others):,} variables may be, "

    def _since(self, variables: list[Hashable], left: Domains) -> str:
        facts = []
        for values, group in groupby(variables, left.__getitem__):
            names = [self._names[variable] for variable in group]
            facts.append(f"{some(names)} {'are each' if names[1:] else 'is'} {choice(values)}")
        has_lists = any(re.search(", | and ", fact) for fact in facts)
        return f"Since {'; '.join(facts) if has_lists else some(facts)}, " if facts else ""

    def _sentence(self, steps: Sequence[_Step]) -> str:
        (variable, removed, left, cause), premises, is_direct = steps[0]
        start = premises + _quoted(cause) if premises else _capital(_quoted(cause))
        if is_direct:
            settled = (each.deduction for each in steps)
            made = (GLUE.join([self._names[v], "=", choice(last)]) for v, _, last, _ in settled)
            return f"{start} forces {some(made, most=_MOST_FORCED)}."
        variables = some(self._names[step.deduction.variable] for step in steps)
        start += f" rules out {choice(removed, 'and')} for {variables}"
        if steps[1:]:
            return f"{start}."
        if left:
            return f"{start}, which leaves {choice(left)}."
        return f"{start}. No value is left for {self._names[variable]}."

    def _by_variable(self, told: list[Deduction]) -> Iterator[Line]:
        """Those that the rest of the chain leaves with one value or none, in that order."""
        histories: dict[Hashable, list[Deduction]] = {}
        for each in self._answer.deductions:
            histories[each.variable] = [*histories.pop(each.variable, ()), each]
        ends = [
            each for each in histories.values() if len(each[-1].left) < 2 and each[-1] not in told
        ]
        if ends:
            yield from ("", "They settle these, in turn:")
        # The last is never cut, since it may be the point of the chain.
        skipped = len(ends[_MOST_LINES:-1])
        del ends[_MOST_LINES:-1]
        for history in ends:
            if history is ends[-1]:
                yield from _cut(skipped, "more variable")
            variable, _, left, _ = history[-1]
            removed: dict[str, list[Any]] = defaultdict(list)
            for each in history:
                removed[_quoted(each.cause)] += each.removed
            causes = (f"{choice(values, 'and')} by {name}" for name, values in removed.items())
            outcome = f"is {choice(left)}" if left else "has no value left"
            line = f"{self._names[variable]} {outcome}: it loses {'; '.join(causes)}."
            yield folded(line, "  - ")


def _by_line(labels: Iterable[Label]) -> list[list[Label]]:
    def place(label: Label) -> tuple[str, int]:
        return label.file, label.line or 0

    return [list(group) for _, group in groupby(sorted(labels, key=place), place)]


def _source(label: Label, remark: str = "") -> Iterator[Line]:
    if label.line is not None:
        yield paint(f"{word(label.file)}:{label.line}", ACCENT) + remark
    if label.text:
        yield from textwrap.wrap(
            word(label.text), WIDTH, initial_indent="  ", subsequent_indent=" " * 6
        )


def _hall_sets(others: list[Hashable], left: Domains, removed: Sequence[Any]) -> list[Hashable]:
    """Groups of n variables with n values between them, if they need all that was removed."""
    takers: dict[Hashable, None] = {}
    unexplained = list(removed)
    for values in sorted([*(left[variable] for variable in others), removed], key=len):
        if any(value in values for value in unexplained):
            group = [v for v in others if all(value in values for value in left[v])]
            if len(group) >= len(values):
                takers |= dict.fromkeys(group)
                unexplained = [value for value in unexplained if value not in values]
    return [] if unexplained else list(takers)


def _is_hidden_single(deduction: Deduction, others: list[Hashable], left: Domains) -> bool:
    """With as many values as variables, each is used. Only this variable can take the one left."""
    values: list[Any] = []
    for variable in others:
        values += [value for value in left[variable] if value not in values]
    unique = tuple(value for value in left[deduction.variable] if value not in values)
    return len(values) == len(others) and len(unique) == 1 and unique == deduction.left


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


def _cut(count: int, noun: str, plural: str = "", is_in_json: bool = True) -> Iterator[Line]:
    if count > 0:
        where = ", which --json lists" if is_in_json else ""
        yield paint(f"  ... and {counted(count, noun, plural)}{where}", FAINT)
