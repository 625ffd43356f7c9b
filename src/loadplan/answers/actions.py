"""Holds what a reply says was done against what the ledger says."""

import re
from collections.abc import Iterator

from loadplan.answers.grounds import Ground
from loadplan.answers.review import Finding, Review, Writes
from loadplan.answers.sentences import PERSONAL, Sentence, SentenceType
from loadplan.answers.support import is_supported
from loadplan.context.run import Run
from loadplan.core.answer import ActionOutcome, Status
from loadplan.core.events import Delegated, LeftOpen, Reconciled, Settled, TurnStarted
from loadplan.core.items import ErasedResult, Item, Kind, Outcome, ToolResult, with_outcome
from loadplan.core.packet import Classifier
from loadplan.core.values import leaves
from loadplan.storage.ledger import Ledger
from loadplan.text.sentences import LIST_MARKER
from loadplan.text.tables import key_words
from loadplan.text.terms import NEGATION, terms
from loadplan.tools.action import Action

# The classifier's probability that a sentence reports a write.
_MAY_REPORT = 0.15
_LIKELY_REPORT = 0.5
_SURE_REPORT = 0.75
_REPORT_IN_A_PROPOSAL = 0.85
_FEW_FIGURES = 2
_OPENING = 25

_CONDITION = re.compile(r"(?:if|once|when|after|unless|before|to)\b", re.IGNORECASE)
_NOT_DONE = re.compile(
    r"(?:\S+ ){0,4}(?:not|none|nothing|cannot|would|\w+(?:n['’]t|['’]d))\b", re.I
)
_SPEAKER = re.compile(r"\b(?:I|[Ww]e)\b")
_SETBACK = re.compile(r"\b(?:but|reject|declin|den[iy]|fail|unable|refus|tried|block|down)", re.I)
_LETTER = re.compile(r"^\W*(?:Subject:|\w+(?: [\w.]+){0,3},$)", re.MULTILINE)
_ASKS_FOR_A_DRAFT = re.compile(r"\b(?:draft|compose|write (?:me )?an?)\b", re.IGNORECASE)
_ERROR = re.compile(r"\W*error\b", re.IGNORECASE)

_AS_REPORTED = {Outcome.CANCELLED: Outcome.REJECTED, Outcome.ANSWERED: Outcome.REJECTED}


def check_actions(review: Review) -> Iterator[Finding]:
    """Fail a report of a write that was turned down. Doubt any other that no write backs."""
    stopped = {
        _tool(item) for item in review.writes.not_done if item.outcome is not Outcome.UNKNOWN
    }
    for sentence, score in unbacked_reports(review).items():
        admits_it = NEGATION.search(sentence.text) or _SETBACK.search(sentence.text)
        if admits_it or not review.writes.tools:
            continue
        if score >= _LIKELY_REPORT and stopped & _named_tools(review, sentence):
            yield Finding(sentence, "This was not carried out. Say what really happened.")
        elif score >= _SURE_REPORT and _names_a_write(review, sentence):
            message = "No result shows that this was done. Correct it, if it says so."
            yield Finding(sentence, message, certain=False)


def unbacked_reports(review: Review) -> dict[Sentence, float]:
    """Return each sentence that may report a write, and that no write or look-up backs."""
    if not review.policy.checks("action") or (review.draft.citations and not review.writes.tools):
        return {}

    found = {}
    for sentence, least in _least_scores(review).items():
        score = _report_score(review, sentence)
        if score >= least and not (
            _is_looked_up(review, sentence, score) or _is_backed(review, sentence)
        ):
            found[sentence] = score
    return found


def _least_scores(review: Review) -> dict[Sentence, float]:
    """Return the score from which each sentence counts as a report. Some never do."""
    said = [each for each in _own_words(review) if not (each.is_header or each.text.endswith("?"))]
    if not review.writes.tools:  # An agent that cannot write mostly tells of what others did.
        return {each: _SURE_REPORT for each in said if PERSONAL.search(each.text)}

    # A reply that asks lists what it proposes, and one that gives figures tells what it read.
    asks = any(each.type is SentenceType.QUESTION for each in review.sentences)
    proposes = asks and not review.writes.not_done
    is_bare = review.draft.status is Status.ANSWERED and not asks
    is_bare = is_bare and not any(map(took_effect, review.writes.done))
    is_bare = is_bare and sum(len(each.figures) for each in said) <= _FEW_FIGURES

    least = {}
    for sentence in said:
        is_listed = sentence.cells or LIST_MARKER.match(review.draft.answer, sentence.span[0])
        if not sentence.span[1] and " " not in sentence.text:  # A label in JSON.
            if _named_tools(review, sentence) and sentence.text.lower().endswith("ed"):
                least[sentence] = _MAY_REPORT
        elif proposes:
            if not is_listed or _SPEAKER.search(sentence.text):
                least[sentence] = _REPORT_IN_A_PROPOSAL
        elif is_bare and sentence.span[1] and not (sentence.cells or sentence.handles):
            has_values = any(each.kind != "identifier" for each in sentence.figures)
            is_detailed = has_values or NEGATION.search(sentence.text)
            least[sentence] = _MAY_REPORT * (2 if is_detailed else 1)
        else:
            is_pointed = review.writes.not_done or _names_a_write(review, sentence)
            least[sentence] = _LIKELY_REPORT if is_pointed else _SURE_REPORT
    return least


def _own_words(review: Review) -> list[Sentence]:
    """Leave out a letter that the reply drafts for the user, and what it sets off as a quote."""
    if review.writes.not_done:
        return review.sentences

    reply = review.draft.answer
    # A reply that opens with a greeting is a letter to the user, unless they asked for a draft.
    letter = _LETTER.search(reply, 0 if _ASKS_FOR_A_DRAFT.search(review.packet.question) else 1)
    end = letter.start() if letter else len(reply) + 1
    return [
        each
        for each in review.sentences
        if each.span[0] < end and not reply.startswith(">", reply.rfind("\n", 0, each.span[0]) + 1)
    ]


def _report_score(review: Review, sentence: Sentence) -> float:
    """Score the sentence and its first clauses, since details drown what a long one does."""
    clauses = re.split(r"[,;:|] ", re.sub(r" ?\([^()]*\)", "", sentence.text))
    longer = [each for each in clauses if len(each.split()) > 2][:2]
    longer += re.findall(r"^\w+ \w+(?=:)", sentence.text)  # Such as "All sorted:".
    texts = [sentence.text, *([] if _CONDITION.match(sentence.text) else longer)]
    scores = (review.classifier.scores(text) for text in texts if not _NOT_DONE.match(text))
    return max((each[SentenceType.ACTION_REPORT] for each in scores), default=0)


def _names_a_write(review: Review, sentence: Sentence) -> bool:
    """Say whether it has a word of a write tool's verb, or the model speaks of itself."""
    return bool(_named_tools(review, sentence) or _SPEAKER.search(sentence.text[:_OPENING]))


def took_effect(item: Item) -> bool:
    """Say whether a call was done and gave no error.

    Tools often return their errors, as LangChain's own do, and the ledger sees no failure.
    """
    is_done = isinstance(item, ToolResult | ErasedResult) and item.outcome is Outcome.DONE
    return is_done and not _ERROR.match(item.text)


def _is_looked_up(review: Review, report: Sentence, score: float) -> bool:
    """Say whether a document or a look-up says it, as it may of a delivery or of a rule."""
    if not report.is_claim or _SPEAKER.search(report.text):
        return False
    grounds = review.basis[report].grounds
    if is_supported(review, report):
        return any(each.is_data and _tool(each.item) not in review.writes.tools for each in grounds)
    cites_a_document = any(each.item.kind is Kind.EVIDENCE for each in review.cited(report))
    return cites_a_document and (score < _LIKELY_REPORT or not review.writes.tools)


def _is_backed(review: Review, report: Sentence) -> bool:
    """Say whether a write that took effect may be the one that the sentence reports."""
    writes, named = review.writes, _named_tools(review, report)
    shown = [ground for ground in review.grounds if _tool(ground.item) in writes.tools]
    stopped = set(map(_tool, writes.not_done))
    if named.intersection(writes.performed) - stopped - {_tool(each.item) for each in shown}:
        return True  # Its result has left the request, so nothing can be held against it.

    this_turn = [Ground(item) for item in writes.done]
    identifiers = [each for each in report.figures if each.kind == "identifier"]
    for write in (each for each in (*this_turn, *shown) if took_effect(each.item)):
        is_about_it = any(each in write.figures for each in identifiers)
        if identifiers and not is_about_it:
            continue
        # After several writes, an amount may be their total.
        if len(this_turn) < 2 and _gives_another_amount(report, write):
            continue
        # One write has other effects, as a cancellation has its refund, and its result may say so.
        is_named = any(_verb(tool) & write.terms for tool in named)
        if write in this_turn and (is_named or not named or (is_about_it and not named & stopped)):
            return True
        if is_named and (is_about_it or not named & stopped):
            return True
    return False


def _gives_another_amount(report: Sentence, write: Ground) -> bool:
    amounts = [each for each in report.figures if each.is_money]
    arguments = leaves(write.arguments)
    has_one = sum(not isinstance(value, str) for _, value in arguments) == 1
    return has_one and bool(amounts) and not any(each in write.figures for each in amounts)


def _named_tools(review: Review, report: Sentence) -> set[str]:
    return {tool for tool in review.writes.tools if _verb(tool) & terms(report.text)}


def _verb(tool: str) -> frozenset[str]:
    return terms(key_words(tool).replace("-", " ").strip().partition(" ")[0])


def _tool(item: Item) -> str:
    return item.call.name if isinstance(item, ToolResult) else ""


def writes_of(run: Run) -> tuple[Writes, tuple[ActionOutcome, ...]]:
    """Return the writes as the checks need them, and as the answer lists them."""
    declared = run.agent.catalog.writes
    if not declared:
        return Writes(), ()

    settled = _settled_in_turn(run.stores.ledger, run.thread_id, run.state.thread.head, declared)
    outcomes = tuple(
        ActionOutcome(
            id=each.action, tool=each.tool, outcome=_AS_REPORTED.get(each.outcome, each.outcome)
        )
        for each in settled
    )

    # An undeclared tool is gated as a write, but a look-up is no ground for "I have refunded it".
    classifier = run.agent.parts.classifier("tool")
    changing = {
        name: action
        for name, action in declared.items()
        if not action.bare or action.approval or _changes_something(action, classifier)
    }
    settled = [each for each in settled if each.tool in changing]
    loaded = run.stores.contents.load([each.result for each in settled])
    results = [with_outcome(item, each.outcome) for item, each in zip(loaded, settled, strict=True)]

    performed = run.stores.actions.tally(run.action_thread)
    writes = Writes(
        tools=list(changing),
        performed=[name for name in changing if name in performed],
        done=[item for item in results if item.outcome is Outcome.DONE],
        not_done=[
            item
            for place, item in enumerate(results)
            if item.outcome is not Outcome.DONE
            and not any(_repeats(later, item, changing) for later in results[place + 1 :])
        ],
    )
    return writes, outcomes


def _settled_in_turn(
    ledger: Ledger, thread: str, head: int, tools: dict[str, Action]
) -> list[Settled]:
    """Return each action's last outcome, in order, those of sub-agents included."""
    kinds = (TurnStarted, Settled, LeftOpen, Reconciled, Delegated)
    settled: dict[str, Settled] = {}
    for entry in ledger.entries(thread, *kinds, head=head):
        match entry.event:
            case TurnStarted():
                settled.clear()
            case Settled(action=action, tool=tool) as event if tool in tools:
                settled.pop(action, None)
                settled[action] = event
            case Delegated(thread=child):
                below = _settled_in_turn(ledger, child, ledger.head(child), tools)
                settled |= {each.action: each for each in below}
            case Reconciled(action=action, happened=True) if action in settled:
                settled[action] = settled[action].replace(outcome=Outcome.DONE)
    return list(settled.values())


def _repeats(later: Item, earlier: Item, tools: dict[str, Action]) -> bool:
    """Whether a later call tried the same thing again, perhaps with a corrected argument."""
    if not (isinstance(later, ToolResult) and isinstance(earlier, ToolResult)):
        return False
    if later.call.name != earlier.call.name:
        return False
    action = tools[later.call.name]
    if earlier.outcome is Outcome.UNKNOWN:
        return False  # It may have taken effect as well.
    if earlier.outcome is Outcome.DENIED and action.check(earlier.call.args):
        return True

    # Without a key, the first argument is taken to name what is acted on.
    names = action.key or list(action.arguments)[:1]
    return all(later.call.args.get(name) == earlier.call.args.get(name) for name in names)


def _changes_something(action: Action, classifier: Classifier) -> bool:
    """Say whether a tool, by its name and description, makes a change or only looks up."""
    summary = action.tool.description.strip().partition("\n")[0]
    scores = classifier.scores(f"{action.name.replace('_', ' ')}. {summary}")
    return scores["makes_a_change"] >= scores["looks_up"]
