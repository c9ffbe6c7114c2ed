"""`puzzles mahjong analyze`, `score` and `deal`."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from models.mahjong.notation import PLAYER_LETTERS, abbreviate
from models.mahjong.position import Position
from models.mahjong.rules import RIICHI
from models.mahjong.scoring import STANDARD
from solvers.answers import first_cases
from solvers.console.inputs import read_cases, refusals
from solvers.console.report import Output, Report
from solvers.errors import InputError, note
from solvers.mahjong.questions.analyze import Analysis, table_for
from solvers.mahjong.questions.deal import dealt_hands
from solvers.mahjong.questions.score import Score
from solvers.mahjong.reader.files import read_lines
from solvers.mahjong.reader.hands import Table
from solvers.source import Source

_QUOTES = "Each argument is one hand: put quotes around a hand with spaces."

Read = Callable[[str, Source], tuple[Position, str]]


def analyze(
    hands: Sequence[str],
    rules: str,
    seen: str,
    discards: str,
    situation: dict[str, Any],
    output: Output,
) -> None:
    with refusals():
        table, own = table_for(rules, seen, discards, situation)
    with Report(output, "analyze") as report:
        cases = _cases(hands, table.in_play, report)
        for number, (position, letters) in enumerate(cases, 1):
            report.tell(Analysis.of(position, letters, table, own), number)
        if (
            len(hands) > 1
            and sum(len(each.hand) for each, _ in cases) <= max(table.rules.sizes) + 3
        ):
            note(_QUOTES)


def score(hands: Sequence[str], plain: bool, situation: dict[str, Any], output: Output) -> None:
    with refusals():
        table = Table.of(RIICHI, situation)
    with refusals(), Report(output, "score") as report:
        for number, (position, letters) in enumerate(_cases(hands, table.won, report), 1):
            report.tell(Score.of(position, letters, RIICHI, STANDARD, plain), number)


def _cases(hands: Sequence[str], read: Read, report: Report) -> Iterable[tuple[Position, str]]:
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


def deal(seed: int | None, count: int, shanten: int | None, rules: str) -> None:
    with refusals(), Report(Output(), "deal") as report:
        for hand in first_cases(dealt_hands(seed, shanten, rules), count):
            report.write(abbreviate(hand, PLAYER_LETTERS).replace(" ", "") + "\n")
