"""A page's examples, as the reader has edited them.

Each runs in a namespace of its own. A name that it lacks comes from the last example before it
that sets the name, which is run then if need be. So the order of the reader's clicks never matters.
Edited code may change anything in the package, so the run after it loads the package afresh.
"""

import ast
import builtins
import linecache
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypedDict

from docs.live import searches
from docs.live.blame import Progress, Watch, blamed, places
from docs.live.exercises import check
from docs.live.names import names_changed, names_set
from docs.live.outputs import Echo, Outputs
from docs.live.sources import Sources

Names = dict[str, Any]


class Cell(TypedDict):
    kind: str  # example, source or exercise
    code: str
    original: str


class _Run(NamedTuple):
    code: str
    names: Names
    borrowed: dict[str, tuple[int, Names]]  # by name: from which example, and its namespace then


class _Borrowing(dict[str, Any]):
    """Stands in for the built-in names, where Python looks last."""

    borrow: Callable[[str], Any]

    def __missing__(self, name: str) -> Any:
        return self.borrow(name)


class _LenderError(BaseException):
    """Carries an earlier block's error past the borrower, which must not take it for its own."""


def _title(index: int) -> str:
    return f"<block {index + 1}>"


def _alone(cells: list[Cell], index: int) -> list[Cell]:
    """The page with only this block edited, so that no other can change an exercise's mark."""
    return [c if n == index else {**c, "code": c["original"]} for n, c in enumerate(cells)]


class Chapter:
    def __init__(self) -> None:
        self._cells: list[Cell] = []
        self._runs: dict[int, _Run] = {}
        self._sources = Sources()
        # These are about the present run.
        self._ran: list[int] = []
        self._edits_used: set[int] = set()
        self._inside: int | None = None  # an earlier block, edited, that is running
        self._progress: Progress

    def run(
        self, cells: list[Cell], index: int, watch: Watch, echo: Echo | None = None
    ) -> dict[str, object]:
        is_exercise = cells[index]["kind"] == "exercise"
        used, work = _alone(cells, index) if is_exercise else cells, partial(self._perform, index)
        outputs = self._attempt(used, index, watch, work, echo)
        if any(a != b and b["kind"] != "exercise" for a, b in zip(used, cells, strict=True)):
            outputs.add("note", "The check leaves out your edits to other blocks.")
        return {"outputs": outputs.items, "first": sorted({n for n in self._ran if n < index})}

    def step(self, cells: list[Cell], watch: Watch, **asked: Any) -> dict[str, object]:
        """One step of a search, under the reader's Source edits."""
        reply: dict[str, object] = {}

        def work(outputs: Outputs) -> None:
            reply.update(searches.step(**asked, outputs=outputs))

        return {"outputs": self._attempt(cells, len(cells), watch, work).items} | reply

    def _attempt(
        self,
        cells: list[Cell],
        index: int,
        watch: Watch,
        work: Callable[[Outputs], None],
        echo: Echo | None = None,
    ) -> Outputs:
        self._cells, self._ran, outputs = cells, [], Outputs(echo)
        self._progress, self._inside = Progress(watch), None
        quotes = {
            n: (cell["original"], cell["code"])
            for n, cell in enumerate(self._cells)
            if cell["kind"] == "source" and self._is_edit(n)
        }
        self._edits_used = quotes.keys() - {index}
        try:
            with outputs.capturing(), outputs.noting():
                self._progress.tell(None, self._edits_used)
                if not self._sources.holds(quotes):
                    self._runs.clear()
                    self._sources.apply(quotes)
                work(outputs)
        except (Exception, SystemExit) as error:
            self._fail(index, error, outputs)
        except _LenderError as carrier:
            self._fail(index, carrier.args[0], outputs)
        except KeyboardInterrupt:  # what it had borrowed may be half changed
            self._runs.clear()
            raise
        return outputs

    def _is_edit(self, index: int) -> bool:
        return self._cells[index]["code"] != self._cells[index]["original"]

    def _fail(self, index: int, error: BaseException, outputs: Outputs) -> None:
        """The innermost edit in the traceback is to blame. Failing that, any that was used."""
        titles = {_title(each): each for each in range(len(self._cells)) if self._is_edit(each)}
        met = (titles.get(file, self._sources.block_at(file, line)) for file, line in places(error))
        culprit = next((each for each in met if each is not None), None)
        is_own_syntax = culprit == index and isinstance(error, SyntaxError)
        if self._edits_used and not is_own_syntax:
            outputs.add("blame", blamed(None if culprit == index else culprit, self._edits_used))
        outputs.fail(error)

    def _perform(self, index: int, outputs: Outputs) -> None:
        cell = self._cells[index]
        if cell["kind"] == "source":
            outputs.add("note", self._sources.load(cell["original"], cell["code"]))
            return
        names = self._execute(index)
        if cell["kind"] == "exercise":  # its answer is the next example
            name = re.findall(r"^def (\w+)", cell["original"], re.MULTILINE)[-1]
            check(name, names, self._lent(index + 1), outputs)

    def _lender(self, name: str, index: int) -> int | None:
        """One that used to set the name is asked too, so that it is named if the name is lost."""
        for earlier in reversed(range(index)):
            cell = self._cells[earlier]
            versions = cell["code"], cell["original"]
            if cell["kind"] == "example" and any(name in names_set(code) for code in versions):
                return earlier
        return None

    def _is_current(self, index: int) -> bool:
        run = self._runs.get(index)
        return (
            run is not None
            and run.code == self._cells[index]["code"]
            and all(
                self._lender(name, index) == lender
                and self._is_current(lender)
                and self._runs[lender].names is names
                for name, (lender, names) in run.borrowed.items()
            )
        )

    def _lent(self, index: int) -> Names:
        """Another block's names. If it must run, what it prints is not shown."""
        outer = self._inside
        try:
            if not self._is_current(index):
                if self._is_edit(index):
                    self._inside = index
                    self._edits_used.add(index)
                self._progress.tell(self._inside, self._edits_used)
                with Outputs().capturing():
                    self._execute(index)
        except Exception as error:
            raise _LenderError(error) from None
        self._inside = outer
        self._progress.tell(outer, self._edits_used)
        return self._runs[index].names

    def _execute(self, index: int) -> Names:
        code, title = self._cells[index]["code"], _title(index)
        linecache.cache[title] = len(code), None, code.splitlines(keepends=True), title
        statements = ast.parse(code, title).body
        outside = _Borrowing(
            {k: v for k, v in vars(builtins).items() if self._lender(k, index) is None}
        )
        run = _Run(code, {"__name__": "__main__", "__builtins__": outside}, {})
        changed = names_changed(code)
        if self._is_edit(index):
            self._sources.distrust()

        def borrow(name: str) -> Any:
            lender: int | None = index
            while (lender := self._lender(name, lender or 0)) is not None:
                names = self._lent(lender)
                with suppress(KeyError):
                    outside[name] = names[name]
                    run.borrowed[name] = lender, names
                    if name in changed:  # then the lender's copy is no longer as it made it
                        del self._runs[lender]
                    return outside[name]
            return vars(builtins)[name]

        outside.borrow = borrow
        self._runs.pop(index, None)
        self._ran.append(index)
        for statement in statements:
            exec(compile(ast.Interactive([statement]), title, "single"), run.names)
        run.names.update(
            {name: outside[name] for name in changed - run.names.keys() if name in outside}
        )
        self._runs[index] = run
        return run.names
