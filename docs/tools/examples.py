"""The files in docs/examples/, as the figures need them."""

from pathlib import Path
from typing import Any

from solvers import Source, load_solver

FOLDER = Path(__file__).parents[1] / "examples"


def example(puzzle: str, name: str = "", case: int = 1) -> Any:
    text = (FOLDER / f"{name or puzzle}.txt").read_text("utf-8")
    return list(load_solver(puzzle).read(Source(text)))[case - 1]
