from docs.tools.fences import FENCE, QUOTE
from tests.edits import test_cube, test_mahjong, test_maze
from tests.edits.copies import Edit, run_edited
from tests.support import ROOT

PROTOCOL = Edit("solvers/protocol.py", "The line that the judge expects.", "A line.")


def test_the_protocol_holds_no_rule(tmp_path):
    hand = ["mahjong", "analyze", "123m456p789s11122z"]
    [(status, out, err)] = run_edited(PROTOCOL, tmp_path, analyze=hand).values()
    assert (status, err) == (0, "") and "a winning hand" in out


def test_every_source_block_is_edited_by_some_test():
    edits = [edit for each in (test_cube, test_mahjong, test_maze) for edit in each.EDITS.values()]
    edits += [PROTOCOL, test_mahjong.TWIN_RUNS]
    pages = (page.read_text("utf-8") for page in (ROOT / "docs/learn").glob("*.md"))
    blocks = [f["code"] for page in pages for f in FENCE.finditer(page) if QUOTE.match(f["code"])]
    missed = [b for b in blocks if not any(e.path in b and e.old.strip() in b for e in edits)]
    assert blocks and missed == []
