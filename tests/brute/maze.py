"""A game is (cards by square, spare, piece, target); a card is a string of open sides."""

from itertools import pairwise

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


def line_from(entry):
    row, column = entry
    if row in (1, 7):
        return [(r if row == 1 else 8 - r, column) for r in range(1, 8)]
    return [(row, c if column == 1 else 8 - c) for c in range(1, 8)]


def push(game, entry, card):
    """The target is None while it is on the spare."""
    cards, _, piece, target = game
    line = line_from(entry)
    after = cards | dict(zip(line, [card] + [cards[square] for square in line], strict=False))
    if piece in line:
        piece = line[(line.index(piece) + 1) % 7]
    if target is None:
        target = entry
    elif target in line:
        target = [*line, None][line.index(target) + 1]
    return after, cards[line[6]], piece, target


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


def winning_moves(game):
    """The number of steps for each entry and card that win."""
    moves = {}
    for entry in ENTRIES:
        for card in turnings(game[1]):
            cards, _, piece, target = push(game, entry, card)
            if (steps := distances(cards, piece).get(target)) is not None:
                moves[entry, card] = steps
    return moves


def replay(game, move):
    """The game after a move from the JSON, which must be legal."""
    assert move["card"] in turnings(game[1])
    assert tuple(move["insert"]) in ENTRIES
    cards, spare, piece, target = push(game, tuple(move["insert"]), move["card"])
    path = list(map(tuple, move["path"]))
    assert path[0] == piece
    assert all(is_step(cards, *step) for step in pairwise(path))
    return cards, spare, path[-1], target


def verdict(game):
    return "You can win in one move." if winning_moves(game) else "Bad luck!"


def random_game(random, deck=BOXED):
    cards = dict(zip(SQUARES, random.choices(deck, k=49), strict=True))
    return cards, random.choice(deck), random.choice(SQUARES), random.choice(SQUARES)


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


def fewest_turns(game, limit, may_undo=False):
    """Every push and every turning, from every square where the piece may stop."""
    states = [(game[0], game[1], {game[2]}, game[3], None)]
    for turns in range(1, limit + 1):
        following = []
        for cards, spare, pieces, target, banned in states:
            for entry in set(ENTRIES) - {banned}:
                line = line_from(entry)
                for card in turnings(spare):
                    after, fallen, _, goal = push((cards, spare, None, target), entry, card)
                    stops = set()
                    for piece in pieces:
                        start = line[(line.index(piece) + 1) % 7] if piece in line else piece
                        stops |= set() if start in stops else set(distances(after, start))
                    if goal in stops:
                        return turns
                    if turns < limit:
                        following.append(
                            (after, fallen, stops, goal, None if may_undo else line[6])
                        )
        states = following
    return None
