"""The generated types: enums, and the accessors of each message and group."""

from __future__ import annotations

from dataclasses import dataclass

from fixgen._compiler.emit import names as naming
from fixgen._compiler.emit.layout import Group, Layouts, Slot, wire_of
from fixgen._compiler.model import Field, Kind

_VALUE_TYPES = {
    Kind.TEXT: "std::string_view",
    Kind.CHAR: "char",
    Kind.BOOL: "bool",
    Kind.INT: "std::int64_t",
    Kind.UNSIGNED: "std::uint64_t",
    Kind.DAY_OF_MONTH: "std::chrono::day",
    Kind.DECIMAL: "fixgen::Decimal",
    Kind.TIMESTAMP: "fixgen::Timestamp",
    Kind.TIME_OF_DAY: "fixgen::TimeOfDay",
    Kind.DATE: "fixgen::Date",
    Kind.MONTH_YEAR: "fixgen::MonthYear",
    Kind.ZONED_TIME: "fixgen::ZonedTime",
    Kind.ZONED_TIMESTAMP: "fixgen::ZonedTimestamp",
    Kind.DATA: "std::string_view",
}
_ITEM_KINDS = {Kind.MULTI_CHAR: Kind.CHAR, Kind.MULTI_TEXT: Kind.TEXT}
_ENUM_FORMS = {Kind.CHAR: "char", Kind.INT: "int", Kind.UNSIGNED: "int", Kind.TEXT: "text"}
_SESSION_TAGS = frozenset({8, 9, 10, 34, 35, 43, 49, 52, 56, 122})
_MSG_TYPE = 35


@dataclass(frozen=True, slots=True)
class Enumerator:
    name: str
    wire: str
    doc: str


@dataclass(frozen=True, slots=True)
class Enum:
    name: str
    form: str  # char, int or text
    field: Field
    values: tuple[Enumerator, ...]
    value_set: int


@dataclass(frozen=True, slots=True)
class Accessor:
    name: str
    field: Field
    slot: int
    required: bool
    doc: str
    type: str  # of the value; for a group, its generated struct
    alias: str = ""  # of a group's type, in its parent
    is_data: bool = False
    settable: bool = True
    shadowed: bool = False  # a group beside it has its tag too
    rules: tuple[str, ...] = ()  # in words


@dataclass(frozen=True, slots=True)
class Struct:
    """A message, a header or a group."""

    name: str
    accessors: tuple[Accessor, ...]

    @property
    def groups(self) -> list[Accessor]:
        return [accessor for accessor in self.accessors if accessor.alias]

    @property
    def required(self) -> list[Accessor]:
        return [a for a in self.accessors if a.required and a.settable and not a.alias]


def group_type(group: Group) -> str:
    return f"{naming.group_name(group.counter)}_{group.digest}"


def enumerators(field: Field, type_name: str) -> tuple[Enumerator, ...]:
    names = naming.enumerators(field, type_name)
    return tuple(
        Enumerator(name, wire_of(field, value), value.doc)
        for name, value in zip(names, field.values, strict=True)
    )


class Types:
    """Describes structs, and collects the enums that they use."""

    def __init__(self, names: naming.Names, layouts: Layouts) -> None:
        self._names = names
        self._layouts = layouts
        self.enums: dict[str, Enum] = {}

    def _value_type(self, field: Field) -> str:
        kind = _ITEM_KINDS.get(field.kind, field.kind)
        name = _VALUE_TYPES[kind]
        if field.values and kind in _ENUM_FORMS and field.tag != _MSG_TYPE:
            name = self._names.enum(field)
            if name not in self.enums:
                values = enumerators(field, name)
                value_set = self._layouts.value_set(field)
                self.enums[name] = Enum(name, _ENUM_FORMS[kind], field, values, value_set)
        return f"fixgen::MultiValue<{name}>" if field.kind in _ITEM_KINDS else name

    def struct(
        self,
        name: str,
        slots: tuple[Slot, ...],
        rules: dict[int, tuple[str, ...]],
        first_slot: int = 0,
        in_header: bool = False,
    ) -> Struct:
        lengths = {slot.member.length_tag for slot in slots}
        shown = [
            (number, slot)
            for number, slot in enumerate(slots, first_slot)
            if slot.group or not (slot.member.ignored or slot.member.field.tag in lengths)
        ]
        plain = [self._names.accessor(slot.member.field) for _, slot in shown if not slot.group]
        counters = [slot.member.field for _, slot in shown if slot.group]
        groups = naming.group_names(counters, plain, name)

        accessors = []
        for number, slot in shown:
            member, field = slot.member, slot.member.field
            if in_header and field.tag == _MSG_TYPE:
                continue  # the message has msg_type() already
            accessor, alias = groups.get(field.tag) or (self._names.accessor(field), "")
            accessors.append(
                Accessor(
                    accessor,
                    field,
                    number,
                    member.required,
                    member.doc or field.doc,
                    group_type(slot.group) if slot.group else self._value_type(field),
                    alias,
                    is_data=slot.kind == "Data",
                    settable=not (in_header and field.tag in _SESSION_TAGS),
                    shadowed=slot.shadowed,
                    rules=rules.get(field.tag, ()),
                )
            )
        return Struct(name, tuple(accessors))
