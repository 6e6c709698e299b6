"""Reading a journal, which the engine may be writing at the same time."""

from __future__ import annotations

import os
import time
from collections.abc import Generator, Iterator
from itertools import pairwise
from pathlib import Path

from fixgen import _system
from fixgen._tools.journal import format as fmt
from fixgen._tools.journal.format import Kind, Record, State, damage

DRAFT_PREFIX = ".draft-"  # of a folder that an import is filling, or left when it was killed

_CHUNK = 1 << 16
_SECTOR = 512


def find_journals(path: Path) -> list[Path]:
    """The sessions' folders at or below `path`. A segment file stands for its folder."""
    if not path.is_dir():
        return [path.parent] if fmt.SEGMENT_NAME.fullmatch(path.name) and path.exists() else []

    def refuse(error: OSError) -> None:
        raise error

    return sorted(
        Path(folder)
        for folder, _, names in os.walk(path, onerror=refuse)
        if any(map(fmt.SEGMENT_NAME.fullmatch, names))
        and not Path(folder).name.startswith(DRAFT_PREFIX)
    )


def list_segments(folder: Path) -> list[int]:
    paths = folder.iterdir()
    return sorted(int(path.stem) for path in paths if fmt.SEGMENT_NAME.fullmatch(path.name))


def _read(path: Path, offset: int, size: int = -1) -> bytes:
    # No file stays open, so that a thousand journals can be merged.
    with _system.open_shared(path) as file:
        file.seek(offset)
        return file.read(size)


def _record_at(path: Path, offset: int) -> Record | None:
    return fmt.decode(_read(path, offset, fmt.claimed_size(_read(path, offset, 8), 0)), 0, offset)


def _is_torn(rest: bytes, end: int, offset: int) -> bool:
    """Whether `rest[:end]`, which is no record, can be an unfinished write."""
    claimed = fmt.claimed_size(rest, 0)
    reach = min(max(claimed, 8), len(rest))
    edges = [0, *range(_SECTOR - offset % _SECTOR, reach + _SECTOR, _SECTOR)]
    lost_sector = any(not rest[start:stop].strip(b"\0") for start, stop in pairwise(edges))
    if not lost_sector and 0 < claimed < end:
        return False
    written = rest[: end + _SECTOR]
    later = (fmt.decode(written, at, offset + at) for at in range(8, end, 8))
    return all(lost_sector and record.follows_unsynced for record in later if record)


class Reader:
    """One pass over a session's records, which checks each. Damage raises JournalError.

    While a record is being yielded, `segment` and `offset` are its place; afterwards, the end.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.segments = list_segments(folder)
        for segment, following in pairwise(self.segments):
            if following != segment + 1:
                raise damage(fmt.segment_path(folder, segment + 1), 0, "the file is missing")
        self.segment = self.segments[0]
        self.header = fmt.read_header(self.path)
        self.offset = self.header.size
        self.state = State()
        self.warnings: list[str] = []
        self.bytes_read = 0
        self._started = False

    @property
    def path(self) -> Path:
        return fmt.segment_path(self.folder, self.segment)

    def size(self) -> int:
        return sum(fmt.segment_path(self.folder, s).stat().st_size for s in self.segments)

    def skip_to(self, since: int | None = None) -> None:
        """Start at the last segment begun before `since`; without it, at the very last."""
        for segment in reversed(self.segments):
            checkpoint = self._checkpoint(segment)
            is_early = checkpoint and (since is None or checkpoint.time < since)
            # Whether a segment that was never synced counts shows only in the one before it.
            if is_early and not self._is_all_unsynced(segment):
                self.segment = segment
                return

    def read_state(self) -> State:
        self.skip_to()
        for _ in self.records():
            pass
        return self.state

    def records(self, *, follow: bool = False) -> Iterator[Record | None]:
        """With `follow` it never ends, and gives None when there is nothing new."""
        if self._checkpoint(self.segment) is None:
            raise damage(self.path, self.offset, "the checkpoint is unreadable")
        while True:
            sealed = yield from self._read_on()
            if sealed and self._checkpoint(self.segment + 1):
                self.bytes_read += self.path.stat().st_size - self.offset
                self.segment += 1
                self.offset = self.header.size
            elif follow and _read(self.path, self.offset, len(fmt.ROOM)) == fmt.ROOM:
                yield None
            elif self._is_end(sealed=sealed):
                if not follow:
                    return
                yield None

    def _checkpoint(self, segment: int) -> Record | None:
        path = fmt.segment_path(self.folder, segment)
        try:
            header = fmt.read_header(path)
        except FileNotFoundError:
            return None
        if header[:2] != (segment, self.header.session_id):
            raise damage(path, 16, "the file belongs to another place or session")
        return _record_at(path, header.size)

    def _is_all_unsynced(self, segment: int) -> bool:
        """Whether it has records, and none shows that the segment before had reached the disk."""
        path, offset = fmt.segment_path(self.folder, segment), self.header.size
        while record := _record_at(path, offset):
            if not record.follows_unsynced:
                return False
            offset += record.size
        return offset > self.header.size

    def _warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def _read_on(self) -> Generator[Record, None, bool]:
        """Yields the segment's sound records, and returns whether it stopped at the seal."""
        data, at = b"", 0
        first, checkpoint, seal = self.header.size, Kind.CHECKPOINT, Kind.SEAL
        while True:
            record = fmt.decode(data, at, self.offset)
            if record is None:
                data, at = _read(self.path, self.offset, _CHUNK), 0
                record = fmt.decode(data, 0, self.offset) or _record_at(self.path, self.offset)
                if record is None:
                    return False
            kind = record.kind
            if kind is seal:
                return True
            if self.offset == first:
                self._start_segment(record)
            elif kind is checkpoint or (
                kind in fmt.SENT and record.number != self.state.next_outbound
            ):
                raise damage(self.path, self.offset, "a record is out of order")
            elif kind in fmt.CHANGES_STATE:
                self.state.apply(record, self.segment, self.offset)
            yield record
            size = record.size
            at += size
            self.offset += size
            self.bytes_read += size

    def _start_segment(self, checkpoint: Record) -> None:
        state = State.from_checkpoint(checkpoint)
        if state is None or (self._started and state != self.state):
            raise damage(self.path, self.offset, "the checkpoint does not continue the journal")
        self.state, self._started = state, True

    def _is_end(self, *, sealed: bool) -> bool:
        """Judges what follows the last sound record. False when the writer has gone on."""
        later = [segment for segment in list_segments(self.folder) if segment > self.segment]
        places = [(fmt.segment_path(self.folder, segment), self.header.size) for segment in later]
        never_synced = None
        if not sealed:
            # A power loss can keep the next segment, and tear this one.
            if later and self._is_all_unsynced(later[0]):
                never_synced, _ = places.pop(0)
            places.insert(0, (self.path, self.offset))
        elif not later:
            raise damage(fmt.segment_path(self.folder, self.segment + 1), 0, "the file is missing")

        tails = [(path, offset, _read(path, offset)) for path, offset in places]
        if any(rest.strip(b"\0") for *_, rest in tails):
            time.sleep(0.05)  # a live writer finishes its record
        if _record_at(*places[0]):
            return False
        for path, offset, rest in tails:
            # No kill shortens a file, and the writer always leaves room for a seal.
            if len(rest) < max(fmt.claimed_size(rest, 0), len(fmt.ROOM)):
                raise damage(
                    path,
                    offset,
                    "the file ends within a record, so any number of messages may be missing",
                )
            end = len(rest.rstrip(b"\0"))
            if fmt.decode(rest, 0, offset) or (end and not _is_torn(rest, end, offset)):
                path, offset = (path, offset) if not fmt.decode(rest, 0, offset) else places[0]
                raise damage(path, offset, "a record is unreadable, and more data follows it")
            if end:
                self._warn(
                    f"{path}: offset {offset}: warning: the last record is torn ({end} bytes)"
                )
        if never_synced:
            self._warn(f"{never_synced}: warning: it was never synced, so its records are left out")
        return True
