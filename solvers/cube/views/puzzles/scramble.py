"""Any puzzle's scrambles, as lines that the other commands read."""

from solvers.cube.questions.puzzles.scramble import Words
from solvers.display.figures import Figure, caption
from solvers.display.words import counted
from solvers.protocol import MOST_DRAWN, View


class WordsView(View[Words]):
    def title(self, answer: Words) -> str:
        return counted(len(answer), "scramble")

    def text(self, answer: Words) -> list[str]:
        return list(answer)

    def details(self, answer: Words) -> dict[str, object]:
        return {"scrambles": list(answer)}

    def picture(self, answer: Words) -> list[Figure]:
        return list(map(caption, answer.cases[:MOST_DRAWN]))


VIEW = WordsView()
