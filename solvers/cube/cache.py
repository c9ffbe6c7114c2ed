"""The search's tables, kept in a file that may be lost or damaged at any time."""

import hashlib
import io
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from solvers.cube import tables
from solvers.errors import UserError, writing_in
from solvers.terminal import Terminal

_SEAL_SIZE = hashlib.sha256().digest_size


def cache_file() -> Path:
    return Path(os.environ.get("PUZZLES_CACHE") or user_cache_path("puzzles")) / "cube-tables.bin"


def load_tables(terminal: Terminal | None = None) -> tables.Tables:
    path, terminal = cache_file(), terminal or Terminal()
    with suppress(OSError), path.open("rb") as file:
        seal, archive = file.read(_SEAL_SIZE), file.read()
        if seal == _seal(archive):
            return dict(np.load(io.BytesIO(archive), allow_pickle=False))
    built: tables.Tables = {}
    for name, table in tables.build():
        built[name] = table
        terminal.watch("Building the search tables", len(built) / tables.TABLE_COUNT)
    terminal.clear()
    try:
        with writing_in(path.parent):
            _save(built, path)
    except UserError as error:
        advice = "The search tables are not kept. PUZZLES_CACHE can name another folder."
        print(error, advice, sep="\n", file=sys.stderr)
    return built


def _seal(archive: bytes) -> bytes:
    """Covers the recipe as well, so that tables made to another one count as damaged."""
    digest = hashlib.sha256(tables.recipe())
    digest.update(archive)
    return digest.digest()


def _save(built: tables.Tables, path: Path) -> None:
    """Written aside and then moved into place, so that no reader ever meets half a file."""
    archive = io.BytesIO()
    np.savez(archive, **built)  # type: ignore[arg-type]
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.write_bytes(_seal(archive.getvalue()) + archive.getvalue())
        draft.replace(path)
