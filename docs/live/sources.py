"""Quoted pieces of the package's source. An edit to one is made in its file."""

import sys
import textwrap
from importlib import import_module, invalidate_caches
from importlib.util import cache_from_source
from pathlib import Path

_ROOT = Path(__file__).parents[2]

Quotes = dict[int, tuple[str, str]]  # by block: its original and its edited text


def _parts(quote: str) -> tuple[Path, str]:
    """Its first line names the file."""
    first, _, code = quote.partition("\n")
    return _ROOT / first.removeprefix("# "), code.rstrip("\n") + "\n"


class Sources:
    def __init__(self) -> None:
        self._originals: dict[Path, str] = {}
        self._edits: Quotes | None = {}
        self._pieces: dict[int, tuple[Path, str]] = {}  # by block: as it stands in its file

    def holds(self, edits: Quotes) -> bool:
        return edits == self._edits

    def distrust(self) -> None:
        """The next run starts from the files again."""
        self._edits = None

    def apply(self, edits: Quotes) -> None:
        self.distrust()  # in case Stop comes half way
        texts, self._pieces = dict(self._originals), {}
        for block, (original, code) in edits.items():
            path, old = _parts(original)
            text = texts.get(path) or self._originals.setdefault(path, path.read_text("utf-8"))
            new = code.removeprefix(original.partition("\n")[0] + "\n").rstrip("\n") + "\n"
            # A method is quoted without the indent that it has in its class.
            indents = (" " * depth for depth in (0, 4, 8))
            indent = next(each for each in indents if f"\n{textwrap.indent(old, each)}" in text)
            old, new = (f"\n{textwrap.indent(each, indent)}" for each in (old, new))
            texts[path] = text.replace(old, new, 1)
            self._pieces[block] = path, new
        for path, text in texts.items():
            path.write_text(text, "utf-8")
            Path(cache_from_source(str(path))).unlink(missing_ok=True)
        for name in [name for name in sys.modules if name.split(".")[0] in ("models", "solvers")]:
            # Emptied, or typing's caches would keep each old copy's tables in memory.
            vars(sys.modules.pop(name)).clear()
        invalidate_caches()
        self._edits = edits

    def block_at(self, file: str, line: int) -> int | None:
        """The edited block that holds this line, if any does."""
        for block, (path, piece) in self._pieces.items():
            if path == Path(file):
                before = path.read_text("utf-8").partition(piece)[0].count("\n")
                if before + 1 < line <= before + piece.count("\n"):
                    return block
        return None

    def load(self, original: str, code: str) -> str:
        path = _parts(original)[0].relative_to(_ROOT)
        import_module(".".join(path.with_suffix("").parts))
        if code == original:
            return f"Loaded {path}. Change it here, and the examples on this page use your version."
        return f"Loaded your version of {path}. Run any example to see what follows from it."
