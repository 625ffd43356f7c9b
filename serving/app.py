"""The support desk as a web API. Start it with `uvicorn serving.app:app --workers 4`.

Every route passes the caller on, and the agent and the workspace decide what they may do.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any
from uuid import uuid4

from fastapi import Body, Depends, FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from langgraph.types import Command
from pydantic import BaseModel

from graphs.support_desk import agent
from loadplan import Caller, LoadplanError, Workspace
from serving.streaming import running, stream
from serving.tokens import caller_of

STATUS_CODES = {
    "not_allowed": 403,
    "not_found": 404,
    "thread_busy": 409,
    "bad_decision": 409,
    "bad_input": 422,
}

workspace = Workspace()


@asynccontextmanager
async def lifespan(_: FastAPI) -> AsyncIterator[None]:
    yield
    await asyncio.gather(*running)
    workspace.close()


app = FastAPI(title="Support desk", lifespan=lifespan)


def authenticate(given: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]) -> Caller:
    if caller := caller_of(given.credentials):
        return caller
    raise HTTPException(401, headers={"WWW-Authenticate": "Bearer"})


User = Annotated[Caller, Depends(authenticate)]
Text = Annotated[str, Body(embed=True, min_length=1, max_length=20_000)]


class Decision(BaseModel):
    action_id: str
    type: str
    """One of the `decisions` that the inbox gave."""
    message: str = ""
    edited_action: dict[str, Any] | None = None


class Feedback(BaseModel):
    score: float
    comment: str = ""
    manifest_id: str | None = None


@app.post("/threads")
async def begin(text: Text, caller: User) -> Response:
    """Begin a thread. The first event gives its id."""
    return await stream(agent, uuid4().hex, {"messages": [("user", text)]}, caller)


@app.post("/threads/{thread}/messages")
async def send(thread: str, text: Text, caller: User) -> Response:
    # The agent would begin a thread that does not exist. This raises `not_found`.
    await asyncio.to_thread(workspace.events, thread, caller, limit=1)
    return await stream(agent, thread, {"messages": [("user", text)]}, caller)


@app.post("/threads/{thread}/decision")
async def decide(thread: str, decision: Decision, caller: User) -> Response:
    return await stream(agent, thread, Command(resume=decision.model_dump()), caller)


@app.post("/threads/{thread}/resume")
async def resume(thread: str, caller: User) -> Response:
    """Go on with a turn that failed or was interrupted."""
    return await stream(agent, thread, None, caller)


@app.get("/threads")
def threads(caller: User, after: str | None = None) -> dict[str, Any]:
    page = workspace.threads(caller, after=after)
    return {"threads": page, "next": page.next}


@app.get("/threads/{thread}")
def conversation(thread: str, caller: User, after: str | None = None) -> dict[str, Any]:
    """The requests, and the replies with their citations."""
    page = workspace.events(thread, caller, limit=1000, after=after)
    roles = {"turn_started": "user", "turn_ended": "assistant"}
    messages = [
        {"role": roles[event.type], "text": event.text, "answer": event.answer}
        for event in page
        if event.type in roles
    ]
    return {"messages": messages, "next": page.next}


@app.delete("/threads/{thread}", status_code=204)
def delete(thread: str, caller: User) -> None:
    workspace.delete_thread(thread, caller)


@app.get("/inbox")
def inbox(caller: User, after: str | None = None) -> dict[str, Any]:
    page = workspace.waiting(caller, after=after)
    return {"waiting": page, "next": page.next}


@app.put("/threads/{thread}/feedback", status_code=204)
def give_feedback(thread: str, given: Feedback, caller: User) -> None:
    workspace.feedback(thread, caller, given.score, given.comment, manifest_id=given.manifest_id)


@app.exception_handler(LoadplanError)
def refuse(_: Request, error: LoadplanError) -> Response:
    if error.code in STATUS_CODES:
        return JSONResponse({"code": error.code, "message": str(error)}, STATUS_CODES[error.code])

    # Any other message is for an operator, and may name paths or hosts.
    logging.error("%s", error)
    return JSONResponse({"code": error.code}, 503)
