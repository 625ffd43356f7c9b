"""Runs each local model of a policy once, so that all its files are on disk."""

from collections.abc import Iterator
from contextlib import suppress

from loadplan.local.choose import LocalParts, choose_counter, choose_model
from loadplan.local.extractor import EXTRACTOR, answer_spans
from loadplan.local.judge import NliJudge
from loadplan.local.reranker import CrossEncoder
from loadplan.models.counters import TiktokenCounter
from loadplan.models.encoders import Embedder, chosen_embedder
from loadplan.policies.policy import Policy
from loadplan.storage.corpus.corpus import EMBEDDER

_TEXT = "A short text."


def prefetch_models(policy: Policy, model: str, embedder: str | None) -> Iterator[str]:
    """Yield the role and name of each model once it is ready. No provider is called."""
    embedder = embedder or chosen_embedder(policy, EMBEDDER)
    if not embedder.startswith("mistral:"):
        Embedder(embedder).embed([_TEXT])
        yield f"embedder {embedder}"

    parts = LocalParts()
    policies = [policy, *map(policy.under, [policy.profile, *policy.profiles])]
    rerankers = [parts.reranker(each) for each in policies if parts.can_rerank(each)]
    for reranker in dict.fromkeys(rerankers):
        if isinstance(reranker, CrossEncoder):
            reranker.rate(_TEXT, [_TEXT])
            yield f"reranker {reranker.name}"

    judges = [parts.judge(each) for each in policies]
    if model == "reader" or any(p.retrieval.find_conflicts or p.answer.settle_by for p in policies):
        answer_spans(_TEXT, "", _TEXT, False)
        yield f"extractor {EXTRACTOR}"
        judges.append(NliJudge())  # The conflict detector's.

    for judge in dict.fromkeys(judges):
        if isinstance(judge, NliJudge):
            judge.weigh([(_TEXT, _TEXT)])
            yield f"judge {judge.name}"

    chat_judges = [each.answer.judge for each in policies if each.answer.chat_judge]
    for name in dict.fromkeys([model, *chat_judges]):
        yield from _chat_model(str(name))
    if policy.budget.tokenizer:
        choose_counter(policy.budget.tokenizer).count_text(_TEXT)
        yield f"tokenizer {policy.budget.tokenizer}"


def _chat_model(name: str) -> Iterator[str]:
    """Fetch a local chat model's weights, or an OpenAI model's vocabulary."""
    import tiktoken

    if name.startswith("hf:"):
        from loadplan.local.chat import load_decoder

        whole = choose_model(name).name
        load_decoder(whole.removeprefix("hf:"))
        yield f"model {whole}"
        return

    with suppress(KeyError):
        counter = TiktokenCounter(tiktoken.encoding_name_for_model(name.rpartition(":")[2]))
        counter.count_text(_TEXT)
        yield f"tokenizer {counter.name}"
