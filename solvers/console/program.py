"""The life of a run: its streams, its notes, and every way in which it can end."""

import gc
import io
import os
import sys
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any, NoReturn

import click

from solvers.console.terminal import say
from solvers.core.checksums import edited, edits_in_words
from solvers.core.errors import Note, UserError, note, printable
from solvers.core.registry import PUZZLES

MAX_NOTES = 20


class Command(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """click keeps the last of a repeated option in silence, so a twin collects them all."""
        options = [each for each in self.params if isinstance(each, click.Option)]
        valued = [each for each in options if not each.is_flag]
        twin = click.Command(None, params=[click.Option(o.opts, multiple=True) for o in valued])
        lenient: dict[str, Any] = {"resilient_parsing": True, "ignore_unknown_options": True}
        given = twin.make_context(None, list(args), None, **self.context_settings, **lenient).params
        for option, values in zip(valued, (given[str(p.name)] for p in twin.params), strict=True):
            if len(values or ()) > 1 and not option.multiple:
                times = len(values)
                note(f"note: {option.opts[0]} is given {times} times, and the last one counts")
        return super().parse_args(ctx, args)


class Group(click.Group):
    """Its help lists the commands by use, each with its whole summary."""

    command_class = Command

    def __init__(self, *args: Any, uses: Mapping[str, Sequence[str]], **options: Any) -> None:
        """`uses` has the commands' names under each heading. One with none takes all the rest."""
        super().__init__(*args, **options)
        self._uses = uses

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rest = [name for name in self.commands if name not in chain(*self._uses.values())]
        for heading, names in self._uses.items():
            rows = [(n, self.commands[n].get_short_help_str(sys.maxsize)) for n in names or rest]
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)


class Program(Group):
    """Turns every expected way of ending into an exit status, with no traceback."""

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for name, puzzle in self.commands.items():
            if isinstance(puzzle, click.Group) and cmd_name in puzzle.commands:
                ctx.fail(f"The puzzle comes first, as in `puzzles {name} {cmd_name}`.")
        return super().get_command(ctx, cmd_name)

    def main(self, *args: Any, standalone_mode: bool = True, **options: Any) -> Any:
        # On Windows, click would otherwise take [R, U] for a pattern of file names.
        options |= {"standalone_mode": False, "windows_expand_args": False}
        if not standalone_mode:
            return super().main(*args, **options)
        # The libraries' imports make many objects and little garbage.
        gc.set_threshold(200_000)
        try:
            with _output(), _notes_shown():
                sys.exit(super().main(*args, **options) or 0)
        except (KeyboardInterrupt, click.Abort):
            sys.exit(130)
        except (BrokenPipeError, _PipeClosedError):
            sys.exit(141)
        except click.ClickException as error:
            error.show(text := io.StringIO())
            _fail("\n".join(map(printable, text.getvalue().rstrip().split("\n"))))
        except UserError as error:
            _fail(str(error))
        except OSError as error:
            _fail(printable(f"{error.filename or 'puzzles'}: {error.strerror}"))
        except Exception as error:
            if not (files := _all_edits()):
                raise
            _fail(printable(f"{edits_in_words(files)}, and cannot answer this: {_fault(error)}"))
        finally:
            gc.freeze()  # nor is there any need to sweep them up on the way out

    def invoke(self, ctx: click.Context) -> Any:
        # click would give these two other exit statuses, and print for them.
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise _PipeClosedError from None
        except KeyboardInterrupt:
            raise click.Abort from None


class _PipeClosedError(Exception):
    pass


def _all_edits() -> tuple[str, ...]:
    checked = [name for name, puzzle in PUZZLES.items() if puzzle.has_shortcuts]
    return tuple(path for solver in (*checked, "permutations") for path in edited(solver))


def _fault(error: Exception) -> str:
    """What went wrong, and on which line of the model if it was there."""
    from traceback import extract_tb

    frames = [f for f in extract_tb(error.__traceback__) if "models" in Path(f.filename).parts]
    where = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{'' if isinstance(error, SyntaxError) else where}"


def _fail(message: str) -> NoReturn:
    say(message)
    sys.exit(2)


@contextmanager
def _output() -> Iterator[None]:
    """Write in blocks unless someone is watching, and never fail on a character."""
    if sys.stdout is None:
        raise UserError("puzzles: standard output is closed")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(
            errors="backslashreplace", write_through=False, line_buffering=sys.stdout.isatty()
        )
    try:
        yield
    finally:
        try:
            sys.stdout.flush()
        except OSError:
            with suppress(OSError):  # or Python would try again as it exits, and complain
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise


@contextmanager
def _notes_shown() -> Iterator[None]:
    notes = 0

    def show(message: Warning | str, category: type[Warning], *place: Any) -> None:
        nonlocal notes
        notes += 1
        if notes <= MAX_NOTES:
            say(str(message) if category is Note else f"{category.__name__}: {message}")

    with warnings.catch_warnings(action="always", category=Note):
        warnings.showwarning = show  # type: ignore[assignment]
        try:
            yield
        finally:
            if notes > MAX_NOTES:
                say(f"note: showed only the first {MAX_NOTES} of {notes:,} notes")
