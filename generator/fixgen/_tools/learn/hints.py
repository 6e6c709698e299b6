"""What the dictionary says elsewhere, or another standard says, of something out of place."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from functools import cache, cached_property

from fixgen._compiler import loader
from fixgen._compiler.model import Dictionary, Field, Scope

_PRIVATE_TAGS = range(5000, 40_000)


def entries_within(*scopes: Scope) -> dict[int, list[Scope]]:
    """The layouts of the groups at any depth, by counter."""
    entries: dict[int, list[Scope]] = defaultdict(list)
    pending, visited = list(scopes), set()
    while pending:
        for member in pending.pop().members:
            if member.entry and (member.field.tag, id(member.entry)) not in visited:
                visited.add((member.field.tag, id(member.entry)))
                entries[member.field.tag].append(member.entry)
                pending.append(member.entry)
    return dict(entries)


def tags_of(*scopes: Scope) -> set[int]:
    return {member.field.tag for scope in scopes for member in scope.members}


def tags_within(*scopes: Scope) -> set[int]:
    nested = entries_within(*scopes).values()
    return tags_of(*scopes, *(entry for entries in nested for entry in entries))


@cache
def _latest() -> Dictionary:
    return loader.load("FIXLatest")


@cache
def _standard_fields() -> dict[int, Field]:
    """With the fields and values of FIX 4.2 that were withdrawn, and that venues go on sending."""
    fields = {field.tag: field for field in loader.load("FIX42").fields}
    for field in _latest().fields:
        old = fields.get(field.tag, field)
        values = {value.wire: value for value in (*old.values, *field.values)}
        fields[field.tag] = replace(field, values=tuple(values.values()))
    return fields


def _groups(dictionary: Dictionary) -> dict[int, list[Scope]]:
    return entries_within(dictionary.header, *(message.body for message in dictionary.messages))


class Hints:
    """FIX Latest takes a while to load, so that waits until the dictionary lacks something."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._defined = {field.tag for field in dictionary.fields}
        self.groups = _groups(dictionary)

    @cached_property
    def _latest_groups(self) -> dict[int, list[Scope]]:
        return _groups(_latest())

    def _is_later(self, tag: int) -> bool:
        return tag not in self._defined and tag not in _PRIVATE_TAGS

    def field(self, tag: int) -> Field | None:
        return None if tag in _PRIVATE_TAGS else _standard_fields().get(tag)

    def message_name(self, msg_type: str) -> str | None:
        messages = () if msg_type.startswith("U") else _latest().messages
        return next((message.name for message in messages if message.msg_type == msg_type), None)

    def is_in_header(self, tag: int) -> bool:
        return self._is_later(tag) and tag in tags_of(_latest().header)

    def members(self, counter: int) -> set[int]:
        """Of any group with this counter; empty if there is none."""
        groups = self._latest_groups if self._is_later(counter) else self.groups
        return tags_of(*groups.get(counter, ()))
