"""Does a hand win, what is it worth, and how far off is it?"""

from typing import TYPE_CHECKING

from solvers.core.registry import questions_on_demand

if TYPE_CHECKING:
    from solvers.mahjong.questions.advise import advise
    from solvers.mahjong.questions.analyze import analyze
    from solvers.mahjong.questions.deal import deal
    from solvers.mahjong.questions.score import score
    from solvers.mahjong.questions.solve import solve
    from solvers.mahjong.questions.trace import trace
else:  # start-up is half of the judge's time, so `solve` must not pay for the others
    __getattr__ = questions_on_demand("mahjong")

__all__ = ["advise", "analyze", "deal", "score", "solve", "trace"]
