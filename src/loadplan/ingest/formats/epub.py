"""Reads an EPUB as the web pages that it is made of, in their reading order."""

import posixpath
from urllib.parse import unquote
from zipfile import ZipFile

from bs4 import BeautifulSoup, Tag

from loadplan.core.errors import InputError
from loadplan.ingest.formats.draft import SourceBuilder
from loadplan.ingest.formats.markup import add_page, decode_html
from loadplan.ingest.formats.office import open_package, parse_xml


def read_epub(data: bytes, draft: SourceBuilder) -> None:
    package = open_package(data, draft)
    root = parse_xml(package, "META-INF/container.xml").find(".//{*}rootfile")
    if root is None:
        raise InputError("it is not an EPUB. Check its name, or fetch it again.")

    index = root.get("full-path")
    book = parse_xml(package, index)
    if not draft.within:
        draft.title = " ".join(book.findtext(".//{*}title", "").split())

    members = {item.get("id"): _member(index, item.get("href")) for item in book.iter("{*}item")}
    chapters = dict.fromkeys(members[entry.get("idref")] for entry in book.iter("{*}itemref"))
    locked = parse_xml(package, "META-INF/encryption.xml").iter("{*}CipherReference")
    if any(unquote(each.get("URI", "")) in chapters for each in locked):
        raise InputError("it is encrypted. Use a copy without DRM.")

    for chapter in chapters:
        page = BeautifulSoup(decode_html(package.read(chapter), draft), "lxml")
        _bring_in_linked_files(page, chapter, package, draft)
        add_page(page, draft)


def _bring_in_linked_files(page: Tag, chapter: str, package: ZipFile, draft: SourceBuilder) -> None:
    """Put the book's own style sheets and pictures into a page, and unlink its other pages."""
    for tag in page.find_all(["a", "link", "img"]):
        member = _member(chapter, str(tag.get("href") or tag.get("src") or ""))
        if member not in package.NameToInfo:
            continue

        if tag.name == "img":
            tag.replace_with(draft.image(package.read(member), str(tag.get("alt") or "")))
        elif tag.name == "link" and member.endswith(".css"):
            tag.name, tag.string = "style", package.read(member).decode("utf-8-sig", "replace")
        else:
            del tag["href"]


def _member(origin: str, address: str) -> str:
    path = unquote(address.partition("#")[0])
    return posixpath.normpath(posixpath.join(posixpath.dirname(origin), path))
