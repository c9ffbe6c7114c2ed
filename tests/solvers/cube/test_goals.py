"""The search for any goal with any moves, against published counts and a plain search."""

from collections import Counter
from functools import cache
from itertools import count, pairwise, product
from random import Random

import magiccube
import numpy as np
import pytest

from models.cube import (
    SOLVED,
    Goal,
    apply,
    compose,
    goals,
    parse_moves,
    showing,
    small_views,
    spell,
)
from models.cube.cosets import SUBGROUP_TURNS, TURNS
from models.cube.moves import solved
from models.cube.turns import powers
from solvers import details, explain
from solvers.cube import scramble, unscramble
from solvers.permutations.engine import schedule, search
from solvers.permutations.engine.breadth_first import layers
from solvers.permutations.engine.states import as_moves
from tests.support import objects, peer_facelets


def growth(view, turns, size=3):
    start = np.frombuffer(view.encode(), np.uint8)[None]
    generators = tuple(compose([turn], size) for turn in turns)
    return [len(layer) for layer in layers(start, as_moves(generators))][:-1]


def test_published_distances_of_the_cross():
    published = [1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102]
    assert growth(goals()["cross"].view, TURNS) == published


def test_published_distances_of_the_2x2():
    counts = growth(solved(2), powers(parse_moves("R U F", 2), 2), 2)
    assert (sum(counts), len(counts) - 1, counts[-1]) == (3_674_160, 11, 2644)


def test_published_sizes_of_the_small_views():
    views = small_views()
    assert [sum(growth(views[name], TURNS)) for name in ("twist", "flip", "slice")] == [
        2187,
        2048,
        495,
    ]
    inner = [sum(growth(views[name], SUBGROUP_TURNS)) for name in ("corners", "edges", "order")]
    assert inner == [40320, 40320, 24]


def shows(facelets, names):
    """Whether stickers such as F8 match their centres."""
    at = (
        "URFDLB".index(face) * 9 + int(n) - 1 for face, ns in map(split, names.split()) for n in ns
    )
    return all(facelets[n] == facelets[n // 9 * 9 + 4] for n in at)


def split(word):
    return word[0], word[1:]


def edges_are_oriented(c):
    """As cubers check it: no L or R colour on the orbit, and no U or D colour beside F or B's."""
    edges = [(1, 46), (3, 37), (5, 10), (7, 19), (28, 25), (30, 43), (32, 16), (34, 52)]
    edges += [(21, 41), (23, 12), (48, 14), (50, 39)]
    return all(c[a] not in "RL" and c[b] not in "UD" for a, b in edges)


CROSS, F2L = "D2468 F8 R8 B8 L8", "D123456789 F46789 R46789 B46789 L46789"
MEANING = {
    "cross": lambda c: shows(c, CROSS),
    "xcross": lambda c: shows(c, CROSS + " D3 F69 R47"),
    "eo": edges_are_oriented,
    "eoline": lambda c: edges_are_oriented(c) and shows(c, "D28 F8 B8"),
    "block": lambda c: shows(c, "D478 B689 L478"),
    "f2l": lambda c: shows(c, F2L),
    "oll": lambda c: shows(c, F2L + " U123456789"),
    "domino": lambda c: set(c[:9] + c[27:36]) <= set("UD") and edges_are_oriented(c),
}


@pytest.mark.parametrize("goal", MEANING)
def test_every_named_goal_is_reached_from_a_random_cube(goal):
    text = spell(Random(goal).choices(TURNS, k=50))
    answer = unscramble(text, goal=goal, seconds=0)
    assert MEANING[goal](peer_facelets(f"{text} {spell(answer.moves)}"))
    assert not MEANING[goal](peer_facelets(f"{text} {spell(answer.moves[:-1])}"))
    assert answer.optimal or goal in ("f2l", "oll")


@cache
def peer_shuffle(move, size):
    """Read off magiccube, one place at a time, from where it sends the one odd sticker."""
    total, shuffle = 6 * size**2, {}
    area = size**2
    ours = [area * "URFDLB".index(face) + n for face in "ULFRBD" for n in range(area)]
    for place in range(total):
        peer = magiccube.Cube(size, "W" * place + "R" + "W" * (total - place - 1))
        peer.rotate(move)
        shuffle[ours[peer.get().index("R")]] = ours[place]
    return [shuffle[place] for place in range(total)]


def plain_distance(cube, names, is_goal, size=3):
    layer, seen = {cube}, {cube}
    for distance in count():
        if any(map(is_goal, layer)):
            return distance
        shuffled = (peer_shuffle(name, size) for name in names)
        layer = {"".join([c[n] for n in shuffle]) for shuffle in shuffled for c in layer} - seen
        seen |= layer
        if not layer:
            break
    return None


def names_of(generators, size=3):
    return spell(powers(parse_moves(generators, size), size), size).split()


def each_face_is_plain(cube):
    area = len(cube) // 6
    return all(len(set(cube[at : at + area])) == 1 for at in range(0, len(cube), area))


@pytest.mark.parametrize(
    ("size", "generators", "length"),
    [
        (3, "R U", 7),
        (3, "M U", 7),
        (3, "R2 U2 F2", 9),
        (3, "Rw U", 6),
        (3, "M E S", 9),
        (2, "L U", 7),
    ],
)
def test_any_moves_give_what_a_plain_search_does(size, generators, length):
    names, random = names_of(generators, size), Random(generators)
    for _ in range(3):
        text = " ".join(random.choices(names, k=length))
        cube = peer_facelets(text, size)
        answer = unscramble(cube, moves=generators)
        found = spell(answer.moves, size).split()
        assert answer.optimal and set(found) <= set(names)
        assert each_face_is_plain(peer_facelets(" ".join([text, *found]), size))
        assert len(found) == plain_distance(cube, names, each_face_is_plain, size)


@pytest.mark.parametrize("share", [0.1, 0.5, 0.8, 0.95])
def test_any_blanks_give_what_a_plain_search_does(share):
    random, names = Random(share), names_of("R U F")
    for _ in range(3):
        cube = peer_facelets(" ".join(random.choices(names, k=20)))
        target = apply(compose(parse_moves(" ".join(random.choices(names, k=4)))), cube)
        target = "".join("?" if random.random() < share else letter for letter in target)

        def matches(cube, target=target):
            return all(want in ("?", letter) for want, letter in zip(target, cube, strict=True))

        answer = unscramble(cube, to=target, moves="RUF")
        assert matches(answer.after) and answer.optimal
        assert len(answer.moves) == plain_distance(cube, names, matches)


def test_the_group_refuses_just_what_a_plain_search_cannot_reach():
    random, names, refused = Random(1), names_of("R2 U2 F2"), 0
    for _ in range(30):
        cube = peer_facelets(" ".join(random.choices(names_of("R2 U2 F2 D2"), k=12)))
        shown = random.sample(range(54), 9)
        target = "".join(SOLVED[n] if n in shown else "?" for n in range(54))
        distance = plain_distance(cube, names, lambda c: all(c[n] == SOLVED[n] for n in shown))  # noqa: B023
        answer = unscramble(cube, to=target, moves="R2,U2,F2")
        assert (len(answer.moves) if answer.solved else None) == distance
        assert bool(answer.obstacles) == (distance is None)
        refused += distance is None
    assert 5 < refused < 25


@pytest.mark.parametrize("generators", ["M U", "Rw U", "R U F M"])
@pytest.mark.parametrize("goal", ["cross", "oll"])
def test_a_goal_goes_by_the_centres_wherever_slices_leave_them(goal, generators):
    names, random = names_of(generators), Random(generators)
    meaning = MEANING[goal]
    for _ in range(3):
        cube = peer_facelets(" ".join(random.choices(names, k=4)))
        answer = unscramble(cube, goal=goal, moves=generators.split())
        assert meaning(answer.after) and len(answer.moves) == plain_distance(cube, names, meaning)


def test_pruning_tables_lose_no_solution(monkeypatch):
    text = "R U F' R2 U' F R' U2 F2 R U' F' R"
    monkeypatch.setattr(search, "LARGE", search.SMALL)
    pruned = unscramble(text, goal="oll", moves="RUF", solutions=2, shortest=True).solutions
    monkeypatch.setattr(search, "SMALL", 0)
    assert len(pruned[-1]) > 12  # so far that the first search did use tables
    assert unscramble(text, goal="oll", moves="RUF", solutions=2, shortest=True).solutions == pruned


def test_solutions_are_all_the_shortest_ones(puzzles):
    text, names = "F R U'", names_of("R U F")
    arguments = text, "--goal", "eo", "--moves", "<R, U, F>", "--solutions", 40
    [found] = objects(puzzles("cube", "unscramble", "--json", *arguments))

    def works(moves):
        return edges_are_oriented(apply(compose(parse_moves(" ".join([text, *moves]))), SOLVED))

    plain = [
        " ".join(moves)
        for length in range(5)
        for moves in product(names, repeat=length)
        if all(a[0] != b[0] for a, b in pairwise(moves))
        and works(moves)
        and not any(works(moves[:n]) or works(moves[:n] + moves[n + 1 :]) for n in range(length))
    ]
    assert len(set(found["solutions"])) == 40 and found["moves"] == found["solutions"][0]
    assert plain and sorted(found["solutions"][: len(plain)]) == sorted(plain)


@pytest.mark.parametrize(
    ("cube", "options", "words"),
    [
        ("F", {"moves": "RU"}, "edge is wrong at FL and DF"),
        ("F R U R' U' F'", {"moves": "RU"}, "UB and UF unflipped"),
        ("R U' L' U R' U' L U", {"moves": "RU"}, "not all the corners at once"),
        ("U", {"moves": "R,U,M", "to": "D" * 9 + "?" * 45}, "corner to each of"),
        ("R", {"moves": "R2,U"}, "cannot bring the right edge"),
        ("R", {"to": "UU" + "?" * 44 + "D" + "?" * 7}, "U-D edge at UB"),
        ("R", {"to": "UUUUUUUFU" + "R" * 9 + "FU" + SOLVED[20:]}, "one edge is flipped"),
    ],
)
def test_a_refusal_gives_its_reason(cube, options, words):
    answer = unscramble(cube, **options)
    assert details(answer)["moves"] is None and not answer.optimal and words in explain(answer)


def test_a_spent_budget_says_what_it_ruled_out(monkeypatch):
    monkeypatch.setattr(schedule, "STEPS_PER_SECOND", 1000)
    answer = unscramble(apply(compose(parse_moves("(R U F')20 R2 U")), SOLVED), moves="RUF")
    assert answer.after == SOLVED and not answer.optimal and answer.ruled_out > 7
    assert f"No solution has {answer.ruled_out} moves or fewer" in explain(answer)


@pytest.mark.parametrize("depth", range(7))
def test_a_search_cut_short_claims_only_what_it_has_proven(monkeypatch, depth):
    text = "R U2 R2 U2 R2 U2 R2"  # undone, it is one move too long
    assert plain_distance(peer_facelets(text), names_of("R U"), each_face_is_plain) == 6

    def prove_to_depth(search):
        search.prove(10**8, lambda: search.searched < depth)

    monkeypatch.setattr(schedule, "_find_first", prove_to_depth)
    monkeypatch.setattr(schedule, "_improve", lambda search: None)
    monkeypatch.setattr(schedule, "_find_any", lambda search: None)
    answer = unscramble(text, moves="RU")
    assert (len(answer.moves), answer.ruled_out) == ((6, 5) if depth == 6 else (7, depth))
    assert details(answer)["optimal"] == ("proven shortest" in explain(answer)) == (depth == 6)


def test_a_target_may_be_a_scramble_in_other_letters_or_held_another_way():
    cube = peer_facelets("R U").translate(str.maketrans("URFDLB", "YOGWRB"))
    assert spell(unscramble(cube, to="R U F2").moves) == "F2"
    spots = unscramble(SOLVED, to="M' E M E'")
    assert len(spots.moves) == 8 and "held another way" in explain(spots)
    far = spell(Random(1).choices(TURNS, k=40))
    assert unscramble("R", to=far).after == peer_facelets(far)


def test_a_goal_of_ones_own():
    answer = unscramble("R U F' L", goal=Goal("line", showing("DF DB")))
    assert shows(answer.after, "D28 F8 B8") and "to line" in explain(answer)


def test_the_2x2(puzzles):
    random = Random(2)
    texts = [spell(random.choices(TURNS, k=30)) for _ in range(10)]
    stdin = "\n".join(peer_facelets(text, 2) for text in texts)
    for text, found in zip(
        texts, objects(puzzles("cube", "unscramble", "--json", stdin=stdin)), strict=True
    ):
        assert found["optimal"] and found["size"] == 2 and len(found["moves"].split()) <= 11
        assert each_face_is_plain(peer_facelets(f"{text} {found['moves']}", 2))
    assert details(unscramble("UFUF RRRR FDFD DBDB LLLL UBUB"))["moves"] == "R'"
    assert "corner at DBL does not exist" in explain(unscramble("UUFF RRRR FDFD DDBB LLLL UBUB"))
    assert "twisted" in explain(unscramble("UUUF URRR FRFF DDDD LLLL BBBB"))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["R", "--size", 4], "only cubes of size 2 and 3"),
        ([solved(4)], "only cubes of size 2 and 3"),
        (["R", "--size", 2, "--goal", "cross"], "a goal of the 2x2"),
        (["R", "--goal", "cross", "--to", "R"], "one of --goal and --to"),
        (["R", "--moves", "R R', F"], "an algorithm that does something"),
        (["R", "--moves", "R,Q"], "<--moves>:1:3"),
        (["R", "--seconds", "nan"], "a number of seconds"),
        (["R", "--seconds", "inf"], "a number of seconds"),
        (["R", "--to", "?" * 53], "54 facelets"),
    ],
)
def test_bad_options(puzzles, arguments, words):
    result = puzzles("cube", "unscramble", *arguments)
    assert (result.status, result.out) == (2, "") and words in result.err


def test_scrambles_are_read_by_the_other_commands(puzzles):
    lines = puzzles("cube", "scramble", "--seed", 1, "--count", 3).out
    assert lines == explain(scramble(seed=1, count=3)) + "\n"
    assert lines != puzzles("cube", "scramble", "--seed", 2, "--count", 3).out
    found = objects(puzzles("cube", "analyze", "--json", stdin=lines))
    assert [each["facelets"] for each in found] == details(scramble(seed=1, count=3))["facelets"]
    assert puzzles("cube", "scramble", "--keep", "solved").status == 2


@pytest.mark.parametrize("goal", MEANING)
def test_a_scramble_keeps_its_goal(goal):
    cubes = [peer_facelets(spell(moves)) for _, moves in scramble(seed=1, count=2, keep=goal)]
    assert all(map(MEANING[goal], cubes)) and SOLVED not in cubes


def test_scrambles_are_uniform():
    """A 2x2's top corners have 24 orders, four within a turn. Its mean distance is published."""
    seen = Counter(moves for _, moves in scramble(seed=1, count=400, size=2, keep="oll"))
    assert len(seen) == 20 and sum((n - 20) ** 2 / 20 for n in seen.values()) < 44  # p = 0.001
    assert min(map(len, seen)) >= 4
    lengths = [len(moves) for _, moves in scramble(seed=1, count=200, size=2)]
    assert sum(lengths) / 200 == pytest.approx(8.756, abs=0.2)
