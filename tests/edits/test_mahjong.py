import shutil
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from models.mahjong import parse_tiles
from tests.brute import mahjong as brute
from tests.edits.copies import Edit, lines, run_edited, run_in
from tests.support import ROOT

RULES, PROBLEM = "models/mahjong/rules.py", "models/mahjong/problem.py"


def is_run(meld):
    return meld[:2] != meld[2:4]


def keeping(allows):
    """The edit allows just those of the statement's splits whose melds pass this test."""
    return {"allows": allows}


EDITS = {
    "triplets only": Edit(
        PROBLEM,
        "    # No tile is left over.\n",
        "    problem.addConstraint(lambda *gs: all(len(set(g)) == 1 for g in gs), slots)\n",
        keeping(lambda melds, pair: not any(map(is_run, melds))),
    ),
    "no meld twice": Edit(
        PROBLEM,
        '"in order", le), earlier',
        '"in order", lambda a, b: a < b), earlier',
        keeping(lambda melds, pair: len(set(melds)) == 4),
    ),
    "no rule, but the tables' problem": Edit(
        PROBLEM, "group[0].suit == suit == group[-1].suit", "False", keeping(lambda *_: True)
    ),
    "no run of 789": Edit(
        RULES,
        "tile.rank <= 7",
        "tile.rank <= 6",
        keeping(lambda melds, pair: all(meld[::2] != "789" for meld in melds)),
    ),
    "runs only": Edit(
        RULES, "4, MELDS, PAIRS)", "4, RUNS, PAIRS)", keeping(lambda m, pair: all(map(is_run, m)))
    ),
    "four copies": Edit(
        RULES,
        '"judge", None',
        '"judge", 4',
        keeping(lambda melds, pair: max(Counter(tiles("".join(melds) + pair)).values()) <= 4),
    ),
}
TWIN_RUNS = Edit("models/mahjong/riichi/yaku.py", '"twin runs", 1, 0', '"twin runs", 2, 0')


def tiles(text):
    return [text[n : n + 2] for n in range(0, len(text), 2)]


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_every_command_follows_or_refuses(edit, tmp_path):
    def splits(hand):
        return {s for s in brute.splits(hand) if edit.reading["allows"](s[:-1], s[-1])}

    random = Random(1)
    hands = [*brute.mixed_hands(random, 60), tiles("1w1w1w2w2w2w3w3w3w7b7b7b1z1z")]
    hands += [tiles("1w1w2w2w3w3w4b5b6b2s3s4s1z1z"), tiles("1w2w3w1b2b3b4b5b6b2s3s4s1z1z")]
    (tmp_path / "hands").write_text("\n".join(map("".join, hands)))
    real = [hand for hand in hands if max(Counter(hand).values()) < 4][-12:]
    results = run_edited(
        edit,
        tmp_path,
        solve=["mahjong", "solve", "hands", "--json"],
        explain=["mahjong", "solve", "hands", "--explain", "--svg", "pictures", "--case", "61"],
        score=["mahjong", "score", "--json", "--tsumo", *map("".join, real)],
        analyze=[
            "mahjong",
            "analyze",
            "--json",
            "--rules",
            "judge",
            *("".join(h[1:]) for h in real),
        ],
        deal=["mahjong", "deal", "--seed", "1", "--shanten", "-1", "--rules", "judge"],
        generate=["mahjong", "generate"],
    )
    assert results["solve"].err.count("has been edited") == 1 and results["generate"].status == 2
    for hand, answer in zip(hands, lines(results["solve"]), strict=True):
        assert {(*sorted(s[:-1]), s[-1]) for s in answer["splits"]} == splits(hand)
        assert answer["solved"] == bool(splits(hand)) != bool(answer["reasons"])
    assert ("Blessing" in results["explain"].out) == bool(splits(hands[60]))
    scored = [answer["solved"] for answer in lines(results["score"])]
    assert scored == [bool(splits(hand)) for hand in real]
    if edit.path == PROBLEM:
        assert results["analyze"].status == results["deal"].status == 2
        return
    assert splits(tiles(contest_spelling(results["deal"].out)))
    for hand, answer in zip(real, lines(results["analyze"]), strict=True):
        waits = [kind for kind in brute.KINDS if splits([*hand[1:], kind])]
        ours = [kind.replace("m", "w").replace("p", "b") for kind in answer["accepts"]]
        assert (ours if answer["shanten"] == 0 else []) == waits


def contest_spelling(hand):
    return "".join(map(repr, parse_tiles(hand.strip())))


def test_an_edited_yaku(tmp_path):
    results = run_edited(
        TWIN_RUNS,
        tmp_path,
        score=["mahjong", "score", "--json", "112233m456p99s11z +1z"],
        analyze=["mahjong", "analyze", "--json", "112233m456p99s11z"],
    )
    [score], [analysis] = lines(results["score"]), lines(results["analyze"])
    assert score["han"] == analysis["waits"][1]["ron"]["han"] == 2 + 1  # east is the round's wind


def test_the_checksums_are_not_renewed_for_a_rule_about_rare_hands(tmp_path):
    last_line = "    # No tile is left over.\n"
    rule = "    problem.addConstraint(lambda *gs: any(g[0].suit != Suit.ZI for g in gs), slots)\n"
    (tmp_path / "hands").write_text("11122233344455z\n")
    solve = ["mahjong", "solve", "hands"]
    before = run_edited(Edit(PROBLEM, last_line, rule + last_line), tmp_path, solve=solve)
    shutil.copytree(ROOT / "tests", tmp_path / "tests")
    renewal = subprocess.run(
        [sys.executable, "-m", "tests.checksums"], capture_output=True, text=True, cwd=tmp_path
    )
    assert renewal.returncode == 1 and "the checksums stay as they were" in renewal.stderr
    assert "FAILED tests/solvers/test_plain.py::test_mahjong_wins_of_every_sort" in renewal.stdout
    assert run_in(tmp_path, solve=solve) == before and before["solve"].out == "Bad luck\n"
