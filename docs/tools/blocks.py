"""Check a page's fenced blocks, by language.

pycon    a session at the prompt: run, and its output compared
python   run; or, if it starts with `# some/file.py`, found in that file
console  a shell transcript: run, and its output compared. `[exit N]` gives a status other than 0
sh       a command that installs or builds, and is too slow to run as a test
text     not code
"""

import doctest
import re
import subprocess
import textwrap
from collections.abc import Iterator
from pathlib import Path

from sybil import Document, Example, Region

from docs.tools.fences import FENCE, QUOTE

ROOT = Path(__file__).parents[2]
COMMAND = re.compile(r"^\$ (?P<command>.*)\n(?P<output>(?:(?!\$ ).*\n)*)", re.MULTILINE)


def blocks(document: Document) -> Iterator[Region]:
    for fence in FENCE.finditer(document.text):
        if fence["language"] not in ("sh", "text"):
            # Any other language is a KeyError, so that no example is skipped by a slip.
            yield Region(fence.start(), fence.end(), fence["code"], _CHECKS[fence["language"]])


def _check_session(example: Example) -> str:
    test = doctest.DocTestParser().get_doctest(example.parsed, {}, "", example.path, example.line)
    test.globs = example.namespace
    faults: list[str] = []
    doctest.DocTestRunner(verbose=False).run(test, out=faults.append, clear_globs=False)
    return "".join(faults) if test.examples else "no >>> line"


def _check_python(example: Example) -> str:
    quote = QUOTE.match(example.parsed)
    if not quote:
        exec(example.parsed, example.namespace)
        return ""
    source, code = "\n" + (ROOT / quote["path"]).read_text("utf-8"), example.parsed[quote.end() :]
    forms = (textwrap.indent(code, " " * depth) for depth in (0, 4, 8))
    return "" if any(f"\n{form}" in source for form in forms) else f"not in {quote['path']}"


def run(command: str) -> str:
    done = subprocess.run(
        ["bash", "-c", command],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    return f"{done.stdout}[exit {done.returncode}]\n" if done.returncode else done.stdout


def _check_transcript(example: Example) -> str:
    if not example.parsed.startswith("$ "):
        return "a transcript starts with $"
    for step in COMMAND.finditer(example.parsed):
        actual = run(step["command"])
        # … stands for what varies, such as a time; three dots are part of the maze's notation.
        if not re.fullmatch(".*".join(map(re.escape, step["output"].split("…"))), actual):
            return f"$ {step['command']}\n{actual}"
    return ""


_CHECKS = {"pycon": _check_session, "python": _check_python, "console": _check_transcript}
