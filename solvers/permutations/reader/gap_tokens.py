"""GAP's tokens, grouped into statements. The text may be a pasted transcript."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from models.notation.errors import NotationError, quote

MOST_STATEMENTS = 10_000
WORD = re.compile(r"[\w@]+")  # a name, a keyword or a number
ENDS_OF_BLOCKS = {"function": "end", "if": "fi", "do": "od", "repeat": "until"}

_CONTINUATION = r"\\[ \t\r]*\n(?:>[ ]?)?"  # it may fall inside a token
_TOKEN = re.compile(
    rf"""(?P<gap> \#.* | ^[ \t]*(?:gap|brk)?> | [\s\ufeff\u200b\u2060] | {_CONTINUATION} )
    | "{{3}} (?s:.*?) "{{3}}
    | " (?: \\\r?\n | \\. | [^"\\\n] )*+ "
    | ' (?: \\\w{{3,4}} | \\. | [^\\\n] ) '
    | [\w@] (?: [\w@] | {_CONTINUATION} )*+
    | : (?:{_CONTINUATION})? = | -> | .""",
    re.MULTILINE | re.VERBOSE,
)
_PROMPT = re.compile(r"^[ \t]*gap>", re.MULTILINE)
# What GAP printed: a line with no prompt, which neither starts an assignment nor ends a statement.
_ECHO = re.compile(r"(?m)^(?![ \t]*(?:gap|brk)?>|[\w@]+ *:=|.*;[ \t\r]*(?:#.*)?$).+")


class Token(NamedTuple):
    """`at` is its index in the file."""

    text: str
    at: int


def _tokens(text: str) -> Iterator[Token]:
    is_transcript = bool(_PROMPT.search(text))
    may_echo = is_transcript
    at = 0
    while found := (may_echo and _ECHO.match(text, at)) or _TOKEN.match(text, at):
        if found[0] == '"' and found.re is _TOKEN:
            raise NotationError("this string to end on its line", "no closing quote", at)
        if found.re is _TOKEN and not found["gap"]:
            yield Token(re.sub(_CONTINUATION, "", found[0]) if "\\" in found[0] else found[0], at)
            may_echo = is_transcript and found[0] == ";"
        at = found.end()


def statements(text: str) -> Iterator[list[Token]]:
    """Each ends with a semicolon. A loop, a branch or a function is one, with all that it holds."""
    statement: list[Token] = []
    blocks: list[Token] = []
    count = 0
    for token in _tokens(text):
        if token.text in ENDS_OF_BLOCKS:
            blocks.append(token)
        elif token.text in ENDS_OF_BLOCKS.values() and (
            not blocks or ENDS_OF_BLOCKS[blocks.pop().text] != token.text
        ):
            raise NotationError("a statement", f"{quote(token.text)} with no start", token.at)
        statement.append(token)
        if token.text != ";":
            continue
        if len(statement) > 1:
            count += 1
        if count > MOST_STATEMENTS:
            raise NotationError(f"at most {MOST_STATEMENTS:,} statements", "more", token.at)
        if not blocks:
            if len(statement) > 1:
                yield statement
            statement = []
    if blocks:
        opening, at = blocks[-1]
        raise NotationError(f"{quote(ENDS_OF_BLOCKS[opening])} to close this", "none", at)
    if statement:
        yield [*statement, Token(";", len(text.rstrip()))]
