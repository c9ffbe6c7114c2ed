"""The views that every puzzle shares: of dealt cases, and of a trace."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from solvers.core.answers import Dealt, load
from solvers.core.traces import Trace
from solvers.display.figures import Figure, caption, column, row
from solvers.display.styled import BOLD, FAINT, GOOD, Line, paint
from solvers.display.words import counted, listed, wrapped
from solvers.protocol import MOST_DRAWN, View

TraceT = TypeVar("TraceT", bound=Trace[Any], contravariant=True)

WIDTH = 340  # of a frame, so that it can be read on a phone
_STYLES = {"start": BOLD, "bound": BOLD, "solution": GOOD, "found": GOOD}
_STYLES |= dict.fromkeys(["prune", "dead end", "cut", "skip", "layer"], FAINT)


class DealtView(View[Dealt[Any]]):
    """Dealt cases, as lines that the other commands read."""

    def title(self, answer: Dealt[Any]) -> str:
        return counted(len(answer), answer.noun)

    def text(self, answer: Dealt[Any]) -> list[str]:
        return list(map(answer.line, answer))

    def details(self, answer: Dealt[Any]) -> dict[str, object]:
        return {answer.key: self.text(answer), **answer.more_details()}

    def picture(self, answer: Dealt[Any]) -> list[Figure]:
        cases = answer.cases[:MOST_DRAWN]
        if answer.drawing:
            return list(map(load(answer.drawing), cases))
        return [caption(answer.line(case)) for case in cases]


class TraceView(View[TraceT]):
    """A search as a log, as data or as frames. Each kind of search words and draws its steps."""

    @abstractmethod
    def line(self, trace: TraceT, step: Any) -> tuple[int, str]:
        """For the log: how deep it is indented, and a few words."""

    @abstractmethod
    def sentence(self, trace: TraceT, index: int) -> str: ...

    @abstractmethod
    def verdict(self, trace: TraceT) -> str:
        """What a finished search has shown, even if its last steps were not kept."""

    @abstractmethod
    def data(self, trace: TraceT, step: Any) -> dict[str, object]: ...

    @abstractmethod
    def frame(self, trace: TraceT, index: int) -> Figure: ...

    @abstractmethod
    def highlights(self, trace: TraceT) -> list[int]:
        """The few steps that a picture of the whole trace shows."""

    def _words(self, trace: TraceT, index: int) -> str:
        """A step's sentence. The last that was kept also says how the search ended."""
        words = self.sentence(trace, index)
        if index + 1 < len(trace.steps):
            return words
        if len(trace.steps) < trace.length:
            words += " The later steps are not shown."
        if not trace.finished:
            return f"{words} The traced search was stopped before its end."
        return f"{words} {self.verdict(trace)}"

    def title(self, answer: TraceT) -> str:
        if answer.shown is not None:
            return self._words(answer, answer.shown)
        return f"The search, in {counted(answer.length, 'step')}"

    def text(self, answer: TraceT) -> Iterator[Line]:
        if answer.shown is None:
            for step in answer.steps:
                depth, words = self.line(answer, step)
                line = wrapped(words, "  " * min(depth, 20))
                yield paint(line, _STYLES[step.kind]) if step.kind in _STYLES else line
            yield from map(wrapped, _ending(answer))

    def details(self, answer: TraceT) -> dict[str, object]:
        steps = [{"kind": step.kind} | self.data(answer, step) for step in answer.steps]
        effort = answer.effort | {"steps": answer.length, "finished": answer.finished}
        return {"trace": steps, "effort": effort, "trace_notes": answer.notes}

    def picture(self, answer: TraceT) -> Iterable[Figure]:
        if answer.shown is not None:
            return [self.frame(answer, answer.shown)]
        frames = [
            column(
                [self.frame(answer, n), caption(f"{n + 1}. {self._words(answer, n)}", 13, WIDTH)]
            )
            for n in sorted(set(self.highlights(answer) if answer.steps else ()))
        ]
        rows = (row(frames[start : start + 2], 30) for start in range(0, len(frames), 2))
        return [*rows, *map(caption, _ending(answer))]


def _ending(trace: Trace[Any]) -> Iterator[str]:
    yield from trace.notes
    totals = (f"{name.replace('_', ' ')} {amount:,}" for name, amount in trace.totals)
    yield f"Totals: {listed(totals)}."
