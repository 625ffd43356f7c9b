"""Runs a call of the agent, and sends it to the client as server-sent events."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator
from typing import Any

from fastapi.responses import StreamingResponse
from langchain_core.messages import AIMessage

from loadplan import Caller

running: set[asyncio.Task[None]] = set()
"""A turn has a task of its own, so that it ends even if its client has gone."""


async def stream(agent: Any, thread: str, given: Any, caller: Caller) -> StreamingResponse:
    """Start a call. One that the agent refuses raises here, before any stream has opened."""
    accepted = asyncio.get_running_loop().create_future()
    events: asyncio.Queue[str | None] = asyncio.Queue()

    async def run() -> None:
        try:
            async for name, data in _events(agent, thread, given, caller):
                events.put_nowait(_written(name, data))
                if not accepted.done():
                    accepted.set_result(None)
        except Exception as error:
            if accepted.done():
                logging.exception("The turn on thread %s failed.", thread)
                events.put_nowait(_written("error", {"code": getattr(error, "code", "error")}))
            else:
                accepted.set_exception(error)
        finally:
            events.put_nowait(None)

    async def body() -> AsyncIterator[str]:
        while event := await events.get():
            yield event

    task = asyncio.create_task(run())
    running.add(task)
    task.add_done_callback(running.discard)

    await accepted
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return StreamingResponse(body(), media_type="text/event-stream", headers=headers)


async def _events(
    agent: Any, thread: str, given: Any, caller: Caller
) -> AsyncIterator[tuple[str, Any]]:
    config = {"configurable": {"thread_id": thread}}
    chunks = agent.astream(given, config, context=caller, stream_mode=["values", "messages"])

    state: dict[str, Any] | None = None
    async for mode, chunk in chunks:
        if mode == "values":
            if state is None:
                yield "thread", {"thread_id": thread}
            state = chunk
        elif isinstance(chunk[0], AIMessage) and chunk[0].text:
            yield "text", {"text": chunk[0].text, "draft": bool(chunk[1].get("draft"))}

    if state and "__interrupt__" in state:
        yield "waiting", {"thread_id": thread}
    else:
        yield "answer", (state or {}).get("structured_response")


def _written(name: str, data: Any) -> str:
    return f"event: {name}\ndata: {json.dumps(data)}\n\n"
