"""A lesson's sentences as HTML: Markdown, with its marks drawn."""

import re
from collections.abc import Iterator
from itertools import count
from xml.etree.ElementTree import Element

from flask import get_template_attribute
from markdown import Markdown
from markdown.extensions.tables import TableExtension
from markdown.inlinepatterns import InlineProcessor
from markdown.treeprocessors import Treeprocessor
from markupsafe import Markup, escape

from tutor.course.bare_names import bare_names
from tutor.course.blocks.tiles import read_runs
from tutor.course.context import Context
from tutor.course.game_words import own_word
from tutor.course.glossary import Term
from tutor.course.library import Course
from tutor.course.marks import MARK, InlineMark
from tutor.course.source import Fault, SourceLine
from tutor.course.spec import SpecEntry
from tutor.rules.core.names import ChineseName, Mention, Name, suit_article
from tutor.web.drawing import mentioned, unbroken, words
from tutor.web.tile_drawing import tiles

# Raw HTML stays text, no request leaves the site, and every link is one that `check` can see.
_UNWANTED = (
    *("html", "autolink", "automail", "reference", "short_reference"),
    *("image_link", "image_reference", "short_image_ref"),
)
_SAFE_LINK = re.compile(r"https?://|mailto:|#|/(?![/\\])")
_ARTICLE = re.compile(r"\b[Aa]n?\s$")


class Writer:
    """Writes one lesson's prose, for one learner's rules and way of spelling names."""

    def __init__(
        self, course: Course, context: Context, names: str, ids: Iterator[int] | None = None
    ) -> None:
        self.course, self.context, self.names = course, context, names
        self._ids = ids or count(1)

    def under(self, context: Context) -> "Writer":
        return Writer(self.course, context, self.names, self._ids)

    def paragraphs(self, line: SourceLine) -> Markup:
        return unbroken(Markup(self._markdown(line).convert(line.text)))

    def sentence(self, line: SourceLine) -> Markup:
        markdown = self._markdown(line)
        for name in ("olist", "ulist", "quote", "hashheader", "hr"):
            markdown.parser.blockprocessors.deregister(name)
        html = markdown.convert(line.text)
        return unbroken(Markup(html.removeprefix("<p>").removesuffix("</p>")))

    def draw(self, mark: InlineMark) -> Markup:
        if mark.kind == "tiles":
            runs = read_runs(SpecEntry(mark.kind, mark.text, mark.place))
            inline = Markup('<span class="inline">{}</span>')
            return Markup(" ").join(inline.format(tiles(run)) for run in runs)
        if mark.kind == "value":
            value = self.context.value(mark)
            return self._name(value, mark) if isinstance(value, Name) else words(value)
        if mark.kind == "term":
            return self._term(self.context.worded(mark))
        if mark.kind == "chinese":
            return mentioned(Mention(ChineseName(mark.text, kanji=mark.text)), "kanji")
        return Markup().join(
            Markup('<span class="anchor" id="{}"></span>').format(i) for i in mark.ids
        )

    def respelt(self, mark: InlineMark) -> str | None:
        """A name as this learner spells it, where that replaces what the author wrote."""
        if mark.kind == "value" and isinstance(value := self.context.value(mark), Name):
            return value.spelled(self.names)
        term = self.course.glossary.find(mark.term) if mark.kind == "term" else None
        return term.name.spelled(self.names) if term and self._respells(mark, term) else None

    def _respells(self, mark: InlineMark, term: Term) -> bool:
        """Whether to respell a term. The author's own words, and the lesson that explains it, stay.

        A yaku or limit is respelled in that lesson too, as it is in the lesson's questions.
        """
        introducing = self.course.introductions.get(term.id) is self.context.lesson
        return (
            self.names != "english"
            and self.context.lesson.rules is None
            and self.context.rules.words.has_japanese_names
            and mark.spells(term.name)
            and (not introducing or any(bare_names(mark.text)))
        )

    def _term(self, mark: InlineMark) -> Markup:
        if not (term := self.course.glossary.find(mark.term)):
            return escape(mark.words)
        shown = self._name(term.name, mark) if self._respells(mark, term) else mark.words
        explained = get_template_attribute("learn/_term.html", "explained")
        rules, id = self.context.rules, f"term-{next(self._ids)}"
        return Markup(explained(term, shown, id, own_word(term.name.english, rules), rules.words))

    def _name(self, name: Name, mark: InlineMark) -> Markup:
        return mentioned(mark.mention(name), self.names)

    def _markdown(self, line: SourceLine) -> Markdown:
        markdown = Markdown(extensions=[TableExtension(use_align_attribute=True), "sane_lists"])
        markdown.preprocessors.deregister("html_block")
        for name in ("reference", "code", "setextheader"):
            markdown.parser.blockprocessors.deregister(name)
        for name in _UNWANTED:
            markdown.inlinePatterns.deregister(name)
        # After code spans and escapes, and before links, which also begin with a bracket.
        markdown.inlinePatterns.register(_Marks(markdown, self, line), "marks", 175)
        markdown.treeprocessors.register(_Tidy(markdown), "tidy", 5)
        return markdown


class _Marks(InlineProcessor):
    def __init__(self, markdown: Markdown, writer: Writer, line: SourceLine) -> None:
        super().__init__(MARK, markdown)
        self.writer, self.line = writer, line

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]  # noqa: N802
        mark, start, before = InlineMark.of(m, self.line.place), m.start(), ""
        try:
            html, respelt = self.writer.draw(mark), self.writer.respelt(mark)
        except Fault:
            html, respelt = escape(m[0]), None
        if respelt and (article := _ARTICLE.search(data[:start])):
            start, before = article.start(), suit_article(article[0], respelt)
        return before + self.md.htmlStash.store(str(html)), start, m.end()


class _Tidy(Treeprocessor):
    def run(self, root: Element) -> None:
        for link in root.iter("a"):
            if not _SAFE_LINK.match(link.get("href", "")):
                link.attrib.clear()
        for n, table in enumerate(root):
            if table.tag == "table":
                table.set("class", "grid")
                root[n] = Element("div", {"class": "scrolls", "tabindex": "0"})
                root[n].append(table)
                for cell in table.iter("th"):
                    if not (cell.text or "").strip() and not len(cell):
                        cell.tag = "td"
                for cell in table.iter():
                    if side := cell.attrib.pop("align", None):
                        cell.set("class", f"to-{side}")
