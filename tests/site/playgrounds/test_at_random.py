"""Whatever a reader does, the page ends as the package would show its address."""

from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest

from docs.live import playground
from solvers.protocol import unwatched
from tests.site.browser import settle

PASTED = {
    "mahjong": (
        "hand",
        ["", "123m456p789s11122z", "78p77s [067m] {2222z} 123s +6p tsumo seat=W", "11111m", "1x",
         "234567m 23p 23455s riichi indicators=1z", "1245m 9p", "1112345678999m 2345p"],
    ),
    "maze": (
        "position",
        ["", "┌─┐/│└┤/└─┘ spare=│ piece=1,1 target=3,3", "┌─┐│└┤/└─┘ spare=│ piece=1,1 target=3,3",
         "┌─┬─┐/│┌┴┐│/├┤└├┤/│└┬┘│/└─┴─┘ spare=└ piece=1,1 target=spare last=1,2"],
    ),
    "cube": ("cube", ["", "R U R' U'", "F2 L D", "R Q", "WWWW RRRR GGGG YYYY OOOO BBBW", "M2 U",
                      "Scramble: R U Solution: U R'"]),
}  # fmt: skip
# The goals that take seconds would only make the test slow.
SLOW = ["f2l", "oll", "domino", "xcross", "beginner", "cfop", "thistlethwaite"]
CLICK = """([share, other, slow]) => {
    const controls = '.playground :is(button, select, input, [data-spot])';
    const all = [...document.querySelectorAll(controls)].filter(e => e.textContent != 'Scramble')
        .filter(e => !e.closest('[inert], .live-status, .live-copyable'));
    const few = all.filter(e => !e.closest('.live-palette, .live-board'));
    const some = other < 0.5 ? few : all, chosen = some[Math.floor(share * some.length)];
    if (!chosen.options) return chosen.dispatchEvent(new MouseEvent('click', {bubbles: true}));
    const options = [...chosen.options].filter(o => !o.disabled && !slow.includes(o.value));
    chosen.value = options[Math.floor(other * 1000) % options.length].value;
    chosen.dispatchEvent(new Event('change'));
}"""
SEEN = """() => {
    const all = query => [...document.querySelectorAll('.playground ' + query)];
    const pairs = (query, pair) => Object.fromEntries(all(query).map(pair));
    return {
        fields: pairs(':is(select, textarea, [type=checkbox])[name]',
            e => [e.name, e.type == 'checkbox' ? String(e.checked) : e.value]),
        labels: pairs('[data-spot]', e => [e.dataset.spot, e.ariaLabel]),
        racks: pairs('[data-part]', e => [e.dataset.part,
            [...e.querySelectorAll('button:not(.live-gap)')].map(b => b.ariaLabel.split(' ')[1])]),
        hasBoard: !all('.live-stage[inert]').length,
        isStale: all('.live-answers[inert]').length > 0,
        titles: all('h2').map(e => e.textContent),
        commands: all('.live-copyable:first-of-type pre').map(e => e.textContent),
        remark: all('.live-verdict').map(e => e.textContent).join(),
        hasError: all('.live-error').length > 0,
    };
}"""


def assert_all_agrees(page, puzzle):
    given = dict(parse_qsl(urlsplit(page.url).fragment, keep_blank_values=True))
    given.pop("step", None)
    state = playground.module_of(puzzle).EXAMPLE | given
    edited, answered = (
        playground.edited(puzzle, state, None),
        playground.answered(puzzle, state, unwatched),
    )
    board, sections = answered.get("board", edited.get("board", {})), answered.get("sections", [])
    seen, values = page.evaluate(SEEN), state | board.get("controls", {})
    assert edited["state"] == state and not seen["isStale"] and seen["hasBoard"] == bool(board)
    for name in seen["fields"].keys() & values.keys():
        assert seen["fields"][name] == values[name], name
    for part in board.keys() & {"labels", "racks"}:
        assert seen[part] == board[part]
    assert seen["titles"] == [each["title"] for each in sections]
    assert seen["commands"] == [each["command"] for each in sections]
    assert (seen["remark"], seen["hasError"]) == (answered.get("remark", ""), "error" in answered)


@pytest.mark.parametrize("puzzle", PASTED)
def test_board_controls_address_command_and_answer_agree(play, puzzle):
    page, random, (name, texts) = play(puzzle), Random(1), PASTED[puzzle]
    first = page.evaluate("navigation.currentEntry.index")
    for number in range(250):
        roll = random.random()
        if number % 100 == 60:
            page.reload()
            page.wait_for_selector(".live-panel")
        elif roll < 0.12:
            page.locator(f"textarea[name={name}]").fill(random.choice(texts))
        elif roll < 0.22 and page.evaluate("navigation.currentEntry.index") > first:
            page.evaluate(
                "new Promise(done => { addEventListener('hashchange', done); history.back() })"
            )
        else:
            page.evaluate(CLICK, [random.random(), random.random(), SLOW])
        # The others are followed at once by the next, while Python is loading or busy.
        if random.random() < 0.6 and number % 100 not in range(60, 65):
            settle(page)
            assert_all_agrees(page, puzzle)
