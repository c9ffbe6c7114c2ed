"""Which of the reader's edits a run rests on, in words. The page makes each `[3]` a link."""

from collections.abc import Callable, Iterable, Iterator
from time import monotonic, sleep
from traceback import walk_tb

Watch = Callable[[str, float | None], None]
_GAP = 0.11  # seconds: the watcher drops a report that comes sooner after the last


def _named(blocks: Iterable[int]) -> str:
    return " ".join(f"[{index + 1}]" for index in sorted(blocks))


def places(error: BaseException) -> Iterator[tuple[str, int]]:
    """The files and lines that it passed through, innermost first."""
    if isinstance(error, SyntaxError):
        yield error.filename or "", error.lineno or 0
    for frame, line in reversed(list(walk_tb(error.__traceback__))):
        yield frame.f_code.co_filename, line


def blamed(culprit: int | None, suspects: set[int]) -> str:
    if culprit is not None:
        return f"This needs {_named([culprit])}, which fails as you have edited it."
    return f"The cause may be your edit to {_named(suspects)}."


class Progress:
    """Says where a run is. After Stop, the last words are all that the page has to go by."""

    def __init__(self, watch: Watch) -> None:
        self._watch, self._words, self._due = watch, "Running", 0.0

    def tell(self, inside: int | None, edits: set[int]) -> None:
        if inside is not None:
            words = f"Running {_named([inside])} first, as you have edited it"
        else:
            words = f"Running with your edit to {_named(edits)}" if edits else "Running"
        if words != self._words:
            sleep(max(0, self._due - monotonic()))
            self._watch(words, None)
            self._words, self._due = words, monotonic() + _GAP
