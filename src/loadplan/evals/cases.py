"""Eval cases, and how a file of them is read."""

import json
import os
from collections.abc import Iterable, Mapping
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import AfterValidator, BeforeValidator, ConfigDict, StringConstraints, ValidationError

from loadplan.core.access import DEFAULT_TENANT, Caller
from loadplan.core.answer import Status
from loadplan.core.errors import InputError, did_you_mean
from loadplan.core.fields import field_name, read_moment
from loadplan.core.filters import Where, read_where
from loadplan.core.record import Record
from loadplan.core.values import storable
from loadplan.ingest.formats.draft import decode_as
from loadplan.ingest.formats.records import json_rows

Cases: TypeAlias = "str | os.PathLike[str] | Iterable[Mapping[str, Any]]"

LARGEST_FILE = 100_000_000


def _listed(value: object) -> object:
    return [value] if isinstance(value, str | int | float) else value


Text = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1), AfterValidator(storable)
]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_listed)]


class _Given(Record):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Call(_Given):
    """A tool call. It may leave out arguments that do not matter."""

    name: Text
    args: dict[str, Any] = {}

    def matches(self, name: str, args: Mapping[str, Any]) -> bool:
        return name == self.name and all(args.get(key) == value for key, value in self.args.items())

    def __str__(self) -> str:
        return f"{self.name}({json.dumps(self.args, ensure_ascii=False, default=str)[1:-1]})"


class Recorded(Call):
    result: Any = ""
    error: str = ""


class Decision(_Given):
    """What a person answers at a pause."""

    type: Literal["approve", "edit", "reject", "respond"]
    call: Call | None = None
    """The call that it is for. Without one, it is for the next pause."""
    args: dict[str, Any] = {}
    """For an edit, the new arguments."""
    message: str = ""


def _as_decision(value: object) -> object:
    return {"type": value} if isinstance(value, str) else value


def _as_filter(given: object) -> Where:
    try:
        return read_where(given)
    except InputError as error:
        raise ValueError(str(error)) from None


class Expected(_Given):
    status: Annotated[Status, BeforeValidator(field_name)] | None = None
    answers: Texts = ()
    all_of: Texts = ()
    none_of: Texts = ()
    calls: tuple[Call, ...] = ()
    effects: tuple[Call, ...] | None = None
    must_include: Texts = ()
    must_not_include: Texts = ()
    must_cite: Texts = ()
    must_not_cite: Texts = ()

    @property
    def is_about_the_reply(self) -> bool:
        return bool(self.status or self.answers or self.all_of or self.none_of)

    def __str__(self) -> str:
        given = ((name, getattr(self, name)) for name in self.model_dump(exclude_defaults=True))
        return "; ".join(
            f"{name}: {', '.join(map(str, value)) or 'none' if isinstance(value, tuple) else value}"
            for name, value in given
        )


class Asker(_Given):
    tenant: Text = DEFAULT_TENANT
    user: Text = "default"
    roles: Texts = ()


class Said(_Given):
    role: Literal["user", "assistant"]
    content: Text


class Case(_Given):
    case_id: Text
    question: Text
    expected: Expected
    caller: Asker | None = None
    slice: Text | None = None
    as_of: Annotated[datetime, BeforeValidator(read_moment)] | None = None
    where: Annotated[Where, BeforeValidator(_as_filter)] = {}
    history: tuple[Said, ...] = ()
    paraphrases: Texts = ()
    turns: Texts = ()
    """What the user says before the question. Unlike the history, these turns are really run."""
    recorded: tuple[Recorded, ...] = ()
    decisions: tuple[Annotated[Decision, BeforeValidator(_as_decision)], ...] = ()

    @property
    def asker(self) -> Caller:
        return Caller(**(self.caller or Asker()).model_dump())


def load_cases(given: Cases) -> list[Case]:
    """Read a JSONL file, a JSON array, or dicts of the same shape. One bad case stops them all."""
    rows: Iterable[tuple[str, object]]
    if isinstance(given, str | os.PathLike):
        origin, rows = str(given), _rows(Path(given))
    else:
        origin, rows = "The cases", ((f"case {n}", row) for n, row in enumerate(given, start=1))

    cases: dict[str, Case] = {}
    for place, row in rows:
        try:
            case = _case(row)
        except InputError as error:
            raise InputError(f"{origin}, {place}: {error}") from None
        if cases.setdefault(case.case_id, case) is not case:
            raise InputError(f'{origin}, {place}: case_id "{case.case_id}" is taken. Rename one.')

    if not cases:
        raise InputError(f"{origin}: there is no case. Write one JSON object on each line.")
    return list(cases.values())


def _rows(path: Path) -> list[tuple[str, object]]:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise InputError(f"it is over {LARGEST_FILE:,} bytes. Split it.")
        return list(json_rows(decode_as(path.read_bytes()), "case"))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Name a JSONL file of cases.") from None
    except InputError as error:
        raise InputError(
            f"{path}{',' if str(error).startswith('line ') else ':'} {error}"
        ) from None


def _case(row: object) -> Case:
    if not isinstance(row, Mapping):
        raise InputError("a case must be an object with case_id, question and expected.")

    # Notes of the user's own are let be, but a misspelt key would change the result unseen.
    for key in row.keys() - Case.model_fields.keys():
        if hint := did_you_mean(str(key).lower(), Case.model_fields):
            raise InputError(f'unknown key "{key}".{hint}')
        if key in (*Expected.model_fields, *Asker.model_fields):
            home = "expected" if key in Expected.model_fields else "caller"
            raise InputError(f'"{key}" belongs inside "{home}". Move it there.')

    try:
        case = Case.model_validate(_present({key: row.get(key) for key in Case.model_fields}))
    except ValidationError as error:
        problem = error.errors()[0]
        path = [part for part in problem["loc"] if isinstance(part, str)]
        if problem["type"] == "extra_forbidden":
            known = (
                *Expected.model_fields,
                *Asker.model_fields,
                *Said.model_fields,
                *Recorded.model_fields,
                *Decision.model_fields,
            )
            hint = did_you_mean(path[-1].lower(), known)
            raise InputError(f'unknown key "{path[-1]}" in "{path[0]}".{hint}') from None
        cause = problem["msg"].removeprefix("Value error, ").rstrip(".")
        raise InputError(f"{'.'.join(path)}: {cause}.") from None

    if case.expected == Expected():
        raise InputError(f"nothing is expected. Give any of {', '.join(Expected.model_fields)}.")
    return case


def _present(row: Mapping[str, Any]) -> dict[str, Any]:
    """Leave out the nulls and blanks that an export writes for empty cells."""
    return {
        key: _present(value)
        if key in ("expected", "caller") and isinstance(value, Mapping)
        else value
        for key, value in row.items()
        if value not in (None, "")
    }
