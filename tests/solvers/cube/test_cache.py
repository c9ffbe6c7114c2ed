import json
import os
import subprocess

import numpy as np
import pytest

from solvers import Note
from solvers.permutations.engine import cache
from tests.support import CLI


@pytest.fixture
def folder(monkeypatch, tmp_path):
    monkeypatch.setenv("PUZZLES_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def is_built(recipe=0):
    """Ask for a tiny table as a new process would."""
    builds = []
    cache._loaded.clear()
    [table] = cache.cached("test", [np.array(recipe)], lambda: builds.append(1) or [np.arange(500)])
    assert list(table) == list(range(500))
    return bool(builds)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-99], lambda data: data[:999] + b"\xff" + data[1000:]],
)
def test_a_damaged_file_is_rebuilt(folder, damage):
    assert is_built()
    [file] = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert [is_built(), is_built()] == [True, False]


def test_a_table_copied_under_another_name_is_rebuilt(folder):
    is_built(1), is_built(2)
    first, second = folder.iterdir()
    second.write_bytes(first.read_bytes())
    assert is_built(1) + is_built(2) == 1


def test_another_recipe_is_another_table(folder):
    assert [is_built(1), is_built(2), is_built(1)] == [True, True, False]


def test_an_unwritable_folder_still_gives_tables(folder):
    folder.write_text("a file is in the way")
    with pytest.warns(Note, match="PUZZLES_CACHE") as notes:
        assert is_built(1) and is_built(2)
    assert len(notes) == 1


def test_the_tables_used_longest_ago_make_room(folder, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 10_000)  # room for two
    is_built(1), is_built(2)
    (folder / "cube-notes.bin").write_bytes(bytes(20_000))
    for file in folder.iterdir():
        os.utime(file, (1, 1))
    assert [is_built(1), is_built(3), is_built(1), is_built(2)] == [False, True, False, True]
    assert (folder / "cube-notes.bin").exists()


def test_two_first_runs_at_once_beside_the_released_file(folder):
    folder.mkdir()
    (folder / "cube-tables.bin").write_bytes(bytes(1000))
    command = [*CLI, "cube", "unscramble", "--json", "R U"]
    runs = [subprocess.Popen(command, stdout=-1, stderr=subprocess.STDOUT) for _ in range(2)]
    assert [json.loads(run.communicate()[0])["moves"] for run in runs] == ["U' R'"] * 2
    [needed] = set(folder.iterdir()) - {folder / "cube-tables.bin"}
    assert needed.name.startswith("cube-near-") and cache._read(needed)
