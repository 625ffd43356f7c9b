"""`[tools]`: who may call what, with which values, who approves it, and where it is served."""

from typing import Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from loadplan.core.record import Record, digest

Effect = Literal["read", "idempotent", "write"]


class Bound(Record):
    tool: str = Field(description="The tool whose argument is bounded.")
    argument: str = Field(description="The argument. Each member of a list is checked.")
    roles: tuple[str, ...] = Field(default=(), description="Whose bound it is. None: everyone's.")
    min: int | float | None = Field(default=None, description="The least value.")
    max: int | float | None = Field(default=None, description="The greatest value.")
    one_of: tuple[str | bool | int | float, ...] | None = Field(
        default=None, description="The only values allowed."
    )
    domains: tuple[str, ...] | None = Field(
        default=None, description="The domains that an address or a URL must lie in."
    )
    otherwise: Literal["deny", "ask"] = Field(
        default="deny", description="What becomes of a call outside the bound."
    )


class Server(Record):
    command: str = Field(default="", description="The program of a server that speaks over stdio.")
    args: tuple[str, ...] = Field(default=(), description="The program's arguments.")
    cwd: str | None = Field(default=None, description="The folder that the program starts in.")
    url: str = Field(default="", description="The address of a server that speaks over HTTP.")
    # Left out of the spec, which is stored, because they hold credentials.
    env: dict[str, str] = Field(
        default={}, exclude=True, repr=False, description="The program's environment variables."
    )
    headers: dict[str, str] = Field(
        default={}, exclude=True, repr=False, description="Headers of every HTTP request."
    )

    tools: tuple[str, ...] | None = Field(default=None, description="Take only these tools.")
    prefix: str = Field(default="", description="Put before the name of each of its tools.")
    trust_hints: bool = Field(
        default=False,
        description="Believe the server when it calls a tool read-only or idempotent.",
    )
    trust_errors: bool = Field(
        default=False,
        description="Believe that a write changed nothing if the server answers it with an error.",
    )
    resources: tuple[str, ...] = Field(
        default=(), description="URI patterns of the resources to search as untrusted evidence."
    )
    tenant: str = Field(default="default", description="The tenant that may read its resources.")
    roles: tuple[str, ...] = Field(
        default=(), description="The caller needs one of these for its tools and resources."
    )
    max_result_bytes: PositiveInt = Field(
        default=1_000_000, description="A larger result or resource is withheld."
    )

    @model_validator(mode="after")
    def _one_transport(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError('a server needs either "command" or "url"')
        return self


class ToolsPolicy(Record):
    max_shown: PositiveInt = Field(
        default=20, description="A larger catalog is searched. Built-in tools do not count."
    )
    timeout_seconds: PositiveFloat = Field(default=60, description="How long a call may take.")
    plan: bool = Field(default=False, description="Let the model keep a plan in working memory.")
    max_depth: PositiveInt = Field(default=3, description="How deeply sub-agents may nest.")
    approver_roles: tuple[str, ...] = Field(
        default=("approver",), description="Who may decide another user's pause."
    )
    approval_hours: PositiveFloat = Field(default=72, description="How long an approval holds.")
    trusted: tuple[str, ...] = Field(
        default=(), description="Tools whose results no outsider can write."
    )
    ungrounded: Literal["ask", "deny", "allow"] = Field(
        default="ask", description="What becomes of a call that untrusted text may have steered."
    )
    allow: tuple[str, ...] = Field(
        default=(), description="Values and domains that are always grounded."
    )

    approval: dict[str, bool | tuple[str, ...]] = Field(
        default={}, description="By tool: true to ask first, or the roles that may approve."
    )
    roles: dict[str, tuple[str, ...]] = Field(
        default={}, description="By tool: the caller needs one of these roles."
    )
    timeouts: dict[str, PositiveFloat] = Field(default={}, description="By tool: seconds allowed.")
    guards: dict[str, tuple[str, ...]] = Field(
        default={}, description="By tool: more arguments that say where its effect lands."
    )
    effects: dict[str, Effect] = Field(
        default={}, description="By tool: the effect of one that the code does not declare."
    )
    bounds: tuple[Bound, ...] = Field(default=(), description="Limits on arguments, by role.")

    mcp: dict[str, Server] = Field(default={}, description="MCP servers, by name.")
    mcp_file: str = Field(
        default="", description="A JSON file of `mcpServers`, from the policy's folder."
    )

    def named(self) -> list[tuple[str, str]]:
        """Return each tool that the policy names, and where."""
        places = {
            "[tools] trusted": self.trusted,
            "[tools.approval]": self.approval,
            "[tools.roles]": self.roles,
            "[tools.timeouts]": self.timeouts,
            "[tools.guards]": self.guards,
            "[tools.effects]": self.effects,
            "[[tools.bounds]]": [bound.tool for bound in self.bounds],
        }
        return [(name, place) for place, names in places.items() for name in names]

    def hashed(self) -> "ToolsPolicy":
        """Return a copy that can be stored: a server's address or arguments may hold a key."""
        servers = {
            name: each.replace(
                url=each.url and digest(each.url), args=tuple(map(digest, each.args))
            )
            for name, each in self.mcp.items()
        }
        return self.replace(mcp=servers) if servers else self
