"""Which outbound messages went to the wire when they were stored, and which had to wait."""

from __future__ import annotations

import re

from fixgen._tools.journal.format import Kind, Record

_UNSENT_FROM = re.compile(rb"unsent from (\d{1,19})")
_UNSENT_NONE = b"unsent none"
_MEANINGS = {
    b"unsent leaving": "the stored messages have begun to leave",
    _UNSENT_NONE: "each stored message has now been sent, or reported as lost",
}


def first_unsent(record: Record) -> int | None:
    """The engine writes this note after that message, and it covers those that follow."""
    found = _UNSENT_FROM.fullmatch(record.payload) if record.kind is Kind.NOTE else None
    return int(found[1]) if found else None


def explained(note: Record) -> str | None:
    """One of the engine's notes on unsent messages, in words."""
    if (number := first_unsent(note)) is not None:
        return f"application messages from {number} on are stored, but not sent yet"
    return _MEANINGS.get(note.payload)


def resumes_sending(record: Record) -> bool:
    # The text of a Logon is absent only from a journal that holds no messages at all.
    is_logon = record.kind is Kind.SENT_ADMIN and b"\x0135=A\x01" in record.payload
    all_sent = record.kind is Kind.NOTE and record.payload == _UNSENT_NONE
    return is_logon or all_sent or record.kind is Kind.RESET
