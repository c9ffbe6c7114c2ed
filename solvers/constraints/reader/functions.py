"""The variables that a constraint's function reads from outside itself."""

import dis
from contextlib import suppress
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any


@lru_cache(maxsize=256)
def global_names(code: CodeType) -> tuple[str, ...]:
    """Those that the code reads, with the lambdas and comprehensions inside it."""
    names = [each.argval for each in dis.get_instructions(code) if each.opname == "LOAD_GLOBAL"]
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            names += global_names(inner)
    return tuple(dict.fromkeys(names))


def outer_values(function: object) -> dict[str, Any]:
    """Its closure and its globals, and those of the functions of its own file that it calls."""
    values: dict[str, Any] = {}
    functions = [function] if isinstance(function, FunctionType) else []
    for each in functions:
        names = global_names(each.__code__)
        read = {name: each.__globals__[name] for name in names if name in each.__globals__}
        for name, cell in zip(each.__code__.co_freevars, each.__closure__ or (), strict=True):
            with suppress(ValueError):  # it has no value yet
                read[name] = cell.cell_contents
        values = read | values
        for value in read.values():
            is_helper = isinstance(value, FunctionType) and value.__globals__ is each.__globals__
            if is_helper and value not in functions:
                functions.append(value)
    return values
