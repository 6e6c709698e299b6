"""Counting what was seen, and going through it again, in bounded memory."""

from __future__ import annotations

import pickle
import tempfile
import zlib
from collections.abc import Hashable, Iterator
from typing import IO, Generic, NamedTuple, TypeVar

_T = TypeVar("_T")
_Key = TypeVar("_Key", bound=Hashable)


class Seen(NamedTuple):
    """How often, and where first. `first` counts the messages before that place."""

    times: int
    first: int
    place: str

    def joined(self, other: Seen | None) -> Seen:
        if other is None:
            return self
        earlier = self if self.first < other.first else other
        return Seen(self.times + other.times, earlier.first, earlier.place)

    def told(self, verb: str = "seen") -> str:
        times = "once," if self.times == 1 else f"{self.times:,} times, first"
        return f"{verb} {times} at {self.place}"


class Sightings(dict[_Key, Seen]):
    def note(self, key: _Key, seen: Seen) -> None:
        self[key] = seen.joined(self.get(key))


class Spool(Generic[_T]):
    """A list that moves to a nameless file whenever its items' sizes add up to `budget`."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._size = 0
        self._items: list[_T] = []
        self._file: IO[bytes] | None = None
        self._batches: list[tuple[int, int]] = []

    def append(self, item: _T, size: int) -> None:
        self._items.append(item)
        self._size += size
        if self._size >= self._budget:
            self._file = self._file or tempfile.TemporaryFile()  # noqa: SIM115 (lives as we do)
            offset = self._file.seek(0, 2)
            packed = zlib.compress(pickle.dumps(self._items), 1)
            self._batches.append((offset, self._file.write(packed)))
            self._items, self._size = [], 0

    def __iter__(self) -> Iterator[_T]:
        for offset, size in self._batches:
            assert self._file
            self._file.seek(offset)
            yield from pickle.loads(zlib.decompress(self._file.read(size)))
        yield from self._items
