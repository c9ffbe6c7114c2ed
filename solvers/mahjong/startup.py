"""Import python-constraint without multiprocessing, which is an eighth of a contest-sized run.

The library imports ProcessPoolExecutor for its parallel solver alone. It is given a stand-in that
fetches the real class on first use, so that solver still works.
"""

from concurrent import futures
from typing import Any

_NAME = "ProcessPoolExecutor"


def _process_pool(*arguments: Any, **options: Any) -> futures.Executor:
    return futures.ProcessPoolExecutor(*arguments, **options)


def import_constraint() -> None:
    if _NAME not in vars(futures):  # if it is, the time is spent already
        setattr(futures, _NAME, _process_pool)
        try:
            import constraint  # noqa: F401
        finally:
            delattr(futures, _NAME)
