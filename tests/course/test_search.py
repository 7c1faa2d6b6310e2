import pytest

from tests.course.writing import course_of, lesson_text, write
from tutor.course.library import load_course
from tutor.course.search.excerpts import excerpt
from tutor.course.search.index import index_of
from tutor.rules.riichi.explain import ALL_YAKU

SPELLINGS = {
    "/reference/yaku/tanyao": "tanyao; tan'yao; Tan’yao; tan yao; all simples; 断幺九; 断么九; "
    "斷么九; タンヤオ; たんやお; ﾀﾝﾔｵ; ｔａｎｙａｏ; tanyoa; all simlpes; what is tanyao?",
    "/reference/yaku/chiitoitsu": "chitoitsu; chiitoitsu; chītoitsu; チートイツ; 七对子; 七對子",
    "/reference/yaku/ryuuiisou": "ryūiisō; ryuiso; ryuuiisou; 绿一色; リューイーソー; all green",
    "/reference/yaku/riichi": "riichi; richi; rii; reach; リーチ; 立直",
    "/reference/yaku/iipeikou": "ipeko; iipeiko; イーペーコー; 一杯口",
    "/reference/yaku/toitoi": "対々和; 对对和; toi toi; toi-toi",
    "/reference/yaku/ittsu": "itsu; ikkitsuukan; イッツー; pure straight; 一气通贯",
    "/reference/yaku/chanta": "チャンタ",
    "/reference/yaku/kokushi": "kokushi; koku; 国士; 國士無雙; thirteen orphan; 13 orphans",
    "/glossary#chi": "chow; chi; chii; チー",
    "/glossary#pon": "pung; pong",
    "/glossary#kan": "kong; 杠",
    "/glossary#honour": "honor; honors; honours",
    "/glossary#furiten": "furiten; フリテン; furitne",
    "/reference/scores": "score table; points table",
    "/reference/cheat-sheet": "cheatsheet",
    "/practice/waits": "waits drill",
}


def search(query):
    return index_of(load_course()).search(query)


@pytest.mark.parametrize(
    ("query", "address"),
    [(query, address) for address, queries in SPELLINGS.items() for query in queries.split("; ")],
)
def test_the_best_result_comes_first(query, address):
    assert search(query)[0].document.address == address


def test_every_yaku_is_first_under_each_of_its_names():
    for id, yaku in ALL_YAKU.items():
        for name in yaku.name:
            assert search(name)[0].document.address == f"/reference/yaku/{id}", name


def test_two_marks_in_a_row_are_two_words(tmp_path):
    write(tmp_path, "01-club.md", lesson_text("Pay {{counters 1}} {marbles = counter} now."))
    [hit] = index_of(course_of(tmp_path)).search("marbles")
    assert hit.document.text.endswith("Pay 300 marbles now.")


def test_a_teachers_lesson_is_found_at_its_paragraph(tmp_path):
    body = "## Manners\n\nSit still.\n\nOur club serves marmalade at the break."
    write(tmp_path, "01-club.md", lesson_text(body))
    [hit] = index_of(course_of(tmp_path)).search("marmelade")
    shown = excerpt(hit)
    assert shown.address == "/learn/club#manners:~:text=Our%20club%20serves%20marmalade%20at"
    assert [word for word, matched in shown.words if matched] == ["marmalade"]
