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

_NEEDED = ["spare", "piece", "target"]
_KEYS = [*_NEEDED, "last", "then"]
_DRAWN = {sign: card for glyphs in (GLYPH, HEAVY_GLYPH) for card, sign in glyphs.items()}
_DRAWN |= {"-": BLANK, "╭": Card("ES"), "╮": Card("SW"), "╯": Card("NW"), "╰": Card("NE")}
# A setting with its value, or a card in letters, or any other one character.
_TOKEN = re.compile(
    r"(?P<key>[A-Za-z]++)\s*+=(?:\s++(?![A-Za-z]++\s*=))?(?P<value>\(?\d++\s*+,\s*+\d++\S*|\S*)"
    r"|[A-Za-z]+|[^\s,]"
)
_SETTING = rf"\b(?:{'|'.join(_KEYS)})\s*="
# A line with a setting or a glyph, or one that begins as a row of cards in letters does.
STARTS_A_POSITION = re.compile(
    rf"{_SETTING}|[─-╋╭-╷]|^\s*+(?:[NESW]{{1,4}}\b|[-*·])\s*+(?:[,/]|[-*·\s]*+$|[-*·\s]*+[NESW]{{1,4}}\b)",
    re.IGNORECASE,
)
# A line that goes on with the position above it.
LATE_SETTING = re.compile(r"(?i)\s*(last|then)\s*=[^/]*$")


class _Token(NamedTuple):
    """A card or a setting's value, with its place for an error."""

    text: str
    place: Place
    column: int

    def error(self, expected: str, found: str = "") -> InputError:
        message = f"expected {expected}, found {found or quote(self.text)}"
        return InputError(self.place, self.column, message)


def read_position(line: str, source: Source) -> Position:
    """`line` is its first. More are read until the board is square and the settings are given."""
    rows: list[list[_Token]] = []
    settings: dict[str, list[_Token]] = {}
    while True:
        _tokenize(line, source.place, rows, settings)
        missing = [f"{key}=" for key in _NEEDED if key not in settings]
        is_square = rows and len(rows) >= max(map(len, rows))
        is_one_line = rows and rows[0][0].place == source.place and len(rows) > 1
        if not missing and (is_square or is_one_line):
            # Settings on lines of their own may go on, but nobody should be kept waiting for them.
            may_peek = source.is_whole if is_one_line else not source.is_typed
            if not (may_peek and LATE_SETTING.match(source.peek())):
                return _position(rows, settings)
        elif is_one_line and settings and not re.match(rf"(?i)\s*{_SETTING}", source.peek()):
            raise source.error(listed(missing), "the end of the line", len(line))
        wants_settings = missing and (is_square or settings)
        line = source.next(listed(missing) if wants_settings else f"row {len(rows) + 1}")


def _tokenize(
    line: str, place: Place, rows: list[list[_Token]], settings: dict[str, list[_Token]]
) -> None:
    """Adds the line's cards to `rows`, and its settings to `settings`."""
    row: list[_Token] = []
    for match in _TOKEN.finditer(line):
        token = _Token(match[0], place, match.start())
        if match["key"]:
            key = match["key"].lower()
            if key not in _KEYS:
                raise token.error(listed([f"{each}=" for each in _KEYS], "or"))
            if key in settings and key != "then":
                raise token.error(f"{key}= once", "it again")
            value = _Token(match["value"].rstrip(",;"), place, match.start("value"))
            settings.setdefault(key, []).append(value)
        elif token.text == "/":
            row = []
        else:
            if not row:
                rows.append(row)
            if max(len(rows), len(row) + 1) > SIZES[-1]:
                raise token.error(f"at most {SIZES[-1]} rows and columns", "more")
            if token.text.lower() in _KEYS:
                raise token.error(f"{token.text.lower()}= with an equals sign")
            if token.text != "*":
                _card(token)
            row.append(token)
    for dash in re.finditer(r"(?<=[─-╿])-|-(?=[─-╿])", line):
        place.note(dash.start(), "- is read as a card with no open side; a corridor is ─ or EW")


def _card(token: _Token) -> Card:
    if token.text in _DRAWN:
        return _DRAWN[token.text]
    sides = token.text.upper()
    if not sides or not set(sides) <= set(SIDES) or len(set(sides)) < len(sides):
        raise token.error("a card: its open sides out of NESW, - for none, or a glyph such as └")
    return Card(sides)


def _check_slashes(rows: list[list[_Token]]) -> None:
    """With a / too few or too many, the number of rows misleads, so go by their lengths."""
    lengths = [len(row) for row in rows if len(row) in SIZES]
    size = max((n for n in lengths if lengths.count(n) > 1), default=min(lengths, default=0))
    if size in (0, len(rows)):
        return
    for r, row in enumerate(rows, 1):
        fits = [size, size // 2] if size == CONTEST_SIZE and r % 2 else [size]
        if len(row) < size < len(rows) and len(row) not in fits:
            raise row[-1].error(f"{size} cards in row {r}", f"a / after {len(row)}")
        if len(rows) < size < len(row):
            end = fits[-1] if len(row) == size + size // 2 else size
            raise row[end].error(f"a / after the {end} cards of row {r}", "another card")


def _board(rows: list[list[_Token]]) -> dict[Square, Card]:
    _check_slashes(rows)
    size = len(rows)
    board: dict[Square, Card] = {}
    if size not in SIZES:
        raise rows[-1][0].error(f"an odd number of rows, from {SIZES[0]} to {SIZES[-1]}", str(size))
    for r, row in enumerate(rows, 1):
        may_be_short = size == CONTEST_SIZE and r % 2 == 1  # with its fixed cards left out
        is_short = may_be_short and len(row) == size // 2
        if len(row) != size and not is_short:
            expected = f"{size} cards in row {r}, as there are {size} rows"
            if may_be_short and len(row) < size - 2:
                expected = f"the {size // 2} loose cards of row {r}, or all {size}"
            raise row[min(size, len(row) - 1)].error(expected, counted(len(row), "card"))
        columns = range(1, size + 1)
        if is_short:
            board |= {(r, c): fixed_card((r, c), size) for c in columns[::2]}
            columns = columns[1::2]
        for c, token in zip(columns, row, strict=True):
            if token.text == "*" and slides((r, c)):
                raise token.error(f"a card for ({r},{c}), which is not fixed")
            board[r, c] = fixed_card((r, c), size) if token.text == "*" else _card(token)
    return board


def _square(token: _Token, size: int, or_else: str = "") -> Square:
    numbers = re.fullmatch(r"\(?(\d{1,2})\s*,\s*(\d{1,2})\)?", token.text)
    if not numbers or not all(1 <= int(number) <= size for number in numbers.groups()):
        raise token.error(f"a row and a column from 1 to {size}, as in 1,2{or_else}")
    return int(numbers[1]), int(numbers[2])


def _entry(token: _Token, size: int) -> Square:
    if (square := _square(token, size)) not in pushes(size):
        raise token.error("an entry, which is an end of an even row or column")
    return square


def _position(rows: list[list[_Token]], settings: dict[str, list[_Token]]) -> Position:
    board = _board(rows)
    size = len(rows)
    [spare], [piece], [target] = (settings[key] for key in _NEEDED)
    goal = None if target.text.lower() == "spare" else _square(target, size, ", or spare")
    game = Game(board, _card(spare), _square(piece, size), goal)
    position = Position(game, _entry(settings["last"][0], size) if "last" in settings else None)
    for token in settings.get("then", ()):
        position = _after_push(position, token)
    return position


def _after_push(position: Position, token: _Token) -> Position:
    """Another player's push, as in then=1,2:NE."""
    entry, colon, sides = token.text.partition(":")
    if not colon:
        raise token.error("an entry and the card as it went in, as in then=1,2:NE")
    size = position.game.board.size
    spare = position.game.spare
    push = pushes(size)[_entry(token._replace(text=entry), size)]
    laid = _Token(sides, token.place, token.column + len(entry) + 1)
    card = _card(laid)
    if card not in turnings(spare):
        ways = listed([way or "-" for way in turnings(spare)], "or")
        raise laid.error(f"the spare, turned any way ({ways})")
    if push not in position.pushes():
        raise token.error("a push that does not undo the one before it")
    return position.after(Turn(push, card, (push.carry_piece(position.game.piece),)))
