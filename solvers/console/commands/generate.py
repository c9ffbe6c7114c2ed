"""`puzzles PUZZLE generate`."""

from collections.abc import Iterator
from pathlib import Path

from solvers.console.pairs import save_pair
from solvers.console.terminal import Terminal, say
from solvers.core.errors import UserError, printable
from solvers.judge.suite import Exam, Paper

_USUAL_COUNT = 10


def generate(puzzle: str, seed: int, count: int | None, kind: str, folder: Path | None) -> None:
    exam = Exam(puzzle, seed)
    most = exam.examiner.most_cases
    if kind == "corner":
        corners = [Paper([case], rule) for cases, rule in exam.corners() for case in cases][:count]
        papers, count = iter(corners), len(corners)
    elif kind == "largest":
        count = count or 1
        if count > 1 and not folder:
            raise UserError("several largest inputs need a file each: add --out DIR")
        papers = (exam.largest() for _ in range(count))
    else:
        count = count or (_USUAL_COUNT if folder else min(_USUAL_COUNT, most))
        papers = (Paper([exam.case(kind)]) for _ in range(count))
    with Terminal() as terminal:
        papers = _watched(papers, count, terminal)
        if folder:
            _save(exam, papers, max(3, len(str(count))), folder, terminal)
            return
        total = most if kind == "largest" else count
        for text in exam.examiner.write((case for cases, _ in papers for case in cases), total):
            terminal.write(text)
    if total > most:
        excess = f"That is {total:,} cases, where the largest input has {most:,}."
        say(f"{excess} --out writes separate files.")


def _watched(papers: Iterator[Paper], count: int, terminal: Terminal) -> Iterator[Paper]:
    for number, paper in enumerate(papers):
        terminal.watch("Generating", number / count)
        yield paper


def _save(exam: Exam, papers: Iterator[Paper], digits: int, folder: Path, out: Terminal) -> None:
    for number, (cases, rule) in enumerate(papers, 1):
        stem = f"{number:0{digits}}"
        path = save_pair(exam, cases, folder, stem)
        if path is None:
            taken = printable(f"{folder / stem}.in or .ans")
            raise UserError(f"{taken} already holds something else; choose another folder")
        out.write(printable(f"{path}  {rule}".rstrip()) + "\n")
