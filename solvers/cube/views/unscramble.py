"""The way to a cube's goal, or why there is none, in words, as data and as a picture."""

from collections.abc import Iterator

from models.cube.algorithms import Algorithm
from models.cube.notation import spell
from models.cube.stickers import FACES
from models.cube.turns import Move, Turns, powers
from solvers.cube.engine.diagnosis import suspects
from solvers.cube.questions.unscramble import Outcome
from solvers.cube.views.drawing import draw_net, draw_titled_net
from solvers.cube.views.net import net_lines
from solvers.cube.views.words import describe_grip
from solvers.display.figures import Figure, arrow, caption, row
from solvers.display.styled import BOLD, Line, paint, side_by_side
from solvers.display.words import counted, wrapped
from solvers.protocol import MOST_DRAWN, View

_GOAL = {"cross": "the cross", "xcross": "the xcross", "block": "the block", "target": "the target"}


def _move_set(turns: Turns, size: int) -> str:
    firsts = [t for t in turns if t.quarters == 1 or t._replace(quarters=1) not in turns]
    firsts.sort(key=lambda turn: (turn.layers, "RUFLDB".index(turn.face)))
    return f"<{', '.join(spell([turn], size) for turn in firsts)}>"


def _looks_larger(scramble: Algorithm) -> bool:
    """A larger cube's scramble has wide turns about every axis, or else is long and has several."""
    axes = [FACES.index(move.face) % 3 for move in scramble if move.layers == (0, 1)]
    return len(set(axes)) == 3 or (len(scramble) >= 30 and len(axes) >= 5)


def _notes(answer: Outcome) -> Iterator[str]:
    if any(move.layers != (0,) for move in answer.scramble):
        larger = " Larger cubes cannot be solved here." if _looks_larger(answer.scramble) else ""
        yield f"The scramble was read for a {answer.size}x{answer.size} cube.{larger}"
    if answer.is_undone:
        yield "This is just the scramble undone."
    if answer.is_regripped:
        yield "It ends as the target does, but held another way."
    if answer.faults or answer.obstacles or answer.moves == ():
        return
    if not answer.optimal:
        more = "." if answer.wants_proof else "; --shortest searches until it has a proof."
        yield f"No solution has {counted(answer.ruled_out, 'move')} or fewer{more}"
    if answer.solutions and len(answer.solutions) < (answer.asked or 0):
        yield f"There are no others of up to {counted(answer.searched, 'move')}."
    elif answer.optimal and len(answer.solutions[-1]) > answer.searched + 1:
        yield f"Solutions of over {counted(answer.searched, 'move')} may be missing from this list."


def _solution_lines(answer: Outcome) -> list[str]:
    several = len(answer.solutions) > 1
    return [
        spell(moves, answer.size) + (f"  ({len(moves)})" if several else "")
        for moves in answer.solutions
        if moves
    ]


class UnscrambleView(View[Outcome]):
    def title(self, answer: Outcome) -> str:
        name, is_usual = (
            answer.goal.name,
            answer.size == 3 and answer.turns == powers(map(Move, FACES)),
        )
        goal = "" if name == "solved" else _GOAL.get(name, name)
        within = "" if is_usual else f" in {_move_set(answer.turns, answer.size)}"
        if answer.faults:
            return "No turns can solve this cube."
        if answer.obstacles:
            return f"No turns{within} can {f'reach {goal}' if goal else 'solve this cube'}."
        if answer.moves is None:
            return f"No solution{within} was found before the search stopped."
        if not answer.moves:
            return f"Already {f'at {goal}' if goal else 'solved'}: 0 moves."
        proof = ", proven shortest" if answer.optimal else ""
        return f"{counted(len(answer.moves), 'move')}{within}{goal and f' to {goal}'}{proof}."

    def text(self, answer: Outcome) -> Iterator[Line]:
        marked = suspects(answer.colouring) if answer.faults else []
        net = net_lines(answer.colouring, marked, legend="is on a piece at fault")
        yield from map(wrapped, [*_solution_lines(answer), *answer.suggestions])
        yield from (wrapped(reason, "- ") for reason in answer.faults + answer.obstacles)
        yield from map(wrapped, _notes(answer))
        if answer.moves and answer.goal.name != "solved":
            after = net_lines(answer.after, answer.goal.places, legend="is part of the goal")
            nets = [paint("Before", BOLD), *net], [paint("After", BOLD), *after]
            yield from ["", wrapped(describe_grip(answer.colouring)), *side_by_side(*nets, 38)]
        elif answer.moves:
            yield from ["", wrapped(describe_grip(answer.colouring)), *net]
        elif answer.moves is None:
            yield from ["", *net]

    def details(self, answer: Outcome) -> dict[str, object]:
        spelt = [spell(moves, answer.size) for moves in answer.solutions]
        return {
            "moves": spelt[0] if spelt else None,
            "optimal": answer.optimal,
            "faults": list(answer.faults),
            "suggestions": list(answer.suggestions),
            "facelets": answer.colouring,
            "size": answer.size,
            "goal": answer.goal.name,
            "obstacles": list(answer.obstacles),
            "ruled_out": None if answer.faults or answer.obstacles else answer.ruled_out,
            "undone": answer.is_undone,
            "suspects": suspects(answer.colouring) if answer.faults else [],
        } | ({"solutions": spelt} if answer.asked else {})

    def picture(self, answer: Outcome) -> list[Figure]:
        marked = suspects(answer.colouring) if answer.faults else []
        nets = draw_net(answer.colouring, marked).scaled(1.35)
        notes = list(_notes(answer))
        notes += ["The pieces at fault have round stickers."] if marked else []
        notes += [describe_grip(answer.colouring)] if answer.moves else []
        if answer.moves and answer.goal.name != "solved":
            after = draw_titled_net("After", answer.after, answer.goal.places)
            nets = row([draw_titled_net("Before", answer.colouring), arrow(), after], 14, 0.54)
            notes += ["The round stickers are the goal's."] if answer.goal.places else []
        width, lines = max(nets.width, 480), _solution_lines(answer)[:MOST_DRAWN]
        return [
            *(caption(line, 18, width, font_weight="bold") for line in lines),
            *(
                caption(reason, width=width)
                for reason in (*answer.suggestions, *answer.faults, *answer.obstacles)
            ),
            nets,
            *(caption(note, width=width) for note in notes),
        ]


VIEW = UnscrambleView()
