"""Any model, handed to the general solver of its kind."""

from collections.abc import Callable
from typing import Any

from solvers.core.answers import load
from solvers.core.errors import ModelError
from solvers.core.files import FileName
from solvers.core.general import USUAL_SECONDS, ModelAnswer, Request
from solvers.core.model_file import ModelFile
from solvers.protocol import Watcher, unwatched

# By name, so that a model of one kind loads no other kind's library.
_SOLVERS = {
    "constraint.problem.Problem": "solvers.constraints.solver:ConstraintSolver",
    "models.graphs.StateSpace": "solvers.graphs.solver:GraphSolver",
    "models.permutations.Puzzle": "solvers.permutations.solver:PermutationSolver",
}


def solve(
    model: object,
    *,
    solutions: int | None = None,
    count: bool = False,
    explain: bool = False,
    trace: bool = False,
    seconds: float = USUAL_SECONDS,
    show: Callable[[Any], object] | None = None,
    watch: Watcher = unwatched,
) -> ModelAnswer:
    """Solves a constraint.Problem, a StateSpace, a Puzzle, or a Puzzle and a position."""
    request = Request(solutions, count, explain, trace, seconds, show, watch)
    answer: ModelAnswer = _solver_of(model)(request).solve(model)
    return answer


def run(file: FileName, *arguments: object, **options: Any) -> ModelAnswer:
    """Solves the model that a Python file makes. The options are those of `solve`."""
    Request(**options)  # a bad option is better known before the file has run
    with ModelFile.at(file, arguments) as model_file:
        model = model_file.model()
        options.setdefault("show", model_file.show)
        return solve(model, **options)


def _solver_of(model: object) -> Any:
    has_position = isinstance(model, tuple) and len(model) == 2
    first = model[0] if isinstance(model, tuple) and has_position else model
    for ancestor in type(first).__mro__:
        name = f"{ancestor.__module__}.{ancestor.__name__}"
        if name in _SOLVERS and (not has_position or ancestor.__name__ == "Puzzle"):
            return load(_SOLVERS[name])
    found = "None: does `model` lack a return?" if model is None else type(model).__name__
    raise ModelError(
        "expected a constraint.Problem, a StateSpace, a Puzzle or (puzzle, position) as the model,"
        f" found {found}"
    )
