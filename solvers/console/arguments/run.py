"""`puzzles run`, which takes a model of your own."""

from typing import Any

import click

from solvers.console.arguments.options import FOLDER, POSITIVE, example, json_option, trace_option
from solvers.console.program import Command
from solvers.console.report import Output


@click.command(cls=Command, epilog=example("puzzles run docs/examples/models/queens.py 8 --count"))
@click.argument("file")
@click.argument("arguments", metavar="[ARG]...", nargs=-1)
@click.option("--solutions", type=POSITIVE, metavar="N", help="List up to N solutions.")
@click.option("--count", is_flag=True, help="Count the solutions, states or positions.")
@click.option("--explain", is_flag=True, help="Show the reasoning for a yes too.")
@trace_option
@click.option(
    "--seconds", type=float, default=30, metavar="S", help="Stop after so long (30 by default)."
)
@json_option
@click.option("--svg", type=FOLDER, metavar="DIR", help="Draw the answer in DIR.")
def run(file: str, arguments: tuple[str, ...], json: bool, svg: Any, **options: Any) -> None:
    """Solve, count and explain a model of your own.

    FILE is Python. It defines model(), which is called with the ARGs, or else it is an ordinary
    python-constraint script. This is not a sandbox.
    """
    from solvers.console.commands.run import run

    run(file, arguments, Output(json, svg), **options)
