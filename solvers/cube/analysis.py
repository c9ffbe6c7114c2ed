"""What an algorithm does, in words, as data and as a picture."""

from collections import Counter
from typing import NamedTuple

from sympy import divisors
from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm, inverse, lengths, simplified
from models.cube.moves import SOLVED, apply, is_solved
from models.cube.net import net_lines
from models.cube.notation import spell
from models.cube.picture import draw_net
from models.cube.pieces import Cycle, cycles
from models.drawing import Figure, caption
from models.words import WIDTH, counted, entry
from solvers.cube.effects import cycle_lines, cycles_by_kind, moves_text


class Analysis(NamedTuple):
    moves: Algorithm
    element: Permutation


def headline(analysis: Analysis) -> str:
    text = moves_text(analysis.moves, "No moves")
    return text if len(text) <= WIDTH else counted(len(analysis.moves), "move")


def _order_sum(element: Permutation) -> str:
    terms = sorted({cycle.order for cycle in cycles(element)}, reverse=True)
    return f"{element.order()}" + f" = lcm({', '.join(map(str, terms))})" * (len(terms) > 1)


def _period(cycle: Cycle) -> str:
    size, laps = len(cycle.pieces), cycle.order // len(cycle.pieces)
    turned = "twisted" if cycle.kind == "corner" else "flipped"
    if size == 1:
        return f"{cycle.order:>2}: one {cycle.kind}, {turned} where it stands"
    again = f" that come home {turned}, so {laps} laps" * (laps > 1)
    return f"{cycle.order:>2}: a cycle of {counted(size, cycle.kind)}{again}"


def _order_lines(element: Permutation) -> list[str]:
    longest_first = sorted(cycles(element), key=lambda cycle: -cycle.order)
    lines = [entry("Order", _order_sum(element))]
    for period, times in Counter(map(_period, longest_first)).items():
        lines.append(entry("", period + f" ({times} of these)" * (times > 1)))
    order = int(element.order())
    early = next(n for n in divisors(order) if is_solved(apply(element**n, SOLVED)))
    if early < order:
        after = f"After {counted(early, 'time')} it looks solved, but is held another way."
        lines.append(entry("", after))
    return lines


def explain(analysis: Analysis) -> str:
    moves, element = analysis
    lines = net_lines(apply(element, SOLVED), element.support())
    lines[-1] += "   * has moved" * bool(element.support())
    lines.append("")
    lines += [entry("Moves", moves_text(moves))] * (headline(analysis) != spell(moves))
    lines += [*cycle_lines(element), *_order_lines(element)]
    shorter = simplified(moves)
    lines += [
        entry("Inverse", moves_text(inverse(moves))),
        entry("Simpler", moves_text(shorter, "no moves") if shorter != moves else "nothing merges"),
        entry("Length", ", ".join(f"{n:,} {metric}" for metric, n in lengths(moves).items())),
    ]
    return "\n".join(lines)


def details(analysis: Analysis) -> dict[str, object]:
    moves, element = analysis
    return {
        "moves": spell(moves),
        "order": int(element.order()),
        "facelets": apply(element, SOLVED),
        "cycles": list(map(repr, cycles(element))),
        "inverse": spell(inverse(moves)),
        "simplified": spell(simplified(moves)),
        "lengths": lengths(moves),
    }


def picture(analysis: Analysis) -> list[Figure]:
    element = analysis.element
    net = draw_net(apply(element, SOLVED), element.support()).scaled(1.35)
    notes = ["Round stickers have moved."] * bool(element.support())
    notes += [f"{kind}: {found}" for kind, found in cycles_by_kind(element).items()]
    notes.append(f"Order: {_order_sum(element)}")
    return [net, *(caption(note, width=net.width) for note in notes)]
