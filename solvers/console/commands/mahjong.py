"""`puzzles mahjong analyze`, `advise`, `score` and `deal`."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from models.mahjong.riichi.position import Position
from solvers.console.inputs import read_cases, refusals
from solvers.console.report import Output, Report
from solvers.core.answers import first_cases
from solvers.core.errors import InputError, note
from solvers.core.source import Source
from solvers.mahjong.questions.analyze import Analysis, reader_for
from solvers.mahjong.questions.deal import Deal, dealt_cases
from solvers.mahjong.questions.score import Score
from solvers.mahjong.reader.files import given_rules, read_lines
from solvers.mahjong.reader.hands import HandReader

_QUOTES = "Each argument is one hand: put quotes around a hand with spaces."
_MOST_EXTRA_TILES = 3  # arguments that come to a whole hand and so many more may be one hand

Read = Callable[[str, Source], tuple[Position, str]]


def weigh(question: str, hands: Sequence[str], output: Output, **options: Any) -> None:
    """`analyze` or `advise`, which take the same position."""
    rules = options.pop("rules")
    seen = "\n".join(options.pop("seen"))
    discards = "\n".join(options.pop("discards"))
    options["against"] = options.get("against") or None
    with refusals(), Report(output, question) as report:
        reader, discarded = reader_for(rules, seen, discards, options)
        cases = _cases(hands, reader.in_play, report)
        for number, (position, letters) in enumerate(cases, 1):
            if question == "analyze":
                report.tell(Analysis.of(position, letters, reader, discarded), number)
            else:
                from solvers.mahjong.questions.advise import advice_on  # it needs NumPy

                report.tell(advice_on(position, letters, reader, discarded, report.watch), number)
        if len(hands) > 1:
            tiles = sum(len(position.hand) for position, _ in cases)
            if tiles <= max(reader.rules.sizes) + _MOST_EXTRA_TILES:
                note(_QUOTES)


def score(hands: Sequence[str], output: Output, rules: str, plain: bool, **situation: Any) -> None:
    with refusals(), Report(output, "score") as report:
        reader = HandReader.of(given_rules(rules), situation)
        for number, (position, letters) in enumerate(_cases(hands, reader.won, report), 1):
            report.tell(Score.of(position, letters, reader.rules, None, plain), number)


def _cases(hands: Sequence[str], read: Read, report: Report) -> Iterable[tuple[Position, str]]:
    """The hands in the arguments, or else on standard input, each with its suit letters."""
    if not hands:
        report.may_wait = not (sys.stdin and sys.stdin.seekable())
        return read_cases("mahjong", partial(read_lines, read_one=read), [], report)
    given = []
    try:
        for number, text in enumerate(hands, 1):
            source = Source.argument(text, f"hand {number}")
            given.append(read(source.next("a hand"), source))
            given += [read(line, source) for line in source]
    except InputError as error:
        if len(hands) > 1:
            error.hints.append(_QUOTES)
        raise
    return given


def deal(seed: int | None, count: int, shanten: int | None, rules: str, reds: bool) -> None:
    with refusals(), Report(Output(), "deal") as report:
        for hand in first_cases(dealt_cases(seed, shanten, rules, reds), count):
            report.write(Deal.line(hand) + "\n")
