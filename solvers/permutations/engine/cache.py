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

MOST_BYTES = 400_000_000
_MOST_LOADED = 64
_FORMAT = b"2"  # a change in how tables are made needs a new one
_SEAL_SIZE = hashlib.sha256().digest_size

_loaded: dict[Path, list[Array]] = {}
_unwritable: set[Path] = set()


def cache_folder() -> Path:
    return Path(os.environ.get("PUZZLES_CACHE") or user_cache_path("puzzles")).expanduser()


def cached(kind: str, recipe: Sequence[Array], build: Callable[[], Iterable[Array]]) -> list[Array]:
    """A file is named after all that its table depends on, so an outdated one is never read."""
    digest = hashlib.sha256(_FORMAT)
    for rows in recipe:
        digest.update(repr(rows.shape).encode() + compact(np.atleast_1d(rows)).tobytes())
    path = cache_folder() / f"cube-{kind}-{digest.hexdigest()[:20]}.bin"
    _loaded[path] = _loaded.pop(path, []) or _read(path) or _kept(path, list(build()))
    if len(_loaded) > _MOST_LOADED:
        del _loaded[next(iter(_loaded))]
    return _loaded[path]


def _seal(path: Path, stored: bytes) -> bytes:
    """It covers the name too, so that a table copied under another's name counts as damaged."""
    digest = hashlib.sha256(path.name.encode())
    digest.update(stored)
    return digest.digest()


def _read(path: Path) -> list[Array] | None:
    with suppress(OSError), path.open("rb") as file:
        seal, stored = file.read(_SEAL_SIZE), file.read()
        if seal == _seal(path, stored):
            with suppress(OSError):  # the folder may be read-only
                path.touch()
            return list(np.load(io.BytesIO(stored), allow_pickle=False).values())
    return None


def _kept(path: Path, arrays: list[Array]) -> list[Array]:
    np.savez(archive := io.BytesIO(), *arrays)
    stored = archive.getvalue()
    try:
        write_whole(path.parent, {path.name: _seal(path, stored) + stored})
    except UserError as error:
        if path.parent not in _unwritable:
            note(f"{error}\nThe search tables are not kept. PUZZLES_CACHE can name another folder.")
        _unwritable.add(path.parent)
    with suppress(OSError):  # another run may be tidying too
        _tidy(path.parent)
    return arrays


def _tidy(folder: Path) -> None:
    """Delete the tables that were used longest ago, until the rest are within the limit."""
    ours = [*folder.glob(f"cube-*-{'[0-9a-f]' * 20}.bin"), *folder.glob("cube-tables.bin")]
    total = 0
    for path in sorted(ours, key=lambda path: -path.stat().st_mtime):
        total += path.stat().st_size
        if total > MOST_BYTES:
            path.unlink()
