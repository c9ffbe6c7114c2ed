"""IDA*, as a log, as data and as pictures of the view that cuts each branch."""

from abc import abstractmethod
from collections.abc import Iterator
from itertools import groupby
from typing import Any, TypeVar

import drawsvg as svg

from models.notation.permutations import spell_word
from solvers.core.views import WIDTH, TraceView
from solvers.display.figures import BLUE, INK, MUTED, RED, Figure, caption, column, stroke, text
from solvers.display.styled import Line
from solvers.display.words import counted, listed, wrapped
from solvers.permutations.engine.tracing import Step
from solvers.permutations.questions.trace import PuzzleTrace, SearchTrace
from solvers.permutations.views import in_brackets
from solvers.permutations.views.drawing import draw_rows

TraceT = TypeVar("TraceT", bound=SearchTrace, contravariant=True)

_ROW = 20  # its height
_LEFT = 66  # room for the rows' labels
_MADE = "#a5d2f7"


def _bars(trace: SearchTrace, step: Step, made: list[str]) -> Figure:
    """A block for each move made, and then for each that a view still needs, against the bound."""
    longest = max(8, trace.steps[-1].bound + 2)
    pitch = (WIDTH - _LEFT - 4) / longest
    height = _ROW * (len(trace.views) + 2)
    elements = [text("made", 0, 1.5 * _ROW, 12, text_anchor="start")]

    def block(across: int, down: int, colour: str) -> None:
        x, y = _LEFT + across * pitch + 1, down * _ROW + 2
        elements.append(svg.Rectangle(x, y, pitch - 2, _ROW - 4, rx=3, fill=colour))

    for n, name in enumerate(made):
        block(n, 1, _MADE)
        elements.append(text(name, _LEFT + (n + 0.5) * pitch, 1.5 * _ROW, 12))
    for down, (view, distance) in enumerate(zip(trace.views, step.distances, strict=True), 2):
        ink = RED if view == step.view else INK
        elements.append(
            text(f"{view} {distance}", 0, (down + 0.5) * _ROW, 12, text_anchor="start", fill=ink)
        )
        for n in range(len(made), min(len(made) + distance, longest)):
            block(n, down, RED if n >= step.bound else MUTED)
    x = _LEFT + step.bound * pitch
    elements.append(stroke(f"M{x:g} {_ROW}V{height}", BLUE, 2))
    elements.append(text(f"bound {step.bound}", x, 10, 12, fill=BLUE, font_weight="bold"))
    return Figure(WIDTH, height, elements)


class SearchTraceView(TraceView[TraceT]):
    """For any puzzle. A subclass spells its moves and draws its positions."""

    noun = "move"

    @abstractmethod
    def spelt(self, trace: TraceT, moves: tuple[Any, ...]) -> str: ...

    @abstractmethod
    def position(self, trace: TraceT, step: Step) -> Figure:
        """The puzzle after the step's moves, or as much of it as the step's view sees."""

    def named(self, view: str) -> str:
        """As a sentence calls it."""
        return view

    def line(self, trace: TraceT, step: Step) -> tuple[int, str]:
        if step.kind == "bound":
            return 0, f"Bound {step.bound}"
        last = self.spelt(trace, step.moves[-1:])
        left = step.bound - len(step.moves)
        outcome = {
            "cut": f"cut: {step.view} needs {max(step.distances, default=0)}, with {left} left",
            "dead end": "not at the goal",
            "solution": f"solution: {self.spelt(trace, step.moves) or 'no moves'}",
        }
        return len(step.moves), f"{last:3} {outcome.get(step.kind, '')}".rstrip()

    def sentence(self, trace: TraceT, index: int) -> str:
        step = trace.steps[index]
        moves = self.spelt(trace, step.moves)
        left = step.bound - len(step.moves)
        match step.kind:
            case "bound" if index:
                return f"No solution has {counted(step.bound - 1, self.noun)}, so raise the bound."
            case "bound":
                return f"The bound starts at {step.bound}, the most that any view needs."
            case "try":
                return f"Go on from {moves}: no view needs more than the {left} left."
            case "cut":
                needs = counted(max(step.distances), f"more {self.noun}")
                return f"Cut {moves}: {self.named(step.view)} needs {needs}, with {left} left."
            case "dead end":
                return f"{moves or 'Doing nothing'} reaches the bound, but not the goal."
        return f"{moves or 'Doing nothing'} is a solution, and none is shorter."

    def verdict(self, trace: TraceT) -> str:
        last_bound = counted(trace.steps[0].bound + trace.effort["bounds"] - 1, self.noun)
        if trace.effort["solutions"]:
            return f"The search ends: a shortest solution has {last_bound}."
        return f"The search ends at its greatest bound: no solution has {last_bound} or fewer."

    def data(self, trace: TraceT, step: Step) -> dict[str, object]:
        distances = dict(zip(trace.views, step.distances, strict=True))
        keys = {"bound": step.bound, "moves": self.spelt(trace, step.moves), "distances": distances}
        return keys | ({"view": step.view} if step.view else {})

    def frame(self, trace: TraceT, index: int) -> Figure:
        step = trace.steps[index]
        made = [self.spelt(trace, (move,)) for move in step.moves]
        return column([_bars(trace, step, made), self.position(trace, step)], 4)

    def highlights(self, trace: TraceT) -> list[int]:
        marks = [step.view or step.kind for step in trace.steps]
        cuts = sorted(marks.index(view) for view in trace.views if view in marks)[:2]
        return [0, *cuts, marks.index("solution") if "solution" in marks else len(marks) - 1]


def _ranges(points: tuple[int, ...]) -> Iterator[str]:
    """Such as 1-4, counting from 1."""
    for _, run in groupby(enumerate(points), lambda pair: pair[1] - pair[0]):
        first, *others = (point + 1 for _, point in run)
        yield f"{first}-{others[-1]}" if others else str(first)


class PuzzleTraceView(SearchTraceView[PuzzleTrace]):
    def spelt(self, trace: PuzzleTrace, moves: tuple[Any, ...]) -> str:
        return in_brackets(spell_word(word, trace.puzzle) for word in moves)

    def position(self, trace: PuzzleTrace, step: Step) -> Figure:
        element = trace.element * trace.puzzle.compose(sum(step.moves, ()))
        rows = column(draw_rows(trace.puzzle, element, step.look or None), 6)
        title = caption(f"what {step.view} sees" if step.view else "the position", 13, WIDTH)
        return column([rows.scaled(min(1, WIDTH / rows.width)), title], 4)

    def text(self, answer: PuzzleTrace) -> Iterator[Line]:
        if answer.shown is None:
            for view, points in zip(answer.views, answer.seen, strict=True):
                where = listed(_ranges(points))
                yield wrapped(f"What belongs at points {where} is all that {view} sees.")
        yield from super().text(answer)

    def details(self, answer: PuzzleTrace) -> dict[str, object]:
        seen = ([point + 1 for point in points] for points in answer.seen)
        return super().details(answer) | {"views": dict(zip(answer.views, seen, strict=True))}
