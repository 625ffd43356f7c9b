"""Reads a `postgresql://` URL, and names the database without giving its password away."""

from typing import Any

from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict

from loadplan.core.errors import InputError

# Notice a peer that is gone within about half a minute. The URL may say otherwise.
_DEFAULTS = {
    "application_name": "loadplan",
    "client_encoding": "utf8",
    "connect_timeout": "10",
    "keepalives_idle": "15",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "30000",
}


class Address:
    """A database's URL, held so that a traceback that prints its variables shows no password."""

    def __init__(self, url: str) -> None:
        self._given = _parse(url)

    def parameters(self) -> dict[str, Any]:
        return _DEFAULTS | self._given

    def __str__(self) -> str:
        user, host, port, name = (self._given.get(key, "") for key in _SHOWN)
        if host.startswith("/"):
            host = host.replace("/", "%2F")
        elif ":" in host:
            host = f"[{host}]"
        return f"postgresql://{user and f'{user}@'}{host}{port and f':{port}'}/{name}"


_SHOWN = ("user", "host", "port", "dbname")


def _parse(url: str) -> dict[str, str]:
    try:
        given = {key: str(value) for key, value in conninfo_to_dict(url).items()}
    except (ProgrammingError, UnicodeError):
        given = None  # libpq's message quotes the URL, so it must not become the error's context.

    # A password with a bare @ or / in it spills into these, which errors do show.
    if given is not None:
        spilled = "@" in given.get("host", "") + given.get("dbname", "")
        if not spilled and not given.get("port", "").strip("0123456789,"):
            return given
    raise InputError(
        "The workspace's URL cannot be read. Write postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
        "with any @ : / ? # or % in the password percent-encoded."
    )
