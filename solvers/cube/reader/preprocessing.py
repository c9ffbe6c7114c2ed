"""Lines as cubers paste them, less what stands around the moves: labels, times and comments.

What is taken out becomes spaces, so that the rest keeps its columns.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import parse_qs

from models.cube.stickers import SIZES
from models.notation.cube.names import parse_moves
from models.notation.errors import NotationError, quote
from solvers.core.errors import InputError, Place
from solvers.core.source import Source

FACE_LABEL = r"(?:[1-6] )?\b(up|top|right|front|down|bottom|left|back|[URFDLB](?=\s*[:=]))\b"

_TIME = r"(?:\d{1,2}:){0,2}\d{1,3}\.\d{2,3}\+?"
_BEFORE = re.compile(
    rf"""\s*(?:\d{{1,5}}[.)](?=\s))?                             # a number in a list
        (?:\s*\(?(?:DNF\()?{_TIME}(?:=[\d.:+]{{4,60}})?\)?       # a timer's time
           (?:\[[^\]]{{0,200}}\])?\)?)?                          # and its comment""",
    re.VERBOSE,
)
_AFTER = re.compile(
    rf"""(?: \(\d{{1,3}}(?:[fqsh]\*?|/\d{{1,3}}|\ ?[HQSE]TM|\ moves?)\)   # a count of moves
           | (?<=\S\ \ )\(\d{{1,3}}\)                            # as `unscramble` lists it
           | @\d{{4}}-[-\d :]{{5,20}}                            # a timer's date
           | (?<=\s)\(?{_TIME}s?\)? )$""",
    re.VERBOSE,
)
# Words before a colon, as in "cross: D R".
_LABEL = re.compile(r"\s*((?:[^\s:\[\]()/]|[ \t/]|\([\w ]*\)){1,40}):[*_]*")
_NUMBERED_LABEL = re.compile(r" {0,20}[^\W\d]{3,20} ?#\d{1,5} ?:")  # elsewhere # starts a comment
# Names that would also pass for moves.
_NAMES = re.compile(
    r"(?i:\b[a-z] (?=perm|shape|case)|\b[fb][rl] (?=pair|slot)|\bF2L)|\b(?:[UR]b|[YZ])\b(?!')"
    r"|\b3rd (?=[a-z]{4})|^(?:[FS]B|LSE|DR|ZBL[LS])$"
)
_WORD = re.compile("[A-Za-z][a-z]{2,}")
_FACE_WORD = re.compile(r"(?i:\b(?:up|top|right|front|down|bottom|left|back)\b)|\b[URFDLB]\b")
# What may follow a face's label: its stickers, or nothing.
_STICKERS = re.compile(
    rf"(?:[\s,/|-]*[A-Za-z?]){{4}}(?:(?:[\s,/|-]*[A-Za-z?]){{4}}.*|[\s,/|-]*(?i:{FACE_LABEL}).*)?|"
)
# In these comments, a # starts no comment of its own.
_HASH_INSIDE = re.compile(r"/\*.{0,200}?\*/|(?<=[\d+)])\[[^\]]{0,200}\]")
# Up to twelve words or abbreviations.
_HEADING = re.compile(r"(?=.*[^\W\d_]{2})[\W\d]*(?:(?:\w[^\W\dA-Z]*|[A-Z2]{3,5})\b[\W\d]*){1,12}+")
_NOT_MOVE_OR_COLOUR = re.compile(r"(?i)[^\W\d_URFDLBMESXYZWIOG]")
# Its groups are what stands before, an opening bracket, the address, and what stands after.
_LINK = re.compile(
    r"(?i)((?:(?!//|/\*).){0,2000}?)(?P<open><|\[[^\]]{0,200}\]\()?"  # as Markdown wraps it
    r"((?:https?://|\b(?:alg\.cubing|alpha\.twizzle)\.net)\S*)(?(open)[>)])(.*)"
)
# The lines of a reconstruction that give its scramble or its link.
_NO_SOLUTION = re.compile(r"(?i)\W*(?:(?:scramble|setup)\W*?:(?P<bare>[\s*_]*$)?|view at\b)")
SECOND_LABEL = re.compile(r"(?i)\b(?:solution|solve|inspection|cross)[*_]*:")
# A time, a rate, or a word that only statistics have.
_STATISTIC = re.compile(
    r"\d[.,:]\d++(?![CWcw]\b)(?: ?s\b)?|(?<=\d) ?ms\b|(?<=\d)s\b"
    r"|(?i:(?<![^\W\d])(?:[hqsea]tm|[hqse]?tps|moves?|movecount|turns|sec(?:ond)?s?|time)\b)"
)
# As a smart cube records it, in R@46. A letter straight after could own some of the digits.
_MOVE_TIME = re.compile(r"@\d+(?:[.:]\d+){0,2}(?:m?s)?(?![^\s,)\]])")
_CELL = re.compile(r'(?:^|(?<=;))(?:"(?:[^"]|"")*"|[^;]*)')  # of csTimer's CSV
_SETUP_KEYS = "setup", "setup-alg", "scramble"  # in a link's query


class InputLine(NamedTuple):
    """What is left of a line, and where it came from."""

    text: str
    place: Place
    label: str = ""  # one that was skipped


def tidy_lines(
    source: Source, headings: bool = True, is_solution: bool = False
) -> Iterator[InputLine]:
    """The lines that hold moves or stickers. With `headings`, words above them are skipped."""
    has_data = not headings
    in_comment = False
    for text in _exported(source):
        if is_solution and not in_comment and (skipped := _NO_SOLUTION.match(text)):
            if skipped["bare"] is not None:  # or its moves would pass for the solution's
                raise source.error("the scramble on the line of its label", "none", len(text))
            if label := SECOND_LABEL.search(text.partition("//")[0], skipped.end()):
                raise source.error(
                    "this label on a line of its own", quote(label[0]), label.start()
                )
            source.place.note(0, "skipped this line, which is no part of a solution")
            continue
        if not in_comment and (link := _LINK.match(text)):
            has_data = True
            yield from _linked(link, source.place, is_solution)
            continue
        if text.count(" //") > 1:
            source.place.note(text.index("//"), "all the rest of this line is one comment")
        text, in_comment = _uncommented(text, in_comment)
        text = _untimed(text, source.place)
        if is_solution and _is_statistics(text):
            source.place.note(0, "skipped this line, which is no part of a solution")
        elif not has_data and _is_heading(text):
            source.skip_heading(text)
        elif (line := _bare(text, source.place)).text.strip():
            has_data = True
            yield line
    if in_comment:
        raise source.cut_short("*/ to close the comment")


def _linked(link: re.Match[str], place: Place, is_solution: bool) -> Iterator[InputLine]:
    """The moves in a link to alg.cubing.net or Twizzle: its setup, and then its algorithm."""
    before, _, address, after = link.groups()
    query = parse_qs(address.partition("?")[2])
    if is_solution and query.keys() & _SETUP_KEYS:
        place.note(len(before), "skipped this link's setup, which is no part of a solution")
    keys = ["alg"] if is_solution else [*_SETUP_KEYS, "alg"]
    parts = [part for key in keys for part in query.get(key, [])]
    # In a link, _ is a space, - is a prime, and &#45; is a real dash.
    moves = re.sub(r"/\*[\s\S]*?\*/|//.*|[\s_]", " ", "\n".join(parts))
    moves = re.sub("-(?![0-9])", "'", moves).replace("&#45;", "-")
    without_link, _ = _uncommented(before.ljust(link.start(4)) + after, in_comment=False)
    around = _bare(without_link, place)
    if around.text.strip() or not moves.strip():
        reason = "stands beside moves" if moves.strip() else "has no moves in it"
        place.note(len(before), f"skipped this link, which {reason}")
        if around.text.strip():
            yield around
        return
    if len(parts) > 1:
        place.note(len(before), "this link is read as its setup, and then its moves")
    puzzle = query.get("puzzle", ["3"])[0]
    if not re.fullmatch("3(x3){0,2}", puzzle):
        place.note(len(before), f"this link is for a {quote(puzzle)}; only --size sets the size")
    place = place._replace(text=moves)
    yield InputLine(_untimed(moves, place), place)


def _exported(source: Source) -> Iterator[str]:
    """The lines, less the statistics and the other columns in an export from csTimer."""
    column = None
    for text in source:
        raw = source.place.text.rstrip()
        if re.match(r"(?i)\s*Generated By csTimer", text):
            source.place.note(0, "skipped csTimer's statistics, down to its time list")
            while not re.fullmatch(r"(?i)\s*Time List:?", source.next("'Time List:'")):
                pass
        elif text.startswith("No.;") and "Scramble" in text.split(";"):
            column = text.split(";").index("Scramble")
        elif column is not None:
            cells = list(_CELL.finditer(raw))
            if len(cells) <= column:
                raise source.error(f"a scramble in column {column + 1}", "none", len(raw))
            yield " " * cells[column].start() + cells[column][0].replace('"', " ")
        elif re.match(r"Cube \d+: (\d+ moves?|No turns)", text):
            raise source.error("just the net, from the line that says up", "a whole answer")
        elif "#" in raw:
            if _NUMBERED_LABEL.match(raw):
                raw = raw.replace("#", " ", 1)
            yield _HASH_INSIDE.sub(lambda part: part[0].replace("#", " "), raw).partition("#")[0]
        elif not re.match(r"\s*Hold (it|the \dx\d) (with|as)", text):  # unscramble's own
            yield text


def _uncommented(text: str, in_comment: bool) -> tuple[str, bool]:
    """The line less its comments, and whether a /* comment */ is still open at its end."""
    kept = ""
    for part in re.split(r"(/\*|\*/|//)", text):
        if part == "//" and not in_comment:
            break
        kept += " " * len(part) if in_comment or part == "/*" else part
        if part in ("/*", "*/"):
            in_comment = part == "/*"
    return kept.rstrip(), in_comment


def _untimed(text: str, place: Place) -> str:
    """The line less the times of its moves."""
    if first := _MOVE_TIME.search(text):
        place.note(first.start(), "skipped each time that follows an @ on this line")
    return _MOVE_TIME.sub(lambda time: " " * len(time[0]), text)


def _is_statistics(text: str) -> bool:
    """Whether the line has a time, a count or a rate, and no word that could be a move."""
    rest, count = _STATISTIC.subn(" ", normalize("NFC", text))  # an accent ends no word
    words = re.findall(r"[^\W_]+", rest) if count else []
    return count > 0 and not any(_is_moves(word) for word in words if word != "F2L")


def _is_moves(text: str) -> bool:
    """On a cube of any size. R0 and R4 count, though they come to nothing."""
    try:
        return bool(parse_moves(text, SIZES[-1])) or bool(re.search("[04]", text))
    except NotationError:
        return False


def _moves_in(label: str) -> list[bool]:
    """For each word, whether it could be meant as moves. Blue is a word, and not B l u e."""
    words = re.findall(r"[^\s()*_]+", _NAMES.sub("name-", label))
    return [_is_moves(word) and not _WORD.fullmatch(word) for word in words] or [False]


def _is_heading(text: str) -> bool:
    """A few words, with some letter in them that is neither a move nor a colour."""
    return bool(
        len(text) < 100
        and _NOT_MOVE_OR_COLOUR.search(text)
        and _HEADING.fullmatch(text)
        and not re.search(rf":\s*\S|\b\d[CWcw]\b|^\s*(?i:{FACE_LABEL})\W*$", text)
        and not any(_moves_in(text.replace(":", " ")))
    )


def _bare(text: str, place: Place) -> InputLine:
    """The line less its number, time, label and move count."""
    text = text.replace("```", "   ").rstrip()
    while after := _AFTER.search(text, max(0, len(text) - 40)):
        text = text[: after.start()].rstrip()
    before = _BEFORE.match(text)
    assert before  # every part of it is optional
    with_label = InputLine(" " * before.end() + text[before.end() :], place)
    label = _LABEL.match(text, before.end())
    if not label:
        return with_label
    words = label[1]
    rest = text[label.end() :]
    moves = _moves_in(words)
    faces = _FACE_WORD.findall(words)
    if faces and sum(moves) < 2 and _STICKERS.fullmatch(rest):  # facelets.py needs a face's label
        return InputLine(f"{faces[0]}:".rjust(label.end()) + rest, place)
    if all(moves):  # the grammar knows what to say of a conjugate
        return with_label
    if moves[0] or sum(moves) > 1:
        found = f"{quote(words)}; put the moves after the colon, or the words after //"
        message = f"expected a label with no moves in it, found {found}"
        raise InputError(place, label.start(1), message)
    if any(moves) or _is_moves(_NAMES.sub("name-", words)):
        place.note(label.start(1), f"skipped {quote(words)} as a label")
    return InputLine(" " * label.end() + rest, place, words)
