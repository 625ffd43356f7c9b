"""Makes a model call again for the page, and describes the two calls for it."""

import json
import tomllib
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from loadplan.core.errors import PolicyError
from loadplan.core.values import Json
from loadplan.storage.stores import Stores
from loadplan.viewer.cards import call_line, card, request_card
from loadplan.viewer.claims import marked
from loadplan.viewer.deciding import Decider

if TYPE_CHECKING:
    from loadplan.evals.retry import Attempt


@dataclass(frozen=True)
class RetryRequest:
    thread: str
    seq: int
    model: str = ""
    policy: str = ""
    """As TOML."""
    system_prompt: str | None = None
    without: list[str] = field(default_factory=list)


def retried(stores: Stores, wanted: RetryRequest, decider: Decider | None) -> Json:
    # Not at the top: a viewer that only reads loads no graph.
    from loadplan.evals.retry import Changes, case_from, retry
    from loadplan.graphs.guarded_graph import agent_of

    try:
        tables = tomllib.loads(wanted.policy)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise PolicyError(f"The policy is not valid TOML: {error}.") from None

    changes = Changes(wanted.model.strip() or None, tables, wanted.system_prompt, wanted.without)
    app = agent_of(decider.agent_for(stores.ledger.root_of(wanted.thread))) if decider else None
    result = retry(stores, wanted.thread, wanted.seq, changes, app)
    case = case_from(stores, wanted.thread, result)
    return {
        "before": _side(result.before),
        "after": _side(result.after),
        "changed": result.changed,
        "notes": result.notes,
        "case": case and json.dumps(case, ensure_ascii=False),
    }


def _side(attempt: "Attempt") -> Json:
    check = attempt.call.check
    return {
        "call": attempt.call.plain(),
        "kept": [card(item, sent=True) for item in attempt.items],
        "request": request_card(attempt.request),
        "reply": attempt.reply,
        "tool_calls": list(map(call_line, attempt.tool_calls)),
        "pieces": marked(check.answer) if check and check.answer else [],
    }
