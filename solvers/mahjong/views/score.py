"""What a hand is worth: in words, as data and as a picture."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from models.mahjong.riichi.points import Item, Value
from models.notation.mahjong import abbreviate, parse_tiles, spell
from solvers.display.styled import Line
from solvers.display.words import entry, listed, wrapped
from solvers.mahjong.engine.causes import Cause, causes
from solvers.mahjong.questions.score import Score
from solvers.mahjong.views.hands import hand_text, meld_text, situation_text, worth
from solvers.protocol import View

if TYPE_CHECKING:
    from solvers.display.figures import Figure

_NO_YAKU = "It is complete, but cannot win without a yaku. Dora and red fives are not yaku."
_spell_group = lru_cache(maxsize=1024)(spell)


def _causes(answer: Score) -> list[Cause]:
    if answer.solved:
        return []
    return list(causes(answer.position.taken(), answer.rules, answer.letters))


def _reading(answer: Score, value: Value) -> str:
    groups = [abbreviate(group, answer.letters) for group in value.split]
    return " ".join([*groups, *(meld_text(meld, answer.letters) for meld in answer.position.melds)])


def _won(answer: Score, value: Value) -> str:
    waits = {"two pairs": "a wait on two pairs", "edge": "an edge wait"}
    wait = waits.get(value.wait, f"a {value.wait} wait")
    return f"completing {abbreviate(value.completed, answer.letters)} from {wait}"


def _fu_name(item: Item, letters: str) -> str:
    """An item of fu has for its meaning the tile that earns it, if any does."""
    if not item.meaning:
        return item.name
    return f"{item.name} of {spell(parse_tiles(item.meaning), letters)}"


class _Row(NamedTuple):
    label: str  # on the first row of its kind alone
    amount: str
    name: str


def _sums(answer: Score) -> list[_Row]:
    """The han and the fu of the best reading, item by item."""
    best = answer.values[0]
    rows = []
    for number, item in enumerate(best.yaku):
        name = f"{item.name} ({item.meaning})" if item.meaning else item.name
        rows.append(_Row("" if number else "Han", str(item.amount), name))
    if best.is_yakuman:  # fu make no difference to it
        return rows
    for number, item in enumerate(best.fu_items):
        rows.append(_Row("" if number else "Fu", str(item.amount), _fu_name(item, answer.letters)))
    total = sum(item.amount for item in best.fu_items)
    if total != best.fu:
        rows.append(_Row("", str(best.fu), f"in all, rounded up from {total}"))
    return rows


def _paid(answer: Score) -> str:
    names = {"discarder": "the discarder", "dealer": "the dealer", "others": "each of the others"}
    shares = listed(
        f"{amount:,} by {names[who]}" if who in names else f"{amount:,} in {who}"
        for who, _, amount in answer.values[0].payments
    )
    honba = answer.position.situation.honba
    return f"{shares}, with {honba} honba" if honba else shares


def _lesser(answer: Score) -> Iterator[str]:
    """Each other reading, and what it lacks."""
    best, *others = answer.values
    for other in others if best.yaku else ():
        if (other.han, other.fu) == (best.han, best.fu) and other.split == best.split:
            continue
        how = _won(answer, other)
        reading = how if other.split == best.split else f"{_reading(answer, other)}, {how}"
        yield f"{reading}: {worth(other)}{_shortfall(other, best)}"


def _shortfall(other: Value, best: Value) -> str:
    """Why a reading is not the best, as a clause to follow its worth."""
    best_yaku = [item.name for item in best.yaku]
    own_yaku = [item.name for item in other.yaku]
    lacks = [name for name in best_yaku if name not in own_yaku]
    gains = [name for name in own_yaku if name not in best_yaku]
    if own_yaku and lacks:
        instead = f", only {listed(gains)}" if gains else ""
        return f"; it has no {listed(lacks, 'or')}{instead}"
    if own_yaku == best_yaku and other.fu < best.fu:
        return f"; it has {best.fu - other.fu} fu less"
    return "; it is worth the same" if other.points == best.points else ""


def _hint(answer: Score) -> str:
    is_closed = answer.position.is_closed
    return f"{_NO_YAKU} Riichi or tsumo would give it one." if is_closed else _NO_YAKU


def _furiten(answer: Score) -> str:
    tiles = listed(spell([tile], answer.letters) for tile in answer.barred_by)
    return f"The hand waits on {tiles}, which you have discarded, so it can win only by tsumo."


class ScoreView(View[Score]):
    def title(self, answer: Score) -> str:
        result = worth(answer.values[0]) if answer.solved else "not a winning hand"
        if answer.furiten:
            would_be = "it would be" if answer.values[0].yaku else "it also has"
            result = f"furiten bars this ron; {would_be} {result}"
        return wrapped(f"{hand_text(answer.position, answer.letters)}: {result}")

    def text(self, answer: Score) -> Iterator[Line]:
        if not answer.solved:
            yield from (wrapped(cause.sentence, "- ") for cause in _causes(answer))
            return
        best = answer.values[0]
        if answer.furiten:
            yield wrapped(_furiten(answer))
        situation = situation_text(answer.position, answer.letters)
        yield entry("Won by", situation if answer.position.situation.tsumo else f"ron {situation}")
        yield entry("Split", f"{_reading(answer, best)}, {_won(answer, best)}")
        if not best.yaku:
            yield wrapped(_hint(answer))
            return
        yield from (entry(label, f"{amount:>3}  {name}") for label, amount, name in _sums(answer))
        yield entry("Paid", _paid(answer))
        yield from (entry("Or", line) for line in _lesser(answer))

    def details(self, answer: Score) -> dict[str, object]:
        letters = answer.letters
        best = answer.values[0] if answer.solved else None
        keys = {
            "hand": spell(answer.position.with_offer, letters),
            "melds": [_spell_group(meld.group, letters) for meld in answer.position.melds],
            "solved": answer.solved,
            "furiten": answer.furiten,
            "yaku": [{"name": item.name, "han": item.amount} for item in best.yaku] if best else [],
            "han": answer.han,
            "fu": answer.fu,
            "points": answer.points,
            "payments": {who: amount for who, _, amount in best.payments} if best else {},
        }
        if best is None:
            return keys | {"reasons": [cause.sentence for cause in _causes(answer)]}
        split = [_spell_group(group, letters) for group in best.split]
        return keys | {"limit": best.limit or None, "split": split, "wait": best.wait}

    def picture(self, answer: Score) -> list["Figure"]:
        # These take as long to import as a hundred hands take to score.
        from solvers.display.figures import MUTED, caption, heading, table
        from solvers.mahjong.views.drawing import draw_groups, draw_loss

        position, letters = answer.position, answer.letters
        if not answer.solved:
            return draw_loss(position, _causes(answer), letters)
        best = answer.values[0]
        groups = draw_groups(best.split, position.melds, letters, position.taken().reds)
        way = "Tsumo" if position.situation.tsumo else "Ron"
        figures = [groups, caption(f"{way}, {_won(answer, best)}.", width=groups.width)]
        if answer.furiten:
            figures.insert(0, caption(_furiten(answer), width=groups.width))
        if not best.yaku:
            return [*figures, caption(_hint(answer), width=groups.width)]
        rows = [
            [caption(label, fill=MUTED), heading(amount, 14), caption(name)]
            for label, amount, name in [*_sums(answer), _Row("Paid", "", _paid(answer))]
        ]
        others = (caption(f"Or {line}.", 13, groups.width, fill=MUTED) for line in _lesser(answer))
        return [*figures, table(rows, 1), *others]
