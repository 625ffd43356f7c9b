"""The assembler: every request to a model is made here."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import datetime
from hashlib import sha256

from loadplan.context.assembly.cost import LONGEST_TOKEN, cost, total
from loadplan.context.assembly.eligibility import screen
from loadplan.context.assembly.images import illustrate, own_images
from loadplan.context.assembly.layout import PacketLayout
from loadplan.context.assembly.reasoning import screen_reasoning
from loadplan.context.assembly.render import TEMPLATE, render
from loadplan.context.assembly.spec import Request, Spec
from loadplan.core.items import STEP_TEXT, ImageItem, Item, Kind, source_of
from loadplan.core.manifest import Change, Kept, Manifest, Omission, Prefix, Reason, Section
from loadplan.core.packet import Counter, Packet, Prompt
from loadplan.core.record import digest, remembered


def assemble(
    items: Sequence[Item], request: Request, spec: Spec, counter: Counter, now: datetime
) -> tuple[Packet | None, Manifest]:
    """Make the packet for one call, or None if the pinned items cannot fit.

    History comes in order, and its last request is this turn's. Evidence comes best first.
    """
    eligible, omissions = _screen(items, request, spec)
    limit = min(spec.limit, request.ceiling or spec.limit)

    texts = [item for item in eligible if item.kind is not Kind.IMAGE]
    layout = PacketLayout(texts, spec.policy, counter, request)
    layout.fit_sections()
    images = [item for item in eligible if item.kind is Kind.IMAGE]
    pinned = own_images(layout.request, images, request)
    text_limit = limit - total(pinned, counter)
    prompt, tokens, ladder = _step_down(layout, text_limit, counter)

    shown = layout.ordered()
    if any(item.images for item in shown):
        # Other images give way first: none is sent if any text had to.
        room = 0 if ladder else text_limit - tokens
        shown, left_out = illustrate(shown, images, pinned, request, room, counter)
        omissions += left_out

    pictured = sum(cost(item, counter) for item in shown if isinstance(item, ImageItem))
    if pictured:
        prompt, tokens = render(shown), tokens + pictured

    # Last, because it depends on every byte that comes before.
    if any(item.kind in STEP_TEXT for item in shown):
        shown, rejected = screen_reasoning(shown, prompt, spec.model)
        omissions += rejected
        if rejected:
            tokens -= prompt.reasoning_tokens
            prompt = render(shown)
            tokens += prompt.reasoning_tokens

    kept = [_kept(item, layout.section(item), counter) for item in shown]
    sections: dict[Section, int] = defaultdict(int)
    for entry in kept:
        sections[entry.section] += entry.tokens

    request_hash = prompt.hash
    manifest = Manifest(
        id=digest([request_hash, now.isoformat(), request.caller.tenant], length=12),
        at=now,
        spec=spec.hash,
        template=TEMPLATE,
        caller=request.caller,
        as_of=request.as_of,
        queries=request.queries,
        profile=spec.policy.profile,
        dates=_dates(layout, shown, request),
        needs=request.needs,
        gaps=layout.gaps(),
        items=tuple(kept),
        changes=tuple(_change(item) for item in shown if item.spans is not None),
        omissions=(*omissions, *layout.passed_over, *layout.dropped),
        ladder=ladder,
        sections=dict(sections),
        tokens=tokens,
        limit=limit,
        tokenizer=counter.name,
        exact=counter.exact and not pictured and not any(i.kind in STEP_TEXT for i in shown),
    )
    if tokens > limit:
        return None, manifest.replace(refusal=_refusal(manifest, spec))

    as_long_as_last, prefix = _prefixes(prompt, request.previous, spec)
    manifest = manifest.replace(
        request_hash=request_hash,
        prefix=prefix,
        prefix_break=_prefix_break(as_long_as_last, manifest, request, spec),
    )
    packet = Packet(
        prompt=prompt,
        items=tuple(shown),
        question=layout.request.text,
        max_output_tokens=spec.policy.budget.output_reserve,
    )
    return packet, manifest


def _screen(
    items: Sequence[Item], request: Request, spec: Spec
) -> tuple[list[Item], list[Omission]]:
    screened = screen(
        items, request.caller, request.source_status, request.as_of, spec.policy.retrieval
    )
    displaced = (
        Omission(reason=Reason.STALE, kind=Kind.EVIDENCE, **source.plain())
        for source in request.displaced
    )
    return screened.items, [*displaced, *request.excluded, *screened.omissions]


def _dates(layout: PacketLayout, shown: Sequence[Item], request: Request) -> tuple[datetime, ...]:
    """Leave out a date in the question that made no difference to the sources."""
    if request.date_given:
        return (request.as_of,)

    dates = {item.as_of for item in shown if item.as_of}
    if dates or (request.displaced and layout.gaps()):
        dates.update(request.dates)
    # "Now" was a moment earlier when the search ran.
    return tuple({date.date(): date for date in sorted(dates)}.values())


def _step_down(
    layout: PacketLayout, limit: int, counter: Counter
) -> tuple[Prompt, int, tuple[str, ...]]:
    """Shed until the whole request, recounted, fits or only pinned items are left."""
    rungs: dict[str, Callable[[int], bool]] = {
        "examples": layout.shed_examples,
        "older history": layout.shed_older_history,
        "reasoning": layout.shed_reasoning,
        "bulky results": lambda excess: layout.shed_bulk(excess, floor=limit // 10),
        "fewer sources": layout.shed_sources,
        "results as references": layout.shed_bulk,
        "latest step": layout.shed_latest_step,
    }

    prompt, tokens = _count(layout, limit, counter)
    taken: list[str] = []
    for name, shed in rungs.items():
        while tokens > limit and shed(tokens - limit):
            prompt, tokens = _count(layout, limit, counter)
            taken.append(name)
    return prompt, tokens, tuple(dict.fromkeys(taken))


def _count(layout: PacketLayout, limit: int, counter: Counter) -> tuple[Prompt, int]:
    items = layout.ordered()
    prompt = render(items)
    if len(layout.request.text) > limit * LONGEST_TOKEN:
        return prompt, max(limit + 1, sum(cost(item, counter) for item in items))
    return prompt, counter.count(prompt) + prompt.reasoning_tokens


@remembered
def _kept(item: Item, section: Section, counter: Counter) -> Kept:
    if item.kind is Kind.EVIDENCE and item.asked:
        reason = "the model asked for it"
    elif item.kind is Kind.EVIDENCE:
        reason = "one side of a conflict" if item.dispute else _WAYS[item.via]
    elif item.kind is Kind.IMAGE:
        reason = f"an image of {item.group or 'a request'}"
    elif item.pinned or section in (Section.INSTRUCTIONS, Section.REQUEST):
        reason = "pinned"
    elif section is Section.HISTORY:
        reason = "carried by compaction" if item.carried else "recent"
    else:
        reason = "offered"

    return Kept(
        **item.place,
        section=section,
        tokens=cost(item, counter),
        reason=reason,
        trust=item.trust,
        **source_of(item),
    )


def _change(item: Item) -> Change:
    shown = sum(map(len, item.pieces))
    return Change(ref=item.ref, shown_characters=shown, characters=len(item.text))


def _refusal(manifest: Manifest, spec: Spec) -> str:
    parts = ", ".join(f"{section} {tokens}" for section, tokens in manifest.breakdown.items())
    return (
        f"The pinned items need {manifest.tokens} tokens ({parts}) and the limit is "
        f"{manifest.limit}. {_advice(manifest, spec)}"
    )


def _advice(manifest: Manifest, spec: Spec) -> str:
    budget = spec.policy.budget
    if manifest.limit < spec.limit:
        return (
            "The provider did not take a longer request. Shorten the request, and set "
            "model.window in the policy to the window that the server really has."
        )
    if spec.window is None or budget.max_input_tokens < spec.window - budget.output_reserve:
        return "Shorten the request or raise budget.max_input_tokens."
    return (
        f"The model's window is {spec.window} tokens (model.window), of which the reply keeps "
        f"{budget.output_reserve} (budget.output_reserve). Shorten the request or change those."
    )


def _prefixes(prompt: Prompt, previous: Prefix | None, spec: Spec) -> tuple[Prefix, Prefix]:
    """Return the prefix that has as many messages as the last request, and the whole one."""
    count, tools = previous.messages if previous else 0, digest(prompt.tools, length=12)
    parts = [message.canonical() for message in prompt.messages]

    # Each hash is the `digest` of a list of messages. The second goes on from the first.
    start = sha256(b"[" + b",".join(parts[:count]))
    whole = start.copy()
    whole.update(b"," * (0 < count < len(parts)) + b",".join(parts[count:]) + b"]")
    start.update(b"]")
    return (
        Prefix(messages=count, hash=start.hexdigest()[:12], tools=tools, spec=spec.hash),
        Prefix(messages=len(parts), hash=whole.hexdigest()[:12], tools=tools, spec=spec.hash),
    )


def _prefix_break(same_length: Prefix, manifest: Manifest, request: Request, spec: Spec) -> str:
    if (previous := request.previous) is None:
        return ""
    if (same_length.hash, same_length.tools) == (previous.hash, previous.tools):
        return ""

    texts = [o for o in manifest.omissions if o.kind is not Kind.IMAGE]
    texts = [o for o in texts if o.kind not in STEP_TEXT or o.reason is Reason.NOT_ALLOWED]
    withheld = any(o.ref and o.reason in _WITHHELD for o in texts)
    causes = {
        "the model or the policy changed": previous.spec != spec.hash,
        request.since_previous: bool(request.since_previous),
        "the tools on offer changed": previous.tools != same_length.tools,
        "an item is no longer eligible": withheld,
    }
    applying = [cause for cause, applies in causes.items() if applies]
    return "; ".join(applying) or "items moved to fit the budget"


_WAYS = {
    "": "retrieved",
    "named": "named by other evidence",
    "dependency": "a dependency of other evidence",
    "memory": "a memory of this user",
    "follow-up": "shares a name with other evidence",
}
_WITHHELD = (Reason.NOT_ALLOWED, Reason.STALE)
