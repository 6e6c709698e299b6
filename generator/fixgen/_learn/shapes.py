"""Messages without their values, which is all that their structure depends on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from fixgen._fix import wire
from fixgen._learn.sightings import Seen, Sightings
from fixgen._model import MAX_TAG
from fixgen._traffic.spool import Spool

WRONG_COUNT = -1  # the next tag does not come that often
NO_COUNT = -2  # the message does not even have that many fields
_FIELDS_IN_MEMORY = 100_000


class Shape(NamedTuple):
    msg_type: bytes
    tags: tuple[int, ...]
    counts: tuple[int, ...]  # each value, where it could count entries that start with the next tag

    @classmethod
    def of(cls, msg_type: bytes, fields: Sequence[wire.RawField], plain: Container[int]) -> Shape:
        """The `plain` tags are known not to be counters."""
        fields = [field for field in fields if 0 < field.tag <= MAX_TAG]
        tags = tuple(field.tag for field in fields)
        repeats = Counter(tags)
        counts = []
        for field, following in zip(fields, (*tags[1:], 0), strict=True):
            count = None if field.tag in plain else wire.to_number(field.value)
            if count is None or count > len(tags):
                counts.append(NO_COUNT)
            else:
                counts.append(WRONG_COUNT if count > repeats[following] else count)
        return cls(msg_type, tags, tuple(counts))

    def part(self, start: int, stop: int | None) -> Shape:
        return Shape(self.msg_type, self.tags[start:stop], self.counts[start:stop])


class Shapes:
    """Shapes with their counts. Where there are very many, one may come up more than once."""

    def __init__(self) -> None:
        self._recent = Sightings[Shape]()
        self._size = 0
        self._earlier = Spool[Sightings[Shape]](1)

    def note(self, shape: Shape, seen: Seen) -> None:
        self._size += 0 if shape in self._recent else len(shape.tags)
        self._recent.note(shape, seen)
        if self._size > _FIELDS_IN_MEMORY:
            self._earlier.append(self._recent, 1)
            self._recent, self._size = Sightings(), 0

    def __iter__(self) -> Iterator[tuple[Shape, Seen]]:
        for batch in self._earlier:
            yield from batch.items()
        yield from self._recent.items()
