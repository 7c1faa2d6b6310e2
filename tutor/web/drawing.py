"""Names and sentences as HTML, and the rules that templates may ask."""

import re
from functools import cache, lru_cache

from flask import Blueprint
from flask.blueprints import BlueprintSetupState
from markupsafe import Markup, escape

from tutor.figures.basic import Words
from tutor.figures.verbatim import Verbatim
from tutor.rules.core.layout import lay_out
from tutor.rules.core.names import (
    Mention,
    Name,
    Sentence,
    SentencePart,
    TileMention,
    counted,
    with_articles,
)
from tutor.rules.core.notation import pictured
from tutor.rules.core.readings import WAIT_NAMES
from tutor.rules.core.terms import JAPANESE_WORDS
from tutor.rules.core.tiles import Tile, Wind
from tutor.rules.games.classical.payments import settle
from tutor.rules.games.japanese.payments import LIMITS, payout
from tutor.rules.games.japanese.situation import FLAGS
from tutor.rules.games.registry import DEFAULT, changed_options, has_variants
from tutor.rules.games.riichi.play.exhaustive import draw_deltas
from tutor.rules.games.riichi.play.penalties import mangan_paid_out
from tutor.rules.games.riichi.play.sticks import starting_sticks
from tutor.rules.games.riichi.scoring.naming import say
from tutor.rules.games.riichi.scoring.payments import base_points
from tutor.rules.scoring.cards import CARD_LIMITS
from tutor.rules.scoring.ruleset import NUMBER_FIELDS
from tutor.rules.scoring.settlement import net
from tutor.web.tile_drawing import tiles
from tutor.web.visitor import settings

blueprint = Blueprint("drawing", __name__)

_PUNCTUATED = re.compile(
    r'([(“]*)(<span class="inline">(?:(?!</span>).)*</span>)((?:\xa0×[0-9]+)?[.,;:!?)”]*)'
)


@blueprint.record_once
def _share_with_templates(state: BlueprintSetupState) -> None:
    state.app.jinja_env.globals.update(
        CARD_LIMITS=CARD_LIMITS,
        FLAGS=FLAGS,
        JAPANESE_WORDS=JAPANESE_WORDS,
        NUMBER_FIELDS=NUMBER_FIELDS,
        LIMITS=LIMITS,
        NOTEN_PENALTY=DEFAULT.noten_penalty,
        WAIT_NAMES=WAIT_NAMES,
        Wind=Wind,
        base_points=base_points,
        changed_options=changed_options,
        counted=counted,
        draw_deltas=lambda tenpai: draw_deltas(tenpai, (), DEFAULT),
        has_variants=has_variants,
        lay_out=lay_out,
        mangan_paid_out=mangan_paid_out,
        net_of=net,
        payout=payout,
        pictured=pictured,
        say=say,
        settle_classical=settle,
        starting_sticks=starting_sticks,
    )


@blueprint.app_template_filter()
def words(text: Words | Tile) -> Markup:
    """Text with its names in the learner's spelling, and its tiles drawn."""
    if isinstance(text, Verbatim):
        return _verbatim(text)
    if isinstance(text, Tile):
        return _inline(text.code)
    if isinstance(text, Sentence):
        return _sentence(text, settings().names)
    return _spelled(text, settings().names) if isinstance(text, Name) else escape(str(text))


@blueprint.app_template_filter()
def spelled(text: Words) -> str:
    """Text with the learner's spellings and no markup, for an option or a picture's label."""
    return text.spelled(settings().names) if isinstance(text, Name | Sentence) else text


@blueprint.app_template_filter()
def named(name: Name) -> Markup:
    """A name in the learner's spelling, with another beside it."""
    return _with_alias(name, settings().names)


def mentioned(mention: Mention, style: str) -> Markup:
    name = mention.name
    if style == "kanji" and name.kanji:
        return Markup('<span lang="{}">{}</span>').format(name.language, name.kanji)
    return escape(mention.spelled(style))


def _spelled(name: Name, style: str) -> Markup:
    return mentioned(Mention(name, capital=True), style)


# Typed, since a Chinese name may equal a Japanese one in all but its language.
@lru_cache(maxsize=2048, typed=True)
def _with_alias(name: Name, style: str) -> Markup:
    other = name.romaji if style == "english" else name.english
    if other.lower() in ("", name.spelled(style).lower()):
        return _spelled(name, style)
    return Markup('{} <span class="alias">{}</span>').format(_spelled(name, style), other)


@blueprint.app_template_filter()
def template_name(thing: object) -> str:
    """The template for a figure or a field: `TilePickField` has `tile_pick.html`."""
    return _file_name(type(thing).__name__.removesuffix("Figure").removesuffix("Field"))


@cache
def _file_name(class_name: str) -> str:
    return re.sub("(?<=.)([A-Z])", r"_\1", class_name).lower() + ".html"


@blueprint.app_template_filter()
def unbroken(html: Markup) -> Markup:
    """Keeps punctuation or a count on the line of its tiles: a browser breaks at any picture."""

    def held(found: re.Match[str]) -> str:
        return f'<span class="unbroken">{found[0]}</span>' if found[1] or found[3] else found[0]

    return Markup(_PUNCTUATED.sub(held, escape(html)))


def _sentence(sentence: Sentence, style: str) -> Markup:
    html = Markup("".join([_part(part, style) for part in with_articles(sentence.parts, style)]))
    return unbroken(html) if TileMention in map(type, sentence.parts) else html


def _part(part: SentencePart, style: str) -> Markup:
    if isinstance(part, TileMention):
        return _inline(part.notation)
    return mentioned(part, style) if isinstance(part, Mention) else escape(part)


def _verbatim(text: Verbatim) -> Markup:
    drawn = (piece if isinstance(piece, str) else _inline(piece) for piece in text.pieces())
    return Markup('<bdi class="verbatim">{}</bdi>').format(unbroken(Markup().join(drawn)))


@lru_cache(maxsize=4096)
def _inline(faces: tuple[Tile, ...] | str) -> Markup:
    return Markup('<span class="inline">{}</span>').format(tiles(faces))
