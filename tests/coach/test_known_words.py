"""The terms that each wording says that it uses are held against the glossary."""

import random

import pytest

from tests.coach.terms import COURSE, RIICHI_LESSONS, terms_in
from tutor.coach import results
from tutor.coach.advice import advice_for
from tutor.coach.cautions import caution
from tutor.coach.outlook import OUTLOOK_TERMS
from tutor.coach.refusals import barred_win, refused, standing_bar
from tutor.coach.riichi.threats import rival_riichi
from tutor.course.known_words import words_known_after, words_known_at_table
from tutor.rules.games.registry import preset
from tutor.rules.games.riichi.presets import TENHOU
from tutor.rules.games.riichi.scoring.catalogue import ALL_YAKU
from tutor.rules.play.actions import Action, Move
from tutor.rules.table.bots import choose
from tutor.rules.table.game import Game, Length
from tutor.rules.table.legality import objection
from tutor.rules.table.view import view


def careless(seen, chance):
    """A player who calls, declares and passes at random, and so meets the coach's warnings."""
    others = [action for action in seen.actions if action.move != "discard"]
    return chance.choice(others) if others else choose(seen)


def test_a_word_is_met_in_the_lesson_that_introduces_it():
    after = words_known_after(COURSE, ["chi-and-pon", "pinfu", "a-lesson-that-has-gone"])
    assert after.has("chi pon open-hand")
    assert not after.has("chi ron")
    assert ALL_YAKU["pinfu"].name not in after.unmet_yaku
    assert ALL_YAKU["tanyao"].name in after.unmet_yaku
    assert words_known_after(COURSE, RIICHI_LESSONS).unmet_yaku == set()


@pytest.mark.parametrize("id", ["hong-kong", "taiwanese", "early-classical", "older-japanese"])
def test_a_games_own_course_is_enough_for_the_full_coach(id):
    course = [lesson.slug for lesson in COURSE.path(preset(id))]
    assert not words_known_at_table(COURSE, [], preset(id)).has(OUTLOOK_TERMS)
    assert words_known_at_table(COURSE, course, preset(id)).has(OUTLOOK_TERMS)


@pytest.mark.parametrize("id", ["tenhou", "taiwanese"])
def test_the_badge_on_a_barred_wait_waits_for_its_lesson(id):
    rules = preset(id)
    term, course = advice_for(rules).barred_term, [lesson.slug for lesson in COURSE.path(rules)]
    assert not words_known_at_table(COURSE, [], rules).has(term)
    assert words_known_at_table(COURSE, course, rules).has(term)


def check(usual, terms, plain):
    assert set(terms.split()) <= set(COURSE.glossary)
    assert terms_in(usual) <= set(terms.split()), usual
    assert terms_in(plain) == set(), plain


@pytest.mark.parametrize("seed", "abcd")
def test_each_wording_lists_its_terms_and_its_plain_one_has_none(seed):
    game, chance, heard = Game.start(TENHOU, seed, Length.EAST), random.Random(seed), set()
    while not (game := game.play_bots([0])).over:
        seen = view(game.table, 0)
        if seen.outcome:
            usual = " ".join([results.headline(seen), *advice_for(TENHOU).reasons(seen)])
            check(
                usual,
                advice_for(TENHOU).reason_terms(seen),
                " ".join(advice_for(TENHOU).plain_reasons(seen)),
            )
            check(advice_for(TENHOU).what_follows(seen), advice_for(TENHOU).following_terms, "")
            game = game.play(Action(0, Move.NEXT_HAND))
            continue
        move = careless(seen, chance)
        tries = [Action(0, each) for each in Move]
        tries += [Action(0, Move.DISCARD, (tile,)) for tile in seen.hand.concealed]
        objections = [found for each in tries if (found := objection(game.table, each))]
        remarks = [barred_win(seen), standing_bar(seen), rival_riichi(seen)]
        for remark in filter(None, [*remarks, caution(seen, move), *map(refused, objections)]):
            terms, title, text = remark.plain
            check(f"{remark.title}. {remark.text}", terms, f"{title}. {text}")
            heard.add(remark.id)
        game = game.play(move)
    assert len(heard) > 10
