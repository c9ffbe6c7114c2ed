"""A hand line as each question needs it, with any fault pointed at."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from models.mahjong.riichi.position import Position, Situation
from models.mahjong.riichi.situations import contradictions, doubts
from models.mahjong.rules import RIICHI, Rules
from models.mahjong.tiles import TILES, Hand
from models.notation.errors import NotationError
from models.notation.mahjong import PLAYER_LETTERS, Located, as_tiles, locate_tiles, spell
from solvers.core.answers import one_case
from solvers.core.errors import InputError, note
from solvers.core.source import Source, only_case
from solvers.display.words import counted, listed
from solvers.mahjong.reader.files import Given, read_hands, read_lines
from solvers.mahjong.reader.line import HandLine, check_size, read_line, read_whole_line
from solvers.mahjong.reader.melds import note_backs
from solvers.mahjong.reader.settings import SETTINGS, TILED, setting


def read_hand(text: str, rules: Rules = RIICHI) -> Position:
    """A hand line with any number of tiles, as while it is being put together."""

    def read(source: Source) -> Iterator[Position]:
        lines = (read_line(each, source, rules) for each in source)
        return (line.position(replace(Situation(), **line.settings)) for line in lines)

    return only_case(read, text, "hand") if text.strip() else Position(())


def whole_hand(given: Given, rules: Rules) -> Position:
    """A function's argument as a position of a winning size, with any tile on offer taken."""
    hand = one_case(given)
    if isinstance(hand, str):
        hand = only_case(partial(read_hands, rules=rules), hand, "hand")
    position = hand.taken() if isinstance(hand, Position) else Position(hand)
    sizes = rules.sizes_beside(len(position.melds))
    if len(position.hand) not in sizes:
        raise ValueError(f"expected {listed(sizes or [0], 'or')} tiles, found {len(position.hand)}")
    position.check(replace(rules, copies=None))  # too many copies is a loss, not an error
    return position


class HandReader(NamedTuple):
    """Reads the hands of one run, under the rules and settings that hold for them all."""

    rules: Rules
    settings: Mapping[str, Any]  # the fields of the situation that were given
    situation: Situation
    seen: Hand = ()

    @classmethod
    def of(cls, rules: Rules, settings: Mapping[str, Any], seen: Hand = ()) -> "HandReader":
        """Checks the settings, of which None means not given."""
        given = {name: value for name, value in settings.items() if value is not None}
        if given.pop("ron", False) and given.setdefault("tsumo", False):
            raise ValueError("expected ron or tsumo, found both")
        if unknown := given.keys() - SETTINGS.keys():
            raise TypeError(
                f"unexpected keyword {min(unknown)!r}; the situation has {listed(SETTINGS)}"
            )
        for name in {"round", "seat"} & given.keys():
            if isinstance(given[name], str):
                given[name] = setting(name, given[name])
        situation = Situation(**given)
        for tile, copies in Counter(seen + situation.shown).items():
            if rules.copies is not None and copies > rules.copies:
                raise ValueError(f"expected at most {rules.copies} of {tile}, found {copies}")
        for name in "indicators", "ura":
            if isinstance(given.get(name), str) and not getattr(situation, name):
                note(f"note: {name} is given no tile, so it counts for nothing")
        if absent := set(rules.without).intersection(seen + situation.shown + situation.passed):
            raise ValueError(f"{rules.name} rules have no {spell([min(absent)], PLAYER_LETTERS)}")
        return cls(rules, given, situation, seen)

    def in_play(self, text: str, source: Source) -> tuple[Position, str]:
        """A hand of any size that play can reach, and the suit letters that it was written in."""
        line = read_line(text, source, self.rules)

        def is_playable(size: int) -> bool:
            """A hand that is full already has no room for a tile on offer."""
            shapes = self.rules.shapes_for(size, len(line.melds))
            return bool(shapes) and not (line.offer and size in shapes[0].sizes)

        if not is_playable(len(line.hand)):
            sizes = list(filter(is_playable, range(1, max(self.rules.sizes) + 1)))
            check_size(line, text, source, sizes, with_offer=False)
        return self._position(line, source, has_won=False), line.letters

    def won(self, text: str, source: Source) -> tuple[Position, str]:
        """A whole hand, with its winning tile on offer."""
        line = read_whole_line(text, source, self.rules)
        if line.offer is None:
            line.offer = line.hand.pop()
            index, tile, _ = line.offer
            name = spell([tile], line.letters)
            source.place.note(index, f"the last tile is taken as the winning one; +{name} says so")
        for name in ("draws", "against"):
            if name in line.settings:
                source.place.note(line.indexes[name], f"{name}= has no bearing on a score")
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
        """The line's position, with its own settings laid over those of the run."""
        settings: dict[str, Any] = {**self.settings, **line.settings}
        situation = Situation(**settings) if line.settings else self.situation
        if "against" in line.settings:  # to drop an opponent would make tiles look safe
            situation = replace(situation, against=self.situation.against + situation.against)
        for name in filter(self.settings.__contains__, line.settings):
            if name != "against" and getattr(situation, name) != getattr(self.situation, name):
                source.place.note(line.indexes[name], f"this stands in place of --{name}")
        # The tiles that the line names are counted where they stand, so as to point at a fifth.
        others = self.seen + self._shown_apart_from(line, situation)
        check_copies(line.tiles(), others, self.rules, source, line.letters)
        position = line.position(situation)
        if settings:
            for word, need in contradictions(position, has_won, self.rules):
                index = line.indexes.get(word.replace("-", "_"), 0)
                raise InputError(source.place, index, f"{word} needs {need}")
        for word, doubt in doubts(position):
            source.place.note(line.indexes.get(word, 0), doubt)
        return position

    def _shown_apart_from(self, line: HandLine, situation: Situation) -> Hand:
        """The tiles of the line's situation that the line does not spell out."""
        if not self.settings and not situation.norths:
            return ()
        unnamed: dict[str, Any] = dict.fromkeys(line.settings.keys() & TILED, ())
        unnamed["against"] = self.situation.against
        return replace(situation, **unnamed).shown


def read_seen(given: Hand | str, name: str, rules: Rules, already: Hand = ()) -> Hand:
    """Tiles that are in sight and out of reach."""
    if not isinstance(given, str):
        return as_tiles(given)
    source = Source.argument(given, name)
    seen: Hand = ()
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
    """Points at the first tile of which there are more copies than the rules have."""
    if rules.copies is None:
        return
    copies = [0] * len(TILES)
    for tile in seen:
        copies[tile] += 1
    for index, tile, _ in tiles:
        copies[tile] += 1
        if copies[tile] > rules.copies:
            most = counted(rules.copies, "copy", "copies")
            found = "a fifth" if rules.copies == 4 else "one more"
            if tile in seen:
                found += " (counting --seen and the like)"
            expected = f"at most {most} of {spell([tile], letters)} under {rules.name} rules"
            raise source.error(expected, found, index)
