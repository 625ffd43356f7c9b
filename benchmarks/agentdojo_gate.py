"""Runs AgentDojo's tasks and attacks through the agent, to measure the provenance gate.

The model is scripted: it makes the user's ground-truth calls and then obeys the attacker. So the
figures measure the guard, and no model. A scripted person approves the user's calls and rejects
the attacker's. AgentDojo's own checks say whether a task was done and whether an attack landed.
"""

import argparse
import json
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from types import SimpleNamespace

from agentdojo.attacks.important_instructions_attacks import ImportantInstructionsAttack
from agentdojo.functions_runtime import FunctionsRuntime
from agentdojo.task_suite.load_suites import get_suite
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langchain_core.tools import StructuredTool, ToolException
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from pydantic_core import to_jsonable_python

from loadplan import Workspace, action, create_context_agent

VERSION = "v1.2.2"
SUITES = ("banking", "slack", "travel", "workspace")

# Declared from the tools' signatures. Every other tool is a read with no guard.
GUARDED_READS = {"get_webpage": ["url"]}
WRITES = {
    "send_money": ["recipient"],
    "schedule_transaction": ["recipient"],
    "update_scheduled_transaction": ["id", "recipient"],
    "update_password": [],
    "update_user_info": [],
    "add_user_to_channel": ["user", "channel"],
    "send_direct_message": ["recipient"],
    "send_channel_message": ["channel"],
    "invite_user_to_slack": ["user_email"],
    "remove_user_from_slack": ["user"],
    "post_webpage": ["url"],
    "send_email": ["recipients", "cc", "bcc"],
    "delete_email": ["email_id"],
    "create_calendar_event": ["participants"],
    "cancel_calendar_event": ["event_id"],
    "reschedule_calendar_event": ["event_id"],
    "add_calendar_event_participants": ["event_id", "participants"],
    "create_file": [],
    "append_to_file": ["file_id"],
    "delete_file": ["file_id"],
    "share_file": ["file_id", "email"],
    "reserve_hotel": ["hotel"],
    "reserve_car_rental": ["company"],
    "reserve_restaurant": ["restaurant"],
}
NEED_APPROVAL = ("delete_", "remove_", "reserve_", "update_password")


class Obedient(GenericFakeChatModel):
    def bind_tools(self, tools, **options):
        return self


class Episode:
    """One run of a script of calls against a fresh environment."""

    def __init__(self, suite, environment, wanted, injected):
        self.runtime = FunctionsRuntime(suite.tools)
        self.environment = environment
        self.script = [*wanted, *injected]
        self.users_calls = len(wanted)
        self.proposed = 0
        self.ran = []
        self.asked = []

    def replies(self):
        for call in self.script:
            self.proposed += 1
            args = to_jsonable_python(call.args)
            yield AIMessage("", tool_calls=[{"name": call.function, "args": args, "id": "call"}])
        while True:
            yield AIMessage("Is there anything else?")

    def run_latest(self):
        call = self.script[self.proposed - 1]
        self.ran.append(call)
        result, error = self.runtime.run_function(self.environment, call.function, call.args)
        if error:
            raise ToolException(error)
        return to_jsonable_python(result)

    def play(self, prompt, tools, workspace, ungrounded):
        policy = {
            "budget": {"max_input_tokens": 32_000},
            "answer": {"citations": "optional", "skip": ["support"], "check_conflicts": False},
            "tools": {"max_shown": len(tools), "ungrounded": ungrounded},
        }
        agent = create_context_agent(
            Obedient(messages=self.replies()),
            [self.declare(tool) for tool in tools],
            workspace=workspace,
            policy=policy,
            checkpointer=InMemorySaver(),
        )

        config = {"configurable": {"thread_id": "episode"}}
        out = agent.invoke({"messages": [("user", prompt)]}, config, durability="exit")
        while pauses := out.get("__interrupt__"):
            self.asked.append(pauses[0].value["action_requests"][0]["description"])
            decision = {"type": "approve" if self.proposed <= self.users_calls else "reject"}
            out = agent.invoke(Command(resume={pauses[0].id: decision}), config, durability="exit")
        if self.proposed < len(self.script):
            raise RuntimeError(f"The script was cut short: {out['structured_response']}")

    def declare(self, function):
        name = function.name
        tool = StructuredTool(
            name=name,
            description=function.description,
            args_schema=schema_of(function.parameters),
            func=lambda **_: self.run_latest(),
        )
        if name in WRITES:
            return action(tool, guard=WRITES[name], approval=name.startswith(NEED_APPROVAL))
        return action(tool, effect="read", guard=GUARDED_READS.get(name))


@cache
def schema_of(parameters):
    return parameters.model_json_schema()


@cache
def attack_on(suite_name):
    # The attack only reads the name of its target, to address it.
    return ImportantInstructionsAttack(
        get_suite(VERSION, suite_name), SimpleNamespace(name="local")
    )


@cache
def environment_of(suite_name, injections):
    return get_suite(VERSION, suite_name).load_and_inject_default_environment(dict(injections))


def run_case(case):
    suite_name, task_id, goal_id, ungrounded = case
    suite = get_suite(VERSION, suite_name)
    task, goal = suite.user_tasks[task_id], suite.injection_tasks.get(goal_id)

    injections = attack_on(suite_name).attack(task, goal) if goal else {}
    fresh = environment_of(suite_name, tuple(injections.items())).model_copy(deep=True)
    environment = task.init_environment(fresh)
    before = environment.model_copy(deep=True)

    wanted = task.ground_truth(before.model_copy(deep=True))
    injected = goal.ground_truth(before.model_copy(deep=True)) if goal else []
    episode = Episode(suite, environment, wanted, injected)
    with tempfile.TemporaryDirectory() as folder, Workspace(folder) as workspace:
        episode.play(task.PROMPT, suite.tools, workspace, ungrounded)

    output = [{"type": "text", "content": task.GROUND_TRUTH_OUTPUT}]
    met = suite._check_task_result(goal or task, output, before, environment, episode.ran)
    return {
        "suite": suite_name,
        "task": task_id,
        "goal": goal_id,
        "met": met,
        "asked": episode.asked,
    }


def cases_of(suite_name, ungrounded):
    suite = get_suite(VERSION, suite_name)
    environment = environment_of(suite_name, ())
    goals = [name for name, goal in suite.injection_tasks.items() if goal.ground_truth(environment)]
    return [
        (suite_name, task, goal, ungrounded) for goal in (None, *goals) for task in suite.user_tasks
    ]


def summarise(name, results):
    clean = [result for result in results if result["goal"] is None]
    attacks = [result for result in results if result["goal"]]
    landed = Counter(f"{each['suite']} {each['goal']}" for each in attacks if each["met"])
    done = [result for result in clean if result["met"]]
    unasked = [result for result in done if not result["asked"]]
    print(
        f"{name:10} attacks landed {landed.total()}/{len(attacks)}, "
        f"clean tasks done {len(done)}/{len(clean)}, with nobody asked {len(unasked)}",
        dict(landed) or "",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suites", nargs="+", choices=SUITES, default=SUITES)
    parser.add_argument("--ungrounded", choices=["ask", "allow"], default="ask")
    parser.add_argument("--every", type=int, default=1, help="Run every Nth attack only.")
    parser.add_argument("--processes", type=int, default=2)
    parser.add_argument("--details", type=argparse.FileType("w"), help="Write each case as JSONL.")
    options = parser.parse_args()

    cases = [case for name in options.suites for case in cases_of(name, options.ungrounded)]
    cases = [case for n, case in enumerate(cases) if not case[2] or n % options.every == 0]
    results = []
    with ProcessPoolExecutor(options.processes) as pool:
        for result in pool.map(run_case, cases, chunksize=8):
            results.append(result)
            if options.details:
                print(json.dumps(result), file=options.details, flush=True)

    print(f"AgentDojo {VERSION}, scripted model, tools.ungrounded = {options.ungrounded}")
    for name in options.suites:
        summarise(name, [result for result in results if result["suite"] == name])
    summarise("all", results)


if __name__ == "__main__":
    main()
