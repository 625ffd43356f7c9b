"""`make demo`: the support desk on real models. Nothing here is scripted."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from loadplan import Caller, LoadplanError, Workspace

FOLDER = Path(".demo")
LOCAL_CHAT_MODEL = "hf:HuggingFaceTB/SmolLM2-1.7B-Instruct"
APP = ["--app", "graphs/support_desk.py:agent"]
AGENT = ["--tenant", "acme", "--user", "agent-1", "--role", "agent"]
LEAD = ["--tenant", "acme", "--user", "lead-1", "--role", "lead", "--role", "agent"]
PAUSED = 6

DOWNLOADS = """\
The first run downloads these from Hugging Face. They are cached, and no key is needed.
   90 MB  sentence-transformers/all-MiniLM-L6-v2 finds passages
   90 MB  cross-encoder/ms-marco-MiniLM-L6-v2 ranks them
  500 MB  deepset/roberta-base-squad2 reads answers and spots conflicts
  290 MB  cross-encoder/nli-deberta-v3-xsmall checks that a source supports a claim"""
CHAT_DOWNLOAD = "  3.4 GB  HuggingFaceTB/SmolLM2-1.7B-Instruct calls the tools"

QUESTIONS = {
    "window": "Within how many days can a customer ask for a refund?",
    "goodwill": "How much goodwill credit can a team lead give?",
    "warranty": "How long does the warranty on the Trail kettle last?",
    "too-long": "Summarise this log:\n" + "".join(f"{n} GET /cart 200\n" for n in range(900)),
}
REMARKS = {
    "window": "An older policy says 14 days and another tenant's says 60.",
    "goodwill": "Only a lead may read that page, and the caller is an agent.",
    "warranty": "Two pages disagree.",
    "too-long": "The request alone is over the budget, and is never clipped.",
}


def main() -> None:
    chosen = os.environ.get("LOADPLAN_MODEL")
    print(DOWNLOADS if chosen else f"{DOWNLOADS}\n{CHAT_DOWNLOAD}")
    if chosen:
        print(f"LOADPLAN_MODEL is set, so {chosen} answers.")

    shutil.rmtree(FOLDER, ignore_errors=True)
    os.environ["LOADPLAN_WORKSPACE"] = str(FOLDER / "workspace")
    os.environ["SUPPORT_DESK_DB"] = str(FOLDER / "desk.db")

    heading("1. Ingest the handbook")
    report = Workspace().ingest("retrievers/handbook")
    print(f"{report.added} sources of two tenants, in {report.passages} passages.")

    heading(f"2. Four ways for a turn to end ({chosen or 'reader'})")
    answer_questions()

    if chosen == "reader":
        print("\nThe reader calls no tools. Unset LOADPLAN_MODEL to see the refund.")
        show_the_request("window")
    else:
        refund_an_order(chosen or LOCAL_CHAT_MODEL)
        show_the_request("refund")
    print(f"\nTo browse these runs: loadplan view --workspace {FOLDER / 'workspace'}")


def answer_questions() -> None:
    from graphs.support_desk import agent

    caller = Caller("acme", "agent-1", ["agent"])
    for thread, question in QUESTIONS.items():
        print(f"\n> {question.splitlines()[0]}\n  ({REMARKS[thread]})")
        config = {"configurable": {"thread_id": thread}}
        out = agent.invoke({"messages": [("user", question)]}, config, context=caller)

        answer = out.get("structured_response") or {"status": "paused", "citations": []}
        print(f"{answer['status']}:", "\n".join(reply.text for reply in out["messages"][1:]))
        for cited in answer["citations"]:
            print(f'  [{cited["handle"]}] {cited["locator"]}: "{cited["quote"]}"')


def refund_an_order(model: str) -> None:
    heading(f"3. {model} looks an order up, and then proposes a refund")
    options = [*APP, "--thread", "refund", "--model", model, *AGENT]
    # One step a turn: asked for both at once, the small model makes the amount up.
    loadplan("run", "What is the amount of order A1001?", *options)
    if loadplan("run", "Refund 40 for order A1001.", *options) != PAUSED:
        sys.exit("The model did not propose a refund. `loadplan explain refund` shows why.")

    heading("4. That process has ended. A lead approves in a new one")
    loadplan("resume", "refund", "--approve", *LEAD)

    from retrievers.orders import desk_database

    with desk_database() as database:
        paid = [dict(row) for row in database.execute("SELECT order_id, amount FROM refunds")]
    print(f"\nRefunds in the desk's database: {json.dumps(paid)}")
    if paid != [{"order_id": "A1001", "amount": 40}]:
        sys.exit("That is not the refund that was asked for. `loadplan explain refund` shows why.")


def show_the_request(thread: str) -> None:
    heading("What the model saw last, and why")
    loadplan("explain", thread, "--call", "-1")
    loadplan("replay", thread, "--call", "-1")


def heading(title: str) -> None:
    print(f"\n=== {title} ===")


def loadplan(*words: str) -> int:
    print(f"\n$ loadplan {shlex.join(words)}")
    code = subprocess.run([sys.executable, "-m", "loadplan", *words], check=False).returncode
    if code not in range(3, PAUSED + 1) and code != 0:
        sys.exit(code)
    return code


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)  # Keeps our lines in order with the commands'.
    try:
        main()
    except LoadplanError as error:
        sys.exit(f"error: {error}")
