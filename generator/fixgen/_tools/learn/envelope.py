"""Which tags belong to the header and the trailer, given that no body field may pass them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from fixgen._compiler.model import Dictionary
from fixgen._tools.learn.hints import Hints, tags_within
from fixgen._tools.learn.shapes import NO_COUNT, Shape
from fixgen._tools.learn.sightings import Seen, Sightings

SESSION_TAGS = frozenset({8, 9, 35, 49, 56, 34, 52, 43, 122, 10})
_CHECKSUM = 10
_SHARED_BY = 3  # so many MsgTypes with the same new tag before their bodies make it the header's


class Envelope:
    def __init__(
        self, dictionary: Dictionary, shapes: Iterable[tuple[Shape, Seen]], hints: Hints
    ) -> None:
        self.header = tags_within(dictionary.header)
        self.trailer = tags_within(dictionary.trailer)
        self.moved_to_body = Sightings[int]()
        self._bodies = {m.msg_type.encode(): tags_within(m.body) for m in dictionary.messages}
        self._any_body = set[int]().union(*self._bodies.values())
        self._late = Sightings[int]()  # after a field that is surely the body's
        self._followed: dict[int, set[int]] = defaultdict(set)  # by these, before the body
        self._types: dict[int, set[bytes]] = defaultdict(set)
        self._trailing: dict[int, bool] = {}  # whether a tag is always after one of the trailer's
        for shape, seen in shapes:
            self._observe(shape, seen)
        self._settle_header(hints)
        self._required = self.header & {
            m.field.tag for m in dictionary.header.members if m.required
        }
        self.trailer |= {tag for tag, always in self._trailing.items() if always} - self.header

    def split(self, shape: Shape) -> tuple[Shape, Shape, Shape]:
        start, stop = 0, len(shape.tags)
        while start < stop and shape.tags[start] in self.header:
            start += 1
        while stop > start and shape.tags[stop - 1] in self.trailer:
            stop -= 1
        # A field of the header that comes too late is not absent from it.
        late = tuple(tag for tag in shape.tags[start:stop] if tag in self._required)
        header = Shape(
            b"", shape.tags[:start] + late, shape.counts[:start] + (NO_COUNT,) * len(late)
        )
        return header, shape.part(start, stop), shape.part(stop, None)._replace(msg_type=b"")

    def _observe(self, shape: Shape, seen: Seen) -> None:
        own = self._bodies.get(shape.msg_type, self._any_body)
        leading: set[int] = set()
        in_body = in_trailer = False
        for tag in shape.tags:
            is_header = tag in self.header
            in_body = in_body or (not is_header and (tag in own or tag in self.trailer))
            if not in_body:
                for earlier in leading - SESSION_TAGS:
                    self._followed[earlier].add(tag)
                leading.add(tag)
                self._types[tag].add(shape.msg_type)
            elif in_body and not (is_header and tag in own):
                self._late.note(tag, seen)
            if tag not in self.trailer:
                self._trailing[tag] = self._trailing.get(tag, tag not in own) and in_trailer
            in_trailer = in_trailer or (tag in self.trailer and tag != _CHECKSUM)

    def _settle_header(self, hints: Hints) -> None:
        """A tag that comes late is the body's, unless it also comes before one of the header's."""
        late = self._late.keys() - SESSION_TAGS
        header = self.header - late
        new = self._types.keys() - self.header - late
        preceding_late = set[int]().union(*(self._followed[tag] for tag in late - self.header))
        header |= {
            tag
            for tag in new - self._any_body - preceding_late
            if len(self._types[tag]) >= _SHARED_BY or hints.is_in_header(tag)
        }
        while more := {tag for tag in self._types.keys() - header if self._leads(tag, header)}:
            header |= more
        self.moved_to_body.update({tag: self._late[tag] for tag in self.header - header})
        self.header = header

    def _leads(self, tag: int, header: set[int]) -> bool:
        can_join = tag in self.header or tag not in self._late
        return can_join and not self._followed[tag].isdisjoint(header)
