"""Picks the reader for a file by its name, and turns whatever goes wrong into one cause."""

import logging
import re
import shutil
import subprocess
import warnings
from datetime import UTC
from functools import lru_cache
from importlib import import_module
from pathlib import Path, PurePath
from typing import Literal

from loadplan.core.documents import Source
from loadplan.core.errors import InputError, needing
from loadplan.core.fields import composed
from loadplan.core.values import storable
from loadplan.ingest.formats.draft import SourceBuilder, decode
from loadplan.ingest.formats.losses import losses
from loadplan.ingest.formats.page import read_page
from loadplan.ingest.formats.records import Impose, read_array, read_rows
from loadplan.ingest.splitting import opening_heading

LARGEST_FILE = 500_000_000
LARGEST_ROWS_FILE = 2_000_000_000

_PAGES = (".md", ".markdown", ".mdx", ".txt", ".text", ".log")
_PAGE_NAMES = ("readme", "license", "licence", "notice", "changelog", "authors", "copying")
_ROWS = (".jsonl", ".ndjson")
_CONVERTED = {
    ".pdf": ("pdf", "read_pdf"),
    ".docx": ("word", "read_docx"),
    ".pptx": ("powerpoint", "read_pptx"),
    ".xlsx": ("excel", "read_xlsx"),
    ".xlsm": ("excel", "read_xlsx"),
    ".odt": ("opendocument", "read_odt"),
    ".odp": ("opendocument", "read_odp"),
    ".ods": ("opendocument", "read_ods"),
    ".csv": ("tables", "read_csv"),
    ".tsv": ("tables", "read_csv"),
    ".html": ("markup", "read_html"),
    ".htm": ("markup", "read_html"),
    ".xhtml": ("markup", "read_html"),
    ".rst": ("markup", "read_rst"),
    ".eml": ("mail", "read_message"),
    ".mbox": ("mail", "read_mailbox"),
    ".epub": ("epub", "read_epub"),
    ".ipynb": ("notebook", "read_notebook"),
    ".vtt": ("captions", "read_captions"),
    ".srt": ("captions", "read_captions"),
    **dict.fromkeys(
        (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".bmp"), ("ocr", "read_image")
    ),
}
_READER_VERSIONS = {
    "image": 2,
    **dict.fromkeys(("page", "rst", "pdf", "docx", "pptx", "xlsx", "csv", "html", "mail"), 3),
}
"""Raise one when its reader would give another text, so that ingest reads its files again."""
_MAY_HOLD_SCANS = ("pdf", "docx", "pptx", "odt", "odp", "epub", "mail", "image")
_PRIVATE_KEY = re.compile(rb"^-----BEGIN [A-Z ]{0,20}PRIVATE KEY", re.MULTILINE)
_IMAGE_WORDS = re.compile(r"\[image \d{1,9}+[^\]]{0,250}+\]")
_SAVE_AS = {
    ".doc": ".docx",
    ".rtf": ".docx",
    ".xls": ".xlsx",
    ".ppt": ".pptx",
    ".msg": ".eml",
}

# It logs every blemish of a file. Without a handler, Python would print them all.
logging.getLogger("bs4").addHandler(logging.NullHandler())

Format = Literal["page", "rows", "converted", "code"]

UNCOMMITTED = "uncommitted"

_SHORT_HASH = 12
_GIT_SECONDS = 30


def format_of(name: str) -> Format:
    suffix = PurePath(name).suffix.lower()
    if suffix in _PAGES or name.lower() in _PAGE_NAMES:
        return "page"
    if suffix in _ROWS:
        return "rows"
    if suffix in _CONVERTED:
        return "converted"
    if suffix in _SAVE_AS:
        raise InputError(f"{suffix} files are not supported. Save it as {_SAVE_AS[suffix]}.")
    if _is_code(f"a{suffix}") or _is_code(name):
        return "code"
    raise InputError("its format is not supported. Convert it, or exclude it.")


def reader_of(name: str) -> str:
    """Name the reader of a file, with its version."""
    module, function = _CONVERTED.get(PurePath(name).suffix.lower(), ("", ""))
    reader = "mail" if module == "mail" else function.removeprefix("read_") or format_of(name)
    with_ocr = reader in _MAY_HOLD_SCANS and _has_ocr()
    return f"{reader}-{_READER_VERSIONS.get(reader, 1)}{'+ocr' * with_ocr}"


def _has_ocr() -> bool:
    from loadplan.ingest.formats.ocr import is_installed

    return is_installed()


def load(path: Path) -> bytes:
    largest = LARGEST_ROWS_FILE if format_of(path.name) == "rows" else LARGEST_FILE
    try:
        if not path.is_file():
            raise InputError("it is a broken link, or not an ordinary file. Mend or remove it.")
        if path.stat().st_size > largest:
            raise InputError(f"it is over {largest:,} bytes. Split it.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{error.strerror}. Check that it can be read.") from None


def read_file(path: Path, data: bytes, impose: Impose, draft: SourceBuilder) -> list[Source]:
    """Return a file's sources. What the operator should know is left in the draft's notes."""
    form = format_of(path.name)
    if form == "rows":
        return read_rows(decode(data, draft), impose)
    if path.suffix.lower() == ".json" and (rows := read_array(decode(data, draft), impose)):
        return rows

    if form == "page":
        source = read_page(decode(data, draft), draft.notes)
    elif form == "code":
        if _PRIVATE_KEY.search(data):
            raise InputError("it holds a private key. Remove that, or exclude the file.")
        draft.add(decode(data, draft), _commit_of(path, data), "code", lines=True)
        source = _finished(draft, title="")
    else:
        add_file(path.name, data, draft)
        draft.notes = list(dict.fromkeys([*draft.notes, *losses(draft)]))
        if (
            reader_of(path.name).split("-")[0] != "image"
            and draft.images()
            and not _IMAGE_WORDS.sub("", draft.text).strip()
        ):
            _read_images(draft)
        headed = bool(draft.parts) and draft.parts[0].syntax == "markdown"
        source = _finished(
            draft,
            draft.title or (opening_heading(draft.text) if headed else "") or draft.suggested_title,
        )

    file_title = storable(path.name if form == "code" else path.stem)
    return [source.replace(fields=impose(source.fields), file_title=file_title)]


def _read_images(draft: SourceBuilder) -> None:
    from loadplan.ingest.formats import ocr

    if not ocr.is_installed():
        draft.notes.append(f"it holds only images, as if scanned. {ocr.HOW_TO_INSTALL}")
        return
    for image in draft.images():
        ocr.read_image(image.data, draft)


def _finished(draft: SourceBuilder, title: str) -> Source:
    dated = draft.dated and draft.dated.replace(tzinfo=draft.dated.tzinfo or UTC)
    own = draft.fields
    fields = own.replace(
        title=own.title or composed(title[:1000]), updated_at=own.updated_at or dated
    )
    return Source(fields=fields, text=draft.text, parts=tuple(draft.parts), images=draft.images())


def add_file(name: str, data: bytes, draft: SourceBuilder) -> None:
    """Add a file that has a reader, or an attachment, to the draft."""
    suffix = PurePath(name).suffix.lower()
    if format_of(name) != "converted":  # An attachment. Fields that it declares are only text.
        draft.add(decode(data, draft), syntax="plain", lines=True)
        return

    module, function = _CONVERTED[suffix]
    with needing("formats", "reading it"):
        reader = getattr(import_module(f"{__package__}.{module}"), function)
    try:
        with warnings.catch_warnings(action="ignore"), needing("formats", "reading it"):
            reader(data, draft)
    except (InputError, ImportError):
        raise
    except RecursionError:
        raise InputError("it is nested too deeply. Simplify it.") from None
    except Exception as error:  # Each library has its own ways to fail on a damaged file.
        cause = " ".join(str(error).split())[:200].rstrip(".") or type(error).__name__
        raise InputError(
            f"it is damaged, or not a {suffix} file ({cause}). Open it and save it again."
        ) from None


@lru_cache(maxsize=1024)
def _is_code(name: str) -> bool:
    from pygments.lexers import find_lexer_class_for_filename

    return find_lexer_class_for_filename(name) is not None


def _commit_of(path: Path, data: bytes) -> str:
    """Name the last commit to change the file, or UNCOMMITTED. Outside a repository, nothing."""
    if not any((folder / ".git").exists() for folder in path.parents) or not shutil.which("git"):
        return ""

    commit = _git(path.parent, "rev-list", "-1", "HEAD", "--", path.name).decode().strip()
    if not commit:
        return UNCOMMITTED

    committed = _git(path.parent, "cat-file", "blob", f"{commit}:./{path.name}")
    same = committed.splitlines() == data.splitlines()
    return f"commit {commit[:_SHORT_HASH]}" if same else UNCOMMITTED


def _git(folder: Path, *arguments: str) -> bytes:
    # Only commands that read objects: `git status` would run what the repository configures.
    command = ["git", "--literal-pathspecs", "-c", "protocol.allow=never", *arguments]
    try:
        return subprocess.run(command, cwd=folder, capture_output=True, timeout=_GIT_SECONDS).stdout
    except subprocess.TimeoutExpired:
        return b""
