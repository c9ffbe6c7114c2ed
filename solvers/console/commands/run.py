"""`puzzles run`."""

import inspect
import signal
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from reprlib import Repr
from types import FrameType
from typing import Any

from solvers.console.report import Output, Report
from solvers.core.budget import OutOfBudgetError
from solvers.core.errors import UserError, printable
from solvers.general import run as run_file

_GRACE = 2  # seconds past the limit, by when a search that looks at its budget has stopped
_MOST_FRAMES = 8
_NOT_THE_USERS = {"cli", "click", "constraint", "models", "networkx", "numpy", "solvers", "sympy"}

_short = Repr()
_short.maxtuple = _short.maxlist = _short.maxdict = _short.maxset = _short.maxfrozenset = 20
_short.maxstring = _short.maxother = 100


def run(file: str, arguments: Sequence[str], output: Output, **options: Any) -> None:
    with Report(output, Path(file).stem) as report:
        try:
            with redirect_stdout(sys.stderr), _alarm(options["seconds"] + _GRACE):
                answer = run_file(file, *arguments, watch=report.watch, **options)
        except UserError:
            raise
        except (Exception, SystemExit) as error:
            raise UserError(_describe(error)) from None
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
        if frame and any(_is_users(caller) for caller, _ in traceback.walk_stack(frame)):
            raise OutOfBudgetError("the time was up, and this was still running")

    before = signal.signal(signal.SIGALRM, ring)
    signal.setitimer(signal.ITIMER_REAL, seconds, _GRACE)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def _is_users(frame: FrameType) -> bool:
    """The program that launched this one is called `__main__` too, but has a loader."""
    package = frame.f_globals.get("__name__", "").partition(".")[0]
    if package == "__main__":
        return frame.f_globals.get("__loader__") is None
    return package not in _NOT_THE_USERS and package not in sys.stdlib_module_names


def _describe(error: BaseException) -> str:
    """The user's own frames, each with the values of its arguments, and then the error."""
    frames = [each for each in traceback.walk_tb(error.__traceback__) if _is_users(each[0])]
    lines = []
    if len(frames) > _MOST_FRAMES:
        lines.append(f"({len(frames) - _MOST_FRAMES:,} earlier calls)")
    for frame, number in frames[-_MOST_FRAMES:]:
        summary = traceback.FrameSummary(frame.f_code.co_filename, number, frame.f_code.co_name)
        lines += [f"{summary.filename}:{number}: in {_call(frame)}", f"    {summary.line}"]
    if isinstance(error, OutOfBudgetError):
        lines.append(f"Stopped: {error}. --seconds sets the limit.")
    else:
        lines += "".join(traceback.format_exception_only(error)).rstrip().split("\n")
    return "\n".join(map(printable, lines))


def _call(frame: FrameType) -> str:
    name, given = frame.f_code.co_name, inspect.getargvalues(frame)
    if name.startswith("<") and name != "<lambda>":  # the file itself, or a comprehension
        return name
    known = [each for each in (*given.args, given.varargs) if each in given.locals]
    return f"{name}({', '.join(f'{each}={_short.repr(given.locals[each])}' for each in known)})"
