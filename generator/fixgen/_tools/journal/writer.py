"""Changing a journal, or making one, while the engine is stopped."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fixgen import _system
from fixgen._tools.journal import format as fmt
from fixgen._tools.journal.format import JournalError, Kind, Record, State
from fixgen._tools.journal.reader import DRAFT_PREFIX, Reader, list_segments

_SEGMENT_SIZE = 16 << 20


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    try:
        with _system.exclusive_lock(folder / "lock"):
            yield
    except _system.LockedError:
        raise JournalError(
            folder, "the journal is in use; stop the engine, or use `fixgen admin`"
        ) from None


def append(folder: Path, records: Iterable[Record]) -> list[str]:
    """Adds records after the last sound one. Returns warnings about what it had to cut."""
    with _locked(folder):
        reader = Reader(folder)
        reader.read_state()
        data = bytearray()
        for record in records:
            data += record.encode(reader.offset + len(data))
        # The file never shrinks, and grows before it is written, so a kill leaves it sound.
        with reader.path.open("r+b", buffering=0) as file:
            file.seek(reader.offset)
            torn = len(file.read().rstrip(b"\0"))
            file.seek(reader.offset)
            file.write(bytes(max(torn, len(data) + len(fmt.ROOM))))
            file.seek(reader.offset)
            file.write(data)
            os.fsync(file.fileno())
        for spare in reversed(list_segments(folder)):
            if spare > reader.segment:
                fmt.segment_path(folder, spare).unlink()
        return reader.warnings


def _segments(session_id: bytes, records: Iterable[Record]) -> Iterator[bytearray]:
    def begin(time: int) -> bytearray:
        header = fmt.Header(segment, session_id)
        return bytearray(header.encode() + state.checkpoint(time).encode(header.size))

    state, segment = State(), 1
    data = begin(0)
    for record in records:
        if len(data) + record.size > _SEGMENT_SIZE:
            yield data + Record(Kind.SEAL, 0, record.time).encode(len(data))
            segment += 1
            data = begin(record.time)
        state.apply(record, segment, len(data))
        data += record.encode(len(data))
    yield data + fmt.ROOM


def create(store: Path, session_id: bytes, records: Iterable[Record]) -> Path:
    """Makes a session's journal in `store`: all of it, or nothing."""
    if not 0 < len(session_id) <= fmt.MAX_SESSION_ID:
        raise JournalError(store, f"a session id has 1 to {fmt.MAX_SESSION_ID} bytes")
    folder = store / fmt.folder_name(session_id)
    if cause := _system.why_name_is_ambiguous(folder):
        raise JournalError(
            folder, f"this cannot be a journal, as {cause}; give the session a SessionQualifier"
        )
    if folder.exists() and any(folder.iterdir()):
        raise JournalError(folder, "the session has a journal already; move it aside first")
    store.mkdir(mode=0o700, parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=store, prefix=DRAFT_PREFIX) as name:
        draft = Path(name)
        for segment, data in enumerate(_segments(session_id, records), start=1):
            path = fmt.segment_path(draft, segment)
            with open(path, "xb", opener=_system.create_private) as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        _system.sync_folder(draft)
        with suppress(FileNotFoundError):
            folder.rmdir()  # Windows renames onto no folder, not even an empty one
        draft.rename(folder)
    _system.sync_folder(store)
    return folder
