"""`[redaction]`: what is replaced by a placeholder before a model reads it."""

import re
from typing import Literal

from pydantic import Field, field_validator

from loadplan.core.record import Record

Detected = Literal["email", "phone", "card", "iban", "ssn", "secret"]


class RedactionPolicy(Record):
    kinds: tuple[Detected, ...] = Field(
        default=(), description="What to hide: any of email, phone, card, iban, ssn and secret."
    )
    patterns: dict[str, str] = Field(
        default={}, description="More to hide: a name in letters, and its regular expression."
    )
    phone_region: str = Field(
        default="US",
        pattern="^[A-Z]{2}$",
        description="The country of phone numbers that are written without a country code.",
    )

    @field_validator("patterns")
    @classmethod
    def _compile(cls, patterns: dict[str, str]) -> dict[str, str]:
        for name, pattern in patterns.items():
            if not re.fullmatch("[A-Za-z_]{1,30}", name):
                raise ValueError(f'the name "{name}" must be 1 to 30 letters or underscores')
            try:
                re.compile(pattern)
            except re.error as error:
                raise ValueError(f'"{name}" is not a regular expression ({error})') from None
        return patterns

    @property
    def enabled(self) -> bool:
        return bool(self.kinds or self.patterns)
