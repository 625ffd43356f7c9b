"""Reads a file's fields from the sidecar beside it: `report.pdf.metadata.yaml` or `.json`."""

from pathlib import Path

from loadplan.core.documents import Fields
from loadplan.core.errors import InputError
from loadplan.core.fields import parse_fields
from loadplan.core.values import structured
from loadplan.ingest.formats.page import read_yaml
from loadplan.ingest.formats.records import at
from loadplan.ingest.formats.text import decode_as

_ENDINGS = (".metadata.yaml", ".metadata.yml", ".metadata.json")
_LARGEST = 100_000


def is_sidecar(path: Path) -> bool:
    owners = (path.name.removesuffix(each) for each in _ENDINGS if path.name.endswith(each))
    return any(name and path.with_name(name).is_file() for name in owners)


def sidecar_fields(path: Path, encoding: str | None) -> Fields | None:
    names = {path.name + ending for ending in _ENDINGS}
    found = sorted(name for name in names if _exists(path.with_name(name)))
    if not found:
        return None
    if len(found) > 1:
        raise InputError(f"it has two sidecars, {' and '.join(found)}. Keep one.")

    sidecar = path.with_name(found[0])
    with at(sidecar.name):
        try:
            if sidecar.is_symlink() or sidecar.stat().st_size > _LARGEST:
                raise InputError(f"it must be an ordinary file of at most {_LARGEST:,} bytes.")
            text = decode_as(sidecar.read_bytes(), encoding)
        except OSError as error:
            raise InputError(f"{error.strerror}. Check that it can be read.") from None

        given = structured(text) if sidecar.suffix == ".json" else read_yaml(text, 1)
        if not isinstance(given, dict):
            raise InputError("it must hold keys and their values.")
        # Amazon Bedrock's sidecars have this name too, and keep their values one level down.
        nested = given.get("metadataAttributes")
        return parse_fields(nested if isinstance(nested, dict) else given)


def _exists(path: Path) -> bool:
    try:
        path.lstat()
    except OSError:
        return False
    return True
