"""What `list_documents`, `grep_documents` and `open_document` find, for one caller."""

from __future__ import annotations

import re
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING

from loadplan.core.access import Label, inherit
from loadplan.core.documents import Excerpt
from loadplan.core.errors import did_you_mean
from loadplan.core.fields import field_name
from loadplan.core.filters import Where, keys_of, values_of
from loadplan.core.items import Evidence, Span
from loadplan.core.search import Query
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.retrievers import outlines
from loadplan.retrievers.document_text import DocumentText, LinePattern
from loadplan.retrievers.filtered_corpus import FilteredCorpus
from loadplan.retrievers.neighbours import SUPERSEDED
from loadplan.storage.corpus.corpus import Corpus

if TYPE_CHECKING:
    from loadplan.storage.corpus.listing import ListedDocument

_ROWS_A_PAGE = 100
_MATCHES_A_PAGE = 40
_FEW_MATCHES = 8
"""So few matches are shown with the text around them, which often saves opening the document."""
_PAGE_CHARACTERS = 10_000
_LONGEST_LINE = 2000
_LONGEST_GREP_SECONDS = 10

_SHORT_DOCUMENT_TOKENS = 3000
_OPENING_CHARACTERS = 1000
_MOST_NAMED = 30
_MOST_VALUES = 10
_UNLISTED = ("id", "title", "path", "version")
_FIELD_NAME = re.compile(r"\w{1,30}")


@dataclass(frozen=True)
class ToolAnswer:
    """What a tool says, and the passages that go with it."""

    text: str
    passages: Sequence[Evidence] = ()
    named: Sequence[ListedDocument] = ()
    """The documents that the text tells something of."""
    failed: bool = False

    def label(self, tenant: str) -> Label:
        return inherit(tenant, (each.fields.label for each in self.named))


@dataclass
class _Matches:
    """The lines that one grep found: those of its page, and a count of the later ones."""

    total: int = 0
    documents: int = 0
    page: list[tuple[ListedDocument, DocumentText, list[int]]] = field(default_factory=list)
    later: dict[int, int] = field(default_factory=dict)
    """By a document's row in the listing, as is `superseded`."""
    superseded: list[int] = field(default_factory=list)
    unread: int = 0


class DocumentTools:
    """Answers the tools' calls in about `room` tokens each, and says how to get the rest."""

    def __init__(
        self,
        corpus: Corpus,
        query: Query,
        rules: RetrievalPolicy,
        room: int,
        count_tokens: Callable[[str], int],
        redact: Callable[[str], str],
    ) -> None:
        self._corpus = corpus
        self._query = query
        self._rules = rules
        self._room = room
        self._count = count_tokens
        self._redact = redact
        self._listing = corpus.listing(corpus.view(query, rules))

    def overview(self) -> str:
        """Say how many documents there are, and what `where` and `fields` can name."""
        count = len(self._listing)
        shared = [name for name, (_, holders) in self._listing.fields().items() if holders > 1]
        names = [each for each in shared if each not in _UNLISTED and _FIELD_NAME.fullmatch(each)]
        fields = ", ".join(["id", "title", *names[:20]])
        return f"{_counted(count, 'document')}. Fields: {fields}."

    def why_none(self, where: Where) -> ToolAnswer | None:
        """Say why no document passes a filter, or return None if one does."""
        listing = self._listing
        if listing.rows(where):
            return None
        if not listing:
            return ToolAnswer("There are no documents.")
        if unknown := self._unknown_field(keys_of(where)):
            return unknown

        lines = [f"The filter excluded all {_counted(len(listing), 'document')}."]
        named: list[ListedDocument] = []
        for key in dict.fromkeys(map(field_name, keys_of(where))):
            rows = listing.values(key)
            holders = [listing.document(row) for row in rows[:_MOST_VALUES]]
            common = dict.fromkeys(_cell(each, key)[:80] for each in holders)
            more = f", and {len(rows) - len(holders)} more" if len(rows) > len(holders) else ""
            lines.append(f"Values of {key}: {'; '.join(common)}{more}." if common else "")
            named += holders
        return ToolAnswer("\n".join(filter(None, lines)), named=named)

    def list_documents(self, where: Where, fields: str = "", offset: int = 0) -> ToolAnswer:
        """Count the documents that pass a filter, and give a row for each on one page."""
        asked = [field_name(name) for name in fields.replace(";", ",").split(",") if name.strip()]
        if fault := self._unknown_field(asked) or self._unknown_field(keys_of(where)):
            return fault
        if not (found := self._listing.rows(where)):
            return self.why_none(where) or ToolAnswer("")

        filtered = [name for name in map(field_name, keys_of(where)) if name != "path"]
        columns = list(dict.fromkeys(["id", "title", *asked, *filtered]))
        offset = max(offset, 0)
        page = [self._listing.document(row) for row in found[offset : offset + _ROWS_A_PAGE]]
        rows = self._fitting([_row(each, columns) for each in page])

        head = f"{_counted(len(found), 'document')}"
        head += f" of {len(self._listing)} passed the filter." if where else "."
        head += _rest(offset, len(rows), len(found))
        return ToolAnswer("\n".join([head, " | ".join(columns), *rows]), named=page[: len(rows)])

    def grep(self, pattern: str, where: Where, offset: int = 0) -> ToolAnswer:
        """Count the lines that match a regular expression, and show those of one page."""
        wanted, offset = LinePattern(pattern), max(offset, 0)
        if unknown := self._unknown_field(keys_of(where)):
            return unknown
        if not (documents := self._listing.rows(where)):
            return self.why_none(where) or ToolAnswer("")

        matches = self._match(wanted, documents, offset)
        passages, shown = self._matching_lines(wanted, matches)

        searched = _counted(len(documents) - matches.unread, "document")
        lines = [f"No line matches, in {searched}."]
        if matches.total:
            counts = f"{_counted(matches.total, 'line')} in {matches.documents} of {searched}."
            lines = [f"Matches: {counts}{_rest(offset, shown, matches.total)}"]

        later = [self._listing.document(row) for row in [*matches.later][:_MOST_NAMED]]
        superseded = [self._listing.document(row) for row in matches.superseded[:_MOST_NAMED]]
        if later:
            listed = ", ".join(f"{each.id} ({matches.later[each.row]})" for each in later)
            lines.append(f"The next are in: {listed}{', …' * (len(matches.later) > len(later))}")
        if superseded:
            listed = ", ".join(each.id for each in superseded)
            lines.append(f"Superseded, so not counted, but matching if you open them: {listed}")
        if matches.unread:
            lines.append(f"Time ran out with {matches.unread} unread. Narrow it with where.")
        return ToolAnswer("\n".join(lines), passages, [*later, *superseded])

    def open(self, name: str, section: str = "", lines: str = "") -> ToolAnswer:
        """Read a section, a range of lines or a short document. Of a long one, give the outline."""
        found = self._named(name.strip())
        if len(found) > 1:
            rows = [_row(each, ["id", "title"]) for each in found[:_MOST_NAMED]]
            head = f"{len(found)} documents have that name. Open one by its id."
            return ToolAnswer("\n".join([head, *rows]), named=found[:_MOST_NAMED], failed=True)
        if not (loaded := next(self._listing.texts([each.row for each in found]), None)):
            return ToolAnswer("No document has that name. list_documents gives them.", failed=True)

        document, text = found[0], DocumentText(loaded[1])
        excerpts = self._listing.excerpts(document)
        sections = outlines.sections(excerpts, document.fields.title, text.body[0])
        if lines.strip():
            if span := text.span_of(lines):
                return self._read(document, text, excerpts, span)
            said = f'It has lines "1-{text.last_line}". Give a range of those.'
            return ToolAnswer(said, named=found, failed=True)

        if path := outlines.best_heading(sections, section):
            return self._read(document, text, excerpts, sections[path])

        lacks = "It has no such section. " if section.strip() else ""
        if self._fits(text.of(text.body), min(_SHORT_DOCUMENT_TOKENS, self._room)):
            whole = self._read(document, text, excerpts, text.body)
            return ToolAnswer(lacks + whole.text, whole.passages, found)

        opening = _passage(document, text, excerpts, text.head(text.body, _OPENING_CHARACTERS))
        said = (
            f"{lacks}It has {text.last_line} lines, and only its opening is shown. "
            'Read a section, a range of lines, or all with lines="1-".'
        )
        starts = {path: text.line_at(text.trimmed(span)[0]) for path, span in sections.items()}
        outline = self._fitting(outlines.numbered(starts))
        heading = ["Sections, by their first lines:"] if outline else []
        return ToolAnswer("\n".join([said, *heading, *outline]), [opening], found)

    def _read(
        self, document: ListedDocument, text: DocumentText, excerpts: Sequence[Excerpt], span: Span
    ) -> ToolAnswer:
        shown = span = text.trimmed(span)
        while not self._fits(text.of(shown), self._room):
            shorter = text.head(shown, min((shown[1] - shown[0]) * 9 // 10, self._room * 6))
            if shorter == shown:
                break  # It is one long line, of which `recall` gives the rest.
            shown = shorter

        first, last, wanted = map(text.line_at, (shown[0], shown[1] - 1, span[1] - 1))
        said = f"Lines {first}-{last} of {text.last_line}."
        if shown == text.trimmed(text.body):
            said = "The whole document."
        elif last < wanted:
            said += f' For the rest, ask for lines="{last + 1}-{wanted}".'
        return ToolAnswer(said, [_passage(document, text, excerpts, shown)], [document])

    def _match(self, pattern: LinePattern, rows: Sequence[int], offset: int) -> _Matches:
        listing, matches = self._listing, _Matches(unread=len(rows))
        deadline = time.monotonic() + _LONGEST_GREP_SECONDS
        # A superseded document still answers questions about itself.
        only_superseded = all(map(listing.is_superseded, rows))

        for row, whole in listing.texts(rows):
            text = DocumentText(whole)
            numbers = pattern.lines_in(text.text, deadline)
            numbers = [n for n in numbers if self._matches_as_shown(pattern, text.line(n))]
            if time.monotonic() > deadline:
                return matches

            matches.unread -= 1
            if numbers and listing.is_superseded(row) and not only_superseded:
                matches.superseded.append(row)
            elif numbers:
                first = max(offset - matches.total, 0)
                last = max(offset + _MATCHES_A_PAGE - matches.total, 0)
                if numbers[first:last]:
                    matches.page.append((listing.document(row), text, numbers[first:last]))
                if numbers[last:]:
                    matches.later[row] = len(numbers[last:])
                matches.total += len(numbers)
                matches.documents += 1

        matches.unread = 0
        return matches

    def _matches_as_shown(self, pattern: LinePattern, line: str) -> bool:
        """Ignore a match within a redacted value, or patterns could spell that value out."""
        shown = self._redact(line)
        return shown == line or bool(pattern.lines_in(shown, float("inf")))

    def _matching_lines(
        self, pattern: LinePattern, matches: _Matches
    ) -> tuple[Sequence[Evidence], int]:
        """Return a passage for each document of the page that fits, and how many lines match."""
        few = matches.total <= _FEW_MATCHES
        width = min(_PAGE_CHARACTERS // max(min(matches.total, _MATCHES_A_PAGE), 1), _LONGEST_LINE)
        passages, shown, room = [], 0, self._room

        for document, text, numbers in matches.page:
            lines: dict[int, str] = {}
            for number in numbers:
                for each in text.around(number) if few else [number]:
                    line = text.line(each)
                    if self._redact(line) == line:  # A value that is cut would not be redacted.
                        line = pattern.excerpt(line, width)
                    lines[each] = f"{each}: {line.strip()}"
                    room -= self._count(lines[each])
                shown += 1
                if room <= 0:
                    break

            span = (text.line_span(min(lines))[0], text.line_span(max(lines))[1])
            found = "\n".join(lines[each] for each in sorted(lines))
            # It is no slice of the document, so its offset must place no image in it.
            passages.append(_evidence(document, found, text.place(span), len(text.text)))
            if room <= 0:
                break
        return passages, shown

    def _unknown_field(self, names: Iterable[str]) -> ToolAnswer | None:
        wanted = {field_name(name) for name in names} - {"id", "title", "path"}
        fields = self._listing.fields() if wanted else {}
        if not (unknown := sorted(wanted - fields.keys())):
            return None

        known = [name for name in fields if name != "path"][:_MOST_NAMED]
        text = f'No document has the field "{unknown[0]}".{did_you_mean(unknown[0], known)}'
        text += f" They have: {', '.join(known)}."
        holders = [self._listing.document(fields[name][0]) for name in known]
        return ToolAnswer(text, named=holders, failed=True)

    def _named(self, name: str) -> Sequence[ListedDocument]:
        """Return the documents with this id or, failing that, this file name, title or number."""
        found = self._listing.with_id(name) or self._listing.called(name)
        if not found:
            view = FilteredCorpus(self._corpus, self._query.replace(text=name), self._rules)
            found = self._listing.with_versions([each for _, each in view.documents_named()])
        return [each for each in found if not each.superseded] or found

    def _fits(self, text: str, tokens: int) -> bool:
        return len(text) <= tokens * 10 and self._count(text) <= tokens

    def _fitting(self, lines: Sequence[str]) -> Sequence[str]:
        """Return as many of the first lines as the room holds, and at least one."""
        room = self._room
        for place, line in enumerate(lines):
            room -= self._count(line) + 1
            if room < 0:
                return lines[: max(place, 1)]
        return lines


def _passage(
    document: ListedDocument, text: DocumentText, excerpts: Sequence[Excerpt], span: Span
) -> Evidence:
    """Return a slice of a document as evidence, under the headings that all of it shares."""
    within = [each for each in excerpts if span[0] - len(each.text) < each.start < span[1]]
    shared = outlines.shared([each.heading for each in within])
    header = within[0].header if within and within[0].start <= span[0] else ""
    place = text.place(span).replace(heading=shared, header=header)
    return _evidence(document, text.of(span), place, span[0])


def _evidence(document: ListedDocument, text: str, place: Excerpt, start: int) -> Evidence:
    locator = place.locator(document.name or document.id) + SUPERSEDED * document.superseded
    passage = document.passage.replace(
        locator=locator, start=start, heading=place.above, superseded=document.superseded
    )
    return document.fields.evidence(text, locator).replace(passage=passage)


def _row(document: ListedDocument, columns: Sequence[str]) -> str:
    cells = [_cell(document, name) for name in columns]
    if document.passage.file:
        cells[0] += f" (file {document.passage.file})"
    return " | ".join(cells) + SUPERSEDED * document.superseded


def _cell(document: ListedDocument, name: str) -> str:
    # The path is this machine's, so it is shown as the id.
    value = document.id if name == "path" else values_of(document.passage).get(name, "")
    if isinstance(value, datetime):
        value = value.date()
    text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    return " ".join(text.split()).replace("|", r"\|")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _rest(offset: int, shown: int, total: int) -> str:
    """Say which part of a list is shown and how to get the next, unless all of it is."""
    if shown == total:
        return ""
    if not shown:
        return f" The offset must be under {total}."
    more = f" For more, give offset={offset + shown}." if offset + shown < total else ""
    return f" Shown: {offset + 1}-{offset + shown}.{more}"
