"""`puzzles cube` and its own commands: `analyze`, `group`, `unscramble` and more."""

from typing import Any

import click

from solvers.console.arguments.contest import commands_for
from solvers.console.arguments.options import (
    Whole,
    deal_options,
    example,
    output_from,
    output_options,
    trace_option,
)

commands = commands_for("cube")

GOALS = "cross, xcross, eo, eoline, block, f2l, oll, domino, pieces, or a sum such as cross+FL+DFL"
size_option = click.option(
    "--size", type=Whole(2, 7), default=3, metavar="N", help="The cube is NxNxN (3 by default)."
)
niss_option = click.option(
    "--niss", is_flag=True, help="Moves in (brackets) are on the inverse, as those in ^(...) are."
)
auf_option = click.option("--auf", is_flag=True, help="Let the top layer end turned.")
puzzle_option = click.option(
    "--puzzle",
    metavar="FILE",
    help="In place of a cube: a GAP or KPuzzle file, or floppy, pancakes or rings.",
)


@commands.command("analyze", epilog=example('puzzles cube analyze "R U" "[R, U]"'))
@click.argument("algorithms", metavar="[ALGORITHM]...", nargs=-1)
@size_option
@niss_option
@puzzle_option
@output_options
def analyze_algorithms(algorithms: tuple[str, ...], **options: Any) -> None:
    """Show what an algorithm does: its cycles, order, inverse and mirror.

    Quote an ALGORITHM that has spaces. With none, reads one a line from standard input.
    """
    from solvers.console.commands.cube import analyze

    analyze(algorithms, output_from(options), **options)


@commands.command(epilog=example('puzzles cube group R U --contains "[R, U]"'))
@click.argument("generators", metavar="[GENERATOR]...", nargs=-1)
@click.option(
    "--contains",
    metavar="ALGORITHM",
    multiple=True,
    help='Ask whether the group contains these moves, or cycles such as "(UF UR UL)".',
)
@click.option(
    "--depths", type=Whole(0, 1000), metavar="N", help="Count the positions at distances up to N."
)
@size_option
@puzzle_option
@output_options
def group(generators: tuple[str, ...], **options: Any) -> None:
    """Count the positions that some algorithms can make.

    Each GENERATOR is one algorithm; quote it if it has spaces. With --puzzle and no GENERATOR, all
    of the puzzle's moves are taken.
    """
    from solvers.console.commands.cube import group

    group(generators, output_from(options), **options)


@commands.command(epilog=example("puzzles cube unscramble \"R U R' U' F2 D\""))
@click.argument("cubes", metavar="[CUBE]...", nargs=-1)
@click.option(
    "--file",
    "files",
    metavar="FILE",
    multiple=True,
    help="Read cubes in the contest's format, each as its moves leave it.",
)
@click.option("--size", type=int, metavar="N", help="2 or 3. Facelets tell their own size.")
@click.option(
    "--method", metavar="NAME|FILE", help="beginner, cfop, thistlethwaite or a TOML file."
)
@click.option("--goal", metavar="GOAL", help=f"Stop at {GOALS}.")
@click.option("--to", metavar="CUBE", help="Stop at this cube. In facelets, ? is any sticker.")
@click.option(
    "--colour", "--color", metavar="COLOUR", help="Build on this one, or the best of any."
)
@auf_option
@click.option("--moves", metavar="SET", help='Use only these moves or algorithms, as in "R,U".')
@click.option("--shortest", is_flag=True, help="Go on until there is a proof, or Ctrl-C.")
@click.option("--seconds", type=float, metavar="S", help="Look for shorter solutions for so long.")
@click.option("--solutions", type=Whole(1, 1000), metavar="K", help="List the K best.")
@niss_option
@puzzle_option
@trace_option
@output_options
def unscramble(cubes: tuple[str, ...], files: tuple[str, ...], **options: Any) -> None:
    """Find moves that solve a cube or reach a goal, or say why none can.

    A CUBE is a scramble, or 54 facelets (24 for a 2x2) in URFDLB order, as face or colour letters.
    With no CUBE and no --file, reads one a line from standard input.
    """
    from solvers.console.commands.cube import unscramble

    unscramble(cubes, files, output_from(options), **options)


@commands.command(epilog=example('puzzles cube check "R U F" "F\' U R\'"'))
@click.argument("scramble")
@click.argument("solution")
@click.option("--size", type=Whole(2, 7), metavar="N", help="The cube is NxNxN (3 by default).")
@click.option("--goal", metavar="GOAL", help=f"It need only reach {GOALS}.")
@auf_option
@niss_option
@output_options
def check(scramble: str, solution: str, **options: Any) -> None:
    """Say whether a solution works, when it reaches each stage, and how to mend it.

    Quote both. A SOLUTION of - is read from standard input.
    """
    from solvers.console.commands.cube import check

    check(scramble, solution, output_from(options), **options)


@commands.command(epilog=example("puzzles cube scramble --keep f2l --count 5"))
@deal_options
@click.option("--size", type=int, default=3, metavar="N", help="2 or 3 (the default).")
@click.option("--keep", metavar="GOAL", help=f"Leave this done: {GOALS}.")
@puzzle_option
def scramble(**options: Any) -> None:
    """Print scrambles that give every cube the same chance."""
    from solvers.console.commands.cube import scramble

    scramble(**options)
