"""A position: `ES,EW,ESW/NS,NE,NSW/NE,NEW,NW spare=NE piece=1,1 target=3,3 last=1,2`."""

import re
from typing import NamedTuple

from models.maze.board import CONTEST_SIZE, SIZES, Game, Square, slides
from models.maze.boxed import fixed_card
from models.maze.cards import BLANK, SIDES, Card, turnings
from models.maze.pushes import Position, Turn, pushes
from models.notation.errors import quote
from models.notation.maze import GLYPH, HEAVY_GLYPH
from solvers.core.errors import InputError, Place
from solvers.core.source import Source
from solvers.display.words import counted, listed

_NEEDED, _OPTIONAL = ["spare", "piece", "target"], ["last", "then"]
_DRAWN = {sign: card for glyphs in (GLYPH, HEAVY_GLYPH) for card, sign in glyphs.items()}
_DRAWN |= {"-": BLANK} | dict(zip("╭╮╯╰", map(Card, ["ES", "SW", "NW", "NE"]), strict=True))
_TOKEN = re.compile(
    r"(?P<key>[A-Za-z]++)\s*+=(?:\s++(?![A-Za-z]++\s*=))?(?P<value>\(?\d++\s*+,\s*+\d++\S*|\S*)"
    r"|[A-Za-z]+|[^\s,]"
)
_SETTING = rf"\b(?:{'|'.join(_NEEDED + _OPTIONAL)})\s*="
STARTS_A_POSITION = re.compile(
    rf"{_SETTING}|[─-╋╭-╷]|^\s*+(?:[NESW]{{1,4}}\b|[-*·])\s*+(?:[,/]|[-*·\s]*+$|[-*·\s]*+[NESW]{{1,4}}\b)",
    re.IGNORECASE,
)
AFTERTHOUGHT = re.compile(r"(?i)\s*(last|then)\s*=[^/]*$")


class _Word(NamedTuple):
    text: str
    place: Place
    column: int

    def error(self, expected: str, found: str = "") -> InputError:
        message = f"expected {expected}, found {found or quote(self.text)}"
        return InputError(self.place, self.column, message)


def read_position(line: str, source: Source) -> Position:
    rows: list[list[_Word]] = []
    settings: dict[str, list[_Word]] = {}
    while True:
        _take(line, source.place, rows, settings)
        missing = [f"{key}=" for key in _NEEDED if key not in settings]
        is_square = rows and len(rows) >= max(map(len, rows))
        is_one_line = rows and rows[0][0].place == source.place and len(rows) > 1
        if not missing and (is_square or is_one_line):
            # Settings on lines of their own may go on, but nobody should be kept waiting for them.
            may_peek = source.is_whole if is_one_line else not source.is_typed
            if not (may_peek and AFTERTHOUGHT.match(source.peek())):
                return _position(rows, settings)
        elif is_one_line and settings and not re.match(rf"(?i)\s*{_SETTING}", source.peek()):
            raise source.error(listed(missing), "the end of the line", len(line))
        line = source.next(
            listed(missing) if missing and (is_square or settings) else f"row {len(rows) + 1}"
        )


def _take(
    line: str, place: Place, rows: list[list[_Word]], settings: dict[str, list[_Word]]
) -> None:
    row: list[_Word] = []
    for token in _TOKEN.finditer(line):
        word = _Word(token[0], place, token.start())
        if token["key"]:
            key = token["key"].lower()
            if key not in _NEEDED + _OPTIONAL:
                raise word.error(listed([f"{each}=" for each in _NEEDED + _OPTIONAL], "or"))
            if key in settings and key != "then":
                raise word.error(f"{key}= once", "it again")
            value = _Word(token["value"].rstrip(",;"), place, token.start("value"))
            settings.setdefault(key, []).append(value)
        elif word.text == "/":
            row = []
        else:
            if not row:
                rows.append(row)
            if max(len(rows), len(row) + 1) > SIZES[-1]:
                raise word.error(f"at most {SIZES[-1]} rows and columns", "more")
            if word.text.lower() in _NEEDED + _OPTIONAL:
                raise word.error(f"{word.text.lower()}= with an equals sign")
            if word.text != "*":
                _card(word)
            row.append(word)
    for dash in re.finditer(r"(?<=[─-╿])-|-(?=[─-╿])", line):
        place.note(dash.start(), "- is read as a card with no open side; a corridor is ─ or EW")


def _card(word: _Word) -> Card:
    if word.text in _DRAWN:
        return _DRAWN[word.text]
    sides = word.text.upper()
    if not sides or not set(sides) <= set(SIDES) or len(set(sides)) < len(sides):
        raise word.error("a card: its open sides out of NESW, - for none, or a glyph such as └")
    return Card(sides)


def _check_slashes(rows: list[list[_Word]]) -> None:
    """With a / too few or too many, the number of rows misleads, so go by their lengths."""
    lengths = [len(row) for row in rows if len(row) in SIZES]
    size = max((n for n in lengths if lengths.count(n) > 1), default=min(lengths, default=0))
    for r, row in enumerate(rows if size not in (0, len(rows)) else (), 1):
        fits = [size, size // 2] if size == CONTEST_SIZE and r % 2 else [size]
        if len(row) < size < len(rows) and len(row) not in fits:
            raise row[-1].error(f"{size} cards in row {r}", f"a / after {len(row)}")
        if len(rows) < size < len(row):
            end = fits[-1] if len(row) == size + size // 2 else size
            raise row[end].error(f"a / after the {end} cards of row {r}", "another card")


def _board(rows: list[list[_Word]]) -> dict[Square, Card]:
    _check_slashes(rows)
    size, board = len(rows), dict[Square, Card]()
    if size not in SIZES:
        raise rows[-1][0].error(f"an odd number of rows, from {SIZES[0]} to {SIZES[-1]}", str(size))
    for r, row in enumerate(rows, 1):
        is_short = size == CONTEST_SIZE and r % 2 == 1 and len(row) == size // 2
        if len(row) != size and not is_short:
            expected = f"{size} cards in row {r}, as there are {size} rows"
            if size == CONTEST_SIZE and r % 2 == 1 and len(row) < size - 2:
                expected = f"the {size // 2} loose cards of row {r}, or all {size}"
            raise row[min(size, len(row) - 1)].error(expected, counted(len(row), "card"))
        board |= {(r, c): fixed_card((r, c), size) for c in range(1, size + 1, 2) if is_short}
        for c, word in zip(range(2, size, 2) if is_short else range(1, size + 1), row, strict=True):
            if word.text == "*" and slides((r, c)):
                raise word.error(f"a card for ({r},{c}), which is not fixed")
            board[r, c] = fixed_card((r, c), size) if word.text == "*" else _card(word)
    return board


def _square(word: _Word, size: int, or_else: str = "") -> Square:
    numbers = re.fullmatch(r"\(?(\d{1,2})\s*,\s*(\d{1,2})\)?", word.text)
    if not numbers or not all(1 <= int(number) <= size for number in numbers.groups()):
        raise word.error(f"a row and a column from 1 to {size}, as in 1,2{or_else}")
    return int(numbers[1]), int(numbers[2])


def _entry(word: _Word, size: int) -> Square:
    if (square := _square(word, size)) not in pushes(size):
        raise word.error("an entry, which is an end of an even row or column")
    return square


def _position(rows: list[list[_Word]], settings: dict[str, list[_Word]]) -> Position:
    board, size = _board(rows), len(rows)
    [spare], [piece], [target] = (settings[key] for key in _NEEDED)
    goal = None if target.text.lower() == "spare" else _square(target, size, ", or spare")
    game = Game(board, _card(spare), _square(piece, size), goal)
    position = Position(game, _entry(settings["last"][0], size) if "last" in settings else None)
    for word in settings.get("then", ()):
        position = _after_push(position, word)
    return position


def _after_push(position: Position, word: _Word) -> Position:
    """Another player's push, as in then=1,2:NE."""
    entry, colon, sides = word.text.partition(":")
    if not colon:
        raise word.error("an entry and the card as it went in, as in then=1,2:NE")
    size, spare = position.game.board.size, position.game.spare
    push = pushes(size)[_entry(word._replace(text=entry), size)]
    card = _card(laid := _Word(sides, word.place, word.column + len(entry) + 1))
    if card not in turnings(spare):
        raise laid.error(
            f"the spare, turned any way ({listed([c or '-' for c in turnings(spare)], 'or')})"
        )
    if push not in position.pushes():
        raise word.error("a push that does not undo the one before it")
    return position.after(Turn(push, card, (push.carry_piece(position.game.piece),)))
