"""Turns a signed token into a Caller. Change this file to suit your identity provider."""

import os

import jwt

from loadplan import Caller, LoadplanError

SECRET = os.environ["SUPPORT_DESK_SECRET"]


def caller_of(authorization: str | None) -> Caller | None:
    """Return whom an Authorization header proves the client to be, or None."""
    token = (authorization or "").removeprefix("Bearer ")
    try:
        claims = jwt.decode(token, SECRET, ["HS256"], {"require": ["exp", "sub", "tenant"]})
        return Caller(claims["tenant"], claims["sub"], claims.get("roles") or ())
    except (jwt.InvalidTokenError, LoadplanError):
        return None
