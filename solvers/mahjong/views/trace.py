"""The general view of backtracking, with groups written as players write them."""

from models.mahjong.tiles import Group
from models.notation.mahjong import abbreviate
from solvers.constraints.questions.trace import Backtracking
from solvers.constraints.views.trace import BacktrackingView


class MahjongBacktrackingView(BacktrackingView):
    def name(self, value: object) -> str:
        return abbreviate(value).replace(" ", "") if isinstance(value, Group) else str(value)


class HandTraceView(MahjongBacktrackingView):
    def verdict(self, trace: Backtracking) -> str:
        outcome = "wins" if trace.effort["solutions"] else "does not win"
        return f"{super().verdict(trace)} So the hand {outcome}."
