"""Messages without their values, which is all that their structure depends on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from fixgen._compiler.model import MAX_TAG
from fixgen._tools.fix import wire
from fixgen._tools.learn.sightings import Seen, Sightings
from fixgen._tools.traffic.spool import Spool

WRONG_COUNT = -1  # the next tag does not come that often
NO_COUNT = -2  # the message does not even have that many fields
_FIELDS_IN_MEMORY = 100_000


class Shape(NamedTuple):
    msg_type: bytes
    tags: tuple[int, ...]
    counts: tuple[int, ...]  # each value, where it could count entries that start with the next tag

    @classmethod
    def of(
        cls, msg_type: bytes, tags: Sequence[int], values: Sequence[bytes], plain: Container[int]
    ) -> Shape:
        """The `plain` tags are known not to be counters."""
        if min(tags) < 1 or max(tags) > MAX_TAG:
            kept = [at for at, tag in enumerate(tags) if 0 < tag <= MAX_TAG]
            tags, values = [tags[at] for at in kept], [values[at] for at in kept]
        counts, repeats = [NO_COUNT] * len(tags), Counter[int]()
        for at, tag in enumerate(tags[:-1]):
            count = None if tag in plain else wire.to_number(values[at])
            if count is not None and count <= len(tags):
                if count > 1 and not repeats:
                    repeats.update(tags)
                counts[at] = WRONG_COUNT if count > max(1, repeats[tags[at + 1]]) else count
        return cls(msg_type, tuple(tags), tuple(counts))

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
