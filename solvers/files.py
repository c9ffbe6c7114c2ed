"""Whole files or none. Only the console and the cube's table cache write any."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from solvers.errors import UserError, printable


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Makes the folder, and blames it for what goes wrong."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise UserError(printable(f"cannot write in {folder}: {reason}")) from None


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
