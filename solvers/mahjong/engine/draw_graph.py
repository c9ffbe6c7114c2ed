"""The draw graph: the hands that a hand may become, joined by draws and discards.

hand     a chance node, which is about to draw
choice   a decision node, which has one tile more: it wins, or it discards
detour   a tile taken in that brings the hand no nearer (tegawari)

The graph is built breadth-first, a layer for each draw, with a transposition table. A layer that is
too wide is sampled, as in a beam search. expectimax.py gives the nodes their values.

A node is a row of bytes: its tally, its red fives by suit, and a tally of the tiles drawn. Only an
exact graph remembers the drawn tiles that were thrown away. Any other counts those that are held.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np

from models.mahjong.riichi.position import Position
from models.mahjong.tiles import FIVES, TILES, Tile, tally
from solvers.core.budget import Budget, OutOfBudgetError
from solvers.mahjong.engine.shanten import Targets, by_shape, shanten_of
from solvers.mahjong.engine.shanten_batch import Array, BatchDistances
from solvers.mahjong.engine.symmetry import canonical_kinds
from solvers.protocol import Watcher

# The columns of a node's row.
HELD = slice(0, len(TILES))
REDS = slice(HELD.stop, HELD.stop + len(FIVES))
DRAWN = slice(REDS.stop, REDS.stop + len(TILES))

_BEAM_WIDTH = 25_000  # new choices after one draw, up to the shanten below
_FULL_WIDTH_TO = 2
_FEW_WALLS = 60_000  # orders of the kinds to be drawn; with more, an exact graph is not tried
_ZOBRIST = np.frombuffer(Random(0).randbytes(8 * DRAWN.stop), "<u8")


def _zobrist(canonical: Mapping[Tile, Tile]) -> Array:
    """Each column's random number. The sample comes from these, so they go by canonical kinds."""
    kinds = np.array([canonical[tile] for tile in TILES])
    suits = [FIVES.index(canonical[five]) for five in FIVES]
    return np.concatenate([_ZOBRIST[HELD][kinds], _ZOBRIST[REDS][suits], _ZOBRIST[DRAWN][kinds]])


def _distances(position: Position, targets: Targets) -> list[int]:
    return [shape.distance for shape in by_shape(tally(position.hand), targets)]


class Draws(NamedTuple):
    """The edges from hands to choices, as parallel arrays."""

    hand: Array
    kind: Array
    copies: Array  # unseen; in a sample, with those of the draws that this one stands for
    choice: Array
    is_win: Array
    is_furiten: Array  # the hand waits on a tile that it has thrown


class Discards(NamedTuple):
    """The edges from choices to hands, as parallel arrays."""

    choice: Array
    hand: Array


class DrawGraph:
    """The hands within so many draws and detours, by breadth-first search. Nodes are numbered."""

    def __init__(
        self,
        base: Position,
        roots: Sequence[Position],
        targets: Targets,
        unseen: Sequence[int],
        draws: int,
        detours: float,
        beam_width: int,
        watch: Watcher,
    ) -> None:
        """`roots` are what `base` may be once it is about to draw.

        With no limit on detours the graph is exact: it raises OutOfBudgetError, and never samples.
        """
        self.unseen = np.array(unseen)
        self.is_exact = detours == inf
        self.is_sampled = False
        self.choice_count = 0
        self.root_distances = np.array([min(_distances(root, targets)) for root in roots])
        self._base = np.frombuffer(tally(base.hand), np.uint8)
        self._discarded = np.frombuffer(tally(base.situation.discards), np.uint8)
        self._zobrist = _zobrist(canonical_kinds(base))
        self._beam_width = beam_width
        # A hand is followed while its distance, plus the tiles that it has taken in, is in bound.
        self._bound = self.root_distances.min() + detours
        from_base = _distances(base, targets)
        reach = max(min(self._bound, draws), min(from_base))
        measured = zip(targets.shapes, from_base, strict=True)
        self.shapes = [shape for shape, distance in measured if distance <= reach]
        self._distance = BatchDistances(targets, self.shapes)
        self._numbers: dict[int, int] = {}  # the transposition table: each hand's number, by key
        self._layers: list[Array] = []
        self._draws: list[Draws] = []
        self._discards: list[Discards] = []

        rows = np.zeros((len(roots), DRAWN.stop), np.uint8)
        for row, root in zip(rows, roots, strict=True):
            row[HELD] = list(tally(root.hand))
            row[REDS] = [root.reds.count(five) for five in FIVES]
        self.roots, frontier = self._add_hands(rows, self.root_distances)
        for draws_left in reversed(range(max(draws, 1))):
            if not len(frontier):
                break
            watch(f"Following {len(self._numbers):,} hands", None)
            choices = self._add_draws(frontier, draws_left)
            frontier = self._add_discards(choices, draws_left)
        self.hands = np.concatenate(self._layers)
        self.draws = Draws(*map(np.concatenate, zip(*self._draws, strict=True)))
        self.discards = Discards(*map(np.concatenate, zip(*self._discards, strict=True)))

    def _keys(self, rows: Array) -> Array:
        """Zobrist hashing, by sums: a tile more adds its column's random number to the key."""
        return np.asarray(np.einsum("ni,i->n", rows, self._zobrist))

    def _add_hands(self, rows: Array, distances: Array) -> tuple[Array, Array]:
        """Makes a layer of the new hands. Returns each row's number, and the layer's distances."""
        table = self._numbers
        known = len(table)
        keys, first, which = np.unique(self._keys(rows), return_index=True, return_inverse=True)
        numbers = np.array([table.setdefault(key, len(table)) for key in keys.tolist()], np.intp)
        new = first[numbers >= known]
        self._layers.append(rows[new])
        return numbers[which], distances[new]

    def _must_sample(self, nodes: int, most: int) -> bool:
        """Each layer has a budget of its own, in nodes."""
        try:
            Budget(most).spend(nodes)
        except OutOfBudgetError:
            if self.is_exact:
                raise
            self.is_sampled = True
            return True
        return False

    def _add_draws(self, distances: Array, draws_left: int) -> Array:
        """Expands the last layer, whose distances are given. Returns the rows of the choices."""
        hands = self._layers[-1]
        unseen = self.unseen - hands[:, DRAWN]
        after = self._distance.after_draw(hands[:, HELD])
        # To draw back a tile of the first hand is not to take one in.
        is_taken = (hands[:, HELD] >= self._base) | self.is_exact
        taken = hands[:, DRAWN].sum(axis=1, keepdims=True, dtype=np.int8) + is_taken
        is_followed = (after + taken <= self._bound) & (unseen > 0) & (after <= draws_left)
        is_thrown = self._discarded + self._base + hands[:, DRAWN] > hands[:, HELD]
        is_furiten = (is_thrown & (after == 0)).any(axis=1)

        # From here on, each array has an item for each draw.
        hand, kind = np.nonzero(is_followed)
        copies = unseen[hand, kind].astype(float)
        after = after[hand, kind]
        is_taken = is_taken[hand, kind]
        keys = self._keys(hands)[hand] + self._zobrist[HELD][kind]
        keys += self._zobrist[DRAWN][kind] * is_taken
        distinct = len(np.unique(keys[after > 0]))
        if self._must_sample(distinct, self._beam_width):
            is_accepted = after < distances[hand]
            rate = self._beam_width / distinct
            is_kept, copies = _sample(hand, keys, copies, is_accepted, after == 0, rate)
            hand, kind, keys = hand[is_kept], kind[is_kept], keys[is_kept]
            copies, after, is_taken = copies[is_kept], after[is_kept], is_taken[is_kept]

        _, first, choice = np.unique(keys, return_index=True, return_inverse=True)
        choices = hands[hand[first]]
        choices[np.arange(len(first)), kind[first]] += 1
        choices[np.arange(len(first)), DRAWN.start + kind[first]] += is_taken[first]
        layer_start = len(self._numbers) - len(hands)
        choice += self.choice_count
        edges = Draws(layer_start + hand, kind, copies, choice, after == 0, is_furiten[hand])
        self._draws.append(edges)
        return choices

    def _add_discards(self, choices: Array, draws_left: int) -> Array:
        """Expands the choices into the next layer of hands. Returns that layer's distances."""
        held = choices[:, HELD]
        after = self._distance.after_discard(held) if len(held) else held
        is_forgotten = (held > self._base) & (not self.is_exact)
        taken = choices[:, DRAWN].sum(axis=1, keepdims=True, dtype=np.int8) - is_forgotten
        is_followed = (after + taken <= self._bound) & (held > 0) & (after <= draws_left)

        # From here on, each array has an item for each discard.
        choice, kind = np.nonzero(is_followed)
        after = after[choice, kind]
        rows = choices[choice]
        rows[np.arange(len(choice)), kind] -= 1
        rows[np.arange(len(choice)), DRAWN.start + kind] -= is_forgotten[choice, kind]
        rows[:, REDS] = np.minimum(rows[:, REDS], rows[:, FIVES])  # a plain five goes first
        _, first, which = np.unique(self._keys(rows), return_index=True, return_inverse=True)
        if self._must_sample(len(first), 2 * self._beam_width):
            # Each choice keeps its greedy discard: the nearest hand, and of those the widest.
            acceptance = self._acceptance(rows[first], after[first])[which]
            starts = np.flatnonzero(np.diff(choice, prepend=-1))
            best = np.lexsort((which, -acceptance, after, choice))[starts]
            choice, rows, after = choice[best], rows[best], after[best]

        hand, distances = self._add_hands(rows, after)
        self._discards.append(Discards(self.choice_count + choice, hand))
        self.choice_count += len(choices)
        return distances

    def _acceptance(self, hands: Array, distances: Array) -> Array:
        """How many unseen tiles would bring each hand nearer."""
        is_accepted = self._distance.after_draw(hands[:, HELD]) < distances[:, None]
        unseen = self.unseen.astype(np.uint8) - hands[:, DRAWN]
        return np.asarray((is_accepted * unseen).sum(axis=1, dtype=int))


def _sample(
    hand: Array, keys: Array, copies: Array, is_accepted: Array, is_win: Array, rate: float
) -> tuple[Array, Array]:
    """A stratified sample of the draws: which are kept, and their copies reweighted.

    A hand's accepted draws stand for one another, and so do its detours. It keeps every win, and at
    least one accepted draw. The lots come from the keys, so transpositions are kept together.
    """
    lots = keys / 2.0**64
    lowest = np.ones(hand.max() + 1)
    np.minimum.at(lowest, hand[is_accepted], lots[is_accepted])
    is_kept = is_win | (lots == lowest[hand]) | (lots < rate)
    stratum = 2 * hand + is_accepted
    kept_copies = np.maximum(np.bincount(stratum, copies * is_kept), 1)
    weights = np.bincount(stratum, copies) / kept_copies
    return is_kept, copies * weights[stratum]


def draw_graph(
    base: Position,
    roots: Sequence[Position],
    targets: Targets,
    unseen: Sequence[int],
    draws: int,
    fraction: float,
    watch: Watcher,
) -> DrawGraph:
    """The exact graph if it fits in this fraction of the beam, or else one with a single detour."""

    def build(detours: float, fraction: float) -> DrawGraph:
        beam_width = int(_BEAM_WIDTH * fraction)
        return DrawGraph(base, roots, targets, unseen, draws, detours, beam_width, watch)

    kinds_left = sum(copies > 0 for copies in unseen)
    if kinds_left**draws <= _FEW_WALLS:
        with suppress(OutOfBudgetError):
            return build(inf, fraction)
    # A hand that is further off has more layers and fewer transpositions, so its beam is narrower:
    # a fifth at the next shanten, and a third of that at each one after.
    excess = shanten_of(tally(base.hand), targets) - _FULL_WIDTH_TO
    if excess > 0:
        fraction /= 5 * 3 ** (excess - 1)
    return build(1, fraction)
