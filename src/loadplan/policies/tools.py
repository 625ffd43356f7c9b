"""`[tools]`: who may call what, who approves it, and how long it may take."""

from pydantic import PositiveFloat, PositiveInt

from loadplan.core.record import Record


class ToolsPolicy(Record):
    max_shown: PositiveInt = 20
    timeout_seconds: PositiveFloat = 60
    approver_roles: tuple[str, ...] = ("approver",)
    approval_hours: PositiveFloat = 72
    trusted: tuple[str, ...] = ()

    approval: dict[str, bool | tuple[str, ...]] = {}
    roles: dict[str, tuple[str, ...]] = {}
    timeouts: dict[str, PositiveFloat] = {}

    def named(self) -> list[tuple[str, str]]:
        """Return each tool that the policy names, and where."""
        places = {
            "[tools] trusted": self.trusted,
            "[tools.approval]": self.approval,
            "[tools.roles]": self.roles,
            "[tools.timeouts]": self.timeouts,
        }
        return [(name, place) for place, names in places.items() for name in names]
