"""`puzzles run`."""

import signal
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import FrameType
from typing import Any

from solvers.console.report import Output, Report
from solvers.core.budget import OutOfBudgetError
from solvers.core.errors import UserError
from solvers.core.tracebacks import describe_error, is_users
from solvers.general import run as run_file

_GRACE = 2  # seconds past the limit, by when a search that looks at its budget has stopped


def run(file: str, arguments: Sequence[str], output: Output, **options: Any) -> None:
    with Report(output, Path(file).stem) as report:
        try:
            with redirect_stdout(sys.stderr), _alarm(options["seconds"] + _GRACE):
                answer = run_file(file, *arguments, watch=report.watch, **options)
        except UserError:
            raise
        except (Exception, SystemExit) as error:
            raise UserError(describe_error(error)) from None
        finally:
            report.clear()
        report.tell(answer, 1)


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Breaks into a loop in the user's own code, which never looks at the budget."""
    if not hasattr(signal, "setitimer") or not 0 < seconds < 1e8:
        yield
        return

    def ring(_: int, frame: FrameType | None) -> None:
        if frame and any(is_users(caller) for caller, _ in traceback.walk_stack(frame)):
            raise OutOfBudgetError("the time was up, and this was still running")

    before = signal.signal(signal.SIGALRM, ring)
    signal.setitimer(signal.ITIMER_REAL, seconds, _GRACE)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
