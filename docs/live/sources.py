"""Quoted pieces of the package's source. An edit to one is made in its file."""

import sys
import textwrap
from importlib import import_module, invalidate_caches
from importlib.util import cache_from_source
from pathlib import Path

_ROOT = Path(__file__).parents[2]


def _parts(quote: str) -> tuple[Path, str]:
    """Its first line names the file."""
    first, _, code = quote.partition("\n")
    return _ROOT / first.removeprefix("# "), code.rstrip("\n") + "\n"


class Sources:
    def __init__(self) -> None:
        self._originals: dict[Path, str] = {}
        self._edits: list[tuple[str, str]] = []

    def apply(self, quotes: list[tuple[str, str]]) -> bool:
        """Whether any file has changed. Each quote is its original and its present text."""
        edits = [(original, code) for original, code in quotes if code != original]
        if edits == self._edits:
            return False
        texts = dict(self._originals)
        for original, code in edits:
            path, old = _parts(original)
            text = texts.get(path) or self._originals.setdefault(path, path.read_text("utf-8"))
            new = code.removeprefix(original.partition("\n")[0] + "\n").rstrip("\n") + "\n"
            # A method is quoted without the indent that it has in its class.
            indents = (" " * depth for depth in (0, 4, 8))
            indent = next(each for each in indents if f"\n{textwrap.indent(old, each)}" in text)
            old, new = (f"\n{textwrap.indent(each, indent)}" for each in (old, new))
            texts[path] = text.replace(old, new, 1)
        for path, text in texts.items():
            path.write_text(text, "utf-8")
            Path(cache_from_source(str(path))).unlink(missing_ok=True)
        for name in [name for name in sys.modules if name.split(".")[0] in ("models", "solvers")]:
            del sys.modules[name]
        invalidate_caches()
        self._edits = edits
        return True

    def load(self, original: str, code: str) -> str:
        path = _parts(original)[0].relative_to(_ROOT)
        import_module(".".join(path.with_suffix("").parts))
        if code == original:
            return f"Loaded {path}. Change it here, and the examples on this page use your version."
        return f"Loaded your version of {path}. Run any example to see what follows from it."
