"""The search's tables, kept in files that may be lost or damaged at any time."""

import hashlib
import io
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from solvers.core.errors import UserError, note
from solvers.core.files import write_whole
from solvers.permutations.engine.states import Array, compact

MAX_BYTES = 400_000_000
_MAX_LOADED = 64
_FORMAT = b"2"  # a change in how tables are made needs a new one
_PREFIX = "cube"  # of every puzzle's files; another would orphan the tables that users have
_CHECKSUM_SIZE = hashlib.sha256().digest_size

_loaded: dict[Path, list[Array]] = {}  # the least recently used first
_unwritable: set[Path] = set()


def cache_folder() -> Path:
    """The folder that PUZZLES_CACHE names, or else the user's usual one."""
    return Path(os.environ.get("PUZZLES_CACHE") or user_cache_path("puzzles")).expanduser()


def cached(kind: str, key: Sequence[Array], build: Callable[[], Iterable[Array]]) -> list[Array]:
    """A table from memory, from its file, or else newly built.

    The `key` is all that it depends on. The file is named after it, so none is ever out of date.
    """
    digest = hashlib.sha256(_FORMAT)
    for array in key:
        digest.update(repr(array.shape).encode() + compact(np.atleast_1d(array)).tobytes())
    path = cache_folder() / f"{_PREFIX}-{kind}-{digest.hexdigest()[:20]}.bin"
    _loaded[path] = _loaded.pop(path, []) or _read(path) or _write(path, list(build()))
    if len(_loaded) > _MAX_LOADED:
        del _loaded[next(iter(_loaded))]
    return _loaded[path]


def _checksum(path: Path, stored: bytes) -> bytes:
    """It covers the name too, so that a table copied under another's name counts as damaged."""
    digest = hashlib.sha256(path.name.encode())
    digest.update(stored)
    return digest.digest()


def _read(path: Path) -> list[Array] | None:
    with suppress(OSError), path.open("rb") as file:
        checksum = file.read(_CHECKSUM_SIZE)
        stored = file.read()
        if checksum == _checksum(path, stored):
            with suppress(OSError):  # the folder may be read-only
                path.touch()
            return list(np.load(io.BytesIO(stored), allow_pickle=False).values())
    return None


def _write(path: Path, arrays: list[Array]) -> list[Array]:
    archive = io.BytesIO()
    np.savez(archive, *arrays)
    stored = archive.getvalue()
    try:
        write_whole(path.parent, {path.name: _checksum(path, stored) + stored})
    except UserError as error:
        if path.parent not in _unwritable:
            note(f"{error}\nThe search tables are not kept. PUZZLES_CACHE can name another folder.")
        _unwritable.add(path.parent)
    with suppress(OSError):  # another run may be evicting too
        _evict(path.parent)
    return arrays


def _evict(folder: Path) -> None:
    """Delete the tables that were used longest ago, until the rest are within the limit."""
    ours = [
        *folder.glob(f"{_PREFIX}-*-{'[0-9a-f]' * 20}.bin"),
        *folder.glob(f"{_PREFIX}-tables.bin"),
    ]
    total = 0
    for path in sorted(ours, key=lambda path: -path.stat().st_mtime):
        total += path.stat().st_size
        if total > MAX_BYTES:
            path.unlink()
