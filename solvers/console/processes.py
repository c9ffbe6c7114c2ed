"""Execution a program that may do anything wrong, and leave nothing of it running."""

import os
import selectors
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO

from solvers.core.errors import UserError, printable
from solvers.judge.marking import MAX_OUTPUT, Execution

_ERRORS_KEPT = 4096
_POLL = 0.005


def run(command: Sequence[str], text: str, limit: float, tick: Callable[[], None]) -> Execution:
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


def run_measured(
    command: Sequence[str], text: str, limit: float, tick: Callable[[], None]
) -> Execution:
    with tempfile.NamedTemporaryFile() as report:
        script = str(Path(__file__).with_name("peak_memory.py"))
        result = run([sys.executable, "-I", "-S", script, report.name, *command], text, limit, tick)
        if figures := report.read().split():
            return result._replace(status=int(figures[0]), peak_bytes=int(figures[1]))
        return result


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


def _follow(
    process: "subprocess.Popen[bytes]", limit: float, tick: Callable[[], None]
) -> Execution:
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
    return Execution(bytes(output), bytes(errors), status, seconds)
