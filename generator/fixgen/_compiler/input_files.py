"""Reading the user's input files."""

from __future__ import annotations

import json
import re
import string
import zlib
from pathlib import Path

from fixgen._compiler.diagnostics import Diagnostics, Place

_MARKUP = re.compile(rb"<\?.*?(?:\?>|\Z)|<!--.*?(?:-->|\Z)|&[#a-zA-Z0-9]{0,8};", re.DOTALL)
_NOT_ALPHANUMERIC = bytes(set(range(256)) - set((string.ascii_letters + string.digits).encode()))
_DECLARED = re.compile(rb"""<\?xml[^>]{0,80}encoding\s*=\s*["']([\w-]+)""")


def read_bytes(path: Path, limit_mib: int, diagnostics: Diagnostics) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read((limit_mib << 20) + 1)
    except OSError as error:
        diagnostics.fail(Place(str(path)), f"cannot read the file: {error.strerror}")
    if len(data) > limit_mib << 20:
        diagnostics.fail(Place(str(path)), f"the file is larger than the limit of {limit_mib} MiB")
    return data


def decode(data: bytes) -> str:
    """Text with LF line ends. What is not Unicode is as it declares, or else windows-1252."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        declared = _DECLARED.search(data, 0, 1024)
        try:
            text = data.decode(declared[1].decode() if declared else "cp1252")
        except (LookupError, ValueError):
            text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def fingerprint(data: bytes) -> int:
    """CRC-32 of an XML file's ASCII letters, lowered, and digits.

    Comments, `<?...?>` and references such as `&apos;` do not count.
    Saving the file another way leaves it unchanged, and with it the generated code. The engine
    computes the same, to tell whether a DataDictionary setting names what was compiled.
    """
    if b"\0" in data:  # half of a UTF-16 character can look like a letter
        data = decode(data).encode(errors="replace")
    content = _MARKUP.sub(b"", data.replace(b"\0", b""))
    return zlib.crc32(content.translate(None, _NOT_ALPHANUMERIC).lower())
