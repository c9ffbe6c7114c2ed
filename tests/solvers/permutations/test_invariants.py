"""Each reason is parsed, and checked against a list of the group's elements."""

import re
from collections import Counter
from itertools import combinations
from random import Random

from sympy.combinatorics import Permutation, PermutationGroup

from models.permutations import Puzzle
from solvers import details, explain
from solvers.core.budget import OutOfBudgetError
from solvers.cube import group, unscramble
from solvers.permutations.engine.reachability import Reachability
from solvers.permutations.questions.unscramble import pose
from solvers.protocol import unwatched

TOP_SPIN = "S := (1,2,3,4,5,6,7,8,9); W := (1,4)(2,3);"
POINTS = r"points? (\d+(?:(?:, | and | to )\d+)*)"


def point_sets(sentence):
    def expanded(text):
        runs = re.findall(r"(\d+)(?: to (\d+))?", text)
        return [n - 1 for first, last in runs for n in range(int(first), int(last or first) + 1)]

    return list(map(expanded, re.findall(POINTS, sentence, re.IGNORECASE)))


def reassembled(random, kinds, twist=None):
    """Pieces of each kind, as (count, size), shuffled, and turned by `twist` in all."""
    images = []
    for count, size in kinds:
        first = len(images)
        turns = [random.randrange(size) for _ in range(count)]
        if twist is not None:
            turns[0] += twist - sum(turns)
        for place, turn in zip(random.sample(range(count), count), turns, strict=True):
            images += [first + place * size + (n + turn) % size for n in range(size)]
    return Permutation(images)


def random_case(random):
    kinds = random.choice(
        [
            [(6, 1)],
            [(3, 1), (4, 1)],
            [(3, 1)] * 3,
            [(4, 2)],
            [(3, 3)],
            [(3, 2), (3, 1)],
            [(3, 3)] * 2,
        ]
    )
    twist = random.choice([0, 0, None])
    moves = {name: reassembled(random, kinds, twist) for name in "ABC"[: random.randint(2, 3)]}
    size = moves["A"].size
    look = list(range(size))
    for _ in range(random.choice([0, 0, 1, 3])):
        look[random.randrange(size)] = random.choice(look)
    element = reassembled(random, kinds)
    if random.random() < 0.2:
        element *= Permutation(size - 1)(*random.sample(range(size), 2))
    return Puzzle(moves, look), element, random.choice([None, None, "A,B", "A"])


def is_odd(images):
    return sum(a > b for a, b in combinations(images, 2)) % 2


class Judge:
    def __init__(self, puzzle, element, moves):
        self.moves = [puzzle.moves[name] for name in (moves.split(",") if moves else puzzle.moves)]
        self.elements = list(PermutationGroup(self.moves).generate(af=True))
        self.puzzle, self.solved, self.look = puzzle, puzzle.look, puzzle.after(element)

    def can(self, points):
        return any(all(self.look[g[n]] == self.solved[n] for n in points) for g in self.elements)

    def orbit(self, point):
        return sorted({g[point] for g in self.elements})

    def pieces_at(self, points):
        return [piece for piece in self.puzzle.pieces if piece[0] in points]

    def signs(self, phrase):
        """The position's, which its look must settle, and then each move's."""
        [points] = point_sets(phrase)
        parts = self.pieces_at(points) if "piece" in phrase else [(point,) for point in points]
        homes = [sorted(self.solved[n] for n in part) for part in parts]
        assert all(homes.count(home) == 1 for home in homes)
        shown = [homes.index(sorted(self.look[n] for n in part)) for part in parts]
        assert len(set(shown)) == len(parts)
        sets = list(map(set, parts))
        moved = ([sets.index(set(map(move, part))) for part in parts] for move in self.moves)
        return is_odd(shown), *map(is_odd, moved)

    def twist(self, look, pieces):
        """The points of a piece were numbered in turning order, whichever way that goes."""
        total = 0
        for piece in map(sorted, pieces):
            colours = [look[n] for n in piece]
            ways = [colours[n:] + colours[:n] for n in range(len(piece))]
            assert ways.count(colours) == 1
            total += ways.index(min(ways))
        return total % len(pieces[0])

    def verdict(self, sentence):
        """The sentence's kind, and whether it is true."""
        sets = point_sets(sentence)
        if "no move changes" in sentence:
            return "fixed", self.orbit(*sets[0]) == sets[0] and not self.can(sets[0])
        if "outside its orbit" in sentence:
            [home], [at], orbit = sets
            is_there = [n for n, colour in enumerate(self.look) if colour == self.solved[home]]
            return "orbit", is_there == [at] and at not in orbit and orbit == self.orbit(home)
        if found := re.search(r"needs (\d+) .* has (\d+)", sentence):
            orbit, [home] = sets
            looks = self.solved, self.look
            counts = [sum(look[n] == self.solved[home] for n in orbit) for look in looks]
            return "count", orbit == self.orbit(home) and counts == list(map(int, found.groups()))
        if "taken apart" in sentence:
            real = [sorted(self.solved[n] for n in piece) for piece in self.puzzle.pieces]
            are_joined = all(len({g[n] == n for n in sets[0]}) == 1 for g in self.elements)
            return "apart", are_joined and sorted(self.look[n] for n in sets[0]) not in real
        if "fits nowhere" in sentence:
            fits = (all(self.solved[g[n]] == self.look[n] for n in sets[0]) for g in self.elements)
            return "order", sets[0] in map(sorted, self.puzzle.pieces) and not any(fits)
        if "odd permutation" in sentence:
            position, *moves = self.signs(f"points 1 to {len(self.look)}")
            return "odd", position and not any(moves)
        if sentence.startswith("The position is"):
            phrases = re.findall(rf"(odd|even) on ([^;.]*?{POINTS})", sentence)
            signs = [self.signs(phrase) for _, phrase, _ in phrases]
            position, *moves = (sum(column) % 2 for column in zip(*signs, strict=True))
            are_named = [word == "odd" for word, *_ in phrases] == [each[0] for each in signs]
            kind = "linked" if len(signs) > 1 else "pieces" if "piece" in sentence else "points"
            return kind, are_named and position and not any(moves)
        if "orientations" in sentence:
            pieces = self.pieces_at(sets[0])
            if len(pieces[0]) > 3 or any(max(p) - min(p) >= len(p) for p in pieces):
                return "other pieces", not self.can(sets[0])
            kept = {self.twist(self.puzzle.after(Permutation(g)), pieces) for g in self.moves}
            start = self.twist(self.solved, pieces)
            return "twist", kept == {start} and self.twist(self.look, pieces) != start
        if sentence.startswith("Once"):
            return "once", self.can(sets[0]) and not self.can(sets[0] + sets[1])
        assert sentence.startswith("No moves put")
        return "at once", not self.can(sets[0])


def test_every_reason_is_true():
    random, met = Random(1), Counter()
    for _ in range(300):
        puzzle, element, moves = random_case(random)
        judge = Judge(puzzle, element, moves)
        reasons = pose(puzzle, element, moves).obstacles(unwatched)
        assert bool(reasons) != judge.can(range(element.size))
        for reason in reasons:
            kind, holds = judge.verdict(reason)
            assert holds, (puzzle.moves, puzzle.look, element, moves, reason)
            met[kind] += 1
    kinds = "fixed orbit count apart order odd points pieces linked twist once"
    assert met.keys() >= set(kinds.split())


def test_an_odd_position_is_called_odd():
    reason = "The position is an odd permutation of the points, and every move is even."
    assert unscramble("(1,2)", puzzle=TOP_SPIN).obstacles == (reason,)
    answer = group(puzzle=TOP_SPIN, contains="(1,2)")
    assert details(answer)["reason"] == reason
    assert reason in " ".join(explain(answer).split())


def test_a_member_is_judged_by_its_points_and_not_their_colours():
    puzzle = Puzzle({"A": Permutation(0, 1, 2)}, "aab")
    assert "odd" in details(group(puzzle=puzzle, contains="(1,2)"))["reason"]


def test_an_undecided_search_claims_nothing(monkeypatch):
    find = Reachability.find_goal_state

    def gives_up(self, state):
        if len(self._allowed) == 2:
            raise OutOfBudgetError
        return find(self, state)

    puzzle = Puzzle({"A": Permutation(0, 1, 2, 3, 4), "B": Permutation(1, 2, 4, 3)})
    [reason] = unscramble("(3,4)", puzzle=puzzle).obstacles
    assert reason == "Once points 1 and 2 are right, point 3 cannot be."
    monkeypatch.setattr(Reachability, "find_goal_state", gives_up)
    [reason] = unscramble("(3,4)", puzzle=puzzle).obstacles
    assert reason == "No moves put points 1, 2 and 3 right at once."
