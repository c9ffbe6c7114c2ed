"""A game is (cards by square, spare, piece, target); a card is a string of open sides."""

from fractions import Fraction
from itertools import pairwise
from math import isqrt

BOXED = ["NE", "ES", "SW", "NW"] * 5 + ["NS", "EW"] * 6 + ["NES", "ESW", "NSW", "NEW"] * 4
ANY = ["".join(side for bit, side in enumerate("NESW") if n >> bit & 1) for n in range(16)]
SQUARES = [(row, column) for row in range(1, 8) for column in range(1, 8)]
ENTRIES = [(1, 2), (1, 4), (1, 6), (7, 2), (7, 4), (7, 6)]
ENTRIES += [(column, row) for row, column in ENTRIES]
WAYS = {(-1, 0): "NS", (0, 1): "EW", (1, 0): "SN", (0, -1): "WE"}


def turnings(card):
    rings = ["NESW", "ESWN", "SWNE", "WNES"]
    return {
        "".join(s for s, old in zip("NESW", ring, strict=True) if old in card) for ring in rings
    }


def line_from(entry, size=7):
    row, column = entry
    if row in (1, size):
        return [(r if row == 1 else size + 1 - r, column) for r in range(1, size + 1)]
    return [(row, c if column == 1 else size + 1 - c) for c in range(1, size + 1)]


def entries(size, last=None):
    """Those that do not undo the last."""
    ends = [(end, n) for end in (1, size) for n in range(2, size, 2)]
    banned = last and line_from(last, size)[-1]
    return [entry for end in ends for entry in (end, end[::-1]) if entry != banned]


def moves(game, last=None):
    allowed = entries(isqrt(len(game[0])), last)
    return [(entry, card) for entry in allowed for card in sorted(turnings(game[1]))]


def push(game, entry, card):
    """The target is None while it is on the spare."""
    cards, _, piece, target = game
    line = line_from(entry, isqrt(len(cards)))
    after = cards | dict(zip(line, [card] + [cards[square] for square in line], strict=False))
    if piece in line:
        piece = line[(line.index(piece) + 1) % len(line)]
    if target is None:
        target = entry
    elif target in line:
        target = [*line, None][line.index(target) + 1]
    return after, cards[line[-1]], piece, target


def is_step(cards, here, there):
    sides = WAYS.get((there[0] - here[0], there[1] - here[1]))
    return bool(sides) and sides[0] in cards[here] and sides[1] in cards.get(there, "")


def distances(cards, start):
    found, queue = {start: 0}, [start]
    for here in queue:
        for down, across in WAYS:
            there = here[0] + down, here[1] + across
            if there not in found and is_step(cards, here, there):
                found[there] = found[here] + 1
                queue.append(there)
    return found


def winning_moves(game, last=None):
    """The number of steps for each entry and card that win."""
    found = {}
    for entry, card in moves(game, last):
        cards, _, piece, target = push(game, entry, card)
        if (steps := distances(cards, piece).get(target)) is not None:
            found[entry, card] = steps
    return found


def replay(game, move):
    """The game after a move from the JSON, which must be legal."""
    assert move["card"] in turnings(game[1])
    assert tuple(move["insert"]) in entries(isqrt(len(game[0])))
    cards, spare, piece, target = push(game, tuple(move["insert"]), move["card"])
    path = list(map(tuple, move["path"]))
    assert path[0] == piece
    assert all(is_step(cards, *step) for step in pairwise(path))
    return cards, spare, path[-1], target


def verdict(game):
    return "You can win in one move." if winning_moves(game) else "Bad luck!"


def random_game(random, deck=BOXED, size=7):
    squares = [(row, column) for row in range(1, size + 1) for column in range(1, size + 1)]
    cards = dict(zip(squares, random.choices(deck, k=size * size), strict=True))
    return cards, random.choice(deck), random.choice(squares), random.choice(squares)


def near_miss(random, deck=BOXED):
    """A game with one winning move, and then one card on the board changed."""
    while len(winning_moves(game := random_game(random, deck))) != 1:
        pass
    [(entry, card)] = winning_moves(game)
    cards, _, piece, _ = push(game, entry, card)
    changed = random.choice(sorted(distances(cards, piece)))
    return game, (game[0] | {changed: random.choice(deck)}, *game[1:])


def text(game):
    def draw(cards):
        tops = [".|." if "N" in card else "..." for card in cards]
        middles = [".-"["W" in card] + "O" + ".-"["E" in card] for card in cards]
        bottoms = [".|." if "S" in card else "..." for card in cards]
        return "".join(" ".join(line) + "\n" for line in (tops, middles, bottoms)) + "\n"

    cards, spare, piece, target = game
    rows = [[cards[row, column] for column in range(1, 8)] for row in range(1, 8)]
    return "{} {} {} {}\n\n".format(*piece, *target) + "".join(map(draw, [*rows, [spare]]))


def fewest_turns(game, limit, may_undo=False, last=None):
    """Every push and every turning, from every square where the piece may stop."""
    states = [(game, {game[2]}, last)]
    for turns in range(1, limit + 1):
        following = []
        for now, pieces, before in states:
            for entry, card in moves(now, None if may_undo else before):
                after, stops = push(now, entry, card), set()
                for piece in pieces:
                    start = push((*now[:2], piece, None), entry, card)[2]
                    stops |= set() if start in stops else set(distances(after[0], start))
                if after[3] in stops:
                    return turns
                if turns < limit:
                    following.append((after, stops, entry))
        states = following
    return None


def turns_from(game, last):
    """Each entry, the steps walked, and the game after them."""
    for entry, card in moves(game, last):
        cards, spare, piece, target = push(game, entry, card)
        for stop, steps in distances(cards, piece).items():
            yield entry, steps, (cards, spare, stop, target)


def fewest_steps(game, turns, last):
    if turns == 0:
        return 0 if game[2] == game[3] else 999
    return min(
        steps + fewest_steps(after, turns - 1, entry)
        for entry, steps, after in turns_from(game, last)
    )


def safe_replies(game, last):
    def can_win(now, before):
        pushed = (push(now, *move) for move in moves(now, before))
        return any(target in distances(cards, piece) for cards, _, piece, target in pushed)

    return {reply: can_win(push(game, *reply), reply[0]) for reply in moves(game, last)}


def best_share(game, last=None):
    every = (safe_replies(after, entry) for entry, _, after in turns_from(game, last))
    return max(Fraction(sum(safe.values()), len(safe)) for safe in every)
