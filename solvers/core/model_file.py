"""A user's Python file, run to get its model. This is no sandbox."""

import ast
import inspect
import linecache
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import Any, Self, Union, get_args, get_origin

from models.notation.errors import quote
from solvers.core.answers import load
from solvers.core.errors import ModelError, printable
from solvers.core.files import FileName

_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_COLLECTIONS = tuple, list, set, frozenset, dict


class ModelFile:
    """Within `with`, Python is set up as `python FILE ARG...` would have it."""

    def __init__(self, text: str, name: str, arguments: Sequence[object] = ()) -> None:
        self._name = name
        self._arguments = arguments
        # So that a line can be quoted, though the text may be in no file.
        linecache.cache[name] = len(text), None, text.splitlines(keepends=True), name
        self._tree = ast.parse(text, name)
        self._is_script = not any(map(_defines_model, self._tree.body))
        # A file with `model` in it is only imported, so its own demonstration does not run.
        self._module = ModuleType("__main__" if self._is_script else "__model__")
        self._module.__file__ = name
        self._undo = ExitStack()

    @classmethod
    def at(cls, path: FileName, arguments: Sequence[object] = ()) -> Self:
        try:
            text = decode_source(Path(path).expanduser().read_bytes())
        except OSError as error:
            raise ModelError(printable(f"{path}: {error.strerror}")) from None
        except (SyntaxError, UnicodeError):
            raise ModelError(printable(f"{path}: not UTF-8 text; save the file as UTF-8")) from None
        return cls(text, str(path), arguments)

    def __enter__(self) -> Self:
        name, folder = self._module.__name__, str(Path(self._name).expanduser().resolve().parent)
        self._undo.callback(setattr, sys, "argv", sys.argv)
        sys.argv = [self._name, *map(str, self._arguments)]
        self._undo.callback(setattr, sys, "path", sys.path)
        sys.path = [folder, *sys.path]
        if name in sys.modules:
            self._undo.callback(sys.modules.__setitem__, name, sys.modules[name])
        sys.modules[name] = self._module
        self._undo.callback(_forget_neighbours, Path(folder), set(sys.modules))
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    @property
    def show(self) -> Callable[[Any], object] | None:
        """The file's `show`, if it is a function that takes one value."""
        function = getattr(self._module, "show", None)
        with suppress(TypeError, ValueError):
            inspect.signature(function).bind(None)  # type: ignore[arg-type]
            return function
        return None

    def model(self) -> object:
        """Runs the file. A script's model is the first Problem that it asks for a solution."""
        recording = load("solvers.constraints.reader.recording:Recording")
        code = compile(self._tree, self._name, "exec", dont_inherit=True)
        with recording(stops=self._is_script) as record, suppress(SystemExit):
            exec(code, vars(self._module))
        if record.problem is not None:
            return record.problem
        function = getattr(self._module, "model", None)
        if not callable(function):
            raise ModelError(
                f"{printable(self._name)} makes no model. Define a function `model` that returns"
                " one, or call getSolution() on a constraint.Problem."
            )
        with recording(stops=False):
            return function(*_converted(self._arguments, function))


def _forget_neighbours(folder: Path, known: set[str]) -> None:
    """So that the next file gets its own neighbours, as they are by then."""
    for name in sys.modules.keys() - known:
        top = name.partition(".")[0]
        if top not in known and any((folder / each).exists() for each in (top, f"{top}.py")):
            del sys.modules[name]


def _defines_model(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.FunctionDef) and statement.name == "model"


def _converted(arguments: Sequence[object], function: Callable[..., object]) -> list[object]:
    """Each ARG as the type of its parameter's annotation or default."""
    signature = inspect.signature(function, eval_str=True)
    try:
        bound = signature.bind(*arguments)
    except TypeError as error:
        raise ModelError(printable(f"the ARGs do not fit model{signature}: {error}")) from None
    values = []
    for name, given in bound.arguments.items():
        parameter = signature.parameters[name]
        each = given if parameter.kind is parameter.VAR_POSITIONAL else [given]
        values += [_as_wanted(one, parameter) if isinstance(one, str) else one for one in each]
    return values


def _as_wanted(text: str, parameter: inspect.Parameter) -> object:
    wanted = _type_of(parameter)
    try:
        if wanted is bool:
            return _TRUTH[text.lower()]
        if wanted in _COLLECTIONS:  # `tuple("12")` would be ("1", "2")
            if not isinstance(value := ast.literal_eval(text), _COLLECTIONS):
                raise ValueError
            return wanted(value)
        return wanted(text)
    except (ArithmeticError, KeyError, SyntaxError, TypeError, ValueError):
        expected = f"{wanted.__name__} for model's {parameter.name}"
        raise ModelError(f"expected {expected}, found {quote(text) if text else 'none'}") from None


def _type_of(parameter: inspect.Parameter) -> Any:
    wanted = parameter.annotation
    if wanted is parameter.empty:
        wanted = str if parameter.default is parameter.empty else type(parameter.default)
    if get_origin(wanted) in (Union, UnionType):
        wanted = next(each for each in get_args(wanted) if each is not NoneType)
    wanted = get_origin(wanted) or wanted
    is_concrete = isinstance(wanted, type) and not inspect.isabstract(wanted)
    return wanted if is_concrete and wanted not in (NoneType, Any, object) else str
