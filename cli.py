"""The `puzzles` command: arguments in, one call into solvers."""

import gc
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from solvers import __version__, commands
from solvers.errors import UserError, printable
from solvers.registry import PUZZLES
from solvers.report import MAX_PICTURES, Output
from solvers.terminal import prepare_output


class Program(click.Group):
    """Turns every expected way of ending into an exit status, with no traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        prepare_output()
        # The libraries' imports make many objects and little garbage.
        gc.set_threshold(200_000)
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            sys.exit(130)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(141)
        except UserError as error:
            click.echo(error, err=True)
        except OSError as error:
            click.echo(printable(f"{error.filename or 'puzzles'}: {error.strerror}"), err=True)
        finally:
            gc.freeze()  # nor is there any need to sweep them up on the way out
        sys.exit(2)


POSITIVE = click.IntRange(min=1)
json_option = click.option("--json", is_flag=True, help="Print one JSON object a line.")


def picture_options(command: Callable[..., None]) -> Callable[..., None]:
    folder = click.Path(path_type=Path)
    svg = click.option("--svg", type=folder, metavar="DIR", help="Draw each case in DIR.")
    limit = click.option(
        "--max-pictures",
        type=POSITIVE,
        default=MAX_PICTURES,
        metavar="N",
        help=f"Draw no more than N cases ({MAX_PICTURES} by default).",
    )
    return svg(limit(command))


def example(*lines: str) -> str:
    return "\b\nExample:\n" + "\n".join(f"  {line}" for line in lines)


@click.group(
    "puzzles",
    cls=Program,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=example("echo 123m456p789s11122z | puzzles mahjong solve"),
)
@click.version_option(__version__, prog_name="puzzles")
def main() -> None:
    """Solve three puzzles from their declarative models, and see why."""


def add_puzzle(name: str) -> click.Group:
    """The commands that every puzzle in the registry gets."""
    solve_example = example(f"puzzles {name} solve docs/examples/{name}.txt")
    group = click.Group(name, help=PUZZLES[name].question, epilog=solve_example)
    main.add_command(group)

    @group.command(epilog=solve_example)
    @click.argument("files", metavar="[FILE]...", nargs=-1)
    @click.option("--explain", is_flag=True, help="Show the reason for each verdict.")
    @click.option("--case", type=POSITIVE, metavar="N", help="Answer only the Nth case.")
    @json_option
    @picture_options
    def solve(files: tuple[str, ...], explain: bool, case: int | None, **output: Any) -> None:
        """Print the judge's verdict on each case.

        Reads the contest's format from the FILEs, or from standard input.
        """
        commands.solve(name, files, explain, case, Output(**output))

    return group


groups = {name: add_puzzle(name) for name in PUZZLES}

if __name__ == "__main__":
    main()
