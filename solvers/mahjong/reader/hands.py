"""A hand line as each question needs it, with any fault pointed at."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from operator import itemgetter
from struct import Struct
from typing import Any, NamedTuple, cast

from models.mahjong.riichi.position import Position, Situation
from models.mahjong.riichi.situations import contradictions, doubts
from models.mahjong.rules import JUDGE, RIICHI, Rules
from models.mahjong.tiles import HAND_SIZE, TILES, Hand
from models.notation.errors import NotationError
from models.notation.mahjong import PLAYER_LETTERS, Located, as_tiles, locate_tiles, spell
from solvers.core.answers import one_case
from solvers.core.errors import InputError, note
from solvers.core.source import Source, only_case
from solvers.display.words import counted, listed
from solvers.mahjong.reader.files import read_lines
from solvers.mahjong.reader.line import SETTINGS, TILED, HandLine, note_backs, parse_line, setting

_TILE_NAMED = {repr(tile).encode(): tile for tile in TILES}
_two_at_a_time = Struct("2s" * HAND_SIZE).unpack


def read_hand(text: str, rules: Rules = RIICHI) -> Position:
    """A hand line with any number of tiles, as while it is being put together."""

    def read(source: Source) -> Iterator[Position]:
        lines = (_parsed(each, source, rules) for each in source)
        return (line.position(replace(Situation(), **line.settings)) for line in lines)

    return only_case(read, text, "hand") if text.strip() else Position(())


def read_hands(source: Source, rules: Rules = JUDGE) -> Iterator[Hand | Position]:
    """Whole hands. One with declared melds comes as a position."""
    return read_lines(source, partial(_read_whole, rules, rules.sizes))


def _read_whole(rules: Rules, sizes: frozenset[int], text: str, source: Source) -> Hand | Position:
    # The judge's own spelling is by far the commonest, and needs no parser.
    if len(text) == 2 * HAND_SIZE and HAND_SIZE in sizes and text.isascii() and not rules.without:
        try:
            return cast(Hand, itemgetter(*_two_at_a_time(text.encode()))(_TILE_NAMED))
        except KeyError:
            pass
    line = _parsed(text, source, rules)
    _check_size(line, text, source, rules.sizes_beside(len(line.melds)), with_offer=True)
    position = line.position(Situation())
    return position.taken() if position.melds else position.with_offer


class HandReader(NamedTuple):
    """What holds for every hand of a run."""

    rules: Rules
    settings: Mapping[str, Any]
    situation: Situation
    seen: Hand = ()

    @classmethod
    def of(cls, rules: Rules, settings: Mapping[str, Any], seen: Hand = ()) -> "HandReader":
        given = {name: value for name, value in settings.items() if value is not None}
        if given.pop("ron", False) and given.setdefault("tsumo", False):
            raise ValueError("expected ron or tsumo, found both")
        if unknown := given.keys() - SETTINGS.keys():
            raise TypeError(
                f"unexpected keyword {min(unknown)!r}; the situation has {listed(SETTINGS)}"
            )
        for name in {"round", "seat"} & given.keys():
            given[name] = (
                setting(name, given[name]) if isinstance(given[name], str) else given[name]
            )
        situation = Situation(**given)
        for tile, copies in Counter(seen + situation.shown).items():
            if copies > (rules.copies or copies):
                raise ValueError(f"expected at most {rules.copies} of {tile}, found {copies}")
        for name in "indicators", "ura":
            if isinstance(given.get(name), str) and not getattr(situation, name):
                note(f"note: {name} is given no tile, so it counts for nothing")
        for tile in sorted(set(rules.without).intersection(seen + situation.shown)):
            raise ValueError(f"{rules.name} rules have no {spell([tile], PLAYER_LETTERS)}")
        return cls(rules, given, situation, seen)

    def in_play(self, text: str, source: Source) -> tuple[Position, str]:
        """A hand of any size that play can reach, and the suit letters that it was written in."""
        line = _parsed(text, source, self.rules)
        called = len(line.melds)
        shapes = self.rules.shapes_for(len(line.hand), called)
        if not shapes or (line.offer and len(line.hand) in shapes[0].sizes):
            sizes = [
                size
                for size in range(1, max(self.rules.sizes) + 1)
                if (shapes := self.rules.shapes_for(size, called))
                and not (line.offer and size in shapes[0].sizes)
            ]
            _check_size(line, text, source, sizes, with_offer=False)
        return self._position(line, source, has_won=False), line.letters

    def won(self, text: str, source: Source) -> tuple[Position, str]:
        """A whole hand, with its winning tile on offer."""
        line = _parsed(text, source, self.rules)
        _check_size(line, text, source, self.rules.sizes_beside(len(line.melds)), with_offer=True)
        if line.offer is None:
            line.offer = index, tile, _ = line.hand.pop()
            name = spell([tile], line.letters)
            source.place.note(index, f"the last tile is taken as the winning one; +{name} says so")
        for name in ("draws", "against", "discards") if line.settings else ():
            if name in line.settings:
                why = ", which does not check furiten" if name == "discards" else ""
                source.place.note(line.indexes[name], f"{name}= has no bearing on a score{why}")
        return self._position(line, source, has_won=True), line.letters

    def given(self, hand: Any, has_won: bool) -> tuple[Position, str]:
        """A function's argument: text, tiles or a position."""
        hand = one_case(hand)
        if isinstance(hand, str):
            read_one = self.won if has_won else self.in_play
            if "\n" not in hand.strip():  # a lone line is no heading
                source = Source.argument(hand, "hand")
                return read_one(source.next("a hand"), source)
            return only_case(partial(read_lines, read_one=read_one), hand, "hand")
        position = hand if isinstance(hand, Position) else Position(as_tiles(hand))
        rivers = {"against": self.situation.against + position.situation.against}
        situation = replace(position.situation, **{**self.settings, **rivers})
        position = replace(position, situation=situation)
        if has_won and position.offer is None and position.hand:
            last = position.hand[-1]
            rest = position.less(last)
            position = replace(rest, offer=last, red_offer=rest.reds != position.reds)
        position.check(self.rules, self.seen)
        for word, need in contradictions(position, has_won, self.rules):
            raise ValueError(f"{word} needs {need}")
        for _, doubt in doubts(position):
            note(f"note: {doubt}")
        return position, PLAYER_LETTERS

    def _position(self, line: HandLine, source: Source, has_won: bool) -> Position:
        settings: dict[str, Any] = {**self.settings, **line.settings}
        situation = Situation(**settings) if line.settings else self.situation
        if "against" in line.settings:  # to drop an opponent would make tiles look safe
            situation = replace(situation, against=self.situation.against + situation.against)
        for name in (line.settings.keys() & self.settings.keys()) - {"against"}:
            if getattr(situation, name) != getattr(self.situation, name):
                source.place.note(line.indexes[name], f"this stands in place of --{name}")
        # The tiles that the line names are counted where they stand, so as to point at a fifth.
        others = situation
        if named := [name for name in TILED if name in line.settings]:
            unnamed = dict.fromkeys(named, ()) | {"against": self.situation.against}
            others = replace(situation, **unnamed)  # type: ignore[arg-type]
        check_copies(line.tiles(), self.seen + others.shown, self.rules, source, line.letters)
        position = line.position(situation)
        for word, need in (
            contradictions(position, has_won, self.rules) if line.settings or self.settings else ()
        ):
            index = line.indexes.get(word.replace("-", "_"), 0)
            raise InputError(source.place, index, f"{word} needs {need}")
        for word, doubt in doubts(position):
            source.place.note(line.indexes.get(word, 0), doubt)
        return position


def read_seen(given: Hand | str, name: str, rules: Rules, already: Hand = ()) -> Hand:
    """Tiles that are in sight and out of reach."""
    if not isinstance(given, str):
        return as_tiles(given)
    source, seen = Source.argument(given, name), Hand()
    for text in source:
        try:
            tiles = list(locate_tiles(text))
        except NotationError as fault:
            raise source.locate(fault) from None
        note_backs(text, source.place)
        check_copies(tiles, already + seen, rules, source, PLAYER_LETTERS)
        seen += tuple(tile for _, tile, _ in tiles)
    return seen


def check_copies(
    tiles: Iterable[Located], seen: Hand, rules: Rules, source: Source, letters: str
) -> None:
    copies = Counter(seen)
    for index, tile, _ in tiles if rules.copies else ():
        copies[tile] += 1
        if copies[tile] > (rules.copies or 0):
            most = counted(rules.copies or 0, "copy", "copies")
            found = "a fifth" if rules.copies == 4 else "one more"
            found += " (counting --seen and the like)" if tile in seen else ""
            expected = f"at most {most} of {spell([tile], letters)} under {rules.name} rules"
            raise source.error(expected, found, index)


def _parsed(text: str, source: Source, rules: Rules) -> HandLine:
    try:
        return parse_line(text, source.place, rules)
    except NotationError as fault:
        raise source.locate(fault) from None


def _check_size(
    line: HandLine, text: str, source: Source, sizes: Sequence[int], with_offer: bool
) -> None:
    tiles = [*line.hand, line.offer] if with_offer and line.offer else line.hand
    if len(tiles) in sizes:
        return
    if not sizes:
        raise source.error("fewer called melds", str(len(line.melds)), line.melds[-1][0][0][0])
    beside = [counted(len(line.melds), "called meld")] if line.melds else []
    beside += ["the tile on offer"] if line.offer and not with_offer else []
    expected = f"{listed(sizes, 'or')} tiles" + (f" beside {listed(beside)}" if beside else "")
    index = (
        line.hand[min(sizes[-1], len(line.hand) - 1)][0] if len(tiles) > sizes[-1] else len(text)
    )
    raise source.error(expected, str(len(tiles)), index)
