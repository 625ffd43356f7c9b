"""A tenant's memories: their records in a LangGraph store, and their texts in the content store."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from typing import Literal

from loadplan.core.access import Caller
from loadplan.core.errors import InputError
from loadplan.core.items import Evidence, Kind, Slot
from loadplan.core.record import Record, digest
from loadplan.storage.past import said_by
from loadplan.storage.stores import Stores
from loadplan.text.sentences import sentences
from loadplan.text.terms import WORD

State = Literal["kept", "pending", "superseded", "expired"]

_PAGE = 2000
_MOST_USERS = _MOST_MESSAGES = 2**30


_FEWEST_WORDS = 2


def source_id(memory_id: str) -> str:
    """Return a memory's id as a source, by which all that is made from it can be erased."""
    return f"memory:{memory_id}"


class Memory(Record):
    """It holds no text. That is under `ref`, with the label of what it was made from."""

    id: str
    user: str
    kind: Literal["fact", "episode"]
    ref: str
    topic: str = ""
    """A hash. The model is told of the other memories on a topic."""
    replaces: str = ""
    """The id of the memory that this one supersedes, once it is kept."""
    thread: str
    said_by: Literal["user", "model"]
    made_at: datetime
    expires_at: datetime | None = None
    pending: bool = False
    approver: str = ""
    superseded_by: str = ""
    also_said_on: tuple[str, ...] = ()
    """Once it is forgotten, the other threads on which the user had said it."""

    def state(self, now: datetime) -> State:
        if self.superseded_by:
            return "superseded"
        if self.expires_at and now >= self.expires_at:
            return "expired"
        return "pending" if self.pending else "kept"


@dataclass(frozen=True)
class Held:
    memory: Memory
    item: Evidence


class Memories:
    def __init__(self, stores: Stores, tenant: str) -> None:
        self.tenant = tenant
        self._stores = stores
        # Hashed, because a label of a namespace may hold no dot and a name may.
        self._namespace = ("loadplan", "memories", digest(tenant))

    def records(self, user: str | None = None, **fields: object) -> list[Memory]:
        """Return one user's memories or everyone's, newest first: all, or with these values."""
        return self._read(self._namespace if user is None else self._of(user), fields)

    def user_by_user(self, first: str = "") -> Iterator[Memory]:
        """Yield the memories of each user in the order of their hashes, from one of those on."""
        namespaces = self._stores.store.list_namespaces(prefix=self._namespace, limit=_MOST_USERS)
        for namespace in sorted(namespaces):
            if namespace[-1] >= first:
                yield from self._read(namespace, {})

    def with_texts(self, memories: Sequence[Memory]) -> list[Held]:
        """Return the memories with their texts, less those that were erased."""
        items = self._stores.contents.load([Slot(ref=m.ref, kind=Kind.EVIDENCE) for m in memories])
        pairs = zip(memories, items, strict=True)
        return [Held(memory, item) for memory, item in pairs if isinstance(item, Evidence)]

    def held(self, user: str) -> list[Held]:
        return self.with_texts(self.records(user))

    def threads_of_erased(self, user: str) -> set[str]:
        """Return the threads on which a memory was said that has since been destroyed."""
        records = self.records(user)
        left = {held.memory.id for held in self.with_texts(records)}
        erased = [memory for memory in records if memory.id not in left]
        return {thread for memory in erased for thread in (memory.thread, *memory.also_said_on)}

    def put(self, memory: Memory) -> None:
        self._write(memory)
        if memory.replaces and not memory.pending:
            for old in self.records(memory.user):
                if old.id == memory.replaces:
                    self._write(old.replace(superseded_by=memory.id))

    def approve(self, memory: Memory, approver: str, now: datetime) -> None:
        if (state := memory.state(now)) != "pending":
            raise InputError(f'Memory "{memory.id}" is {state}, so it waits for no approval.')
        self.put(memory.replace(pending=False, approver=approver))

    def note_forgotten(self, held: Held) -> None:
        """Before a memory is erased, note for `threads_of_erased` where else its words stand."""
        user = Caller(self.tenant, held.memory.user)
        said = [s for s in said_by(self._stores.database, user, (), _MOST_MESSAGES) if s.by_user]
        requests = self._stores.contents.load([Slot(ref=s.ref, kind=Kind.REQUEST) for s in said])
        threads = {
            each.thread
            for each, request in zip(said, requests, strict=True)
            if in_users_words(held.item.text, [request.text])
        }
        self._write(held.memory.replace(topic="", also_said_on=tuple(sorted(threads))))

    def _read(self, namespace: tuple[str, ...], fields: dict[str, object]) -> list[Memory]:
        found: dict[str, Memory] = {}
        for offset in count(0, _PAGE):
            page = self._stores.store.search(namespace, filter=fields, limit=_PAGE, offset=offset)
            found |= {row.key: Memory(**row.value) for row in page}
            if len(page) < _PAGE:
                break
        return sorted(found.values(), key=lambda each: (-each.made_at.timestamp(), each.id))

    def _write(self, memory: Memory) -> None:
        self._stores.store.put(self._of(memory.user), memory.id, memory.plain(), index=False)

    def _of(self, user: str) -> tuple[str, ...]:
        return (*self._namespace, digest(user))


def in_users_words(text: str, requests: Sequence[str]) -> str:
    """Return the user's sentences that the text quotes, or nothing.

    They are returned whole, so that "never pay Bob" cannot be kept as "pay Bob".
    """
    quoted = [word.casefold() for word in WORD.findall(text)]
    if len(quoted) < _FEWEST_WORDS:
        return ""

    for request in reversed(requests):
        words = list(WORD.finditer(request))
        said = [word[0].casefold() for word in words]
        for first in range(len(said)):
            if said[first] == quoted[0] and said[first : first + len(quoted)] == quoted:
                start, end = words[first].start(), words[first + len(quoted) - 1].end()
                spans = [span for span in sentences(request) if span[0] < end and span[1] > start]
                return request[spans[0][0] : spans[-1][1]]
    return ""


def named_by(quote: str, texts: Sequence[str]) -> int | None:
    """Return the place of the text that is the quote, or else of the only one that holds it."""
    wanted, spelt = _words(quote), [_words(text) for text in texts]
    if wanted in spelt:
        return spelt.index(wanted)

    holding = [place for place, text in enumerate(spelt) if wanted in text]
    return holding[0] if len(holding) == 1 else None


def _words(text: str) -> str:
    return f" {' '.join(WORD.findall(text.casefold()))} "
