from collections import Counter

import pytest

from models.maze import Position, write_position
from solvers import details, explain
from solvers.maze import deal, solve
from tests.brute import maze as brute
from tests.support import EXAMPLES, objects, read

LINE = "ES,EW,ESW/NS,NE,NSW/NE,NEW,NW spare=NE piece=1,1 target=3,3 last=1,2"
BOXED_FIXED = "┌┬┬┐├├┬┤├┴┤┤└┴┴┘"


@pytest.mark.parametrize(
    "text",
    [
        "┌─┬/│└┤/└┴┘ spare=└ piece=1,1 target=3,3 last=1,2",
        "se, we, wes / sn, en, nws / ne, wen, wn  Spare = en, piece=(1, 1) last=1,2 target=3,3",
        "Example\nES EW ESW\nNS NE NSW\nNE NEW NW\nspare=NE\npiece=1,1\ntarget=3,3\nlast=1,2\n",
        "spare=┗ piece=1,1 target=3,3 last=1,2\n┏ ━ ┳\n│ ╰ ┤\n└ ┴ ┘",
        "*,EW,ESW/\nNS,NE,NSW/\n*,NEW,* spare=NE piece=1,1 target=3,3 last=1,2 # mine",
    ],
)
def test_spellings(text):
    assert [write_position(position) for position in read("maze", f"{text}\n{text}")] == [LINE] * 2


@pytest.mark.parametrize("size", [3, 7, 31])
@pytest.mark.parametrize("glyphs", [False, True])
def test_what_is_written_is_read_back(size, glyphs):
    game = deal(1, 1, size)[0].game
    blanks = game._replace(board=game.board | {(1, 1): ""}, spare="", target=None)
    for position in Position(game), Position(blanks, (2, size)):
        assert read("maze", write_position(position, glyphs)) == [position]


def test_positions_and_contest_games_in_one_file():
    games = (EXAMPLES / "maze.txt").read_text()
    assert read("maze", f"{LINE}\n{games}") == read("maze", LINE) + read("maze", games)


def test_the_boxed_game_and_leaving_its_fixed_cards_out(puzzles):
    line = puzzles("maze", "deal", "--seed", 1, "--glyphs").out
    board, settings = line.split(" ", 1)
    rows = board.split("/")
    assert "".join(row[::2] for row in rows[::2]) == BOXED_FIXED
    loose = "".join(row[1::2] if n % 2 == 0 else row for n, row in enumerate(rows)) + settings[6]
    shapes = Counter("I" if c in "│─" else "L" if c in "└┌┐┘" else "T" for c in loose)
    assert shapes == {"I": 12, "L": 16, "T": 6}
    short = "/".join(row[1::2] if n % 2 == 0 else row for n, row in enumerate(rows))
    starred = "/".join(
        "*".join(["", *row[1::2], ""]) if n % 2 == 0 else row for n, row in enumerate(rows)
    )
    assert read("maze", f"{short} {settings}{starred} {settings}") == [*deal(1), *deal(1)]
    assert puzzles("maze", "deal").out != puzzles("maze", "deal").out


def test_an_opponents_push_can_be_added():
    [before], [after] = read("maze", LINE), read("maze", f"{LINE} then=2,1:SW")
    assert (after.game, after.last) == (brute.push(before.game, (2, 1), "SW"), (2, 1))


def test_a_position_may_be_an_argument(puzzles):
    [found] = objects(puzzles("maze", "solve", "--json", LINE))
    assert found == {"case": 1} | details(solve(LINE))


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        ("NS,NE,NSW", "NS,NE", "1:14", "3 cards in row 2"),
        ("/NE,NEW,NW", "", "1:11", "an odd number of rows"),
        ("NEW", "NEX", "1:24", "a card"),
        ("NEW", "NN", "1:24", "a card"),
        (",EW,", ",*,", "1:4", "not fixed"),
        ("piece=1,1", "piece=4,1", "1:46", "from 1 to 3"),
        ("piece=1,1", "", "1:60", "piece="),
        ("last=1,2", "last=1,1", "1:66", "an entry"),
        ("last=1,2", "lats=1,2", "1:61", "last="),
        ("last=1,2", "spare=N", "1:61", "once"),
        ("spare=NE", "spare=", "1:37", "a card"),
        ("last=1,2", "last=1,2 then=3,2:NE", "1:75", "does not undo"),
        ("last=1,2", "then=1,2:NS", "1:70", "the spare, turned"),
        ("ES,EW", "-," * 40 + "EW", "1:63", "at most 31"),
    ],
)
def test_faults_are_located(puzzles, old, new, place, words):
    result = puzzles("maze", "solve", stdin=LINE.replace(old, new, 1))
    assert (result.status, result.out) == (2, "")
    assert result.err.startswith(f"<stdin>:{place}: ") and words in result.err


def test_the_position_in_an_explanation_can_be_pasted_back():
    answer = solve(read("maze", (EXAMPLES / "maze.txt").read_text())[0])
    pasted = explain(answer).partition("after that move:\n")[2]
    assert read("maze", pasted) == [answer.position.after(answer.moves()[0])]


def test_an_even_size_is_refused(puzzles):
    result = puzzles("maze", "deal", "--size", 8)
    assert result.status == 2 and "an odd size from 3 to 31" in result.err


ONE_LINE = "ES,EW,ESW/NS,NE,NSW/NE,NEW,NW spare=NE piece=1,1 target=3,3"


def test_a_setting_that_strays_stays_with_its_position(puzzles):
    wanted = puzzles("maze", "plan", "--json", f"{ONE_LINE} then=1,2:NE")
    assert wanted.status == 0 and wanted != puzzles("maze", "plan", "--json", ONE_LINE)
    assert puzzles("maze", "plan", "--json", ONE_LINE, "then=1,2:NE") == wanted
    assert puzzles("maze", "plan", "--json", *ONE_LINE.split(), "then=1,2:NE") == wanted
    assert puzzles("maze", "plan", "--json", stdin=f"{ONE_LINE}\nthen=1,2:NE") == wanted


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{ONE_LINE} last: 1,2", "last= with an equals sign"),
        (ONE_LINE.split()[0], "spare="),
        ("┌-┬/│└┤/└┴┘ spare=└ piece=1,1 target=3,3", "- is read as a card with no open side"),
    ],
)
def test_a_slip_is_named(puzzles, text, words):
    assert words in puzzles("maze", "plan", text).err


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("┌─┬─┐/│┌┴┐│├┤└├┤/│└┬┘│/└─┴─┘", "a / after the 5 cards of row 2"),
        ("┌─┬─┐/│┌┴┐│/├┤└├┤/│└┬┘│└─┴─┘", "a / after the 5 cards of row 4"),
        ("┌─┬─┐/│┌/┴┐│/├┤└├┤/│└┬┘│/└─┴─┘", "5 cards in row 2, found a / after 2"),
    ],
)
def test_a_slash_too_few_or_too_many_is_blamed_on_its_row(puzzles, rows, words):
    result = puzzles("maze", "plan", stdin=f"{rows} spare=└ piece=1,1 target=3,3")
    assert result.status == 2 and words in result.err
