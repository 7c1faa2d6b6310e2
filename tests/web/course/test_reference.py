import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.course.writing import block, write
from tutor.course.checking import faults_in
from tutor.course.library import Course, load_course
from tutor.course.reference import REFERENCE_PAGES
from tutor.course.search.excerpts import excerpt
from tutor.course.search.index import index_of
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU


def choose(visitor, **chosen):
    with visitor.client.session_transaction() as session:
        session["settings"] = chosen


def texts(found):
    return [" ".join(each.get_text(" ").split()) for each in found]


def test_every_yaku_has_a_note_that_the_engine_agrees_with():
    course = load_course()
    assert set(course.notes) == set(ALL_YAKU)
    assert faults_in(course, course.notes.values()) == []


def test_a_near_miss_that_has_the_yaku_is_a_fault(tmp_path):
    hand = "hand: 345m66m222p678p23s; win: 4s"
    blocks = [block("score", f"{hand}; {claim}: tanyao") for claim in ("has", "not")]
    write(tmp_path, "yaku/a.md", "\n".join(["---\ntitle: A\n---\n## tanyao", *blocks]))
    course = Course(tmp_path)
    [fault] = faults_in(course, course.notes.values())
    assert "“not: tanyao” is wrong" in fault.message


@pytest.mark.parametrize(
    "chosen",
    [
        {"rules": "hong-kong"},
        {"rules": "ema", "names": "kanji", "options": {"ippatsu": False, "open_tanyao": False}},
    ],
)
def test_every_page_opens(visitor, chosen):
    choose(visitor, **chosen)
    pages = [page.address for pages in REFERENCE_PAGES.values() for page in pages]
    for address in ["/reference", *pages, *(f"/reference/yaku/{id}" for id in ALL_YAKU)]:
        reply = visitor.client.get(address)
        assert reply.status_code == 200, address
        assert "cannot be shown" not in reply.text, address
    assert visitor.get("/reference/yaku/nothing").status == 404


@pytest.mark.parametrize(
    ("id", "chosen", "closed", "opened"),
    [
        ("honitsu", {}, "3 han", "2 han"),
        ("pinfu", {}, "1 han", "Does not count"),
        ("tanyao", {"options": {"open_tanyao": False}}, "1 han", "Does not count"),
        ("daisuushii", {}, "Yakuman", "Yakuman"),
        ("daisuushii", {"rules": "mahjong-soul"}, "Double yakuman", "Double yakuman"),
        ("renhou", {"rules": "wrc"}, "Mangan", "Does not count"),
    ],
)
def test_a_yakus_value_follows_the_rules(visitor, id, chosen, closed, opened):
    choose(visitor, **chosen)
    page = visitor.get(f"/reference/yaku/{id}")
    assert texts(page.select(".ref-facts dd"))[:2] == [closed, opened]


def test_a_yaku_leads_to_its_drill_and_to_a_hand_for_each_partner(visitor):
    page = visitor.get("/reference/yaku/pinfu")
    assert page.follow("Practise this").drill.question.skill == "yaku.pinfu"
    partner = page.select(".ref-chips a")[-1]
    lines = visitor.get(partner["href"]).select("[data-line]")
    assert {"pinfu", "chinitsu"} <= {line["data-line"] for line in lines}


@pytest.mark.parametrize(
    ("rules", "dealer", "fu", "han", "cell"),
    [
        ("tenhou", False, 30, 3, "3,900 1,000/2,000"),
        ("tenhou", True, 30, 3, "5,800 2,000 all"),
        ("tenhou", False, 30, 4, "7,700 2,000/3,900"),
        ("ema", False, 30, 4, "Mangan"),
        ("tenhou", False, 20, 1, "no ron no tsumo"),
        ("tenhou", False, 20, 2, "no ron 400/700"),
        ("tenhou", True, 25, 2, "2,400 no tsumo"),
    ],
)
def test_the_score_table(visitor, rules, dealer, fu, han, cell):
    choose(visitor, rules=rules)
    table = visitor.get("/reference/scores").select(".ref-scores")[dealer]
    [row] = [row for row in table.select("tbody tr") if row.th.get_text() == str(fu)]
    assert texts(row.select("td"))[han - 1] == cell


def test_the_limits_and_the_fu_table(visitor):
    spans = ".ref-limits td:first-of-type"
    assert texts(visitor.get("/reference/scores").select(spans)) == [
        *("5", "6–7", "8–10", "11–12", "13+")
    ]
    choose(visitor, rules="ema")
    assert texts(visitor.get("/reference/scores").select(spans))[3:] == ["11+", "not by han"]
    assert " ".join(texts(visitor.get("/reference/fu").select(".ref-fu td"))) == (
        "20 10 2 2 2 2 2 4 4 8 8 16 16 32 25 20 30"
    )


def test_an_unconfirmed_value_is_marked(visitor):
    cells = texts(visitor.get("/reference/rule-sets").select("#swap_calling td"))
    assert cells == ["no", "no", "no * (not confirmed)", "no", "no"]


def test_the_glossary_has_every_term_and_yaku_once(visitor):
    page = visitor.get("/glossary")
    ids = [found["id"] for found in page.select("[id]")]
    assert len(ids) == len(set(ids))
    assert set(load_course().glossary) <= set(ids)
    assert len(page.select("dd a[href^='/reference/yaku/']")) == len(ALL_YAKU)
    assert page.one("#edge-wait dd a")["href"] == "/learn/wait-shapes"


def test_search_works_as_a_plain_form(visitor):
    page = visitor.get("/reference").submit("[role=search]", q="断么九")
    assert page.one(".search-hits a")["href"] == "/reference/yaku/tanyao"


@pytest.mark.parametrize("query", ["<script>zzqx</script>", '"><b zzqx', "\0", "ャ", "q" * 5000])
def test_an_odd_query_stays_text_and_says_what_to_try(visitor, query):
    page = visitor.get("/search", query_string={"q": query})
    assert page.status == 200
    assert not page.select("main script, main b")
    assert page.select(".search-hits") or "Try fewer words" in page.text


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.text() | st.text(st.characters(min_codepoint=0x3000, max_codepoint=0x30FF)))
def test_any_text_can_be_searched_for(query):
    assert all(excerpt(hit).address[0] == "/" for hit in index_of(load_course()).search(query))


def test_comparing_needs_two_riichi_rule_sets(visitor):
    assert "two different" in visitor.get("/reference/rule-sets?from=ema&to=ema").text
    refused = visitor.get("/reference/rule-sets?from=ema&to=hong-kong")
    assert (refused.status, "m-league" in refused.text) == (400, True)
