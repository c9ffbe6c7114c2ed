"""Dealt games, as lines that the other commands read."""

from models.maze.notation import write_position
from solvers.display.figures import Figure
from solvers.display.words import counted
from solvers.maze.questions.deal import Deal
from solvers.maze.views.drawing import draw_bare
from solvers.protocol import MOST_DRAWN, View


class DealView(View[Deal]):
    def title(self, answer: Deal) -> str:
        return counted(len(answer), "game")

    def text(self, answer: Deal) -> list[str]:
        return list(map(write_position, answer))

    def details(self, answer: Deal) -> dict[str, object]:
        return {"positions": self.text(answer)}

    def picture(self, answer: Deal) -> list[Figure]:
        return [draw_bare(position)[1] for position in answer.cases[:MOST_DRAWN]]


VIEW = DealView()
