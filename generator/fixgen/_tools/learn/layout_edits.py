"""From how the traffic used a scope to the lines that allow it."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Mapping

from fixgen._tools.learn.edit import Edit
from fixgen._tools.learn.group_finder import Usage
from fixgen._tools.learn.order import Order
from fixgen._tools.learn.sightings import Seen


class LayoutEdits:
    """`orders` are the overlay's earlier ones, whose members a new order must name too."""

    def __init__(
        self, table: tuple[str, ...], name: Callable[[int], str], orders: Mapping[str, list[object]]
    ) -> None:
        self._table = table
        self._name = name
        self._orders = orders

    def of(self, usage: Usage, foreign: Container[int] = ()) -> Iterator[Edit]:
        """The `foreign` tags belong to another part of the message."""
        return self._scope(usage, (), foreign)

    def _item(self, key: str, path: tuple[int, ...], comment: str) -> Edit:
        return Edit((*self._table, key), self._dotted(path), comment, appends=True)

    def _dotted(self, path: tuple[int, ...]) -> str:
        return ".".join(map(self._name, path))

    def _scope(
        self, usage: Usage, path: tuple[int, ...], foreign: Container[int] = ()
    ) -> Iterator[Edit]:
        base = {member.field.tag: member for member in usage.base.members}
        members = {tag: seen for tag, seen in usage.members.items() if tag not in foreign}
        plain = [t for t in members if t in base and base[t].entry and t not in usage.groups]
        for tag in plain:
            yield self._item("drop", (*path, tag), members[tag].told("without entries"))
        for tag in sorted(usage.excluded.intersection(base)):
            yield self._item("drop", (*path, tag), "it follows the group, and is not in it")
        added = [t for t in members if (t not in base and t not in usage.groups) or t in plain]
        for tag in added:
            yield self._item("add", (*path, tag), members[tag].told())
        for tag, seen in sorted(usage.missing.items()):
            if tag not in (*plain, *usage.excluded) and tag not in foreign:
                yield self._item("relax", (*path, tag), seen.told("absent"))
        if path:
            kept = [tag for tag in base if tag not in plain and tag not in usage.excluded]
            groups = [tag for tag in members if tag in usage.groups and tag not in base]
            yield from self._order(usage, path, [*kept, *groups, *added], members)
        for tag in (tag for tag in members if tag in usage.groups):
            is_known = tag in base and base[tag].entry
            inner, inner_path = usage.groups[tag], (*path, tag)
            if is_known:
                yield from self._scope(inner, inner_path)
            else:
                yield from self._new_group(inner, inner_path, members[tag])

    def _order(
        self, usage: Usage, path: tuple[int, ...], present: list[int], members: Mapping[int, Seen]
    ) -> Iterator[Edit]:
        order = Order(present, usage.pairs)
        changes = order.changes
        if usage.delimiter in members and present[0] != usage.delimiter:
            changes = [members[usage.delimiter]]
        if changes:
            earlier = set(map(str, self._orders.get(self._dotted(path), ())))
            names = [
                self._name(tag)
                for tag in order.tags(usage.delimiter)
                if tag in members or not earlier.isdisjoint((str(tag), self._name(tag)))
            ]
            seen = min(changes, key=lambda seen: seen.first)
            seen = seen._replace(times=max(change.times for change in changes))
            yield Edit((*self._table, "order", self._dotted(path)), names, seen.told())

    def _new_group(self, usage: Usage, path: tuple[int, ...], seen: Seen) -> Iterator[Edit]:
        tags = Order(list(usage.members), usage.pairs).tags(usage.delimiter)
        for tag in tags:
            comment = usage.members.get(tag, seen).told()
            yield Edit((*self._table, "groups", self._dotted(path)), self._name(tag), comment, True)
        for tag in (tag for tag in tags if tag in usage.groups):
            yield from self._new_group(usage.groups[tag], (*path, tag), usage.members[tag])
