from dataclasses import replace

import pytest

from tutor.coach.scenes import Detour
from tutor.course.scenes import all_scenes, read_scene
from tutor.rules.core.errors import Invalid
from tutor.rules.games.registry import DEFAULT

SCENES = all_scenes()


@pytest.mark.parametrize("slug", SCENES)
def test_the_cues_reach_the_goal_and_each_wrong_line_misses_it(slug):
    assert list(SCENES[slug].faults()) == []


@pytest.mark.parametrize(
    ("slug", "yaku"),
    [
        ("first-win", {"chun": 1}),
        ("calling", {"hatsu": 1}),
        ("no-yaku", {"haku": 1, "dora": 3}),
        ("riichi", {"riichi": 1, "ura_dora": 2}),
        ("own-discard-furiten", {"menzen_tsumo": 1, "chun": 1}),
        ("temporary-furiten", {"tanyao": 1, "dora": 1}),
        ("riichi-furiten", {"riichi": 1, "menzen_tsumo": 1, "pinfu": 1, "tanyao": 1}),
        ("kan", {"haku": 1, "dora": 4}),
    ],
)
def test_each_win_has_the_yaku_that_its_words_promise(slug, yaku):
    [winner] = SCENES[slug].after(SCENES[slug].solution).game.table.outcome.winners
    assert winner.working.yaku == yaku


@pytest.mark.parametrize("slug", [slug for slug in SCENES if not SCENES[slug].guided])
def test_throwing_away_every_draw_reaches_no_goal(slug):
    scene, moves = SCENES[slug], []
    while (progress := scene.after(moves)).state == "playing":
        table = progress.game.table
        moves.append("pass" if table.offer else f"discard {table.drawn}")
    assert progress.state == "missed"


def test_a_faulty_scene_is_found_out():
    scene = SCENES["first-win"]
    assert "its cues do not reach the goal" in replace(scene, needs=["tsumo"]).faults()
    [fault] = replace(scene, detours=[Detour(scene.solution, "")]).faults()
    assert "does not miss the goal" in fault


def test_an_unreadable_scene_is_named(tmp_path):
    (path := tmp_path / "01-odd.toml").write_text("title = ")
    with pytest.raises(Invalid, match=r"01-odd\.toml"):
        read_scene(path, DEFAULT)
