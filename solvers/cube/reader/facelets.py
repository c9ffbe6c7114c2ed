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
_LEGEND = re.compile(r"\s\* (?:has moved|is on a piece at fault)$")
_SIZE_WITH = {6 * size**2: size for size in SIZES}

# The nth line from here on, or None after the last.
Peek = Callable[[int], InputLine | None]


class _Sign(NamedTuple):
    letter: str
    place: Place
    column: int

    def error(self, expected: str, found: str) -> InputError:
        return InputError(self.place, self.column, f"expected {expected}, found {found}")


def _signs(line: InputLine, start: int = 0, end: int | None = None) -> list[_Sign]:
    text = _LABEL.sub(lambda label: " " * len(label[0]), _LEGEND.sub("", line.text))
    found = _SIGN.finditer(text, start, len(text) if end is None else end)
    return [_Sign(sign[0].upper(), line.place, sign.start()) for sign in found]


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
    width = len(letters := _letters(first))
    if not re.fullmatch("[A-Z?]+", letters) or width > SIZES[-1] ** 2 + 1:
        return 1 if looks_like_facelets(first.text) else 0
    for size in SIZES:
        net = [size] * size + [4 * size] * size + [size] * size
        for shape in net, [size**2] * 6, [size] * 6 * size:
            if whole := _in_shape(peek, shape):
                counts = Counter(whole).values()
                is_even = is_balanced(whole) if size == 2 else max(counts) <= size**2 + 2
                if shape is net or is_even or "?" in whole:
                    return len(shape)
    if width == 9 and re.search("[A-Za-z?]{9}", first.text):
        return 6
    return 1 if looks_like_facelets(first.text) else 0


def _in_shape(peek: Peek, widths: list[int]) -> str:
    """The letters of the next lines, if they have those widths but for one slip."""
    whole, slips = "", 0
    for index, width in enumerate(widths):
        row = _letters(line) if (line := peek(index)) else ""
        slips += abs(len(row) - width)
        if slips > (len(widths) > 6 or width > 4) or not re.fullmatch("[A-Z?]+", row):
            return ""
        whole += row
    return whole


def _lines_under_labels(peek: Peek) -> int:
    """Down to the sixth label, and then until its face is as large as the first."""
    faces: list[int] = []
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
    signs = [(n, sign) for n, line in enumerate(lines[:60]) for sign in _signs(line, 0, 400)]
    for count in 54, 24:
        if len(signs) <= count:
            continue
        number, first = signs[count]
        line, letters = lines[number], "".join(sign.letter for _, sign in signs[:count])
        head = [*lines[:number], line._replace(text=line.text[: first.column].rstrip())]
        tail = [line._replace(text=" " * first.column + line.text[first.column :])]
        tail += lines[number + 1 :]
        before, after = (" ".join(each.text for each in part) for part in (head, tail))
        is_a_cube = re.fullmatch("[A-Z?]+", letters) and (
            is_balanced(letters) or (count == 54 and re.search("[A-Za-z?]{9}", before))
        )
        is_laid_out = number > 2 or re.search("[A-Za-z?]{4}", before)
        starts_a_word = not line.text[: first.column][-1:].strip()
        # More letters that could be stickers are a slip in the facelets, and no moves.
        is_moves = re.search("[0-9'’]", after) or {*after} & {*"xyzMES"} - {*before}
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
    size = size or _SIZE_WITH.get(len(signs)) or (2 if 20 <= len(signs) <= 26 else 3)
    end = _Sign("", lines[-1].place, len(lines[-1].text))
    for face, name in zip(faces, FACE_NAME.values(), strict=False):
        if len(faces) == 6 and len(face) != size**2:
            raise [*face, end][0].error(f"{size**2} facelets for the {name} face", str(len(face)))
    if len(signs) != 6 * size**2:
        expected = f"{6 * size**2} facelets, or moves in brackets"
        raise [*signs[6 * size**2 :], end][0].error(expected, f"{len(signs)} letters")
    return "".join(sign.letter for sign in signs)


def _unlabelled(lines: Sequence[InputLine]) -> list[list[_Sign]]:
    """The faces in order if the layout tells them apart, and otherwise any pieces."""
    for number, line in enumerate(lines):
        if (number and line.label) or _LABEL.search(line.text):
            found = quote(line.label or line.place.text.strip())
            raise _Sign("", line.place, 0).error(
                "a label such as up: or U: before each face", found
            )
    rows, size = list(map(_signs, lines)), len(lines) // 3
    if list(map(len, rows)) == [size] * size + [4 * size] * size + [size] * size:
        left, front, right, back = _side_by_side(rows[size : 2 * size], 4)
        [up], [down] = _side_by_side(rows[:size], 1), _side_by_side(rows[2 * size :], 1)
        return [up, right, front, down, left, back]
    words = list(re.finditer(r"[^\s,/|-]+", lines[0].text))
    is_short = len(lines) == 1 and len(words) == 6 and len(rows[0]) not in _SIZE_WITH
    return [_signs(lines[0], *word.span()) for word in words] if is_short else rows


def _side_by_side(rows: Sequence[list[_Sign]], count: int) -> list[list[_Sign]]:
    return [
        [sign for row in rows for sign in row[n * len(row) // count : (n + 1) * len(row) // count]]
        for n in range(count)
    ]


def _face_named(label: re.Match[str]) -> str:
    return _FACE_CALLED.get(label[1].lower(), label[1].upper())


def _labelled(lines: Sequence[InputLine]) -> list[list[_Sign]]:
    """Stickers follow their label. Labels with nothing between them head faces side by side."""
    faces: dict[str, list[_Sign]] = {}
    heading: list[str] = []
    for line in lines:
        labels, signs = list(_LABEL.finditer(line.text)), _signs(line)
        if not labels:
            for face, part in zip(heading, _side_by_side([signs], len(heading)), strict=True):
                faces[face] += part
            continue
        for label, following in zip_longest(labels, labels[1:]):
            if (face := _face_named(label)) in faces:
                at = _Sign("", line.place, label.start())
                raise at.error("each face once", f"{FACE_NAME[face]} again")
            start = label.start() if label is not labels[0] else 0
            faces[face] = _signs(line, start, following and following.start())
        heading = list(map(_face_named, labels[-1:] if signs else labels))
    if missing := [FACE_NAME[face] for face in FACES if face not in faces]:
        end = _Sign("", lines[-1].place, len(lines[-1].text))
        error = end.error("all six faces", f"no {listed(missing, 'or')}")
        error.hints.append("If these are moves, a conjugate needs square brackets, as in [A: B].")
        raise error
    return [faces[face] for face in FACES]
