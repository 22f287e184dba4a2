"""The Hint button, and the room that help takes."""

from dataclasses import replace

import pytest

from eightsuits import DEAL, Column, Record, Variant, deal
from screens import with_a_runner_up
from served import until
from support import thrown_away, won_game

START = replace(won_game("big-spider"), moves=())
PHONE = (360, 640)


@pytest.fixture
def coach(server):
    until(lambda: server.post("hint", kind="coach")["status"] == 200, 200)


@pytest.mark.parametrize("is_made_up", [False, True], ids=["English", "made up"])
def test_a_hint_takes_at_most_a_sixth_of_a_phone(made_up_language, coach, sit, server, is_made_up):
    player = sit(START, size=PHONE, has_touch=True, catalogue=made_up_language if is_made_up else None)
    page, heights = player.page, {}

    def measure(name, key):
        page.keyboard.press(key)
        heights[name] = page.locator("#dock:has(.tip)").bounding_box()["height"]
        assert page.locator(".tip").evaluate("(tip) => tip.scrollHeight <= tip.clientHeight")
        page.keyboard.press("Escape")

    def with_twelve_words(route):
        answer = route.fetch().json()
        answer["hint"]["headline"] = " ".join(["ƒřééđá" if is_made_up else "free"] * 12)
        route.fulfill(json=answer)

    for name, record in {"Big": START, "Fred's": Record.numbered(Variant.of("freds-spider", 2), 9)}.items():
        player.put(record)
        measure(f"coach, {name}", "h")
        measure(f"solver, {name}", "s")
    player.play(DEAL)
    measure("judgement", "w")
    page.route("**/api/hint", with_twelve_words)
    measure("longest", "h")
    measure("longest of the solver's", "s")
    assert {name: height for name, height in heights.items() if not 40 < height <= PHONE[1] / 6} == {}


def test_hint_plays_only_a_move_that_it_has_drawn(coach, sit):
    player = sit(START)
    page, box = player.page, player.page.locator("#hint").bounding_box()
    player.double_click((box["x"] + 20, box["y"] + 20), 0.05)
    page.wait_for_selector(".arrow")
    page.keyboard.press("Escape")
    page.keyboard.down("h")
    page.wait_for_selector(".arrow")
    page.keyboard.down("h")
    page.keyboard.up("h")
    assert (player.state()["moves"], page.locator("#hint").bounding_box()) == (0, box)
    player.changing(lambda: player.press("Play"))
    assert player.state()["moves"] == 1


def test_the_runner_up_is_drawn_and_never_played(coach, sit, server):
    player = sit(with_a_runner_up())
    hint, moves = server.post("hint", kind="coach")["hint"], player.state()["moves"]
    assert hint["runnerUp"]["plan"]["moves"][0] != hint["moves"][0]
    player.press("Hint")
    player.press("Why?")
    player.page.wait_for_selector(".outline[data-mark=other]")
    player.press(hint["runnerUp"]["words"])
    player.page.wait_for_selector(".previewing")
    player.page.keyboard.press("p")
    player.press("Hint")
    assert (player.state()["moves"], player.page.locator(".previewing").count()) == (moves, 0)


def test_a_hint_leaves_the_way_back_on_show(coach, sit, server):
    player = sit(replace(START, moves=(DEAL,)), size=PHONE)
    player.changing(lambda: server.post("restart"))
    player.press("Hint")
    player.page.wait_for_selector(".tip")
    player.changing(lambda: player.press("Take back the restart"))
    assert player.state()["moves"] == 1


def test_an_open_why_leaves_the_cards_over_half_of_a_phone_on_its_side(coach, sit):
    player = sit(with_a_runner_up(), size=PHONE[::-1])
    player.press("Hint")
    player.press("Why?")
    until(lambda: player.page.locator("#table").bounding_box()["x"] > 0)
    edges = "(all) => all.map((it) => it.getBoundingClientRect()).flatMap((it) => [it.left, it.right])"
    found = player.page.locator("#columns > *").evaluate_all(edges)
    assert max(found) - min(found) > PHONE[1] / 2


def test_the_way_back_is_told_in_the_dock_until_the_next_move(sit):
    game = thrown_away()
    player = sit(replace(game, moves=game.moves[:-1]), size=PHONE)
    player.changing(lambda: player.press("Go back to a winnable point"))
    player.sees("is undone", "#dock")
    player.changing(lambda: player.press("Undo"))
    assert "is undone" not in player.page.inner_text("#dock")


@pytest.mark.no_engine
def test_a_deal_that_was_only_studied_is_among_the_past_games(sit, server):
    player = sit()
    player.changing(lambda: player.press("I play four suits"))
    studied = player.state()["id"]
    player.changing(lambda: server.post("new", game="freds-spider", deal="9"))
    player.menu("Past games")
    player.changing(lambda: player.press("Continue"))
    assert player.state()["id"] == studied


@pytest.mark.no_engine
def test_a_mixed_sequence_is_dimmed_only_if_it_cannot_move(sit):
    def with_first_columns(*ups):
        start = deal("big-spider", 24)
        rest = [card for down, up in start.columns for card in (*down, *up)] + list(start.stock)
        ups = [*ups, *[("AS",), ("AH",), ("AD",), ("AC",)] * 2][:10]
        for card in sum(ups, ()):
            rest.remove(card)
        columns = tuple(Column(tuple(rest[at * 4 : at * 4 + 4]), up) for at, up in enumerate(ups))
        return Record(replace(start, columns=columns, stock=tuple(rest[40:])))

    player = sit(with_first_columns(("9H", "8S"), ("TC",), ("KD",)))
    assert player.page.locator(".card.stuck").get_attribute("data-card") == "9H"
    player.put(with_first_columns(("9H", "8S"), ("TC",), ("9D",)))
    assert player.page.locator(".card.stuck").count() == 0
