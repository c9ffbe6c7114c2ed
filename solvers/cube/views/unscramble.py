"""The way to a cube's goal, or why there is none, in words, as data and as a picture."""

from collections.abc import Iterator
from dataclasses import replace

from models.cube.algorithms import Algorithm
from models.cube.colours import scheme
from models.cube.moves import faces
from models.cube.stickers import FACES
from models.cube.turns import Move, powers
from models.notation.cube.contest import in_colours, in_words
from models.notation.cube.names import spell
from solvers.core.errors import printable
from solvers.cube.engine.diagnosis import suspects
from solvers.cube.questions._problem import CubeResult, element_in_grip
from solvers.cube.views.drawing import before_and_after, draw_net, draw_titled_net
from solvers.cube.views.net import net_lines
from solvers.cube.views.stages import bracketed, stage_keys, stage_lines, stage_pictures
from solvers.cube.views.words import describe_goal, describe_grip
from solvers.display.figures import Figure, caption
from solvers.display.styled import BOLD, Line, paint, side_by_side
from solvers.display.words import counted, wrapped
from solvers.permutations.views.unscramble import SearchResultView, bounds, with_lengths
from solvers.protocol import MOST_DRAWN

_GOALS_WITH_NO_FRONT = "solved", "cross", "f2l", "oll", "domino"
_KEY_ORDER = (
    *("moves", "optimal", "faults", "suggestions", "facelets", "size", "goal"),
    *("obstacles", "ruled_out", "undone", "suspects"),
)
_LONG_SCRAMBLE = 30  # moves
_MANY_WIDE_TURNS = 5


def _suspects(answer: CubeResult) -> list[int]:
    return suspects(answer.colouring) if answer.faults else []


def _move_set(answer: CubeResult) -> str:
    """By its generators: R stands for R2 and R' too."""
    turns = answer.turns
    generators = [t for t in turns if t.quarters == 1 or t._replace(quarters=1) not in turns]
    generators.sort(key=lambda turn: (turn.layers, "RUFLDB".index(turn.face)))
    names = [spell([turn], answer.size) for turn in generators]
    if others := len(answer.move_set) - len(turns):
        names.append(counted(others, "algorithm"))
    return f"<{', '.join(names)}>"


def _looks_larger(scramble: Algorithm) -> bool:
    """A larger cube's scramble has wide turns about every axis, or else is long and has several."""
    axes = [FACES.index(move.face) % 3 for move in scramble if move.layers == (0, 1)]
    return len(set(axes)) == 3 or (
        len(scramble) >= _LONG_SCRAMBLE and len(axes) >= _MANY_WIDE_TURNS
    )


def _notes(answer: CubeResult) -> Iterator[str]:
    if any(move.layers != (0,) for move in answer.scramble):
        larger = " Larger cubes cannot be solved here." if _looks_larger(answer.scramble) else ""
        yield f"The scramble was read for a {answer.size}x{answer.size} cube.{larger}"
    if _is_partial(answer):
        subject = "The first" if len(set(answer.grips)) > 1 else "It"
        yield f"{subject} builds on {_bottom(answer)}, which ends on the bottom."
    if answer.has_colour and not answer.stages and _front_matters(answer):
        yield "Only one front is tried for a colour. For another, end the scramble with y."
    if answer.is_regripped:
        yield "It ends as the target does, but held another way."
    if answer.goal.auf and (left := _turn_left(answer)):
        yield f"The top layer ends turned: {left} would line it up."
    if not answer.stages:
        yield from bounds(answer)


def _is_in_face_turns(answer: CubeResult) -> bool:
    face_turns = tuple((turn,) for turn in powers(map(Move, FACES)))
    return answer.size == 3 and answer.move_set == face_turns


def _front_matters(answer: CubeResult) -> bool:
    return answer.goal.name not in _GOALS_WITH_NO_FRONT or not _is_in_face_turns(answer)


def _turn_left(answer: CubeResult) -> str:
    """The turn of the top layer that --auf has left unmade."""
    if not answer.solved:
        return ""
    element = element_in_grip(answer.after, ())
    strict = replace(answer.goal, auf=False)
    for quarters, ending in enumerate(answer.goal.endings):
        if strict.is_reached(element * ending):
            return spell([Move("U", quarters)], answer.size) if quarters else ""
    return ""


def _solution_lines(answer: CubeResult) -> list[str]:
    if answer.stages:
        return list(stage_lines(answer))
    lines = []
    for grip, steps in zip(answer.grips, answer.steps, strict=True):
        rotations = [(rotation,) for rotation in grip]
        lines.append(bracketed([*rotations, *steps], answer.size))
    if lines and "(" in lines[0]:
        plain = f"In plain moves: {spell(answer.moves or (), answer.size)}"
        return [*with_lengths(answer, lines), plain]
    return with_lengths(answer, lines)


def _bottom(answer: CubeResult) -> str:
    """The colour that it builds on."""
    after = in_colours(answer.after)
    place = FACES.index("D") * answer.size**2 + answer.size**2 // 2
    is_whole_face = len(set(faces(after)["D"])) == 1
    return in_words(after[place] if is_whole_face else scheme(after)["D"], after)


def _is_partial(answer: CubeResult) -> bool:
    return answer.solved and (bool(answer.stages) or answer.goal.name not in ("solved", "target"))


def _grip(answer: CubeResult) -> str:
    return describe_grip(in_colours(answer.colouring) if _is_partial(answer) else answer.colouring)


class CubeResultView(SearchResultView[CubeResult]):
    def spelt(self, answer: CubeResult) -> list[str]:
        return [spell(moves, answer.size) for moves in answer.solutions]

    def refusal(self, answer: CubeResult) -> str:
        if answer.faults:
            return "No turns can solve this cube."
        goal = self.goal(answer)
        task = f"reach {goal}" if goal else "solve this cube"
        return f"No turns{self.conditions(answer)} can {task}."

    def goal(self, answer: CubeResult) -> str:
        return describe_goal(answer.goal)

    def setup(self, answer: CubeResult) -> str:
        return f" after {spell(answer.grip, answer.size)}" if answer.grip else ""

    def conditions(self, answer: CubeResult) -> str:
        setup = self.setup(answer) if _front_matters(answer) else ""
        return setup if _is_in_face_turns(answer) else f"{setup} in {_move_set(answer)}"

    def title(self, answer: CubeResult) -> str:
        if not answer.stages:
            return super().title(answer)
        length = counted(len(answer.steps[0]), "move")
        method = printable(answer.method) or "given"
        return f"{length} by the {method} method, in {counted(len(answer.stages), 'stage')}."

    def text(self, answer: CubeResult) -> Iterator[Line]:
        net = net_lines(answer.colouring, _suspects(answer), legend="is on a piece at fault")
        yield from map(str if answer.stages else wrapped, _solution_lines(answer))
        yield from map(wrapped, answer.suggestions)
        yield from (wrapped(reason, "- ") for reason in answer.faults + answer.obstacles)
        yield from map(wrapped, _notes(answer))
        if answer.moves and answer.goal.name != "solved":
            after = net_lines(answer.after, answer.goal.places, legend="is part of the goal")
            nets = [paint("Before", BOLD), *net], [paint("After", BOLD), *after]
            yield from ["", wrapped(_grip(answer)), *side_by_side(*nets, 38)]
        elif answer.moves:
            yield from ["", wrapped(_grip(answer)), *net]
        elif answer.moves is None:
            yield from ["", *net]
        elif _is_partial(answer):
            yield wrapped(_grip(answer))

    def details(self, answer: CubeResult) -> dict[str, object]:
        keys: dict[str, object] = dict.fromkeys(_KEY_ORDER)
        keys |= super().details(answer)
        keys |= {
            "faults": list(answer.faults),
            "suggestions": list(answer.suggestions),
            "facelets": answer.colouring,
            "size": answer.size,
            "goal": answer.goal.name,
            "suspects": _suspects(answer),
        }
        if _is_partial(answer):
            keys["colour"] = _bottom(answer)
        if answer.goal.auf:
            keys["auf"] = _turn_left(answer)
        if answer.stages:
            keys["stages"] = list(stage_keys(answer))
        if answer.steps and len(answer.turns) < len(answer.move_set):
            keys["steps"] = [spell(moves, answer.size) for moves in answer.steps[0]]
        return keys

    def picture(self, answer: CubeResult) -> list[Figure]:
        if answer.stages:
            return [caption(_grip(answer)), *stage_pictures(answer), *map(caption, _notes(answer))]
        marked = _suspects(answer)
        nets = draw_net(answer.colouring, marked).scaled(1.35)
        notes = list(_notes(answer))
        if marked:
            notes.append("The pieces at fault have round stickers.")
        if answer.moves or _is_partial(answer):
            notes.append(_grip(answer))
        if answer.moves and answer.goal.name != "solved":
            after = draw_titled_net("After", answer.after, answer.goal.places)
            nets = before_and_after(draw_titled_net("Before", answer.colouring), after)
            if answer.goal.places:
                notes.append("The round stickers are the goal's.")
        width = max(nets.width, 480)
        lines = _solution_lines(answer)[:MOST_DRAWN]
        return [
            *(caption(line, 18, width, font_weight="bold") for line in lines),
            *(
                caption(reason, width=width)
                for reason in (*answer.suggestions, *answer.faults, *answer.obstacles)
            ),
            nets,
            *(caption(note, width=width) for note in notes),
        ]
