"""Places a message's fields in their groups, and notes where they depart from the dictionary.

The first defect is the one for which the engine would reject the message.
"""

from __future__ import annotations

import enum
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from fixgen._compiler.model import Field, Kind, Member, Rule
from fixgen._tools.fix import wire
from fixgen._tools.traffic import values
from fixgen._tools.traffic.catalog import Catalog, Layout
from fixgen._tools.traffic.rules import broken_rules


class Reason(enum.IntEnum):
    """SessionRejectReason(373)."""

    INVALID_TAG_NUMBER = 0
    REQUIRED_TAG_MISSING = 1
    TAG_NOT_DEFINED_FOR_THIS_MESSAGE_TYPE = 2
    TAG_SPECIFIED_WITHOUT_A_VALUE = 4
    VALUE_IS_INCORRECT = 5
    INCORRECT_DATA_FORMAT = 6
    INVALID_MSG_TYPE = 11
    TAG_APPEARS_MORE_THAN_ONCE = 13
    TAG_SPECIFIED_OUT_OF_REQUIRED_ORDER = 14
    REPEATING_GROUP_FIELDS_OUT_OF_ORDER = 15
    INCORRECT_GROUP_COUNT = 16


class Defect(NamedTuple):
    position: int
    reason: Reason
    tag: int
    rule: Rule | None = None  # that a message with no other defect breaks


@dataclass(slots=True)
class Node:
    raw: wire.RawField
    definition: Field | None
    entries: list[list[Node]] | None = None


@dataclass(slots=True)
class _Level:
    """The message, or a group that is still open, with its latest entry."""

    layout: Layout
    entries: list[list[Node]]
    counter: tuple[int, int] = (0, 0)  # position and tag
    declared: int = 0
    delimiters: int = 0
    headless: list[int] = field(default_factory=list)  # where entries began without one
    next_slot: int = 0
    seen: dict[int, bytes] = field(default_factory=dict)


def stray_defect(catalog: Catalog, position: int, tag: int, text: bytes) -> Defect:
    if not tag:
        return Defect(position, Reason.INVALID_TAG_NUMBER, _number_in(text))
    reason = Reason.TAG_NOT_DEFINED_FOR_THIS_MESSAGE_TYPE
    return Defect(position, reason if tag in catalog.fields else Reason.INVALID_TAG_NUMBER, tag)


def rule_defects(rules: Sequence[Rule], nodes: list[Node], end: int) -> list[Defect]:
    broken = broken_rules(rules, nodes)
    return [Defect(end, Reason(rule.reason), rule.subject.tag, rule) for rule in broken]


def _number_in(text: bytes) -> int:
    """What the engine's Reject says of a tag that is none, such as -1 or 012."""
    number = int(text) if values.is_well_formed(Kind.INT, text) and len(text) < 99 else 0
    return number if -(2**31) <= number < 2**31 else 0


class Walk:
    def __init__(
        self, catalog: Catalog, msg_type: bytes, fields: list[wire.RawField], *, check: bool
    ) -> None:
        self.nodes: list[Node] = []
        self.defects: list[Defect] = []
        self._catalog = catalog
        self._check = check
        self._levels = [_Level(catalog.layout(msg_type), [self.nodes])]
        self._section = 0
        self._position = 0
        self._strays: list[Node] = []
        for raw in fields:
            self._take(raw)
            self._position += 1
        self._close_groups(0)
        self.nodes += self._strays
        self._check_complete(self._levels[0])
        # On a counter, a wrong count comes before a value that is not listed.
        self.defects.sort(key=lambda d: (d.position, d.reason is Reason.VALUE_IS_INCORRECT))
        if msg_type not in catalog.messages:
            reason = Reason.INVALID_MSG_TYPE if msg_type else Reason.TAG_SPECIFIED_WITHOUT_A_VALUE
            self.defects = [Defect(2, reason, 35)]
        elif check and not self.defects and (rules := catalog.messages[msg_type].rules):
            self.defects = rule_defects(rules, self.nodes, len(fields))

    def _note(self, reason: Reason, tag: int) -> None:
        self.defects.append(Defect(self._position, reason, tag))

    def _find(self, tag: int) -> int | None:
        """The innermost open scope that has room for the tag; else the innermost that has it."""
        innermost, depth = None, len(self._levels)
        for level in reversed(self._levels):
            depth -= 1
            if (slot := level.layout.slots.get(tag)) is None:
                continue
            innermost = depth if innermost is None else innermost
            if depth and slot == 0:
                if level.delimiters < level.declared:
                    return depth
            elif level.entries and tag not in level.seen:
                return depth
        return innermost

    def _take(self, raw: wire.RawField) -> None:
        depth = self._find(raw.tag)
        if depth is None:
            known = self._catalog.fields.get(raw.tag)
            self.defects.append(stray_defect(self._catalog, self._position, raw.tag, raw.text))
            self._strays.append(Node(raw, known))
            return

        # An unknown tag is shown in the innermost scope that goes on after it.
        if depth + 1 < len(self._levels):
            self._close_groups(depth)
        level = self._levels[depth]
        if self._strays:
            holder = next(open_ for open_ in reversed(self._levels) if open_.entries)
            holder.entries[-1] += self._strays
            self._strays = []
        slot = level.layout.slots[raw.tag]
        if depth:
            self._enter_group(level, slot, raw.tag)
        else:
            self._enter_message(level, slot, raw.tag)

        member = level.layout.members[slot]
        node = Node(raw, member.field)
        level.entries[-1].append(node)
        level.seen[raw.tag] = raw.value
        if self._check:
            self._check_value(level, member, raw.value)
        if member.entry:
            node.entries = []
            counter, declared = (self._position, raw.tag), wire.to_number(raw.value) or 0
            self._levels.append(_Level(level.layout.entry(member), node.entries, counter, declared))

    def _enter_message(self, level: _Level, slot: int, tag: int) -> None:
        section = level.layout.sections[slot]
        if section < self._section:
            self._note(Reason.TAG_SPECIFIED_OUT_OF_REQUIRED_ORDER, tag)
        elif tag in level.seen:
            self._note(Reason.TAG_APPEARS_MORE_THAN_ONCE, tag)
        if section > self._section:
            self._section = section

    def _enter_group(self, level: _Level, slot: int, tag: int) -> None:
        has_room = len(level.entries) < level.declared
        starts = slot == 0 or not level.entries or (tag in level.seen and has_room)
        if slot == 0:
            level.delimiters += 1
        elif tag in level.seen and (not starts or slot + 1 == level.next_slot):
            self._note(Reason.TAG_APPEARS_MORE_THAN_ONCE, tag)
        elif starts or slot < level.next_slot:
            self._note(Reason.REPEATING_GROUP_FIELDS_OUT_OF_ORDER, tag)
        if starts:
            if slot:
                level.headless.append(self._position)
            self._check_complete(level)
            level.entries.append([])
            level.seen, level.next_slot = {}, 0
        level.next_slot = max(level.next_slot, slot + 1)

    def _check_value(self, level: _Level, member: Member, value: bytes) -> None:
        definition = member.field
        length = level.seen.get(member.length_tag or 0)
        if member.length_tag and length is None:
            self._note(Reason.REQUIRED_TAG_MISSING, member.length_tag)
        elif length is not None and wire.to_number(length) != len(value):
            self._note(Reason.INCORRECT_DATA_FORMAT, definition.tag)
        elif not value:
            self._note(Reason.TAG_SPECIFIED_WITHOUT_A_VALUE, definition.tag)
        elif member.ignored or definition.tag in (8, 35):
            pass
        elif not values.is_well_formed(definition.kind, value):
            self._note(Reason.INCORRECT_DATA_FORMAT, definition.tag)
        elif not self._is_allowed(member, value):
            self._note(Reason.VALUE_IS_INCORRECT, definition.tag)

    def _is_allowed(self, member: Member, value: bytes) -> bool:
        kind = member.field.kind
        if member.constant is not None:
            return values.is_listed(kind, value, values.enum_keys(kind, member.constant.encode()))
        if member.field.open_values or not member.field.values:
            return True
        if value in self._catalog.wires(member.field):
            return True
        return values.is_listed(
            kind, value, self._catalog.meanings(member.field), member.field.union
        )

    def _check_complete(self, level: _Level) -> None:
        if not self._check or not level.entries:
            return
        for tag in level.layout.missing(level.seen):
            self._note(Reason.REQUIRED_TAG_MISSING, tag)

    def _close_groups(self, depth: int) -> None:
        while len(self._levels) > depth + 1:
            level = self._levels.pop()
            self._check_complete(level)
            if not level.delimiters <= level.declared <= len(level.entries):
                position, tag = level.counter
                self.defects.append(Defect(position, Reason.INCORRECT_GROUP_COUNT, tag))
            elif level.delimiters < level.declared:
                self._blame_delimiter(level.headless[0])

    def _blame_delimiter(self, position: int) -> None:
        """The count shows that what looked like a duplicate began an entry."""
        for index, defect in enumerate(self.defects):
            if defect[:2] == (position, Reason.TAG_APPEARS_MORE_THAN_ONCE):
                reason = Reason.REPEATING_GROUP_FIELDS_OUT_OF_ORDER
                self.defects[index] = defect._replace(reason=reason)
