"""Typical mistakes as changes to a right program: old text, new text, and the rule at fault."""

from tests.benchmarks.timing import BASELINES

MISTAKES = {
    "mahjong honour runs": ("kind >= 27 or", "kind >= 32 or", "Honours make no runs"),
    "mahjong runs across suits": (" or kind % 9 > 6", "", "keeps to one suit"),
    "mahjong no 789": ("kind % 9 > 6", "kind % 9 > 5", "from 123 to 789"),
    "mahjong pair of exactly two": ("counts[pair] >= 2", "counts[pair] == 2", "may be the pair"),
    "mahjong first pair only": (
        "    return True\n    return F",
        "    return True\n            break\n    return F",
        "lowest kind",
    ),
    "mahjong no red dragon pair": ("pair in range(34)", "pair in range(33)", "can be the pair"),
    "mahjong four copies": (
        "    for pair",
        "    if max(counts) > 4: return False\n    for pair",
        "up to 14",
    ),
    "mahjong seven pairs": (
        "    for pair",
        "    if counts.count(2) == 7: return True\n    for pair",
        "Seven pairs",
    ),
    "mahjong one triplet of a kind": (
        "counts[kind] % 3",
        "counts[kind] - 3 * (counts[kind] >= 3)",
        "up to 14",
    ),
    "maze no turning": ("turn in range(4)", "turn in range(1)", "turned any of the four ways"),
    "maze three turnings": ("turn in range(4)", "turn in range(3)", "turned any of the four ways"),
    "maze one entry missed": ("line in LINES:\n", "line in LINES[:-1]:\n", "12 entries"),
    "maze odd lines slide": (
        "LINES += ",
        "LINES += [[(2, i) for i in range(7)]]\nLINES += ",
        "Odd rows",
    ),
    "maze one-sided step": ("board[to[0]][to[1]] & back and ", "", "both cards open"),
    "maze target wraps": ("target == line[6]", "False", "target that is pushed off"),
    "maze piece is lost": (
        "target == line[6]",
        "line[6] in (piece, target)",
        "piece that is pushed off",
    ),
    "maze piece stays behind": ("if piece in line", "if False", "piece rides"),
    "maze only one of the two moves": (
        "if target in line",
        "if target in line and piece not in line",
        "both move",
    ),
    "maze push is optional": (
        "    for line in LINES:",
        "    if reaches(board, piece, target): return True\n    for line in LINES:",
        "compulsory",
    ),
    "maze walk must have a step": ("target in seen", "target in queue[1:]", "no steps"),
    "cube back face reversed": (
        'direction == "C"',
        '(direction == "C") != (face == "3")',
        "3C turns",
    ),
    "cube face 6 forgets its corners": (", (45, 47, 53, 51)", "", "face 6 moves its own"),
    "cube checks four faces": ("range(0, 54, 9)", "range(0, 36, 9)", "Every sticker"),
    "cube checks rows": (
        "9])) == 1 for i in range(0, 54, 9)",
        "3])) == 1 for i in range(0, 54, 3)",
        "not just each row",
    ),
    "cube expects white in front": ("if all(", 'if cube[0] == "W" and all(', "Any colour"),
    "cube room for 49 moves": ("words[19:]", "words[19:68]", "50 moves"),
}


def changed(puzzle, old, new):
    source = (BASELINES / f"plain_{puzzle}.py").read_text()
    assert source.count(old) == 1
    return source.replace(old, new)
