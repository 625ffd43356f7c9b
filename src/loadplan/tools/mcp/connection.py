"""A connection to one MCP server, on a loop of its own, so that any thread or loop can use it."""

import asyncio
import sys
import threading
import weakref
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import AsyncExitStack, suppress
from typing import Any, TypeVar

import httpx2
from mcp import Client, StdioServerParameters, stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import MCPError, SessionNotFoundError
from mcp.types import CONNECTION_CLOSED, REQUEST_TIMEOUT, PaginatedResult

from loadplan.core.errors import LoadplanError
from loadplan.policies.tools import Server

T = TypeVar("T")
Page = TypeVar("Page", bound=PaginatedResult)

LISTING_SECONDS = 60
_MOST_PAGES = 100
_START_SECONDS = 60
_STOP_SECONDS = 10


class ConnectionLostError(ConnectionError):
    """The server died, hung or could not be reached."""


class McpConnection:
    """Connects on the first request, and again once the server or the session has ended."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._lock = threading.Lock()
        self._session: _Session | None = None

    def listing(self, send: Callable[[Client], Awaitable[T]], timeout: float) -> T:
        """Ask for a list, and once more if the server has died or restarted since it was used."""
        was_connected = self._session is not None
        try:
            return self.request(send, timeout, probe=True)
        except (ConnectionLostError, MCPError) as error:
            if not was_connected or isinstance(error.__cause__, TimeoutError):
                raise
            return self.request(send, timeout, probe=True)

    def request(
        self, send: Callable[[Client], Awaitable[T]], timeout: float, *, probe: bool = False
    ) -> T:
        """Send a request. Raise `MCPError` if the server refuses, or else `ConnectionLostError`.

        A time-out cancels only this request. A `probe` is a request that a sound server answers at
        once. If it fails while no other kind is in flight, the connection is closed.
        """
        with self._lock:
            if self._session is None or not self._session.is_open:
                self._session = _Session(self._server)
                weakref.finalize(self, self._session.close)
            session = self._session
            session.in_flight += not probe

        try:
            return session.request(send, timeout)
        except Exception as error:
            code = error.code if isinstance(error, MCPError) else None
            has_ended = code == CONNECTION_CLOSED or isinstance(error, SessionNotFoundError)
            with self._lock:
                broken = has_ended or (probe and not session.in_flight)
                if broken and self._session is session:
                    self._session = None
            if broken:
                session.close()
            if code not in (None, CONNECTION_CLOSED, REQUEST_TIMEOUT):
                raise
            raise ConnectionLostError(_cause(error)) from error
        finally:
            with self._lock:
                session.in_flight -= not probe


class _Session:
    def __init__(self, server: Server) -> None:
        self.in_flight = 0
        self._server = server
        self._ready: Future[tuple[Client, asyncio.AbstractEventLoop]] = Future()
        self._stop: Future[None] = Future()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._run_until_stopped()), daemon=True
        )
        self._thread.start()

    @property
    def is_open(self) -> bool:
        return self._thread.is_alive() and not self._stop.done()

    def request(self, send: Callable[[Client], Awaitable[T]], timeout: float) -> T:
        client, loop = self._ready.result(_START_SECONDS)

        async def run() -> T:
            return await send(client)

        future = asyncio.run_coroutine_threadsafe(run(), loop)
        try:
            return future.result(timeout)
        finally:
            future.cancel()  # If it still waits, the client tells the server that it is cancelled.

    def close(self) -> None:
        self._stop.cancel()
        if threading.current_thread() is not self._thread:
            self._thread.join(_STOP_SECONDS)

    async def _run_until_stopped(self) -> None:
        """Hold the client in one task, as it requires. Leaving it ends a server's process."""
        serving = asyncio.create_task(self._serve())
        stop = asyncio.wrap_future(self._stop)
        await asyncio.wait([serving, stop], return_when=asyncio.FIRST_COMPLETED)
        if not self._ready.done():
            serving.cancel()
        with suppress(asyncio.CancelledError):
            await serving

    async def _serve(self) -> None:
        try:
            async with AsyncExitStack() as stack:
                # Results are checked by the caller, who knows whether the call changed anything.
                transport = await self._transport(stack)
                client = Client(transport, cache=None, validate_tool_results=False)
                await stack.enter_async_context(client)
                self._ready.set_result((client, asyncio.get_running_loop()))
                await asyncio.wait([asyncio.wrap_future(self._stop)])
        except Exception as error:
            if not self._ready.done():
                self._ready.set_exception(error)

    async def _transport(self, stack: AsyncExitStack) -> Any:
        server = self._server
        if server.url:
            http = httpx2.AsyncClient(headers=server.headers, timeout=None)
            await stack.enter_async_context(http)
            return streamable_http_client(server.url, http_client=http)

        program = StdioServerParameters(
            command=server.command, args=list(server.args), env=server.env, cwd=server.cwd
        )
        # The process's own stream: a notebook's stand-in for it has no file descriptor.
        return stdio_client(program, errlog=sys.__stderr__ or sys.stderr)


async def all_pages(listing: Callable[..., Awaitable[Page]]) -> list[Page]:
    """Return all the pages of a list."""
    pages = [await listing()]
    while cursor := pages[-1].next_cursor:
        if len(pages) == _MOST_PAGES:
            raise ConnectionLostError(f"its list has over {_MOST_PAGES} pages")
        pages.append(await listing(cursor=cursor))
    return pages


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    # Not an HTTP error's own words, which may quote a URL with a key in it.
    return (
        str(error)
        if isinstance(error, MCPError | OSError | LoadplanError)
        else type(error).__name__
    )
