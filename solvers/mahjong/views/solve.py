"""Whether a hand wins: in words, as data and as a picture."""

from collections.abc import Iterator

from models.mahjong.notation import CONTEST_LETTERS, abbreviate, spell
from models.mahjong.problem import Split, splits
from models.mahjong.rules import group_name
from solvers.display.figures import Figure, caption
from solvers.display.styled import FAINT, Line, paint
from solvers.display.words import WIDTH, counted, wrapped
from solvers.mahjong.engine.causes import Cause, causes
from solvers.mahjong.questions.solve import MahjongAnswer
from solvers.mahjong.views.drawing import draw_groups, draw_hand
from solvers.protocol import View


def split_lines(split: Split, letters: str = CONTEST_LETTERS) -> list[Line]:
    """The groups, with what each is called under it if there is room."""
    width = max(7, 2 * max(map(len, split)))
    if len(split) * (width + 2) > WIDTH:
        return [wrapped(" ".join(spell(group, letters) for group in split), "  ")]
    groups = "".join(f"  {spell(group, letters):{width}}" for group in split)
    names = "".join(f"  {group_name(group):{width}}" for group in split)
    return [groups.rstrip(), paint(names.rstrip(), FAINT)]


def _causes(answer: MahjongAnswer) -> list[Cause]:
    return [] if answer.solved else list(causes(answer.hand, answer.rules))


class SolveView(View[MahjongAnswer]):
    def title(self, answer: MahjongAnswer) -> str:
        return answer.verdict

    def text(self, answer: MahjongAnswer) -> Iterator[Line]:
        yield f"Hand: {abbreviate(answer.hand)}"
        for shape in answer.shapes():
            ways = splits(answer.hand, shape)
            yield f"It splits into {shape.name} in {counted(len(ways), 'way')}:"
            yield from (line for split in ways for line in split_lines(split))
        yield from (wrapped(cause.sentence, "- ") for cause in _causes(answer))

    def details(self, answer: MahjongAnswer) -> dict[str, object]:
        return {
            "solved": answer.solved,
            "verdict": answer.verdict,
            "hand": spell(answer.hand),
            "splits": [list(map(spell, split)) for split in answer.splits()],
            "reasons": [cause.sentence for cause in _causes(answer)],
        }

    def picture(self, answer: MahjongAnswer) -> list[Figure]:
        if answer.solved:
            return list(map(draw_groups, answer.splits()))
        found = _causes(answer)
        hand = draw_hand(answer.hand, {tile for cause in found for tile in cause.tiles})
        return [hand, *(caption(cause.sentence, width=hand.width) for cause in found)]


VIEW = SolveView()
