"""Places the tags of one kind of message in groups.

All that lies between two delimiters is surely in the group. Only the end of the last entry is in
doubt. It takes the members that are known from elsewhere, and the unknown tags between those.
The shapes are read again with what each round showed, until nothing changes.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from fixgen._compiler.model import MAX_GROUP_DEPTH, Scope
from fixgen._tools.learn.counters import Counters
from fixgen._tools.learn.hints import Hints
from fixgen._tools.learn.order import Order
from fixgen._tools.learn.shapes import Shape
from fixgen._tools.learn.sightings import Seen, Sightings
from fixgen._tools.traffic.catalog import Layout

_MAX_ROUNDS = 24
_TOP = 0  # in place of a counter

_TagsByCounter = dict[int, set[int]]


@dataclass(slots=True)
class Usage:
    """How the traffic used a message's body, or a group at one place."""

    base: Layout
    counter: int = _TOP
    delimiter: int = 0
    own: frozenset[int] = frozenset()  # what a last entry takes
    outer: frozenset[int] = frozenset()  # what ends one
    depth: int = 0
    members: Sightings[int] = field(default_factory=Sightings)
    missing: Sightings[int] = field(default_factory=Sightings)
    pairs: Sightings[tuple[int, int]] = field(default_factory=Sightings)
    groups: dict[int, Usage] = field(default_factory=dict)
    excluded: frozenset[int] = frozenset()  # members of `base` that are the parent's instead


class _Item(NamedTuple):
    tag: int
    entries: list[list[_Item]] | None = None


@dataclass(slots=True)
class _Findings:
    between_delimiters: _TagsByCounter = field(default_factory=lambda: defaultdict(set))
    between_members: _TagsByCounter = field(default_factory=lambda: defaultdict(set))
    # Where no inner group could have taken them:
    firm: _TagsByCounter = field(default_factory=lambda: defaultdict(set))

    def content(self) -> list[_TagsByCounter]:
        parts = (self.between_delimiters, self.between_members, self.firm)
        return [{counter: tags for counter, tags in part.items() if tags} for part in parts]


class GroupFinder:
    def __init__(self, base: Scope, shapes: Iterable[tuple[Shape, Seen]], hints: Hints) -> None:
        self._base = Layout(base)
        self._shapes = shapes
        self._hints = hints
        self._counters = Counters(base, shapes, hints)
        self._known = _Findings()
        self._found = _Findings()
        self._forced: _TagsByCounter = defaultdict(set)
        self._excluded: _TagsByCounter = defaultdict(set)
        self._clashes: dict[tuple[int, frozenset[int]], None] = {}  # tags for a counter to take
        self._shape = Shape(b"", (), ())

    def usage(self) -> Usage:
        for _ in range(_MAX_ROUNDS):
            top = self._round()
            settled = not top.groups or self._found.content() == self._known.content()
            self._known = self._found
            if settled and not self._mend_clashes() and not self._mend_order(top):
                break
        return top

    def _round(self) -> Usage:
        self._found, self._clashes = _Findings(), {}
        top = Usage(self._base, own=frozenset(self._base.slots))
        for shape, seen in self._shapes:
            self._shape = shape
            items, at = [], 0
            while at < len(self._shape.tags):
                item, at = self._item(top, at)
                items.append(item)
            self._record(top, items, seen)
        return top

    def _inner(self, parent: Usage, counter: int) -> Usage:
        if counter not in parent.groups:
            slot = parent.base.slots.get(counter)
            member = None if slot is None else parent.base.members[slot]
            base = parent.base.entry(member) if member and member.entry else Layout()
            outer = parent.outer.union(
                parent.base.slots, self._known.firm[parent.counter], [parent.delimiter]
            )
            own = self._hints.members(counter) - outer if not base.members else set(base.slots)
            own |= self._known.between_delimiters[counter] | self._known.between_members[counter]
            excluded = frozenset(self._excluded[counter])
            parent.groups[counter] = Usage(
                base,
                counter,
                self._counters.delimiters[counter],
                frozenset(own | self._forced[counter]) - excluded,
                outer,
                parent.depth + 1,
                excluded=excluded,
            )
        return parent.groups[counter]

    def _item(self, parent: Usage, at: int) -> tuple[_Item, int]:
        """A field, or a whole group. A wrong count or a missing delimiter does not derail it."""
        _, tags, counts = self._shape
        counter = tags[at]
        if counter not in self._counters.delimiters or parent.depth >= MAX_GROUP_DEPTH:
            return _Item(counter), at + 1
        group = self._inner(parent, counter)
        count = len(tags) if counts[at] < 0 else counts[at]
        entries: list[list[_Item]] = []
        at += 1
        while at < len(tags):
            tag, has_room = tags[at], len(entries) < count
            if tag == group.delimiter:
                starts = has_room or tag not in group.outer
            else:
                is_member = tag in group.own and tag not in group.outer
                starts = is_member and (has_room or tag == tags[at - 1])
            if not starts:
                break
            is_last = len(entries) + 1 >= count or not self._has_next_entry(group, at)
            entry, at = self._last_entry(group, at) if is_last else self._entry(group, at)
            entries.append(entry)
        return _Item(counter, entries), at

    def _has_next_entry(self, group: Usage, at: int) -> bool:
        tags = self._shape.tags
        ahead = (tags[position] for position in range(at + 1, len(tags)))
        stops = (group.counter, group.delimiter)
        return next((tag for tag in ahead if tag in stops), None) == group.delimiter

    def _entry(self, group: Usage, at: int) -> tuple[list[_Item], int]:
        tags = self._shape.tags
        items: list[_Item] = []
        while at < len(tags) and not (items and tags[at] == group.delimiter):
            item, at = self._item(group, at)
            items.append(item)
        self._found.between_delimiters[group.counter].update(item.tag for item in items)
        return items, at

    def _last_entry(self, group: Usage, at: int) -> tuple[list[_Item], int]:
        tags = self._shape.tags
        item, end = self._item(group, at)
        items, taken, at = [item], {item.tag, group.delimiter, group.counter}, end
        doubtful: list[_Item] = []
        while at < len(tags) and (tag := tags[at]) not in taken:
            if tag not in group.own and tag in group.outer:
                break
            taken.add(tag)
            item, at = self._item(group, at)
            doubtful.append(item)
            if tag in group.own:
                items += doubtful
                doubtful, end = [], at
        return items, end

    def _record(self, usage: Usage, items: list[_Item], seen: Seen) -> None:
        tags = list(dict.fromkeys(item.tag for item in items))
        for tag in tags:
            usage.members.note(tag, seen)
        if usage.counter == _TOP or tags[0] == usage.delimiter:
            for pair in pairwise(tags) if usage.counter != _TOP else ():
                usage.pairs.note(pair, seen)
            conditions = (c for c in usage.base.conditions if not c.present.isdisjoint(tags))
            for tag in usage.base.required.union(*(c.required for c in conditions)) - {*tags}:
                usage.missing.note(tag, seen)
        if usage.counter != _TOP:
            self._found.between_members[usage.counter].update(tags)

        firm, follows_group = self._known.firm[usage.counter], False
        for item in items:
            follows_group = follows_group and not (item.tag in usage.base.slots or item.tag in firm)
            if not follows_group:
                self._found.firm[usage.counter].add(item.tag)
            for entry in item.entries or ():
                self._record(usage.groups[item.tag], entry, seen)
                follows_group = True
        if len(tags) < len(items):
            self._note_clash(usage, items)

    def _note_clash(self, usage: Usage, items: list[_Item]) -> None:
        """Of a tag that comes twice at one level, one may be the end of the group before it."""
        tags = [item.tag for item in items]
        twice = next(tag for at, tag in enumerate(tags) if tag in tags[:at])
        if twice in usage.groups or (twice, twice) in pairwise(tags):
            return
        options: list[tuple[bool, int, int, list[int]]] = []
        for at in (at for at, tag in enumerate(tags) if tag == twice):
            for start in reversed(range(at)):
                counter, entries = items[start]
                run = tags[start + 1 : at + 1]
                if entries and all(item.tag != twice for item in entries[-1]):
                    doubts = sum(tag in usage.base.slots for tag in run[:-1])
                    if doubts <= len(run) // 2:
                        options.append((False, len(run), counter, run))
                elif self._counters.possible.get(counter) == run[0]:
                    options.append((True, len(run), counter, run))
                if entries or counter == twice:
                    break
        if options:
            *_, counter, run = min(options)
            self._clashes[counter, frozenset(run)] = None

    def _mend_clashes(self) -> bool:
        new = [(counter, tags) for counter, tags in self._clashes if tags - self._forced[counter]]
        for counter, tags in new:
            self._forced[counter] |= tags
            if counter in self._counters.possible:
                self._counters.delimiters[counter] = self._counters.possible.pop(counter)
        return bool(new)

    def _mend_order(self, usage: Usage) -> bool:
        """A member that fits no one order may be a field of the parent that follows the group."""
        sure = self._known.between_delimiters[usage.counter] | {usage.delimiter} | usage.excluded
        overruled = Order(list(usage.base.slots | usage.members), usage.pairs).overruled
        for pair in overruled:
            if doubtful := [tag for tag in pair if tag in usage.outer and tag not in sure]:
                self._excluded[usage.counter].add(doubtful[-1])
                return True
        return sum(map(self._mend_order, usage.groups.values())) > 0
