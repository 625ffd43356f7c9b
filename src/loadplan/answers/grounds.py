"""What a request showed that a claim may rest on: its records, statements and words to quote."""

import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import Any

from loadplan.answers.records import Records
from loadplan.core.access import Trust
from loadplan.core.answer import Citation
from loadplan.core.items import Evidence, Item, Kind, Outcome, ToolResult
from loadplan.core.packet import Packet
from loadplan.core.urls import link_to
from loadplan.core.values import leaves, structured
from loadplan.text.figures import Figure, KnownFigures
from loadplan.text.identifiers import status_notes, subject_of
from loadplan.text.sentences import CITATION, sentences
from loadplan.text.structure import cells
from loadplan.text.tables import json_tables, key_words, text_tables
from loadplan.text.terms import TermIndex, terms
from loadplan.text.units import PERCENT

_OWN_WORDS = (Kind.INSTRUCTION, Kind.EXAMPLE, Kind.TOOL_SCHEMA, Kind.REQUEST, Kind.NOTICE)
_UNCHECKED = (Kind.POLICY, Kind.REPLY, Kind.COMMENTARY, Kind.REASONING, Kind.PLAN, Kind.IMAGE)
_SCALES = {
    1e3: re.compile(r"thousand|\b000s?\b|[$€£]k\b", re.IGNORECASE),
    1e6: re.compile(r"million|[$€£] ?m\b|\bmn?\)", re.IGNORECASE),
    1e9: re.compile(r"billion|\bbn\b", re.IGNORECASE),
    0.01: re.compile(r"(?<![a-z])cents\b", re.IGNORECASE),
}
_LINE_NUMBER = re.compile(r"^\d+: ", re.MULTILINE)
_JSON_PART = re.compile(r"[^{}]{1,400}(?=[{}]|\Z)|[^{}]{1,400},|[^{}]{1,400}")
_SIZE = attrgetter("size")
_LONGEST_STATEMENT = 1000
_SHORTEST_PROSE = 4

LONGEST_QUOTE = 400

_ALIKE = str.maketrans("‘’‚“”„«»–—‑−", '\'\'\'"""""----')


@dataclass(frozen=True, eq=False)
class Ground:
    """One item of the request."""

    item: Item
    question: str = ""
    """The user's request, whose words may say what a table is about."""

    @property
    def is_data(self) -> bool:
        """Whether it is a passage or a result, and not the app's or the user's words."""
        return self.item.kind not in _OWN_WORDS

    @cached_property
    def value(self) -> Any:
        """The item as parsed JSON, if it is that."""
        return structured(self.item.text)

    @property
    def result(self) -> ToolResult | None:
        return self.item if isinstance(self.item, ToolResult) else None

    @property
    def arguments(self) -> dict[str, Any]:
        return self.result.call.args if self.result else {}

    @cached_property
    def label(self) -> str:
        """What the item is about: a passage's title and headings, or a call and its arguments."""
        if self.result:
            call = self.result.call
            return " ".join([key_words(call.name), *(str(each) for _, each in leaves(call.args))])
        if isinstance(self.item, Evidence):
            return ", ".join([subject_of(self.item), *status_notes(self.item)])
        return ""

    @cached_property
    def scales(self) -> list[float]:
        """What its bare numbers may be counted in, as a heading's "in millions" says."""
        text = f"{self.label} {self.item.text}"
        return [scale for scale, name in _SCALES.items() if name.search(text)]

    @cached_property
    def records(self) -> list[Records]:
        if not self.is_data or (self.result and self.result.outcome is not Outcome.DONE):
            return []
        tables = json_tables(self.value, self.arguments) if self.value else text_tables(self._text)
        return [Records(table, self.scales) for table in tables if table.rows]

    @cached_property
    def statements(self) -> TermIndex:
        """The sentences of its prose. The short values of JSON and of tables are `records`."""
        texts = [self._text]
        if self.value:
            texts = [str(each) for _, each in leaves(self.value) if _is_prose(str(each))]
        return TermIndex(
            sentence[:_LONGEST_STATEMENT]
            for text in texts
            for sentence in self._sentences(text)
            if self.is_data or not sentence.endswith("?")  # What the user asks, they do not say.
        )

    @cached_property
    def terms(self) -> frozenset[str]:
        if not self.is_data:
            return frozenset(self.statements.places)
        return terms(f"{self.label} {key_words(self.item.shown)}") | terms(self.item.shown)

    @cached_property
    def quotable(self) -> TermIndex:
        """The spans that a citation may quote: sentences, rows, or the objects of JSON."""
        if self.value:
            parts = (each for piece in self.item.pieces for each in _JSON_PART.findall(piece))
            return TermIndex(each for part in parts if (each := part.strip(", []\n")))
        return TermIndex(p[start:end] for p in self.item.pieces for start, end in sentences(p))

    @cached_property
    def figures(self) -> KnownFigures:
        texts = [*self.item.pieces, self.label]
        if isinstance(self.item, Evidence):
            passage = self.item.passage
            dates = (passage.updated_at, passage.effective_at)
            texts += [passage.source_id, *(date.date().isoformat() for date in dates if date)]
        if self.value and "\\u" in self.item.text:
            texts.append(json.dumps(self.value, ensure_ascii=False))
        return KnownFigures(texts)

    def has_roughly(self, figure: Figure, error: float) -> bool:
        """Say whether the figure is one of its numbers: rounded, scaled, or within the error."""
        scales = (1, *self.scales, *([100] if PERCENT in figure.units else []))
        reach = max(error, figure.step)
        for scale in scales:
            low = bisect_left(self._numbers, (figure.size - reach) / scale, key=_SIZE)
            high = bisect_right(self._numbers, (figure.size + reach) / scale, key=_SIZE)
            for known in self._numbers[low:high]:
                is_alike = not (known.units and figure.units) or known.units & figure.units
                if is_alike and (error or figure.rounds(known.size * scale)):
                    return True
        return False

    @cached_property
    def _numbers(self) -> list[Figure]:
        return sorted(self.figures.numbers, key=_SIZE)

    @cached_property
    def _text(self) -> str:
        return _LINE_NUMBER.sub("\n", "\n\n".join(self.item.pieces))

    def _sentences(self, text: str) -> Iterator[str]:
        for start, end in sentences(text):
            sentence = " ".join(CITATION.sub("", text[start:end]).split())
            if self.records and sentence.startswith("|"):
                label, *rest = cells(sentence)
                yield from (f"{label}: {cell}" for cell in rest if _is_prose(cell))
            else:
                yield sentence


def grounds_of(packet: Packet) -> list[Ground]:
    """Leave out the model's own words, and the runtime's notices, which quote failed ones.

    A notice that is internal comes from the app's other middleware.
    """
    return [
        Ground(item, packet.question)
        for item in packet.items
        if item.kind not in _UNCHECKED
        and (item.kind is not Kind.NOTICE or item.trust is Trust.INTERNAL)
    ]


def _is_prose(text: str) -> bool:
    return len(text.split()) >= _SHORTEST_PROSE


def cite(item: Item, quote: str) -> Citation:
    title, url = "", None
    if isinstance(item, Evidence):
        source_id, version = item.passage.source_id, item.passage.version
        locator = item.passage.locator
        title, url = item.passage.title or source_id, link_to(item.passage)
    elif isinstance(item, ToolResult):
        source_id, version, locator = f"tool:{item.call.name}", "", f"call {item.call.id}"
    else:
        source_id, version, locator = f"memory:{item.kind}", "", "working memory"
    return Citation(
        handle=item.handle,
        source_id=source_id,
        version=version,
        locator=locator,
        quote=quote,
        title=title,
        url=url,
    )


def locate(quote: str, item: Item) -> str | None:
    """Return the item's own text for a quote, whatever its white space and typographic marks."""
    given = quote.translate(_ALIKE)
    for wanted in (given, given.replace("&lt;", "<").strip("\"' .…")):
        squeezed = "".join(wanted.split())
        for piece in item.pieces if squeezed else ():
            offsets = [offset for offset, char in enumerate(piece) if not char.isspace()]
            found = "".join(piece.translate(_ALIKE).split()).find(squeezed)
            if found >= 0:
                return piece[offsets[found] : offsets[found + len(squeezed) - 1] + 1]
    return None


def best_quote(claim: str, ground: Ground) -> str:
    """Return the sentence, row or object that has most in common with the claim."""
    spans = ground.quotable
    [place] = spans.best(terms(claim), 1) or [0]
    return spans.texts[place] if spans.texts else ""
