"""Going through a stream again, in bounded memory."""

from __future__ import annotations

import pickle
import tempfile
import zlib
from collections.abc import Iterator
from typing import IO, Generic, TypeVar

_T = TypeVar("_T")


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
