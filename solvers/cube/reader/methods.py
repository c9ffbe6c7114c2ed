"""A method, from its name, its TOML file, or what such a file holds."""

import re
from collections.abc import Callable
from functools import lru_cache
from pkgutil import get_data

from models.cube.algorithms import Algorithm
from models.cube.grips import carried
from models.cube.methods import Method, Stage
from models.cube.moves import compose
from models.notation.cube.names import parse_moves
from models.notation.errors import quote
from solvers.core.errors import InputError
from solvers.core.files import FileName, is_file_name, read_whole, stem
from solvers.core.settings import Settings, Types, shown
from solvers.core.source import Source, T
from solvers.cube.reader import free_form
from solvers.cube.reader.goals import MoveSet, move_set, named_goal

NAMED = "beginner", "cfop", "thistlethwaite"
MOST_GOALS = 60

# The keys of the file, with their types.
_OF_FILE: Types = {"name": str, "stage": list}
_OF_STAGE: Types = {"name": str, "goal": (str, list), "moves": (str, list), "sides": bool}
_HOMES = {"": _OF_FILE, "[[stage]]": _OF_STAGE}

GivenMethod = Method | FileName


def given_method(method: GivenMethod, size: int) -> Method:
    if isinstance(method, Method):
        if not method.stages or not all(stage.goals for stage in method.stages):
            raise ValueError("expected one stage or more, each with a goal")
        return method
    name = str(method).lower()
    if name in NAMED:
        if size != 3:
            raise ValueError(f"{name} is a method for the 3x3")
        data = get_data("models", f"cube/methods/{name}.toml") or b""
        return _read(data.decode(), name, size)
    if re.search(r"\[\[stage|stage\s*=", name):
        return _read(str(method), "<method>", size)
    if not is_file_name(method):
        expected = f"{', '.join(NAMED)} or a TOML file as the method"
        raise ValueError(f"expected {expected}, found {quote(str(method))}")
    return _read(read_whole(method), str(method), size)


@lru_cache(maxsize=8)
def _read(text: str, name: str, size: int) -> Method:
    file = Settings.read(text, name)
    file.check(_OF_FILE, _HOMES)
    stages = tuple(_stage(table, size) for table in file.tables("stage"))
    if not 0 < sum(len(stage.goals) for stage in stages) <= MOST_GOALS:
        raise file.error("stage", f"expected a [[stage]] or more, with at most {MOST_GOALS} goals")
    return Method(file.values.get("name", stem(name)), stages)


def _stage(table: Settings, size: int) -> Stage:
    table.check(_OF_STAGE, _HOMES)
    goals = _each(table, "goal", lambda text: named_goal(text, size))
    if not goals:
        raise table.error("", "expected a goal for this stage")
    name = " ".join(table.values.get("name", "").split()) or goals[0].name
    return Stage(name, tuple(goals), _moves(table, size))


def _moves(table: Settings, size: int) -> MoveSet:
    """A stage's moves. With `sides`, each may be made from any of the four sides."""
    if "moves" not in table.values:
        return ()

    def read(text: str) -> list[Algorithm]:
        source = Source.argument(text, f"moves in {table.name}")
        has_bare_comma = text.count(",") > text.count("[")
        if isinstance(table.values["moves"], list) and not has_bare_comma:
            return [free_form.one_algorithm(source, size)]
        return free_form.move_set(source, size)

    algorithms = [moves for some in _each(table, "moves", read) for moves in some]
    y = compose(parse_moves("y", size), size)
    from_each_side = []
    for times in range(4 if table.values.get("sides") else 1):
        rotation = y**times
        for moves in algorithms:
            from_each_side.append(tuple(carried(move, rotation) for move in moves))
    with table.blaming("moves"):
        return move_set(from_each_side, size)


def _each(table: Settings, key: str, read: Callable[[str], T]) -> list[T]:
    """The key's one text, or each in its list."""
    value = table.values.get(key, [])
    texts = [value] if isinstance(value, str) else value
    found = []
    for text in texts:
        if not isinstance(text, str):
            raise table.error(key, f"expected text in quotes, found {shown(text)}")
        try:
            found.append(read(text))
        except InputError as error:
            raise table.error(key, error.message, text[error.column - 1 :]) from None
        except ValueError as error:
            raise table.error(key, str(error), text) from None
    return found
