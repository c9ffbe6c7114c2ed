"""What an algorithm does, in words, as data and as a picture."""

from collections import Counter
from collections.abc import Iterator

from sympy import divisors
from sympy.combinatorics import Permutation

from models.cube.algorithms import inverse, lengths, mirrored, simplified
from models.cube.colours import stickers_off
from models.cube.grips import without_rotations
from models.cube.moves import apply, solved
from models.cube.pieces import Cycle, cycles
from models.notation.cube.names import spell
from solvers.cube.questions.analyze import CubeAnalysis
from solvers.cube.views.drawing import draw_net
from solvers.cube.views.net import net_lines
from solvers.cube.views.words import cycle_lines, cycles_by_kind, moves_text
from solvers.display.figures import Figure, caption, heading
from solvers.display.styled import GOOD, Line, paint
from solvers.display.words import WIDTH, counted, entry
from solvers.protocol import View


def _order_as_lcm(element: Permutation) -> str:
    terms = sorted({cycle.order for cycle in cycles(element)}, reverse=True)
    working = f" = lcm({', '.join(map(str, terms))})" if len(terms) > 1 else ""
    return f"{element.order()}{working}"


def _period(cycle: Cycle) -> str:
    """The cycle's order, and the reason for it."""
    length = len(cycle.pieces)
    laps = cycle.order // length
    turned = "twisted" if cycle.kind == "corner" else "flipped"
    if length == 1:
        return f"{cycle.order:>2}: one {cycle.kind}, {turned} where it stands"
    again = f" that come home {turned}, so {laps} laps" if laps > 1 else ""
    return f"{cycle.order:>2}: a cycle of {counted(length, cycle.kind)}{again}"


def _order_lines(answer: CubeAnalysis) -> Iterator[str]:
    element = answer.element
    start = solved(answer.size)
    yield entry("Order", _order_as_lcm(element))
    longest_first = sorted(cycles(element), key=lambda cycle: -cycle.order)
    for period, times in Counter(map(_period, longest_first)).items():
        yield entry("", f"{period} ({times} of these)" if times > 1 else period)
    early = next(n for n in divisors(answer.order) if not stickers_off(apply(element**n, start)))
    if early < answer.order:
        is_home = apply(element**early, start) == start
        but = "centres of one colour have changed places" if is_home else "is held another way"
        yield entry("", f"After {counted(early, 'time')} it looks solved, but {but}.")


def _ends_solved(answer: CubeAnalysis) -> str:
    is_turned = answer.after != solved(answer.size) and not stickers_off(answer.after)
    return f"The cube ends solved{', held another way' if is_turned else ''}."


def _held_as_before(answer: CubeAnalysis) -> str:
    return f"With {spell(answer.regrip, answer.size)} added, to hold it as at the start"


class CubeAnalysisView(View[CubeAnalysis]):
    def title(self, answer: CubeAnalysis) -> str:
        text = moves_text(answer.moves, answer.size, "No moves")
        return text if len(text) <= WIDTH else counted(len(answer.moves), "move")

    def text(self, answer: CubeAnalysis) -> Iterator[Line]:
        moves, size = answer.moves, answer.size
        if answer.solved:
            yield paint(_ends_solved(answer), GOOD)
        yield from net_lines(answer.after, answer.element.support(), legend="has moved")
        yield from ["", entry("Cube", f"{size}x{size}")]
        if self.title(answer) != spell(moves, size):
            yield entry("Moves", moves_text(moves, size))
        yield from cycle_lines(answer.element)
        yield from _order_lines(answer)
        if answer.regrip and not answer.solved:
            yield from ["", f"{_held_as_before(answer)}:", *cycle_lines(answer.upright)]
            yield from [entry("Order", _order_as_lcm(answer.upright)), ""]
        yield entry("Inverse", moves_text(inverse(moves), size))
        yield entry("Mirror", moves_text(mirrored(moves), size))
        in_one_grip, _ = without_rotations(moves, size)
        if in_one_grip != moves:
            yield entry("One grip", moves_text(in_one_grip, size, "no moves"))
        shorter = simplified(moves)
        merged = moves_text(shorter, size, "no moves") if shorter != moves else "nothing merges"
        yield entry("Simpler", merged)
        counts = (f"{n:,} {metric}" for metric, n in lengths(moves, size).items())
        yield entry("Length", ", ".join(counts))

    def details(self, answer: CubeAnalysis) -> dict[str, object]:
        moves, size = answer.moves, answer.size
        return {
            "moves": spell(moves, size),
            "order": answer.order,
            "facelets": answer.after,
            "cycles": list(map(repr, cycles(answer.element))),
            "inverse": spell(inverse(moves), size),
            "simplified": spell(simplified(moves), size),
            "lengths": lengths(moves, size),
            "size": size,
            "solved": answer.solved,
            "mirror": spell(mirrored(moves), size),
            "rotationless": spell(without_rotations(moves, size)[0], size),
            "upright": {
                "rotation": spell(answer.regrip, size),
                "order": int(answer.upright.order()),
                "cycles": list(map(repr, cycles(answer.upright))),
                "facelets": apply(answer.upright, solved(size)),
            },
        }

    def picture(self, answer: CubeAnalysis) -> list[Figure]:
        figures = [heading(_ends_solved(answer))] if answer.solved else []
        figures += _effect(answer.element, answer.size)
        if answer.regrip and not answer.solved:
            figures += [heading(_held_as_before(answer)), *_effect(answer.upright, answer.size)]
        return figures


def _effect(element: Permutation, size: int) -> list[Figure]:
    net = draw_net(apply(element, solved(size)), element.support()).scaled(1.35)
    notes = ["Round stickers have moved."] if element.support() else []
    notes += [f"{kind}: {found}" for kind, found in cycles_by_kind(element).items()]
    notes.append(f"Order: {_order_as_lcm(element)}")
    return [net, *(caption(note, width=max(net.width, 480)) for note in notes)]
