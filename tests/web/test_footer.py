"""The footer's list of patterns belongs to the game on the page."""

import pytest

YAKU = ("All the yaku", "/reference/yaku")
HONG_KONG = ("All the patterns", "/reference/hong-kong")
PAGES = [
    "/calculator",
    "/practice/score",
    "/practice/score/set",
    "/practice/score/sprint",
    "/practice/score/mock",
]


def listing(page):
    link = page.select("footer a")[2]
    return link.text, link["href"]


@pytest.mark.parametrize("address", PAGES)
def test_it_follows_the_rules_in_the_address(visitor, address):
    assert listing(visitor.get(address)) == YAKU
    assert listing(visitor.get(f"{address}?rules=hong-kong")) == HONG_KONG


def test_it_follows_a_mock_test_under_way(visitor):
    assert listing(visitor.get("/practice/score/mock?rules=hong-kong&start=1")) == HONG_KONG


def test_it_follows_a_linked_hand_and_the_daily_one(visitor):
    visitor.get("/").submit("#game", game="hong_kong")
    assert listing(visitor.get("/practice")) == HONG_KONG
    for address in ("/daily", "/practice/score?rules=ema&hand=234m567p22s78s777z&win=9s"):
        assert listing(visitor.get(address)) == YAKU
