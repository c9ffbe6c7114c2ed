"""`puzzles PUZZLE generate`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from solvers.console.terminal import Terminal, say
from solvers.core.errors import UserError, printable
from solvers.core.files import write_whole, writing_in
from solvers.judge.suite import Case, TestFile, TestSuite

_USUAL_COUNT = 10


def generate(puzzle: str, seed: int, count: int | None, kind: str, folder: Path | None) -> None:
    suite = TestSuite(puzzle, seed)
    most = suite.examiner.most_cases
    if kind == "corner":
        corners = [TestFile([case], rule) for cases, rule in suite.corners() for case in cases]
        files = iter(corners[:count])
        count = len(corners[:count])
    elif kind == "largest":
        count = count or 1
        if count > 1 and not folder:
            raise UserError("several largest inputs need a file each: add --out DIR")
        files = (suite.largest() for _ in range(count))
    else:
        count = count or (_USUAL_COUNT if folder else min(_USUAL_COUNT, most))
        files = (TestFile([suite.case(kind)]) for _ in range(count))
    with Terminal() as terminal:
        files = _watched(files, count, terminal)
        if folder:
            _save(suite, files, max(3, len(str(count))), folder, terminal)
            return
        total = most if kind == "largest" else count
        for text in suite.examiner.write((case for cases, _ in files for case in cases), total):
            terminal.write(text)
    if total > most:
        excess = f"That is {total:,} cases, where the largest input has {most:,}."
        say(f"{excess} --out writes separate files.")


def _watched(files: Iterator[TestFile], count: int, terminal: Terminal) -> Iterator[TestFile]:
    for number, file in enumerate(files):
        terminal.watch("Generating", number / count)
        yield file


def _save(
    suite: TestSuite, files: Iterator[TestFile], digits: int, folder: Path, out: Terminal
) -> None:
    for number, (cases, rule) in enumerate(files, 1):
        stem = f"{number:0{digits}}"
        path = save_pair(suite, cases, folder, stem)
        if path is None:
            taken = printable(f"{folder / stem}.in or .ans")
            raise UserError(f"{taken} already holds something else; choose another folder")
        out.write(printable(f"{path}  {rule}".rstrip()) + "\n")


def save_pair(suite: TestSuite, cases: Sequence[Case], folder: Path, stem: str) -> Path | None:
    """Writes STEM.in and STEM.ans. Gives the first's path, or None if either holds other text."""
    files = {
        f"{stem}.in": suite.input(cases).encode(),
        f"{stem}.ans": suite.answers(cases).encode(),
    }
    with writing_in(folder):
        for name, data in files.items():
            if (folder / name).exists() and (folder / name).read_bytes() != data:
                return None
    write_whole(folder, files)
    return folder / f"{stem}.in"
