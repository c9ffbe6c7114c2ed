"""How far off a hand is: in words, as data and as a picture."""

from collections.abc import Iterator

from models.mahjong.notation import abbreviate, spell
from solvers.display.figures import Figure, caption
from solvers.display.styled import FAINT, Line, paint
from solvers.display.words import counted, wrapped
from solvers.mahjong.questions.analyze import Analysis, Outlook
from solvers.mahjong.views.drawing import draw_hand
from solvers.mahjong.views.solve import split_lines
from solvers.protocol import View


def _standing(shanten: int) -> str:
    meaning = {-1: "a winning hand", 0: "ready"}
    return f"Shanten {shanten}: {meaning.get(shanten) or counted(shanten, 'tile') + ' from ready'}."


def _accepted(outlook: Outlook, letters: str) -> str:
    # A non-breaking space keeps each count on the line of its tile.
    kinds = ", ".join(
        spell([kind], letters) + ("" if left is None else f"\xa0({left})")
        for kind, left in outlook.accepts.items()
    )
    total = "" if outlook.remaining is None else f"; {counted(outlook.remaining, 'tile')} left"
    label = "Improved by " if outlook.shanten else "Waits on "
    return wrapped(kinds + total.replace(" t", "\xa0t"), label).replace("\xa0", " ")


class AnalyzeView(View[Analysis]):
    def title(self, answer: Analysis) -> str:
        notes = [f"{answer.rules.name} rules"]
        if called := (max(answer.rules.sizes) - len(answer.hand)) // 3:
            notes.append(f"{counted(called, 'meld')} called")
        if answer.seen:
            notes.append(f"{counted(len(answer.seen), 'tile')} seen")
        return f"{abbreviate(answer.hand, answer.letters)}  ({', '.join(notes)})"

    def text(self, answer: Analysis) -> Iterator[Line]:
        outlook, letters = answer.outlook(), answer.letters
        yield _standing(outlook.shanten)
        if not answer.must_discard:
            yield _accepted(outlook, letters)
        elif outlook.shanten < 0:
            yield from (line for _, split in answer.wins() for line in split_lines(split, letters))
        else:
            yield paint("Discard  Shanten  Left  Accepts", FAINT)
            for tile, after in answer.discards():
                left = "-" if after.remaining is None else after.remaining
                accepts = abbreviate(after.accepts, letters)
                yield f"{spell([tile], letters):7}  {after.shanten:7}  {left:>4}  {accepts}"

    def details(self, answer: Analysis) -> dict[str, object]:
        letters = answer.letters

        def as_data(outlook: Outlook) -> dict[str, object]:
            accepts = [spell([kind], letters) for kind in outlook.accepts]
            return {"shanten": outlook.shanten, "accepts": accepts, "remaining": outlook.remaining}

        keys = {"hand": spell(answer.hand, letters), "rules": answer.rules.name}
        if not answer.must_discard:
            return {**keys, **as_data(answer.outlook())}
        return {
            **keys,
            "shanten": answer.shanten,
            "splits": [[spell(group, letters) for group in split] for _, split in answer.wins()],
            "discards": [
                {"tile": spell([tile], letters), **as_data(after)}
                for tile, after in answer.discards()
            ],
        }

    def picture(self, answer: Analysis) -> list[Figure]:
        return [draw_hand(answer.hand), caption(_standing(answer.shanten))]


VIEW = AnalyzeView()
