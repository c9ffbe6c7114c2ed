"""A failure in words. Whatever the program printed is shown as text, and never obeyed."""

import signal
from collections.abc import Sequence

from solvers.core.answers import has_view, view_of
from solvers.core.errors import printable
from solvers.display.styled import BAD, BOLD, Line, Text, joined, lines, paint
from solvers.display.words import WIDTH, counted, entry, listed
from solvers.judge.marking import MAX_OUTPUT, Fault, TestResult
from solvers.judge.run import Finding
from solvers.judge.shrink import FEW
from solvers.judge.suite import TestSuite

_INPUT_LINES, _OUTPUT_LINES, _ERROR_LINES = 110, 6, 10


def describe(suite: TestSuite, finding: Finding) -> Text:
    result, rule, is_slow = finding
    assert result.fault
    count = len(result.cases)
    summary: list[Line] = [paint(f"{result.fault.value}{_ending(result)}", BAD)]
    misprint = _misprint(suite, result)
    if hint := misprint or _size_hint(count, is_slow):
        summary.append(entry("Hint", hint))
    elif rule:
        summary.append(entry("Rule", rule))
    summary.append(entry("Seed", str(suite.seed)))
    given = suite.input(result.cases).rstrip().splitlines()
    blocks = [
        lines(summary),
        _block("Input", _some(given, 0, _INPUT_LINES if len(given) <= _INPUT_LINES else 5)),
        _block("Expected", _output(result, result.expected)),
        _block("Actual", _output(result, result.actual)),
    ]
    if errors := result.execution.errors.decode(errors="surrogateescape").rstrip():
        last = errors.split("\n")[-_ERROR_LINES:]
        blocks.append(_block("Standard error ends", [_shown(line, 3 * WIDTH) for line in last]))
    if not misprint and (result.fault is Fault.WRONG or count == 1):
        answer = suite.solver.solve(result.cases[result.suspect])
        title = f"Why case {result.suspect + 1:,} is: " if count > 1 else "Why it is: "
        if has_view(answer):
            reason = list(view_of(answer).text(answer))
            blocks.append(_block(title + suite.solver.verdict(answer), reason))
    return joined(blocks, "\n\n")


def _misprint(suite: TestSuite, result: TestResult) -> str:
    """What is wrong with the printing, if that is the trouble and not the puzzle's rules."""
    if result.fault is Fault.LAYOUT:
        return "The verdicts are right. Compare the quoted lines."
    if result.fault is not Fault.WRONG:
        return ""
    printed, cases = result.actual.rstrip("\n").splitlines(), len(result.cases)
    if len(printed) != cases:
        amount = f"It printed {counted(len(printed), 'line')} for {counted(cases, 'case')}"
        return f"{amount}. Check what it prints, and where it stops reading."
    verdicts = suite.fixed_verdicts()
    if verdicts and not set(printed) <= set(verdicts):
        return f"Each line must be exactly {listed(map(repr, verdicts), 'or')}."
    return ""


def _size_hint(count: int, is_slow: bool) -> str:
    if is_slow:
        return "No small part of this input times out: the program seems slow, and not stuck."
    if count > FEW:
        causes = "a limit on size or speed, or something that varies between runs"
        return f"Only a large input is known to fail: look for {causes}."
    return f"It takes {count} cases: look for state left over." if count > 1 else ""


def _ending(result: TestResult) -> str:
    status = result.execution.status
    if result.fault is Fault.FLOOD:
        return f": stopped after {MAX_OUTPUT // 2**20} MiB"
    if status is None:
        return f": stopped after {result.execution.seconds:.1f} s"
    if status < 0:
        return f": killed by signal {-status} ({signal.strsignal(-status)})"
    return f": exit status {status}" if status else ""


def _block(title: str, body: Sequence[Line]) -> Text:
    return lines([paint(title, BOLD), *body])


def _output(result: TestResult, text: str) -> list[str]:
    """The lines around the first that is wrong."""
    rows = text.removesuffix("\n").split("\n") if text else []
    start = min(max(0, result.suspect - 2), len(rows))
    shown = _some(rows, start, _OUTPUT_LINES, quoted=result.fault is Fault.LAYOUT)
    return shown if text.strip() else ["(nothing)"]


def _some(rows: Sequence[str], start: int, most: int, quoted: bool = False) -> list[str]:
    # Quotes and escapes make a stray space, tab or carriage return visible.
    shown = [_shown(ascii(line) if quoted else line) for line in rows[start : start + most]]
    later = len(rows) - start - len(shown)
    return [*_left_out(start), *shown, *_left_out(later)]


def _left_out(count: int) -> list[str]:
    return [f"({counted(count, 'more line')})"] if count else []


def _shown(line: str, width: int = WIDTH) -> str:
    text = printable(line[: width + 1])
    return text if len(text) <= width else text[: width - 3] + "..."
