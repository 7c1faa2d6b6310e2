import pytest

HAND = "hand=234m567p34678s22s&win=5s"


def headline(page):
    return " ".join(page.one(".headline").get_text(" ").split())


@pytest.mark.parametrize(
    ("query", "result"),
    [
        (f"{HAND}&flags=riichi", "3 han 30 fu 3,900"),
        (f"{HAND}&flags=riichi,ippatsu", "4 han 30 fu 7,700"),
        (f"{HAND}&flags=riichi&flags=ippatsu&rules=ema", "4 han 30 fu, mangan 8,000"),
        (f"{HAND}&flags=riichi,ippatsu&options=kiriage:1", "4 han 30 fu, mangan 8,000"),
        (f"{HAND}&tsumo=1&seat=E", "3 han 20 fu 1,300 all"),
        ("hand=567p22s78s&melds=pon:777z,chi:123m&win=9s", "1 han 30 fu 1,000"),
        ("hand=123m567p35678s22s&win=4s", "No yaku"),
        ("hand=234m567p34678s22s", "Ready, waiting on"),
        ("hand=234m567p345678s22s", "Complete"),
        ("hand=234m567p34678s22s1z", "Ready after the best discard"),
        ("hand=234m567p3467s22s1z", "1 tile from ready (1-shanten)"),
    ],
)
def test_results_and_the_form_that_gives_them_again(visitor, query, result):
    page = visitor.get(f"/calculator?{query}")
    assert headline(page) == result
    assert headline(page.submit("#calculator")) == result


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hand": "22222m567p34678s", "win": "5s"}, "5 copies"),
        ({"hand": "234m567p3467s22s", "win": "5s"}, "it has 12"),
        ({"hand": "234m567p22s78s", "melds": "pon:777z", "win": "9s", "flags": "riichi"}, "closed"),
        ({"hand": "234m567p34678s22s", "win": "5s", "flags": "haitei"}, "needs tsumo"),
        ({"hand": "234m567p34678s88z", "win": "5s"}, "8z"),
        ({"hand": "234m567p34678s22s", "win": "9m"}, "does not complete"),
        ({"hand": '"><script>', "win": "5s"}, "Hand:"),
        ({"win": "5s"}, "concealed tiles"),
    ],
)
def test_bad_input_is_kept_beside_its_cause(visitor, fields, cause):
    page = visitor.get("/calculator", query_string=fields)
    assert cause in page.one("#calculator .error").get_text()
    assert page.one(".headline") is None
    assert page.one("main script") is None
    for name in fields.keys() - {"flags"}:
        assert page.one(f"input[name={name}]")["value"] == fields[name]


def test_each_wait_leads_to_its_score(visitor):
    page = visitor.get("/calculator?hand=234m567p34678s22s&flags=riichi")
    scored = [headline(visitor.get(link["href"])) for link in page.select(".wins a")]
    assert scored == ["3 han 30 fu 3,900"] * 2


def test_the_hand_can_be_asked_as_a_question(visitor):
    page = visitor.get(f"/calculator?{HAND}&flags=riichi").follow("Ask it as a question")
    assert page.answer(han="3", fu="30", points="3900").verdict == "right"
