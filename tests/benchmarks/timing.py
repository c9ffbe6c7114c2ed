"""Whole processes, timed in pairs so that a busy machine slows both sides alike."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from typing import NamedTuple

PUZZLES = [str(Path(sys.executable).with_name("puzzles"))]
BASELINES = Path(__file__).parent / "baselines"


class Run(NamedTuple):
    cpu: float
    mebibytes: float
    output: bytes


def run(command: list[str], stdin: Path) -> Run:
    with stdin.open("rb") as source, tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, stdin=source, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)
        output.seek(0)
        unit = 1 if sys.platform == "darwin" else 1024
        return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 2**20, output.read())


def compare(
    title: str, ours: list[str], theirs: list[str], text: Iterable[str], pairs: int
) -> tuple[bytes, bytes]:
    """Print the median times and ratio, and return each side's output."""
    ratios, our_times, their_times, peak = [], [], [], 0.0
    with tempfile.NamedTemporaryFile("w") as file:
        file.writelines(text)  # piece by piece: a child's peak memory starts from its parent's
        file.flush()
        for _ in range(pairs):
            mine, other = run(ours, Path(file.name)), run(theirs, Path(file.name))
            our_times.append(mine.cpu)
            their_times.append(other.cpu)
            ratios.append(mine.cpu / other.cpu)
            peak = max(peak, mine.mebibytes)
    print(
        f"{title:<16} {median(our_times):6.2f} s against {median(their_times):6.2f} s"
        f"  {median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})  {peak:.0f} MiB"
    )
    return mine.output, other.output
