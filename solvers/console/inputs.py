"""From a command's arguments to its cases."""

import os
import re
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from solvers.console.terminal import Terminal
from solvers.core.errors import InputError, UserError, printable
from solvers.core.registry import PUZZLES
from solvers.core.source import Source, T
from solvers.display.words import counted, wrapped

Read = Callable[[Source], Iterator[T]]


@contextmanager
def refusals() -> Iterator[None]:
    """Here a ValueError is the library refusing the user's options, and no fault of ours."""
    try:
        yield
    except ValueError as error:
        raise error if isinstance(error, UserError) else UserError(printable(str(error))) from None


def numbered(cases: Iterator[T], only: int | None) -> Iterator[tuple[int, T]]:
    """All the cases, numbered from 1, or only the one asked for."""
    if only is None:
        return enumerate(cases, 1)
    number = 0
    for number, case in enumerate(cases, 1):
        if number == only:
            return iter([(number, case)])
    raise UserError(f"there is no case {only:,}: the input holds {counted(number, 'case')}")


def read_cases(puzzle: str, read: Read[T], files: Sequence[str], terminal: Terminal) -> Iterator[T]:
    """The cases in the files, one file after another; "-" or no file means standard input."""
    for name in (_settings_joined(files) if PUZZLES[puzzle].inline else files) or ["-"]:
        try:
            stream = _open(name)
        except OSError as error:
            if PUZZLES[puzzle].inline and re.search(PUZZLES[puzzle].inline, name):
                yield from read(Source.argument(name, "argument"))
                continue
            problem = printable(f"{name}: {error.strerror}")
            raise UserError(problem + _if_typed(puzzle, read, name, files)) from None
        with stream:
            source = Source.from_bytes(stream, "<stdin>" if name == "-" else name)
            try:
                yield from _with_progress(read(source), stream, terminal)
            except InputError as error:
                _name_the_right_command(error, puzzle, source)
                raise


def _settings_joined(arguments: Sequence[str]) -> list[str]:
    """A word such as last=1,2 that was left outside the quotes belongs to the case before it."""
    joined: list[str] = []
    for argument in arguments:
        if joined and re.fullmatch(r"\w+=[^/]*", argument) and not Path(argument).exists():
            joined[-1] += f" {argument}"
        else:
            joined.append(argument)
    return joined


def _open(name: str) -> BinaryIO:
    if name != "-":
        return Path(name).open("rb")
    if sys.stdin is None:
        raise UserError("puzzles: standard input is closed")
    return open(sys.stdin.fileno(), "rb", closefd=False)


def _if_typed(puzzle: str, read: Read[T], name: str, files: Sequence[str]) -> str:
    """A hint for someone who gave a case, or another command's input, in place of a file's name."""
    import shlex

    for text in name, " ".join(files):
        with suppress(InputError), warnings.catch_warnings(action="ignore"):
            if list(read(Source(text))):
                pipe = f"echo {shlex.quote(text)} | puzzles ..."
                return f"\nThis is a case, not a file. Pipe it in: {printable(pipe)}"
    for pattern, hint in PUZZLES[puzzle].redirects:
        if re.fullmatch(pattern, name):
            return f"\n{wrapped(hint)}"
    if re.search("[./]", name):
        return ""
    return "\nThis command takes the names of files. A case that you type goes on standard input."


def _with_progress(cases: Iterator[T], stream: BinaryIO, terminal: Terminal) -> Iterator[T]:
    def watched() -> Iterator[T]:
        size = os.fstat(stream.fileno()).st_size if stream.seekable() else 0
        for number, case in enumerate(cases, 1):
            if terminal.is_due():
                terminal.watch(f"Case {number:,}", stream.tell() / size if size else None)
            yield case

    if stream.isatty():  # the time goes on typing, and a bar would cover what is typed
        return _with_answers_at_once(cases, terminal)
    return watched() if terminal.watched else cases


def _with_answers_at_once(cases: Iterator[T], terminal: Terminal) -> Iterator[T]:
    for case in cases:
        terminal.clear()
        yield case
        terminal.clear()


def _name_the_right_command(error: InputError, puzzle: str, source: Source) -> None:
    with suppress(InputError):
        opening = source.opening()
        for name, other in PUZZLES.items():
            if name != puzzle and other.opening and re.match(other.opening, opening):
                error.hints.append(f"This looks like a {name} file: try `puzzles {name} solve`.")
