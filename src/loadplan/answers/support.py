"""Whether what a claim cites really says it. The judge is asked only where words cannot tell."""

import re
from collections.abc import Iterator, Mapping, Sequence

from loadplan.answers.claims import Claim
from loadplan.answers.quotes import best_quote
from loadplan.answers.records import borne_out
from loadplan.answers.wording import FINITE_VERB, NEGATION, YES_OR_NO, keywords, plain, words
from loadplan.core.items import Item
from loadplan.core.packet import Judge
from loadplan.text.figures import figures as facts
from loadplan.text.figures import unsupported
from loadplan.text.sentences import LIST_MARKER, sentences

_SHORT_ANSWER_WORDS = 6
_FRAME = re.compile(
    r"^(?:(?:and|but|while|whereas|however|so|also|or|versus|vs\.?),? )?"
    r"(?:(?:yes|no)[,:;!] |(?:according to|based on|per)[^,]{0,50}, |the answer is "
    r"|[\w ]{0,30}(?:disagree|conflict|differ)[\w ]{0,40}[:;,] )?"
    r"(?:[\w' ]{0,30}?\b(?:says?|states?)(?: that)?:? )?",
    re.IGNORECASE,
)
_CONJUNCTION = re.compile(r",? (?:and|but|while|whereas) |; ")
_TABLE = re.compile(r"(?:^[ \t]*\|.*\n?){2,}", re.MULTILINE)
_BREAK = re.compile(r"[,;:()]| but | and ")
_DENIES_NEXT = re.compile(rf"(?:{NEGATION.pattern})[ -](?:(?:be|been|a|an|the|longer) )?$")


def supported(claim: Claim, citable: Mapping[str, Item], judge: Judge) -> bool:
    """A claim stands if it is backed whole, or if each of its parts is."""
    if claim.parts and all(supported(part, citable, judge) for part in claim.parts):
        return True

    items = [citable[handle] for handle in claim.handles]
    records = [item for item in items if not item.passage]
    if records:
        # With a passage beside it, there is no telling which words are the record's.
        return not claim.parts and (records != items or borne_out(claim.text, records))

    if _backed(claim.text, items, judge):
        return True

    halves = _CONJUNCTION.split(claim.text)
    statements = len(halves) > 1 and all(FINITE_VERB.search(plain(half)) for half in halves)
    return statements and all(_backed(half, items, judge) for half in halves)


def is_extract(claim: str, items: Sequence[Item]) -> bool:
    """Whether the claim is an item's own words, with no negation cut away."""
    wanted = words(claim)
    if not wanted:
        return False

    pattern = re.compile(r"(?<![a-z\d])" + r"[\W_]*".join(map(re.escape, wanted)) + r"(?![a-z\d])")
    is_statement = bool(FINITE_VERB.search(plain(claim))) or len(wanted) > _SHORT_ANSWER_WORDS
    for text in (text for item in items for text in (*item.pieces, _label(item))):
        source = plain(text)
        for match in pattern.finditer(source):
            before = source[max(0, match.start() - 200) : match.start()]
            if not _drops_negation(before, source[match.end() :], is_statement):
                return True
    return False


def _drops_negation(before: str, after: str, is_statement: bool) -> bool:
    if _DENIES_NEXT.search(before):
        return True
    if not is_statement:
        return False

    clause = _BREAK.split(re.split(r"[.!?] ", before)[-1])[-1]
    return bool(NEGATION.search(clause) or NEGATION.match(after.removeprefix(" ")))


def _backed(claim: str, items: Sequence[Item], judge: Judge) -> bool:
    marker = LIST_MARKER.match(claim)
    unmarked = claim[marker.end() if marker else 0 :].replace("*", "")
    if is_extract(unmarked, items):
        return True

    statement = _FRAME.sub("", unmarked, count=1)
    if not keywords(statement) or YES_OR_NO.fullmatch(plain(statement)):
        return True
    if is_extract(statement, items) or _is_short_answer(statement, items):
        return True
    if _differs_by_not(statement, items) or _borrows_figure(statement, items):
        return False

    rows = [row for item in items for row in _table_rows(item)]
    if any(_is_in_row(statement, header, row) for header, row in rows):
        return True
    return any(judge.supports([(premise, statement)])[0] for premise in _premises(statement, items))


def _differs_by_not(statement: str, items: Sequence[Item]) -> bool:
    """Whether the claim is a source's words but for a "not". The judge misses it in a long one."""

    def spelled(text: str, without: str = "") -> str:
        return f" {' '.join(word for word in words(text) if word != without)} "

    pieces = [piece for item in items for piece in item.pieces]
    if any(spelled(statement) in spelled(piece) for piece in pieces):
        return False
    return any(spelled(statement, "not") in spelled(piece, "not") for piece in pieces)


def _borrows_figure(statement: str, items: Sequence[Item]) -> bool:
    """Whether the claim's words fit one sentence, and its figure is taken from another."""
    figured = [text for text in _sentences_of(items) if facts(text)]
    holders = [text for text in figured if not unsupported(statement, [text])]
    if not facts(statement) or not holders:
        return False

    wanted = keywords(statement)
    held = wanted & keywords(" ".join(holders))
    others = (wanted & keywords(text) for text in figured if text not in holders)
    return any(len(shared - held) >= 2 and len(held - shared) <= 1 for shared in others)


def _sentences_of(items: Sequence[Item]) -> list[str]:
    pieces = (piece for item in items for piece in item.pieces)
    return [piece[start:end] for piece in pieces for start, end in sentences(piece)]


def _table_rows(item: Item) -> Iterator[tuple[str, str]]:
    """Yield each row of a Markdown table, with the table's header."""
    for table in _TABLE.finditer("\n".join(item.pieces)):
        header, *rows = table.group().splitlines()
        yield from ((header, row) for row in rows)


def _is_in_row(statement: str, header: str, row: str) -> bool:
    """The judge cannot read a table. A claim stands if one row has all but its verb."""
    names_row = keywords(row.strip(" |").partition("|")[0]) & keywords(statement)
    beyond = keywords(FINITE_VERB.sub("", plain(statement))) - keywords(f"{header} {row}")
    denies = bool(NEGATION.search(plain(statement))) != bool(NEGATION.search(plain(row)))
    return bool(names_row) and not beyond and not denies


def _is_short_answer(statement: str, items: Sequence[Item]) -> bool:
    """A few words with no verb are no hypothesis. They stand if a plain sentence has them all."""
    if len(words(statement)) > _SHORT_ANSWER_WORDS or FINITE_VERB.search(plain(statement)):
        return False

    wanted = keywords(statement)
    said = _sentences_of(items)
    return any(wanted <= keywords(text) and not NEGATION.search(plain(text)) for text in said)


def _premises(statement: str, items: Sequence[Item]) -> list[str]:
    """Return the evidence from narrow to wide: a small model loses its way in a long premise."""
    quotes = [best_quote(statement, item) for item in items]
    labelled = [f"{_label(item)}: {quote}" for item, quote in zip(items, quotes, strict=True)]
    whole = [f"{_label(item)}: {item.shown}" for item in items]
    premises = (" ".join(texts).removeprefix(": ") for texts in (quotes, labelled, whole))
    return list(dict.fromkeys(premises))


def _label(item: Item) -> str:
    if item.passage:
        return ", ".join(filter(None, (item.passage.title, *item.passage.heading)))
    return " ".join(map(str, item.call.args.values())) if item.call else ""
