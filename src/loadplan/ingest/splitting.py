"""Splits a source on its structure into passages that the embedder reads whole."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt

from loadplan.core.documents import Excerpt, Part, Source
from loadplan.core.items import Span

_MARKDOWN = MarkdownIt("commonmark").enable("table").disable("inline")
_COMMENT = re.compile(r"\s*<!--(?:(?!-->).)*-->\s*", re.DOTALL)
_DEFINITION = re.compile(r"\n[ \t]*\n(?=\S)")
_STRETCH = re.compile(r"(?s).{1,50000}\S{0,1000}")
_LONGEST_HEADING = 300
_LONGEST_HEADER = 2000

TokenStarts = Callable[[str], list[int]]

# Where a block that is too long may be cut, best first: between paragraphs, list items or table
# rows (but not beside a ruler), sentences, lines, words, and last of all anywhere.
_CUTS = tuple(
    re.compile(pattern)
    for pattern in (
        r"\n[ \t]*\n",
        r"(?<!-- \|)(?:\n(?=[ \t]*(?:[-*+|]|\d+[.)]) )|(?<=\|)\n)(?![ \t]*\| ?:?---)",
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

    @property
    def above(self) -> tuple[str, ...]:
        return (*self.heading, self.header)


def opening_heading(text: str) -> str:
    """Return the top-level heading that a text opens with, if it opens with one."""
    tokens = _MARKDOWN.parse(text[:2000])
    return _one_line(tokens[1].content) if tokens and tokens[0].tag == "h1" else ""


def split(source: Source, token_starts: TokenStarts, limit: int) -> list[Excerpt]:
    """Return passages that each fit in `limit` tokens together with their title and headings."""
    parts = source.parts or (Part(start=0, lines=True),)
    ends = [*(part.start for part in parts[1:]), len(source.text)]

    @cache
    def context(above: tuple[str, ...]) -> tuple[str, int]:
        """Return what is searched with a passage, and how many tokens that leaves for it."""
        whole = " > ".join(dict.fromkeys(filter(None, (source.title, *above))))
        starts = token_starts(whole) if whole else []
        most = limit // 3
        kept = whole[: starts[most]] if len(starts) > most else whole
        # A cut inside a word can give either half a token or two more.
        return kept, limit - min(len(starts), most) - 4

    excerpts = []
    for part, part_end in zip(parts, ends, strict=True):
        text = source.text[part.start : part_end]
        line_starts = [0, *(match.end() for match in re.finditer(r"\r\n?|\n", text))]
        blocks = _blocks(text, part, source.body_start, line_starts)

        for block in _packed(text, blocks, _tokens(text, token_starts), context):
            # Code keeps the indentation of its first line.
            passage = text[slice(*block.span)].rstrip()
            passage = passage.lstrip("\n" if part.syntax == "code" else None)
            if passage:
                start = text.index(passage, block.span[0])
                excerpt = Excerpt(
                    text=passage,
                    start=part.start + start,
                    part=part.name,
                    first_line=_number(part, bisect_right(line_starts, start)),
                    last_line=_number(part, bisect_right(line_starts, start + len(passage) - 1)),
                    unit="row" if part.rows else "line",
                    heading=block.heading,
                    header=block.header,
                    context=context(block.above)[0],
                )
                excerpts.append(excerpt)
    return excerpts


def _number(part: Part, line: int) -> int:
    if part.rows:
        return part.rows[line - 1]
    return line if part.lines else 0


def _tokens(text: str, token_starts: TokenStarts) -> list[int]:
    """Tokenize a stretch at a time: a tokenizer needs a hundred times the size of its text."""
    return [
        stretch.start() + start
        for stretch in _STRETCH.finditer(text)
        for start in token_starts(stretch[0])
    ]


def _packed(
    text: str,
    blocks: Iterable[_Block],
    tokens: list[int],
    context: Callable[[tuple[str, ...]], tuple[str, int]],
) -> list[_Block]:
    """Cut the blocks that are too long, and join those that fit together under one heading."""

    def fits(span: Span, block: _Block) -> bool:
        room = context(block.above)[1]
        size = bisect_left(tokens, span[1]) - bisect_left(tokens, span[0])
        return size <= room and span[1] - span[0] <= room * _MOST_CHARACTERS_A_TOKEN

    def pieces(span: Span, block: _Block, level: int = 0) -> Iterator[Span]:
        if fits(span, block) or level == len(_CUTS):
            yield span
            return
        cuts = [match.end() for match in _CUTS[level].finditer(text, *span)]
        for piece in zip([span[0], *cuts], [*cuts, span[1]], strict=True):
            yield from pieces(piece, block, level + 1)

    packed: list[_Block] = []
    for block in blocks:
        for start, end in pieces(block.span, block):
            if packed:
                last = packed[-1]
                same = last.heading == block.heading and last.header in ("", block.header)
                joined = (last.span[0], end)
                if same and not text[last.span[1] : start].strip() and fits(joined, last):
                    packed[-1] = last._replace(span=joined)
                    continue
            header = "" if start == block.span[0] else block.header
            packed.append(_Block((start, end), block.heading, header))
    return packed


def _blocks(text: str, part: Part, body_start: int, line_starts: list[int]) -> Iterable[_Block]:
    whole = (0, len(text))
    if part.syntax == "markdown":
        return _markdown_blocks(text, body_start, line_starts, converted=not part.lines)

    if part.syntax == "table":
        return [_Block(whole, (), _header(text[: line_starts[1]]))]
    if part.syntax == "code":
        cuts = [match.end() for match in _DEFINITION.finditer(text)]
        return [_Block(span, ()) for span in zip([0, *cuts], [*cuts, len(text)], strict=True)]
    return [_Block(whole, ())]


def _header(line: str) -> str:
    return _one_line(line)[:_LONGEST_HEADER]


def _markdown_blocks(
    text: str, body_start: int, line_starts: list[int], converted: bool
) -> Iterator[_Block]:
    """Yield the paragraphs, lists, tables and code blocks, each with the headings above it."""
    offsets = [*line_starts[bisect_left(line_starts, body_start) :], len(text)]
    tokens = _MARKDOWN.parse(text[body_start:])

    above: dict[str, str] = {}
    childless: tuple[str, _Block] | None = None
    covered = body_start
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
            # The title of a paper or a slide is often a statement, so it can be quoted too.
            if converted and at == 0:
                childless = None
                yield _Block((start, end), tuple(filter(None, above.values())))
        elif token.type == "table_open":
            yield _Block((start, end), path, _header(text[start : offsets[token.map[0] + 1]]))
        elif token.type != "hr" and not _COMMENT.fullmatch(text, start, end):
            yield _Block((start, end), path)

    if text[covered:].strip():
        yield _Block((covered, len(text)), tuple(filter(None, above.values())))
    elif childless:
        yield childless[1]


def _one_line(text: str) -> str:
    return " ".join(text.split())
