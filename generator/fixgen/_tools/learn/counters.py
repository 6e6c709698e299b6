"""Which tags count a group's entries, and with which tag those start."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable

from fixgen._compiler.model import Scope
from fixgen._tools.learn.hints import Hints, entries_within, tags_of, tags_within
from fixgen._tools.learn.shapes import NO_COUNT, Shape
from fixgen._tools.learn.sightings import Seen


class Counters:
    def __init__(self, base: Scope, shapes: Iterable[tuple[Shape, Seen]], hints: Hints) -> None:
        self._total = Counter[int]()  # of a tag's uses, but for those with the value 0
        self._senseless = Counter[int]()  # of those that cannot be meant as a count
        self._next: dict[int, set[int]] = defaultdict(set)
        self._starts: dict[int, Counter[int]] = defaultdict(Counter)  # where the count held
        self._repeats: dict[int, set[int]] = defaultdict(set)  # where it held, and was above 1
        for shape, seen in shapes:
            self._observe(shape, seen.times)

        self.delimiters: dict[int, int] = {}
        self.possible: dict[int, int] = {}  # always 1, so only a clash of tags can show a group
        known, placed = entries_within(base), tags_within(base)
        for tag, entries in known.items():
            if delimiter := self._of_known(tag, entries, placed):
                self.delimiters[tag] = delimiter
        for tag in sorted(self._starts.keys() - known.keys()):
            delimiter = self._commonest(tag)
            if 2 * self._starts[tag][delimiter] <= self._total[tag]:
                continue
            if self._repeats[tag] or (tag not in placed and delimiter in hints.members(tag)):
                self.delimiters[tag] = delimiter
            elif tag not in placed and self._starts[tag][delimiter] == self._total[tag]:
                self.possible[tag] = delimiter

    def _observe(self, shape: Shape, times: int) -> None:
        tags = shape.tags
        ends = [len(tags)]  # of the entries that are open or still to come, the nearest last
        for at, (tag, count) in enumerate(zip(tags, shape.counts, strict=True)):
            while ends[-1] <= at:
                ends.pop()
            if not count:
                continue
            self._total[tag] += times
            self._senseless[tag] += times * (count == NO_COUNT)
            self._next[tag].update(tags[at + 1 : at + 2])
            if count > 0 and (starts := _entry_starts(tags, at, count, ends[-1])):
                self._starts[tag][tags[at + 1]] += times
                if count > 1:
                    self._repeats[tag].add(tags[at + 1])
                    ends += reversed(starts[1:])

    def _commonest(self, tag: int) -> int:
        starts = self._starts[tag]
        return max(starts, key=lambda start: (start in self._repeats[tag], starts[start]))

    def _seems_plain(self, tag: int, members: set[int]) -> bool:
        """Its values are mostly no counts, or it is often followed by whatever field comes next."""
        starts = self._starts[tag]
        strangers = [times for start, times in starts.items() if start not in members]
        is_often = len(strangers) > 1 and 4 * sum(strangers) > starts.total()
        return is_often or self._senseless[tag] > starts.total()

    def _of_known(self, tag: int, entries: list[Scope], placed: set[int]) -> int | None:
        """None if the traffic has the counter as a plain field."""
        delimiter = entries[0].members[0].field.tag
        if not self._repeats[tag] and self._seems_plain(tag, tags_of(*entries)):
            return None
        if not self._total[tag] or delimiter in self._next[tag]:
            return delimiter
        has_members = not self._next[tag].isdisjoint(tags_of(*entries))
        if not self._starts[tag]:
            return delimiter if has_members else None
        start = self._commonest(tag)
        return start if has_members or self._repeats[tag] or start not in placed else None


def _entry_starts(tags: tuple[int, ...], at: int, count: int, end: int) -> list[int]:
    """Empty unless the tag after the one `at` comes `count` times before `end`."""
    starts: list[int] = []
    for position in range(at + 1, end):
        if tags[position] == tags[at]:
            break
        if tags[position] == tags[at + 1]:
            starts.append(position)
            if len(starts) == count:
                return starts
    return []
