"""Values for a starter project's messages: all that the dictionary requires, and a trade."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fixgen._compiler.emit.layout import Layouts, Slot
from fixgen._compiler.emit.names import Names
from fixgen._compiler.emit.types import Accessor, Types, group_type
from fixgen._compiler.model import Condition, Dictionary, Kind, Member, Message, Scope
from fixgen._compiler.resolve.fields import fits

# For each tag, wire values in order of preference: a limit order to buy, filled at once.
_ORDER = {11: "ID", 55: "EXAMPLE", 54: "1", 38: "10", 40: "2", 44: "1.25"}
_FILL = {11: "ID", 55: "EXAMPLE", 54: "1", 38: "10", 37: "ID", 17: "ID", 150: "F 2", 39: "2"}
_FILL |= {32: "10", 31: "1.25", 14: "10", 151: "0", 6: "1.25"}
_FILL_SOURCES = {32: 38, 14: 38, 31: 44, 6: 44}  # the order's tag that each one repeats
_UNIQUE_TAGS = (11, 17, 37)
_ITEM_KINDS = {Kind.MULTI_CHAR: Kind.CHAR, Kind.MULTI_TEXT: Kind.TEXT}
_PLAIN = {
    Kind.BOOL: "N",
    Kind.TIMESTAMP: "20300101-00:00:00",
    Kind.TIME_OF_DAY: "00:00:00",
    Kind.DATE: "20300101",
    Kind.MONTH_YEAR: "203001",
    Kind.ZONED_TIME: "00:00Z",
    Kind.ZONED_TIMESTAMP: "20300101-00:00Z",
}


@dataclass(frozen=True, slots=True)
class Setting:
    """One accessor, and what a program gives it."""

    accessor: Accessor
    kind: str  # of the value, or of each item of a multi-value
    wire: str
    is_multiple: bool = False
    is_unique: bool = False
    enum: str = ""
    enumerator: str = ""
    source: Accessor | None = None  # in the message that is being answered
    entry: Sequence[Setting] = ()


@dataclass(frozen=True, slots=True)
class Sample:
    name: str
    file: str
    settings: Sequence[Setting]


def sample_text(member: Member, preferred: str = "") -> str:
    field = member.field
    listed = [value.wire for value in field.values]
    wanted = [w for w in preferred.split() if (w in listed if listed else fits(w, field.kind))]
    return member.constant or next(iter(wanted + listed), _PLAIN.get(field.kind, "1"))


def needed_tags(members: Sequence[Member], rules: Sequence[Condition], tags: set[int]) -> set[int]:
    """`tags` and the required ones, with all that their presence requires."""
    tags = {m.field.tag for m in members if m.required or m.field.tag in tags}
    while more := {t for rule in rules if rule.present & tags for t in rule.required} - tags:
        tags |= more
    return tags | {m.field.tag for m in members if m.length_tag in tags}


class Sampler:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._names = Names(dictionary)
        self._layouts = Layouts(dictionary)
        self._types = Types(self._names, self._layouts)

    def request(self, message: Message) -> Sample:
        return self._sample(message, _ORDER if message.msg_type == "D" else {}, {})

    def reply(self, message: Message, request: Sample) -> Sample:
        sources = {s.accessor.field.tag: s.accessor for s in request.settings if not s.entry}
        sources |= {to: sources[tag] for to, tag in _FILL_SOURCES.items() if tag in sources}
        return self._sample(message, _FILL if message.msg_type == "8" else {}, sources)

    def _sample(
        self, message: Message, wanted: Mapping[int, str], sources: Mapping[int, Accessor]
    ) -> Sample:
        name, first = self._names.message(message.name), len(self._dictionary.header.members)
        slots = self._layouts.message(message).slots[first : -len(self._dictionary.trailer.members)]
        settings = self._settings(name, slots, message.body, wanted, sources)
        return Sample(name, self._names.message_file(message.name), settings)

    def _settings(
        self,
        name: str,
        slots: tuple[Slot, ...],
        scope: Scope,
        wanted: Mapping[int, str],
        sources: Mapping[int, Accessor],
    ) -> list[Setting]:
        tags = needed_tags(scope.members, scope.conditions, set(wanted))
        settings = []
        for accessor in self._types.struct(name, slots, {}).accessors:
            slot, tag = slots[accessor.slot], accessor.field.tag
            if tag in tags and slot.group and slot.member.entry:
                inner = slot.group.table.slots
                entry = self._settings(group_type(slot.group), inner, slot.member.entry, {}, {})
                settings.append(Setting(accessor, "", "", entry=entry))
            elif tag in tags:
                settings.append(self._value(accessor, slot.member, wanted, sources.get(tag)))
        return settings

    def _value(
        self, accessor: Accessor, member: Member, wanted: Mapping[int, str], source: Accessor | None
    ) -> Setting:
        field = member.field
        wire = sample_text(member, wanted.get(field.tag, ""))
        enum = self._types.enums.get(self._names.enum(field)) if field.values else None
        is_free = not field.values and not member.constant
        return Setting(
            accessor,
            _ITEM_KINDS.get(field.kind, field.kind).value,
            wire,
            is_multiple=field.kind in _ITEM_KINDS,
            is_unique=is_free and field.kind is Kind.TEXT and field.tag in _UNIQUE_TAGS,
            enum=enum.name if enum else "",
            enumerator=next((v.name for v in enum.values if v.wire == wire), "") if enum else "",
            source=source if source and source.type == accessor.type else None,
        )
