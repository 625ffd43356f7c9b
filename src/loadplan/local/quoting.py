"""Chooses what `reader` quotes: a row, a field, a whole list, code, an overview or sentences."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from loadplan.core.items import Evidence, Span
from loadplan.core.search import Reranker
from loadplan.local.extractor import (
    SURE,
    AnswerCandidate,
    absent_terms,
    answer_candidates,
    excerpts,
    is_open,
    is_yes_or_no,
    most_relevant,
    relevance,
)
from loadplan.local.language import other_language
from loadplan.models.parts import rerank
from loadplan.text.identifiers import constraints, identifiers, number_of, subject_of
from loadplan.text.sentences import LIST_MARKER, sentences
from loadplan.text.structure import Block, blocks, cells
from loadplan.text.terms import terms

MOST_WORDS = 40
_MOST_WORDS_EXPLAINING = 90
_MOST_WORDS_LISTING = 130
_LONGEST_KEY_WORDS = 6
_MOST_ROWS = 10
_MOST_ABOUT_A_ROW = 2
"""Words of the question that a named row may lack, as it lacks "how long" and "last"."""
_MOST_LEAD_IN_SENTENCES = 2
_LEAST_COVERAGE = 0.5
_MOST_PASSAGES = 3
_MOST_UNITS = 16

# In logits, of the reranker or of the extractor.
_LEAST_SCORE = -1.0
_LEAST_FOR_A_KEY = -5.0
_CONFIDENT = 0.0
_FOR_THE_SPAN = 1.0
_FOR_CONFIDENCE = 0.4
_FOR_THE_PASSAGE = 0.5
_FOR_A_LIST = 3.0

_ASKS_FOR_A_LIST = re.compile(
    r"^\W*(?:list|name|(?:what|which|who) (?:are|were))\b|\bsteps\b", re.I
)
_ASKS_FOR_OUTLINE = terms("sections outline contents")


class Quote(NamedTuple):
    item: Evidence
    piece: str
    spans: Sequence[Span]
    shown: str = ""
    """What stands in the reply, if that is not the quoted words themselves."""

    @property
    def words(self) -> int:
        quoted = " ".join(self.piece[slice(*span)] for span in self.spans)
        return len((self.shown or quoted).split())


class _Unit(NamedTuple):
    """A sentence, or one member of a list, a table or the like."""

    item: Evidence
    piece: str
    block: Block
    member: Span

    @property
    def text(self) -> str:
        lead_in = self.piece[slice(*self.block.lead_in)] if self.block.lead_in else ""
        return f"{lead_in} {self.piece[slice(*self.member)]}".strip()

    @property
    def in_context(self) -> str:
        names = [
            self.item.passage.title,
            *self.item.passage.heading,
            *_heading(self.item, self.piece, self.member),
        ]
        return f"{' > '.join(dict.fromkeys(names))}\n{self.text}"


def quotes_for(question: str, evidence: Sequence[Evidence], reranker: Reranker) -> list[Quote]:
    """Return what answers the question, or nothing."""
    if opened := [item for item in evidence if item.opened]:
        return _overview(question, opened)

    able = [item for item in evidence if may_answer(question, item, evidence)]
    # The field "Created" does not say how to create anything.
    if not is_open(question) and (named := _looked_up(question, able)):
        return named

    items = most_relevant(able)
    if other_language(question):
        passages = [item for item in items[:1] if relevance(item) >= _LEAST_SCORE]
        return _best_unit(question, passages, [], reranker)

    candidates = [each for each in answer_candidates(question, items) if each.answers]
    if not candidates:
        # The extractor finds no answer to keywords, and seldom one to a yes-or-no question.
        if is_yes_or_no(question):
            return _best_unit(question, items[:1], [], reranker, least=_CONFIDENT)
        passages = [item for item in items[:1] if _has_every_term(question, item)]
        return _best_unit(question, passages, [], reranker)

    best = candidates[0]
    is_plain = all(block.form == "prose" for block in blocks(best.piece))
    if is_plain and best.span.score >= _CONFIDENT and not _wants_more(question):
        return [Quote(best.item, best.piece, excerpts(best, MOST_WORDS, alone=False))]
    # The reranker cannot tell that "Author" says who wrote it.
    for item, piece, block, member in _members([each.item for each in candidates[:_MOST_PASSAGES]]):
        spans = (each.span for each in candidates if each.item is item and each.piece == piece)
        is_held = any(
            member[0] <= span.start < member[1] and span.score >= _CONFIDENT for span in spans
        )
        if block.form == "fields" and is_held and constraints(question):
            return [_member(item, piece, block, member)]
    return _best_unit(
        question, [each.item for each in candidates[:_MOST_PASSAGES]], candidates, reranker
    )


def may_answer(question: str, item: Evidence, evidence: Sequence[Evidence]) -> bool:
    """Say whether a passage has the versions and codes to which the question is bound."""

    def text_of(each: Evidence) -> str:
        return f"{subject_of(each)}\n{each.shown}"

    families: dict[tuple[str, str], list[bool]] = {}
    for wanted in constraints(question):
        # An order's number is in no policy. It binds only where the sources have its like.
        is_common = any(
            wanted.is_in(t) or wanted.has_rival_in(t) for t in map(subject_of, evidence)
        )
        binds = is_common or wanted.kind != "number" or wanted.has_rival_in(item.shown)
        families.setdefault(wanted.family, []).append(not binds or wanted.is_in(text_of(item)))
    # A hop may lead from the document that is named to another, but not to another version.
    return all(any(held) or (item.via and kind == "number") for (kind, _), held in families.items())


def _overview(question: str, opened: Sequence[Evidence]) -> list[Quote]:
    opening, outline = (
        max(opened, key=lambda i: i.worth or 0),
        min(opened, key=lambda i: i.worth or 0),
    )
    if terms(question) & _ASKS_FOR_OUTLINE:
        piece = outline.pieces[0]
        return [Quote(outline, piece, _fitting(piece, _lines(piece), _MOST_WORDS_LISTING))]

    piece = opening.pieces[0]
    prose = [member for block in blocks(piece) if block.form == "prose" for member in block.members]
    prose = [member for member in prose if not piece.startswith("#", member[0])]
    return [
        Quote(opening, piece, _fitting(piece, prose or sentences(piece), _MOST_WORDS_EXPLAINING))
    ]


def _looked_up(question: str, items: Sequence[Evidence]) -> list[Quote]:
    """Return the rows, fields or entries whose key the question names."""
    asked = _keys(question)
    found: list[tuple[tuple[int, float], Quote]] = []
    for item, piece, block, member in _members(items):
        text = piece[slice(*member)]
        names = cells(text) if block.form == "table" else _label(text)
        # The reranker reads a table badly, so a row that the question names needs no score.
        is_named_row = block.form == "table" and any(_is_named(each, question) for each in names)
        if relevance(item) < _LEAST_FOR_A_KEY and not is_named_row:
            continue

        keys = [_keys(name) for name in names if len(name.split()) <= _LONGEST_KEY_WORDS]
        named = frozenset().union(*(key for key in keys if key <= asked))
        named |= _keys(names[0].partition(" ")[0]) & asked if is_named_row else frozenset()

        quote = _member(item, piece, block, member)
        known = _keys(f"{subject_of(item)}\n{quote.shown}")
        unknown = len(asked - known)
        covered = unknown <= max(
            (1 - _LEAST_COVERAGE) * len(asked), _MOST_ABOUT_A_ROW * is_named_row
        )
        has_all = all(
            each.is_in(f"{item.passage.title}\n{subject_of(item)}\n{text}")
            for each in constraints(question)
        )
        # A field such as "PEP: 8" only repeats the document's name.
        passage = item.passage
        document = _keys(passage.title) | terms(passage.source_id) | _keys(number_of(item))
        if named - document and covered and has_all:
            found.append(((len(asked & known) + len(named), relevance(item)), quote))

    if not found:
        return []
    # The rows of one table may lie in several passages.
    (most, _), best = max(found, key=lambda each: each[0])
    source = best.item.passage.source_id
    alike = (q for (fit, _), q in found if fit == most and q.item.passage.source_id == source)
    return list(alike)[:_MOST_ROWS]


def _is_named(cell: str, question: str) -> bool:
    """Say whether a short cell begins with a name or a code that the question gives."""
    words = cell.split()
    first = words[0].strip("`*,") if 0 < len(words) <= _LONGEST_KEY_WORDS else ""
    is_name = first[:1].isupper() or "_" in first
    return is_name and bool(re.search(rf"\s`?{re.escape(first)}(?![\w-])", question))


def _best_unit(
    question: str,
    items: Sequence[Evidence],
    candidates: Sequence[AnswerCandidate],
    reranker: Reranker,
    least: float = -math.inf,
) -> list[Quote]:
    """Let the reranker choose among sentences and blocks. The extractor's span counts as a vote."""
    units = [
        _Unit(item, piece, block, member)
        for item in items
        for piece in item.pieces
        for block in blocks(piece)
        for member in block.members
        if not piece.startswith(("#", "<!--"), member[0]) or block.form != "prose"
    ]
    wanted = terms(question)

    def vote(unit: _Unit) -> float:
        spans = (c.span for c in candidates if c.item is unit.item and c.piece == unit.piece)
        held = [span.score for span in spans if unit.member[0] <= span.start < unit.member[1]]
        is_listed = _lists_things(unit) and bool(_ASKS_FOR_A_LIST.search(question))
        for_span = _FOR_THE_SPAN + _FOR_CONFIDENCE * max(0, min(held[0], SURE * 2)) if held else 0
        return for_span + _FOR_A_LIST * is_listed

    units.sort(key=lambda unit: (-bool(vote(unit)), -len(wanted & terms(unit.text))))
    units = units[:_MOST_UNITS]
    scores = rerank(reranker, question, [unit.in_context for unit in units])
    merits = [
        s + vote(u) + _FOR_THE_PASSAGE * relevance(u.item)
        for u, s in zip(units, scores, strict=True)
    ]
    if not units or max(scores) < least:
        return []

    ranked = [
        unit for _, unit in sorted(zip(merits, units, strict=True), key=lambda pair: -pair[0])
    ]
    best = _quote(question, ranked[0], ranked[1:])

    # Sections of one manual often answer in part, so the next best is added if there is room.
    others = [unit for unit in ranked if unit.item is not best.item]
    others.sort(key=lambda unit: -relevance(unit.item))
    if others and best.item.passage.heading and not other_language(question):
        second = _quote(question, others[0], [])
        for each in (second, second._replace(spans=second.spans[:1])):
            if best.words + each.words <= _MOST_WORDS_LISTING:
                return [best, each]
    return [best]


def _lists_things(unit: _Unit) -> bool:
    """Beside a table, a list that nothing introduces is a list of notes."""
    if unit.block.form == "list" and not unit.block.lead_in:
        return all(block.form != "table" for block in blocks(unit.piece))
    return unit.block.form in ("list", "table")


def _quote(question: str, unit: _Unit, others: Sequence[_Unit]) -> Quote:
    item, piece, block, member = unit
    parts = blocks(piece)
    following = parts[parts.index(block) + 1 :][:1]
    onward = block.members[block.members.index(member) :]
    # A sentence that opens a list, a table or code means little without it.
    is_near_the_end = block.form == "prose" and len(onward) <= _MOST_LEAD_IN_SENTENCES
    if is_near_the_end and following and _opens_a_block(piece, onward[-1]):
        return _whole(item, piece, following[0], *onward)

    if block.form == "list" and _opens_a_block(piece, member):
        depth = _indent(piece, member)
        nested = list(takewhile(lambda each: _indent(piece, each) > depth, onward[1:]))
        if nested:
            return _whole(item, piece, block._replace(members=tuple(nested)), member)

    if block.form == "prose":
        most = _MOST_WORDS_EXPLAINING if _wants_more(question) or parts[1:] else MOST_WORDS
        near = [u.member for u in others if u.piece == piece and u.block.form == "prose"]
        # An explanation goes on in the sentences that follow.
        near = [*onward[1:], *near] if is_open(question) else near
        near = [each for each in dict.fromkeys(near) if not _opens_a_block(piece, each)]
        further = 0 if other_language(question) else 1 + _wants_more(question)
        return Quote(item, piece, sorted(_fitting(piece, [member, *near[:further]], most)))

    lead_in = [block.lead_in] if block.lead_in and block.form != "table" else []
    own = terms(piece[slice(*member)]) - terms(item.names)
    for other in (*lead_in, *block.members):
        own -= terms(piece[slice(*other)]) if other != member else frozenset()
    is_singled_out = own & terms(question) and (block.form == "table" or is_yes_or_no(question))
    if block.form == "fields" or (is_singled_out and block.form == "table"):
        return _member(item, piece, block, member)

    whole = _whole(item, piece, block, *lead_in)
    is_cut = member not in whole.spans and block.form == "list" and own & terms(question)
    if is_singled_out or is_cut:
        return Quote(item, piece, _fitting(piece, [*lead_in, member], _MOST_WORDS_EXPLAINING))
    return whole


def _opens_a_block(piece: str, span: Span) -> bool:
    return piece[slice(*span)].rstrip("*_").endswith(":")


def _indent(piece: str, span: Span) -> int:
    line = piece[slice(*span)]
    return len(line) - len(line.lstrip())


def _wants_more(question: str) -> bool:
    return is_open(question) or is_yes_or_no(question)


def _has_every_term(question: str, item: Evidence) -> bool:
    return not absent_terms(question, item) and relevance(item) >= _LEAST_SCORE


def _member(item: Evidence, piece: str, block: Block, member: Span) -> Quote:
    """Quote a member of a block. A row gets its heading, and each cell its column's name."""
    text = piece[slice(*member)]
    if block.form != "table":
        marker = LIST_MARKER.match(text)
        return Quote(item, piece, [member], " ".join(text[marker.end() if marker else 0 :].split()))

    header = _header(item, piece, block)
    names = header if len(header) == len(cells(text)) else [""] * len(cells(text))
    named = zip(names, cells(text), strict=True)
    row = "; ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell)
    return Quote(item, piece, [member], " - ".join([*_heading(item, piece, member), row]))


def _whole(item: Evidence, piece: str, block: Block, *lead_in: Span) -> Quote:
    """Quote every member. Where they are long, each gives its first sentence or cell."""
    members = list(block.members)
    if block.form == "table":
        rows = [list(filter(None, cells(piece[slice(*member)]))) for member in members]
        is_short = sum(len(cell.split()) for row in rows for cell in row) <= _MOST_WORDS_EXPLAINING
        said = [" - ".join(row if is_short else row[:1]) for row in rows]
        headings = _heading(item, piece, block.span)
        return Quote(item, piece, [block.span], ": ".join([*headings, "; ".join(said)]))

    listed = piece[members[0][0] : members[-1][1]]
    if block.form == "list" and len(listed.split()) > _MOST_WORDS_LISTING:
        members = [(a, a + sentences(piece[a:b])[0][1]) for a, b in members]
    spans = _fitting(piece, [*lead_in, *members], _MOST_WORDS_LISTING)
    shown = "\n".join(piece[start:end] for start, end in spans)
    return Quote(item, piece, spans, shown + "\n…" * (len(spans) < len(lead_in) + len(members)))


def _fitting(piece: str, spans: Sequence[Span], most_words: int) -> list[Span]:
    """Return as many of the spans as fit. The first is cut if it must be."""
    kept: list[Span] = []
    for start, end in spans:
        words = list(re.finditer(r"\S+", piece[start:end]))
        if len(words) > most_words:
            return kept or [(start, start + words[most_words - 2].end())]
        kept.append((start, end))
        most_words -= len(words) + 1
    return kept


def _members(items: Sequence[Evidence]) -> Iterator[tuple[Evidence, str, Block, Span]]:
    for item in items:
        for piece in item.pieces:
            for block in blocks(piece):
                if block.form in ("table", "fields", "list"):
                    yield from ((item, piece, block, member) for member in block.members)


def _heading(item: Evidence, piece: str, span: Span) -> list[str]:
    """Return the nearest heading, if any. One may stand within a passage that was joined."""
    before = item.text[: item.text.find(piece) + span[0]]
    prose = (before[slice(*block.span)] for block in blocks(before) if block.form == "prose")
    within = re.findall(r"^#+ (.+)", "\n".join(prose), re.MULTILINE)
    return [*(each for each in item.passage.heading if "|" not in each), *within][-1:]


def _header(item: Evidence, piece: str, block: Block) -> list[str]:
    """Return a table's header: from above its rows, the headings, or another piece."""
    if block.lead_in:
        return cells(piece[slice(*block.lead_in)])
    own = [
        item.text[slice(*b.lead_in)] for b in blocks(item.text) if b.form == "table" and b.lead_in
    ]
    above = [each for each in item.passage.heading if "|" in each]
    return cells(next(iter([*above, *own]), ""))


def _label(text: str) -> list[str]:
    marker = LIST_MARKER.match(text)
    label, colon, value = text[marker.end() if marker else 0 :].partition(": ")
    return [label] if colon and value.strip() else []


def _keys(text: str) -> frozenset[object]:
    """Return the text's terms, with each identifier as one."""
    found, rest = identifiers(text), text
    for each in reversed(found):
        rest = f"{rest[: each.span[0]]} {rest[each.span[1] :]}"
    whole = [
        (each.label, re.sub(r"[-_]|(?<=\.\d)\.0$|(?<=\.\d\d)\.0$", "", each.value))
        for each in found
    ]
    return frozenset([*terms(rest), *whole])


def _lines(piece: str) -> list[Span]:
    return [match.span() for match in re.finditer(r"\S.*", piece)]
