"""Splits a source on its structure into passages that the embedder reads whole."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt

from loadplan.core.documents import Excerpt, Source
from loadplan.core.items import Span

_MARKDOWN = MarkdownIt("commonmark").enable("table").disable("inline")
_COMMENT = re.compile(r"\s*<!--(?:(?!-->).)*-->\s*", re.DOTALL)
_LONGEST_HEADING = 300

# Where a block that is too long may be cut, best first: between paragraphs, list items or table
# rows, sentences, lines, words, and last of all anywhere.
_CUTS = tuple(
    re.compile(pattern)
    for pattern in (
        r"\n[ \t]*\n",
        r"\n(?=[ \t]*(?:[-*+|]|\d+[.)]) )|(?<=\|)\n",
        r"(?<=[.!?])[\"'”’)\]]*\s+(?![a-z])|[。！？]",
        r"\n",
        r"\s+",
        r"(?s).{1,16}",
    )
)

# A tokenizer may make one token of an endless word, so tokens alone do not bound a passage.
_MOST_CHARACTERS_A_TOKEN = 12


class _Block(NamedTuple):
    span: Span
    heading: tuple[str, ...]
    header: str = ""
    """For a table, its first row."""


def opening_heading(text: str) -> str:
    """Return the top-level heading that a text opens with, if it opens with one."""
    tokens = _MARKDOWN.parse(text[:2000])
    return _one_line(tokens[1].content) if tokens and tokens[0].tag == "h1" else ""


def split(source: Source, token_starts: Callable[[str], list[int]], limit: int) -> list[Excerpt]:
    """Return passages that each fit in `limit` tokens together with their title and headings."""
    text, title = source.text, source.fields.title
    line_starts = [0, *(match.end() for match in re.finditer(r"\r\n?|\n", text))]
    tokens = token_starts(text)

    def context(heading: tuple[str, ...]) -> tuple[str, int]:
        """Return what is searched with a passage, and how many tokens that leaves for it."""
        whole = " > ".join(dict.fromkeys(filter(None, (title, *heading))))
        starts = token_starts(whole) if whole else []
        most = limit // 3
        kept = whole[: starts[most]] if len(starts) > most else whole
        # A cut inside a word can give either half a token or two more.
        return kept, limit - min(len(starts), most) - 4

    def fits(span: Span, room: int) -> bool:
        size = bisect_left(tokens, span[1]) - bisect_left(tokens, span[0])
        return size <= room and span[1] - span[0] <= room * _MOST_CHARACTERS_A_TOKEN

    def pieces(span: Span, room: int, level: int = 0) -> Iterator[Span]:
        if fits(span, room) or level == len(_CUTS):
            yield span
            return
        cuts = [match.end() for match in _CUTS[level].finditer(text, *span)]
        for piece in zip([span[0], *cuts], [*cuts, span[1]], strict=True):
            yield from pieces(piece, room, level + 1)

    contexts: dict[tuple[str, ...], tuple[str, int]] = {}
    packed: list[tuple[Span, tuple[str, ...]]] = []
    for block in _blocks(source, line_starts):
        continued = (*block.heading, block.header) if block.header else block.heading
        for heading in {block.heading, continued} - contexts.keys():
            contexts[heading] = context(heading)

        for start, end in pieces(block.span, contexts[continued][1]):
            if packed:
                (first, last), heading = packed[-1]
                adjoins = heading in (block.heading, continued) and not text[last:start].strip()
                if adjoins and fits((first, end), contexts[heading][1]):
                    packed[-1] = ((first, end), heading)
                    continue
            packed.append(((start, end), block.heading if start == block.span[0] else continued))

    excerpts = []
    for (start, end), heading in packed:
        if passage := text[start:end].strip():
            start = text.index(passage, start)
            excerpt = Excerpt(
                text=passage,
                start=start,
                first_line=bisect_right(line_starts, start),
                last_line=bisect_right(line_starts, start + len(passage) - 1),
                heading=heading,
                context=contexts[heading][0],
            )
            excerpts.append(excerpt)
    return excerpts


def _blocks(source: Source, line_starts: list[int]) -> Iterator[_Block]:
    """Yield the paragraphs, lists, tables and code blocks, each with the headings above it."""
    text = source.text
    offsets = [*line_starts[bisect_left(line_starts, source.body_start) :], len(text)]
    tokens = _MARKDOWN.parse(text[source.body_start :])

    above: dict[str, str] = {}
    childless: tuple[str, _Block] | None = None
    covered = source.body_start
    for at, token in enumerate(tokens):
        if token.level or token.map is None:
            continue
        start, end = offsets[token.map[0]], offsets[token.map[1]]
        is_heading = token.type == "heading_open" and end - start <= _LONGEST_HEADING

        # A heading with nothing under it may be all that the text says on a matter.
        if childless and is_heading and token.tag <= childless[0]:
            yield childless[1]
        childless = None

        # The parser gives no token for a link's definition, such as a footnote.
        path = tuple(filter(None, above.values()))
        if text[covered:start].strip():
            yield _Block((covered, start), path)
        covered = end

        if is_heading:
            above = {tag: name for tag, name in above.items() if tag < token.tag}
            childless = (token.tag, _Block((start, end), tuple(filter(None, above.values()))))
            above[token.tag] = _one_line(tokens[at + 1].content)
        elif token.type == "table_open":
            yield _Block((start, end), path, _one_line(text[start : offsets[token.map[0] + 1]]))
        elif token.type != "hr" and not _COMMENT.fullmatch(text, start, end):
            yield _Block((start, end), path)

    if text[covered:].strip():
        yield _Block((covered, len(text)), tuple(filter(None, above.values())))
    elif childless:
        yield childless[1]


def _one_line(text: str) -> str:
    return " ".join(text.split())
