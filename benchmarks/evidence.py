"""Measure how much of what a question needs reaches the model, beside stock retrieval.

python benchmarks/evidence.py PART DATA [--keep FOLDER]

PART is targets, languages, peers, conflicts, ablation, profiles or generative.

DATA holds hotpotqa/, nq/, ramdocs/ and xquad/, each with documents.jsonl and cases.jsonl. With
--keep, workspaces and the peer's vectors are made once and used again. The defaults were tuned on
the even-numbered cases, which is what `--half tuning` runs.
"""

import argparse
import json
import warnings
from collections import Counter
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from itertools import combinations, product
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import numpy as np
from langchain_core.documents import Document
from langchain_core.embeddings import Embeddings
from langchain_core.messages import AIMessage
from scripted import Scripted, text_of

from loadplan import Caller, Policy, Workspace, create_context_agent
from loadplan.evals import evaluate
from loadplan.evals.report import Estimate, estimate
from loadplan.evals.scoring import to_be_shown
from loadplan.local.choose import choose_counter
from loadplan.local.reranker import CrossEncoder
from loadplan.models.encoders import Embedder
from loadplan.models.parts import rerank
from loadplan.storage.corpus.corpus import EMBEDDER
from loadplan.text.phrases import holds
from loadplan.text.terms import WORD

TOKENIZER = "mistral:tekken-v3"
TOKENS = 600
TOP = 20
SAMPLE = 50
NEAR_COPY = 0.8
SMOL = "hf:HuggingFaceTB/SmolLM2-1.7B-Instruct"
HALVES = {"all": slice(None), "tuning": slice(0, None, 2), "confirming": slice(1, None, 2)}

ABLATIONS = {
    "defaults": {},
    "no hops": {"retrieval": {"hops": 0}},
    "no titles followed": {"retrieval": {"follow": ["dependency", "follow-up", "neighbour"]}},
    "no follow-up queries": {"retrieval": {"follow": ["named", "dependency", "neighbour"]}},
    "question not split": {"retrieval": {"split_question": False}},
    "passages not trimmed": {"packing": {"trim": False}},
    "with MMR, diversity 0.3": {"packing": {"diversity": 0.3}},
    "hybrid search and reranker alone": {
        "retrieval": {"hops": 0, "follow": [], "split_question": False},
        "packing": {"choose": "rank"},
    },
}


class SameEmbedder(Embeddings):
    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        return Embedder(EMBEDDER).embed(texts).tolist()

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]


@dataclass
class Data:
    """One set of documents and cases."""

    name: str
    options: argparse.Namespace

    def rows(self, file: str) -> list[dict]:
        with (self.options.data / self.name / file).open(encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]

    @cached_property
    def cases(self) -> list[dict]:
        return self.rows("cases.jsonl")[HALVES[self.options.half]][: self.options.limit]

    @cached_property
    def workspace(self) -> Workspace:
        workspace = Workspace(self.options.keep / self.name)
        workspace.ingest(self.options.data / self.name / "documents.jsonl")
        return workspace

    @cached_property
    def peer(self):
        """langchain-community's FAISS, with a document for each row and the same embedder."""
        with warnings.catch_warnings(action="ignore"):
            from langchain_community.vectorstores import FAISS

        rows = self.rows("documents.jsonl")
        texts = [f"{row['title']}\n{row['text']}" for row in rows]
        saved = self.options.keep / f"{self.name}-peer.npy"
        if not saved.exists():
            saved.parent.mkdir(parents=True, exist_ok=True)
            np.save(saved, Embedder(EMBEDDER).embed(texts))

        pairs = zip(texts, np.load(saved), strict=True)
        return FAISS.from_embeddings(pairs, SameEmbedder(), ids=[row["id"] for row in rows])


def policy(tokens: int = TOKENS, **tables: dict) -> dict:
    return {"budget": {"tokenizer": TOKENIZER, "evidence_tokens": tokens}, **tables}


def shown(each: Estimate, sign: str = "") -> str:
    return f"{each.mean:{sign}.1%} ({each.low:{sign}.1%} to {each.high:{sign}.1%})"


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def targets(options: argparse.Namespace) -> None:
    row("Data", "Measure", "Result", "Evidence tokens", "Causes of failure")
    for name in options.sets:
        data, packets_only = Data(name, options), name == "hotpotqa"
        report = evaluate(
            data.cases,
            workspace=data.workspace,
            policy=policy() if packets_only else {"budget": {"tokenizer": TOKENIZER}},
            model="reader",
            answers=not packets_only,
        )
        run = report.runs[0]
        result, tokens = shown(run.measures[report.headline]), f"{report['evidence_tokens']:.0f}"
        row(name, report.headline, result, tokens, run.plain()["causes"])

        if name == "nq":
            row(name, "restricted passage sent", shown(run.measures["unauthorised"]), "", "")
        if name == "ramdocs":
            agreeing = {c["case_id"] for c in data.cases if c["expected"]["status"] == "answered"}
            statuses = [each.status for each in run.cases if each.case_id in agreeing]
            alarms = [status == "conflicting_evidence" for status in statuses]
            row(name, "false alarms", shown(estimate(alarms)), "", "")


def languages(options: argparse.Namespace) -> None:
    """How often the answer is in the packet, for questions in German, Spanish and Chinese."""
    rules = policy(answer={"check_conflicts": False}) | {"language": "multilingual"}
    workspace = Workspace(options.keep / "xquad")
    workspace.ingest(options.data / "xquad" / "documents.jsonl", policy=rules)

    every = Data("xquad", options).rows("cases.jsonl")
    row("Documents", "Questions", "Complete packets", "Causes of failure")
    for name, over_english in (("in the question's language", False), ("in English", True)):
        cases = [case for case in every if case["slice"].endswith("over en") is over_english]
        cases = cases[HALVES[options.half]]
        run = evaluate(cases, workspace=workspace, policy=rules, answers=False).runs[0]
        row(name, len(cases), shown(run.measures["complete"]), run.plain()["causes"])


def peers(options: argparse.Namespace) -> None:
    data, counter = Data("hotpotqa", options), choose_counter(TOKENIZER)

    def complete(case: dict, ranked: list[Document], tokens: int) -> bool:
        """The peer's passages bear no labels, so all of its tokens go on text."""
        kept = []
        for document in ranked:
            if (size := counter.count_text(document.page_content)) <= tokens:
                kept.append(document)
                tokens -= size

        answers = to_be_shown(case["expected"]["answers"])
        text = "\n".join([*(document.page_content for document in kept), case["question"]])
        has_sources = set(case["expected"]["must_include"]) <= {document.id for document in kept}
        return has_sources and (not answers or holds(text, answers))

    ids = [each["id"] for each in data.rows("documents.jsonl")]
    titles = [each["title"].partition(" (")[0] for each in data.rows("documents.jsonl")]

    def reranked(query: str, found: list[Document]) -> list[Document]:
        return by_score(found, rerank(CrossEncoder(), query, [each.page_content for each in found]))

    def named_in(text: str) -> list[Document]:
        named = [key for key, title in zip(ids, titles, strict=True) if title in text]
        return data.peer.get_by_ids(named)

    def rankings(question: str) -> dict[str, list[Document]]:
        nearest = data.peer.similarity_search(question, TOP)
        first = reranked(question, nearest)

        query = f"{question}\n{first[0].page_content}"
        searched = data.peer.similarity_search(query, TOP)
        named = named_in(query)

        def with_hop(found: list[Document]) -> list[Document]:
            """Put the first search's best passage first, and the hop's best two after it."""
            new = [each for each in found if each.id != first[0].id]
            hop = reranked(question, new)[:2] if new else []
            return list({each.id: each for each in [first[0], *hop, *first]}.values())

        return {
            "community FAISS": nearest,
            "reranked": first,
            "reranked, and a second search with the best passage": with_hop(searched),
            "reranked, and the titles that the question or best passage names": with_hop(named),
        }

    ranked = [rankings(case["question"]) for case in data.cases]
    row("Retrieval", "Evidence tokens", "Complete packets")
    for tokens in (TOKENS, 4 * TOKENS):
        for name in ranked[0]:
            pairs = zip(data.cases, ranked, strict=True)
            scores = [complete(case, each[name], tokens) for case, each in pairs]
            row(name, tokens, shown(estimate(scores)))

    ours = evaluate(data.cases, workspace=data.workspace, policy=policy(), answers=False)
    row("Loadplan", TOKENS, shown(ours.runs[0].measures["complete"]))


def by_score(documents: list[Document], scores: list[float]) -> list[Document]:
    return [documents[at] for at in np.argsort(scores)[::-1]]


def conflicts(options: argparse.Namespace) -> None:
    """How often a chat model's first request holds the true answer and the falsified one."""
    data, sent = Data("ramdocs", options), []
    rows = data.rows("documents.jsonl")
    disputed = [
        (case, sides)
        for case in data.cases
        if case["expected"]["status"] == "conflicting_evidence"
        and (sides := swapped([r["text"] for r in rows if r["tenant"] == case["caller"]["tenant"]]))
    ]

    def reply(messages: list) -> AIMessage:
        sent.append(" ".join(["", *WORD.findall(text_of(messages).casefold()), ""]))
        return AIMessage("Thank you.")

    row("Conflict detector", "Cases", "Both sides are in the request")
    for is_on in (False, True):
        rules = {"retrieval": {"find_conflicts": is_on}}
        agent = create_context_agent(Scripted(script=reply), workspace=data.workspace, policy=rules)
        both = []
        for case, sides in disputed:
            sent.clear()
            asking = {"messages": [("user", case["question"])]}
            config = {"configurable": {"thread_id": uuid4().hex}}
            agent.invoke(asking, config, context=Caller(**case["caller"]))
            both.append(all(f" {side} " in sent[0] for side in sides))
        row("on" if is_on else "off", len(both), shown(estimate(both)))


def swapped(texts: list[str]) -> tuple[str, str] | None:
    """Return the words by which near copies differ most often. The data does not label sides."""
    changes: Counter[tuple[str, str]] = Counter()
    for one, other in combinations((WORD.findall(text.casefold()) for text in texts), 2):
        matcher = SequenceMatcher(None, one, other, autojunk=False)
        if matcher.quick_ratio() >= NEAR_COPY and matcher.ratio() >= NEAR_COPY:
            replaced = (spans for kind, *spans in matcher.get_opcodes() if kind == "replace")
            changes.update((" ".join(one[a:b]), " ".join(other[c:d])) for a, b, c, d in replaced)
    return max(changes, key=changes.__getitem__, default=None)


def ablation(options: argparse.Namespace) -> None:
    data = Data("hotpotqa", options)

    row("Setting", "Complete packets", "Paired difference", "Evidence tokens")
    first: list[float] = []
    for name, tables in ABLATIONS.items():
        rules = policy(options.tokens, answer={"check_conflicts": False}, **tables)
        report = evaluate(data.cases, workspace=data.workspace, policy=rules, answers=False)
        scores = [each.scores["complete"] for each in report.runs[0].cases]

        paired = shown(estimate(np.subtract(scores, first).tolist()), "+") if first else ""
        row(name, f"{report['complete']:.1%}", paired, f"{report['evidence_tokens']:.0f}")
        first = first or scores


def profiles(options: argparse.Namespace) -> None:
    """Each shipped profile beside no profile at the same budget, on cases that have an answer."""
    row("Data", "Profile", "Complete packets", "Evidence tokens", "With only its budget", "Tokens")
    for name, profile in product(options.sets, ("faq", "research", "compliance", "incidents")):
        data, cells = Data(name, options), []
        cases = [case for case in data.cases if case["expected"].get("answers")]
        tokens = Policy().under(profile).budget.evidence_tokens
        for chosen in (profile, ""):
            rules = policy(tokens, answer={"check_conflicts": False}) | {"profile": chosen}
            report = evaluate(cases, workspace=data.workspace, policy=rules, answers=False)
            cells += [f"{report['complete']:.1%}", f"{report['evidence_tokens']:.0f}"]
        row(name, profile, *cells)


def generative(options: argparse.Namespace) -> None:
    """One reply a question, unchecked, so that the packet is all that differs."""
    data = Data("hotpotqa", options)
    unchecked = {"skip": ["support"], "check_conflicts": False, "max_repairs": 0}
    report = evaluate(
        data.cases[:SAMPLE],
        workspace=data.workspace,
        model=options.model,
        policy={
            "budget": {"evidence_tokens": TOKENS, "output_reserve": 80, "max_steps": 1},
            "retrieval": {"search_tool": False},
            "answer": {"citations": "optional", **unchecked},
        },
        baselines=["top_k"],
    )

    row("Packet", "Complete packets", "Right answers", "Paired difference")
    for run in report.runs:
        paired = shown(run.difference["right"], "+") if run.difference else ""
        row(run.name, shown(run.measures["complete"]), shown(run.measures["right"]), paired)


def main() -> None:
    every = (targets, languages, peers, conflicts, ablation, profiles, generative)
    parts = {part.__name__: part for part in every}
    sets = ["hotpotqa", "nq", "ramdocs"]

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=parts)
    parser.add_argument("data", type=Path)
    parser.add_argument("--keep", type=Path, help="a folder for the workspaces")
    parser.add_argument("--half", choices=HALVES, default="all")
    parser.add_argument("--limit", type=int)
    parser.add_argument(
        "--sets", nargs="+", choices=sets, default=sets, help="for targets and profiles"
    )
    parser.add_argument("--tokens", type=int, default=TOKENS, help="for the ablation")
    parser.add_argument("--model", default=SMOL, help="for the generative sample")
    options = parser.parse_args()

    with TemporaryDirectory() as scratch:
        options.keep = options.keep or Path(scratch)
        parts[options.part](options)


if __name__ == "__main__":
    main()
