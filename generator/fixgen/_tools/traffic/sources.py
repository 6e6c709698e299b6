"""From paths to one stream of messages and events, in order of time."""

from __future__ import annotations

import gzip
import heapq
import io
import re
import sys
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from itertools import count
from pathlib import Path
from typing import NamedTuple, cast

from fixgen import _system
from fixgen._tools.fix import times, wire
from fixgen._tools.journal import delivery, wire_notes
from fixgen._tools.journal.format import SENT, JournalError, Kind, Record, read_header
from fixgen._tools.journal.reader import Reader, find_journals
from fixgen._tools.traffic import text

_POLL_SECONDS = 0.2
_LOG_NAMES = ("*.log", "*.log.gz", "*.body", "*.txt")
# Looking an enum's member up takes as long as a call.
_NOTE, _NEXT_INBOUND = Kind.NOTE, Kind.NEXT_INBOUND
_RECEIVED, _SENT_APPLICATION = Kind.RECEIVED, Kind.SENT_APPLICATION
_SENDING_TIME = re.compile(rb"\x0152=([^\x01]*)")


class Item(NamedTuple):
    """A message, or with `event` something else that a journal recorded."""

    time: int | None
    place: str
    message: bytes = b""
    session: str = ""  # known only to a journal, like `direction`
    direction: str = ""
    event: str = ""
    is_excerpt: bool = False  # a message from one of a journal's notes, which cut long ones short


_Stream = Iterator[Item | None]  # None: nothing new yet


def _event(record: Record) -> str:
    if record.kind is Kind.NOTE:
        return delivery.explained(record) or wire.shown(record.payload)
    if record.kind is Kind.NEXT_OUTBOUND:
        return f"next outbound number set to {record.number}"
    return "sequence numbers reset" if record.kind is Kind.RESET else ""


def _journal_items(reader: Reader, *, follow: bool) -> _Stream:
    session, segment, path = wire.shown(reader.header.session_id), 0, ""
    storing = False
    last: tuple[int, Item] | None = None  # kept back, as the next record may say it was not sent
    try:
        for record in reader.records(follow=follow):
            is_note = record is not None and record.kind is _NOTE
            unsent = delivery.first_unsent(record) if record and is_note else None
            if last:
                was_unsent = unsent is not None and unsent <= last[0]
                yield last[1]._replace(direction="stored") if was_unsent else last[1]
                last = None
            if record is None:
                yield None
                continue
            if record.kind is _NEXT_INBOUND:
                continue
            storing = unsent is not None or (storing and not delivery.resumes_sending(record))
            if segment != reader.segment:
                segment, path = reader.segment, str(reader.path)
            place = f"{path}: offset {reader.offset}"
            if record.payload and record.kind is _SENT_APPLICATION:
                direction = "stored" if storing else "sent"
                last = record.number, Item(record.time, place, record.payload, session, direction)
            elif record.payload and (record.kind in SENT or record.kind is _RECEIVED):
                direction = "sent" if record.kind in SENT else "received"
                yield Item(record.time, place, record.payload, session, direction)
            elif is_note and (noted := wire_notes.noted_message(record.payload)):
                yield Item(record.time, place, noted[1], session, noted[0], is_excerpt=True)
            elif event := _event(record):
                yield Item(record.time, place, session=session, event=event)
    except JournalError:
        yield from last[1:] if last else ()
        raise
    yield from last[1:] if last else ()


def _warning(message: bytes) -> str:
    """About a message that was found in text. Each is given once for a file."""
    if not message:
        return "this message has nothing between its fields; it is skipped, as are later ones"
    if message[-8:-4] == b"\x0110=" and message[-4:-1].isdigit():
        return ""
    fault = wire.trailer_fault(message)
    if fault == wire.NO_CHECKSUM:
        return (
            "this message ends without CheckSum(10), and later ones may too; "
            "are the lines cut or wrapped?"
        )
    return fault and f"{fault} in this message, and perhaps in later ones"


class Sources:
    """A source that fails is reported and ends; the others go on."""

    def __init__(
        self,
        paths: Sequence[Path],
        *,
        follow: bool,
        since: int | None,
        report: Callable[[str], None],
    ) -> None:
        self._paths = paths
        self._follow = follow
        self._since = since
        self._report = report
        self._opened: set[Path] = set()
        self._readers: list[Reader] = []
        self._text_read = 0
        self.total_bytes = 0
        self.failed = False
        self.skipped = False  # a message could not be read

    @property
    def bytes_read(self) -> int:
        return self._text_read + sum(reader.bytes_read for reader in self._readers)

    def __iter__(self) -> _Stream:
        heap: list[tuple[int, int, Item, _Stream]] = []
        idle: list[_Stream] = []
        order = count()

        def advance(stream: _Stream, previous: int) -> None:
            for item in stream:
                if item is None:
                    idle.append(stream)
                else:
                    heapq.heappush(heap, (item.time or previous, next(order), item, stream))
                return

        due = [stream for path in self._paths for stream in self._open(path)]
        while True:
            for stream in due:
                advance(stream, 0)
            deadline = time.monotonic() + _POLL_SECONDS
            while heap and not (self._follow and time.monotonic() > deadline):
                when, _, item, stream = heapq.heappop(heap)
                yield item
                if not heap and not self._follow:
                    yield from stream  # there is nothing left to merge it with
                advance(stream, when)
            folders = [path for path in self._paths if self._follow and path.is_dir()]
            if not (heap or idle or folders):
                return
            yield None
            time.sleep(0 if heap else _POLL_SECONDS)
            due = [*idle, *(stream for path in folders for stream in self._open(path))]
            idle.clear()

    def _fail(self, diagnostic: object) -> None:
        self.failed = True
        self._report(str(diagnostic))

    def _open(self, path: Path) -> Iterator[_Stream]:
        if found := find_journals(path):
            streams = {folder: self._journal(folder) for folder in found}
        elif path.is_dir():
            logs = sorted(log for name in _LOG_NAMES for log in path.rglob(name) if log.is_file())
            streams = {log: self._text(log, named=False) for log in logs}
            if not logs and not self._follow:
                self._fail(f"{path}: error: no journal here, and no {', '.join(_LOG_NAMES)}")
        else:
            streams = {path: self._text(path, named=True)}
        for source, stream in streams.items():
            if (key := source.resolve()) not in self._opened:
                self._opened.add(key)
                yield self._guarded(source, stream)

    def _guarded(self, source: Path, stream: _Stream) -> _Stream:
        try:
            yield from stream
        except JournalError as error:
            self._fail(error)
        except (OSError, EOFError, zlib.error) as error:
            self._fail(f"{source}: error: {getattr(error, 'strerror', None) or error}")

    def _journal(self, folder: Path) -> _Stream:
        reader = Reader(folder)
        if self._since is not None:
            reader.skip_to(self._since)
        self._readers.append(reader)
        self.total_bytes += reader.size()
        yield from _journal_items(reader, follow=self._follow)
        for warning in reader.warnings:
            self._report(warning)
        if read_header(reader.path).numbers_only:
            self._report(f"{folder}: warning: this journal keeps only sequence numbers")

    def _chunks(self, path: Path) -> Iterator[bytes | None]:
        piped = str(path) == "-"
        with nullcontext(sys.stdin.buffer) if piped else _system.open_shared(path) as file:
            zipped = path.suffix == ".gz"
            self.total_bytes += 0 if piped or zipped else path.stat().st_size
            stream = cast(io.BufferedIOBase, gzip.GzipFile(fileobj=file) if zipped else file)
            while (chunk := stream.read1(text.CHUNK)) or (
                self._follow and not piped and not zipped
            ):
                self._text_read += len(chunk)
                yield chunk or None

    def _text(self, path: Path, *, named: bool) -> _Stream:
        empty = True
        warned: set[str] = set()
        name = str(path)
        for found in text.find_messages(self._chunks(path)):
            if found is None:
                yield None
                continue
            place = f"{name}:{found.line}"
            if (warning := _warning(found.message)) and warning not in warned:
                warned.add(warning)
                self._report(f"{place}: warning: {warning}")
            if not found.message:
                self.skipped = True
                continue
            empty, when = False, found.time
            if when is None and (sent := _SENDING_TIME.search(found.message)):
                when = times.from_fix(sent[1])
            yield Item(when, place, found.message)
        remark = "no FIX message found; one starts with 8=FIX and SOH, | or ^A"
        if empty and named and len(self._paths) == 1:
            self._fail(f"{path}: error: {remark}")
        elif empty and named:  # as when *.log takes in QuickFIX's event log
            self._report(f"{path}: warning: {remark}")
