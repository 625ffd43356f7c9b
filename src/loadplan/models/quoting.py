"""Chooses what `reader` quotes: a row, a field, a whole list, code, an overview or sentences."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from loadplan.core.items import Item, Span
from loadplan.models.encoders import rerank
from loadplan.models.extractive_qa import (
    AnswerCandidate,
    answer_candidates,
    excerpts,
    is_open,
    is_yes_or_no,
    most_relevant,
    relevance,
)
from loadplan.models.language import other_language
from loadplan.text.identifiers import constraints, identifiers, subject_of
from loadplan.text.sentences import LIST_MARKER, sentences
from loadplan.text.structure import Block, blocks, cells
from loadplan.text.terms import terms

MOST_WORDS = 40
_MOST_WORDS_EXPLAINING = 90
_MOST_WORDS_LISTING = 130
_LONGEST_KEY_WORDS = 6
_MOST_ROWS = 10
_LEAST_COVERAGE = 0.6
_LEAST_SENTENCE_SCORE = -1.0
_ASKS_FOR_OUTLINE = terms("sections outline contents")


class Quote(NamedTuple):
    item: Item
    piece: str
    spans: Sequence[Span]
    shown: str = ""
    """What stands in the reply, if that is not the quoted words themselves."""


def quotes_for(question: str, evidence: Sequence[Item], reranker: str) -> list[Quote]:
    """Return what answers the question, or nothing."""
    if opened := [item for item in evidence if item.opened]:
        return _overview(question, opened)

    items = most_relevant(item for item in evidence if may_answer(question, item, evidence))
    if named := _looked_up(question, items):
        return named
    if other_language(question):
        return _best_sentence(question, items, reranker)

    best = next((each for each in answer_candidates(question, items) if each.answers), None)
    return [_around(best, reranker)] if best else []


def may_answer(question: str, item: Item, evidence: Sequence[Item]) -> bool:
    """A passage that lacks a version or code in the question does not answer for it."""

    def text_of(each: Item) -> str:
        return f"{subject_of(each)}\n{each.shown}"

    families: dict[tuple[str, str], list[bool]] = {}
    for wanted in constraints(question):
        # An order's number is in no policy. It binds only where the sources have its like.
        is_common = any(
            wanted.is_in(t) or wanted.has_rival_in(t) for t in map(subject_of, evidence)
        )
        binds = is_common or wanted.kind != "number" or wanted.has_rival_in(item.shown)
        families.setdefault(wanted.family, []).append(not binds or wanted.is_in(text_of(item)))
    return all(map(any, families.values())) or bool(item.via)


def _overview(question: str, opened: Sequence[Item]) -> list[Quote]:
    opening, outline = (
        max(opened, key=lambda i: i.worth or 0),
        min(opened, key=lambda i: i.worth or 0),
    )
    if terms(question) & _ASKS_FOR_OUTLINE:
        piece = outline.pieces[0]
        return [Quote(outline, piece, _fitting(piece, _lines(piece), _MOST_WORDS_LISTING))]

    piece = opening.pieces[0]
    prose = [member for block in blocks(piece) if block.form == "prose" for member in block.members]
    return [
        Quote(opening, piece, _fitting(piece, prose or sentences(piece), _MOST_WORDS_EXPLAINING))
    ]


def _looked_up(question: str, items: Sequence[Item]) -> list[Quote]:
    """Return the rows, fields or entries whose key the question names."""
    asked = _keys(question)
    found: list[tuple[tuple[int, float], Quote]] = []
    for item, piece, block, member in _members(items):
        text = piece[slice(*member)]
        names = cells(text) if block.form == "table" else _label(text)
        keys = [_keys(name) for name in names if len(name.split()) <= _LONGEST_KEY_WORDS]
        named = frozenset().union(*(key for key in keys if key <= asked))

        quote = _member(item, piece, block, member)
        known = _keys(f"{subject_of(item)}\n{quote.shown}")
        covered = len(asked & known) >= _LEAST_COVERAGE * len(asked) or block.form == "table"
        has_all = all(
            each.is_in(f"{item.cited.title}\n{subject_of(item)}\n{text}")
            for each in constraints(question)
        )
        if named - _keys(subject_of(item)) and covered and has_all:
            found.append(((len(named), relevance(item)), quote))

    best = max((fit for fit, _ in found), default=None)
    return [quote for fit, quote in found if fit == best][:_MOST_ROWS]


def _around(candidate: AnswerCandidate, reranker: str) -> Quote:
    """Return the whole unit in which the answer lies."""
    item, piece, question = candidate.item, candidate.piece, candidate.question
    explains = is_open(question) or is_yes_or_no(question)
    at = candidate.span.start
    if explains or candidate.span.score < 0:
        at = _likeliest(candidate, reranker)

    parts = blocks(piece)
    block = next((each for each in parts if each.span[1] > at), parts[-1])
    member = next((each for each in block.members if each[1] > at), block.members[-1])
    block = next((each for each in parts if each.lead_in == member), block)

    if block.form == "prose":
        if at == candidate.span.start and not explains:
            return Quote(item, piece, excerpts(candidate, MOST_WORDS, alone=False))
        following = block.members[block.members.index(member) :][:2]
        return Quote(
            item,
            piece,
            _fitting(piece, following, _MOST_WORDS_EXPLAINING if explains else MOST_WORDS),
        )

    lead_in = [block.lead_in] if block.lead_in and block.form != "table" else []
    own = terms(piece[slice(*member)]) - terms(item.names)
    for other in (*lead_in, *block.members):
        own -= terms(piece[slice(*other)]) if other != member else frozenset()
    if block.form == "fields" or (member in block.members and own & terms(question)):
        if block.form in ("table", "fields"):
            return _member(item, piece, block, member)
        return Quote(item, piece, _fitting(piece, [*lead_in, member], _MOST_WORDS_EXPLAINING))
    return _whole(item, piece, block)


def _likeliest(candidate: AnswerCandidate, reranker: str) -> int:
    """Return where the best sentence or block begins. The extractor finds names, not reasons."""
    piece, starts, texts = candidate.piece, [], []
    for block in blocks(piece):
        lead_in = piece[slice(*block.lead_in)] if block.lead_in else ""
        for start, end in block.members:
            starts.append(start)
            texts.append(f"{lead_in} {piece[start:end]}".strip())

    scores = rerank(candidate.question, texts, reranker)
    best = starts[scores.index(max(scores))]
    holder = max((start for start in starts if start <= candidate.span.start), default=None)
    return candidate.span.start if best == holder else best


def _best_sentence(question: str, items: Sequence[Item], reranker: str) -> list[Quote]:
    """The extractor reads only English, so the reranker chooses alone."""
    best = [item for item in items[:1] if relevance(item) >= _LEAST_SENTENCE_SCORE]
    options = [
        (item, piece, span) for item in best for piece in item.pieces for span in sentences(piece)
    ]
    scores = rerank(question, [piece[slice(*span)] for _, piece, span in options], reranker)
    if not scores:
        return []
    item, piece, span = options[scores.index(max(scores))]
    return [Quote(item, piece, _fitting(piece, [span], _MOST_WORDS_EXPLAINING))]


def _member(item: Item, piece: str, block: Block, member: Span) -> Quote:
    """A row comes with its heading, and each of its cells with the name of its column."""
    text = piece[slice(*member)]
    if block.form != "table":
        marker = LIST_MARKER.match(text)
        return Quote(item, piece, [member], " ".join(text[marker.end() if marker else 0 :].split()))

    header = _header(item, piece, block)
    names = header if len(header) == len(cells(text)) else [""] * len(cells(text))
    named = zip(names, cells(text), strict=True)
    row = "; ".join(f"{name}: {cell}" if name else cell for name, cell in named if cell)
    headings = [each for each in item.cited.heading if "|" not in each]
    return Quote(item, piece, [member], f"{headings[-1]} - {row}" if headings else row)


def _whole(item: Item, piece: str, block: Block) -> Quote:
    """Quote every member. Where they are long, each gives its first sentence or cell."""
    members = list(block.members)
    if block.form == "table":
        firsts = [cells(piece[slice(*member)])[0] for member in members]
        headings = [each for each in item.cited.heading if "|" not in each][-1:]
        return Quote(
            item, piece, [block.span], ": ".join([*headings, ", ".join(filter(None, firsts))])
        )

    if block.form == "list" and len(piece[slice(*block.span)].split()) > _MOST_WORDS_LISTING:
        members = [(a, a + sentences(piece[a:b])[0][1]) for a, b in members]
    lead_in = [block.lead_in] if block.lead_in else []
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


def _members(items: Sequence[Item]) -> Iterator[tuple[Item, str, Block, Span]]:
    for item in items:
        for piece in item.pieces:
            for block in blocks(piece):
                if block.form in ("table", "fields", "list"):
                    yield from ((item, piece, block, member) for member in block.members)


def _header(item: Item, piece: str, block: Block) -> list[str]:
    """The header is above the rows, or in an earlier piece, or among the passage's headings."""
    if block.lead_in:
        return cells(piece[slice(*block.lead_in)])
    own = [
        item.text[slice(*b.lead_in)] for b in blocks(item.text) if b.form == "table" and b.lead_in
    ]
    above = [each for each in item.cited.heading if "|" in each]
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
