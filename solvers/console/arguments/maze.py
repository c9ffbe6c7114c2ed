"""`puzzles maze` and its own commands: `plan`, `advise` and `deal`."""

from typing import Any

import click

from solvers.console.arguments.contest import commands_for
from solvers.console.arguments.options import (
    Whole,
    case_option,
    deal_options,
    example,
    output_from,
    output_options,
    plain_option,
)

commands = commands_for("maze")


@commands.command(epilog=example("puzzles maze plan docs/examples/maze.txt"))
@click.argument("files", metavar="[FILE]...", nargs=-1)
@click.option(
    "--max-turns",
    type=Whole(1, 20),
    default=3,
    metavar="N",
    help="Look N turns ahead (3 by default), or until the search's budget is spent.",
)
@plain_option
@case_option
@output_options
def plan(files: tuple[str, ...], case: int | None, **options: Any) -> None:
    """Find the fewest turns that reach the target, if nobody else pushes.

    Reads positions, or the contest's format, from the FILEs or from standard input. With an
    opponent, use advise.
    """
    from solvers.console.commands.maze import plan

    plan(files, case, output_from(options), **options)


@commands.command(epilog=example("puzzles maze deal | puzzles maze advise"))
@click.argument("files", metavar="[FILE]...", nargs=-1)
@plain_option
@case_option
@output_options
def advise(files: tuple[str, ...], case: int | None, **options: Any) -> None:
    """Say what to play now, when an opponent pushes next.

    Reads positions, or the contest's format, from the FILEs or from standard input.

    \b
    A position: ES,EW,ESW/NS,NE,NSW/NE,NEW,NW spare=NE piece=1,1 target=3,3
    Add last=1,2 for the previous push, and then=2,1:SW to make an opponent's.
    Type * for a fixed card of the boxed game, or at size 7 leave those out.
    """
    from solvers.console.commands.maze import advise

    advise(files, case, output_from(options), **options)


@commands.command("deal", epilog=example("puzzles maze deal --size 5 --glyphs"))
@deal_options
@click.option("--size", type=int, default=7, metavar="N", help="Odd, from 3 to 31 (7 by default).")
@click.option("--glyphs", is_flag=True, help="Draw the cards, in place of their letters.")
def deal_games(**options: Any) -> None:
    """Set up the boxed game, and print its position."""
    from solvers.console.commands.maze import deal

    deal(**options)
