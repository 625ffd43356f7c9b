"""Reads e-mail: one message or a mailbox, with the attachments that can be read."""

import mimetypes
import quopri
import re
from email import message_from_bytes, policy
from email.message import EmailMessage, MIMEPart
from typing import Any

from bs4 import BeautifulSoup

from loadplan.core.errors import InputError
from loadplan.ingest.formats.draft import SourceBuilder, decode
from loadplan.ingest.formats.files import add_file

DEEPEST_ATTACHMENT = 10

_HEADERS = ("From", "To", "Cc", "Date", "Subject")
_NEXT_MESSAGE = re.compile(rb"^From \S+ +\w{3} \w{3} .*\d{4}.*\n", re.MULTILINE)
_STRIKES = re.compile(rb"<(?:s|strike|del)[\s>]|line-through", re.IGNORECASE)
_AS_RECEIVED = policy.default.clone(refold_source="none")


def read_message(data: bytes, draft: SourceBuilder) -> None:
    message = _parse(data)
    if not draft.within:
        draft.title = " ".join(str(message.get("Subject", "")).split())
        draft.dated = getattr(message.get("Date"), "datetime", None)
    _add(message, draft)


def read_mailbox(data: bytes, draft: SourceBuilder) -> None:
    outer = draft.within
    for number, message in enumerate(filter(bytes.strip, _NEXT_MESSAGE.split(data)), start=1):
        draft.within = (*outer, f"message {number}")
        try:
            _add(_parse(message), draft)
        except InputError as error:
            draft.notes.append(f"message {number} was left out: {error}")
    draft.within = outer


def _parse(data: bytes) -> EmailMessage:
    message = message_from_bytes(data.removeprefix(b"\xef\xbb\xbf"), policy=policy.default)
    if not any(name in message for name in _HEADERS):
        raise InputError("it has no e-mail headers. Check its name, or export it again.")
    if message.get_content_type() in ("multipart/encrypted", "application/pkcs7-mime"):
        raise InputError("it is encrypted. Export it decrypted.")
    if any(type(defect).__name__ == "CloseBoundaryNotFoundDefect" for defect in message.defects):
        raise InputError("it is truncated. Export it again.")
    return message


def _add(message: Any, draft: SourceBuilder) -> None:
    if len(draft.within) > DEEPEST_ATTACHMENT:
        raise InputError(f"attachments are nested over {DEEPEST_ATTACHMENT} deep. Save it apart.")

    headers = "\n".join(f"{name}: {message[name]}" for name in _HEADERS if name in message)
    bodies = _bodies(message)
    plain = [_text(body, draft) for body in bodies if body.get_content_subtype() == "plain"]
    draft.add("\n\n".join([headers, *plain]), syntax="plain")

    for body in bodies:
        if body.get_content_subtype() == "html":
            from loadplan.ingest.formats.markup import add_html

            add_html(_text(body, draft), draft)

    for attachment in _attachments(message):
        _attach(attachment, draft)


def _bodies(part: Any) -> list[Any]:
    """Return all of a message's own text. Apple Mail cuts it in two at each attachment."""
    if part.get_content_maintype() == "multipart":
        inner = [_bodies(each) for each in part.iter_parts()]
        if part.get_content_subtype() == "alternative":
            return max(inner, key=_worth, default=[])
        return [body for bodies in inner for body in bodies]

    return [part] if _is_body(part) and part.get_payload(decode=True).strip() else []


def _is_body(part: MIMEPart) -> bool:
    return part.get_content_type() in ("text/plain", "text/html") and not part.get_filename()


def _worth(bodies: list[Any]) -> tuple[bool, int]:
    """Rank one form of a message. Plain text cannot strike words out, and either may be a stub."""
    html = [body for body in bodies if body.get_content_subtype() == "html"]
    strikes = any(_STRIKES.search(body.get_payload(decode=True)) for body in html)
    return strikes, sum(map(_word_count, bodies))


def _word_count(body: MIMEPart) -> int:
    text = _text(body, SourceBuilder())
    if body.get_content_subtype() == "html":
        text = BeautifulSoup(text, "lxml").get_text(" ")
    return len(text.split())


def _attachments(part: Any) -> list[Any]:
    if part.get_content_maintype() == "multipart":
        return [found for inner in part.iter_parts() for found in _attachments(inner)]
    return [] if _is_body(part) else [part]


def _attach(attachment: Any, draft: SourceBuilder) -> None:
    kind = attachment.get_content_maintype()
    suffix = mimetypes.guess_extension(attachment.get_content_type()) or ""
    name = attachment.get_filename() or (kind if kind in ("message", "image") else kind + suffix)
    outer = draft.within
    draft.within = (*outer, f"attachment {name}")
    try:
        if attachment.get_content_type() in ("message/rfc822", "message/global"):
            _add(_enclosed(attachment), draft)
        elif kind == "image":
            draft.add(draft.image(attachment.get_payload(decode=True), name), syntax="plain")
        else:
            add_file(name, attachment.get_payload(decode=True) or b"", draft)
    except InputError as error:
        draft.notes.append(f"its attachment {name} was left out: {error}")
    finally:
        draft.within = outer


def _enclosed(attachment: Any) -> Any:
    """Return an attached message. Some programs encode it, which the parser does not expect."""
    message = attachment.get_payload(0)
    transfer = str(attachment.get("Content-Transfer-Encoding", "")).strip().lower()
    if transfer == "base64" and not message.keys():
        message["Content-Transfer-Encoding"] = transfer
        return _parse(message.get_payload(decode=True))
    if transfer == "quoted-printable":
        return _parse(quopri.decodestring(message.as_bytes(policy=_AS_RECEIVED)))
    return message


def _text(body: MIMEPart, draft: SourceBuilder) -> str:
    data = body.get_payload(decode=True)
    assert isinstance(data, bytes)
    declared = body.get_content_charset()
    return decode(data, draft, [declared] if declared else [])
