"""Files, read or written whole. Only the console and the cube's table cache write any."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from solvers.core.errors import UserError, printable


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Makes the folder, and blames it for what goes wrong."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise UserError(printable(f"cannot write in {folder}: {reason}")) from None


MOST_READ = 1_000_000
FileName = str | os.PathLike[str]


def write_whole(folder: Path, files: Mapping[str, bytes]) -> None:
    """All are written aside before any is moved into place, so nobody meets half a file."""
    from tempfile import TemporaryDirectory

    with writing_in(folder), TemporaryDirectory(prefix=".draft-", dir=folder) as drafts:
        for name, data in files.items():
            Path(drafts, name).write_bytes(data)
        new = [folder / name for name in files if not (folder / name).exists()]
        try:
            for name in files:
                Path(drafts, name).replace(folder / name)
        except BaseException:
            for path in new:
                with suppress(OSError):
                    path.unlink()
            raise


def read_whole(name: FileName) -> str:
    """A small file of settings."""
    try:
        with Path(name).expanduser().open(encoding="utf-8-sig") as file:
            text = file.read(MOST_READ + 1)
    except UnicodeError:
        raise ValueError(printable(f"{name}: not UTF-8 text; save the file as UTF-8")) from None
    except OSError as error:
        raise ValueError(printable(f"{name}: {error.strerror}")) from None
    if len(text) > MOST_READ:
        raise ValueError(printable(f"{name}: expected at most {MOST_READ:,} characters"))
    return text


def is_file_name(given: object) -> bool:
    """As against the name of something that is built in."""
    if not isinstance(given, str):
        return isinstance(given, os.PathLike)
    return bool(Path(given).suffix) or os.sep in given or os.access(given, os.F_OK)


def stem(name: str) -> str:
    """What to call the thing in a file. A name such as <input> is no file's, and gives none."""
    return "" if name.startswith("<") else Path(name).stem
