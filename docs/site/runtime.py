"""Pyodide, as the site serves it."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from docs.site import archives
from docs.site.folders import DOCS, LIVE, PYODIDE, WORK
from docs.site.scripts import precompile
from docs.site.stamps import publish

_FILES = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"
_LIBRARY = "python_stdlib.zip"


def write() -> Path:
    # Many servers have no type for .mjs, and a browser runs no script without one.
    files = {name.replace(".mjs", ".js"): PYODIDE / name for name in _FILES}
    return publish(LIVE / "pyodide", files | {_LIBRARY: _standard_library()})


def _standard_library() -> Path:
    """As bytecode. Pyodide's own is source, and compiling that is most of its start."""
    version = json.loads((PYODIDE / "package.json").read_text("utf-8"))["version"]
    if not (archive := WORK / f"stdlib-{version}.zip").exists():
        with TemporaryDirectory() as scratch, ZipFile(PYODIDE / _LIBRARY) as source:
            source.extractall(scratch)
            precompile(Path(scratch), "-b", "-s", "/puzzles", "-p", "/lib")
            archives.pack(Path(scratch), archive, without=".py")
    return archive


def licences() -> str:
    """Its package comes without them."""
    texts = sorted((DOCS / "site" / "licences").glob("*.txt"))
    return "".join(f"==== {text.stem}\n\n{text.read_text('utf-8')}\n" for text in texts)
