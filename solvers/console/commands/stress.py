"""`puzzles PUZZLE stress`."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path

from solvers.console.commands.generate import save_pair
from solvers.console.processes import run, run_measured
from solvers.console.terminal import Terminal
from solvers.core.errors import UserError, printable
from solvers.core.files import writing_in
from solvers.display.styled import GOOD, lines, paint
from solvers.judge.findings import describe
from solvers.judge.run import TestRun
from solvers.judge.suite import TestSuite

MAX_SECONDS = 3600


def stress(puzzle: str, command: Sequence[str], seed: int, limit: float, save: Path | None) -> bool:
    """Whether the program passed."""
    if os.name != "posix":
        raise UserError("stress needs a POSIX system; on Windows, use WSL")
    if not 0 < limit <= MAX_SECONDS:
        raise UserError(f"--time-limit must be above 0 and at most {MAX_SECONDS}, not {limit:g}")
    if save:
        with writing_in(save):  # a bad folder is better known before the wait than after
            pass
    suite = TestSuite(puzzle, seed)
    with _ending_tidily(), Terminal() as terminal:
        programs = partial(run, command), partial(run_measured, command)
        test_run = TestRun(suite, *programs, limit, terminal.watch)
        failure = test_run.first_failure()
        terminal.show(lines(test_run.progress))
        if failure is None:
            terminal.show(paint(f"No failure found with seed {seed}.", GOOD))
            return True
        finding = test_run.investigate(*failure)
        terminal.show(describe(suite, finding))
        if save:
            paths = (
                save_pair(suite, finding.result.cases, save, f"{puzzle}-{n}") for n in count(1)
            )
            saved = printable(f"Saved as {next(filter(None, paths))}, with its .ans file.")
            terminal.show(lines([saved]))
        return False


@contextmanager
def _ending_tidily() -> Iterator[None]:
    """If we are told to stop, unwind as for Ctrl-C, which stops the program too."""
    before = {each: signal.getsignal(each) for each in (signal.SIGTERM, signal.SIGHUP)}
    for each, handler in before.items():
        if handler is not signal.SIG_IGN:  # as nohup leaves a hang-up
            signal.signal(each, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
