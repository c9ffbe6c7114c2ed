"""From a command's arguments to its cases."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from models.words import counted
from solvers.errors import InputError, UserError
from solvers.registry import PUZZLES, load_solver
from solvers.source import Source
from solvers.terminal import Terminal


def numbered_cases(
    puzzle: str, files: Sequence[str], only: int | None, terminal: Terminal
) -> Iterator[tuple[int, Any]]:
    """All the cases, numbered from 1 across the files, or only the one asked for."""
    cases = enumerate(read_cases(puzzle, files, terminal), 1)
    if only is None:
        return cases
    number = 0
    for number, case in cases:
        if number == only:
            return iter([(number, case)])
    raise UserError(f"there is no case {only:,}: the input holds {counted(number, 'case')}")


def argument(text: str, name: str) -> Source:
    return Source(text, f"<{name}>", "argument")


def read_cases(
    puzzle: str,
    files: Sequence[str],
    terminal: Terminal,
    read: Callable[[Source], Iterator[Any]] | None = None,
) -> Iterator[Any]:
    """The cases in the files, one file after another; "-" or no file means standard input."""
    read = read or load_solver(puzzle).read
    for name in files or ["-"]:
        with _open(name) as stream:
            source = Source.from_bytes(stream, "<stdin>" if name == "-" else name)
            try:
                yield from _with_progress(read(source), stream, terminal)
            except InputError as error:
                _name_the_right_command(error, puzzle, source)
                raise


def _open(name: str) -> BinaryIO:
    if name == "-":
        return open(sys.stdin.fileno(), "rb", closefd=False)
    return Path(name).open("rb")


def _with_progress(cases: Iterator[Any], stream: BinaryIO, terminal: Terminal) -> Iterator[Any]:
    def watched() -> Iterator[Any]:
        size = os.fstat(stream.fileno()).st_size if stream.seekable() else 0
        for number, case in enumerate(cases, 1):
            if terminal.is_due():
                terminal.watch(f"Case {number:,}", stream.tell() / size if size else None)
            yield case

    if stream.isatty():  # the time goes on typing, and a bar would cover what is typed
        return _with_answers_at_once(cases, terminal)
    return watched() if terminal.watched else cases


def _with_answers_at_once(cases: Iterator[Any], terminal: Terminal) -> Iterator[Any]:
    for case in cases:
        terminal.clear()
        yield case
        terminal.clear()


def _name_the_right_command(error: InputError, puzzle: str, source: Source) -> None:
    with suppress(InputError):
        opening = source.opening()
        for name, other in PUZZLES.items():
            if name != puzzle and re.match(other.opening, opening):
                error.add_note(f"This looks like a {name} file: try `puzzles {name} solve`.")
