"""`puzzles mahjong analyze`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from models.mahjong.notation import letters_used, spell
from models.mahjong.rules import RULES, Rules
from models.mahjong.tiles import HAND_SIZE, Hand, Tile
from solvers.errors import UserError
from solvers.inputs import argument, read_cases
from solvers.mahjong import advice
from solvers.mahjong.analysis import Analysis
from solvers.mahjong.reader import read_lines, read_tiles
from solvers.report import Output, Report
from solvers.source import Source

_SIZES = "1, 2, 4, 5, 7, 8, 10, 11, 13 or 14 tiles"
_QUOTES = "Each argument is one hand: put quotes around tiles with spaces."


def analyze(hands: Sequence[str], rules_name: str, seen_text: str, output: Output) -> None:
    rules = RULES[rules_name]
    read_one = partial(_read_hand, rules=rules, seen=_read_seen(seen_text, rules))
    with Report(output) as report:
        given = list(_from_arguments(hands, read_one))
        read = partial(read_lines, read_one=read_one)
        for analysis in given or read_cases("mahjong", [], report, read):
            report.tell(advice, analysis, advice.headline(analysis))
        if len(hands) > 1 and sum(len(analysis.hand) for analysis in given) <= HAND_SIZE:
            report.aside(_QUOTES)


def _from_arguments(hands: Sequence[str], read_one: "partial[Analysis]") -> Iterator[Analysis]:
    for number, text in enumerate(hands, 1):
        source = argument(text, f"hand {number}")
        try:
            yield read_one(source.next("a hand"), source)
            yield from (read_one(line, source) for line in source)
        except UserError as error:
            if len(hands) > 1 and _SIZES in str(error):
                error.add_note(_QUOTES)
            raise


def _read_seen(text: str, rules: Rules) -> Hand:
    source, seen = argument(text, "--seen"), Hand()
    for line in source:
        if rules.copies is None:
            raise UserError(f"--seen has no use under {rules.name} rules: no kind ever runs out")
        seen += _within_copies(read_tiles(line, source), seen, rules, line, source)
    return seen


def _read_hand(line: str, source: Source, rules: Rules, seen: Hand) -> Analysis:
    located = read_tiles(line, source)
    if len(located) > HAND_SIZE or len(located) % 3 == 0:
        index = located[HAND_SIZE][0] if len(located) > HAND_SIZE else len(line)
        raise source.error(_SIZES, str(len(located)), index)
    hand = _within_copies(located, seen, rules, line, source)
    return Analysis(hand, rules, seen, letters_used(line))


def _within_copies(
    located: list[tuple[int, Tile]], seen: Hand, rules: Rules, line: str, source: Source
) -> Hand:
    copies = Counter(seen)
    for index, tile in located:
        copies[tile] += 1
        if rules.copies is not None and copies[tile] > rules.copies:
            name = spell([tile], letters_used(line))
            expected = f"at most {rules.copies} copies of {name} under {rules.name} rules"
            raise source.error(expected, "a fifth" + " (counting --seen)" * (tile in seen), index)
    return tuple(tile for _, tile in located)
