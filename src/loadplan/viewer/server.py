"""The viewer's web server."""

import secrets
import socket
from collections.abc import Awaitable, Callable
from dataclasses import asdict

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse

from loadplan.core.errors import AccessError, InputError, LoadplanError, NotFoundError
from loadplan.core.values import Json
from loadplan.storage.stores import Stores
from loadplan.viewer.deciding import Choice, Decider, Reply, Resume, RetryRequest, retried
from loadplan.viewer.export import LOCKED_DOWN, files, served_page
from loadplan.viewer.pages import Pages

_READS = (
    *("threads", "overview", "pulse", "thread", "steps"),
    *("step", "why", "actions", "case", "checkpoints"),
)
"""The methods of `Pages` that the page may call."""

_STATUS_CODES = {"not_found": 404, "not_allowed": 403, "thread_busy": 409, "outage": 503}
_GRACE_SECONDS = 2

_LOOPBACK = "127.0.0.1"

_HEADERS = {
    "Content-Security-Policy": (
        f"{LOCKED_DOWN}; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "strict-origin",
    "X-Content-Type-Options": "nosniff",
}

# The port is not checked, so that an SSH tunnel may use another.
_OWN_NAMES = (_LOOPBACK, "localhost")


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
            self._socket = socket.create_server((_LOOPBACK, port))
        except OSError as error:
            raise InputError(
                f"Port {port} cannot be used: {error.strerror}. Choose another with --port."
            ) from error

        token = secrets.token_urlsafe(24)
        self.address = f"http://{_LOOPBACK}:{self._socket.getsockname()[1]}/?token={token}"
        config = uvicorn.Config(
            _app(stores, token, decider, pages or Pages(stores)),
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


def _app(stores: Stores, token: str, decider: Decider | None, pages: Pages) -> FastAPI:
    app = FastAPI(openapi_url=None)
    for name in _READS:
        app.get(f"/api/{name}")(getattr(pages, name))

    @app.middleware("http")
    async def guarded(request: Request, go: Callable[[Request], Awaitable[Response]]) -> Response:
        refusal = _refusal(request, token)
        response = _problem(AccessError(refusal)) if refusal else await go(request)
        response.headers.update(_HEADERS)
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
        return HTMLResponse(served_page())

    @app.get("/static/{name}")
    def static(name: str) -> Response:
        if name not in files():
            raise NotFoundError(f'The viewer has no file "{name}".')
        kind = "text/css" if name.endswith(".css") else "text/javascript"
        return Response(files()[name], media_type=kind)

    @app.get("/api/about")
    def about() -> Json:
        caller = asdict(decider.caller) if decider and decider.caller else None
        return {"decides": decider is not None, "caller": caller}

    def acting() -> Decider:
        if decider is None:
            raise AccessError("This viewer only reads. Start it with --app to decide here.")
        return decider

    @app.post("/api/decide")
    def decide(choice: Choice) -> None:
        acting().decide(stores, choice)

    @app.post("/api/resume")
    def resume(wanted: Resume) -> None:
        acting().resume(stores, wanted)

    @app.post("/api/answer")
    def answer(given: Reply) -> None:
        acting().answer(stores, given)

    @app.post("/api/retry")
    def retry(wanted: RetryRequest) -> Json:
        return retried(stores, wanted, decider)

    @app.post("/api/settle")
    def settle(choice: Choice) -> None:
        acting().settle(stores, choice)

    return app


def _problem(error: LoadplanError) -> Response:
    return JSONResponse({"error": str(error)}, _STATUS_CODES.get(error.code, 400))


def _refusal(request: Request, token: str) -> str:
    """Say why a request is refused, unless it is from the viewer's own page and has its token."""
    host = request.headers.get("host", "")
    if host.partition(":")[0] not in _OWN_NAMES:
        return f"The viewer answers only at {' and '.join(_OWN_NAMES)}."
    if request.headers.get("origin") not in (None, f"http://{host}"):
        return "The viewer answers only its own page."

    # Scripts and styles hold no data, and a module's imports cannot carry a token.
    if request.scope["path"].startswith("/static/"):
        return ""
    given = request.query_params.get("token", "")
    if not secrets.compare_digest(given.encode(), token.encode()):
        return "The token is missing or old. Open the address that `loadplan view` printed."
    return ""
