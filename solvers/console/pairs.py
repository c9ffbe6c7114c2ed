"""Pairs of .in and .ans files. A file that holds something else is never replaced."""

from collections.abc import Sequence
from pathlib import Path

from solvers.core.files import write_whole, writing_in
from solvers.judge.suite import Case, Exam


def save_pair(exam: Exam, cases: Sequence[Case], folder: Path, stem: str) -> Path | None:
    """The input's path, or None if the name is taken."""
    files = {f"{stem}.in": exam.input(cases).encode(), f"{stem}.ans": exam.answers(cases).encode()}
    with writing_in(folder):
        for name, data in files.items():
            if (folder / name).exists() and (folder / name).read_bytes() != data:
                return None
    write_whole(folder, files)
    return folder / f"{stem}.in"
