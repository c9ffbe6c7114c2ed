"""What the advice assumes of the other players. These are estimates, and no rules of the game."""

from typing import NamedTuple


class Assumptions(NamedTuple):
    """The rivals, as a few numbers."""

    # The chance, each turn, that no rival ends the hand. A prototype with this figure, and with
    # ron, chose the book's tile in 82.5% of 1,113 published what-to-discard problems. The
    # solitaire chose it in 78.0%.
    goes_on: float = 0.85

    # How many of a turn's discards are as likely to win as a draw is. Rivals avoid a declared
    # hand. Of the 2,000 wins in the tests of Satoshi Kobayashi's majiang-core, those in riichi
    # have 405 rons to 380 tsumos, and the others have 794 to 421.
    discards_in_riichi: int = 1
    discards_in_silence: int = 2

    # The points lost by dealing in to a riichi: about the mean of those 405 rons.
    deal_in: float = 6400

    # How much likelier a rival is to hold a wait that is two-sided, or on an honour, than the
    # unseen tiles alone suggest. Players steer towards both. These are rough estimates, checked
    # on turns from the Tenhou logs in the tests of mjx.
    two_sided: float = 3.5
    honour: float = 1.7

    def without_ron(self) -> "Assumptions":
        return self._replace(discards_in_riichi=0, discards_in_silence=0)


TABLE = Assumptions()
SOLITAIRE = Assumptions(goes_on=1, deal_in=0).without_ron()
