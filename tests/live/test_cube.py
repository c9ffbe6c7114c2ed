"""The cube playground's Python, played step after step with no browser."""

import re
import shlex
from random import Random

import magiccube
import pytest

from docs.live import playground
from docs.live.cube import EXAMPLE
from solvers.protocol import unwatched

SCRAMBLE = "R' F' R2 L2 F U F U D L U2 D' F2 D R2 D' L2 U' L2 B2 R F"
LINK = "https://alg.cubing.net/?alg=F-_U-_R"
FACES = dict(zip(["up", "right", "front", "down", "left", "back"], "URFDLB", strict=True))
COLOURS = dict(zip("URFDLB", ["white", "red", "green", "yellow", "orange", "blue"], strict=True))


class Page:
    def __init__(self, **link):
        self.state = dict(EXAMPLE)
        self.type(**link)

    def type(self, **changes):
        self.state |= changes
        self.act()

    def act(self, *action):
        edited = playground.edited("cube", self.state, list(action) or None)
        assert "refusal" not in edited
        self.state = edited["state"]
        self.reply = playground.answered("cube", self.state, unwatched)
        self.board = self.reply.get("board", edited.get("board"))
        self.section = self.reply.get("sections", [{}])[0]
        self.title = self.section.get("title", "")
        offers = [*self.reply.get("offers", ()), *self.section.get("offers", ())]
        blocks = [each for each in self.section.get("blocks", ()) if isinstance(each, dict)]
        offers += [each for each in blocks if "changes" in each]
        self.offers = {offer["label"]: offer for offer in offers}

    def take(self, label):
        offer = self.offers[label]
        self.state |= offer.get("changes", {})
        self.act(*offer.get("action", ()))

    @property
    def round_stickers(self):
        return [name for name, label in self.board["labels"].items() if "at fault" in label]


class RealCube:
    """Someone else's cube, turned by what the steps say in words."""

    def __init__(self, scramble):
        self.peer = magiccube.Cube(3)
        self.peer.rotate(scramble)

    def face(self, face):
        start = 9 * "URFDLB".index(face)
        return [COLOURS[letter] for letter in self.peer.get_kociemba_facelet_positions()][start:][
            :9
        ]

    def follow(self, words):
        if not (way := re.search("anticlockwise|clockwise|a half turn", words)):
            return
        face = FACES[re.search(r"(\w+) face", words[words.find(": ") + 1 :])[1]]
        if "whole cube" in words:
            name = "XYZ"["RUF".index(face)]
        elif "inner layer" in words:
            name = "MES"["LDF".index(face)]
        else:
            name = face + ("w" if "2 layers" in words else "")
        grip = self.face("U")[4], self.face("F")[4]
        for _ in range(["clockwise", "a half turn", "anticlockwise"].index(way[0]) + 1):
            self.peer.rotate(name)
        top, front = self.face("U")[4], self.face("F")[4]
        is_told = f"the {top} centre on top and the {front} centre in front" in words
        assert is_told == ((top, front) != grip), words

    def has_edge(self, colours):
        """In its place, between the centres of its two colours."""
        sides = {"F": 1, "R": 5, "B": 7, "L": 3}  # the down face's sticker beside each
        return any(
            [self.face("D")[place], self.face(side)[7]] == [self.face("D")[4], self.face(side)[4]]
            and [self.face("D")[4], self.face(side)[4]] == colours
            for side, place in sides.items()
        )


@pytest.mark.parametrize(
    ("goal", "colour"), [("beginner", "white"), ("beginner", "red"), ("cfop", "green")]
)
def test_following_the_words_solves_a_real_cube(goal, colour):
    page, cube = Page(cube=SCRAMBLE, goal=goal, colour=colour), RealCube(SCRAMBLE)
    assert page.section["steps"][0]["words"].startswith("First turn the whole cube")
    edges = []
    for step in page.section["steps"]:
        cube.follow(step["words"])
        assert not re.search(r"\b[URFDLB]{2,3}\b", step["words"])
        if done := re.search(r"cross edge (\w+)-(\w+), is done", step["words"]):
            edges.append(done[1])
            assert cube.has_edge(list(done.groups()))
    assert edges == ([colour] * 4 if goal == "beginner" else [])
    assert cube.peer.is_done() and cube.face("D")[4] == colour


def test_one_goal_after_another_solves_a_real_cube():
    page, cube = Page(cube=SCRAMBLE, colour="white"), RealCube(SCRAMBLE)
    for goal in "eo", "cross", "beginner":
        page.act("set", "goal", goal)
        for step in page.section["steps"]:
            cube.follow(step["words"])
        if goal != "beginner":
            page.take("Solve the rest from there")
    assert cube.peer.is_done() and not page.offers


@pytest.mark.parametrize("colour", ["bottom", "white", "any"])
@pytest.mark.parametrize("goal", ["cross", "eo", "block"])
def test_the_pages_own_solution_passes_its_check(goal, colour):
    page = Page(cube=SCRAMBLE, goal=goal, colour=colour)
    page.type(solution=page.reply["moves"])
    assert page.title.startswith("This reaches") and f"--goal={goal}" in page.section["command"]
    page.act("set", "goal", "solved")
    assert page.title == "This does not solve the cube."


def test_a_cross_on_top_is_told_how_to_count():
    page = Page(cube="D F R", goal="cross", colour="white", solution="R' F'")
    assert page.title == "This does not reach the cross on yellow."
    page.take("End with z2, to be judged on white")
    assert page.title == "This reaches the cross."
    page.type(cube="R", solution="R' U")
    assert page.title == "This reaches the cross on yellow."


def test_moves_that_are_made_do_not_count_twice():
    page = Page(cube="R U F", solution="F' // mine")
    page.take("Solve the rest from there")
    assert page.reply["moves"] == "U' R'" and "F' // mine" in page.state["solution"]
    page.type(solution=page.state["solution"] + "U' R'", aside="")
    assert page.title == "This solves the cube."


def test_a_beginner_who_is_stuck_goes_on_as_a_beginner():
    page = Page(cube=SCRAMBLE, goal="beginner", solution="F'")
    page.take("Solve the rest from there")
    assert "beginner method" in page.title


def test_the_moves_in_the_table_of_stages_solve_the_cube():
    page = Page(cube="R U F", goal="beginner", colour="white")
    _, *rows = page.section["after"][0]["rows"]
    page.type(solution="\n".join(moves for *_, moves in rows))
    assert page.title == "This solves the cube."


def test_mending_keeps_to_the_chosen_colour():
    page = Page(cube="R U F D2", goal="cross", colour="white", solution="D2 F' U R' z2")
    page.take("Mend it")  # not by deleting z2, though that leaves a yellow cross
    assert page.title == "This reaches the cross."
    cube = RealCube(f"R U F D2 {page.state['solution'].replace('z2', 'Z Z')}")
    assert all(cube.has_edge(["white", side]) for side in ("red", "green", "orange", "blue"))


@pytest.mark.parametrize(
    ("typed", "slip", "mended"),
    [
        ("F' // U first\n\nU  R' # U too\n", "U", "F' // U first\n\nU'  R' # U too\n"),
        ("cross: F'\npair: (U' R) (3f)", "R", "cross: F'\npair: (U' R') (3f)"),
        ("F' D U' // one\nR'", "D", "F' U' // one\nR'"),
        ("F' // one\nR' // two", " ", "F' U' // one\nR' // two"),
        ("// none\nU' R'", " ", "// none\nF' U' R'"),
        ("F' /* R */ (U' R)1 // two", "(U' R)1", "F' /* R */ U' R' // two"),
        ("Scramble: R U F\nF’ U’ R\n3 HTM", "R", "Scramble: R U F\nF’ U’ R'\n3 HTM"),
        (LINK, LINK, f"# {LINK}\nF' U' R'"),
    ],
)
def test_mending_changes_only_the_slip(typed, slip, mended):
    page = Page(cube="R U F", solution=typed)
    before, marked, after = page.section["blocks"][0]["marked"]
    assert (marked, before + marked.strip(" ") + after) == (slip, typed)
    page.take("Mend it")
    assert (page.state["solution"], page.title) == (mended, "This solves the cube.")


@pytest.mark.parametrize(
    "pasted",
    [
        "Scramble: R U F Solution: F' U R'",
        "Scramble: R U F\nSolution: F' U R'",
        "**Scramble:**\nR U\nF\n\n**Solution:**\nF' U R'",
        "R U F // no solution: yet\nsolve: F' U R'",
        "Scramble: R U F\nF' // cross\nU R' // pair",
    ],
)
def test_a_scramble_and_its_solution_may_be_pasted_together(pasted):
    page = Page(cube=pasted, solution="D2 // mine")
    assert page.title == "This does not solve the cube."
    assert page.board == Page(cube="R U F").board
    page.take("Mend it")
    assert page.title == "This solves the cube." and "D2 // mine" in page.state["solution"]


def test_a_solve_pasted_as_the_solution_brings_its_scramble():
    pasted = "Scramble: R U F\nSolution: F' U' R'"
    assert Page(cube="", solution=pasted).title == "This solves the cube."
    page = Page(solution=pasted)
    assert "not this cube's" in page.reply["remark"]
    page.take("Use that scramble")
    assert page.title == "This solves the cube." and "remark" not in page.reply


def test_a_scramble_of_two_lines_is_one_scramble():
    assert Page(cube="Scramble: R U\nF").title == "3 moves, proven shortest."


def test_a_change_of_size_can_be_taken_back():
    page = Page()
    page.act("paint", "sticker 0", "R")
    painted = page.state["cube"]
    page.act("set", "size", "2")
    page.act("paint", "sticker 1", "G")
    small = page.state["cube"]
    page.act("set", "size", "3")
    assert page.state["cube"] == painted
    page.act("set", "size", "2")
    assert page.state["cube"] == small


@pytest.mark.parametrize("typed", [{}, {"solution": "R U"}, {"solution": "Q"}, {"moves": "Q"}])
def test_round_stickers_are_spoken_of_when_there_are_some(typed):
    page = Page(cube="", **typed)
    page.act("paint", "sticker 19", "Y")
    assert page.round_stickers == ["sticker 7", "sticker 19"] and "round" in page.title
    page.act("paint", "sticker 19", "W")
    page.act("paint", "sticker 7", "G")  # a flipped edge, which could be any of the twelve
    assert page.round_stickers == [] and page.title == "These colours are not a real cube's."


def test_a_link_keeps_its_moves_if_they_still_reach_the_goal():
    steps = Page(cube="R L", of="L' R2 R").section["steps"]
    assert [step["label"] for step in steps[:-1]] == ["L'", "R2", "R"]
    for stale in "U", "Q":
        assert Page(cube="R L", of=stale).reply == Page(cube="R L").reply


def random_moves(random, count):
    return " ".join(random.choice("RUF") + random.choice(["", "'", "2"]) for _ in range(count))


def play(page, random):
    """One thing that the page allows."""
    size, roll = int(page.state["size"]), random.randrange(11)
    goals = ["solved", "f2l"] if size == 2 else ["solved", "cross", "eo", "block", "beginner"]
    if roll == 0:
        page.type(cube=random_moves(random, 4))
    elif roll == 1:
        page.act("set", "goal", random.choice(goals))
    elif roll == 2:
        page.act("set", "colour", random.choice(["bottom", "any", "white", "blue"]))
    elif roll == 3:
        page.act("set", "size", random.choice("233"))
    elif roll == 4:
        own = page.reply.get("moves") or "U"
        page.type(solution=random.choice(["", f"{own} // mine", f"{own}\nR // it's $mine"]))
        page.type(aside="")
    elif roll == 5:
        page.type(moves=random.choice(["", "", "R,U,F,L,D,B"]))
    elif roll == 6:
        sticker = f"sticker {random.randrange(6 * size**2)}"
        colour = page.board["labels"][sticker].split()[1][0].upper()
        page.act("paint", sticker, random.choice("WRGYOB"))
        yield
        page.act("paint", sticker, colour)
    elif roll == 7:
        page.type(cube=f"Scramble: {random_moves(random, 2)}\nSolution: {random_moves(random, 2)}")
    elif page.offers:
        page.take(random.choice(sorted(page.offers)))
    yield


@pytest.mark.parametrize("seed", range(4))
def test_no_legal_action_is_refused_and_each_answer_is_the_commands(puzzles, seed):
    page, random = Page(), Random(seed)
    for _ in range(30):
        for _ in play(page, random):
            assert "error" not in page.reply, page.state
            if not page.section:
                assert page.state["cube"] == ""
                continue
            result = puzzles(*shlex.split(page.section["command"])[1:])
            assert result.out.removeprefix("Cube 1: ") == page.section["text"] + "\n", page.state


@pytest.mark.parametrize(
    "action",
    [("set", "goal", "beginner"), ("set", "colour", "red"), ("set", "size", "2"), ("scramble",)],
)
def test_no_menu_or_button_loses_what_was_typed(action):
    typed = {"solution": "R // one\n\nU // two", "moves": "R,U"}
    page = Page(cube="U' R'", **typed)
    page.act(*action)
    assert typed.items() <= page.state.items() and "error" not in page.reply
