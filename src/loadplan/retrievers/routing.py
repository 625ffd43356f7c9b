"""What a request calls for: which profile, and whether a search at all."""

import re
from datetime import datetime

from loadplan.core.access import Caller
from loadplan.core.search import LONGEST_QUESTION
from loadplan.policies.policy import Policy
from loadplan.policies.profiles import QuestionKind
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.retrievers.query_parser import parse_query
from loadplan.text.terms import WORD

_SMALL_TALK = re.compile(
    r"(?:(?:hi|hello|hey|good (?:morning|afternoon|evening|night)|thanks|thank you|cheers"
    r"|(?:good)?bye|ok(?:ay)?|great|perfect|got it|never mind|how are you|that s all|that is all)"
    r"(?: there| again| a lot| (?:so|very) much| for (?:your|the) help| today)? ){1,4}"
)


def choose_profile(policy: Policy, request: str, caller: Caller, now: datetime) -> str:
    """Return the profile of the first route that applies, or else the policy's own."""
    if not policy.routes:
        return policy.profile

    question = request[:LONGEST_QUESTION]
    kinds, spoken = _kinds(question, now), _spaced(question)
    for route in policy.routes:
        if (
            caller.holds_any(route.roles)
            and (not route.kinds or kinds.intersection(route.kinds))
            and (not route.words or any(f" {_spaced(w)}" in f" {spoken}" for w in route.words))
        ):
            return route.profile
    return policy.profile


def calls_for_a_search(request: str, rules: RetrievalPolicy) -> bool:
    if rules.search != "auto":
        return rules.search == "always"
    return not is_small_talk(request)


def is_small_talk(request: str) -> bool:
    return bool(_SMALL_TALK.fullmatch(_spaced(request[:LONGEST_QUESTION])))


def _kinds(question: str, now: datetime) -> set[QuestionKind]:
    needs = parse_query(question, RetrievalPolicy(), now)
    kinds: set[QuestionKind] = {need.kind for need in needs}
    return kinds | {"dated"} if any(need.date for need in needs) else kinds


def _spaced(text: str) -> str:
    return "".join(f"{word} " for word in WORD.findall(text.casefold()))
