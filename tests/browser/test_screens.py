from pathlib import Path

import pytest

from screens import SIZES, every_screen, long_column

FINDER = Path(__file__).with_name("faults.js")
_FAULTS = """async () => {
    for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
    return faultsOnScreen();
}"""


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_no_text_overlaps_or_is_cut_off_and_every_rank_can_be_read(sit, size):
    player = sit(size=size, has_touch=size[0] < 1000, scripts=[FINDER])
    faults = {name: player.page.evaluate(_FAULTS) for name in every_screen(player)}
    assert len(faults) > 20
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.no_engine
def test_the_finder_finds_each_kind_of_fault(sit):
    player = sit(long_column(), size=(844, 390), scripts=[FINDER])
    spoil = "([selector, style]) => Object.assign(document.querySelector(selector).style, style)"
    for selector, style, fault in [
        ("h1", {"maxWidth": "40px"}, "Cut off: Big Spider"),
        (".counters", {"translate": "-330px"}, "Overlap"),
        ("nav", {"marginLeft": "-100px"}, "Covered"),
        (".card.stuck[style*='background-size']", {"backgroundSize": "90px 9px"}, "Can't read"),
    ]:
        page = player.visit().page
        assert page.evaluate(_FAULTS) == []
        page.evaluate(spoil, [selector, style])
        assert any(fault in found for found in page.evaluate(_FAULTS)), fault
