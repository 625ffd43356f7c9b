"""Reads a policy from wherever the operator keeps it."""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeAlias

from loadplan.core.errors import PolicyError
from loadplan.policies.policy import Policy, parse_policy

PolicySource: TypeAlias = Policy | Mapping[str, Any] | str | os.PathLike[str] | None


def load_policy(source: PolicySource) -> Policy:
    if isinstance(source, Policy):
        return source
    if source is None or isinstance(source, Mapping):
        return parse_policy(source or {}, origin_of(source))

    try:
        tables = tomllib.loads(Path(source).read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise PolicyError(f"{source}: {error.strerror}. Check the policy's path.") from None
    except UnicodeDecodeError:
        raise PolicyError(f"{source} is not UTF-8, as TOML must be. Save it as UTF-8.") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise PolicyError(f"{source} is not valid TOML: {error}.") from None
    return parse_policy(tables, origin_of(source))


def origin_of(source: PolicySource) -> str:
    """Return what an error should call the policy."""
    return str(source) if isinstance(source, str | os.PathLike) else "policy"
