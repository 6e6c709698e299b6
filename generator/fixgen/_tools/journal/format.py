"""The journal's bytes, as docs/store.md describes them. runtime/src/store is their twin."""

from __future__ import annotations

import enum
import re
import struct
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import google_crc32c

from fixgen import _system

VERSION = 1
MAX_NUMBER = 2**63 - 1
MAX_SESSION_ID = 240
RECORD_HEADER = struct.Struct("<IIQq")
ROOM = bytes(RECORD_HEADER.size)  # for a seal; a file without it was cut short
SEGMENT_NAME = re.compile(r"(?!0+\.)\d{10}\.journal")

_MAGIC = b"FIXGENJL"
_SEGMENT_HEADER = struct.Struct("<8sIIQII")
_NUMBERS = struct.Struct("<Qq")
_RUN = struct.Struct("<QQQ")
_MAX_RUNS = 64


class JournalError(Exception):
    """The text is a whole diagnostic, with its place."""

    def __init__(self, place: object, text: str) -> None:
        super().__init__(f"{place}: error: {text}")


def damage(path: Path, offset: int, what: str) -> JournalError:
    return JournalError(f"{path}: offset {offset}", f"the journal is damaged: {what}")


class Kind(enum.IntEnum):
    CHECKPOINT = 1
    SENT_ADMIN = 2
    SENT_APPLICATION = 3
    RECEIVED = 4
    NEXT_INBOUND = 5
    NEXT_OUTBOUND = 6
    RESET = 7
    NOTE = 8
    SEAL = 9


SENT = frozenset({Kind.SENT_ADMIN, Kind.SENT_APPLICATION})
CHANGES_STATE = SENT | {Kind.NEXT_INBOUND, Kind.NEXT_OUTBOUND, Kind.RESET}
_KINDS = {kind.value: kind for kind in Kind}


def padded(size: int) -> int:
    return (size + 7) & ~7


def _checksum(seed: int, data: bytes) -> int:
    checksum: int = google_crc32c.extend(seed & 0xFFFFFFFF, data)
    return checksum


class Record(NamedTuple):
    kind: Kind
    number: int
    time: int
    payload: bytes = b""
    follows_unsynced: bool = False

    @property
    def size(self) -> int:
        return RECORD_HEADER.size + padded(len(self.payload))

    def encode(self, offset: int) -> bytes:
        shape = len(self.payload) << 5 | self.follows_unsynced << 4 | self.kind
        rest = (_NUMBERS.pack(self.number, self.time) + self.payload).ljust(self.size - 8, b"\0")
        return struct.pack("<II", _checksum(offset ^ shape, rest), shape) + rest


def claimed_size(data: bytes, at: int) -> int:
    """The size that the first word at `at` claims, true or not; 0 when it is unwritten."""
    word = data[at : at + 8]
    if len(word) < 8 or word == bytes(8):
        return 0
    return RECORD_HEADER.size + padded(int.from_bytes(word[4:], "little") >> 5)


def decode(data: bytes, at: int, offset: int) -> Record | None:
    """The whole and undamaged record at `data[at:]`, which stands at `offset` in its file."""
    start = at + RECORD_HEADER.size
    if start > len(data):
        return None
    checksum, shape, number, time = RECORD_HEADER.unpack_from(data, at)
    kind, end = _KINDS.get(shape & 15), start + padded(shape >> 5)
    if kind is None or end > len(data) or _checksum(offset ^ shape, data[at + 8 : end]) != checksum:
        return None
    return Record(kind, number, time, data[start : start + (shape >> 5)], bool(shape & 16))


class Header(NamedTuple):
    segment: int
    session_id: bytes
    numbers_only: bool = False

    @property
    def size(self) -> int:
        return _SEGMENT_HEADER.size + padded(len(self.session_id))

    def encode(self) -> bytes:
        rest = struct.pack("<QII", self.segment, self.numbers_only, len(self.session_id))
        rest = (rest + self.session_id).ljust(self.size - 16, b"\0")
        return _MAGIC + struct.pack("<II", VERSION, _checksum(0, rest)) + rest


def read_header(path: Path) -> Header:
    with _system.open_shared(path) as file:
        data = file.read(_SEGMENT_HEADER.size + MAX_SESSION_ID)
    if len(data) < _SEGMENT_HEADER.size or not data.startswith(_MAGIC):
        raise damage(path, 0, "the file does not start with a segment header")
    _, version, _, segment, flags, length = _SEGMENT_HEADER.unpack_from(data)
    if version > VERSION:
        raise JournalError(
            f"{path}: offset 8",
            f"the journal is in format {version}, and this fixgen reads format {VERSION}; "
            "use a newer fixgen",
        )
    header = Header(segment, data[_SEGMENT_HEADER.size :][:length], bool(flags))
    if not data.startswith(header.encode()):
        raise damage(path, 0, "the segment header fails its checksum")
    return header


def segment_path(folder: Path, segment: int) -> Path:
    return folder / f"{segment:010}.journal"


def folder_name(session_id: bytes) -> str:
    def escape(match: re.Match[bytes]) -> bytes:
        return b"+" if match[0] in (b":", b"->") else b"%%%02X" % match[0][0]

    return re.sub(rb"->|\A[.-]|[^\w.-]", escape, session_id).decode()


@dataclass(slots=True)
class State:
    """All that the records so far add up to. A run is its first number, segment and offset."""

    next_inbound: int = 1
    next_outbound: int = 1
    period_start: int = 0
    runs: list[tuple[int, int, int]] = field(default_factory=lambda: [(1, 1, 0)])

    def apply(self, record: Record, segment: int, offset: int) -> None:
        if record.kind in SENT:
            self.next_outbound = record.number + 1
        elif record.kind is Kind.NEXT_INBOUND:
            self.next_inbound = record.number
        elif record.kind is Kind.NEXT_OUTBOUND:
            if record.number < self.next_outbound:
                earlier = [run for run in self.runs if run[0] < record.number]
                self.runs = [*earlier, (record.number, segment, offset)][-_MAX_RUNS:]
            self.next_outbound = record.number
        elif record.kind is Kind.RESET:
            self.next_inbound = self.next_outbound = 1
            self.period_start = (record.number + 2**63) % 2**64 - 2**63
            self.runs = [(1, segment, offset)]

    def checkpoint(self, time: int) -> Record:
        runs = b"".join(_RUN.pack(*run) for run in self.runs)
        payload = _NUMBERS.pack(self.next_inbound, self.period_start) + runs
        return Record(Kind.CHECKPOINT, self.next_outbound, time, payload)

    @staticmethod
    def from_checkpoint(record: Record) -> State | None:
        runs = record.payload[_NUMBERS.size :]
        if record.kind is not Kind.CHECKPOINT or not runs or len(runs) % _RUN.size:
            return None
        next_inbound, period_start = _NUMBERS.unpack_from(record.payload)
        return State(next_inbound, record.number, period_start, list(_RUN.iter_unpack(runs)))
