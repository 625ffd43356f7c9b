"""Reads from the ledger what became of the writes that a turn proposed."""

from loadplan.answers.review import Writes
from loadplan.context.run import Run
from loadplan.core.answer import ActionOutcome
from loadplan.core.events import Delegated, LeftOpen, Reconciled, Settled, TurnStarted
from loadplan.core.items import Item, Outcome, ToolResult, with_outcome
from loadplan.core.packet import Classifier
from loadplan.storage.ledger import Ledger
from loadplan.tools.action import Action

_AS_REPORTED = {Outcome.CANCELLED: Outcome.REJECTED, Outcome.ANSWERED: Outcome.REJECTED}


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
