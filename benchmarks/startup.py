"""Measure a warm `loadplan ask`, and the time from a question to a chat model's request.

python benchmarks/startup.py DATA [--released FOLDER] [--keep FOLDER] [--rounds N] [--questions N]

DATA holds hotpotqa/. FOLDER is the `src` of another checkout, which takes turns with this one.
`ask` is a whole process over the handbook, with the models on disk. The chat model is scripted,
and the clock stops when it is called. Both use the default policy. Medians are reported.
"""

import argparse
import compileall
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import time
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

ROOT = Path(__file__).resolve().parents[1]
QUESTION = "Within how many days can a customer ask for a refund?"
OTHER_PASSAGES = 400


def environment(source: Path) -> dict[str, str]:
    return {**os.environ, "PYTHONPATH": os.pathsep.join([str(source), str(ROOT)])}


def command(source: Path, *words: object) -> tuple[float, float]:
    """Run `loadplan`, and return its wall time and its CPU time."""
    project = tomllib.loads((source.parent / "pyproject.toml").read_text(encoding="utf-8"))
    module, function = project["project"]["scripts"]["loadplan"].split(":")
    program = [sys.executable, "-c", f"import {module}; {module}.{function}()", *map(str, words)]
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    subprocess.run(program, env=environment(source), check=True, stdout=subprocess.DEVNULL)
    wall, after = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    return wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def serve(location: str) -> None:
    """Read questions, and print the wall time and the CPU time until each one's request."""
    from langchain_core.messages import AIMessage

    from benchmarks.scripted import Scripted
    from loadplan import Workspace, create_context_agent

    called = []

    def reply(messages: list) -> AIMessage:
        called.append((time.perf_counter(), time.process_time()))
        assert "[S1]" in messages[-1].text, "The request holds no evidence."
        return AIMessage("Thank you.")

    agent = create_context_agent(Scripted(script=reply), workspace=Workspace(location))
    for question in sys.stdin:
        called.clear()
        wall, cpu = time.perf_counter(), time.process_time()
        config = {"configurable": {"thread_id": uuid4().hex}}
        agent.invoke({"messages": [("user", question.strip())]}, config)
        print(called[0][0] - wall, called[0][1] - cpu, flush=True)


def time_ask(sources: dict[str, Path], options: argparse.Namespace) -> dict[str, list]:
    for name, source in sources.items():
        command(source, "ingest", ROOT / "retrievers/handbook", "-w", options.keep / f"ask-{name}")

    times: dict[str, list] = {name: [] for name in sources}
    for _ in range(options.rounds + 1):
        for name, source in sources.items():
            place = options.keep / f"ask-{name}"
            times[name].append(command(source, "ask", QUESTION, "--tenant", "acme", "-w", place))
    return times


def time_requests(sources: dict[str, Path], options: argparse.Namespace) -> dict[str, list]:
    cases, rows = (
        (options.data / "hotpotqa" / file).read_text(encoding="utf-8").splitlines()
        for file in ("cases.jsonl", "documents.jsonl")
    )
    cases = [json.loads(line) for line in cases[: options.questions + 1]]
    needed = {each for case in cases for each in case["expected"]["must_include"]}
    kept = [r for at, r in enumerate(rows) if at < OTHER_PASSAGES or json.loads(r)["id"] in needed]
    documents = options.keep / "documents.jsonl"
    documents.write_text("\n".join(kept), encoding="utf-8")

    servers = {}
    for name, source in sources.items():
        place = options.keep / f"request-{name}"
        command(source, "ingest", documents, "-w", place)
        servers[name] = subprocess.Popen(
            [sys.executable, "-c", f"import benchmarks.startup as s; s.serve({str(place)!r})"],
            env=environment(source),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    times: dict[str, list] = {name: [] for name in sources}
    for case in cases:
        for name, server in servers.items():
            print(case["question"], file=server.stdin, flush=True)
            times[name].append(tuple(map(float, server.stdout.readline().split())))
    for server in servers.values():
        server.communicate()
    return times


def compiled(source: Path, folder: Path) -> Path:
    """Return a copy of a checkout's `src` with its bytecode, as an install has it."""
    shutil.copytree(source, folder / "src")
    shutil.copy(source.parent / "pyproject.toml", folder)
    compileall.compile_dir(folder, quiet=1)
    return folder / "src"


def main() -> None:
    measures = {"ask": time_ask, "request": time_requests}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--released", type=Path)
    parser.add_argument("--keep", type=Path, help="a folder for the workspaces")
    parser.add_argument("--rounds", type=int, default=3, help="of `ask`")
    parser.add_argument("--questions", type=int, default=30)
    parser.add_argument("--only", choices=measures)
    options = parser.parse_args()
    sources = {"current": ROOT / "src"}
    sources |= {"released": options.released} if options.released else {}

    print("| Measure | Checkout | Wall ms | CPU ms | Wall, to the last row's | CPU, likewise |")
    with TemporaryDirectory() as scratch:
        options.keep = options.keep or Path(scratch)
        options.keep.mkdir(parents=True, exist_ok=True)
        sources = {name: compiled(source, Path(scratch, name)) for name, source in sources.items()}
        for measure in [options.only] if options.only else measures:
            # The first run of each loads the models.
            medians = {
                name: [statistics.median(each) for each in zip(*warm, strict=True)]
                for name, (_, *warm) in measures[measure](sources, options).items()
            }
            *_, (last_wall, last_cpu) = medians.values()
            for name, (wall, cpu) in medians.items():
                ratios = f"{wall / last_wall:.2f} | {cpu / last_cpu:.2f}"
                print(f"| {measure} | {name} | {wall * 1000:.0f} | {cpu * 1000:.0f} | {ratios} |")


if __name__ == "__main__":
    main()
