"""`puzzles mahjong` and its own commands: `advise`, `analyze`, `score` and `deal`."""

from typing import Any

import click

from solvers.console.arguments.contest import commands_for
from solvers.console.arguments.options import (
    Decorator,
    Whole,
    all_of,
    deal_options,
    example,
    output_from,
    output_options,
    plain_option,
)

commands = commands_for("mahjong")


def rules_option(default: str | None) -> Decorator:
    return click.option(
        "--rules",
        metavar="NAME|FILE",
        default=default,
        help="riichi: Japanese. sanma: its game for three. judge: the contest's. taiwanese: five"
        f" melds and a pair. Or a TOML file. The default is {default or 'judge'}.",
    )


_FLAGS = {
    "ron": "Won on a discard (the default).",
    "tsumo": "Won on a drawn tile.",
    "riichi": "Riichi was declared.",
    "double-riichi": "It was declared on the first turn.",
    "ippatsu": "Won within a turn of riichi.",
    "rinshan": "Won on the draw after a kong or a north.",
    "chankan": "Won by robbing a kong.",
    "haitei": "Won on the last draw.",
    "houtei": "Won on the last discard.",
    "tenhou": "The dealer won on the first hand.",
    "chiihou": "Another player won on the first draw.",
}
_TILES = {
    "seen": "Visible tiles, which cannot be drawn.",
    "discards": "Your own discards, for furiten.",
    "against": "The discards of a rival in riichi, then / and those passed since. Once for each.",
}
# Each word of a hand line's situation, for every hand.
situation_options = all_of(
    *(click.option(f"--{n}", is_flag=True, default=None, help=h) for n, h in _FLAGS.items()),
    click.option("--round", metavar="WIND", help="E (the default), S, W or N."),
    click.option("--seat", metavar="WIND", help="E is the dealer; S by default."),
    click.option("--indicators", metavar="TILES", help="The dora indicators."),
    click.option("--ura", metavar="TILES", help="The ura dora indicators."),
    click.option("--honba", type=Whole(0, 99), metavar="N", help="Counters on the table."),
    click.option("--sticks", type=Whole(0, 99), metavar="N", help="Riichi sticks to be won."),
    click.option("--norths", type=Whole(0, 4), metavar="N", help="Set aside, in sanma."),
)
position_options = all_of(
    click.argument("hands", metavar="[HAND]...", nargs=-1),
    rules_option("riichi"),
    *(click.option(f"--{n}", metavar="TILES", multiple=True, help=h) for n, h in _TILES.items()),
    output_options,
    situation_options,
)

rules_option(None)(commands.commands["solve"])


@commands.command(
    "advise", epilog=example('puzzles mahjong advise "3356m23356p22340s indicators=1s"')
)
@click.option("--draws", type=Whole(0, 18), metavar="N", help="Still to come (12 by default).")
@position_options
def advise_hands(hands: tuple[str, ...], **options: Any) -> None:
    """Say what to discard or call, by its speed, its points and its danger.

    A HAND is tiles, then any [called melds], {concealed kongs} and +TILE on offer. With no HAND,
    reads one a line from standard input.
    """
    from solvers.console.commands.mahjong import weigh

    weigh("advise", hands, output_from(options), **options)


@commands.command("analyze", epilog=example("puzzles mahjong analyze 234678p3455577s --seen 2s2s"))
@position_options
def analyze_hands(hands: tuple[str, ...], **options: Any) -> None:
    """Say how far a hand is from winning, and which tiles help it.

    A HAND is tiles, then any [called melds], {concealed kongs} and +TILE on offer. With no HAND,
    reads one a line from standard input.
    """
    from solvers.console.commands.mahjong import weigh

    weigh("analyze", hands, output_from(options), **options)


@commands.command(epilog=example('puzzles mahjong score "23478s33z [555z] [789s] +9s"'))
@click.argument("hands", metavar="[HAND]...", nargs=-1)
@rules_option("riichi")
@plain_option
@output_options
@situation_options
def score(hands: tuple[str, ...], **options: Any) -> None:
    """Say what a winning hand is worth in riichi Mahjong.

    A HAND is tiles, any [called melds] and {concealed kongs}, the +TILE that wins, and words such
    as tsumo or seat=W. With no HAND, reads one a line from standard input.
    """
    from solvers.console.commands.mahjong import score

    score(hands, output_from(options), **options)


@commands.command("deal", epilog=example("puzzles mahjong deal --shanten 1"))
@deal_options
@click.option("--shanten", type=Whole(min=-1), metavar="N", help="0 is ready, and -1 has won.")
@click.option("--reds", is_flag=True, help="One five of each suit is red.")
@rules_option("riichi")
def deal_hands(**options: Any) -> None:
    """Deal hands to practise on, each about to discard."""
    from solvers.console.commands.mahjong import deal

    deal(**options)
