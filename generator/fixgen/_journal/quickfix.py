"""A QuickFIX FileStore, as journal records."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator
from pathlib import Path

from fixgen._fix import times, wire
from fixgen._journal.format import MAX_NUMBER, JournalError, Kind, Record

_ADMIN_TYPES = frozenset({b"0", b"1", b"2", b"3", b"4", b"5", b"A"})


def _may_hold_secrets(fields: dict[int, bytes]) -> bool:
    """Such a message is left out, and so gap-filled. SecretTags are not known here."""
    kind = fields.get(35, b"")
    return kind in (b"A", b"BE") or (len(kind) > 1 and (554 in fields or 925 in fields))


def find_stores(path: Path) -> list[FileStore]:
    """The sessions in a FileStorePath, or the one that a file belongs to."""
    if not path.is_dir():
        return [FileStore(path.with_suffix(".seqnums"))]
    if other := next(path.glob("*.senderseqnums"), None):
        raise JournalError(
            other,
            "this is a QuickFIX/J or QuickFIX/Go store, and only QuickFIX C++ stores can be "
            "imported; carry the numbers over with `fixgen journal set --create`",
        )
    if stores := [FileStore(file) for file in sorted(path.glob("*.seqnums"))]:
        return stores
    raise JournalError(path, "no QuickFIX FileStore here: there is no .seqnums file")


class FileStore:
    def __init__(self, path: Path) -> None:
        self.path = path
        # QuickFIX leaves this file empty until a number first changes.
        numbers = re.fullmatch(rb"(\d{1,19}) *: *(\d{1,19})", path.read_bytes().strip() or b"1:1")
        if not numbers or not all(0 < int(number) <= MAX_NUMBER for number in numbers.groups()):
            raise JournalError(f"{path}:1", "expected two sequence numbers, as in `12 : 34`")
        self.next_outbound, self.next_inbound = map(int, numbers.groups())

        session = path.with_suffix(".session")
        created = times.from_fix(session.read_bytes().strip())
        if created is None:
            raise JournalError(f"{session}:1", "expected a time, as in 20260105-08:00:00")
        self._created = created
        self._places = self._read_index()

    @property
    def message_count(self) -> int:
        return len(self._places)

    def session_id(self) -> bytes:
        """From the file's name. A stored message settles which hyphens part the CompIDs."""
        name = self.path.stem.encode(errors="surrogateescape")
        parts = name.split(b"-")
        for _, fields in self._messages():
            parts = [fields.get(tag, b"") for tag in (8, 49, 56)]
            prefix = b"-".join(parts) + b"-"
            if not (name + b"-").startswith(prefix):
                parts = []
            elif qualifier := name[len(prefix) :]:
                return b"%s:%s->%s:%s" % (*parts, qualifier)
            break
        if len(parts) != 3:
            raise JournalError(self.path, "cannot tell the session from this name; give --session")
        return b"%s:%s->%s" % tuple(parts)

    def records(self) -> Iterator[Record]:
        yield Record(Kind.RESET, self._created % 2**64, self._created)
        expected, sent = 1, self._created
        for message, fields in self._messages():
            number = int(fields[34])
            sent = times.from_fix(fields.get(52, b"")) or sent
            if number != expected:
                yield Record(Kind.NEXT_OUTBOUND, number, sent)
            kind = Kind.SENT_ADMIN if fields.get(35) in _ADMIN_TYPES else Kind.SENT_APPLICATION
            yield Record(kind, number, sent, b"" if _may_hold_secrets(fields) else message)
            expected = number + 1
        now = time.time_ns()
        yield Record(Kind.NEXT_OUTBOUND, self.next_outbound, now)
        yield Record(Kind.NEXT_INBOUND, self.next_inbound, now)
        yield Record(Kind.NOTE, 0, now, b"imported from a QuickFIX FileStore")

    def _read_index(self) -> dict[int, tuple[int, int]]:
        """Of two entries for one number the later counts, as it does in QuickFIX."""
        header = self.path.with_suffix(".header")
        places = {}
        for word in re.finditer(rb"\S+", header.read_bytes()):
            entry = re.fullmatch(rb"([1-9]\d{0,17}),(\d{1,18}),(\d{1,8})", word[0])
            if not entry:
                raise JournalError(
                    f"{header}: offset {word.start()}", "expected NUMBER,OFFSET,SIZE"
                )
            number, offset, size = map(int, entry.groups())
            if number < self.next_outbound:
                places[number] = (offset, size)
        return places

    def _messages(self) -> Iterator[tuple[bytes, dict[int, bytes]]]:
        path = self.path.with_suffix(".body")
        with path.open("rb") as body:
            for number, (offset, size) in sorted(self._places.items()):
                body.seek(offset)
                message = body.read(size)
                fields = {field.tag: field.value for field in reversed(wire.split(message))}
                fault = wire.framing_fault(message)
                if not fault and fields.get(34, b"").lstrip(b"0") != b"%d" % number:
                    fault = "another message stands there"
                if fault:
                    raise JournalError(f"{path}: offset {offset}", f"message {number}: {fault}")
                yield message, fields
