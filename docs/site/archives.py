"""Zip files that depend on nothing but their members' names and contents."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def pack(folder: Path, archive: Path, without: str = "") -> None:
    with ZipFile(draft := archive.with_suffix(".draft"), "w") as packed:
        for path in sorted(folder.rglob("*")):
            if path.is_file() and not (without and path.suffix == without):
                member = ZipInfo(path.relative_to(folder).as_posix())
                packed.writestr(member, path.read_bytes(), ZIP_DEFLATED)
    draft.replace(archive)
