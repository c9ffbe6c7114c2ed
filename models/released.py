"""Names that have moved since a release. Each still imports from where it was."""

import sys
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

# For each old module, its new homes, and the names that went to each. * is all the others.
_MOVED = {
    "models.cube": {"solvers.cube.engine.subgroup": "small_views"},
    "models.cube.contest": {"models.cube.notation.contest": "*"},
    "models.cube.notation": {"models.cube.turns": "usual"},
    "models.cube.grammar": {"models.cube.notation.grammar": "*"},
    "models.cube.cosets": {
        "models.cube.turns": "Turns powers",
        "solvers.cube.engine.subgroup": "*",
    },
    "models.cube.stickers": {"models.cube.notation.faces": "FACE_NAME NET sticker_name"},
    "models.mahjong.rules": {
        "models.mahjong.notation": "group_name",
        "models.mahjong.shapes": "MOST_MELDS",
    },
    "models.mahjong.tiles": {"models.mahjong.notation": "SUIT_NAME"},
    "models.maze.board": {"models.maze.games": "Board Game as_board"},
}


def _find(old: str, name: str) -> Any:
    for home, names in _MOVED[old].items():
        if name in names.split() or (names == "*" and not name.startswith("_")):
            return getattr(import_module(home), name)
    raise AttributeError(f"module {old!r} has no attribute {name!r}")


def keep_moved_names(package: str) -> None:
    for old in _MOVED:
        if old.startswith(package):
            module = sys.modules.setdefault(old, ModuleType(old))
            vars(module)["__getattr__"] = partial(_find, old)
