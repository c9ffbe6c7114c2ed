"""Each sentence of a refusal is parsed, and checked against a list of all that the moves can do."""

import re
from collections import Counter
from functools import cache
from random import Random

import numpy as np
import pytest

from models.cube import CubeCase, apply, compose, goals, parse_moves, solved
from models.cube.colours import element_of, identify
from models.cube.grips import rotations
from models.cube.pieces import KIND, name, pieces
from solvers.core.budget import OutOfBudgetError
from solvers.cube import unscramble
from solvers.cube.engine import obstacles
from solvers.cube.questions._problem import GripProblem, diagnosed
from solvers.protocol import unwatched

MOVE_SETS = {
    3: ["R,U", "R,U", "U,D", "R2,U2,F2", "M,U", "M2,E2,S2", "r2,U", "R U R' U',D2", "y,R2", "M,E"],
    2: ["R,U", "L,D", "U", "R2,U2,F2", "L2,D", "U,D", "x,U2", "R U R' U',D2"],
}
GOALS = {
    3: ["solved", "solved", "cross", "f2l", "oll", "eo", "domino", "block", "UF UR URF", "<R2,U>"],
    2: ["solved", "solved", "f2l", "oll", "URF UFL"],
}
NOISE = {3: "R U F D L' B2 M E S r x y z'", 2: "R U F D L' B2 x y z'"}
CORNER_CYCLE = "R U' L' U R' U' L U"
T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'"
H_PERM = "M2 U M2 U2 M2 U M2"
SIDES = {kind: sides for sides, kind in KIND.items()}


def refusal(scramble, moves, size=3, goal=None, to=None, auf=False):
    asked = diagnosed(CubeCase(solved(size), parse_moves(scramble, size)), goal, to, moves, auf)
    return asked, GripProblem(asked).obstacles(unwatched)


@cache
def sources(move_set, size, sides):
    """A row for each thing that the moves can do to one kind of piece: where each point is from."""
    kind = {point for piece in pieces(size) if len(piece) == sides for point in piece}
    moves = [(~compose(each, size)).array_form for each in move_set]
    moves = [bytes(move[n] if n in kind else n for n in range(256)) for move in moves]
    found = [bytes(range(6 * size**2))]
    seen = set(found)
    for row in found:
        fresh = {row.translate(move) for move in moves} - seen
        seen |= fresh
        found += fresh
    return np.array(list(map(list, found)))


class Judge:
    """One meaning of "right": the paint of each sticker on the cube, and the paint wanted."""

    def __init__(self, asked, look, wanted):
        self.asked, self.look, self.wanted = asked, np.array(list(look)), wanted
        self.every = pieces(asked.size)

    def rows(self, place):
        return sources(self.asked.move_set, self.asked.size, len(place))

    def shows(self, piece, place):
        pairs = zip(piece, place, strict=True)
        return all(self.wanted[point] in ("?", self.look[source]) for source, point in pairs)

    def can(self, *places):
        points = [point for place in places for point in place if self.wanted[point] != "?"]
        wanted = np.array([self.wanted[point] for point in points], str)
        return (self.look[self.rows(places[0])[:, points]] == wanted).all(axis=1).any()

    def fits_somehow(self, piece, place):
        return any(self.shows(piece[n:] + piece[:n], place) for n in range(len(piece)))

    def can_come(self, place):
        arrivals = np.unique(self.rows(place)[:, place], axis=0).tolist()
        return any(self.fits_somehow(piece, place) for piece in arrivals)

    def of_kind(self, sides):
        return [place for place in self.every if len(place) == sides]

    def has_no_spare(self, place):
        def pool(at):
            return {piece for piece in self.of_kind(len(at)) if self.fits_somehow(piece, at)}

        return sum(pool(at) <= pool(place) for at in self.of_kind(len(place))) > len(pool(place))

    def verdict(self, sentence):
        """The sentence's kind, and whether it is true."""
        named = re.findall(r"\b[URFDLB]{1,3}\b", re.split(" (?:at|to) ", sentence, maxsplit=1)[-1])
        places = [place for place in self.every if name(place, self.asked.size) in named]
        if "leave in place" in sentence:
            are_fixed = all((self.rows(place)[:, place] == place).all() for place in places)
            return "fixed", places and are_fixed and not any(self.shows(p, p) for p in places)
        if "each of" in sentence:  # all at once, where "any of" is one at a time
            return "short", len(places) > 1 and not self.can(*places)
        if re.search("un(flipped|twisted)", sentence):
            return "turned", places and all(self.can_come(p) and not self.can(p) for p in places)
        if "cannot bring" in sentence:
            return "orbit", places and not any(map(self.can_come, places))
        if "none to spare" in sentence:
            return "missing", self.has_no_spare(*places)
        if "any one piece" in sentence:
            return "any piece", all(map(self.can, self.every))
        if found := re.search(r"any one (\w+) right", sentence):
            places = self.of_kind(SIDES[found[1]])
            return "any one", all(map(self.can, places)) and not self.can(*places)
        if "each kind" in sentence:
            return "each kind", all(self.can(*kind) for kind in map(self.of_kind, KIND) if kind)
        assert "add a rotation" in sentence
        centres = self.of_kind(1)
        return "rotation", not all(self.shows(centre, centre) for centre in centres)


def judges(asked, said):
    """The goal as the cube is held, unless the sentences name another corner or ending."""
    goal, size = asked.goal, asked.size
    element = element_of(identify(asked.colouring), size)
    is_whole_target = goal.name == "target" and "?" not in goal.wanted
    meanings = []
    for grip in rotations(size):
        look = apply(~grip * element, goal.view) if goal.any_colours else apply(element, goal.view)
        meanings.append((look, apply(grip, goal.wanted) if is_whole_target else goal.wanted))
    corner = re.search(r"corner now at (\w+)", said)
    reference = [p for p in pieces(size) if len(p) == 1 or (corner and name(p, 2) == corner[1])]
    points = sum(reference, ())
    held = [(a, b) for a, b in meanings if all(b[n] in ("?", a[n]) for n in points)] or meanings
    left = re.search(r"ends a (\S+) short", said)
    ending = compose(parse_moves(left[1] if left else "", size), size)
    held = held if size == 2 else held[:1]
    return [Judge(asked, look, apply(~ending, wanted)) for look, wanted in dict.fromkeys(held)]


def random_question(random):
    size = random.choice([2, 3, 3])
    moves = random.choice(MOVE_SETS[size])
    noise = NOISE[size].split() + [CORNER_CYCLE, T_PERM, H_PERM][:size]
    words = random.choices(moves.split(","), k=6)
    words[3:3] = random.choices(noise + noise[-2:] * 3, k=random.choice([1, 1, 3]))
    options = {"goal": random.choice(GOALS[size])}
    if random.random() < 0.3:
        turns = parse_moves(" ".join(random.choices(noise, k=random.randint(0, 2))), size)
        target = list(apply(compose(turns, size), solved(size)))
        if random.random() < 0.6:
            for place in random.sample(pieces(size), len(pieces(size)) // 2):
                for point in place[random.randint(0, 1) :]:
                    target[point] = "?"
            target[random.randrange(len(target))] = random.choice("URFDLB???")
        options = {"to": CubeCase("".join(target))}
    auf = random.random() < 0.25 and "<" not in options.get("goal", "")
    return refusal(" ".join(words), moves, size, auf=auf, **options)


def test_every_reason_is_true():
    random, met = Random(1), Counter()
    for asked, reasons in [refusal(H_PERM, "U,D"), *(random_question(random) for _ in range(150))]:
        claims = [reason for reason in reasons if not reason.startswith("That ")]
        if reasons:
            verdicts = (list(map(j.verdict, claims)) for j in judges(asked, " ".join(reasons)))
            true = next((each for each in verdicts if all(holds for _, holds in each)), None)
            assert true, (asked.scramble, asked.move_set, asked.goal, reasons)
            met.update(kind for kind, _ in true)
    kinds = "fixed", "turned", "orbit", "short", "missing", "any one", "each kind", "rotation"
    assert met.keys() >= set(kinds)


@pytest.mark.parametrize("to", [None, "y", "x2 z"])
def test_a_turn_of_the_bottom_is_blamed_on_the_bottom(to):
    _, reasons = refusal("D", "R,U", to=to)
    assert "centre is wrong" not in " ".join(reasons)
    assert to or reasons[0].startswith("The edge is wrong at DF, DL and DB,")


def test_a_2x2_is_judged_by_a_corner_that_the_moves_leave():
    _, reasons = refusal("F", "L,D", 2)
    assert re.search("corner now at (URF|UBR)", reasons[-1])


def test_an_undecided_search_claims_nothing(monkeypatch):
    class Undecided:
        def shortages(self, state):
            return []

        def find_goal_state(self, state):
            raise OutOfBudgetError

    monkeypatch.setattr(obstacles, "cube_reachability", lambda *_: Undecided())
    _, reasons = refusal(CORNER_CYCLE, "R,U")
    assert reasons == ("These moves can put any one piece right, but not all the pieces at once.",)


@pytest.mark.parametrize("later", ["", 'moves = "U,R,F,D,L,B,R U R\'"'])
def test_a_stage_is_not_refused_because_an_earlier_one_moved_the_centres(later):
    method = f'[[stage]]\ngoal = "cross"\nmoves = "r,U,R,F,D"\n[[stage]]\ngoal = "xcross"\n{later}'
    method = method.replace("]]\n", ']]\nname = "a"\n')
    answer = unscramble("M F r2", method=method)
    assert goals()["xcross"].is_reached(element_of(identify(answer.after)))
