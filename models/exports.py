"""How a name is imported from somewhere other than the file that defines it. No rule is in here."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any


def on_demand(module: str, *homes: str) -> Callable[[str], Any]:
    """A `__getattr__` for a package that offers its `__all__`, and imports nothing until asked.

    Each name comes from the first of the `homes` that has it. Its own modules are attributes too.
    """

    def find(name: str) -> Any:
        offered = vars(sys.modules[module]).get("__all__")
        if name in offered if offered else not name.startswith("_"):
            for home in map(import_module, homes):
                if hasattr(home, name):
                    return getattr(home, name)
        if not name.startswith("_") and find_spec(f"{module}.{name}"):
            return import_module(f"{module}.{name}")
        raise AttributeError(f"module {module!r} has no attribute {name!r}")

    return find


def each_on_demand(module: str, **homes: str) -> Callable[[str], Any]:
    """The same, where each name has its own home, and no other may be imported for it."""

    def find(name: str) -> Any:
        if name in homes:
            return getattr(import_module(homes[name]), name)
        raise AttributeError(f"module {module!r} has no attribute {name!r}")

    return find


class _OldPaths:
    """An import hook, which makes up a module for each old path."""

    def __init__(self, moved: Mapping[str, str]) -> None:
        self._moved = moved

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._moved:
            return None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """None asks for an ordinary empty module."""

    def exec_module(self, module: ModuleType) -> None:
        homes = self._moved[module.__name__].split()
        vars(module)["__getattr__"] = on_demand(module.__name__, *homes)


def keep_old_paths(moved: Mapping[str, str]) -> None:
    """`moved` has each module of an earlier release, with the modules that its names went to."""
    # It goes first, since an upgrade may leave an old folder behind for its `__pycache__`.
    sys.meta_path.insert(0, _OldPaths(moved))
