"""The chapters' steppers: what each offers, and one step of its search."""

from functools import lru_cache
from importlib import import_module
from typing import Any, NamedTuple

from docs.live.outputs import Outputs


class Search(NamedTuple):
    label: str
    case: str
    switches: dict[str, str]  # the label of each, by its keyword or its view
    on: tuple[str, ...]


_VIEWS = {view: f"{view.title()} table" for view in ("twist", "flip", "slice", "corners")}
SEARCHES = {
    "mahjong": Search(
        "A hand of 14 tiles",
        "12223w 455667b 999s",
        {
            "forward_checking": "Forward checking",
            "ordered": "Slots in order",
            "by_group": "Groups as variables",
        },
        ("forward_checking", "ordered"),
    ),
    "maze": Search(
        "A position",
        "┌┴┬┌┬├┐/├┌─┴┐│├/├├├│┬│┤/┌┘─┴└┌─/├┌┴┤┤┌┤/││┘┘┘┴┬/└┬┴│┴┌┘ spare=└ piece=5,1 target=2,6",
        {"relaxed": "Relax the spare", "skip_far": "Skip far pushes"},
        (),
    ),
    "cube": Search("A scramble of a few turns", "F2 R2 U' F", _VIEWS, tuple(_VIEWS)),
}


@lru_cache(maxsize=4)
def traced(trace: Any, puzzle: str, case: str, on: tuple[str, ...]) -> Any:
    """After a Source edit `trace` is a new function, so no old search is found here."""
    if puzzle == "cube":
        return trace(case, views=on)
    return trace(case, **{name: name in on for name in SEARCHES[puzzle].switches})


def step(puzzle: str, case: str, on: list[str], index: int, outputs: Outputs) -> dict[str, object]:
    from solvers import InputError, draw, explain  # not before now: the reader may edit them

    if not case.strip():
        search = SEARCHES[puzzle]
        outputs.add(
            "wrong", f"The box is empty. Type {search.label.lower()}, such as {search.case}"
        )
        return {}
    try:
        found = traced(import_module(f"solvers.{puzzle}").trace, puzzle, case, tuple(on))
    except InputError as error:
        outputs.add("wrong", " ".join([f"Column {error.column}: {error.message}.", *error.hints]))
        return {}
    except ValueError as error:
        outputs.add("wrong", f"Cannot search: {error}")
        return {}
    for note in found.notes:
        outputs.add("note", note)
    if not found.steps:
        outputs.add("wrong", "There is nothing to search: the rules leave no way to win.")
        return {}
    now = found.at(min(index, len(found.steps) - 1))
    totals = [[name.replace("_", " "), f"{n:,}"] for name, n in found.effort.items()]
    frame = {"words": explain(now), "picture": draw(now, framed=False).svg}
    return {"search": {"count": len(found.steps), "totals": totals} | frame}
