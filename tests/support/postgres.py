"""A throw-away PostgreSQL server on loopback, from the binaries on the PATH."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from importlib.util import find_spec
from itertools import count
from pathlib import Path

_PATIENCE_SECONDS = 120


def missing():
    """Say what a server cannot be started without, if anything."""
    if not find_spec("procrastinate"):
        return "the postgres extra is not installed"
    if not shutil.which("initdb") or not shutil.which("postgres"):
        return "PostgreSQL's initdb and postgres are not on the PATH"
    return None


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """Settings are keywords, such as `fsync="off"`."""

    def __init__(self, **settings):
        self.port = free_port()
        self._settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            **settings,
        }
        self._numbers = count()

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="loadplan-postgres-"))
        # PostgreSQL refuses to run as root.
        self._account = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}
        if self._account:
            shutil.chown(self._folder, "nobody")

        options = ["--no-sync", "--auth=trust", "--username=loadplan", "--no-locale", "-E", "UTF8"]
        if self._launch("initdb", *options).wait():
            raise RuntimeError(self.log)
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    @property
    def log(self):
        return (self._folder / "log").read_text()

    def url(self, database):
        return f"postgresql://loadplan@127.0.0.1:{self.port}/{database}"

    def start(self):
        import psycopg

        settings = [f"--{name}={value}" for name, value in self._settings.items()]
        self._process = self._launch("postgres", *settings)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                return sql(self.url("postgres"), "SELECT 1")
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise RuntimeError(self.log)

    def stop(self):
        """Stop at once, as a crash would: the next start recovers from the log."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def create(self, template="template0"):
        """Make a database, and return its URL."""
        name = f"workspace_{next(self._numbers)}"
        sql(self.url("postgres"), f"CREATE DATABASE {name} TEMPLATE {_name(template)}")
        return self.url(name)

    def drop(self, url):
        sql(self.url("postgres"), f"DROP DATABASE {_name(url)} WITH (FORCE)")

    def _launch(self, program, *arguments):
        with (self._folder / "log").open("a") as log:
            return subprocess.Popen(
                [shutil.which(program), "-D", self._folder / "data", *arguments],
                stdout=log,
                stderr=log,
                cwd=self._folder,
                **self._account,
            )


def sql(url, statement, *values):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values or None)
        return cursor.fetchall() if cursor.description else []


def _name(url):
    return url.rpartition("/")[2]


def stored_values(url):
    """Yield every value that a query can return, as bytes, with the name of its table."""
    for (table,) in sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"):
        for row in sql(url, f"SELECT * FROM {table}"):
            for value in row:
                yield table, value if isinstance(value, bytes) else str(value).encode()
