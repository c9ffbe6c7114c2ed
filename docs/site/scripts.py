"""The page's own code, by way of npm."""

import json
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from docs.site.folders import LIVE, PYODIDE, WEB, WORK
from docs.site.stamps import publish

# Newer syntax is rewritten for these, in scripts and styles. tsconfig.json bars newer functions.
_BROWSERS = "chrome113,firefox121,safari16.4,ios16.4"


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


def bundle(runtime: Path, files: Iterable[Path]) -> Path:
    """Its folder. The worker is told where this build's `runtime` and `files` are."""

    def address(path: Path) -> str:
        return f"../{path.relative_to(LIVE).as_posix()}"

    listed = {file.name: {"address": address(file), "size": file.stat().st_size} for file in files}
    constants = {"RUNTIME": f"{address(runtime)}/", "FILES": json.dumps(listed)}
    defined = (f"--define:{name}={json.dumps(value)}" for name, value in constants.items())
    entries = "src/page.ts", "src/worker.ts", "src/site.css"
    with TemporaryDirectory() as scratch:
        where = f"--outdir={scratch}", f"--metafile={WORK / 'bundled.json'}"
        _esbuild(*entries, *where, *defined, f"--target={_BROWSERS}", "--splitting", "--minify")
        return publish(LIVE, {file.name: file for file in Path(scratch).iterdir()})


def precompile(folder: Path, *options: str) -> None:
    """A zip file keeps no exact times, so the bytecode must not be checked against them."""
    runtime, unchecked = (PYODIDE / "pyodide.mjs").as_uri(), "--invalidation-mode=unchecked-hash"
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
