"""The viewer's web server."""

import socket
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from typing import Annotated

import uvicorn
from fastapi import APIRouter, FastAPI, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse

from loadplan.core.errors import AccessError, InputError, LoadplanError, NotFoundError
from loadplan.core.values import Json
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import ThreadFilter
from loadplan.viewer import assets
from loadplan.viewer.deciding import Choice, Decider, Reply, Resume
from loadplan.viewer.guard import HEADERS, LOOPBACK, Guard
from loadplan.viewer.overview import overview
from loadplan.viewer.pages import Pages
from loadplan.viewer.retrying import RetryRequest, retried

Number = Annotated[int, Query(ge=0, le=10_000_000)]
Time = Annotated[int, Query(ge=0, le=2**40)]
Days = Annotated[int, Query(ge=0, le=366)]
Cursor = Annotated[str, Query(max_length=5000)]
Words = Annotated[str, Query(max_length=500, pattern=r"^[^\x00]*$")]

_STATUS_CODES = {"not_found": 404, "not_allowed": 403, "thread_busy": 409, "outage": 503}
_GRACE_SECONDS = 2


class Viewer:
    """Listens from the moment that it is made, so its address works before `run` is called."""

    def __init__(
        self,
        stores: Stores,
        port: int = 0,
        decider: Decider | None = None,
        pages: Pages | None = None,
    ) -> None:
        try:
            self._socket = socket.create_server((LOOPBACK, port))
        except OSError as error:
            raise InputError(
                f"Port {port} cannot be used: {error.strerror}. Choose another with --port."
            ) from error

        guard = Guard()
        self.address = f"http://{LOOPBACK}:{self._socket.getsockname()[1]}/?token={guard.token}"
        config = uvicorn.Config(
            _app(stores, guard, decider, pages or Pages(stores)),
            log_config=None,
            access_log=False,
            ws="none",
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
        self._server = uvicorn.Server(config)

    def run(self) -> None:
        """Serve until interrupted or stopped."""
        with self._socket:
            self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True


def _app(stores: Stores, guard: Guard, decider: Decider | None, pages: Pages) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.include_router(_reads(stores, pages), prefix="/api")

    @app.middleware("http")
    async def guarded(request: Request, go: Callable[[Request], Awaitable[Response]]) -> Response:
        refusal = guard.refusal(request)
        response = _problem(AccessError(refusal)) if refusal else await go(request)
        response.headers.update(HEADERS)
        return response

    @app.exception_handler(LoadplanError)
    def explained(_: Request, error: LoadplanError) -> Response:
        return _problem(error)

    @app.exception_handler(RequestValidationError)
    def malformed(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return _problem(InputError(f'"{first["loc"][-1]}" cannot be used: {first["msg"]}.'))

    @app.get("/")
    def index() -> Response:
        return HTMLResponse(assets.served_page())

    @app.get("/static/{name}")
    def static(name: str) -> Response:
        if name not in assets.files():
            raise NotFoundError(f'The viewer has no file "{name}".')
        kind = "text/css" if name.endswith(".css") else "text/javascript"
        return Response(assets.files()[name], media_type=kind)

    @app.get("/api/about")
    def about() -> Json:
        caller = asdict(decider.caller) if decider and decider.caller else None
        return {"decides": decider is not None, "caller": caller}

    def acting() -> Decider:
        if decider is None:
            raise AccessError("This viewer only reads. Start it with --app to decide here.")
        return decider

    @app.post("/api/decide")
    def decide(choice: Choice) -> Json:
        acting().decide(stores, choice)
        return {}

    @app.post("/api/resume")
    def resume(wanted: Resume) -> Json:
        acting().resume(stores, wanted)
        return {}

    @app.post("/api/answer")
    def answer(given: Reply) -> Json:
        acting().answer(stores, given)
        return {}

    @app.post("/api/retry")
    def retry(wanted: RetryRequest) -> Json:
        return retried(stores, wanted, decider)

    @app.post("/api/settle")
    def settle(choice: Choice) -> Json:
        acting().settle(stores, choice)
        return {}

    return app


def _reads(stores: Stores, pages: Pages) -> APIRouter:
    api = APIRouter()

    @api.get("/threads")
    def threads(
        tenant: Words = "",
        status: Words = "",
        q: Words = "",
        model: Words = "",
        ended: Words = "",
        since: Time = 0,
        until: Time = 0,
        after: Cursor = "",
    ) -> Json:
        wanted = ThreadFilter(tenant, status, q, since=since, until=until, ended=ended, model=model)
        return pages.threads(wanted, after or None)

    @api.get("/overview")
    def figures(tenant: Words = "", days: Days = 0, by_tenant: bool = False) -> Json:
        return overview(stores, tenant, days, by_tenant)

    @api.get("/pulse")
    def pulse(id: Words) -> Json:
        return pages.pulse(id)

    @api.get("/thread")
    def thread(id: Words) -> Json:
        return pages.thread(id)

    @api.get("/steps")
    def steps(id: Words, page: Number) -> Json:
        return pages.steps(id, page)

    @api.get("/step")
    def step(id: Words, seq: Number) -> Json:
        return pages.step(id, seq)

    @api.get("/why")
    def why(id: Words, seq: Number, q: Words) -> Json:
        return pages.why(id, seq, q)

    @api.get("/actions")
    def actions(id: Words, page: Number = 0) -> Json:
        return pages.actions(id, page)

    @api.get("/case")
    def case(id: Words, seq: Number) -> Json:
        return pages.case(id, seq)

    @api.get("/checkpoints")
    def checkpoints(id: Words, before: Words = "") -> Json:
        return pages.checkpoints(id, before)

    return api


def _problem(error: LoadplanError) -> Response:
    return JSONResponse({"error": str(error)}, _STATUS_CODES.get(error.code, 400))
