"""Adds to an answer what its packet knew: the dates that it holds for, and the known gaps."""

from loadplan.core.answer import Answer, Status
from loadplan.core.items import Kind
from loadplan.core.manifest import Manifest
from loadplan.core.packet import Packet


def with_scope(answer: Answer, manifest: Manifest, packet: Packet) -> Answer:
    if answer.status is Status.REFUSED:
        return answer

    # A tool's result may have supplied what no source did.
    used_tools = any(item.kind is Kind.TOOL_RESULT for item in packet.items)
    gaps = manifest.gaps if len(manifest.needs) > 1 and not used_tools else ()
    return answer.but(
        as_of=tuple(date.date().isoformat() for date in manifest.dates),
        missing_evidence=answer.missing_evidence
        or tuple(packet.question[start:end] for start, end in gaps),
    )
