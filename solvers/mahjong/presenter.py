"""A Mahjong answer in words, as data and as a picture."""

from models.drawing import Figure, caption, row
from models.lettering import FAINT, paint
from models.mahjong.notation import CONTEST_LETTERS, abbreviate, spell
from models.mahjong.picture import draw_groups, draw_tiles
from models.mahjong.rules import group_name
from models.mahjong.tiles import by_suit
from models.words import counted, wrapped
from solvers.mahjong.causes import causes, remarks
from solvers.mahjong.solver import MahjongAnswer, Split


def split_lines(split: Split, letters: str = CONTEST_LETTERS) -> list[str]:
    """The groups, with what each is called under it."""
    groups = "".join(f"  {spell(group, letters):7}" for group in split)
    names = "".join(f"  {group_name(group):7}" for group in split)
    return [groups.rstrip(), paint(names.rstrip(), FAINT)]


def _reasons(answer: MahjongAnswer) -> list[str]:
    if answer.solved:
        return []
    return [cause.sentence for cause in causes(answer.hand)] + remarks(answer.hand)


def explain(answer: MahjongAnswer) -> str:
    lines = [f"Hand: {abbreviate(answer.hand)}"]
    if splits := answer.splits():
        lines.append(f"It splits into four melds and a pair in {counted(len(splits), 'way')}:")
        lines += [line for split in splits for line in split_lines(split)]
    return "\n".join(lines + [wrapped(reason, "- ") for reason in _reasons(answer)])


def details(answer: MahjongAnswer) -> dict[str, object]:
    return {
        "hand": spell(answer.hand),
        "splits": [list(map(spell, split)) for split in answer.splits()],
        "reasons": _reasons(answer),
    }


def picture(answer: MahjongAnswer) -> list[Figure]:
    if answer.solved:
        return list(map(draw_groups, answer.splits()))
    blamed = {tile for cause in causes(answer.hand) for tile in cause.tiles}
    hand = row([draw_tiles(held, blamed) for held in by_suit(answer.hand).values()], 18)
    return [hand, *(caption(reason, width=hand.width) for reason in _reasons(answer))]
