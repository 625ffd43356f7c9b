"""The sections of a packet while it is assembled, and how each one gives up room."""

from collections import defaultdict
from collections.abc import Sequence

from loadplan.context.assembly.cost import cost, cut, total
from loadplan.context.assembly.evidence_packer import choose_evidence
from loadplan.context.assembly.spec import Request
from loadplan.core.items import Evidence, Item, Kind, Span, ToolResult, evidence_among
from loadplan.core.manifest import Omission, Reason, Section
from loadplan.core.packet import Counter
from loadplan.core.search import LEAST_SCORE, LONGEST_QUESTION
from loadplan.policies.policy import Policy


def needed(history: Sequence[Item]) -> list[Item]:
    """Return the history without the items whose fuller form is in it."""
    present = {item.ref for item in history}
    return [item for item in history if present.isdisjoint(item.stands_for)]


def current_request(items: Sequence[Item]) -> Item:
    return next(item for item in reversed(items) if item.kind is Kind.REQUEST and not item.carried)


class PacketLayout:
    """Each `shed_` method frees up to `excess` tokens, and says whether it changed anything."""

    def __init__(
        self, items: Sequence[Item], policy: Policy, counter: Counter, call: Request
    ) -> None:
        self._policy = policy
        self._counter = counter
        self._next_handle = call.next_handle
        self._as_of = call.as_of
        self.request = current_request(items)
        self.dropped: list[Omission] = []

        self.needs = call.needs

        self._instructions = [i for i in items if i.kind in (Kind.INSTRUCTION, Kind.POLICY)]
        self._examples = [i for i in items if i.kind is Kind.EXAMPLE]
        self._tools = [i for i in items if i.kind is Kind.TOOL_SCHEMA]
        self._history = [i for i in items if self.section(i) in (Section.HISTORY, Section.REQUEST)]
        self._drop_passages_without_result()

        # All are counted with one long handle, so that being numbered changes no later choice.
        candidates = [i for i in evidence_among(items) if not i.asked]
        first = next((int(i.handle[1:]) for i in candidates if i.handle), call.next_handle)
        longest = f"S{max(first + len(candidates), 99)}"
        self._candidates = [i.replace(handle=longest) for i in candidates if i.via != "memory"]
        self._memories = [i.replace(handle=longest) for i in candidates if i.via == "memory"]
        self._handles = {(item.ref, item.text): item.handle for item in candidates}
        self._evidence: list[Evidence] = []
        self.passed_over: list[Omission] = []

    def section(self, item: Item) -> Section:
        if item is self.request:
            return Section.REQUEST
        if item.asked:
            return Section.HISTORY
        return _SECTIONS.get(item.kind, Section.HISTORY)

    def fit_sections(self) -> None:
        """Bring each section under its own ceiling."""
        budget = self._policy.budget
        self.shed_examples(total(self._examples, self._counter) - budget.example_tokens)
        self._choose_evidence(budget.evidence_tokens)
        self._shed_memories(total(self._memories, self._counter) - self._policy.memory.tokens)

        self._history = [
            self._cut(i, budget.result_tokens) if isinstance(i, ToolResult) and _cuttable(i) else i
            for i in self._history
        ]
        for shed in (self.shed_older_history, self.shed_reasoning, self.shed_bulk):
            while shed(self._history_tokens() - budget.history_tokens):
                pass

    def ordered(self) -> list[Item]:
        """Return the items as they are rendered: what changes least comes first."""
        history = needed(self._history)
        ordered = [*self._instructions, *self._examples, *self._tools]
        ordered.extend(item for item in history if item.carried)
        for item in history:
            if item is self.request:
                ordered.extend([*self._numbered_evidence(), item])
            elif not item.carried:
                ordered.append(item)
        return ordered

    def gaps(self) -> tuple[Span, ...]:
        """Return the parts of the request that none of the shown evidence covers."""
        if len(self.needs) > 1:
            covered = {need for item in self._evidence for need in item.needs}
            return tuple(need for need in self.needs if need not in covered)
        is_covered = any((item.score or 0) >= LEAST_SCORE for item in self._evidence)
        return () if is_covered else self.needs

    def shed_examples(self, excess: int) -> bool:
        count = len(self._examples)
        while excess > 0 and self._examples:
            example = self._examples.pop()
            excess -= cost(example, self._counter)
            self._omit(example, "no room for examples")
        return len(self._examples) < count

    def shed_older_history(self, excess: int) -> bool:
        return self._drop(excess, spare=self._latest_step())

    def shed_reasoning(self, excess: int) -> bool:
        """Drop reasoning, oldest first, and then the text beside calls. Results matter more."""
        leaving = []
        for kind in (Kind.REASONING, Kind.COMMENTARY):
            for item in self._history:
                if item.kind is kind and excess > 0:
                    excess -= cost(item, self._counter)
                    leaving.append(item)
        return self._remove(leaving)

    def shed_bulk(self, excess: int, floor: int = 0) -> bool:
        """Show less of the largest results, down to `floor` tokens or a bare reference."""
        sizes = {n: cost(i, self._counter) for n, i in enumerate(self._history) if _cuttable(i)}
        if excess <= 0 or not sizes:
            return False

        level = max(floor, _level(list(sizes.values()), sum(sizes.values()) - excess))
        before = list(self._history)
        for position in sizes:
            self._history[position] = self._cut(before[position], level)
        return self._history != before

    def shed_sources(self, excess: int) -> bool:
        passages, memories = (
            total(each, self._counter) for each in (self._evidence, self._memories)
        )
        if memories > passages:
            self._shed_memories(min(excess, memories - passages))
        elif self._evidence:
            self._choose_evidence(passages - excess)
        return bool(passages or memories)

    def shed_latest_step(self, excess: int) -> bool:
        return self._drop(excess, spare=None)

    def _shed_memories(self, excess: int) -> None:
        while excess > 0 and self._memories:
            least_close = self._memories.pop()
            excess -= cost(least_close, self._counter)
            self._omit(least_close, "no room for more memories")

    def _cut(self, item: Item, tokens: int) -> Item:
        # A passage is read from its start. A tool's result may matter anywhere.
        task = None if item.asked else self.request.text[:LONGEST_QUESTION]
        return cut(item, tokens, self._counter, task)

    def _drop(self, excess: int, spare: str | None) -> bool:
        """Drop whole groups, oldest first, and what compaction carried only after those."""
        loose = [i for i in self._history if not i.pinned and i is not self.request]
        groups: dict[object, list[Item]] = defaultdict(list)
        for item in sorted(loose, key=lambda i: (i.carried, i.carried and i.kind is Kind.REQUEST)):
            if item.carried:
                groups[id(item)].append(item)
            elif item.group != spare:
                groups[item.group].append(item)

        leaving = []
        for group in groups.values():
            if excess <= 0:
                break
            excess -= total(group, self._counter)
            leaving.extend(group)
        return self._remove(leaving)

    def _remove(self, leaving: Sequence[Item]) -> bool:
        for item in leaving:
            self._omit(item, "no room for more history")
        gone = {id(item) for item in leaving}
        self._history = [item for item in self._history if id(item) not in gone]
        return bool(leaving)

    def _latest_step(self) -> str | None:
        last = [item for item in self._history if not item.carried][-1]
        return None if last is self.request else last.group

    def _history_tokens(self) -> int:
        return total((i for i in needed(self._history) if i is not self.request), self._counter)

    def _choose_evidence(self, tokens: int) -> None:
        question = self.request.text[:LONGEST_QUESTION]
        self._evidence, self.passed_over = choose_evidence(
            self._candidates, tokens, self._policy.packing, self._counter, question, self._as_of
        )

    def _drop_passages_without_result(self) -> None:
        """Leave out passages whose step has lost its results, in which they are sent."""
        kept, following = [], ""
        for item in reversed(self._history):
            if item.kind is Kind.EVIDENCE and item.group != following:
                self.dropped.append(Omission.of(item, Reason.STALE, "its call is not shown"))
                continue
            kept.append(item)
            if item.kind is not Kind.EVIDENCE and not item.carried:
                following = item.group if isinstance(item, ToolResult) else ""
        self._history = kept[::-1]

    def _numbered_evidence(self) -> list[Evidence]:
        numbered = []
        number = self._next_handle
        for item in (*self._memories, *self._evidence):
            known = self._handles[item.ref, item.text]
            numbered.append(item.replace(handle=known or f"S{number}"))
            number += not known
        return numbered

    def _omit(self, item: Item, detail: str) -> None:
        self.dropped.append(Omission.of(item, Reason.OVER_BUDGET, detail))


_SECTIONS = {
    Kind.INSTRUCTION: Section.INSTRUCTIONS,
    Kind.POLICY: Section.INSTRUCTIONS,
    Kind.EXAMPLE: Section.EXAMPLES,
    Kind.TOOL_SCHEMA: Section.TOOLS,
    Kind.EVIDENCE: Section.EVIDENCE,
    Kind.IMAGE: Section.IMAGES,
}


def _cuttable(item: Item) -> bool:
    return item.kind in (Kind.TOOL_RESULT, Kind.ATTACHMENT, Kind.EVIDENCE) and bool(item.handle)


def _level(sizes: list[int], room: int) -> int:
    """Return the cap at which the sizes share `room`, the small ones staying whole."""
    for taken, size in enumerate(sorted(sizes)):
        share = room // (len(sizes) - taken)
        if size > share:
            return max(share, 0)
        room -= size
    return max(sizes)
