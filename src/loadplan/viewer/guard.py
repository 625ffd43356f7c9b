"""Who may talk to the viewer: a page of its own origin that holds its token."""

import secrets
from dataclasses import dataclass, field

from starlette.requests import Request

LOOPBACK = "127.0.0.1"

LOCKED_DOWN = (
    "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
"""The part of the content security policy that the server and the export share."""

HEADERS = {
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
_OWN_NAMES = (LOOPBACK, "localhost")


@dataclass(frozen=True)
class Guard:
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))

    def refusal(self, request: Request) -> str:
        """Say why a request is refused, or nothing if it may go on."""
        host = request.headers.get("host", "")
        if host.partition(":")[0] not in _OWN_NAMES:
            return f"The viewer answers only at {' and '.join(_OWN_NAMES)}."
        if request.headers.get("origin") not in (None, f"http://{host}"):
            return "The viewer answers only its own page."

        # Scripts and styles hold no data, and a module's imports cannot carry a token.
        if request.scope["path"].startswith("/static/"):
            return ""
        given = request.query_params.get("token", "")
        if not secrets.compare_digest(given.encode(), self.token.encode()):
            return "The token is missing or old. Open the address that `loadplan view` printed."
        return ""
