"""Slots and tables: what the runtime's parser and writer need to know of each scope."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from fixgen._compiler.emit.cells import Cell, admitted, row_of
from fixgen._compiler.emit.hashing import PerfectHash, perfect_hash
from fixgen._compiler.model import Condition, Dictionary, Field, Kind, Member, Message, Value

_INTEGERS = (Kind.INT, Kind.UNSIGNED, Kind.DAY_OF_MONTH)
_MSG_TYPE = 35
_SESSION_TAGS = (34, 43, 49, 52, 56, 1128)  # in the order of the runtime's SessionFields
_MAX_SLOTS = 4096


@dataclass(frozen=True, slots=True)
class Slot:
    """A member, and its row in the table."""

    member: Member
    kind: str  # the runtime's name for it
    link: int
    shadowed: bool
    group: Group | None
    admits: int  # the classes of value that need no further check


@dataclass(frozen=True, slots=True, eq=False)
class Table:
    slots: tuple[Slot, ...]
    row: dict[int, Cell]
    hash: PerfectHash
    masks: tuple[tuple[int, ...], ...]  # the required slots, then two for each condition
    needs_check: bool

    @property
    def has_all_cells(self) -> bool:
        return len(self.row) == len(self.slots)

    @property
    def required(self) -> int:
        return sum(slot.member.required for slot in self.slots)

    @property
    def required_between(self) -> int:
        """Of a message: without 8, 9, 35 and 10, which framing has found."""
        return sum(slot.member.required for slot in self.slots[3:-1])

    @property
    def session_slots(self) -> list[int]:
        slots = {slot.member.field.tag: number for number, slot in enumerate(self.slots)}
        return [slots.get(tag, _MAX_SLOTS) for tag in _SESSION_TAGS]


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    """One distinct layout of a repeating group."""

    index: int
    counter: Field
    counter_values: int
    digest: str  # tells it from other layouts of the same counter, whatever else is selected
    table: Table
    tags: frozenset[int]  # at any depth

    @property
    def first_key(self) -> int:
        inner = (slot.group.first_key for slot in self.table.slots if slot.group)
        return max(inner, default=0) + _MAX_SLOTS

    @property
    def is_plain(self) -> bool:
        """Whether an entry is whole once a writer has set its required fields."""
        return not self.table.needs_check and self.table.slots[0].group is None


def wire_of(field: Field, value: Value) -> str:
    return str(int(value.wire)) if field.kind in _INTEGERS else value.wire


def _with_data_required(members: Sequence[Member]) -> list[Member]:
    """A writer sets a length only with its data, so a required length makes that required too."""
    required = {member.field.tag for member in members if member.required}
    return [
        replace(member, required=True) if member.length_tag in required else member
        for member in members
    ]


class Layouts:
    """Lays out messages, and collects the groups and value sets that they use."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self.groups: list[Group] = []
        self.value_sets: list[Field] = []  # numbered from 1
        self._set_numbers: dict[tuple[str, str | None], int] = {}
        self._by_identity: dict[tuple[str, int], Group] = {}
        self._by_content: dict[str, Group] = {}

    def value_set(self, field: Field, constant: str | None = None) -> int:
        key = field.name, constant
        if key not in self._set_numbers:
            if constant is not None:
                field = replace(field, values=(Value(constant, ""),), union="")
            self.value_sets.append(field)
            self._set_numbers[key] = len(self.value_sets)
        return self._set_numbers[key]

    def message(self, message: Message | None) -> Table:
        """The header, the body and the trailer; without a message, just the other two."""
        header, trailer = self._dictionary.header, self._dictionary.trailer
        scopes = [header, trailer] if message is None else [header, message.body, trailer]
        members = [member for scope in scopes for member in scope.members]
        nested: set[int] = set()
        for member in members:
            if member.entry is not None:
                nested |= self._group(member).tags
        conditions = [condition for scope in scopes for condition in scope.conditions]
        table = self._table(members, conditions, nested)
        is_checked = message is not None and message.rules and self._dictionary.check_writers
        return replace(table, needs_check=True) if is_checked else table

    def _allowed_values(self, member: Member) -> int:
        field = member.field
        if member.constant is not None:
            return self.value_set(field, member.constant)
        if not field.values or field.open_values or field.tag == _MSG_TYPE:
            return 0
        return self.value_set(field)

    def _wires(self, value_set: int) -> list[str]:
        field = self.value_sets[value_set - 1]
        return [wire_of(field, value) for value in field.values]

    def _group(self, member: Member) -> Group:
        assert member.entry is not None
        identity = member.field.name, id(member.entry)
        if identity not in self._by_identity:
            members, moved = self._in_writing_order(member.entry.members)
            table = self._table(members, member.entry.conditions, moved)
            rows = [
                (s.member.field.name, s.kind, s.member.constant, s.group and s.group.digest)
                for s in table.slots
            ]
            content = repr((member.field.name, rows, table.masks))
            if content not in self._by_content:
                self._by_content[content] = self._new_group(member, table, content)
            self._by_identity[identity] = self._by_content[content]
        return self._by_identity[identity]

    def _new_group(self, member: Member, table: Table, content: str) -> Group:
        tags = {slot.member.field.tag for slot in table.slots}
        tags.update(*(slot.group.tags for slot in table.slots if slot.group))
        counted = member.field.kind in _INTEGERS and not member.ignored
        values = self._allowed_values(member) if counted else 0
        digest = f"{zlib.crc32(content.encode()):08x}"
        self.groups.append(
            Group(len(self.groups), member.field, values, digest, table, frozenset(tags))
        )
        return self.groups[-1]

    def _in_writing_order(self, members: Sequence[Member]) -> tuple[list[Member], set[int]]:
        """Moves a member ahead of a nested group that would take its tag for its own."""
        ordered: list[Member] = []
        moved: set[int] = set()
        groups: list[Member] = []
        for member in members:
            taker = next((g for g in groups if member.field.tag in self._group(g).tags), None)
            if taker is None:
                ordered.append(member)
            else:
                at = ordered.index(taker)
                length = [m for m in ordered[at:] if m.field.tag == member.length_tag]
                ordered[at:] = [*length, member, *(m for m in ordered[at:] if m not in length)]
                moved.update(m.field.tag for m in (*length, member))
            if member.entry is not None and len(ordered) > 1:
                groups.append(member)
        return ordered, moved

    def _table(
        self, members: Sequence[Member], conditions: Iterable[Condition], shadowed: set[int]
    ) -> Table:
        members = _with_data_required(members)
        slot_of = {member.field.tag: slot for slot, member in enumerate(members)}
        data_of: dict[int, list[int]] = {}
        for member in members:
            if member.length_tag is not None:
                data_of.setdefault(member.length_tag, []).append(member.field.tag)
                if not shadowed.isdisjoint((member.length_tag, member.field.tag)):
                    shadowed = shadowed | {member.length_tag, member.field.tag}

        slots = []
        for member in members:
            tag = member.field.tag
            group = None if member.entry is None else self._group(member)
            values = None
            if group is not None:
                kind, link = "Group", group.index
            elif member.length_tag is not None:
                kind, link = "Data", slot_of[member.length_tag]
            elif len(data_of.get(tag, ())) == 1:
                kind, link = "Length", slot_of[data_of[tag][0]]
            elif member.ignored:
                kind, link = "Ignored", 0
            elif member.field.kind is Kind.DATA:
                kind, link = "Text", 0  # with no length field, it ends at SOH
            else:
                kind, link = member.field.kind.value, self._allowed_values(member)
                values = self._wires(link) if link else None
            slots.append(Slot(member, kind, link, tag in shadowed, group, admitted(kind, values)))

        def mask(tags: Iterable[int]) -> int:
            return sum(1 << slot_of[tag] for tag in tags if tag in slot_of)

        required = mask(member.field.tag for member in members if member.required)
        rules = {(mask(rule.present), mask(rule.required) & ~required) for rule in conditions}
        masks = [required, *(bits for rule in sorted(rules) if all(rule) for bits in rule)]
        words = range(0, len(members), 64)
        return Table(
            tuple(slots),
            row_of([(s.member.field.tag, s.member.required, s.admits) for s in slots]),
            perfect_hash(list(slot_of)),
            tuple(tuple(bits >> start & 2**64 - 1 for start in words) for bits in masks),
            len(masks) > 1 or any(slot.group and slot.member.required for slot in slots[1:]),
        )
