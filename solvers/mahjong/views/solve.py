"""Whether a hand wins: in words, as data and as a picture."""

from collections.abc import Iterator

from models.mahjong.riichi.position import Position
from models.notation.mahjong import CONTEST_LETTERS, spell
from solvers.display.figures import Figure
from solvers.display.styled import Line
from solvers.display.words import counted, wrapped
from solvers.mahjong.engine.causes import Cause, causes
from solvers.mahjong.questions.solve import MahjongAnswer
from solvers.mahjong.views.drawing import draw_groups, draw_loss
from solvers.mahjong.views.hands import hand_text, split_lines
from solvers.protocol import View


def _causes(answer: MahjongAnswer) -> list[Cause]:
    return [] if answer.solved else list(causes(Position(answer.hand, answer.melds), answer.rules))


class SolveView(View[MahjongAnswer]):
    def title(self, answer: MahjongAnswer) -> str:
        return answer.verdict

    def text(self, answer: MahjongAnswer) -> Iterator[Line]:
        yield f"Hand: {hand_text(Position(answer.hand, answer.melds), CONTEST_LETTERS)}"
        for shape, ways in answer.ways().items():
            subject = "With its called melds it" if answer.melds else "It"
            yield f"{subject} splits into {shape.name} in {counted(len(ways), 'way')}:"
            for split in ways:
                yield from split_lines(split)
        yield from (wrapped(cause.sentence, "- ") for cause in _causes(answer))

    def details(self, answer: MahjongAnswer) -> dict[str, object]:
        return {
            "solved": answer.solved,
            "verdict": answer.verdict,
            "hand": spell(answer.hand),
            **({"melds": [spell(meld.group) for meld in answer.melds]} if answer.melds else {}),
            "splits": [list(map(spell, split)) for split in answer.splits()],
            "reasons": [cause.sentence for cause in _causes(answer)],
        }

    def picture(self, answer: MahjongAnswer) -> list[Figure]:
        if answer.solved:
            return [draw_groups(split, answer.melds) for split in answer.splits()]
        return draw_loss(Position(answer.hand, answer.melds), _causes(answer))
