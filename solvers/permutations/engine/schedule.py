"""When each solver of an anytime search runs, and for how long.

Allowances are written in seconds but counted in steps, so that no answer depends on the clock. Only
a time limit that the user has set is real time.
"""

from collections.abc import Callable, Sequence

from solvers.core.source import T
from solvers.permutations.engine.results import Interrupted, SearchOptions
from solvers.permutations.engine.search import AnytimeSearch
from solvers.permutations.engine.states import IndexWord

STEPS_PER_SECOND = 2e6  # roughly

_FIRST_PROOF_SECONDS = 1.5
# The suboptimal solver settles for ever more moves over `good_enough`, with so long for each.
_SECONDS_BY_EXCESS = {0: 8, 1: 4, 2: 1, 4: 60}
_LONG_PROOF_SECONDS = 20  # where IDA* is the only hope of a short solution
_QUICK_PROOF_SECONDS = 6  # where a short one is known already
_SHORTENING_SECONDS = 0.5
_LAST_RESORT_STEPS = 4e8  # enough for one word from the largest Minkwitz table
_LEVELS_WITHIN_DEADLINE = 80  # a Minkwitz table of 99 takes over half a minute to fill
# With more of either, a step of IDA* takes longer in proportion.
_USUAL_GENERATORS = 64
_USUAL_POINTS = 128
# When the two take turns.
_TURN_SECONDS = 0.025
_HOPEFUL_TURN_SECONDS = 0.075


def run_schedule(
    search: AnytimeSearch,
    known: Sequence[IndexWord],
    options: SearchOptions,
    answer: Callable[[], T],
) -> T:
    """Runs the search, and returns `answer()`. Ctrl-C raises Interrupted with the answer so far.

    `known` are words that may be solutions. They never cost the solvers a turn that they would
    have had without them, so they can only make the answer better.
    """
    try:
        _find_first(search)
        search.offer(known)
        search.may_build_large_tables = True
        if options.seconds is None and not options.shortest:
            if options.has_deadline and not search.is_done:
                # Some solution comes before a proof, unless its table would take all the time.
                search.may_find = len(search.chain.levels) <= _LEVELS_WITHIN_DEADLINE
                _find_any(search)
            _improve(search)
            _find_any(search)
        else:
            _find_any(search)
            _take_turns(search, options)
    except KeyboardInterrupt:
        search.offer(known)
        raise Interrupted(answer()) from None
    finally:
        search.close()
    return answer()


def _steps(seconds: float) -> float:
    return seconds * STEPS_PER_SECOND


def _find_first(search: AnytimeSearch) -> None:
    """Some solution, soon: the shortest if the goal is near, and otherwise a short one."""
    lengths = search.lengths
    search.prove(
        _steps(_FIRST_PROOF_SECONDS),
        lambda: search.searched < lengths.always_proven or not search.suits_suboptimal,
    )
    for excess, seconds in _SECONDS_BY_EXCESS.items():
        search.find(
            _steps(seconds),
            lambda: search.needs_more and search.can_find_short,
            max_length=lengths.good_enough + excess,
        )


def _improve(search: AnytimeSearch) -> None:
    """A better solution or a proof, where the effort is likely to pay."""
    lengths = search.lengths
    # With no near-optimal solver: a proof if there is hope of one, or else a shorter long word.
    slowdown = max(1, len(search.generators) / _USUAL_GENERATORS)
    slowdown *= max(1, search.generators[0].size / _USUAL_POINTS)
    search.prove(
        _steps(_LONG_PROOF_SECONDS / slowdown),
        lambda: not search.can_find_short and search.is_provable,
    )
    search.find(
        _steps(_SHORTENING_SECONDS),
        lambda: not search.can_find_short and not search.has_found_within(lengths.good_enough),
    )
    # With one: a proof if it would be quick.
    search.prove(
        _steps(_QUICK_PROOF_SECONDS),
        lambda: search.can_find_short and search.seems_within(lengths.quick_proof),
    )
    # An easy start or a partial goal is likely to need far fewer moves than `good_enough`.
    search.find(
        _steps(_SHORTENING_SECONDS),
        lambda: search.is_half_solved or not search.goal.fixes_every_sticker,
    )


def _find_any(search: AnytimeSearch) -> None:
    """A word from the stabiliser chain, which may well be shorter than one that was known."""
    search.find(_LAST_RESORT_STEPS, lambda: not search.found and not search.can_find_short)


def _take_turns(search: AnytimeSearch, options: SearchOptions) -> None:
    """Until the time is up, or nothing better is left to find."""
    if options.seconds is not None:
        search.budget.seconds = search.budget.elapsed + options.seconds
    while not search.budget.is_spent and not search.is_done:
        if search.can_find_short:
            is_hopeful = search.seems_within(search.lengths.feasible_proof)
        else:
            is_hopeful = search.is_provable or not search.solutions
        if is_hopeful:
            search.prove(_steps(_HOPEFUL_TURN_SECONDS))
        elif options.shortest:
            search.prove(_steps(_TURN_SECONDS))
        search.find(_steps(_TURN_SECONDS))
