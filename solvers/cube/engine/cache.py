"""The search's tables, kept in a file that may be lost or damaged at any time."""

import hashlib
import io
import os
from contextlib import suppress
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from solvers.cube.engine import tables
from solvers.errors import UserError, note
from solvers.files import write_whole
from solvers.protocol import Watcher, unwatched

_SEAL_SIZE = hashlib.sha256().digest_size
_loaded: dict[Path, tables.Tables] = {}


def cache_folder() -> Path:
    return Path(os.environ.get("PUZZLES_CACHE") or user_cache_path("puzzles")).expanduser()


def cache_file() -> Path:
    return cache_folder() / "cube-tables.bin"


def load_tables(watch: Watcher = unwatched) -> tables.Tables:
    path = cache_file()
    if path not in _loaded:
        _loaded[path] = _read_or_built(path, watch)
    return _loaded[path]


def _read_or_built(path: Path, watch: Watcher) -> tables.Tables:
    with suppress(OSError), path.open("rb") as file:
        seal, stored = file.read(_SEAL_SIZE), file.read()
        if seal == _seal(stored):
            return dict(np.load(io.BytesIO(stored), allow_pickle=False))
    built: tables.Tables = {}
    for name, table in tables.build():
        built[name] = table
        watch("Building the search tables", len(built) / tables.TABLE_COUNT)
    archive = io.BytesIO()
    np.savez(archive, **built)  # type: ignore[arg-type]
    try:
        write_whole(path.parent, {path.name: _seal(archive.getvalue()) + archive.getvalue()})
    except UserError as error:
        advice = "The search tables are not kept. PUZZLES_CACHE can name another folder."
        note(f"{error}\n{advice}")
    return built


def _seal(archive: bytes) -> bytes:
    """Covers the recipe as well, so that tables made to another one count as damaged."""
    digest = hashlib.sha256(tables.recipe())
    digest.update(archive)
    return digest.digest()
