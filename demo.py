"""`make demo`: a cited answer, a restricted document, an approval, a kill and one payment.

With no key, `reader` answers the questions and a scripted model asks for the refund.
LOADPLAN_MODEL names a chat model that does both.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from functools import wraps
from pathlib import Path
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from loadplan import action, create_context_agent
from retrievers.orders import desk_database, find_refund, get_order, refund

FOLDER = Path(".demo")
WORKSPACE = FOLDER / "workspace"
APP = "demo.py:desk"
AGENT = ["--tenant", "acme", "--user", "ann", "--role", "agent"]
LEAD = ["--tenant", "acme", "--user", "lee", "--role", "lead"]

PAUSED = 6
ENDINGS = {0, 3, 4, 5, PAUSED}
"""The exit codes of a turn that has ended with a status, or has paused."""

_NAMED = os.environ.get("LOADPLAN_MODEL")
CHAT_MODEL = _NAMED if _NAMED and _NAMED != "reader" else None


class ScriptedClerk(BaseChatModel):
    """Looks order A1001 up, refunds its amount and reports the receipt, whatever it is asked."""

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(self, tools: Any, **options: Any) -> "ScriptedClerk":
        return self

    def _generate(self, messages: list[BaseMessage], *args: Any, **options: Any) -> ChatResult:
        results = " ".join(message.text for message in messages if message.type == "tool")
        amount = re.search(r'"amount": ?(\d+)', results)
        receipt = re.search(r"R-\d+", results)

        if not amount:
            reply = calling("get_order", order_id="A1001")
        elif not receipt:
            reply = calling("refund", order_id="A1001", amount=int(amount[1]))
        else:
            reply = AIMessage(f"I refunded {amount[1]} for order A1001, with receipt {receipt[0]}.")
        return ChatResult(generations=[ChatGeneration(message=reply)])


def calling(tool: str, **arguments: Any) -> AIMessage:
    return AIMessage("", tool_calls=[{"id": tool, "name": tool, "args": arguments}])


@wraps(refund)
def slow_refund(order_id: str, amount: int) -> dict[str, Any] | None:
    receipt = refund(order_id, amount)
    # The money has gone and the runtime does not know it yet: the worst moment for a kill.
    time.sleep(float(os.environ.get("BANK_DELAY", 0)))
    return receipt


def desk() -> Any:
    return create_context_agent(
        CHAT_MODEL or ScriptedClerk(),
        tools=[
            action(get_order, effect="read"),
            action(slow_refund, approval=True, key=["order_id"], reconcile=find_refund),
        ],
        system_prompt="You work the support desk. Look an order up before you refund it.",
        policy={"tools": {"approver_roles": ["lead"]}},
    )


def main() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    os.environ["LOADPLAN_WORKSPACE"] = str(WORKSPACE)
    os.environ["SUPPORT_DESK_DB"] = str(FOLDER / "desk.db")

    print("The first run downloads about 1 GB of small models. No key is needed.")
    if not CHAT_MODEL:
        print("To use a chat model, set LOADPLAN_MODEL, for example to ollama:qwen3.")

    answer_questions()
    refund_an_order()

    viewer = shlex.join([program(), "view", "--workspace", str(WORKSPACE)])
    print(f"\nTo see what each model call was shown, and why:\n{viewer}")


def answer_questions() -> None:
    writer = CHAT_MODEL or "reader, a small local model that only quotes"

    heading("1. Store a handbook")
    loadplan("ingest", "retrievers/handbook")

    heading("2. An answer with its citation", writer)
    print("A superseded policy says 14 days, and another tenant's says 60.")
    window = "Within how many days can a customer ask for a refund?"
    loadplan("ask", window, "--thread", "window", *AGENT)

    heading("3. A restricted document", writer)
    print("Only a lead may read the page on goodwill credit. Ann is an agent, and Lee is a lead.")
    goodwill = "How much goodwill credit can a team lead give?"
    loadplan("ask", goodwill, "--thread", "goodwill-ann", *AGENT)
    loadplan("ask", goodwill, "--thread", "goodwill-lee", *LEAD)


def refund_an_order() -> None:
    writer = CHAT_MODEL or "a scripted model, which shows the mechanics and nothing about quality"

    heading("4. A refund waits for approval", writer)
    request = "Refund order A1001 in full."
    if loadplan("run", request, "--app", APP, "--thread", "refund", *AGENT) != PAUSED:
        sys.exit("The model did not propose a refund. `loadplan explain refund` shows its calls.")
    print(f"\nThat process has ended. Payments so far: {len(payments())}")

    heading("5. Lee approves, and the process is killed just after it pays")
    kill_once_paid(start("resume", "refund", "--approve", *LEAD, BANK_DELAY="50"))

    heading("6. A new process finds the receipt, and does not pay again", writer)
    loadplan("resume", "refund", *AGENT)

    paid = payments()
    print(f"\nPayments in the desk's database: {len(paid)} {json.dumps(paid)}")
    if paid != [{"order_id": "A1001", "amount": 40}]:
        sys.exit("That is not the refund that was asked for. `loadplan explain refund` shows why.")


def kill_once_paid(process: subprocess.Popen[bytes]) -> None:
    while not payments():
        if process.poll() is not None:
            sys.exit("The run ended before it paid. `loadplan explain refund` shows why.")
        time.sleep(0.2)

    process.kill()
    process.wait()
    print(f"Killed process {process.pid}. It had paid, and had not yet recorded that.")


def payments() -> list[dict[str, Any]]:
    with desk_database() as database:
        return [dict(row) for row in database.execute("SELECT order_id, amount FROM refunds")]


def heading(title: str, writer: str = "") -> None:
    print(f"\n=== {title} ===")
    if writer:
        print(f"Model: {writer}")


def start(*words: str, **environment: str) -> subprocess.Popen[bytes]:
    print(f"\n$ loadplan {shlex.join(words)}")
    command = [sys.executable, "-m", "loadplan", *words]
    return subprocess.Popen(command, env=os.environ | environment)


def loadplan(*words: str) -> int:
    code = start(*words).wait()
    if code not in ENDINGS:
        sys.exit(code)
    return code


def program() -> str:
    """Return the command that runs Loadplan from the user's shell, where .venv is not active."""
    beside = shutil.which("loadplan", path=Path(sys.executable).parent)
    return beside.removeprefix(f"{Path.cwd()}{os.sep}") if beside else "loadplan"


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)  # Keeps our lines in order with the commands'.
    main()
