"""A reply and all that the checks hold it against."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from loadplan.answers.attribution import Attribution, attribute, quoted_from
from loadplan.answers.grounds import Ground, grounds_of
from loadplan.answers.parse import Draft
from loadplan.answers.sentences import Sentence, SentenceType, split, with_types
from loadplan.core.answer import Status
from loadplan.core.items import Item, Kind
from loadplan.core.packet import Inference, Packet
from loadplan.models.classifier import SentenceVectors
from loadplan.policies.answer import AnswerPolicy
from loadplan.text.figures import figures

MOST_JUDGED = 80
"""Claims in one reply. Any further ones stay `unverified`."""

_LONGEST_LABEL = 3
_EVIDENCE_WORDS = 80
_EVIDENCE_WORDS_FOR_CHAT = 400


@dataclass(frozen=True)
class Finding:
    """What a check has against a sentence, or against the whole reply."""

    sentence: Sentence | None
    message: str
    """What to mend, in words for the model."""
    certain: bool = True
    """A certain fault fails. A doubt only marks the claim `unverified`."""


class WriteTool(NamedTuple):
    name: str
    description: str
    performed: bool
    """It has taken effect on this thread."""


@dataclass(frozen=True)
class Writes:
    """What the ledger says of the agent's writes."""

    tools: Sequence[WriteTool] = ()
    done: Sequence[Item] = ()
    """The results of those that took effect in this turn."""
    not_done: Sequence[Item] = ()
    """The results of those that did not, and were not done later in the turn."""


class Review:
    """Each part is worked out when a check first needs it, so a model loads only if it must."""

    def __init__(
        self,
        draft: Draft,
        packet: Packet,
        policy: AnswerPolicy,
        writes: Writes,
        earlier_replies: Sequence[str] = (),
    ) -> None:
        self.draft = draft
        self.packet = packet
        self.policy = policy
        self.writes = writes
        self.earlier_replies = earlier_replies
        """Those that the user was given, and that the request showed."""
        self.grounds = grounds_of(packet)
        self.citable = {ground.item.handle: ground for ground in self.grounds if ground.item.handle}
        self.embeddings = SentenceVectors()
        self.inferences: dict[Sentence, Inference] = {}

    @cached_property
    def sentences(self) -> list[Sentence]:
        """The reply's, and then those of the contract's other fields, which have no span."""
        draft = self.draft
        if draft.is_data:
            said = [each for field in draft.fields for each in self._in_field(*field)]
            return with_types([replace(each, span=(0, 0)) for each in said], self.embeddings)

        body = split(draft.text, self.citable)
        # The user's own question, named as what is missing, claims nothing however it is worded.
        others = [draft.reason, *draft.missing, *(dispute.about for dispute in draft.disputes)]
        notes = [split(text, self.citable) for text in others if text not in self.packet.question]
        said = [*body, *(replace(each, span=(0, 0)) for note in notes for each in note)]

        listed = tuple(dict.fromkeys(reference.handle for reference in draft.listed))
        said = [self._quoting(each, listed) for each in said]
        typed = with_types(said, self.embeddings)
        return [self._in_context(each, place, listed) for place, each in enumerate(typed)]

    @cached_property
    def claims(self) -> list[Sentence]:
        stated = [sentence for sentence in self.sentences if sentence.is_claim]
        # A bare yes or no leans on the sentences beside it, unless there are none.
        return stated or [each for each in self.sentences if each.type is SentenceType.YES_OR_NO]

    def cited(self, sentence: Sentence) -> list[Ground]:
        return [self.citable[handle] for handle in sentence.handles if handle in self.citable]

    @cached_property
    def attributions(self) -> dict[Sentence, Attribution]:
        """A cited claim is held against what it cites, and any other against all that was shown."""
        most_words = _EVIDENCE_WORDS_FOR_CHAT if self.policy.chat_judge else _EVIDENCE_WORDS
        found = {}
        for claim in self.claims:
            grounds = self.cited(claim) or self.grounds
            # The user's request to do something is no sign that it was done.
            if claim.type is SentenceType.ACTION_REPORT:
                grounds = [ground for ground in grounds if ground.is_data]

            if source := quoted_from(claim.text, grounds):
                found[claim] = Attribution((source,), claim.text, 1, 0, literal=True)
            else:
                embeddings = self.embeddings if self.policy.checks("support") else None
                found[claim] = attribute(claim.text, grounds, most_words, embeddings)
        return found

    @cached_property
    def questions(self) -> dict[Sentence, tuple[str, str]]:
        """The evidence and the claim, for each claim that the judge must weigh."""
        asked = [
            (claim, (attribution.evidence, claim.text))
            for claim, attribution in self.attributions.items()
            if attribution.evidence and not attribution.literal and self.is_held_to_source(claim)
        ]
        return dict(asked[:MOST_JUDGED]) if self.policy.checks("support") else {}

    def take(self, inferences: Sequence[Inference]) -> None:
        """Take the judge's answers to `questions`, in their order."""
        self.inferences = dict(zip(self.questions, inferences, strict=True))

    def is_held_to_source(self, claim: Sentence) -> bool:
        return bool(claim.handles) or self.policy.citations != "optional"

    @cached_property
    def disputes(self) -> list[list[str]]:
        """The handles of each set of passages that give different answers."""
        sides: dict[tuple[str, str], list[str]] = {}
        for item in self.packet.items:
            if item.dispute and item.kind is Kind.EVIDENCE:
                sides.setdefault((item.group, item.dispute), []).append(item.handle)
        return [handles for handles in sides.values() if len(handles) > 1]

    def _in_field(self, key: str, text: str) -> list[Sentence]:
        """A field of a few words is a label, unless it holds a figure or a handle."""
        if len(text.split()) > _LONGEST_LABEL:
            return split(text, self.citable)
        # "S3" may as well be a product, so only a handle that was shown is read as one.
        if (handle := text.strip("[] ")) in self.citable:
            return [Sentence(text, (0, 0), (handle,), SentenceType.NO_CLAIM)]

        stated = split(f"{key.replace('_', ' ')}: {text}", self.citable) if figures(text) else []
        return [replace(each, type=SentenceType.STATEMENT) for each in stated]

    def _quoting(self, sentence: Sentence, listed: tuple[str, ...]) -> Sentence:
        """What a cited source says word for word is a statement, even if it reads as a greeting."""
        handles = sentence.handles or listed
        cited = [self.citable[handle] for handle in handles if handle in self.citable]
        is_quote = sentence.type is None and quoted_from(sentence.text, cited)
        return replace(sentence, type=SentenceType.STATEMENT) if is_quote else sentence

    def _in_context(self, sentence: Sentence, place: int, listed: tuple[str, ...]) -> Sentence:
        # In a reply that declines, the first sentence names the gap or gives the reason.
        declines = self.draft.status in (Status.MISSING_EVIDENCE, Status.REFUSED)
        explains = declines and (place == 0 or sentence.span == (0, 0)) and not sentence.handles
        if explains and sentence.type is SentenceType.STATEMENT:
            return replace(sentence, type=SentenceType.ABSTENTION)
        if sentence.is_claim and not sentence.handles:
            return replace(sentence, handles=listed)
        return sentence
