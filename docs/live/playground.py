"""What the three playgrounds share.

A state is what the address holds: each field's text, in the documented notation. A puzzle's module
has its EXAMPLE state, `edit` for a click or a mere look, `board` to show a state, and `answer` to
ask about it. An answer that says there is `more` is shown at once, while `answer_in_full` runs.
"""

import re
import shlex
import warnings
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

from solvers import InputError, Note, draw, explain

State = dict[str, str]
Reply = dict[str, Any]
Watch = Callable[[str, float | None], None]

PUZZLES = "mahjong", "maze", "cube"


class RefusedError(ValueError):
    """A click that the game does not allow, in the game's words."""


def module_of(puzzle: str) -> Any:
    return import_module(f"docs.live.{PUZZLES[PUZZLES.index(puzzle)]}")


def edited(puzzle: str, state: State, action: list[str] | None) -> Reply:
    """There is no board for a state that cannot be read. Its answer says why."""
    reply: Reply = {"state": state}
    with warnings.catch_warnings(action="ignore", category=Note):
        try:
            reply["state"] = state | module_of(puzzle).edit(state, *action or ["look"])
        except RefusedError as error:
            reply |= {"refusal": str(error)} if action else {}
        except ValueError:
            reply |= (
                {"refusal": "First mend the text in the box, or start again."} if action else {}
            )
        with suppress(ValueError):
            reply["board"] = module_of(puzzle).board(reply["state"])
    return reply


def answered(puzzle: str, state: State, watch: Watch, in_full: bool = True) -> Reply:
    with warnings.catch_warnings(record=True, action="always", category=Note) as notes:
        try:
            reply: Reply = module_of(puzzle).answer(state, watch)
            if in_full and reply.get("more"):
                reply = module_of(puzzle).answer_in_full(state, watch)
        except ValueError as error:
            reply = {"error": _fault(error)}
    said = (note.message.message for note in notes or () if isinstance(note.message, Note))
    return reply | {"notes": [f"Note: {each}." for each in dict.fromkeys(said)]}


def _fault(error: ValueError) -> Reply:
    """The line comes in three parts, so that the mark stays on its character when it wraps."""
    if not isinstance(error, InputError):
        return {"message": str(error)}
    line, at = error.place.text.rstrip("\n"), error.column - 1
    parts = [line[:at][-200:], line[at : at + 1] or " ", line[at + 1 :][:200]]
    return {"message": " ".join([f"{error.message}.", *error.hints]), "line": parts}


def _quoted(word: str) -> str:
    """Primes are easier to read in double quotes, where no shell gives these signs a meaning."""
    is_moves = "'" in word and re.fullmatch(r"[\w '(),:=\[\]-]+", word, re.ASCII)
    return f'"{word}"' if is_moves else shlex.quote(word)


def section(puzzle: str, question: str, answer: object, *given: str, **options: object) -> Reply:
    """An answer as text, with the command and the Python that give it."""
    options = {name: value for name, value in options.items() if value is not None}
    flags = [f"--{name}={value}" for name, value in options.items()]
    flags += ["--"] if any(text.startswith("-") for text in given) else []
    arguments = ", ".join(
        [*map(repr, given), *(f"{name}={value!r}" for name, value in options.items())]
    )
    imports = f"from solvers.{puzzle} import {question}\nfrom solvers import explain"
    text = explain(answer)
    return {
        "title": text.partition("\n")[0],
        "text": text,
        "command": " ".join(map(_quoted, ["puzzles", puzzle, question, *flags, *given])),
        "python": f"{imports}\n\nprint(explain({question}({arguments})))",
    }


def step(words: str, thing: object, **options: Any) -> Reply:
    return {"words": words, "picture": draw(thing, words, framed=False, **options).svg}
