"""The page at which a learner plays, in a game or in a scene."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from flask import render_template, session

from tutor.coach.advice import advice_for
from tutor.coach.cautions import caution
from tutor.coach.commentary import move_names
from tutor.coach.known_words import EVERY_WORD, KnownWords
from tutor.coach.outlook import OUTLOOK_TERMS, outlook
from tutor.coach.plain_words import new_buttons
from tutor.coach.refusals import barred_win, refused, standing_bar, why_not
from tutor.coach.remark import Remark
from tutor.course.known_words import words_known_at_table
from tutor.rules.play.actions import Action, Move
from tutor.rules.play.play_rules import play_rules
from tutor.rules.play.state import Table
from tutor.rules.scoring.ruleset import RuleSet
from tutor.rules.table.legality import objection
from tutor.rules.table.view import view
from tutor.web.course.learn import course, lessons_done
from tutor.web.htmx import wants_fragment
from tutor.web.table.forms import MoveForm
from tutor.web.table.hand_result import hand_result
from tutor.web.table.table_picture import table_picture
from tutor.web.table.winning_hands import winning_hands

# The first of each is the default.
CHOICES = {
    "coach": {"full": "Full", "warnings": "Warnings only", "off": "Off"},
    "words": {"met": "From my lessons", "all": "All mahjong words"},
    "pace": {"steady": "Steady", "slow": "Slow", "quick": "Quick", "instant": "At once"},
}


class Pause(NamedTuple):
    """A move that was sent and not played."""

    remark: Remark | None = None
    confirm: Action | None = None
    """The move, if the learner may go ahead with it."""
    declaring: bool = False
    """Whether the learner is choosing a discard for riichi."""


def chosen(name: str) -> str:
    """The visitor's value for one of the `CHOICES`."""
    value: str = session.get(name, "")
    return value if value in CHOICES[name] else next(iter(CHOICES[name]))


def my_known_words(rules: RuleSet) -> KnownWords:
    """The words that the coach may use with this visitor, in this game."""
    if chosen("words") == "all":
        return EVERY_WORD
    return words_known_at_table(course(), lessons_done(), rules)


def keep_choices(form: MoveForm) -> None:
    """Remember any of the `CHOICES` that the form sets."""
    sent = form.data
    for name, values in CHOICES.items():
        if sent[name] in values:
            session[name] = sent[name]


def pause_before(table: Table, action: Action, form: MoveForm, warns: bool) -> Pause | None:
    """What stands between the posted move and playing it, if anything."""
    seen, riichi = view(table, action.player), action.move is Move.RIICHI
    may_declare = riichi and Move.RIICHI in seen.moves
    if may_declare and not action.tiles:
        return Pause(declaring=True)
    if found := objection(table, action):
        return Pause(refused(found), declaring=may_declare)
    if warns and form.sure.data != action.words:
        return (warning := caution(seen, action)) and Pause(warning, action)
    return None


def show_table(
    page: str,
    table: Table,
    player: int,
    *,
    names: Sequence[str],
    since: int,
    address: str,
    hidden: Mapping[str, object],
    coach: str,
    source: str,
    pause: Pause | None = None,
    notes: Sequence[Remark | None] = (),
    terms: str = "",
    before_draw: bool = False,
    **context: Any,
) -> str:
    """Draw `page`, which extends `play/table.html`. Forms go to `address`, with `hidden` fields.

    The page defines any of the glossary's `terms` that are new, so the coach may use them too.
    """
    met = my_known_words(table.rules)
    known_words = met.plus(terms)
    seen, pause = view(table, player), pause or Pause()
    advice = advice_for(table.rules)
    said, standing = [pause.remark, *notes], None
    if not pause.confirm and not seen.outcome:
        # A lone Pass button would be a riddle, so this is said even with the coach off.
        said.append(None if pause.remark else barred_win(seen))
        standing = None if coach == "off" else standing_bar(seen)
        if coach == "full":
            said.append(advice.threat(seen))
    declaring = pause.declaring or bool(pause.confirm and pause.confirm.move is Move.RIICHI)
    remarks = [known_words.worded(remark) for remark in said if remark]
    spots = {spot for remark in (*remarks, standing) if remark for spot in remark.spots}
    picture = table_picture(seen, names, since, spots)
    return render_template(
        page,
        fragment=wants_fragment(),
        picture=picture.before_draw() if before_draw else picture,
        address=address,
        hidden=hidden,
        pause=pause,
        remarks=remarks,
        standing=standing and known_words.worded(standing),
        known_words=known_words,
        new_terms=[course().glossary[id] for id in terms.split() if not met.has(id)],
        new_buttons=new_buttons(seen, known_words) if coach != "off" else (),
        winning_hands=winning_hands(seen),
        outlook=outlook(seen, declaring) if coach == "full" and not seen.outcome else None,
        safety=advice.safety_marks(seen) if coach == "full" and not seen.outcome else {},
        knows_outlook=known_words.has(OUTLOOK_TERMS),
        move_names=move_names(table.rules.words),
        rulings=play_rules(table.rules).rulings.values(),
        why_not=why_not(table, seen, known_words),
        result=hand_result(seen, address, source, known_words),
        choices={name: (values, chosen(name)) for name, values in CHOICES.items()},
        **context,
    )
