"""What riichi Mahjong adds to a winning hand. In reading order:

1. position.py    called melds, red fives, and the situation at the table
2. situations.py  which situations cannot arise
3. wins.py        a reading of a winning hand, in the words that scoring uses
4. yaku.py        the patterns that give a hand its value
5. points.py      han, fu and payments

assumptions.py is no rule: it holds what the advice assumes of the other players.
"""
