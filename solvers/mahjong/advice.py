"""An analysis in words and as data."""

from models.lettering import FAINT, paint
from models.mahjong.notation import abbreviate, spell
from models.words import counted, wrapped
from solvers.mahjong.analysis import Analysis, Outlook
from solvers.mahjong.presenter import split_lines


def headline(analysis: Analysis) -> str:
    hand, rules, seen, letters = analysis
    called = 4 - len(hand) // 3
    notes = [f"{rules.name} rules"] + [f"{counted(called, 'meld')} called"] * bool(called)
    notes += [f"{counted(len(seen), 'tile')} seen"] * bool(seen)
    return f"{abbreviate(hand, letters)}  ({', '.join(notes)})"


def _standing(shanten: int) -> str:
    meaning = {-1: "a winning hand", 0: "ready"}
    return f"Shanten {shanten}: {meaning.get(shanten) or counted(shanten, 'tile') + ' from ready'}."


def explain(analysis: Analysis) -> str:
    outlook, letters = analysis.outlook(), analysis.letters
    lines = [_standing(outlook.shanten)]
    if not analysis.must_discard:
        # A non-breaking space keeps each count on the line of its tile.
        kinds = ", ".join(
            spell([kind], letters) + f"\xa0({left})" * (left is not None)
            for kind, left in outlook.accepts.items()
        )
        total = "" if outlook.remaining is None else f"; {counted(outlook.remaining, 'tile')} left"
        label = "Improved by " if outlook.shanten else "Waits on "
        lines.append(wrapped(kinds + total.replace(" t", "\xa0t"), label).replace("\xa0", " "))
    elif outlook.shanten < 0:
        for shape, split in analysis.wins():
            groups = " ".join(spell(group, letters) for group in split)
            lines += (
                [f"  {groups}  ({shape.name})"] if shape.distinct else split_lines(split, letters)
            )
    else:
        lines.append(paint("Discard  Shanten  Left  Accepts", FAINT))
        for tile, after in analysis.discards():
            left = "-" if after.remaining is None else after.remaining
            accepts = abbreviate(after.accepts, letters)
            lines.append(f"{spell([tile], letters):7}  {after.shanten:7}  {left:>4}  {accepts}")
    return "\n".join(lines)


def details(analysis: Analysis) -> dict[str, object]:
    letters = analysis.letters

    def as_data(outlook: Outlook) -> dict[str, object]:
        accepts = [spell([kind], letters) for kind in outlook.accepts]
        return {"shanten": outlook.shanten, "accepts": accepts, "remaining": outlook.remaining}

    keys = {"hand": spell(analysis.hand, letters), "rules": analysis.rules.name}
    if not analysis.must_discard:
        return {**keys, **as_data(analysis.outlook())}
    return {
        **keys,
        "shanten": analysis.outlook().shanten,
        "splits": [[spell(group, letters) for group in split] for _, split in analysis.wins()],
        "discards": [
            {"tile": spell([tile], letters), **as_data(after)}
            for tile, after in analysis.discards()
        ],
    }
