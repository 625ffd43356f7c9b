"""`[packing]`: how evidence is chosen for a packet."""

from pydantic import PositiveFloat

from loadplan.core.record import Record


class PackingPolicy(Record):
    relevance_gap: PositiveFloat = 10
