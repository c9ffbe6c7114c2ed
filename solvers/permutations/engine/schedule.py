"""When each of the two searches runs, and for how long."""

from collections.abc import Callable, Iterable
from functools import partial
from math import inf
from typing import NamedTuple

from solvers.core.source import T
from solvers.permutations.engine.found import Interrupted
from solvers.permutations.engine.search import GODS_NUMBER, PROVEN, AnytimeSearch
from solvers.permutations.engine.states import IndexWord

# Effort is counted in cubes handled, so that no answer depends on the clock.
SECOND = 2e6  # about so many take a second


class Stage(NamedTuple):
    """It runs while its condition holds, for so many seconds' effort at most."""

    proves: bool  # or else it finds
    seconds: float
    condition: Callable[[AnytimeSearch], bool]
    length: int | None = None  # that it settles for

    def run(self, search: AnytimeSearch) -> None:
        goes_on = partial(self.condition, search)
        if self.proves:
            search.prove(self.seconds * SECOND, goes_on)
        else:
            search.find(self.seconds * SECOND, goes_on, self.length)


PROVE, FIND = partial(Stage, True), partial(Stage, False)

# Some solution, soon: the shortest if the goal is near, and otherwise a short one.
FIRST = (
    PROVE(1.5, lambda s: s.searched < PROVEN or not s.is_quick),
    FIND(8, lambda s: s.lacks_some and s.can_find, GODS_NUMBER),
    FIND(4, lambda s: s.lacks_some and s.can_find, GODS_NUMBER + 1),
    FIND(1, lambda s: s.lacks_some and s.can_find, GODS_NUMBER + 2),
    FIND(60, lambda s: s.lacks_some and s.can_find, GODS_NUMBER + 4),
)
# A better one, where the effort is likely to pay.
BETTER = (
    PROVE(20, lambda s: not s.can_find and s.is_provable),
    FIND(0.5, lambda s: not s.can_find and not s.is_close(GODS_NUMBER)),
    PROVE(6, lambda s: s.can_find and s.is_close(13)),
    FIND(0.5, lambda s: s.is_half_done or not s.is_whole),
)


# Whatever it takes: a word from the stabiliser chain.
ANY = FIND(inf, lambda s: not s.solutions and not s.can_find)


def run_schedule(
    search: AnytimeSearch,
    known: Iterable[IndexWord],
    seconds: float | None,
    proof: bool,
    answer: Callable[[], T],
) -> T:
    """`known` are moves that may be a solution. `answer` makes one of the search as it stands."""
    try:
        _settle(search, known, seconds, proof)
    except KeyboardInterrupt:
        raise Interrupted(answer()) from None
    finally:
        search.close()
    return answer()


def _settle(
    search: AnytimeSearch, known: Iterable[IndexWord], seconds: float | None, proof: bool
) -> None:
    """Asked for more than the usual effort, the two searches take turns."""
    for stage in FIRST:
        stage.run(search)
    search.offer(known)
    search.is_patient = True
    if seconds is None and not proof:
        for stage in *BETTER, ANY:
            stage.run(search)
        return
    ANY.run(search)
    end = search.clock() + (inf if seconds is None else seconds)

    def has_time(_: AnytimeSearch) -> bool:
        return search.clock() < end

    while has_time(search) and not search.is_done:
        if search.can_find:
            is_hopeful = search.is_close(15)
        else:
            is_hopeful = search.is_provable or not search.solutions
        if is_hopeful or proof:
            PROVE(0.075 if is_hopeful else 0.025, has_time).run(search)
        FIND(0.025, has_time).run(search)
