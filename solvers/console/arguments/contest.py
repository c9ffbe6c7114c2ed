"""`solve`, `generate` and `stress`, which every puzzle in the registry gets."""

import sys
from pathlib import Path
from typing import Any

import click

from solvers.console.arguments.options import (
    FOLDER,
    POSITIVE,
    case_option,
    example,
    output_from,
    output_options,
    plain_option,
    seed_option,
    trace_option,
)
from solvers.console.program import Group
from solvers.core.registry import PUZZLES


def commands_for(name: str) -> click.Group:
    """A group with those three commands, to which a puzzle may add its own."""
    solve_example = example(f"puzzles {name} solve docs/examples/{name}.txt")
    uses = {"For the contest": ["solve", "stress", "generate"], "To play and study": []}
    group = Group(name, uses=uses, help=PUZZLES[name].question, epilog=solve_example)

    @group.command(epilog=solve_example)
    @click.argument("files", metavar="[FILE]...", nargs=-1)
    @click.option("--explain", is_flag=True, help="Show the reason for each verdict.")
    @case_option
    @output_options
    def solve(files: tuple[str, ...], explain: bool, case: int | None, **options: Any) -> None:
        """Print the judge's verdict on each case.

        Reads the FILEs, or standard input, in the contest's format. Mahjong also reads hand lines,
        and the maze position lines.
        """
        from solvers.console.commands.solve import solve

        output = output_from(options)
        settings = {option: value for option, value in options.items() if value}
        solve(name, files, explain, case, output, **settings)

    if PUZZLES[name].has_shortcuts:
        plain_option(solve)
    if PUZZLES[name].has_trace:
        trace_option(solve)

    @group.command(epilog=example(f"puzzles {name} generate --count 20 --out cases"))
    @seed_option
    @click.option("--count", type=POSITIVE, metavar="N", help="Make N cases.")
    @click.option(
        "--kind",
        type=click.Choice(["mix", "win", "near-miss", "random", "corner", "largest"]),
        default="mix",
        help="The default, mix, is about half wins.",
    )
    @click.option("--out", type=FOLDER, metavar="DIR", help="Write numbered .in/.ans pairs in DIR.")
    def generate(seed: int, count: int | None, kind: str, out: Path | None) -> None:
        """Make test inputs in the contest's format."""
        from solvers.console.commands.generate import generate

        generate(name, seed, count, kind, out)

    @group.command(
        epilog=example(f"puzzles {name} stress --save failed -- python3 solution.py"),
        context_settings={"allow_interspersed_args": False},
    )
    @seed_option
    @click.option(
        "--time-limit",
        type=float,
        default=5.0,
        metavar="SECONDS",
        help="For each run of the program (5 by default, at most 3600).",
    )
    @click.option(
        "--save", type=FOLDER, metavar="DIR", help="Write a failing .in/.ans pair in DIR."
    )
    @click.argument("command", metavar="-- COMMAND...", nargs=-1, required=True)
    def stress(seed: int, time_limit: float, save: Path | None, command: tuple[str, ...]) -> None:
        """Find a small input on which your program fails.

        COMMAND is run many times, with no shell, and reads standard input. This is not a sandbox.
        """
        from solvers.console.commands.stress import stress

        sys.exit(0 if stress(name, command, seed, time_limit, save) else 1)

    return group
