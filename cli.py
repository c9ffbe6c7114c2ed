"""The `puzzles` command: arguments in, one call into solvers."""

import sys
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any

import click

from solvers import __version__
from solvers.console.program import Command, Program
from solvers.console.report import MAX_PICTURES, Output
from solvers.core.registry import PUZZLES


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


def picture_options(command: Callable[..., None]) -> Callable[..., None]:
    svg = click.option("--svg", type=FOLDER, metavar="DIR", help="Draw each case in DIR.")
    limit = click.option(
        "--max-pictures",
        type=POSITIVE,
        default=MAX_PICTURES,
        metavar="N",
        help=f"Draw no more than N cases ({MAX_PICTURES} by default).",
    )
    return svg(limit(command))


def deal_options(command: Callable[..., None]) -> Callable[..., None]:
    fresh = "The same seed gives the same cases. Without one they are fresh each time."
    seed = click.option("--seed", type=Whole(min=0), metavar="N", help=fresh)
    count = click.option("--count", type=POSITIVE, default=1, metavar="N", help="Print N lines.")
    return seed(count(command))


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
    group.command_class = Command
    main.add_command(group)

    @group.command(epilog=solve_example)
    @click.argument("files", metavar="[FILE]...", nargs=-1)
    @click.option("--explain", is_flag=True, help="Show the reason for each verdict.")
    @case_option
    @json_option
    @picture_options
    def solve(files: tuple[str, ...], explain: bool, case: int | None, **options: Any) -> None:
        """Print the judge's verdict on each case.

        Reads the FILEs, or standard input, in the contest's format. Mahjong also reads hand lines,
        and the maze position lines.
        """
        from solvers.console.commands.solve import solve

        output = output_from(options)
        solve(name, files, explain, case, output, **{k: v for k, v in options.items() if v})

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


groups = {name: add_puzzle(name) for name in PUZZLES}

# A command of one puzzle imports its code when it runs, so that no other command pays for it.


def rules_option(default: str | None) -> Callable[..., Any]:
    return click.option(
        "--rules",
        metavar="NAME|FILE",
        default=default,
        help="riichi: Japanese. sanma: its game for three. judge: the contest's. taiwanese: five"
        f" melds and a pair. Or a TOML file. The default is {default or 'judge'}.",
    )


def situation_options(command: Callable[..., None]) -> Callable[..., None]:
    """Each word of a hand line's situation, for every hand."""
    flags = {
        "ron": "Won on a discard (the default).",
        "tsumo": "Won on a drawn tile.",
        "riichi": "Riichi was declared.",
        "double-riichi": "It was declared on the first turn.",
        "ippatsu": "Won within a turn of riichi.",
        "rinshan": "Won on the draw after a kong.",
        "chankan": "Won by robbing a kong.",
        "haitei": "Won on the last draw.",
        "houtei": "Won on the last discard.",
        "tenhou": "The dealer won on the first hand.",
        "chiihou": "Another player won on the first draw.",
    }
    options = [
        *(click.option(f"--{n}", is_flag=True, default=None, help=h) for n, h in flags.items()),
        click.option("--round", metavar="WIND", help="E (the default), S, W or N."),
        click.option("--seat", metavar="WIND", help="E is the dealer; S by default."),
        click.option("--indicators", metavar="TILES", help="The dora indicators."),
        click.option("--ura", metavar="TILES", help="The ura dora indicators."),
        click.option("--honba", type=Whole(0, 99), metavar="N", help="Counters on the table."),
        click.option("--sticks", type=Whole(0, 99), metavar="N", help="Riichi sticks to be won."),
        click.option("--norths", type=Whole(0, 4), metavar="N", help="Set aside, in sanma."),
    ]
    return reduce(lambda inner, option: option(inner), reversed(options), command)


def output_from(options: dict[str, Any]) -> Output:
    return Output(*(options.pop(name) for name in Output._fields))


rules_option(None)(groups["mahjong"].commands["solve"])


def position_options(command: Callable[..., None]) -> Callable[..., None]:
    tiles = {
        "seen": "Visible tiles, which cannot be drawn.",
        "discards": "Your own discards, for furiten.",
        "against": "The discards of an opponent in riichi. Give it once for each.",
    }
    options: list[Callable[..., Any]] = [
        click.argument("hands", metavar="[HAND]...", nargs=-1),
        rules_option("riichi"),
        *(click.option(f"--{n}", metavar="TILES", multiple=True, help=h) for n, h in tiles.items()),
        json_option,
        picture_options,
        situation_options,
    ]
    return reduce(lambda inner, option: option(inner), reversed(options), command)


@groups["mahjong"].command(
    "advise", epilog=example('puzzles mahjong advise "3356m23356p22340s indicators=1s"')
)
@click.option("--draws", type=Whole(0, 18), metavar="N", help="Still to come (12 by default).")
@position_options
def advise_hands(hands: tuple[str, ...], **options: Any) -> None:
    """Say what to discard or call, by its chance of a win, its points and its safety.

    A HAND is tiles, then any [called melds], {concealed kongs} and +TILE on offer. With no HAND,
    reads one a line from standard input.
    """
    from solvers.console.commands.mahjong import weigh

    weigh("advise", hands, output_from(options), **options)


@groups["mahjong"].command(
    "analyze", epilog=example("puzzles mahjong analyze 234678p3455577s --seen 2s2s")
)
@position_options
def analyze_hands(hands: tuple[str, ...], **options: Any) -> None:
    """Say how far a hand is from winning, and which tiles help it.

    A HAND is tiles, then any [called melds], {concealed kongs} and +TILE on offer. With no HAND,
    reads one a line from standard input.
    """
    from solvers.console.commands.mahjong import weigh

    weigh("analyze", hands, output_from(options), **options)


@groups["mahjong"].command(epilog=example('puzzles mahjong score "23478s33z [555z] [789s] +9s"'))
@click.argument("hands", metavar="[HAND]...", nargs=-1)
@rules_option("riichi")
@plain_option
@json_option
@picture_options
@situation_options
def score(hands: tuple[str, ...], **options: Any) -> None:
    """Say what a winning hand is worth in riichi Mahjong.

    A HAND is tiles, any [called melds] and {concealed kongs}, the +TILE that wins, and words such
    as tsumo or seat=W. With no HAND, reads one a line from standard input.
    """
    from solvers.console.commands.mahjong import score

    score(hands, output_from(options), **options)


@groups["mahjong"].command("deal", epilog=example("puzzles mahjong deal --shanten 1"))
@deal_options
@click.option("--shanten", type=Whole(min=-1), metavar="N", help="0 is ready, and -1 has won.")
@click.option("--reds", is_flag=True, help="One five of each suit is red.")
@rules_option("riichi")
def deal_hands(**options: Any) -> None:
    """Deal hands to practise on, each about to discard."""
    from solvers.console.commands.mahjong import deal

    deal(**options)


@groups["maze"].command(epilog=example("puzzles maze plan docs/examples/maze.txt"))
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
@json_option
@picture_options
def plan(files: tuple[str, ...], case: int | None, **options: Any) -> None:
    """Find the fewest turns that reach the target, if nobody else pushes.

    Reads positions, or the contest's format, from the FILEs or from standard input. With an
    opponent, use advise.
    """
    from solvers.console.commands.maze import plan

    plan(files, case, output_from(options), **options)


@groups["maze"].command(epilog=example("puzzles maze deal | puzzles maze advise"))
@click.argument("files", metavar="[FILE]...", nargs=-1)
@plain_option
@case_option
@json_option
@picture_options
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


@groups["maze"].command("deal", epilog=example("puzzles maze deal --size 5 --glyphs"))
@deal_options
@click.option("--size", type=int, default=7, metavar="N", help="Odd, from 3 to 31 (7 by default).")
@click.option("--glyphs", is_flag=True, help="Draw the cards, in place of their letters.")
def deal_games(**options: Any) -> None:
    """Set up the boxed game, and print its position."""
    from solvers.console.commands.maze import deal

    deal(**options)


GOALS = "cross, xcross, eo, eoline, block, f2l, oll, domino, pieces, or a sum such as cross+FL+DFL"
size_option = click.option(
    "--size", type=Whole(2, 7), default=3, metavar="N", help="The cube is NxNxN (3 by default)."
)
niss_option = click.option(
    "--niss", is_flag=True, help="Moves in (brackets) are on the inverse, as those in ^(...) are."
)
puzzle_option = click.option(
    "--puzzle",
    metavar="FILE",
    help="In place of a cube: a GAP or KPuzzle file, or floppy, pancakes or rings.",
)


@groups["cube"].command("analyze", epilog=example('puzzles cube analyze "R U" "[R, U]"'))
@click.argument("algorithms", metavar="[ALGORITHM]...", nargs=-1)
@size_option
@niss_option
@puzzle_option
@json_option
@picture_options
def analyze_algorithms(algorithms: tuple[str, ...], **options: Any) -> None:
    """Show what an algorithm does: its cycles, order, inverse and mirror.

    Quote an ALGORITHM that has spaces. With none, reads one a line from standard input.
    """
    from solvers.console.commands.cube import analyze

    analyze(algorithms, output_from(options), **options)


@groups["cube"].command(epilog=example('puzzles cube group R U --contains "[R, U]"'))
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
@json_option
@picture_options
def group(generators: tuple[str, ...], **options: Any) -> None:
    """Count the positions that some algorithms can make.

    Each GENERATOR is one algorithm; quote it if it has spaces. With --puzzle and no GENERATOR, all
    of the puzzle's moves are taken.
    """
    from solvers.console.commands.cube import group

    group(generators, output_from(options), **options)


@groups["cube"].command(epilog=example("puzzles cube unscramble \"R U R' U' F2 D\""))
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
@click.option("--auf", is_flag=True, help="Let the top layer end turned.")
@click.option("--moves", metavar="SET", help='Use only these moves or algorithms, as in "R,U".')
@click.option("--shortest", is_flag=True, help="Go on until there is a proof, or Ctrl-C.")
@click.option("--seconds", type=float, metavar="S", help="Look for shorter solutions for so long.")
@click.option("--solutions", type=Whole(1, 1000), metavar="K", help="List the K best.")
@niss_option
@puzzle_option
@trace_option
@json_option
@picture_options
def unscramble(cubes: tuple[str, ...], files: tuple[str, ...], **options: Any) -> None:
    """Find moves that solve a cube or reach a goal, or say why none can.

    A CUBE is a scramble, or 54 facelets (24 for a 2x2) in URFDLB order, as face or colour letters.
    With no CUBE and no --file, reads one a line from standard input.
    """
    from solvers.console.commands.cube import unscramble

    unscramble(cubes, files, output_from(options), **options)


@groups["cube"].command(epilog=example('puzzles cube check "R U F" "F\' U R\'"'))
@click.argument("scramble")
@click.argument("solution")
@click.option("--size", type=Whole(2, 7), metavar="N", help="The cube is NxNxN (3 by default).")
@niss_option
@json_option
@picture_options
def check(scramble: str, solution: str, **options: Any) -> None:
    """Say whether a solution works, when it reaches each stage, and how to mend it.

    Quote both. A SOLUTION of - is read from standard input.
    """
    from solvers.console.commands.cube import check

    check(scramble, solution, output_from(options), **options)


@groups["cube"].command(epilog=example("puzzles cube scramble --keep f2l --count 5"))
@deal_options
@click.option("--size", type=int, default=3, metavar="N", help="2 or 3 (the default).")
@click.option("--keep", metavar="GOAL", help=f"Leave this done: {GOALS}.")
@puzzle_option
def scramble(**options: Any) -> None:
    """Print scrambles that give every cube the same chance."""
    from solvers.console.commands.cube import scramble

    scramble(**options)


if __name__ == "__main__":
    main()
