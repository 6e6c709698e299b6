"""From file names to a resolved dictionary."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from fixgen import _paths
from fixgen._compiler import input_files
from fixgen._compiler.diagnostics import Diagnostics, Place
from fixgen._compiler.formats import orchestra_reader, quickfix_reader, xml
from fixgen._compiler.model import Dictionary, Origin
from fixgen._compiler.overlay import Overlay
from fixgen._compiler.resolve import resolve
from fixgen._compiler.resolve.messages import distinct_messages, find_message, select_messages
from fixgen._compiler.resolve.transport import merge_transport
from fixgen._compiler.source import APPL_VER_IDS, BEGIN_STRINGS, FieldRef, Source

BUNDLED = (
    *("FIX40", "FIX41", "FIX42", "FIX43", "FIX44"),
    *("FIX50", "FIX50SP1", "FIX50SP2", "FIXT11", "FIXLatest"),
)
DEFAULT_TRANSPORT = "FIXT11"
MAX_FILE_MIB = 32


@dataclass(frozen=True, slots=True)
class File:
    source: Source
    origin: Origin
    is_orchestra: bool


def bundled_name(dictionary: str | Path) -> str | None:
    """The bundled version that an argument means. "fix44" and "FIX.4.4" do, unless files."""
    text = str(dictionary)
    if not os.path.isfile(text):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        for name in BUNDLED:
            if name.lower() == text.replace(".", "").lower() and not text.startswith("."):
                return name
    return None


def locate(dictionary: str | Path) -> Path:
    name = bundled_name(dictionary)
    return _paths.DICTIONARIES / f"{name}.xml" if name else Path(dictionary)


def _with_version(source: Source) -> Source:
    """A file whose root names no FIX version has the only value that it allows BeginString(8)."""
    fields = {field.name: field for field in source.fields if field.tag == 8}
    constants = {r.constant for r in source.header if isinstance(r, FieldRef) and r.name in fields}
    allowed = set(filter(None, constants)) or {v.wire for f in fields.values() for v in f.values}
    if source.version or len(allowed) != 1 or not allowed <= {*BEGIN_STRINGS, *APPL_VER_IDS}:
        return source
    return replace(source, version=allowed.pop())


def read(dictionary: str | Path, diagnostics: Diagnostics) -> File:
    """One file as it is written. Its root element tells the format."""
    path = locate(dictionary)
    file = str(path)
    if path.name == str(dictionary) and not path.suffix and not os.path.lexists(path):
        diagnostics.fail(Place(file), f"no such file; the bundled names are {', '.join(BUNDLED)}")
    data = input_files.read_bytes(path, MAX_FILE_MIB, diagnostics)
    crc32s = [input_files.fingerprint(data)]
    if name := bundled_name(dictionary):
        diagnostics.mute(file)
        crc32s.append(json.loads((_paths.DICTIONARIES / "origins.json").read_bytes())[name])
    origin = Origin(path.stem, tuple(crc32s))
    try:
        root = xml.parse(file, input_files.decode(data), diagnostics)
        if root.name == "fix":
            return File(
                _with_version(quickfix_reader.read(root, diagnostics)), origin, is_orchestra=False
            )
        if root.name == "repository":
            return File(
                _with_version(orchestra_reader.read(root, diagnostics)), origin, is_orchestra=True
            )
    except UnicodeDecodeError:
        diagnostics.fail(Place(file), "broken XML: a reference such as &#xD800; is no character")
    diagnostics.fail(
        root.place,
        f"the root element is <{root.name}>; expected QuickFIX's <fix> or Orchestra's <repository>",
    )


def load(
    dictionary: str | Path,
    transport: str | Path | None = None,
    overlay: str | Path | None = None,
    messages: Sequence[str] = (),
    diagnostics: Diagnostics | None = None,
    *,
    lenient_selection: bool = False,
    describe_rules: bool = False,
) -> Dictionary:
    """Read and resolve a path or a bundled name, or raise DictionaryError with all that is wrong.

    `messages` holds names or MsgTypes, and takes the place of the overlay's selection. With
    `lenient_selection`, those that do not exist are passed over. With `describe_rules`, the result
    has an Orchestra file's rules even if the overlay does not ask for them to be enforced.
    Warnings are left in `diagnostics`.
    """
    diagnostics = diagnostics or Diagnostics()
    file = read(dictionary, diagnostics)
    return resolve_file(
        file,
        transport=transport,
        overlay=overlay,
        messages=messages,
        lenient_selection=lenient_selection,
        describe_rules=describe_rules,
        diagnostics=diagnostics,
    )


def edit(
    file: File, transport: str | Path | None, changes: Overlay | None, diagnostics: Diagnostics
) -> tuple[Source, Origin | None]:
    """With its transport merged in and the overlay applied; and that transport's origin."""
    source = file.source
    if changes:
        source = replace(source, version=changes.version(source.version))
    if transport is None and source.version in APPL_VER_IDS and not source.header:
        transport = DEFAULT_TRANSPORT
    transport_origin = None
    if transport is not None:
        transport_file = read(transport, diagnostics)
        session_layer, transport_origin = transport_file.source, transport_file.origin
        if not session_layer.header:
            diagnostics.error(session_layer.place, "a transport dictionary needs a header")
        if source.messages:
            source = merge_transport(source, session_layer)
    if changes:
        source = changes.apply(source)
    return replace(source, messages=distinct_messages(source, diagnostics)), transport_origin


def resolve_file(
    file: File,
    *,
    transport: str | Path | None = None,
    overlay: str | Path | None = None,
    messages: Sequence[str] = (),
    lenient_selection: bool = False,
    describe_rules: bool = False,
    diagnostics: Diagnostics,
) -> Dictionary:
    changes = Overlay(Path(overlay), diagnostics) if overlay is not None else None
    source, transport_origin = edit(file, transport, changes, diagnostics)
    if not source.messages:
        diagnostics.raise_errors()
    if not source.version:
        diagnostics.warn(
            source.place,
            "the file names no FIX version; set begin_string in an overlay, "
            "or BeginString and DataDictionary in the settings",
        )

    wanted = [(name, source.place) for name in messages] or (changes.selection() if changes else [])
    named = [
        item for item in wanted if not lenient_selection or find_message(source.messages, item[0])
    ]
    selected = select_messages(source.messages, named, diagnostics) if wanted else None
    source = replace(source, describe_rules=describe_rules)
    resolved = resolve(source, file.origin, selected, diagnostics)
    diagnostics.raise_errors()
    return replace(resolved, transport_origin=transport_origin)
