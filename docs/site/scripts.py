"""The page's own code, and Pyodide, by way of npm."""

import json
import shutil
import subprocess
from pathlib import Path

from docs.site.folders import LIVE, WEB, WORK

_PYODIDE = WEB / "node_modules" / "pyodide"
_RUNTIME = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json"


def _run(program: str, *arguments: object) -> None:
    subprocess.run([shutil.which(program) or program, *map(str, arguments)], cwd=WEB, check=True)


def _esbuild(*arguments: str) -> None:
    _run(
        "npx",
        "--no",
        "--",
        "esbuild",
        "--bundle",
        "--format=esm",
        "--log-level=warning",
        *arguments,
    )


def install() -> None:
    _run("npm", "install", "--loglevel=error")
    _esbuild("src/precompile.ts", f"--outfile={WORK / 'precompile.mjs'}")


def bundle() -> None:
    entries = "src/page.ts", "src/worker.ts", "src/site.css"
    where = f"--outdir={LIVE}", f"--metafile={WORK / 'bundled.json'}"
    _esbuild(*entries, *where, "--splitting", "--minify")
    (LIVE / "pyodide").mkdir(exist_ok=True)
    for name in _RUNTIME.split():
        shutil.copy(_PYODIDE / name, LIVE / "pyodide")


def precompile(folder: Path, *options: str) -> None:
    """A zip file keeps no exact times, so the bytecode must not be checked against them."""
    runtime, unchecked = (_PYODIDE / "pyodide.mjs").as_uri(), "--invalidation-mode=unchecked-hash"
    _run("node", WORK / "precompile.mjs", runtime, folder, "-q", unchecked, *options)


def licences() -> str:
    """Of each package that has code in the bundles."""
    sources = json.loads((WORK / "bundled.json").read_text("utf-8"))["inputs"]
    names = (path.split("/")[1:3] for path in sources if path.startswith("node_modules/"))
    packages = sorted({"/".join(parts) if parts[0][0] == "@" else parts[0] for parts in names})
    return "".join(
        f"==== {package}\n\n{file.read_text('utf-8')}\n"
        for package in packages
        for file in (WEB / "node_modules" / package).glob("LICENSE*")
    )
