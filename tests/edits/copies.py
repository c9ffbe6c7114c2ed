"""An edited copy of the package, and commands run in it."""

import json
import shutil
import subprocess
import sys
from typing import NamedTuple

from tests.conftest import Result
from tests.support import ROOT

# One process runs all the commands, since starting takes longer than most of them.
_DRIVER = """
import io, json, sys
import cli
commands, results, streams = json.load(sys.stdin), [], (sys.stdout, sys.stderr)
for arguments in commands:
    sys.stdout, sys.stderr = caught = [io.TextIOWrapper(io.BytesIO(), "utf-8") for _ in streams]
    try:
        cli.main(arguments)
    except SystemExit as ending:
        for stream in caught:
            stream.flush()
        results.append([ending.code, *(stream.buffer.getvalue().decode() for stream in caught)])
json.dump(results, streams[0])
"""


class Edit(NamedTuple):
    path: str
    old: str
    new: str
    reading: dict = {}  # noqa: RUF012


def copy_package(folder):
    for package in "models", "solvers":
        shutil.copytree(ROOT / package, folder / package)
    shutil.copy(ROOT / "cli.py", folder)


def run_in(folder, **commands):
    """The results, under the names given."""
    done = subprocess.run(
        [sys.executable, "-c", _DRIVER],
        input=json.dumps(list(commands.values())),
        capture_output=True,
        text=True,
        cwd=folder,
        timeout=600,
    )
    assert done.returncode == 0, done.stderr
    return dict(zip(commands, (Result(*each) for each in json.loads(done.stdout)), strict=True))


def run_edited(edit, folder, **commands):
    """None may crash, and a refusal must name the edit."""
    copy_package(folder)
    text = (folder / edit.path).read_text("utf-8")
    assert text.count(edit.old) == 1
    (folder / edit.path).write_text(text.replace(edit.old, edit.new), "utf-8")
    results = run_in(folder, **commands)
    for result in results.values():
        assert result.status == 0 or (result.status == 2 and edit.path in result.err), result
        assert "Error" not in result.err, result
    return results


def lines(result):
    assert result.status == 0, result.err
    return [json.loads(line) for line in result.out.splitlines()]
