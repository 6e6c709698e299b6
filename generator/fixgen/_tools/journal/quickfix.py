"""A file store of QuickFIX C++, QuickFIX/J, QuickFIX/n or QuickFIX/Go, as journal records."""

from __future__ import annotations

import itertools
import re
import struct
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from fixgen._tools.fix import times, wire
from fixgen._tools.journal.format import MAX_NUMBER, JournalError, Kind, Record

_ADMIN_TYPES = frozenset({b"0", b"1", b"2", b"3", b"4", b"5", b"A"})
_NUMBER_FILES = (".seqnums", ".senderseqnums")
_JAVA_INDEX_ENTRY = struct.Struct(">iqi")
# CompID, SubID and LocationID.
_PARTIES = ((49, 50, 142), (56, 57, 143))


def _may_hold_secrets(fields: dict[int, bytes]) -> bool:
    """Such a message is left out, and so gap-filled. SecretTags are not known here."""
    kind = fields.get(35, b"")
    return kind in (b"A", b"BE") or (len(kind) > 1 and (554 in fields or 925 in fields))


def _read_text(path: Path) -> bytes:
    """QuickFIX/J puts a length of two bytes first, and leaves what was longer behind the text."""
    data = path.read_bytes()
    if data.startswith(b"\0"):
        size = int.from_bytes(data[:2], "big")
        return data[2 : 2 + size] if len(data) >= 2 + size else data
    return data.strip()


def _read_numbers(path: Path, count: int) -> list[int]:
    # A file stays empty until a number first changes.
    words = re.split(rb" *: *", text) if (text := _read_text(path)) else [b"1"] * count
    numbers = [int(word) if re.fullmatch(rb"\d{1,20}", word) else 0 for word in words]
    if len(numbers) != count or not all(0 < number <= MAX_NUMBER for number in numbers):
        expected = "two sequence numbers, as in `12 : 34`" if count == 2 else "a sequence number"
        raise JournalError(f"{path}:1", f"expected {expected}")
    return numbers


def _storable(moment: int | None) -> int | None:
    """A journal's times have 64 bits, which reach from 1677 to 2262."""
    return moment if moment is not None and -(2**63) <= moment < 2**63 else None


def _read_time(path: Path) -> int:
    """QuickFIX/n adds a zone to FIX's form, and QuickFIX/Go writes ISO 8601."""
    text = _read_text(path)
    moment = times.from_fix(text.removesuffix(b" Z"))
    with suppress(ValueError):
        iso = re.sub(r"^(\d{4})(\d\d)(\d\d)-(\S+) ", r"\1-\2-\3T\4", text.decode())
        if moment is None and datetime.fromisoformat(iso).tzinfo:
            moment = times.from_argument(iso)
    if (moment := _storable(moment)) is None:
        raise JournalError(f"{path}:1", "expected a time, as in 20260105-08:00:00")
    return moment


def _file_name(text: bytes) -> bytes:
    """QuickFIX/J replaces what a file system might refuse."""
    return re.sub(rb"[^a-zA-Z0-9.-]", b"_", text)


def find_stores(path: Path) -> list[FileStore]:
    """The sessions in a FileStorePath, or the one that a file belongs to."""
    if path.is_dir():
        files = sorted(file for file in path.iterdir() if file.suffix in _NUMBER_FILES)
    elif path.suffix in _NUMBER_FILES:
        files = [path]
    else:
        files = [file for file in map(path.with_suffix, _NUMBER_FILES) if file.exists()]
    if not files:
        raise JournalError(
            path, "no QuickFIX FileStore here: there is no .seqnums or .senderseqnums file"
        )
    for file in files:
        if file.suffix == ".senderseqnums" and file.with_suffix(".seqnums") in files:
            raise JournalError(
                file, "a .seqnums file has this name too; give the current one as SOURCE"
            )
    return [FileStore(file) for file in files]


class FileStore:
    def __init__(self, path: Path) -> None:
        self.path = path
        if path.suffix == ".seqnums":
            self.next_outbound, self.next_inbound = _read_numbers(path, 2)
        else:
            (self.next_outbound,) = _read_numbers(path, 1)
            (self.next_inbound,) = _read_numbers(path.with_suffix(".targetseqnums"), 1)
        session = path.with_suffix(".session")
        self._created = _read_time(session)
        is_java = session.read_bytes().startswith(b"\0")
        # Of two entries for one number the later counts, as it does in QuickFIX.
        self._places = {
            number: (offset, size)
            for number, offset, size in (self._java_index() if is_java else self._text_index())
            if number < self.next_outbound
        }

    @property
    def message_count(self) -> int:
        return len(self._places)

    def session_id(self) -> bytes:
        """From the file's name. A stored message settles what its hyphens and underscores part."""
        name = self.path.stem.encode(errors="surrogateescape")
        for _, _, fields in self._messages():
            if found := self._match(name, fields):
                return found
            break
        else:
            if len(parts := name.split(b"-")) == 3 and (b"_" not in name or self._is_cpp()):
                return b"%s:%s->%s" % tuple(parts)
        raise JournalError(self.path, "cannot tell the session from this name; give --session")

    def _is_cpp(self) -> bool:
        """Only its names never hold a SubID, and only its .session file holds a bare FIX time."""
        return times.from_fix(self.path.with_suffix(".session").read_bytes().strip()) is not None

    @staticmethod
    def _match(name: bytes, fields: dict[int, bytes]) -> bytes | None:
        """A SubID or a LocationID in a message is part of the identity only if the name has it."""

        def readings(tags: tuple[int, int, int]) -> list[tuple[bytes, ...]]:
            comp, sub, location = (fields.get(tag, b"") for tag in tags)
            return [(comp, sub, location), (comp, sub), (comp, b"", location), (comp,)]

        version = fields.get(8, b"")
        for parties in itertools.product(*map(readings, _PARTIES)):
            prefix = b"-".join([version, *(b"_".join(filter(None, party)) for party in parties)])
            if _file_name(name + b"-").startswith(_file_name(prefix + b"-")):
                sender, target = (b"/".join(party).rstrip(b"/") for party in parties)
                qualifier = name[len(prefix) + 1 :]
                return b"%s:%s->%s%s" % (version, sender, target, qualifier and b":" + qualifier)
        return None

    def records(self) -> Iterator[Record]:
        yield Record(Kind.RESET, self._created % 2**64, self._created)
        expected, sent = 1, self._created
        for number, message, fields in self._messages():
            sent = _storable(times.from_fix(fields.get(52, b""))) or sent
            if number != expected:
                yield Record(Kind.NEXT_OUTBOUND, number, sent)
            kind = Kind.SENT_ADMIN if fields.get(35) in _ADMIN_TYPES else Kind.SENT_APPLICATION
            yield Record(kind, number, sent, b"" if _may_hold_secrets(fields) else message)
            expected = number + 1
        now = time.time_ns()
        yield Record(Kind.NEXT_OUTBOUND, self.next_outbound, now)
        yield Record(Kind.NEXT_INBOUND, self.next_inbound, now)
        yield Record(Kind.NOTE, 0, now, b"imported from a QuickFIX FileStore")

    def _java_index(self) -> Iterator[tuple[int, int, int]]:
        header = self.path.with_suffix(".header")
        data = header.read_bytes()
        for at in range(0, len(data), _JAVA_INDEX_ENTRY.size):
            whole = at + _JAVA_INDEX_ENTRY.size <= len(data)
            number, offset, size = _JAVA_INDEX_ENTRY.unpack_from(data, at) if whole else (0, 0, 0)
            if number < 1 or offset < 0 or not 0 <= size < 10**8:
                raise JournalError(f"{header}: offset {at}", "expected a number, offset and size")
            yield number, offset, size

    def _text_index(self) -> Iterator[tuple[int, int, int]]:
        header = self.path.with_suffix(".header")
        for word in re.finditer(rb"\S+", header.read_bytes()):
            entry = re.fullmatch(rb"([1-9]\d{0,17}),(\d{1,18}),(\d{1,8})", word[0])
            if not entry:
                raise JournalError(
                    f"{header}: offset {word.start()}", "expected NUMBER,OFFSET,SIZE"
                )
            number, offset, size = map(int, entry.groups())
            yield number, offset, size

    def _messages(self) -> Iterator[tuple[int, bytes, dict[int, bytes]]]:
        path = self.path.with_suffix(".body")
        end = path.stat().st_size
        with path.open("rb") as body:
            for number, (offset, size) in sorted(self._places.items()):
                body.seek(min(offset, end))
                message = body.read(size)
                fields = {field.tag: field.value for field in reversed(wire.split(message))}
                fault = wire.framing_fault(message)
                if not fault and fields.get(34, b"").lstrip(b"0") != b"%d" % number:
                    fault = "another message stands there"
                if fault:
                    raise JournalError(f"{path}: offset {offset}", f"message {number}: {fault}")
                yield number, message, fields
