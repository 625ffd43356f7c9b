"""A reply and all that the checks hold it against."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from loadplan.answers.basis import Basis, find_basis
from loadplan.answers.grounds import Ground, grounds_of
from loadplan.answers.parse import JsonDraft
from loadplan.answers.sentences import Sentence, SentenceType, in_json, split, with_types
from loadplan.core.answer import Draft, Status
from loadplan.core.items import ErasedResult, Item, ToolResult
from loadplan.core.packet import Classifier, Inference, Packet
from loadplan.policies.answer import AnswerPolicy

_MOST_EARLIER = 6
_MOST_FOLDED = 200


@dataclass(frozen=True)
class Finding:
    """What a check has against a sentence, or against the whole reply."""

    sentence: Sentence | None
    message: str
    """What to mend, in words for the model."""
    certain: bool = True
    """A certain fault fails the sentence. A doubt only marks it `[unverified]`."""
    cells: tuple[int, ...] = ()
    """In a table's row, the places of the cells that are at fault. By default, all."""


@dataclass(frozen=True)
class Writes:
    """What the ledger says of the agent's writes."""

    tools: Sequence[str] = ()
    performed: Sequence[str] = ()
    """The tools that have taken effect on this thread."""
    done: Sequence[ToolResult | ErasedResult] = ()
    """The results of the writes that took effect in this turn."""
    not_done: Sequence[ToolResult | ErasedResult] = ()
    """The results of those that did not, and were not done later in the turn."""


@dataclass(eq=False)
class Review:
    """What a check is given. Each part is worked out when it is first needed."""

    draft: Draft
    packet: Packet
    policy: AnswerPolicy
    classifier: Classifier
    writes: Writes = Writes()
    earlier_replies: Sequence[str] = ()
    """Those that the user was given, and that the request showed."""
    has_documents: bool = False
    has_own_judge: bool = False
    """The app has named a judge, or given one."""
    earlier_items: Callable[[], Sequence[Item]] = tuple
    """Loads all that the thread has said and read, which the request may no longer show whole."""
    next_handle: int = 1
    """The handles below this number have been shown at some time on the thread."""
    inferences: dict[Sentence, Inference] = field(default_factory=dict)
    """What the judge made of each claim that it was asked about."""

    @cached_property
    def grounds(self) -> list[Ground]:
        """The passages, results, instructions and user's messages that the request showed."""
        return grounds_of(self.packet)

    @cached_property
    def folded(self) -> list[Ground]:
        """The latest of what the thread has said and read, and the request did not show whole."""
        whole = {item.ref for item in self.packet.items if item.spans is None}
        items = [item for item in self.earlier_items() if item.ref not in whole]
        return [Ground(item) for item in items[-_MOST_FOLDED:]]

    @cached_property
    def citable(self) -> dict[str, Ground]:
        return {ground.item.handle: ground for ground in self.grounds if ground.item.handle}

    @cached_property
    def sentences(self) -> list[Sentence]:
        """Every sentence of the reply, claim or not."""
        draft = self.draft
        if isinstance(draft, JsonDraft):
            return with_types(list(in_json(draft.checked, self.citable)), self.classifier)

        said = split(draft.answer, self.citable)
        if listed := tuple(dict.fromkeys(each.handle for each in draft.references)):
            said = [
                replace(s, handles=s.handles or listed, type=s.type or SentenceType.STATEMENT)
                for s in said
            ]
        # The user's own question, named as what is missing, claims nothing however it is worded.
        notes = [draft.reason, *draft.missing_evidence, *(each.about for each in draft.conflicts)]
        said += [
            Sentence(note, type=SentenceType.ABSTENTION)
            for note in notes
            if note not in self.packet.question
        ]

        typed = with_types(said, self.classifier)
        # In a reply that declines, the first sentence names the gap or gives the reason.
        declines = draft.status in (Status.MISSING_EVIDENCE, Status.REFUSED)
        if declines and typed and typed[0].type is SentenceType.STATEMENT and not typed[0].handles:
            typed[0] = replace(typed[0], type=SentenceType.ABSTENTION)
        return typed

    @cached_property
    def claims(self) -> list[Sentence]:
        """The sentences that state something."""
        return [sentence for sentence in self.sentences if sentence.is_claim]

    def cited(self, sentence: Sentence) -> list[Ground]:
        return [self.citable[handle] for handle in sentence.handles if handle in self.citable]

    @cached_property
    def basis(self) -> dict[Sentence, Basis]:
        """What each claim rests on."""
        data = [ground for ground in self.grounds if ground.is_data]
        found, earlier = {}, [self.packet.question]
        for sentence in self.sentences:
            if sentence.is_claim:
                # The user's request to do something is no sign that it was done.
                shown = data if sentence.type is SentenceType.ACTION_REPORT else self.grounds
                found[sentence] = find_basis(sentence, self.cited(sentence), shown, earlier)
            earlier = [sentence.text, *earlier[:_MOST_EARLIER]]
        return found

    def is_held_to_source(self, sentence: Sentence) -> bool:
        """Say whether all that the sentence may rest on was there to be read."""
        if len(self.cited(sentence)) < len(sentence.handles):
            return False
        if any(ground.item.images for ground in self.cited(sentence) or self.grounds):
            return False
        return bool(sentence.handles) or self.policy.citations != "optional"

    @property
    def has_sources(self) -> bool:
        return self.has_documents or any(ground.is_data for ground in self.grounds)


Check = Callable[[Review], Iterable[Finding]]
Findings = list[tuple[str, Finding]]
"""Each finding with the name of its check."""
