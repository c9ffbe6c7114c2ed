"""What the three playgrounds share.

A state is what the address holds: each field's text, in the documented notation. A puzzle's module
has its EXAMPLE state, `edit` for a click or a mere look, `board` to show a state, and `answer` to
ask about it.
"""

import re
import shlex
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from solvers import Note, draw, explain

State = dict[str, str]
Reply = dict[str, Any]
Watch = Callable[[str, float | None], None]

PUZZLES = "mahjong", "maze", "cube"


def module_of(puzzle: str) -> Any:
    return import_module(f"docs.live.{PUZZLES[PUZZLES.index(puzzle)]}")


@contextmanager
def _telling(reply: Reply) -> Iterator[None]:
    """Bad input gets the words that the command line has for it."""
    with warnings.catch_warnings(record=True, action="always", category=Note) as notes:
        try:
            yield
        except ValueError as error:
            reply["error"] = str(error)
    said = (str(note.message) for note in notes or () if note.category is Note)
    reply["notes"] = list(dict.fromkeys([*reply.get("notes", ()), *said]))


def edited(puzzle: str, state: State, action: list[str] | None) -> Reply:
    reply: Reply = {"state": state}
    with _telling(reply):
        reply["state"] = state | module_of(puzzle).edit(state, *action or ["look"])
        reply["board"] = module_of(puzzle).board(reply["state"])
    return reply


def answered(puzzle: str, state: State, watch: Watch) -> Reply:
    reply: Reply = {}
    with _telling(reply):
        reply |= module_of(puzzle).answer(state, watch)
    return reply


def _quoted(word: str) -> str:
    """Primes are easier to read in double quotes, where no shell gives these signs a meaning."""
    is_moves = "'" in word and re.fullmatch(r"[\w '(),:=\[\]-]+", word, re.ASCII)
    return f'"{word}"' if is_moves else shlex.quote(word)


def section(puzzle: str, question: str, answer: object, given: str, **options: object) -> Reply:
    """An answer, with the command and the Python that give it."""
    options = {name: value for name, value in options.items() if value is not None}
    flags = [f"--{name}={value}" for name, value in options.items()]
    flags += ["--"] if given.startswith("-") else []
    arguments = ", ".join([repr(given), *(f"{name}={value!r}" for name, value in options.items())])
    imports = f"from solvers.{puzzle} import {question}\nfrom solvers import explain"
    drawing = draw(answer, framed=False)
    return {
        "title": drawing.title,
        "picture": drawing.svg,
        "text": explain(answer),
        "command": " ".join(map(_quoted, ["puzzles", puzzle, question, *flags, given])),
        "python": f"{imports}\n\nprint(explain({question}({arguments})))",
    }


def step(words: str, thing: object, **options: Any) -> Reply:
    return {"words": words, "picture": draw(thing, words, framed=False, **options).svg}
