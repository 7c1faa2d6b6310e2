"""The site, for a learner whose rules are for three players."""

import pytest

from tests.web.crawling import crawl
from tests.web.table.test_play import upload


@pytest.fixture
def learner(visitor):
    visitor.get("/settings").submit("#rule-set form", rules="tenhou-3p")
    return visitor


def test_every_kind_of_page_opens(app, learner):
    starts = ["/", "/practice", "/reference/tenhou-3p", "/reference/mahjong-soul-3p", "/calculator"]
    for kind in ("waits", "dora", "payment", "score", "draw", "fu", "calls"):
        starts.append(f"/practice/{kind}")
    within = ("/practice", "/reference", "/calculator", "/review", "/progress", "/learn", "/play")
    for request, page in crawl(app, learner, *starts, within=within):
        assert not page or page.response.status_code < 500, request


def test_the_riichi_course_keeps_its_four_player_numbers(learner):
    assert "Tenhou 3-player" in learner.get("/practice/score").text
    lesson = learner.get("/learn/counters-and-deposits").text
    assert "300" in lesson
    assert "3-player" not in lesson
    assert "3-player" not in learner.get("/practice/fu").text


def test_the_calculator_offers_only_what_the_game_has(learner):
    page = learner.get("/calculator?hand=234p567p22s34567s&win=8s&tsumo=1&kita=2")
    assert "2,000 + 4,000, with no fourth player to pay" in page.text
    keys = {key["data-add"] for key in page.select("[data-add]")}
    assert {key for key in keys if key.endswith("m")} == {"1m", "9m"}
    assert [each["value"] for each in page.select("select[name=seat] option")] == ["E", "S", "W"]
    assert not page.select("input[name=into][value=chi]")
    assert page.select("select[name=kita] option[selected]")[0]["value"] == "2"


@pytest.mark.parametrize("server", ["tenhou", "mahjong-soul"])
def test_a_real_log_is_uploaded_and_reviewed(app, visitor, shared_data, server):
    page = upload(visitor, (shared_data / "tenhou" / f"three-player-{server}.json").read_bytes())
    assert len(page.select("thead th")[1:]) == 3
    walked = list(crawl(app, visitor, pages=[page], within=("/play/",), each=25))
    assert len(walked) > 25
    for request, page in walked:
        assert not page or page.status < 500, request
