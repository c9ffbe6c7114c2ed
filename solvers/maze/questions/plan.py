"""The fewest turns that reach the target, if nobody else pushes."""

from dataclasses import dataclass

from models.maze.pushes import Position, Turn
from solvers.core.answers import Shown
from solvers.maze import shortcuts
from solvers.maze.engine.planner import MOST_TURNS
from solvers.maze.reader.games import Given, given_position
from solvers.protocol import Watcher, unwatched


@dataclass(frozen=True)
class Plan(Shown):
    """The turns to play, or None and how far the search got."""

    view = "solvers.maze.views.plan:PlanView"

    position: Position
    turns: tuple[Turn, ...] | None
    max_turns: int
    ruled_out: int  # no plan has this many turns, or fewer

    @property
    def solved(self) -> bool:
        return self.turns is not None

    def positions(self) -> list[Position]:
        """The one given, and the one after each turn."""
        found = [self.position]
        for turn in self.turns or ():
            found.append(found[-1].after(turn))
        return found


def plan(
    game: Given, max_turns: int = 3, watch: Watcher = unwatched, *, plain: bool = False
) -> Plan:
    """What are the fewest turns that reach the target?"""
    if max_turns not in range(1, MOST_TURNS + 1):
        raise ValueError(f"expected from 1 to {MOST_TURNS} turns, found {max_turns!r}")
    position = given_position(game)
    turns, ruled_out = shortcuts.find_plan(position, max_turns, watch, plain)
    return Plan(position, turns, max_turns, ruled_out)
