"""`puzzles mahjong analyze`."""

from collections.abc import Sequence
from functools import partial

from models.mahjong.rules import RULES
from solvers.console.inputs import read_cases
from solvers.console.report import Output, Report
from solvers.errors import InputError, note
from solvers.mahjong.questions.analyze import Analysis
from solvers.mahjong.reader import read_lines, read_partial_hand, read_seen
from solvers.source import Source

_QUOTES = "Each argument is one hand: put quotes around tiles with spaces."


def analyze(hands: Sequence[str], rules_name: str, seen_text: str, output: Output) -> None:
    rules = RULES[rules_name]
    seen = read_seen(Source.argument(seen_text, "--seen"), rules)
    read_one = partial(read_partial_hand, rules=rules, seen=seen)
    given = []
    try:
        for number, text in enumerate(hands, 1):
            source = Source.argument(text, f"hand {number}")
            given.append(read_one(source.next("a hand"), source))
            given += [read_one(line, source) for line in source]
    except InputError as error:
        if len(hands) > 1:
            error.add_note(_QUOTES)
        raise
    with Report(output, "analyze") as report:
        cases = given or read_cases("mahjong", partial(read_lines, read_one=read_one), [], report)
        for number, (hand, letters) in enumerate(cases, 1):
            report.tell(Analysis(hand, rules, seen, letters), number)
        if len(hands) > 1 and sum(len(hand) for hand, _ in given) <= max(rules.sizes) + 3:
            note(_QUOTES)
