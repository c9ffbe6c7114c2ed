"""The options and types that several commands share."""

from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any

import click

from solvers.console.report import MAX_PICTURES, Output

Decorator = Callable[[Callable[..., Any]], Any]


class Whole(click.IntRange):
    name = "whole number"


class Folder(click.Path):
    def convert(self, value: Any, *context: Any) -> Path:
        return Path(value).expanduser()  # a shell leaves --svg=~/x as it is


POSITIVE, FOLDER = Whole(min=1), Folder()
seed_option = click.option(
    "--seed",
    type=Whole(min=0),
    default=1,
    metavar="N",
    help="The same seed gives the same cases (1 by default).",
)
case_option = click.option("--case", type=POSITIVE, metavar="N", help="Answer only the Nth case.")
json_option = click.option("--json", is_flag=True, help="Print one JSON object a line.")
plain_option = click.option(
    "--plain", is_flag=True, help="Ask the model alone, with no shortcut. This may be slower."
)
trace_option = click.option(
    "--trace", is_flag=True, help="Show the search step by step, after the answer."
)


def all_of(*decorators: Decorator) -> Decorator:
    """They are listed in the help in this order."""
    return lambda command: reduce(lambda inner, outer: outer(inner), reversed(decorators), command)


# Those that `output_from` takes.
output_options = all_of(
    json_option,
    click.option("--svg", type=FOLDER, metavar="DIR", help="Draw each case in DIR."),
    click.option(
        "--max-pictures",
        type=POSITIVE,
        default=MAX_PICTURES,
        metavar="N",
        help=f"Draw no more than N cases ({MAX_PICTURES} by default).",
    ),
)
deal_options = all_of(
    click.option(
        "--seed",
        type=Whole(min=0),
        metavar="N",
        help="The same seed gives the same cases. Without one they are fresh each time.",
    ),
    click.option("--count", type=POSITIVE, default=1, metavar="N", help="Print N lines."),
)


def output_from(options: dict[str, Any]) -> Output:
    """Takes the output's options out of the command's."""
    return Output(*(options.pop(name) for name in Output._fields))


def example(*lines: str) -> str:
    return "\b\nExample:\n" + "\n".join(f"  {line}" for line in lines)
