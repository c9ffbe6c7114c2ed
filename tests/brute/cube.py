"""A cube is its 54 colours in the statement's order; a move is a name such as "1C"."""

MOVES = [face + direction for face in "123456" for direction in "CW"]
TOP, RIGHT, BOTTOM, LEFT = (0, 1, 2), (2, 5, 8), (8, 7, 6), (6, 3, 0)  # each read clockwise
# Clockwise around each face: the neighbour, and its edge that touches the face.
AROUND = {
    1: [(6, TOP), (4, LEFT), (5, TOP), (2, RIGHT)],
    2: [(6, RIGHT), (1, LEFT), (5, LEFT), (3, RIGHT)],
    3: [(6, BOTTOM), (2, LEFT), (5, BOTTOM), (4, RIGHT)],
    4: [(6, LEFT), (3, LEFT), (5, RIGHT), (1, RIGHT)],
    5: [(1, BOTTOM), (4, BOTTOM), (3, BOTTOM), (2, BOTTOM)],
    6: [(1, TOP), (2, TOP), (3, TOP), (4, TOP)],
}


def turn(cube, moves):
    for face, direction in moves:
        for _ in range(1 if direction == "C" else 3):
            after = list(cube)
            own_edges = [(int(face), edge) for edge in (TOP, RIGHT, BOTTOM, LEFT)]
            for ring in (AROUND[int(face)], own_edges):
                for (old, old_edge), (new, new_edge) in zip(ring, ring[1:] + ring, strict=False):
                    for i, j in zip(old_edge, new_edge, strict=True):
                        after[9 * new - 9 + j] = cube[9 * old - 9 + i]
            cube = "".join(after)
    return cube


def verdict(case):
    cube = turn(*case)
    return "Solved!" if all(cube[i] == cube[i - i % 9] for i in range(54)) else "Boo!"


def winning_case(random, length):
    solved = "".join(colour * 9 for colour in random.sample("WRBOGY", 6))
    moves = random.choices(MOVES, k=length)
    undo = [face + "CW"[direction == "C"] for face, direction in reversed(moves)]
    return turn(solved, undo), moves


def mixed_cases(random, count):
    """Wins, wins with a move changed, wins with two stickers exchanged, and random colours."""
    for number in range(count):
        cube, moves = winning_case(random, random.randint(1, 50))
        stickers = list(cube)
        if number % 4 == 1:
            moves[random.randrange(len(moves))] = random.choice(MOVES)
        elif number % 4 == 2:
            a, b = random.sample(range(54), 2)
            stickers[a], stickers[b] = stickers[b], stickers[a]
        elif number % 4 == 3:
            random.shuffle(stickers)
        yield "".join(stickers), moves


def text(case):
    cube, moves = case
    return "\n".join([*(cube[i : i + 3] for i in range(0, 54, 3)), str(len(moves)), *moves, ""])
