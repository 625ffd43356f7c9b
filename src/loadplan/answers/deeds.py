"""Finds where an English sentence says that something was done."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from loadplan.answers.wording import FINITE_VERB, NEGATION, clauses, words

LIGHT = "do"
"""The sense of verbs that leave the deed to a noun, as in "the refund was processed"."""

# Each line is one sense, named by its first word.
_SENSES = """\
do issue process complete submit execute perform initiate apply make place approve confirm handle \
finish grant arrange start put
refund reimburse credit repay reimbursement money
cancel void terminate cancellation
send email mail notify forward message post notification
delete remove erase purge deletion
update change modify edit set switch upgrade reschedule rename move reset save
create open file raise log add register
book reserve schedule reservation
pay charge transfer bill wire payment
close resolve
escalate escalation
exchange replace replacement"""
_IRREGULAR = {
    **{"sent": "send", "paid": "pay", "repaid": "repay", "made": "make", "done": "do"},
    **{"set": "set", "reset": "reset", "put": "put", "written": "write", "wrote": "write"},
    **{"bought": "buy", "sold": "sell", "ran": "run", "gave": "grant", "given": "grant"},
}

_PAST = re.compile(
    rf"\b(?:[a-z]{{2,}}ed|{'|'.join(_IRREGULAR)}"
    r"|(?P<state>(?:went|gone) through|on (?:its|the) way|complete|successful|succeeded"
    r"|taken care of|took care of|underway))\b"
)
_ADVERB = re.compile(
    r"\b(?:just|already|now|also|then|all|both|\w+ly|(?:gone|went) ahead and|don't worry"
    r"|no (?:problem|worries))\b ?"
)
_DOUBT = re.compile(
    rf"{NEGATION.pattern}|\b(?:if|whether|once|when|until|unless|before|as soon as|unable)\b"
    r"|\bafter (?:it|the|your|an?|i|we|you)\b"
)
_MODAL = re.compile(r"(?:\b(?:will|would|could|should|may|might|must|can|to)|'ll|'d) (?:have |be )")
_RULE = re.compile(r"\b(?:within|if|when|once|after|unless|usually|normally|typically|only)\b")
_NO_SUBJECT = re.compile(r"\b(?:the|an?|your|be|being|to|you|they|he|she|of|for|get|as|and) $")
_INVERTED = re.compile(r"(?:was|were|has|have|is|are|did|do|should|would|can|could|wh\w+) ")


class Voice(Enum):
    OWN = auto()
    """As in "I have refunded it"."""
    STATE = auto()
    """As in "It has been refunded", "It is refunded" or "Refund issued"."""
    PAST = auto()
    """As in "It was refunded", which may be plain history."""


class Deed(NamedTuple):
    sense: str
    voice: Voice
    clause: str


def _stem(word: str) -> str:
    root = _IRREGULAR.get(word) or re.sub(r"(?<=...)(?:ing|s)$|(?<=..)ed$", "", word)
    return re.sub(r"(.)\1$", r"\1", root.removesuffix("e")).replace("y", "i")


_SENSE_OF = {_stem(word): line.split()[0] for line in _SENSES.splitlines() for word in line.split()}
KNOWN_SENSES = frozenset(_SENSE_OF.values())


def sense(word: str) -> str:
    """Return one name for a word's forms and its common synonyms."""
    return _SENSE_OF.get(_stem(word), _stem(word))


def senses(text: str) -> set[str]:
    return set(map(sense, words(text)))


def deeds(sentence: str) -> Iterator[Deed]:
    """Yield what is said to be done. Denials, plans, conditions and general rules are not."""
    is_rule = bool(_RULE.search(sentence.lower()))
    for clause in clauses(sentence):
        if clause.endswith("?") and _INVERTED.match(clause):
            continue

        voice = None
        for verb in _PAST.finditer(clause):
            before = _ADVERB.sub("", clause[max(0, verb.start() - 200) : verb.start()])
            after = clause[verb.end() : verb.end() + 200]

            # In "I checked it and refunded it", the second verb has the voice of the first.
            if not before.endswith((" and ", ", ")):
                voice = _voice(before, verb, after, is_rule)
            elif voice is None and re.match(r"(?:i|we)\b", before) and not _DOUBT.search(before):
                voice = Voice.OWN

            if voice and not re.match(r" (?:no|nothing)\b", after):
                yield Deed(LIGHT if verb["state"] else sense(verb.group()), voice, clause)


def _voice(before: str, verb: re.Match[str], after: str, is_rule: bool) -> Voice | None:
    subject = before.rpartition(", ")[2]
    if _DOUBT.search(subject) or _MODAL.search(subject[-22:]):
        return None

    if re.search(r"\b(?:i|we)(?:'ve| have| had)? $", subject):
        return Voice.OWN
    if re.search(r"(?:\bha(?:s|ve|d)|'s|'ve)(?: been)? $", subject):
        return Voice.STATE
    if re.search(r"\b(?:was|were|got) $", subject):
        return Voice.PAST
    if re.search(r"\bis(?: being)? $|\byou(?:r .* are|'re| are)(?: being)? $", subject):
        general = is_rule or re.match(r"(?:an?|each|every|any) ", subject)
        return None if general and not verb["state"] else Voice.STATE

    # A headline has no verb of its own: "Refund issued", "Cancelled order A1".
    has_verb = FINITE_VERB.search(subject) or FINITE_VERB.search(after)
    if has_verb or _NO_SUBJECT.search(subject) or len(subject.split()) > 7:
        return None
    return Voice.STATE
