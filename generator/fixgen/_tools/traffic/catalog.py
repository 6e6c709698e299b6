"""Dictionaries, indexed for reading messages, and the choice among the bundled ones."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache, lru_cache

from fixgen._compiler import loader
from fixgen._compiler.model import Dictionary, Field, Member, Scope
from fixgen._compiler.source import APPL_VER_IDS
from fixgen._tools.fix import wire
from fixgen._tools.traffic import values

_BY_APPL_VER_ID = {id_.encode(): version for version, id_ in APPL_VER_IDS.items()}


class Layout:
    """A group's entry; or a header, a body and a trailer in a row."""

    def __init__(self, *scopes: Scope) -> None:
        self.members = [member for scope in scopes for member in scope.members]
        self.sections = [index for index, scope in enumerate(scopes) for _ in scope.members]
        self.conditions = [condition for scope in scopes for condition in scope.conditions]
        self.slots = {member.field.tag: slot for slot, member in enumerate(self.members)}
        self.required = {member.field.tag for member in self.members if member.required}
        self.data_by_length = {m.length_tag: m.field.tag for m in self.members if m.length_tag}
        self._entries: dict[int, Layout] = {}

    def missing(self, present: Collection[int]) -> list[int]:
        required = self.required.union(
            *(rule.required for rule in self.conditions if not rule.present.isdisjoint(present))
        )
        missing = sorted(required.difference(present), key=self.slots.__getitem__)
        data = (self.data_by_length[tag] for tag in present if tag in self.data_by_length)
        return missing + [tag for tag in data if tag not in present]

    def entry(self, counter: Member) -> Layout:
        if (tag := counter.field.tag) not in self._entries:
            self._entries[tag] = Layout(counter.entry or Scope())
        return self._entries[tag]


class Catalog:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._layouts: dict[bytes | None, Layout] = {}
        self._meanings: dict[int, dict[bytes, str]] = {}
        self._wires: dict[int, frozenset[bytes]] = {}
        self.fields = {field.tag: field for field in reversed(dictionary.fields)}
        self.tags_by_name = {field.name.lower(): field.tag for field in dictionary.fields}
        self.messages = {message.msg_type.encode(): message for message in dictionary.messages}
        self.data_fields = dict(wire.STANDARD_DATA)
        self.counters: set[int] = set()
        self.constants: set[int] = set()  # the tags that are constant somewhere
        scopes = [dictionary.header, dictionary.trailer, *(m.body for m in dictionary.messages)]
        visited = set()
        while scopes:
            if id(scope := scopes.pop()) not in visited:
                visited.add(id(scope))
                scopes += (member.entry for member in scope.members if member.entry)
                self.counters |= {member.field.tag for member in scope.members if member.entry}
                self.constants |= {m.field.tag for m in scope.members if m.constant is not None}
                self.data_fields |= {
                    m.field.tag: m.length_tag for m in scope.members if m.length_tag
                }

    def suitability(self, begin_string: bytes, appl_ver_id: bytes, msg_type: bytes) -> int:
        """Higher for a dictionary that is more likely to be a message's own."""
        own = self._dictionary
        return (
            4 * (own.begin_string.encode() in (b"", begin_string))
            + 2 * (msg_type in self.messages)
            + (not appl_ver_id or own.appl_ver_id.encode() in (b"", appl_ver_id))
        )

    def layout(self, msg_type: bytes) -> Layout:
        key = msg_type if msg_type in self.messages else None
        if key not in self._layouts:
            body = Scope() if key is None else self.messages[key].body
            self._layouts[key] = Layout(self._dictionary.header, body, self._dictionary.trailer)
        return self._layouts[key]

    def meanings(self, field: Field) -> dict[bytes, str]:
        if id(field) not in self._meanings:
            self._meanings[id(field)] = {
                key: value.name
                for value in field.values
                for key in values.enum_keys(field.kind, value.wire.encode())
            }
        return self._meanings[id(field)]

    def wires(self, field: Field) -> frozenset[bytes]:
        if id(field) not in self._wires:
            self._wires[id(field)] = frozenset(value.wire.encode() for value in field.values)
        return self._wires[id(field)]

    def meaning(self, tag: int, value: bytes) -> str:
        """The name of a field's one value, if it has a name."""
        if not value or (field := self.fields.get(tag)) is None:
            return ""
        return self.meanings(field).get(values.enum_keys(field.kind, value)[0], "")

    def title(self, msg_type: bytes) -> str:
        name = self.messages[msg_type].name if msg_type in self.messages else "Unknown"
        return wire.shown(b"%s(%s)" % (name.encode(), msg_type))

    def label(self, tag: int) -> str:
        return f"{self.fields[tag].name}({tag})" if tag in self.fields else f"tag {tag}"


@cache
def _bundled(name: str) -> Catalog:
    return Catalog(loader.load(name))


@lru_cache(maxsize=64)
def standard_catalog(begin_string: bytes, appl_ver_id: bytes) -> Catalog:
    version = _BY_APPL_VER_ID.get(appl_ver_id, "") if begin_string.startswith(b"FIXT") else ""
    name = (version or begin_string.decode("latin-1")).replace(".", "")
    return _bundled(name if name in loader.BUNDLED and name != "FIXT11" else "FIX50SP2")
