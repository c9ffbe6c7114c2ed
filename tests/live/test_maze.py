"""The maze playground's Python, played as the page plays it, beside a literal game."""

import json
import re
import shlex
from random import Random

import pytest

from docs.live import playground
from docs.live.maze import EXAMPLE, fixtures
from models.maze import write_position
from solvers.maze import deal, solve
from solvers.protocol import unwatched
from tests.brute import maze as brute

ONE_PUSH = "┌├┬┘┬└┐/┐│┴┘┬└│/├─├┌┬│┤/┘─┤┌┌──/├┌┴└┤─┤/│┴┘││└└/└└┴─┴┐┘ spare=┴ piece=7,1 target=4,5"
OPEN = "┌─┐/│└┤/└─┘ spare=│ piece=1,1 target=3,3"
PALETTE = [each["card"] for each in fixtures()["cards"]]


def name(square):
    return "{},{}".format(*square)


class Page:
    def __init__(self, position, question="plan"):
        self.state = EXAMPLE | {"position": position, "question": question}

    def refusal(self, *action):
        reply = playground.edited("maze", self.state, list(action))
        assert "refusal" not in reply or reply["state"] == self.state
        self.state = reply["state"]
        return reply.get("refusal", "")

    def act(self, *action):
        assert not self.refusal(*action), (action, self.state)

    def answer(self):
        return playground.answered("maze", self.state, unwatched)

    def remark(self):
        return self.answer()["remark"]

    def game(self):
        position = solve(self.state["position"]).position
        return (dict(position.game.board), *position.game[1:]), position.last

    def red_arrow(self):
        [spot] = (s for s, label in self.answer()["board"]["labels"].items() if "red" in label)
        return spot

    def advised_stop(self):
        (_, _, piece, target), _ = self.game()
        words = self.remark()
        if place := re.search(r"walk to row (\d+), column (\d+)", words):
            return int(place[1]), int(place[2])
        assert "walk to the star" in words or "Tap the piece to stay" in words
        return target if "star" in words else piece


def dealt(seed, size):
    return write_position(deal(seed, size=size)[0], glyphs=True)


def asked(puzzles, page):
    [case] = json_cases(puzzles("maze", page.state["question"], "--json", page.state["position"]))
    return case


def json_cases(result):
    return list(map(json.loads, result.out.splitlines()))


@pytest.mark.parametrize("question", ["plan", "advise"])
def test_after_the_advised_push_comes_the_walk(question):
    page = Page(ONE_PUSH, question)
    while "tap the spare" in page.remark():
        page.act("walk", "spare")
    page.act("walk", arrow := page.red_arrow())
    assert "walk to the star" in page.remark() and "sections" not in page.answer()
    assert "Walk first" in page.refusal("walk", arrow) and "Walk first" in page.refusal("forget")
    for _ in "double", "click":
        page.act("walk", f"card {name(page.game()[0][3])}")
    assert "You have won" in page.remark() and "won" in page.refusal("walk", arrow)
    page.act("target", "card 7,1")
    assert "walk" not in page.remark() and "won" not in page.remark()


@pytest.mark.parametrize("question", ["plan", "advise", "rival"])
def test_nothing_wins_before_a_push(question):
    page = Page(f"{OPEN} last=1,2", "advise")
    page.act("set", "question", question)
    assert "first: tap an arrow" in page.refusal("walk", "card 3,3")
    page.act("piece", "card 3,3")
    assert page.game()[0][2] == (3, 3) and "won" not in page.remark()


def test_a_rivals_push_onto_the_star_is_no_win():
    page = Page("┌─┐/│└┤/└─┘ spare=│ piece=3,2 target=spare", "rival")
    page.act("walk", "push 1,2")
    assert page.game()[0][2:] == ((1, 2), (1, 2)) and page.remark().startswith("Your push")


def test_the_same_size_keeps_the_board():
    page = Page(OPEN)
    page.act("set", "size", "3")
    assert page.state["position"] == OPEN
    page.act("set", "size", "5")
    assert len(page.game()[0][0]) == 25


def test_released_links_keep_their_meaning():
    assert "You have won" in Page(OPEN.replace("1,1", "3,3"), "advise").remark()
    assert "1 turn" in Page(f"{OPEN} last=1,2").answer()["sections"][0]["title"]
    page = Page(f"{OPEN} last=1,2", "rival")  # the walk could be finished on the rival's turn
    page.act("walk", "card 1,2")
    page.act("walk", "push 2,1")
    assert page.state["question"] == "advise"


@pytest.mark.parametrize("fields", [{"turn": "soon"}, {"turn": "pushed"}, {"question": "why"}])
def test_a_bad_link_is_an_error_that_a_deal_mends(fields):
    page = Page(OPEN)
    page.state |= fields
    assert "expected" in page.answer()["error"]["message"]
    page.act("deal", "", "3")
    assert page.remark().startswith("Your push")


def test_the_palette_starts_with_the_boxed_cards_and_has_every_shape():
    assert set(PALETTE[:10]) == set(brute.BOXED)
    assert set().union(*map(brute.turnings, PALETTE)) == set(brute.ANY)


@pytest.mark.parametrize("question", ["plan", "advise"])
@pytest.mark.parametrize("seed", range(12))
def test_the_advice_leads_to_a_win_by_the_command_lines_turns(puzzles, question, seed):
    page, random, lengths = Page(dealt(seed, 5 + seed % 2 * 2), question), Random(seed), []
    for _ in range(20):
        if page.state["question"] == "rival":
            page.act("walk", f"push {name(random.choice(brute.moves(*page.game()))[0])}")
        arrow = page.red_arrow()
        for taps in range(3, 0, -1):
            if f"spare {['once', 'twice', '3 times'][taps - 1]}" in page.remark():
                page.act("walk", "spare")
                assert page.red_arrow() == arrow
        case = asked(puzzles, page)
        move = case.get("move") or case["turns"][0]
        lengths.append(len(case.get("turns", ())))
        page.act("walk", arrow)
        page.act("walk", f"card {name(page.advised_stop())}")
        assert page.game() == Page(move["after"]).game()
        if "You have won" in page.remark():
            break
    assert "You have won" in page.remark()
    assert question == "advise" or lengths == list(range(lengths[0], 0, -1))


class Referee:
    """The game as the box has it, which knows what may be done and what it leads to."""

    def __init__(self, page):
        (self.game, self.last), self.question = page.game(), page.state["question"]
        self.must_walk = self.may_walk = False

    @property
    def stops(self):
        return list(brute.distances(self.game[0], self.game[2])) if self.may_walk else []

    @property
    def is_won(self):
        return self.may_walk and not self.must_walk and self.game[2] == self.game[3]

    def push(self, entry):
        self.game, self.last = brute.push(self.game, entry, self.game[1]), entry
        self.must_walk = self.may_walk = self.question != "rival"
        self.question = self.question.replace("rival", "advise")
        return "walk", f"push {name(entry)}"

    def walk(self, stop):
        self.game, self.must_walk = (*self.game[:2], stop, self.game[3]), False
        self.question = self.question.replace("advise", "rival")
        return "walk", f"card {name(stop)}"

    def turn_the_spare(self):
        turned = {"NESW"["WNES".index(side)] for side in self.game[1]}
        self.game = self.game[0], "".join(s for s in "NESW" if s in turned), *self.game[2:]
        return "walk", "spare"

    def set_up(self, tool, square, card):
        cards, spare, piece, target = before = self.game
        self.game = {
            "change": (cards | {square: card}, spare, piece, target),
            "piece": (cards, spare, square, target),
            "target": (cards, spare, piece, square),
        }[tool]
        if self.game != before:
            self.must_walk = self.may_walk = self.must_walk and tool != "piece"
        return tool, f"card {name(square)}", card

    def ask(self, question):
        if question == "advise" and not self.must_walk and not self.is_won:
            self.may_walk = False
        self.question, self.must_walk = question, self.must_walk and question != "rival"
        return "set", "question", question

    def anything(self, random):
        square, card = random.choice(list(self.game[0])), random.choice(PALETTE[:10])
        actions = [
            self.turn_the_spare,
            lambda: self.set_up(random.choice(["change", "piece", "target"]), square, card),
            lambda: self.ask(random.choice(["plan", "advise", "rival"])),
        ]
        if self.may_walk and not self.is_won:
            actions += [lambda: self.walk(random.choice(self.stops))] * 2
        if not self.must_walk and not self.is_won:
            actions += [lambda: self.push(random.choice(brute.moves(self.game, self.last))[0])] * 4
        return random.choice(actions)()


def assert_the_best_stop(puzzles, page, referee):
    cards, spare, _, target = referee.game
    games = {stop: (cards, spare, stop, target) for stop in referee.stops}
    if referee.question == "advise":
        safe = {s: sum(brute.safe_replies(g, referee.last).values()) for s, g in games.items()}
        best = safe[page.advised_stop()]
        assert best == max(safe.values()) and f"{best or 'None'} " in page.remark()
        return
    lines = [re.sub(r"piece=\S+", f"piece={name(s)}", page.state["position"]) for s in games]
    cases = json_cases(puzzles("maze", "plan", "--json", stdin="\n".join(lines)))
    turns = {s: len(case["turns"] or range(9)) for s, case in zip(games, cases, strict=True)}
    best = turns[page.advised_stop()]
    assert best == min(turns.values())
    assert (f"win in {best} turn" if best < 9 else "No stop has a plan") in page.remark()


@pytest.mark.parametrize("seed", range(8))
def test_any_legal_action_is_taken_and_answered_as_by_the_command_line(puzzles, seed):
    random = Random(seed)
    page = Page(dealt(seed, 3 + seed % 2 * 2), ["plan", "advise"][seed // 4])
    referee = Referee(page)
    for _ in range(50):
        page.act(*referee.anything(random))
        assert page.game() == (referee.game, referee.last)
        assert page.state["question"] == referee.question
        reply = page.answer()
        assert ("You have won" in reply["remark"]) == referee.is_won
        if referee.is_won:
            continue
        if referee.game[3] in referee.stops:
            assert page.advised_stop() == referee.game[3]
        elif referee.must_walk:
            assert_the_best_stop(puzzles, page, referee)
        elif referee.question == "rival":
            assert "rival's turn" in reply["remark"] and "sections" not in reply
        else:
            [section] = reply["sections"]
            _, *words = shlex.split(section["command"])
            assert words == ["maze", referee.question, page.state["position"]]
            assert puzzles(*words).out.endswith(section["text"] + "\n")
