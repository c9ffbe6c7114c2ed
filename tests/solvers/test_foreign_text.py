"""Whatever a user writes stays text, in a picture and on a terminal, or meets a named limit."""

from xml.etree import ElementTree

import pytest

from models.cube.goals import goals
from models.cube.methods import Method, Stage
from solvers import draw, explain
from solvers.cube import analyze, check, group, unscramble
from solvers.display.figures import caption, finished
from solvers.display.styled import BOLD, paint

DEEP = "(" * 51 + "R" + ")" * 51


@pytest.mark.parametrize("odd", [*"\x00\x01\x1b\x9b\ud800", *"\udcff\ufffe\uffff", '"<&]]>'])
def test_any_character_makes_xml_and_harmless_text(odd):
    name = f"a{odd}b"
    answer = unscramble("R", method=Method(name, (Stage(name, (goals(3)["cross"],), ()),)))
    for picture in draw(answer), draw(answer, name), finished(name, caption(name).spot(name)):
        assert ElementTree.fromstring(picture.svg.encode()).tag.endswith("svg")
    spotted = ElementTree.fromstring(picture.svg.encode()).find(".//*[@data-spot]")
    assert spotted.get("data-spot") == str(paint(name, BOLD))
    for text in explain(answer), str(paint(name, BOLD)), paint(name, BOLD).html:
        assert text.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    "ask",
    [
        lambda: analyze(DEEP),
        lambda: group(DEEP),
        lambda: check("R", DEEP),
        lambda: check("R", "R'", goal=f"<{DEEP}>"),
        lambda: unscramble("R", moves=DEEP),
        lambda: unscramble("R", method=f'[[stage]]\ngoal = "cross"\nmoves = "{DEEP}"'),
        lambda: unscramble(DEEP, puzzle="floppy"),
        lambda: unscramble("R", moves=DEEP, puzzle="floppy"),
        lambda: group(DEEP, puzzle="floppy"),
    ],
)
def test_brackets_too_deep_name_the_limit(ask):
    with pytest.raises(ValueError, match="at most 50 deep"):
        ask()
