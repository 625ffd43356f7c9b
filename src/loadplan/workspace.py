"""A workspace: documents, threads, and the record of every call."""

import os
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from loadplan.context.transcript import transcript
from loadplan.core.access import DEFAULT_TENANT, Caller
from loadplan.core.documents import SourceInfo
from loadplan.core.errors import InputError, NotFoundError, did_you_mean
from loadplan.core.filters import read_where
from loadplan.core.items import Kind
from loadplan.core.paging import Page, check_paging, reader_of
from loadplan.listings import feedback, memories, threads
from loadplan.models.encoders import OwnEmbedder
from loadplan.storage import maintenance
from loadplan.storage.erasure import Erasure, erase
from loadplan.storage.fence import unfenced
from loadplan.storage.stores import Stores
from loadplan.storage.usage import UsageTotals

if TYPE_CHECKING:
    from langchain_core.documents import Document
    from langchain_core.embeddings import Embeddings
    from langchain_core.messages import BaseMessage
    from langchain_core.retrievers import BaseRetriever

    from loadplan.ingest.loaded import FileReader
    from loadplan.ingest.pipeline import Ingestible
    from loadplan.ingest.report import IngestReport
    from loadplan.listings.feedback import Feedback
    from loadplan.listings.memories import MemorySummary
    from loadplan.listings.threads import ThreadEvent, ThreadSummary
    from loadplan.listings.waiting import Waiting
    from loadplan.storage.policy_file import PolicySource

WorkspaceSource: TypeAlias = "Workspace | str | os.PathLike[str] | None"


def default_location() -> str:
    return os.environ.get("LOADPLAN_WORKSPACE") or ".loadplan"


class Workspace:
    """Opens, or sets up, a folder or a `postgresql://` URL. Processes may share one.

    Args:
        embedder: LangChain `Embeddings` to embed with. Give the same whenever you open it.
        readers: By file ending, a function that takes a path and returns its Documents.
    """

    def __init__(
        self,
        location: str | os.PathLike[str] | None = None,
        *,
        embedder: "Embeddings | None" = None,
        readers: "Mapping[str, FileReader] | None" = None,
    ) -> None:
        self._readers = {} if readers is None else _by_ending(readers)
        own_embedder = None if embedder is None else OwnEmbedder(embedder)
        self._stores = Stores(os.fspath(location or default_location()))
        self._stores.corpus.own_embedder = own_embedder

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Let go of the databases now, and not when the workspace is collected."""
        self._stores.close()

    @unfenced()
    def ingest(
        self,
        what: "Ingestible",
        *,
        tenant: str | None = None,
        roles: Sequence[str] | None = None,
        users: Sequence[str] | None = None,
        deny: Sequence[str] | None = None,
        requires: Sequence[Sequence[str]] | None = None,
        trust: str | None = None,
        authority: str | None = None,
        source_type: str | None = None,
        sensitivity: str | None = None,
        policy: "PolicySource" = None,
        exclude: Sequence[str] = (),
        collection: str | None = None,
        delete: bool = False,
        widen: bool = False,
        embedder: str | None = None,
        reembed: bool = False,
        encoding: str | None = None,
        progress: bool | None = None,
        metadata: Callable[[Path], Mapping[str, Any] | None] | None = None,
    ) -> "IngestReport":
        """Store a path, a list of paths, LangChain Documents, or what a LangChain loader gives.

        A document can narrow the audience given here, but not widen it or raise its own trust.

        Args:
            tenant: The tenant that owns the documents.
            roles: A reader needs one of these. With neither `roles` nor `users`, the whole tenant
                may read them. An empty list means nobody.
            users: Users who may read them, beside those with one of `roles`.
            deny: Users and roles who may not read them, whatever else they hold.
            requires: Groups of roles. A reader needs one role from each as well.
            policy: Its `[ingest]` table gives rules by path, exclusions and the embedder.
            exclude: Patterns, as in `.gitignore`, of files to leave out.
            collection: Names the set that these documents belong to, within their tenant.
            delete: Hide the sources whose files are gone, and those of the collection not given.
            widen: Let sources lose restrictions that an earlier ingest gave them.
            reembed: Embed the whole workspace again, as a new `embedder` needs.
            encoding: That of text files, if it is not UTF-8.
            metadata: Is called with each file's path, and returns its fields and metadata.
        """
        from loadplan.ingest.pipeline import IngestOptions, ingest
        from loadplan.storage.policy_file import load_policy

        access = {"roles": roles, "users": users, "deny": deny, "requires": requires}
        standing = {"trust": trust, "authority": authority, "sensitivity": sensitivity}
        options = IngestOptions(
            fields={"tenant": tenant, "source_type": source_type, **access, **standing},
            policy=load_policy(policy),
            readers=self._readers,
            exclude=exclude,
            collection=collection,
            delete=delete,
            widen=widen,
            embedder=embedder,
            reembed=reembed,
            encoding=encoding,
            progress=progress,
            metadata=metadata,
        )
        return ingest(self._stores.corpus, what, options)

    def sources(
        self,
        caller: Caller | None = None,
        where: Mapping[str, Any] | None = None,
        *,
        tenant: str | None = None,
        limit: int = 100,
        after: str | None = None,
    ) -> Page[SourceInfo]:
        """Return a page of the sources that the caller may read now, in the order of their ids.

        Args:
            tenant: In place of a caller, for an operator. It lists all that the tenant has,
                whoever may read it, with what is deleted, revoked or erased.
            after: The `next` of the page before.
        """
        reader = _reader(caller, tenant, limit, after)
        narrowed = read_where({} if where is None else where)
        return self._stores.corpus.page(reader, narrowed, limit, after or "")

    def search(
        self,
        query: str,
        caller: Caller | None = None,
        k: int = 10,
        where: Mapping[str, Any] | None = None,
        *,
        policy: "PolicySource" = None,
    ) -> "list[Document]":
        """Return the best `k` passages that the caller may read now, with no answer."""
        return self.retriever(caller or Caller(), k=k, where=where, policy=policy).invoke(query)

    def retriever(
        self,
        caller: Caller,
        *,
        k: int = 4,
        policy: "PolicySource" = None,
        where: Mapping[str, Any] | None = None,
    ) -> "BaseRetriever":
        """Return a LangChain retriever of the best `k` passages that the caller may read now."""
        from loadplan.local.choose import LocalParts
        from loadplan.retrievers.langchain_adapters import WorkspaceRetriever
        from loadplan.retrievers.search import Search
        from loadplan.storage.policy_file import load_policy

        if not isinstance(caller, Caller) or k < 1:
            raise InputError("A search needs a Caller, and a k of 1 or more.")
        return WorkspaceRetriever(
            best=Search(self._stores.corpus, load_policy(policy), LocalParts()).best,
            caller=caller,
            k=k,
            where=read_where({} if where is None else where),
        )

    def transcript(self, thread_id: str, caller: Caller | None = None) -> "list[BaseMessage]":
        """Return a thread's requests and replies to its owner, less what is now withheld."""
        from langchain_core.messages import AIMessage, HumanMessage

        caller = caller or Caller()
        threads.own_thread(self._stores, thread_id, caller)
        return [
            HumanMessage(item.text) if item.kind is Kind.REQUEST else AIMessage(item.text)
            for item in transcript(self._stores, thread_id, caller)
        ]

    def threads(
        self,
        caller: Caller | None = None,
        status: str | None = None,
        *,
        tenant: str | None = None,
        limit: int = 100,
        after: str | None = None,
    ) -> "Page[ThreadSummary]":
        """Return a page of the caller's own threads, or of a tenant's, the latest first."""
        reader = _reader(caller, tenant, limit, after)
        return threads.threads(self._stores, reader, status, limit=limit, after=after)

    def waiting(
        self,
        caller: Caller | None = None,
        *,
        tenant: str | None = None,
        limit: int = 100,
        after: str | None = None,
    ) -> "Page[Waiting]":
        """Return a page of the caller's threads that wait, and the pauses that they may decide."""
        from loadplan.listings.waiting import waiting

        reader = _reader(caller, tenant, limit, after)
        return waiting(self._stores, reader, limit=limit, after=after)

    def events(
        self,
        thread_id: str,
        caller: Caller | None = None,
        *,
        tenant: str | None = None,
        limit: int = 100,
        after: str | None = None,
    ) -> "Page[ThreadEvent]":
        """Return a page of what happened on a thread to its owner, less what is now withheld."""
        reader = _reader(caller, tenant, limit, after)
        return threads.events(self._stores, thread_id, reader, limit, after)

    def usage(
        self,
        tenant: str | Caller,
        since: datetime | None = None,
        *,
        until: datetime | None = None,
        by: Sequence[str] = ("user", "model"),
        limit: int = 100,
        after: str | None = None,
    ) -> Page[UsageTotals]:
        """Return a page of a tenant's tokens, cost, statuses and latency, or of one caller's.

        Args:
            since: Figures are kept by the hour, so the whole hour of this time counts.
            by: Any of `user`, `model`, `day` and `hour`. With none, the one row is the total.
        """
        caller, name = (tenant, None) if isinstance(tenant, Caller) else (None, tenant)
        reader = _reader(caller, name, limit, after)
        if not all(isinstance(each, datetime | None) for each in (since, until)):
            raise InputError("since and until must be datetimes.")
        return self._stores.usage.totals(reader, since, until, by, limit, after)

    @unfenced()
    def feedback(
        self,
        thread_id: str,
        caller: Caller,
        score: float,
        comment: str = "",
        *,
        manifest_id: str | None = None,
    ) -> None:
        """Store what a thread's owner thinks of an answer, in the place of what they said before.

        Args:
            score: From -1 to 1. Zero or less is bad.
            manifest_id: From the answer's `structured_response`. By default, the latest answer.
        """
        if not isinstance(caller, Caller):
            raise InputError("Feedback needs the Caller who gives it.")
        feedback.give_feedback(self._stores, thread_id, caller, score, comment, manifest_id)

    def list_feedback(
        self,
        caller: Caller | None = None,
        *,
        tenant: str | None = None,
        bad: bool = False,
        limit: int = 100,
        after: str | None = None,
    ) -> "Page[Feedback]":
        """Return a page of feedback, or only of the bad, with its requests and replies."""
        reader = _reader(caller, tenant, limit, after)
        return feedback.list_feedback(self._stores, reader, bad, limit=limit, after=after)

    def memories(
        self,
        caller: Caller | None = None,
        state: str | None = None,
        *,
        tenant: str | None = None,
        limit: int = 100,
        after: str | None = None,
    ) -> "Page[MemorySummary]":
        """Return a page of the caller's memories, the newest first, or of a tenant's user by user.

        Args:
            state: `kept`, `pending`, `superseded` or `expired`.
        """
        reader = _reader(caller, tenant, limit, after)
        return memories.memories(self._stores, reader, state, limit=limit, after=after)

    @unfenced()
    def approve_memory(
        self,
        memory_id: str,
        caller: Caller | None = None,
        *,
        tenant: str | None = None,
        by: str = "operator",
    ) -> None:
        """Keep a memory that waits for review. With `tenant`, `by` says who approved it."""
        reader = reader_of(caller, tenant)
        memories.approve_memory(self._stores, memory_id, reader, caller.user if caller else by)

    @unfenced()
    def forget_memory(
        self, memory_id: str, caller: Caller | None = None, *, tenant: str | None = None
    ) -> Erasure:
        """Destroy a memory, and all that was made while it was shown."""
        return memories.forget_memory(self._stores, memory_id, reader_of(caller, tenant))

    @unfenced()
    def revoke(self, source_id: str, *, tenant: str = DEFAULT_TENANT) -> None:
        """Hide a source, and all that was made from it, from every later request."""
        require_source(self._stores, source_id, tenant)
        self._stores.corpus.withdraw(tenant, source_id, "revoked")

    @unfenced()
    def restore(self, source_id: str, *, tenant: str = DEFAULT_TENANT) -> None:
        """Show a revoked source again, or let an erased one be ingested again."""
        require_source(self._stores, source_id, tenant)
        self._stores.corpus.restore(tenant, source_id)

    def erase(self, source_id: str, *, tenant: str = DEFAULT_TENANT) -> Erasure:
        """Destroy a source and all that was made from it. Its threads go on without it."""
        require_source(self._stores, source_id, tenant)
        return erase(self._stores, tenant, source_id)

    @unfenced()
    def delete_thread(self, thread_id: str, caller: Caller | None = None) -> None:
        """Destroy a thread and its sub-agents'. If a caller is given, it must be their own."""
        threads.own_thread(self._stores, thread_id, caller)
        maintenance.delete_thread(self._stores, thread_id)

    @unfenced()
    def delete_threads(self, older_than: timedelta, *, tenant: str | None = None) -> int:
        """Destroy the threads, of one tenant or of all, that have been idle for so long.

        Return how many went. One that is running or queued stays, and one that is paused goes.
        """
        now = datetime.now(UTC)
        if not isinstance(older_than, timedelta) or older_than < timedelta(0):
            raise InputError("older_than must be a timedelta, such as timedelta(days=90).")
        if tenant is not None:
            reader_of(None, tenant)
        since = now - min(older_than, timedelta(seconds=now.timestamp()))
        return maintenance.delete_idle(self._stores, since, tenant)

    @unfenced()
    def prune(self, thread_id: str | None = None, *, keep: int = 1) -> int:
        """Delete all but the latest checkpoints of one thread or of all. Return how many went."""
        if keep < 1:
            raise InputError("keep must be 1 or more: a thread goes on from its last checkpoint.")

        stores = self._stores
        if thread_id:
            ids = [stores.threads.get(thread_id).id, *stores.ledger.descendants(thread_id)]
        else:
            ids = [thread.id for thread in stores.threads.latest(subagents=True)]
        pruned = sum(stores.checkpoints.keep_latest(thread, keep) for thread in ids)
        stores.database.scrub()
        return pruned

    @unfenced()
    def check(self, *, repair: bool = False) -> list[str]:
        """Return what is wrong, each with its remedy. `repair` first rebuilds the text index."""
        return maintenance.check(self._stores.database, repair=repair)

    def backup(self, target: str | os.PathLike[str]) -> None:
        """Copy the workspace to a new folder, even while it is in use."""
        maintenance.back_up(self._stores.database, Path(target))


def _reader(caller: object, tenant: object, limit: object, after: object) -> Caller | str:
    check_paging(limit, after)
    return reader_of(caller, tenant)


def _by_ending(readers: "Mapping[str, FileReader]") -> "dict[str, FileReader]":
    from loadplan.ingest.loaded import by_ending

    return by_ending(readers)


def require_source(stores: Stores, source_id: str, tenant: str) -> None:
    if stores.corpus.knows(tenant, source_id) or stores.contents.mentions(tenant, source_id):
        return
    hint = did_you_mean(source_id, (source.id for source in stores.corpus.sources(tenant)))
    raise NotFoundError(f'Tenant "{tenant}" has no source "{source_id}".{hint}')


def stores_of(workspace: WorkspaceSource) -> Stores:
    """Return the stores behind a workspace. They are no part of the public interface."""
    return (workspace if isinstance(workspace, Workspace) else Workspace(workspace))._stores
