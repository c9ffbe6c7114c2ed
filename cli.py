"""The `puzzles` command. Its arguments are declared in solvers/console/arguments/."""

import click

from solvers import __version__
from solvers.console.arguments import cube, mahjong, maze, run
from solvers.console.arguments.contest import commands_for
from solvers.console.arguments.options import example
from solvers.console.program import Program
from solvers.core.registry import PUZZLES


@click.group(
    "puzzles",
    cls=Program,
    uses={"The puzzles": [], "Your own model": ["run"]},
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=example("echo 123m456p789s11122z | puzzles mahjong solve"),
)
@click.version_option(__version__, prog_name="puzzles")
def main() -> None:
    """Solve three puzzles, or a model of your own, and see why.

    `puzzles PUZZLE solve` answers a contest's input, and `puzzles PUZZLE stress` finds the bug in
    your own solution. `puzzles PUZZLE --help` lists the rest.
    """


for puzzle in mahjong, maze, cube:
    main.add_command(puzzle.commands)
for name in PUZZLES.keys() - main.commands.keys():  # a puzzle with no commands of its own
    main.add_command(commands_for(name))
main.add_command(run.run)

if __name__ == "__main__":
    main()
