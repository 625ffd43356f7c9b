"""Measure the check on support: needless rejections, false claims let through, and its time.

python benchmarks/support.py [FOLDER_OF_MARKDOWN]

The pairs are model-labelled. With a folder, its real sentences are tried as claims too.
"""

import argparse
import random
import re
import time
import tomllib
from pathlib import Path

from loadplan.answers.validator import check
from loadplan.core.items import Item, Kind, Passage
from loadplan.core.packet import Packet, Prompt, Reply
from loadplan.models.judge import NliJudge
from loadplan.policies.answer import AnswerPolicy
from loadplan.text.sentences import sentences

PAIRS = Path(__file__).with_name("support_pairs.toml")
SAMPLE = 100
PARAGRAPH_CHARS = range(200, 1000)
AUXILIARY = re.compile(r"\b(is|are|will|may|must) (?!not\b)")


def passes(claim: str, title: str, text: str) -> bool:
    passage = Passage(source_id=title, version="1", title=title)
    item = Item(kind=Kind.EVIDENCE, handle="S1", text=text, passage=passage)
    packet = Packet(prompt=Prompt(messages=()), items=(item,), question="", max_output_tokens=1)
    reply = Reply(text=f"{claim} [S1]")
    return not check(reply, packet, AnswerPolicy(), actions=(), judge=NliJudge()).problems


def report(name: str, cases: list[tuple[str, str, str]], should_pass: bool, verbose: bool) -> None:
    started = time.process_time()
    wrong = [case[0] for case in cases if passes(*case) != should_pass]
    each = (time.process_time() - started) / len(cases)

    fault = "rejected" if should_pass else "let through"
    print(f"{name}: {len(wrong)} of {len(cases)} {fault}, {each * 1000:.0f} ms of CPU each")
    for claim in wrong if verbose else ():
        print(f"    {claim}")


def real_sentences(folder: Path) -> list[tuple[str, str, str]]:
    """Return every sentence of the folder's paragraphs, in a fixed random order."""
    cases = [
        (paragraph[start:end], file.stem, paragraph)
        for file in sorted(folder.rglob("*.md"))
        for paragraph in file.read_text(encoding="utf-8").split("\n\n")
        if len(paragraph) in PARAGRAPH_CHARS and not paragraph.startswith("---")
        for start, end in sentences(paragraph)
    ]
    random.Random(0).shuffle(cases)
    return cases


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--verbose", action="store_true", help="list the mistakes")
    options = parser.parse_args()

    NliJudge().supports([("Load the model", "before the clock starts.")])
    passages = tomllib.loads(PAIRS.read_text(encoding="utf-8"))["passage"]
    for label in ("supported", "unsupported"):
        cases = [(claim, each["title"], each["text"]) for each in passages for claim in each[label]]
        report(f"Model-labelled, {label}", cases, label == "supported", options.verbose)

    if options.folder:
        real = real_sentences(options.folder)
        negated = [
            (AUXILIARY.sub(r"\1 not ", claim, count=1), title, text)
            for claim, title, text in real
            if AUXILIARY.search(claim)
        ]
        report("Real sentences", real[:SAMPLE], True, options.verbose)
        report("Real sentences, negated", negated[:SAMPLE], False, options.verbose)


if __name__ == "__main__":
    main()
