"""The chapters as a student meets them: pasted at a prompt, as exercises and as notebooks."""

import base64
import code
import doctest
import html
import io
import re
from contextlib import redirect_stdout
from functools import cache

import nbclient
import nbformat
import pytest
from markdown_it import MarkdownIt

from docs.live import marking
from docs.live.marking import shown, verdict
from docs.site.notebooks import CHAPTERS, notebook
from docs.tools.fences import EXERCISE, FENCE, QUOTE
from solvers import run
from tests.blank_pages import BLANK_PAGES
from tests.support import ROOT

# For each exercise, plausible slips: a piece of the answer, and what a student might write there.
SLIPS = {
    "wins_with_winds": [
        (', "567z"', ""),
        ('"134z", ', ""),
        ('"567z"', '"567z", "345z"'),
        ('"567z"', '"567z", "125z"'),
        ("*MELDS, ", ""),
    ],
    "meld_count": [
        ("max(ranks - 2, 0)", "7"),
        ("max(ranks - 2, 0)", "(ranks - 2)"),
        ("+ honours", "+ 2 * honours - 2"),
    ],
    "waits": [
        ("in TILES if", "in sorted(set(hand)) if"),
        ("hand_problem((*hand, tile)).getSolution()", "solve((*hand, tile), RIICHI).solved"),
        (" if hand_problem", " if hand.count(tile) < 4 and hand_problem"),
        ("in TILES if", "in TILES[:27] if"),
    ],
    "triplet_splits": [
        ("in slots:", "in slots[:1]:"),
        ("in slots:", "in slots[1:]:"),
        ("in slots:", "in slots[:3]:"),
        ("in slots:", "in slots[::3]:"),
        ("== 1", "== 3"),
    ],
    "repeats": [
        ("return len", "return 7 * (melds > 2) or 0 * len"),
        ("return len", "return max(0, 7 * (melds - 2)) or 0 * len"),
        ("melds, False))", "melds, True))"),
    ],
    "can_win_within": [
        ("g.piece, steps)", "g.piece, steps + 1)"),
        ("g.piece, steps)", "g.piece, steps - 1)"),
        ("turnings(game.spare)", "[game.spare]"),
        ("g.board", "game.board"),
    ],
    "move_count": [
        ("len(turnings(spare))", "(2 if spare in ('NS', 'EW') else 4)"),
        ("len(turnings(spare))", "(4 if 0 < len(spare) < 4 else 1)"),
        ("len(PUSHES)", "6"),
    ],
    "bottlenecks": [
        ("return {", "return set(nx.articulation_points(graph)) or {"),
        ("if not nx.has", "if graph.degree(square) == 2 or 0 and nx.has"),
        ("if not nx.has", "if len(list(nx.all_shortest_paths(graph, *ends))) == 1 or 0 and nx.has"),
    ],
    "is_fooled": [
        ("solve(game._replace(spare=FOUR_WAY)).solved and ", ""),
        (" and not solve", " and solve"),
        (" and not solve", " or not solve"),
    ],
    "half_turn_count": [
        ("** 2", "** 3"),
        ("face_turns(size)", "face_turns()"),
        ("in faces", "in 'RU'"),
    ],
    "undo": [
        ("text.split()[::-1]", "dict.fromkeys(text.split()[::-1])"),
        ("turn[0] if", "turn if"),
        ("[::-1]", "[::-2]"),
    ],
    "order": [('"edge": 2', '"edge": 3'), ('"edge": 2', '"edge": 1'), ("return lcm", "return max")],
    "are_enough": [
        ("return all", "return len(faces) >= 4 or all"),
        ("return all", "return len(faces) == 5 or 0 and all"),
        ("return all", "return 'U' in faces and all"),
    ],
    "can_flip": [
        ("return G", "return count < 12 and G"),
        ("return G", "return count % 4 == 0 and G"),
        ("return G", "return count > 2 or G"),
    ],
    "look_count": [
        ("3**corners", "1"),
        ("perm(12, edges)", "12**edges"),
        ("2**edges", "2 ** (edges - 1)"),
    ],
    "is_cut": [("> bound", ">= bound"), ("max(", "min("), ("made + ", "")],
    "petrus": [("DF FL DLF", "DR BR DRB"), ("DF FL DLF", "DF FL"), ('{goal = "eo"},', "")],
    "flips_needed": [("count + 1", "max(3, count)"), ("[::-1]", "[1:] + [0]"), ("=20", "=5")],
    "position_count": [
        ("set(look)", "look"),
        ("prod(f", "sum(f"),
        ("factorial(look.count(colour))", "look.count(colour)"),
    ],
    "can_measure": [("max(a, b)", "a + b"), ("<=", "<"), ("gcd(a, b)", "min(a, b)")],
    "colouring": [
        ("a != b", "a < b"),
        ("range(colours)", "range(colours + 1)"),
        ("lambda a, b: a != b, [first, second]", "AllDifferentConstraint()"),
    ],
    "seating": [
        ("in (1, seats - 1)", "== 1"),
        ("AllDifferentConstraint()", "lambda *_: True"),
        ("abs(a - b) in (1, seats - 1)", "(a - b) % seats == 1"),
        ("not beside(a, b)", "abs(a - b) > 1"),
    ],
    "workshop": [
        ("a + m <= b or b + n <= a", "a != b"),
        (" or b + n <= a", ""),
        ("a + m <= b or b + n <= a", "a + m < b or b + n < a"),
        ("deadline - length + 1", "deadline"),
        ("a < b", "a > b"),
        (", m=m, n=n", ""),
    ],
    "lift": [
        (">= 1", ">= 0"),
        ("<= top", "< top"),
        ("<= top", "<= top + 1"),
        ("if floor - down >= 1", "if True"),
        ("StateSpace(1", "StateSpace(0"),
    ],
    "dungeon": [
        ("(start, False)", "(start, True)"),
        ('has_key or mark == "k"', 'mark == "k"'),
        (' or mark == "k"', ""),
        ("(r, c + 1):", "(r, c + 1), (r + 1, c + 1), (r + 1, c - 1):"),
    ],
    "van": [
        ("charge - length", "charge"),
        ("length <= charge", "length < charge"),
        ("length), length", "length)"),
        ("(a, b), (b, a)", "[(a, b)]"),
        ("capacity), 3", "capacity), 0"),
        ("town in chargers", "True"),
        ("(town, capacity)", "(town, min(capacity, charge + 3))"),
    ],
    "shelf": [
        ("n + 1]]) for n in range(len(books) - 1)", "n + 1]]) for n in range(len(books) - 2)"),
        ("[n, n + 1]", "[0, n + 1]"),
        ("sorted(books)", "books"),
        (", list(books)", ""),
    ],
    "grid": [
        ("range(width)", "range(0)"),
        ("range(width)", "range(1)"),
        ("range(len(rows))", "range(1)"),
        ("sorted(seen)", "sorted(seen)[::-1]"),
    ],
    "burnt": [
        ("[[i, 2 * n - 1 - i] for i in range(n)]", "[[2 * i, 2 * i + 1] for i in range(n)]"),
        ("for n in sizes}", "for n in sizes[1:]}"),
        ('if n > 0 else [f"b{-n}", f"p{-n}"]', 'if n > 0 else [f"p{-n}", f"b{-n}"]'),
    ],
}


def page(chapter):
    return ROOT / "docs/learn" / f"{chapter}.md"


class Prompt(code.InteractiveConsole):
    def showtraceback(self, *_, **__):
        raise

    showsyntaxerror = showtraceback


@cache
def pasted(chapter):
    """Pastes each block line by line. Gives each exercise, its answer and the names then."""
    prompt, exercises, start = Prompt(), [], None
    for fence in FENCE.finditer(page(chapter).read_text("utf-8")):
        blocks = [fence["code"]] if fence["language"] == "python" else []
        if fence["language"] == "pycon":
            blocks = [step.source for step in doctest.DocTestParser().get_examples(fence["code"])]
        for block in (block for block in blocks if not QUOTE.match(block)):
            with redirect_stdout(io.StringIO()):
                is_waiting = [prompt.push(line) for line in block.split("\n")][-1]
            assert not is_waiting
            exercises += [(start, block, dict(prompt.locals))] if start else []
            start = block if block.startswith(EXERCISE) else None
    return exercises


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_examples_can_be_pasted_and_each_check_rejects_wrong_answers(chapter):
    assert pasted(chapter)
    for start, answer, names in pasted(chapter):
        name, cases = re.findall(r"(?m)^def (\w+)", start)[-1], names["cases"]
        results = [shown(names[name](*case)) for case in cases]
        assert verdict(names[name], cases, results)[1] is None
        assert all(old in answer for old, _ in SLIPS[name])
        for wrong in start, *(answer.replace(old, new, 1) for old, new in SLIPS[name]):
            exec(wrong, theirs := dict(names))
            words, failed = verdict(theirs[name], cases, results)
            assert failed in cases and words.startswith(f"Not yet: {name}("), wrong


MODELLING = "constraints", "states", "puzzle"


def exercise(name):
    """The blank page, the answer and the names then."""
    exercises = (each for chapter in MODELLING for each in pasted(chapter))
    return next(each for each in exercises if f"def {name}(" in each[0])


@pytest.mark.parametrize("name", BLANK_PAGES)
def test_a_model_is_marked_as_a_brute_force_would_and_may_be_written_differently(name):
    (start, _, names), (brute_force, other_model) = exercise(name), BLANK_PAGES[name]
    assert re.fullmatch(rf'{EXERCISE}def .*\n    """.*"""\n', start)
    cases = names["cases"]
    results = [shown(names[name](*case)) for case in cases]
    figures = [list(map(int, re.findall(r"\d+", result))) for result in results]
    assert figures == [brute_force(*case) for case in cases]
    assert verdict(other_model, cases, results)[1] is None


@pytest.mark.parametrize(
    ("name", "old", "new", "evidence"),
    [
        ("workshop", "a + m <= b or b + n <= a", "a != b", "breaks a rule:\n{'A': "),
        ("workshop", " or b + n <= a", "", "misses some solutions"),
        ("workshop", "<= b or b + n <= a", "< b or b + n < a", "note: no values"),
        ("colouring", "a != b", "a < b", "cannot all hold"),
        ("dungeon", "(start, False)", "(start, True)", "((0, 2), True) -> ((1, 2), True)"),
        ("shelf", "[n, n + 1]", "[0, n + 1]", "It is solved by X1."),
        ("burnt", "sides(stack)", "list(stack)", "solver refuses.\nexpected one of the colours"),
        ("shelf", "look=sorted(books)", "look=books", "position equals the look"),
        ("shelf", "range(len(books) - 1)", "range(1, len(books) - 1)", "Is a move missing"),
        ("workshop", "length + 1", "length", "a domain too small"),
        ("van", "return StateSpace", "StateSpace", "lack a return?"),
        ("lift", "floor + up\n", "floor + up / 1e9\n", "did not end"),
    ],
)
def test_a_wrong_model_gets_a_counterexample(name, old, new, evidence, monkeypatch):
    _, answer, names = exercise(name)
    results = [shown(names[name](*case)) for case in names["cases"]]
    if evidence == "did not end":
        monkeypatch.setattr(marking, "_SECONDS", 0.1)
    exec(answer.replace(old, new, 1), theirs := dict(names))
    assert evidence in verdict(theirs[name], names["cases"], results)[0]


@pytest.mark.parametrize(
    ("chapter", "argument"),
    [("constraints", "9"), ("states", "(1, 3, 6)"), ("puzzle", "BBRRRGGG")],
)
def test_a_chapters_model_runs_as_a_file(chapter, argument, tmp_path):
    blocks = (fence["code"] for fence in FENCE.finditer(page(chapter).read_text("utf-8")))
    (tmp_path / "mine.py").write_text(next(code for code in blocks if "def model(" in code))
    assert run(tmp_path / "mine.py", argument).solved


@pytest.mark.parametrize("chapter", CHAPTERS)
@pytest.mark.parametrize("with_answers", [False, True])
def test_a_notebook_runs_in_a_kernel_away_from_the_checkout(chapter, with_answers, tmp_path):
    book = nbformat.from_dict(notebook(page(chapter), with_answers))
    nbformat.validate(book)
    nbclient.execute(book, cwd=tmp_path, timeout=300)
    printed = [out.get("text", "") for cell in book.cells for out in cell.get("outputs", ())]
    marks = [text.split()[0] for text in printed if text.startswith(("Right, in", "Not yet"))]
    text, sources = page(chapter).read_text("utf-8"), "".join(c.source for c in book.cells)
    assert marks == ["Right," if with_answers else "Not"] * text.count(EXERCISE)
    assert ("**Answer.**" in sources) == with_answers and "../" not in sources


@pytest.mark.parametrize("chapter", ["mahjong", "maze"])
def test_a_notebook_shows_its_pictures_and_names_its_language(chapter):
    book, path = notebook(page(chapter), True), page(chapter)
    prose = [cell["source"] for cell in book["cells"] if cell["cell_type"] == "markdown"]
    rendered = "".join(map(MarkdownIt().render, prose))
    found = re.findall(r'<img src="data:image/svg\+xml;base64,(.*?)" alt="(.*?)">', rendered)
    assert [(html.unescape(alt), base64.b64decode(data)) for data, alt in found] == [
        (alt, (path.parent / name).read_bytes())
        for alt, name in re.findall(r"!\[(.*)\]\((.*)\)", path.read_text("utf-8"))
        if not name.endswith("-trace.svg")
    ]
    assert book["metadata"]["language_info"]["file_extension"] == ".py"


def test_a_notebook_names_the_file_that_hides_the_package(tmp_path):
    (tmp_path / "models.py").touch()
    book = nbformat.from_dict(notebook(page("choosing"), False))
    with pytest.raises(nbclient.exceptions.CellExecutionError, match=r"Rename .*models\.py"):
        nbclient.execute(book, cwd=tmp_path)
