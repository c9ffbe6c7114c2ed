"""Renew the seals: `python -m tests.seal`.

The shortcuts answer only for a sealed model, so the seals are written first. They are taken back
unless the tests then find the shortcuts equal to the plain model.
"""

import subprocess
import sys
from pathlib import Path

from solvers.registry import PUZZLES
from solvers.seals import checksum

ROOT = Path(__file__).parent.parent
TESTS = "tests/solvers/test_plain.py"


def seal_of(puzzle, root=ROOT):
    files = sorted(path.relative_to(root) for path in (root / "models" / puzzle).rglob("*.py"))
    return "".join(f"{checksum((root / file).read_bytes())} {file.as_posix()}\n" for file in files)


def path_of(puzzle, root=ROOT):
    return root / "solvers" / puzzle / "engine" / "seal.txt"


def main():
    before = {name: path_of(name).read_text() for name in PUZZLES if PUZZLES[name].has_shortcuts}
    stale = [puzzle for puzzle in before if before[puzzle] != seal_of(puzzle)]
    if not stale:
        return print("The seals are current.")
    has_passed = False
    try:
        for puzzle in stale:
            path_of(puzzle).write_text(seal_of(puzzle))
        pytest = [sys.executable, "-m", "pytest", "-x", TESTS, "-k", " or ".join(stale)]
        has_passed = subprocess.run(pytest, cwd=ROOT).returncode == 0
    finally:
        for puzzle in () if has_passed else stale:
            path_of(puzzle).write_text(before[puzzle])
    if not has_passed:
        sys.exit("The shortcuts differ from the model, so the seals stay as they were.")
    return print(f"Sealed {', '.join(stale)}.")


if __name__ == "__main__":
    main()
