"""Pairs of .in and .ans files. A file that holds something else is never replaced."""

from collections.abc import Sequence
from pathlib import Path

from solvers.errors import writing_in
from solvers.judge.exam import Case, Exam


def save_pair(exam: Exam, cases: Sequence[Case], folder: Path, stem: str) -> Path | None:
    """The input's path, or None if the name is taken."""
    given, answers = folder / f"{stem}.in", folder / f"{stem}.ans"
    files = {given: exam.input(cases).encode(), answers: exam.answers(cases).encode()}
    with writing_in(folder):
        if any(path.exists() and path.read_bytes() != data for path, data in files.items()):
            return None
        for path, data in files.items():
            path.write_bytes(data)
    return given
