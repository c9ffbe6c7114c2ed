"""Dealt hands, as lines that the other commands read."""

from models.mahjong.notation import PLAYER_LETTERS, abbreviate
from models.mahjong.position import Position
from models.mahjong.tiles import Hand
from solvers.display.figures import Figure
from solvers.display.words import counted
from solvers.mahjong.questions.deal import Deal
from solvers.mahjong.views.drawing import draw_position
from solvers.protocol import MOST_DRAWN, View


def _position(hand: Hand | Position) -> Position:
    return hand if isinstance(hand, Position) else Position(hand)


def dealt_line(hand: Hand | Position) -> str:
    position = _position(hand)
    return abbreviate(position.hand, PLAYER_LETTERS, position.reds).replace(" ", "")


class DealView(View[Deal]):
    def title(self, answer: Deal) -> str:
        return counted(len(answer), "hand")

    def text(self, answer: Deal) -> list[str]:
        return list(map(dealt_line, answer))

    def details(self, answer: Deal) -> dict[str, object]:
        return {"hands": self.text(answer)}

    def picture(self, answer: Deal) -> list[Figure]:
        return [
            draw_position(_position(hand), PLAYER_LETTERS) for hand in answer.cases[:MOST_DRAWN]
        ]


VIEW = DealView()
