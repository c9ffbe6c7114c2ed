from playwright.sync_api import expect

from docs.live.mahjong.table import name_of
from solvers.mahjong import advise, analyze, deal, score
from solvers.mahjong.views import write_hand
from tests.site.browser import settle
from tests.site.playgrounds.fingers import (
    assert_the_copies_give_the_same,
    choose,
    enter,
    field,
    named,
    said,
    tap,
    text,
    title,
    top,
)


def rack(page, part):
    tiles = page.locator(f'[data-part="{part}"] .live-tile:not(.live-gap) img')
    return "".join(tiles.evaluate_all("all => all.map(each => each.alt)"))


def test_a_hand_built_by_taps_leaves_the_palette_where_it_is(play):
    page = play("mahjong")
    palette, places = page.locator(".live-palette"), set()
    for name in "Clear", *(f"Add {t}" for t in ["2s", "3s", "4s", "7s", "8s", "3z", "3z", "1m"]):
        tap(page, name)
        places.add(top(palette))
    tap(page, "Remove 1m")
    for part, tile in ("triplet", "5z"), ("run", "7s"), ("hand", "9s"):
        choose(page, "Tap below", part)
        tap(page, f"Add {tile}")
    choose(page, "The last tile", "false")
    assert text(page, "hand") == "23478s 33z [555z] [789s] +9s" and places == {top(palette)}
    assert "3 han 30 fu, 3,900 points" in title(page)
    page.get_by_text("The situation").tap()
    choose(page, "Seat", "E")
    assert "5,800 points" in title(page)
    assert_the_copies_give_the_same(page)


def test_illegal_taps_are_refused_in_the_games_words(play):
    page = play("mahjong", hand="1111m 234p 567s 12s", seen="2z2z2z2z")
    assert rack(page, "seen") == "2z2z2z2z"
    for part, tile, words in [
        ("hand", "1m", "only 4 of 1m"),
        ("hand", "2z", "only 4 of 2z"),
        ("indicators", "1m", "only 4 of 1m"),
        ("run", "5z", "make no runs"),
        ("triplet", "5z", "no room"),
    ]:
        choose(page, "Tap below", part)
        tap(page, f"Add {tile}")
        assert words in said(page) and text(page, "hand") == "1111m 234p 567s 12s"
    choose(page, "Tap below", "hand")
    tap(page, "Add 1z", "Add 9s", "Add 9s")
    assert "full" in said(page) and not page.locator(".live-error").count()
    slot, palette = (page.locator(n).first.bounding_box() for n in (".live-slot", ".live-palette"))
    assert 0 <= palette["y"] - slot["y"] - slot["height"] < 20
    page.get_by_text("The situation").tap()
    choose(page, "Rules", "judge")
    assert "none can be marked as seen" in page.locator(".live-slot").last.inner_text()
    assert text(page, "rules") == "riichi"


def test_the_winning_tile_keeps_its_place(play):
    page = play("mahjong", hand="123m 456p 23678s 99s 4s")
    assert rack(page, "offer") == "4s" and "1,000 points" in title(page)
    tap(page, "Remove 1m", "Add 4m")
    assert rack(page, "offer") == "4s" and "1,000 points" in title(page)


def test_a_double_tap_takes_out_one_tile(play):
    page = play("mahjong")
    tap(page, "Remove 7m", "Add 7m")
    box = named(page, "Remove 2m").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        settle(page)
    assert text(page, "hand").startswith("34567m") and not page.locator(".live-error").count()


def test_controls_follow_a_pasted_line(play):
    page = play("mahjong")
    enter(page, "hand", "234567m 23p 23455s +4p riichi seat=W honba=12 indicators=1z")
    values = [text(page, name) for name in ("seat", "honba", "tsumo")]
    assert values == ["W", "12", "false"] and field(page, "riichi").is_checked()
    assert rack(page, "indicators") == "1z"
    enter(page, "hand", "234567m 23p 23455s +4p tsumo")
    assert text(page, "tsumo") == "true" and not field(page, "riichi").is_checked()


def test_the_answer_fits_a_phone_at_a_size_that_can_be_read(play):
    page = play("mahjong")
    table = page.locator(".live-table").first
    assert (
        table.bounding_box()["width"] < 375
        and table.locator("img").first.bounding_box()["width"] >= 30
    )
    assert table.evaluate("e => parseFloat(getComputedStyle(e).fontSize)") >= 14


def test_a_call_does_not_run_into_its_discard_beside_a_long_danger(play):
    page = play(
        "mahjong", hand="234m 06p 233056s 55z +4s against=1z9m4m/5s against=2z3p/7p draws=2"
    )
    row = page.locator(".live-table tr").filter(has=page.locator("img")).first
    last, discard = (row.locator("img").nth(n).bounding_box() for n in (2, 3))
    assert last["x"] + last["width"] < discard["x"]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_second_tap_on_an_offer_hits_nothing_that_scrolls_under_it(play):
    page = play("mahjong", hand="234567m 236p 2355s +4p tsumo discards=8p")
    page.evaluate("() => { window.setTimeout = () => 0 }")  # however slow this machine is
    tap(page, "Follow the advice")
    tile = page.get_by_role("button", name="Remove 8p")
    tile.evaluate("e => e.scrollIntoView({block: 'center', behavior: 'instant'})")
    box = tile.bounding_box()
    page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    settle(page)
    assert text(page, "hand").endswith("discards=8p6p")


def test_the_quiz(play):
    hand = "234567w 2368b 2305s indicators=6b"
    page = play("mahjong", hand=hand, drill="ask")
    assert page.locator(".live-answers section").count() == 0
    tap(page, "Discard 0s")
    assert said(page).startswith("✗ 0s is worth")
    best, second, *_ = advise(hand).options
    assert best.value > second.value > 0.95 * best.value
    for option, mark in (best, "✓ Yes"), (second, "✓ Close enough"):
        tap(page, f"Discard {option.tile}".replace("b", "p"))
        assert said(page).startswith(mark)
    choose(page, "Tap below", "indicators")
    tap(page, "Add 1z")
    assert "What would you" in said(page) and page.locator(".live-answers section").count() == 0
    tap(page, "Deal")
    assert page.locator(".live-held button").count() == 14 and "What would you" in said(page)
    page = play("mahjong", hand="234567m 2368p 2355s", drill="2m", rules="judge")
    assert "4 kinds help" in said(page) and "None" not in said(page)


def test_the_facts_come_first_and_a_tap_cancels_the_advice(play):
    page = play("mahjong")
    field(page, "hand").fill("026m1358p1345579s draws=17")
    expect(page.locator(".live-answers:not([inert]) h2")).to_have_text(
        ["This hand is 3 tiles from ready."], timeout=60_000
    )
    expect(page.locator(".live-status")).to_contain_text("hands", timeout=60_000)
    tap(page, "Remove 2m", "Remove 6m")
    assert said(page) == "Add 1 more to the hand."


def test_each_tiles_safety_against_a_riichi(play):
    page = play("mahjong", hand="234567m 23p 23455s 1z")
    assert title(page) == "Discard 1z, and declare riichi."
    choose(page, "Tap below", "against")
    tap(page, "Add 2m")
    assert rack(page, "against") == "2m" and text(page, "hand").endswith("against=2m")
    assert "safe (genbutsu)" in page.locator(".live-table").first.inner_text()
    assert_the_copies_give_the_same(page)
    page.locator('[data-part="against"] button').first.tap()
    settle(page)
    assert "against" not in text(page, "hand")


def test_a_furiten_ron_is_not_called_a_win(play):
    page = play("mahjong", hand="234567m 23p 23455s +4p discards=1p")
    assert "Furiten bars this ron" in title(page) and "7,700 points" in title(page)


def test_discards_and_draws_by_tapping(play):
    page = play("mahjong")
    tap(page, "Remove 8p", "Add 4p", "Remove 6p")
    assert title(page) == "This hand is ready." and not rack(page, "offer")
    tap(page, "Add 1s")
    assert "1,500 points" in title(page) and rack(page, "discards") == "6p8p"


def test_the_draw_button_takes_a_tile_and_a_turn(play):
    page = play("mahjong", hand="234567m 23p 23455s draws=1")
    # By mouse, since whether two taps make a double tap depends on the machine's speed.
    named(page, "Draw").dblclick()
    settle(page)
    assert rack(page, "offer") and text(page, "draws") == "0" and "full" not in said(page)
    named(page, "Draw").click()
    settle(page)
    assert "full" in said(page)


def test_following_the_advice_from_a_deal_to_a_win(play):
    """Half of the draws are a wind, and the rest are tiles that the page says would help."""
    [dealt] = deal(seed=1, shanten=2, reds=True)
    page, winds = play("mahjong", hand=write_hand(dealt)), iter(["1z", "2z", "3z", "4z"] * 2)
    for turn in range(16):
        assert title(page).startswith("Discard")
        tap(page, "Follow the advice")
        accepts = analyze(text(page, "hand")).outlook().accepts
        helpful = name_of(max(accepts, key=accepts.get))
        tap(page, f"Add {helpful if turn % 2 else next(winds)}")
        if title(page).startswith("A win"):
            break
    assert title(page).endswith(f"{score(text(page, 'hand')).points:,} points.")
    assert "riichi" in text(page, "hand") and len(rack(page, "discards")) == 2 * (turn + 1)
    assert_the_copies_give_the_same(page)
