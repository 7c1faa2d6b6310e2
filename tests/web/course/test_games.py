import pytest

from tutor.rules.games.chinese.patterns import PATTERNS
from tutor.rules.games.registry import PRESETS

CLASSICAL = "/calculator?rules=early-classical"
NETS = "Nets: East −220, South +160, West +186, North −126."


def texts(page, selector):
    return [" ".join(found.get_text(" ").split()) for found in page.select(selector)]


def test_kwans_example_has_a_field_for_each_seat(visitor):
    page = visitor.get(CLASSICAL).follow("See an example")
    assert page.one("[name=other_E]")["value"] == "67m11p888s,pung:222m,chow:789p"
    for shown in (page, page.submit("#calculator")):
        assert shown.one(".arrows")["aria-label"].endswith(NETS)
    assert page.follow("Ask it as a question").drill.kind == "settlement"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("67m11p", "East: It has 4 tiles"),
        ("<b>", "East: “<”"),
        ("67m11p777z,pung:222m,chow:789p", "6 copies"),
    ],
)
def test_a_bad_other_hand_is_kept_beside_its_cause(visitor, typed, cause):
    page = visitor.get(CLASSICAL).follow("See an example").submit("#calculator", other_E=typed)
    assert cause in page.one("#calculator .error").get_text()
    assert page.one("[name=other_E]")["value"] == typed


@pytest.mark.parametrize(
    ("query", "headline"),
    [
        ("rules=early-classical&hand=159m269p37s12356z", "Thirteen Unconnected, worth 200"),
        ("rules=early-classical&hand=234m567p34678s22s", "Ready"),
        ("rules=hong-kong&hand=159m269p37s12356z&flowers=1234567f&options=flower_wins", "3 faan"),
        ("rules=hong-kong&hand=234m567p34678s22s&win=5s", "Under the minimum"),
        ("rules=hong-kong&hand=123456789m234p34s88s&win=5s", "A win in 16-tile play"),
    ],
)
def test_hands_that_only_an_older_game_knows(visitor, query, headline):
    assert texts(visitor.get(f"/calculator?{query}"), ".headline")[0].startswith(headline)


def test_a_table_shows_only_what_its_game_knows(visitor):
    hand = "hand=12345678p33z&melds=pon:666z&win=9p&discarder=N&flowers=2f&dora=1m"
    classical, hong_kong = (
        visitor.get(f"/practice/score?{hand}&rules={id}") for id in ("early-classical", "hong-kong")
    )
    assert texts(classical, ".situation dt") == ["Seat", "Discarder", "Rules"]
    assert texts(hong_kong, ".situation dt") == [
        "Prevailing",
        "Seat",
        "Discarder",
        "Flowers",
        "Rules",
    ]
    assert classical.one(".meld")["aria-label"] == "pung"
    assert texts(classical, ".last small") == ["Discard"]


@pytest.mark.parametrize(
    ("hand", "collected", "multiples"),
    [
        ("234m23488p23467s&win=5s", ["40", "No win", "3,840", "7,700"], ["× 1", "× 8", "× 7.7"]),
        ("1188m2299p44s336z&win=6z", ["No win", "No win", "No win", "1,600"], ["× 1.6"]),
    ],
)
def test_one_click_scores_a_hand_through_history(visitor, hand, collected, multiples):
    page = visitor.get(f"{CLASSICAL}&hand={hand}").follow("Score it through history")
    assert texts(page, ".collects strong") == collected
    assert texts(page, ".multiples strong") == multiples


def test_history_names_the_fault_in_a_bad_hand(visitor):
    page = visitor.get("/calculator/history?hand=123m&win=5s")
    assert page.status == 400
    assert "needs 13 tiles" in page.text


@pytest.mark.parametrize(
    "id", ["early-classical", "hong-kong", "older-japanese", "chinese-patterns"]
)
def test_a_reference_has_an_example_of_every_pattern(visitor, id):
    page = visitor.get(f"/reference/{id}")
    patterns = PRESETS[id].patterns if id in PRESETS else PATTERNS
    assert [entry["id"] for entry in page.select(".pattern-list > li")] == list(patterns)
    assert "Our ruling" in page.text
    assert page.follow("Work it out").one(".headline")


def test_changing_the_rules_drops_what_only_the_other_game_asks(visitor):
    page = visitor.get("/practice/score?ask=fu&skill=yaku.pinfu&rules=hong-kong")
    assert [field.name for field in page.drill.fields()] == ["faan", "points"]
