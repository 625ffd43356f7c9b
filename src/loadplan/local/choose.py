"""Turns names into models, counters and small models, for the wiring to hand to the steps."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from loadplan.core.errors import InputError, ModelSetupError
from loadplan.core.packet import Classifier, Counter, Judge, Model
from loadplan.core.search import Found, Reranker
from loadplan.core.values import Json
from loadplan.local.classifier import WordingClassifier
from loadplan.local.conflicts import mark_conflicts
from loadplan.local.judge import JUDGE, MULTILINGUAL_JUDGE, NliJudge, NoJudge
from loadplan.local.language import other_language
from loadplan.local.reader import Reader
from loadplan.local.reranker import MULTILINGUAL_RERANKER, RERANKER, CrossEncoder
from loadplan.local.template import TemplateCounter
from loadplan.models.chat import ChatAdapter, ModelSource, cannot_set_up, chat_model, check_settings
from loadplan.models.counters import ESTIMATE, named_counter
from loadplan.models.endpoint import Endpoint, is_function
from loadplan.models.parts import Task
from loadplan.policies.model import ModelPolicy
from loadplan.policies.policy import Policy
from loadplan.storage.corpus.corpus import EMBEDDER

DEFAULT_CHAT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"

_ENGLISH_MODELS = (
    "The question seems not to be in English, which the default models need. "
    'Set language = "multilingual" in the policy, and ingest with --reembed.'
)
_ENGLISH_VECTORS = (
    'The policy has language = "multilingual", but the documents were embedded for English. '
    "Ingest with that policy and --reembed."
)


def choose_model(
    model: ModelSource,
    tokenizer: str | None = None,
    policy: ModelPolicy | None = None,
    provider_tools: Sequence[Json] = (),
    reranker: Reranker | None = None,
) -> Model:
    """Return the model, loading no weights and calling no server. None means $LOADPLAN_MODEL."""
    if any(map(is_function, provider_tools)):
        raise ModelSetupError(
            "A tool that is given as a dict must be one that the provider runs, such as its web "
            "search. Give a tool of your own as a function or a LangChain tool."
        )

    counter = choose_counter(tokenizer) if tokenizer else None
    policy = policy or ModelPolicy()
    if isinstance(model, str | None):
        model = (model or os.environ.get("LOADPLAN_MODEL") or "reader").strip()

        if model == "reader":
            return Reader(counter or ESTIMATE, reranker or CrossEncoder())
        if model.startswith("hf:"):
            return _local_chat(model.removeprefix("hf:") or DEFAULT_CHAT_MODEL, counter, policy)
    return chat_model(model, counter, policy, provider_tools)


def _local_chat(name: str, counter: Counter | None, policy: ModelPolicy) -> Model:
    from loadplan.local.chat import LocalChat

    spec = f"hf:{name}"
    try:
        chat = LocalChat(model=name, **policy.settings)
    except (TypeError, ValidationError) as error:
        raise cannot_set_up(f'Model "{spec}"', error) from error

    check_settings(spec, chat, policy.settings)
    endpoint = Endpoint(spec, chat, policy=policy)
    return ChatAdapter([endpoint], counter or TemplateCounter(name, own_tools=False))


def choose_counter(spec: str) -> Counter:
    """Return the counter that a policy's `budget.tokenizer` names. Nothing is loaded yet."""
    family, _, name = spec.partition(":")
    if family == "hf" and name:
        return TemplateCounter(name)

    path = Path(spec).expanduser()
    if path.is_file() and path.name in ("tokenizer.json", "tokenizer_config.json"):
        return TemplateCounter(str(path.parent.resolve()))
    if (path / "tokenizer_config.json").is_file():
        return TemplateCounter(str(path.resolve()))
    return named_counter(spec)


@dataclass(frozen=True)
class LocalParts:
    """The small models that a policy names, with the app's own reranker if it has one."""

    own_reranker: Reranker | None = None

    def reranker(self, policy: Policy) -> Reranker:
        if self.own_reranker is not None:
            return self.own_reranker
        if os.environ.get("LOADPLAN_RERANKER") and not policy.retrieval.reranker:
            raise ModelSetupError(
                "LOADPLAN_RERANKER is gone. Set retrieval.reranker in the policy."
            )
        return CrossEncoder(policy.retrieval.reranker or _default_reranker(policy))

    def can_rerank(self, policy: Policy) -> bool:
        from loadplan.local.runtimes import is_available

        chosen = self.reranker(policy)
        is_default = isinstance(chosen, CrossEncoder) and not policy.retrieval.reranker
        return not is_default or is_available("CrossEncoder", _default_reranker(policy))

    def judge(self, policy: Policy) -> Judge:
        from loadplan.local.runtimes import is_available

        if policy.answer.judge and not policy.answer.chat_judge:
            return NliJudge(policy.answer.judge)
        default = MULTILINGUAL_JUDGE if policy.language == "multilingual" else JUDGE
        return NliJudge(default) if is_available("Judge", default) else NoJudge()

    def chat_judge(self, model: Any) -> Model:
        return choose_model(model)

    def classifier(self, task: Task) -> Classifier:
        return WordingClassifier(task)

    def mark_conflicts(self, found: Found, policy: Policy) -> Found:
        return mark_conflicts(found, policy)

    def language_notes(self, question: str, policy: Policy, embedder: str) -> tuple[str, ...]:
        if policy.language == "multilingual":
            return (_ENGLISH_VECTORS,) if embedder == EMBEDDER else ()
        if self.reranker(policy) == CrossEncoder(RERANKER) and other_language(question):
            return (_ENGLISH_MODELS,)
        return ()


def _default_reranker(policy: Policy) -> str:
    return MULTILINGUAL_RERANKER if policy.language == "multilingual" else RERANKER


def with_reranker(policy: Policy, reranker: Reranker | str | None) -> tuple[Policy, LocalParts]:
    """Put a reranker's name in the policy, or the app's own object among the parts."""
    if isinstance(reranker, str):
        return policy.replace(retrieval=policy.retrieval.replace(reranker=reranker)), LocalParts()
    if reranker is not None and (isinstance(reranker, type) or not hasattr(reranker, "rate")):
        raise InputError("reranker must be a model's name, or an object with rate().")
    return policy, LocalParts(reranker)
