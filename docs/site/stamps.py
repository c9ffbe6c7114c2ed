"""Folders named after what they hold, so that no cache can give one build's file to another."""

import hashlib
import re
import shutil
from pathlib import Path

_DIGITS = 12
STAMPED = re.compile(rf"/[0-9a-f]{{{_DIGITS}}}/[^/]+$")


def stamp(files: dict[str, Path]) -> str:
    digest = hashlib.sha256()
    for name, file in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:_DIGITS]


def publish(parent: Path, files: dict[str, Path]) -> Path:
    """Their new folder. They keep their times, by which servers tell that a file is unchanged."""
    (folder := parent / stamp(files)).mkdir(parents=True, exist_ok=True)
    for name, file in files.items():
        shutil.copy2(file, folder / name)
    return folder
