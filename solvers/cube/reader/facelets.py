"""A cube given by its stickers: in one line, face by face, under labels, or as a net."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from models.cube.moves import Colouring
from models.cube.stickers import FACE_NAME, FACES, SIZES
from models.notation.errors import quote
from solvers.core.errors import InputError, Place
from solvers.cube.reader.preprocessing import FACE_LABEL, InputLine
from solvers.display.words import listed

_LABEL = re.compile(rf"(?i){FACE_LABEL}(?: face)?\s*[:=]?")
_FACE_CALLED = {"top": "U", "bottom": "D"} | {name: face for face, name in FACE_NAME.items()}
_SIGN = re.compile(r"[^\s,/|*+-]")
# What this program prints beside a net.
_LEGEND = re.compile(r"\s\* (?:has moved|is on a piece at fault)$")
_SIZE_WITH = {6 * size**2: size for size in SIZES}  # by the number of stickers
# How far to look for the end of the facelets, when moves may follow them.
_MOST_LINES = 60
_MOST_COLUMNS = 400

# The nth line from here on, or None after the last.
Peek = Callable[[int], InputLine | None]


class _Sign(NamedTuple):
    """A character that stands for a sticker, and where it was read."""

    letter: str
    place: Place
    column: int

    def error(self, expected: str, found: str) -> InputError:
        return InputError(self.place, self.column, f"expected {expected}, found {found}")


def _signs(line: InputLine, start: int = 0, end: int | None = None) -> list[_Sign]:
    text = _LABEL.sub(lambda label: " " * len(label[0]), _LEGEND.sub("", line.text))
    found = _SIGN.finditer(text, start, len(text) if end is None else end)
    return [_Sign(sign[0].upper(), line.place, sign.start()) for sign in found]


def _end_of(lines: Sequence[InputLine]) -> _Sign:
    """Where to point when something is missing."""
    return _Sign("", lines[-1].place, len(lines[-1].text))


def _net_widths(size: int) -> list[int]:
    """How many stickers each line of a net has: U, then L F R B side by side, then D."""
    return [size] * size + [4 * size] * size + [size] * size


def _letters(line: InputLine) -> str:
    return "".join(sign.letter for sign in _signs(line))


def is_balanced(text: str) -> bool:
    """Six letters, each as often as a face has stickers. No algorithm is written so."""
    counts = Counter(_SIGN.findall(text.upper()))
    is_even = len(counts) == 6 and len(set(counts.values())) == 1
    return is_even and counts.total() in _SIZE_WITH and "".join(counts).isalpha()


def looks_like_facelets(text: str) -> bool:
    """Facelets, perhaps mistyped: a scramble of this length has more primes and half turns."""
    letters = len(re.findall("[A-Za-z?]", text))
    marks = len(re.findall(r"[^A-Za-z?\s,/|:*+-]", text))
    in_faces = re.search(r"[A-Za-z?]{9}|^\s*+(?:[A-Za-z?]{3,5}(?:[\s,/|]+|$)){6}$", text)
    in_fours = re.fullmatch(r"\s*+(?:[A-Za-z?0]{4}(?:[\s,/|]+|$)){6}", text)  # with 0 typed for O
    is_about_54 = 45 <= letters <= 63 and marks <= 1
    return is_about_54 or bool(in_fours) or (not marks and bool(in_faces)) or is_balanced(text)


def lines_of_a_cube(peek: Peek) -> int:
    """How many lines, from here on, give one cube's stickers. 0 if the first is not such a line."""
    first = peek(0)
    assert first
    if _LABEL.match(first.text.lstrip()):
        return _lines_under_labels(peek)
    letters = _letters(first)
    if re.fullmatch("[A-Z?]+", letters) and len(letters) <= SIZES[-1] ** 2 + 1:
        if count := _lines_in_a_layout(peek):
            return count
        if len(letters) == 9 and re.search("[A-Za-z?]{9}", first.text):
            return 6  # a face to a line, with faults that `read_facelets` will point at
    return 1 if looks_like_facelets(first.text) else 0


def _lines_in_a_layout(peek: Peek) -> int:
    """How many lines make a net, or a cube with a face or a row on each. 0 if none do."""
    for size in SIZES:
        net = _net_widths(size)
        if _letters_in_shape(peek, net):
            return len(net)
        # Lines of equal length may as well be algorithms, so the letters must be like a cube's.
        face_by_face = [size**2] * 6
        row_by_row = [size] * (6 * size)
        for widths in face_by_face, row_by_row:
            letters = _letters_in_shape(peek, widths)
            if letters and ("?" in letters or _is_nearly_balanced(letters, size)):
                return len(widths)
    return 0


def _is_nearly_balanced(letters: str, size: int) -> bool:
    if size == 2:
        return is_balanced(letters)
    return max(Counter(letters).values()) <= size**2 + 2


def _letters_in_shape(peek: Peek, widths: list[int]) -> str:
    """The letters of the next lines, if they have those widths but for one slip."""
    letters = ""
    slips = 0
    for index, width in enumerate(widths):
        line = peek(index)
        row = _letters(line) if line else ""
        slips += abs(len(row) - width)
        # Six short lines are too like six algorithms to forgive a slip.
        most_slips = 1 if len(widths) > 6 or width > 4 else 0
        if slips > most_slips or not re.fullmatch("[A-Z?]+", row):
            return ""
        letters += row
    return letters


def _lines_under_labels(peek: Peek) -> int:
    """Down to the sixth label, and then until its face is as large as the first."""
    faces: list[int] = []  # how many stickers each has
    count = 0
    while line := peek(count):
        labels = len(_LABEL.findall(line.text))
        if len(faces) + labels > 6 and count:
            break
        faces += [0] * labels
        faces[-1] += len(_signs(line))
        count += 1
        is_whole = len(faces) >= 6 and faces[-1] >= max(faces[0], 1)
        if is_whole or count > 6 * (SIZES[-1] + 1):
            break
    return count


def moves_after_facelets(
    lines: Sequence[InputLine],
) -> tuple[list[InputLine], list[InputLine]] | None:
    """The lines parted in two, if they are a whole cube's stickers and then moves, such as z2."""
    signs = [
        (number, sign)
        for number, line in enumerate(lines[:_MOST_LINES])
        for sign in _signs(line, 0, _MOST_COLUMNS)
    ]
    for count in 54, 24:
        if len(signs) <= count:
            continue
        letters = "".join(sign.letter for _, sign in signs[:count])
        number, first = signs[count]  # where the moves would start
        line = lines[number]
        head = [*lines[:number], line._replace(text=line.text[: first.column].rstrip())]
        tail = [line._replace(text=" " * first.column + line.text[first.column :])]
        tail += lines[number + 1 :]
        before = " ".join(each.text for each in head)
        after = " ".join(each.text for each in tail)
        is_a_cube = re.fullmatch("[A-Z?]+", letters) and (
            is_balanced(letters) or (count == 54 and re.search("[A-Za-z?]{9}", before))
        )
        is_laid_out = number > 2 or re.search("[A-Za-z?]{4}", before)
        starts_a_word = not line.text[: first.column][-1:].strip()
        # More letters that could be stickers are a slip in the facelets, and no moves.
        is_moves = re.search("[0-9'’]", after) or (set(after) - set(before)) & set("xyzMES")
        if is_a_cube and is_laid_out and starts_a_word and is_moves:
            return [each for each in head if each.text.strip()], tail
    return None


def read_facelets(lines: Sequence[InputLine], size: int | None, blank: str = "") -> Colouring:
    """`blank` is a sign that may stand for any sticker."""
    faces = _labelled(lines) if _LABEL.match(lines[0].text.lstrip()) else _unlabelled(lines)
    signs = [sign for face in faces for sign in face]
    counts = Counter(s.letter for s in signs if s.letter.isalpha() and s.letter.isascii())
    letters = sorted(letter for letter, _ in counts.most_common(6))
    for sign in signs:
        if sign.letter not in [*letters, blank]:
            expected = f"one of six letters ({listed(letters or FACES, 'or')})"
            raise sign.error(expected, quote(sign.place.text[sign.column]))
    size = size or _likely_size(len(signs))
    if len(faces) == 6:
        for face, name in zip(faces, FACE_NAME.values(), strict=True):
            if len(face) != size**2:
                at = face[0] if face else _end_of(lines)
                raise at.error(f"{size**2} facelets for the {name} face", str(len(face)))
    total = 6 * size**2
    if len(signs) != total:
        at = signs[total] if len(signs) > total else _end_of(lines)
        raise at.error(f"{total} facelets, or moves in brackets", f"{len(signs)} letters")
    return "".join(sign.letter for sign in signs)


def _likely_size(count: int) -> int:
    """The size that was meant, though some stickers may be missing or extra."""
    return _SIZE_WITH.get(count, 2 if 20 <= count <= 26 else 3)


def _unlabelled(lines: Sequence[InputLine]) -> list[list[_Sign]]:
    """The faces in order if the layout tells them apart, and otherwise the lines."""
    for number, line in enumerate(lines):
        if (number and line.label) or _LABEL.search(line.text):
            found = quote(line.label or line.place.text.strip())
            at = _Sign("", line.place, 0)
            raise at.error("a label such as up: or U: before each face", found)
    rows = [_signs(line) for line in lines]
    size = len(lines) // 3
    if [len(row) for row in rows] == _net_widths(size):
        [up] = _side_by_side(rows[:size], 1)
        left, front, right, back = _side_by_side(rows[size : 2 * size], 4)
        [down] = _side_by_side(rows[2 * size :], 1)
        return [up, right, front, down, left, back]
    words = list(re.finditer(r"[^\s,/|-]+", lines[0].text))
    if len(lines) == 1 and len(words) == 6 and len(rows[0]) not in _SIZE_WITH:
        # The count is wrong, and the words can show in which face.
        return [_signs(lines[0], *word.span()) for word in words]
    return rows


def _side_by_side(rows: Sequence[list[_Sign]], count: int) -> list[list[_Sign]]:
    """The stickers of each of `count` faces that share these rows equally."""
    faces: list[list[_Sign]] = [[] for _ in range(count)]
    for row in rows:
        for n, face in enumerate(faces):
            face += row[n * len(row) // count : (n + 1) * len(row) // count]
    return faces


def _face_named(label: re.Match[str]) -> str:
    return _FACE_CALLED.get(label[1].lower(), label[1].upper())


def _labelled(lines: Sequence[InputLine]) -> list[list[_Sign]]:
    """Stickers follow their label. Labels with nothing between them head faces side by side."""
    faces: dict[str, list[_Sign]] = {}
    heading: list[str] = []  # the faces that a line with no label goes on with
    for line in lines:
        labels = list(_LABEL.finditer(line.text))
        signs = _signs(line)
        if not labels:
            for face, part in zip(heading, _side_by_side([signs], len(heading)), strict=True):
                faces[face] += part
            continue
        for label, following in zip_longest(labels, labels[1:]):
            face = _face_named(label)
            if face in faces:
                at = _Sign("", line.place, label.start())
                raise at.error("each face once", f"{FACE_NAME[face]} again")
            start = label.start() if label is not labels[0] else 0
            end = following.start() if following else None
            faces[face] = _signs(line, start, end)
        heading = list(map(_face_named, labels[-1:] if signs else labels))
    if missing := [FACE_NAME[face] for face in FACES if face not in faces]:
        error = _end_of(lines).error("all six faces", f"no {listed(missing, 'or')}")
        error.hints.append("If these are moves, a conjugate needs square brackets, as in [A: B].")
        raise error
    return [faces[face] for face in FACES]
