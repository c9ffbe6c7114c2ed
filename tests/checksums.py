"""A maintainer's step: `python -m tests.checksums` declares that the shortcuts match the models.

It is for a change of code that changes no rule, or one that the shortcuts have been made to follow.
The shortcuts answer only under current checksums, so those are written first. They are taken back
unless the tests then find the shortcuts equal to the plain model.
"""

import subprocess
import sys
from pathlib import Path

from solvers.core.checksums import checksum_of_bytes, checksum_of_code

ROOT = Path(__file__).parent.parent
TESTS = "tests/solvers/test_plain.py"
# By solver: the files of the model that it answers for.
MODELS = {
    "mahjong": ["constraints.py", "mahjong/**/*.py", "notation/mahjong.py"],
    "maze": ["graphs.py", "maze/**/*.py", "notation/maze.py"],
    "cube": ["cube/**/*.py", "notation/cube/*.py", "notation/grammar.py"],
    "permutations": ["permutations.py"],
}


def checksums_of(solver):
    lines = []
    for file in sorted(f for pattern in MODELS[solver] for f in (ROOT / "models").glob(pattern)):
        source, path = file.read_bytes(), file.relative_to(ROOT).as_posix()
        lines.append(f"{checksum_of_bytes(source)} {checksum_of_code(source)} {path}\n")
    return "".join(lines)


def path_of(solver):
    return ROOT / "solvers" / solver / "checksums.txt"


def main():
    before = {solver: path_of(solver).read_text() for solver in MODELS}
    stale = [solver for solver in MODELS if before[solver] != checksums_of(solver)]
    if not stale:
        return print("The checksums are current.")
    has_passed = False
    try:
        for solver in stale:
            path_of(solver).write_text(checksums_of(solver))
        pytest = [sys.executable, "-m", "pytest", "-x", TESTS, "-k", " or ".join(stale)]
        has_passed = subprocess.run(pytest, cwd=ROOT).returncode == 0
    finally:
        for solver in () if has_passed else stale:
            path_of(solver).write_text(before[solver])
    if not has_passed:
        sys.exit("The shortcuts differ from the model, so the checksums stay as they were.")
    return print(f"Renewed the checksums of {', '.join(stale)}.")


if __name__ == "__main__":
    main()
