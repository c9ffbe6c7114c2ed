"""Dealt hands, as lines that the other commands read."""

from models.mahjong.notation import PLAYER_LETTERS, abbreviate
from models.mahjong.position import Position
from solvers.display.figures import Figure
from solvers.display.words import counted
from solvers.mahjong.questions.deal import Deal
from solvers.mahjong.views.drawing import draw_position
from solvers.protocol import MOST_DRAWN, View


class DealView(View[Deal]):
    def title(self, answer: Deal) -> str:
        return counted(len(answer), "hand")

    def text(self, answer: Deal) -> list[str]:
        return [abbreviate(hand, PLAYER_LETTERS).replace(" ", "") for hand in answer]

    def details(self, answer: Deal) -> dict[str, object]:
        return {"hands": self.text(answer)}

    def picture(self, answer: Deal) -> list[Figure]:
        return [draw_position(Position(hand), PLAYER_LETTERS) for hand in answer.cases[:MOST_DRAWN]]


VIEW = DealView()
