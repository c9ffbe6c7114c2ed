"""An exception in a user's own code, told without the frames of the solvers."""

import inspect
import traceback
from collections.abc import Callable
from reprlib import Repr
from types import FrameType

from solvers.core.budget import OutOfBudgetError
from solvers.core.errors import printable

_MOST_FRAMES = 8

_short = Repr()
_short.maxtuple = _short.maxlist = _short.maxdict = _short.maxset = _short.maxfrozenset = 20
_short.maxstring = _short.maxother = 100


def describe_error(error: BaseException, is_shown: Callable[[FrameType], bool]) -> str:
    """The frames that pass the test, each with the values of its arguments, and then the error."""
    frames = [each for each in traceback.walk_tb(error.__traceback__) if is_shown(each[0])]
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
