"""The way to a cube's goal, or why there is none, in words, as data and as a picture."""

from collections.abc import Iterator
from dataclasses import replace

from models.cube.algorithms import Algorithm
from models.cube.colours import element_of, identify, scheme
from models.cube.moves import faces
from models.cube.stickers import FACES
from models.cube.turns import Move, powers
from models.notation.cube.contest import in_colours, in_words
from models.notation.cube.names import spell
from solvers.core.errors import printable
from solvers.cube.engine.diagnosis import suspects
from solvers.cube.questions.unscramble import Outcome
from solvers.cube.views.drawing import draw_net, draw_titled_net
from solvers.cube.views.found import bounds, with_lengths
from solvers.cube.views.net import net_lines
from solvers.cube.views.stages import bracketed, stage_keys, stage_lines, stage_pictures
from solvers.cube.views.words import describe_grip
from solvers.display.figures import Figure, arrow, caption, row
from solvers.display.styled import BOLD, Line, paint, side_by_side
from solvers.display.words import counted, wrapped
from solvers.protocol import MOST_DRAWN, View

_GOAL = {"cross": "the cross", "xcross": "the xcross", "block": "the block", "target": "the target"}


def _move_set(answer: Outcome) -> str:
    turns, size = answer.turns, answer.size
    firsts = [t for t in turns if t.quarters == 1 or t._replace(quarters=1) not in turns]
    firsts.sort(key=lambda turn: (turn.layers, "RUFLDB".index(turn.face)))
    names = [spell([turn], size) for turn in firsts]
    if others := len(answer.move_set) - len(turns):
        names.append(counted(others, "algorithm"))
    return f"<{', '.join(names)}>"


def _looks_larger(scramble: Algorithm) -> bool:
    """A larger cube's scramble has wide turns about every axis, or else is long and has several."""
    axes = [FACES.index(move.face) % 3 for move in scramble if move.layers == (0, 1)]
    return len(set(axes)) == 3 or (len(scramble) >= 30 and len(axes) >= 5)


def _notes(answer: Outcome) -> Iterator[str]:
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
    if not answer.faults and not answer.stages:
        yield from bounds(answer)


def _is_in_face_turns(answer: Outcome) -> bool:
    return answer.size == 3 and answer.move_set == tuple(zip(powers(map(Move, FACES))))


def _front_matters(answer: Outcome) -> bool:
    is_even = answer.goal.name in ("solved", "cross", "f2l", "oll", "domino")
    return not is_even or not _is_in_face_turns(answer)


def _turn_left(answer: Outcome) -> str:
    if not answer.solved:
        return ""
    element, strict = (
        element_of(identify(answer.after), answer.size),
        replace(answer.goal, auf=False),
    )
    turns = [Move("U", n) for n in range(4) if strict.is_reached(element * answer.goal.endings[n])]
    return spell(turns[:1], answer.size) if turns and turns[0].quarters else ""


def _solution_lines(answer: Outcome) -> list[str]:
    if answer.stages:
        return list(stage_lines(answer))
    parts = zip(answer.grips, answer.steps, strict=True)
    lines = [bracketed([*zip(grip), *steps], answer.size) for grip, steps in parts]
    plain = [f"In plain moves: {spell(answer.moves or (), answer.size)}"]
    return with_lengths(answer, lines) + (plain if lines and "(" in lines[0] else [])


def _bottom(answer: Outcome) -> str:
    """The colour that it builds on."""
    after = in_colours(answer.after)
    place = FACES.index("D") * answer.size**2 + answer.size**2 // 2
    is_whole_face = len(set(faces(after)["D"])) == 1
    return in_words(after[place] if is_whole_face else scheme(after)["D"], after)


def _is_partial(answer: Outcome) -> bool:
    return answer.solved and (bool(answer.stages) or answer.goal.name not in ("solved", "target"))


def _grip(answer: Outcome) -> str:
    return describe_grip(in_colours(answer.colouring) if _is_partial(answer) else answer.colouring)


class UnscrambleView(View[Outcome]):
    def title(self, answer: Outcome) -> str:
        name = printable(answer.goal.name)
        goal = "" if name == "solved" else _GOAL.get(name, name)
        within = "" if _is_in_face_turns(answer) else f" in {_move_set(answer)}"
        if answer.grip and _front_matters(answer):
            within = f" after {spell(answer.grip, answer.size)}{within}"
        if answer.faults:
            return "No turns can solve this cube."
        if answer.obstacles:
            return f"No turns{within} can {f'reach {goal}' if goal else 'solve this cube'}."
        if answer.moves is None:
            return f"No solution{within} was found before the search stopped."
        length = counted(len(answer.steps[0]), "move")
        if answer.stages:
            stages = counted(len(answer.stages), "stage")
            return f"{length} by the {printable(answer.method) or 'given'} method, in {stages}."
        if not answer.steps[0]:
            held = f" after {spell(answer.grip, answer.size)}" if answer.grip else ""
            return f"Already {f'at {goal}' if goal else 'solved'}{held}: 0 moves."
        proof = ", proven shortest" if answer.optimal else ""
        return f"{length}{within}{goal and f' to {goal}'}{proof}."

    def text(self, answer: Outcome) -> Iterator[Line]:
        marked = suspects(answer.colouring) if answer.faults else []
        net = net_lines(answer.colouring, marked, legend="is on a piece at fault")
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

    def details(self, answer: Outcome) -> dict[str, object]:
        spelt = [spell(moves, answer.size) for moves in answer.solutions]
        keys: dict[str, object] = {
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
        }
        if answer.asked:
            keys["solutions"] = spelt
        if _is_partial(answer):
            keys["colour"] = _bottom(answer)
        if answer.goal.auf:
            keys["auf"] = _turn_left(answer)
        if answer.stages:
            keys["stages"] = list(stage_keys(answer))
        if answer.steps and len(answer.turns) < len(answer.move_set):
            keys["steps"] = [spell(moves, answer.size) for moves in answer.steps[0]]
        return keys

    def picture(self, answer: Outcome) -> list[Figure]:
        if answer.stages:
            return [caption(_grip(answer)), *stage_pictures(answer), *map(caption, _notes(answer))]
        marked = suspects(answer.colouring) if answer.faults else []
        nets = draw_net(answer.colouring, marked).scaled(1.35)
        notes = list(_notes(answer))
        notes += ["The pieces at fault have round stickers."] if marked else []
        notes += [_grip(answer)] if answer.moves or _is_partial(answer) else []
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
