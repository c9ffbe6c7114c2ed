"""Budgets, and answers that are defined outside the package."""

from dataclasses import dataclass

import pytest

from models.maze import Position
from solvers import details, draw, explain, maze
from solvers.core import budget
from solvers.core.answers import Shown
from solvers.core.budget import Budget, OutOfBudgetError
from solvers.display.figures import caption


def test_a_budget_allows_exactly_its_steps():
    steps = Budget(steps=10)
    steps.spend(4)
    assert steps.share_spent == 0.4
    steps.spend(6)
    with pytest.raises(OutOfBudgetError):
        steps.spend()


def test_time_off_the_clock_is_not_counted(monkeypatch):
    now = 0
    monkeypatch.setattr(budget, "monotonic", lambda: now)
    time = Budget(seconds=5)
    with time.off_the_clock():
        now += 100
    now += 4
    assert (time.elapsed, time.is_spent) == (4, False)
    now += 1
    assert time.is_spent


class TossView:
    def title(self, answer):
        return answer.side

    def text(self, answer):
        return ["It fell so."]

    def details(self, answer):
        return {"side": answer.side}

    def picture(self, answer):
        return [caption("A coin")]


@dataclass(frozen=True)
class Toss(Shown):
    side: str


@pytest.mark.parametrize("view", [TossView, f"{__name__}:TossView"])
def test_an_answer_of_your_own_names_its_view(view):
    toss = type("Toss", (Toss,), {"view": view})("Heads")
    assert (repr(toss), explain(toss)) == ("<Toss: Heads>", "Heads\nIt fell so.")
    assert details(toss) == {"side": "Heads"} and "A coin" in draw(toss).svg


def test_an_answer_with_no_view_can_still_be_printed():
    assert (repr(Toss("Heads")), Toss("Heads")._repr_html_()) == ("<Toss>", None)
    with pytest.raises(TypeError, match="an answer with a view"):
        explain(Toss("Heads"))


def test_a_subclass_of_a_models_value_is_drawn_as_that_value():
    class Own(Position):
        pass

    [dealt] = maze.deal(seed=1)
    assert draw(Own(dealt.game)) == draw(dealt)
