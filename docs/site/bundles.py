"""The files that the browser's Python fetches: this project, its libraries, and the tables."""

import json
import subprocess
import sys
import zlib
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from docs.site import archives
from docs.site.folders import LIVE, ROOT, WEB, WORK
from docs.site.scripts import precompile
from docs.site.stamps import publish

# By import name. These are copied from this environment, less any compiled code.
_PURE = {name: name for name in ("drawsvg", "mpmath", "networkx", "platformdirs", "sympy")}
_PURE["constraint"] = "python-constraint2"
# The first with a wheel on PyPI for the platform of the Pyodide in package.json.
_NUMPY = "numpy==2.6.0rc1"
_PLATFORM = "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"
_OURS = (
    "models/**/*.py",
    "models/**/*.toml",
    "solvers/**/*.py",
    "solvers/*/checksums.txt",
    "docs/live/**/*.py",
    "docs/examples/*",
    "docs/examples/models/*.py",
)


def write(tables: Iterable[Path]) -> list[Path]:
    files = {f"{name}.zip": _library(name) for name in (*_PURE, "numpy")}
    files |= {file.name: file for file in (_project(), *map(_packed, tables))}
    return [publish(LIVE / "files", {name: file}) / name for name, file in files.items()]


def _project() -> Path:
    with TemporaryDirectory() as scratch:
        for path in (path for pattern in _OURS for path in ROOT.glob(pattern) if path.is_file()):
            _put(Path(scratch, path.relative_to(ROOT)), path.read_bytes())
        precompile(Path(scratch))
        archives.pack(Path(scratch), archive := WORK / "puzzles.zip")
    return archive


def _packed(table: Path) -> Path:
    if not (packed := table.with_name(f"{table.name}.zlib")).exists():
        packed.write_bytes(zlib.compress(table.read_bytes()))
    return packed


def _library(name: str) -> Path:
    """Only its bytecode, which is slow to make and so is kept."""
    version = distribution(_PURE[name]).version if name in _PURE else _NUMPY.partition("==")[2]
    runtime = json.loads((WEB / "package.json").read_text("utf-8"))["dependencies"]["pyodide"]
    archive = WORK / f"{name}-{version}-{runtime}.zip"
    if not archive.exists():
        with TemporaryDirectory() as scratch:
            for member, data in _installed(name) if name in _PURE else _numpy():
                is_code = member.startswith(f"{name}/") and member.endswith((".py", ".so"))
                if is_code and not {"tests", "benchmarks"} & set(member.split("/")):
                    _put(Path(scratch, member), data)
            precompile(Path(scratch), "-b", "-s", "/puzzles")
            archives.pack(Path(scratch), archive, without=".py")
    return archive


def _installed(name: str) -> Iterator[tuple[str, bytes]]:
    files = distribution(_PURE[name]).files or ()
    wanted = (file for file in files if file.suffix == ".py" or ".dist-info" in file.parts[0])
    return ((file.as_posix(), file.read_binary()) for file in wanted)


def _numpy() -> Iterator[tuple[str, bytes]]:
    folder = WORK / _NUMPY.replace("==", "-")
    if not any(folder.glob("*.whl")):
        pip = [
            sys.executable,
            "-m",
            "pip",
            "download",
            "--quiet",
            "--no-deps",
            "--only-binary=:all:",
        ]
        subprocess.run([*pip, *_PLATFORM, f"--dest={folder}", _NUMPY], check=True)
    with ZipFile(next(folder.glob("*.whl"))) as wheel:
        yield from ((info.filename, wheel.read(info)) for info in wheel.infolist())


def licences() -> str:
    sources = {_PURE[name]: _installed(name) for name in _PURE} | {"numpy": _numpy()}
    return "".join(
        f"==== {name}: {Path(member).name}\n\n{data.decode('utf-8', 'replace')}\n"
        for name, members in sources.items()
        for member, data in members
        if ".dist-info/" in member and "licen" in member.lower() and data
    )


def _put(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
