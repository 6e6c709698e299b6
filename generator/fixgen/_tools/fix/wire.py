"""A message's fields and framing, with no dictionary."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

SOH = b"\x01"
NO_CHECKSUM = "it does not end with CheckSum(10)"

# Each data field's length field.
STANDARD_DATA: Mapping[int, int] = {89: 93} | {
    tag: tag - 1
    for tag in (
        *(91, 96, 213, 349, 351, 353, 355, 357, 359, 361, 363, 365, 446, 619, 622),
        *(1185, 1278, 1281, 1283, 1398, 1402, 1404, 1469),
    )
}

_START = re.compile(rb"8=[^\x01]+\x019=(\d{1,18})\x01(?=35=)")
_TRAILER = re.compile(rb"\x0110=(\d{3})\x01")


class RawField(NamedTuple):
    tag: int  # 0 when `text` is no tag number
    text: bytes
    value: bytes


def to_number(text: bytes) -> int | None:
    return int(text) if text.isdigit() and len(text) <= 20 else None


def to_tag(text: bytes) -> int:
    return int(text) if text.isdigit() and len(text) <= 9 and text[0] != 48 else 0


def split(message: bytes, data_fields: Mapping[int, int] = STANDARD_DATA) -> list[RawField]:
    """Any bytes give fields. A data field whose length is wrong ends at the next SOH."""
    fields: list[RawField] = []
    latest: dict[int, bytes] = {}
    at = 0
    while at < len(message):
        end = message.find(SOH, at)
        end = len(message) if end < 0 else end
        text, _, value = message[at:end].partition(b"=")
        tag = to_tag(text)
        if tag in data_fields:
            start = at + len(text) + 1
            stop = start + (to_number(latest.get(data_fields[tag], b"")) or 0)
            if message[stop : stop + 1] == SOH:
                value, end = message[start:stop], stop
        latest[tag] = value
        fields.append(RawField(tag, text, value))
        at = end + 1
    return fields


def trailer_fault(message: bytes) -> str:
    """What is wrong with the form of the last field; empty if nothing is."""
    text, _, value = message[:-1].rpartition(SOH)[2].partition(b"=")
    if text != b"10" or not message.endswith(SOH):
        return NO_CHECKSUM
    return "" if len(value) == 3 and value.isdigit() else "CheckSum(10) is not three digits"


def framing_fault(message: bytes) -> str:
    """Why the standard would call a message garbled; empty if it would not."""
    start = _START.match(message)
    if not start:
        return "it does not start with tags 8, 9 and 35"
    end = len(message) - 7
    trailer = _TRAILER.fullmatch(message, end - 1)
    if not trailer:
        return trailer_fault(message)
    if int(start[1]) != end - start.end():
        return f"BodyLength(9) is {int(start[1])}, and the body has {end - start.end()} bytes"
    if (checksum := sum(message[:end]) % 256) != int(trailer[1]):
        return f"CheckSum(10) is {trailer[1].decode()}, and the bytes give {checksum:03}"
    return ""


def shown(data: bytes) -> str:
    """A peer's bytes, made safe for one line of a terminal."""
    text = data.decode(errors="backslashreplace")
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
