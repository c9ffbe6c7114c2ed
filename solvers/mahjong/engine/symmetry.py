"""Symmetry breaking: an order of the suits that depends on their tiles, and not on their names."""

from models.mahjong.riichi.position import Position
from models.mahjong.tiles import SPAN, TILES, Suit, Tile, tally


def canonical_kinds(position: Position) -> dict[Tile, Tile]:
    """Each kind's name once the suits are sorted. Relabelled positions then look the same."""
    s = position.situation
    piles = [position.hand, position.with_offer, position.reds, position.declared]
    piles += [meld.group for meld in position.melds if meld.concealed or meld.reds]
    piles += [s.indicators, s.ura, s.discards, s.seen, *s.against]
    piles += [rival.passed for rival in s.against]
    tallies = [tally(pile) for pile in piles]

    def contents(suit: Suit) -> tuple[bool, list[bytes]]:
        return suit == Suit.ZI, [each[SPAN[suit]] for each in tallies]

    in_order = [tile for suit in sorted(SPAN, key=contents) for tile in TILES[SPAN[suit]]]
    return dict(zip(in_order, TILES, strict=True))
