"""Libraries and search tables, each fetched when Python first looks for it."""

import io
import os
import sys
import zipfile
import zlib
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

_LIBRARIES, _TABLES = Path("/libraries"), Path("/tables")


class FailedError(BaseException):
    """No fault of the running code, which must not catch it."""


def install(fetch: Callable[[str], Any], files: Collection[str]) -> None:
    """`fetch` gives the bytes of one of the site's `files`, or nothing if it fails."""

    def fetched(name: str) -> bytes:
        if not (data := fetch(name)):
            raise FailedError(name)
        return bytes(data.to_bytes())

    class Finder:
        @staticmethod
        def find_spec(name: str, *_: object) -> None:
            """Only puts the library on the path, where the usual finders then see it."""
            path = _LIBRARIES / f"{name}.zip"
            if path.name in files and not path.exists():
                archive = zipfile.ZipFile(io.BytesIO(data := fetched(path.name)))
                if any(member.endswith(".so") for member in archive.namelist()):
                    archive.extractall(path)  # compiled code cannot be loaded from a zip file
                else:
                    path.write_bytes(data)
                sys.path.append(str(path))

    def before_opening(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and str(arguments[0]).startswith(f"{_TABLES}/"):
            path = Path(arguments[0])
            if f"{path.name}.zlib" in files and not path.exists():
                (draft := _LIBRARIES / "draft").write_bytes(
                    zlib.decompress(fetched(f"{path.name}.zlib"))
                )
                draft.replace(path)

    _LIBRARIES.mkdir()
    _TABLES.mkdir()
    os.environ["PUZZLES_CACHE"] = str(_TABLES)
    sys.meta_path.insert(0, Finder)
    sys.addaudithook(before_opening)
