"""Finds out who is calling."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, is_dataclass
from typing import Any

from pydantic import BaseModel

from loadplan.core.access import DEFAULT_TENANT, Caller
from loadplan.core.errors import AccessError, InputError
from loadplan.langgraph_internals import CALLER, server_user
from loadplan.storage.stores import Stores


@dataclass(frozen=True)
class CallerSource:
    function: Callable[[Any], Caller] | None = None
    """The app's way from its own context to a caller."""
    context_schema: type | None = None

    @property
    def has_own_context(self) -> bool:
        return self.function is not None or self.context_schema not in (None, Caller)

    def caller(self, stores: Stores, context: Any, config: Mapping[str, Any]) -> Caller:
        if isinstance(known := config.get("configurable", {}).get(CALLER), Caller):
            return known

        if self.function and not isinstance(context, Caller):
            if context is None:
                raise AccessError("This agent finds its caller in the context. Pass context=...")
            return identify(stores, self.function(self._typed(context)))
        # A server's client writes the context, so it cannot overrule who has signed in.
        if not self.function and (user := server_user(config)) is not None:
            roles = getattr(user, "roles", None) or getattr(user, "permissions", None) or ()
            return Caller(getattr(user, "tenant", DEFAULT_TENANT), user.identity, roles)

        is_the_apps = self.has_own_context and not isinstance(context, Caller)
        return identify(stores, None if is_the_apps else context)

    def _typed(self, context: Any) -> Any:
        """Make the app's own class of a dict, as LangGraph will."""
        schema = self.context_schema
        if schema and isinstance(context, dict):
            is_class = is_dataclass(schema) or issubclass(schema, BaseModel)
            return schema(**context) if is_class else context
        return context


def identify(stores: Stores, context: Any) -> Caller:
    if isinstance(context, Caller):
        return context
    if isinstance(context, Mapping) and context:
        if unknown := set(context) - {"tenant", "user", "roles"}:
            raise InputError(
                f"A caller has a tenant, a user and roles, not {sorted(unknown)}. {_OWN_CONTEXT}"
            )
        return Caller(**context)
    if context is not None and not isinstance(context, Mapping):
        raise InputError(
            f"The context must be a Caller, not a {type(context).__name__}. {_OWN_CONTEXT}"
        )

    others = stores.corpus.tenants() - {DEFAULT_TENANT}
    if others or stores.threads.has_tenant_besides(DEFAULT_TENANT):
        raise AccessError(
            f"This workspace has tenants. Pass context=Caller(tenant=...). {_OWN_CONTEXT}"
        )
    return Caller()


_OWN_CONTEXT = "For a context of your own, build the agent with caller=."
