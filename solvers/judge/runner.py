"""Run a program that may do anything wrong, and leave nothing of it running."""

import os
import selectors
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import IO, NamedTuple

from solvers.errors import UserError, printable

MAX_OUTPUT = 2**21  # ten times the longest right answer
_ERRORS_KEPT = 4096
_POLL = 0.005


class Run(NamedTuple):
    output: bytes  # over MAX_OUTPUT if the program was stopped for that
    errors: bytes  # the end of them
    status: int | None  # negative for a signal; None if it had to be stopped
    seconds: float


def run(command: Sequence[str], text: str, limit: float, tick: Callable[[], None]) -> Run:
    """`tick` is called often while the program runs."""
    # Input comes from a file, so a program that never reads it cannot block us.
    with tempfile.TemporaryFile() as given:
        given.write(text.encode())
        given.seek(0)
        with _start(command, given) as process:
            try:
                return _follow(process, limit, tick)
            finally:
                with suppress(ProcessLookupError, PermissionError):  # all have gone already
                    os.killpg(process.pid, signal.SIGKILL)


def _start(command: Sequence[str], given: IO[bytes]) -> "subprocess.Popen[bytes]":
    pipe = subprocess.PIPE
    try:
        # A session of its own gives it no terminal, and lets one signal reach all its children.
        return subprocess.Popen(
            command, stdin=given, stdout=pipe, stderr=pipe, start_new_session=True
        )
    except OSError as error:
        problem = printable(f"cannot run {command[0]!r}: {error.strerror}")
        advice = "Compile it if need be, and write `-- ./a.out` or `-- python3 sol.py`, unquoted."
        raise UserError(f"{problem}\n{advice}") from None


def _follow(process: "subprocess.Popen[bytes]", limit: float, tick: Callable[[], None]) -> Run:
    """Read until the program itself ends: a child of it may hold the pipes open for ever."""
    assert process.stdout and process.stderr
    output, errors = bytearray(), bytearray()
    start, status, seconds = time.monotonic(), None, 0.0
    with selectors.DefaultSelector() as pipes:
        pipes.register(process.stdout, selectors.EVENT_READ, output)
        pipes.register(process.stderr, selectors.EVENT_READ, errors)
        while status is None and seconds < limit and len(output) <= MAX_OUTPUT:
            status, seconds = process.poll(), time.monotonic() - start
            for pipe, _ in pipes.select(_POLL if status is None else 0):
                # One read takes all that a pipe can hold, so nothing is left after the last round.
                pipe.data.extend(data := os.read(pipe.fd, 2**20))
                if not data:
                    pipes.unregister(pipe.fileobj)
            del errors[:-_ERRORS_KEPT]
            tick()
    return Run(bytes(output), bytes(errors), status, seconds)
