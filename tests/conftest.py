import os
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

import cli

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests leave the user's cache folder alone."""
    os.environ["PUZZLES_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def puzzles(capsys, monkeypatch, tmp_path):
    """Run the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=""):
        typed = tmp_path / ".stdin"
        typed.write_bytes(stdin if isinstance(stdin, bytes) else stdin.encode())
        with typed.open() as stream, pytest.raises(SystemExit) as ending:
            monkeypatch.setattr(sys, "stdin", stream)
            cli.main(list(map(str, arguments)))
        sys.stdout.flush()
        return Result(ending.value.code, *capsys.readouterr())

    return run
