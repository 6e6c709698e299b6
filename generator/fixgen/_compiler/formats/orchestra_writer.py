"""Writes a FIX Orchestra repository in the 2020 schema."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import count

from fixgen._compiler.diagnostics import Diagnostics
from fixgen._compiler.formats import appinfo
from fixgen._compiler.formats.orchestra_rules import RuleWriter, choice_attribute, limit_attributes
from fixgen._compiler.formats.xml import Builder
from fixgen._compiler.model import Demand, Value
from fixgen._compiler.resolve.fields import merge_definitions
from fixgen._compiler.source import (
    Choice,
    ComponentRef,
    FieldDef,
    FieldRef,
    GroupRef,
    Ref,
    Source,
    unused_name,
)
from fixgen._compiler.types import standard_type

_NAMESPACES = {
    "xmlns:fixr": "http://fixprotocol.io/2020/orchestra/repository",
    "xmlns:dc": "http://purl.org/dc/elements/1.1/",
}
_HEADER, _TRAILER = "StandardHeader", "StandardTrailer"
_PRESENCE = (Demand.REQUIRED, Demand.FORBIDDEN)


def write(source: Source, name: str) -> str:
    return _Writer(source, name).text()


def _scenario(field: FieldDef) -> str:
    return field.name.removeprefix(f"{field.base_name}_") if field.base_name else ""


def _type(field: FieldDef) -> str:
    return standard_type(field.type_name) or "String"


def _presence(ref: Ref) -> str:
    return "required" if ref.required else ""


def _claim(name: str, taken: set[str]) -> str:
    """A name that the schema allows, and that is not yet taken."""
    name = re.sub(r"[^A-Za-z0-9_]", "_", name)[:200]
    name = unused_name(name if name[:1].isalpha() else f"X{name}", taken)
    taken.add(name)
    return name


def _renamed(name: str, written: str) -> list[tuple[str, str]]:
    return [] if name == written else [(appinfo.NAME, name)]


def _document(element: Builder, doc: str, *infos: tuple[str, str]) -> None:
    if doc or infos:
        annotation = element.add("fixr:annotation")
        if doc:
            annotation.add("fixr:documentation", purpose="SYNOPSIS").set_text(doc)
        for purpose, text in infos:
            annotation.add("fixr:appinfo", purpose=purpose).set_text(text)


class _Writer:
    """Leaves out references that lead nowhere, and what the schema forbids to be empty."""

    def __init__(self, source: Source, name: str) -> None:
        self._source = source
        self._fields = merge_definitions(source.fields, Diagnostics())
        self._ids = count(1001)
        self._component_ids: dict[str, int] = {}
        while filled := [
            name
            for name, component in source.components.items()
            if name not in self._component_ids and any(map(self._is_written, component.members))
        ]:
            self._component_ids.update(zip(filled, self._ids, strict=False))
        self._field_names: dict[str, str] = {}
        self._taken_by_fields: set[str] = set()
        self._names = {_HEADER, _TRAILER}
        self._groups: dict[object, int] = {}
        self._rule_code_sets: dict[tuple[str, tuple[str, ...]], str] = {}
        self._code_ids = count(10**10)  # above those that tags give
        self._lone_groups = {
            name: component.members[0]
            for name, component in source.components.items()
            if len(component.members) == 1 and isinstance(component.members[0], GroupRef)
        }
        counters = {name: group.name for name, group in self._lone_groups.items()}
        self._rules = RuleWriter(self._fields, counters, self._rule_code_set)

        self._document = Builder()
        root = self._document.add(
            "fixr:repository",
            **_NAMESPACES,
            name=source.version or "Dictionary",
            version=source.version if source.version not in ("", "FIX.Latest") else "1.0",
        )
        root.add("fixr:metadata").add("dc:title").set_text(name)
        sections = ("datatypes", "codeSets", "fields", "components", "groups", "messages")
        self._sections = {section: root.add(f"fixr:{section}") for section in sections}

    def text(self) -> str:
        source = self._source
        fields = [field for name, field in self._fields.items() if name == field.name]
        for type_name in sorted(set(map(_type, fields))):
            self._sections["datatypes"].add("fixr:datatype", name=type_name)
        for field in fields:
            self._add_field(field)

        envelope: dict[str, int] = {}
        for name, members in ((_HEADER, source.header), (_TRAILER, source.trailer)):
            if any(map(self._is_written, members)):
                envelope[name] = next(self._ids)
                self._add_component(envelope[name], name, members)
        for component in source.components.values():
            if number := self._component_ids.get(component.name):
                name = _claim(component.name, self._names)
                self._add_component(number, name, component.members, component.choice)

        message_names: set[str] = set()
        for number, message in enumerate(source.messages, 1):
            name = _claim(message.name, message_names)
            element = self._sections["messages"].add(
                "fixr:message", id=number, name=name, msgType=message.msg_type
            )
            structure = element.add("fixr:structure", which=choice_attribute(message.choice))
            if _HEADER in envelope:
                structure.add("fixr:componentRef", id=envelope[_HEADER], presence="required")
            self._add_members(structure, message.members)
            if _TRAILER in envelope:
                structure.add("fixr:componentRef", id=envelope[_TRAILER], presence="required")
            empty = [
                (appinfo.EMPTY_COMPONENT, ref.name)
                for ref in message.members
                if isinstance(ref, ComponentRef)
                and ref.name in source.components
                and not self._is_written(ref)
            ]
            _document(element, message.doc, *_renamed(message.name, name), *empty)
        for section in self._sections.values():
            section.remove_if_empty()
        return self._document.serialize()

    def _is_written(self, ref: Ref) -> bool:
        if isinstance(ref, ComponentRef):
            return ref.name in self._component_ids
        is_empty = isinstance(ref, GroupRef) and not any(map(self._is_written, ref.members))
        return ref.name in self._fields and not is_empty

    def _add_field(self, field: FieldDef) -> None:
        own_name, type_name = field.base_name or field.name, _type(field)
        if own_name not in self._field_names:
            self._field_names[own_name] = _claim(own_name, self._taken_by_fields)
        name = self._field_names[own_name]
        if field.values:
            type_name = _claim(f"{field.name}CodeSet", self._names)
            code_set = self._sections["codeSets"].add(
                "fixr:codeSet",
                id=field.tag,
                name=type_name,
                type=_type(field),
                scenario=_scenario(field),
            )
            code_names: set[str] = set()
            for number, value in enumerate(field.values, field.tag * 1000 + 1):
                if value.wire:
                    written = _claim(value.name, code_names)
                    code = code_set.add("fixr:code", id=number, name=written, value=value.wire)
                    _document(code, value.doc, *_renamed(value.name, written))
        element = self._sections["fields"].add(
            "fixr:field",
            id=field.tag,
            name=name,
            type=type_name,
            scenario=_scenario(field),
            unionDataType=field.union,
            lengthId=field.length_tag,
            **limit_attributes(field.rules),
        )
        self._rules.add_rules(element, field.rules, field)
        is_open = [(appinfo.OPEN, "true")] if field.open_values else []
        _document(element, field.doc, *_renamed(own_name, name), *is_open)

    def _rule_code_set(self, field: FieldDef, wires: tuple[str, ...]) -> str:
        if (field.name, wires) not in self._rule_code_sets:
            name = _claim(f"{field.name}RuleCodeSet", self._names)
            self._rule_code_sets[field.name, wires] = name
            code_set = self._sections["codeSets"].add(
                "fixr:codeSet", id=next(self._code_ids), name=name, type=_type(field)
            )
            values, taken = {value.wire: value for value in field.values}, set[str]()
            for wire in wires:
                written = _claim(values.get(wire, Value(wire, wire)).name, taken)
                code_set.add("fixr:code", id=next(self._code_ids), name=written, value=wire)
        return self._rule_code_sets[field.name, wires]

    def _add_component(
        self, number: int, name: str, members: tuple[Ref, ...], choice: Choice | None = None
    ) -> None:
        element = self._sections["components"].add(
            "fixr:component", id=number, name=name, which=choice_attribute(choice)
        )
        self._add_members(element, members)

    def _add_members(self, parent: Builder, members: tuple[Ref, ...]) -> None:
        for ref in filter(self._is_written, members):
            if isinstance(ref, FieldRef):
                self._add_field_ref(parent, ref)
                continue
            group = self._lone_groups.get(ref.name) if isinstance(ref, ComponentRef) else None
            if group and any(rule.demand not in _PRESENCE for rule in ref.rules):
                # Only a group can hold a limit on its entries.
                required = ref.required and group.required
                ref = replace(group, required=required, rules=group.rules + ref.rules)
            if isinstance(ref, GroupRef):
                element = parent.add("fixr:groupRef", id=self._group(ref), presence=_presence(ref))
            else:
                number = self._component_ids[ref.name]
                element = parent.add("fixr:componentRef", id=number, presence=_presence(ref))
            self._rules.add_rules(element, [r for r in ref.rules if r.demand in _PRESENCE], None)

    def _add_field_ref(self, parent: Builder, ref: FieldRef) -> None:
        field = self._fields[ref.name]
        presence = "ignored" if ref.ignored else _presence(ref)
        element = parent.add(
            "fixr:fieldRef",
            id=field.tag,
            scenario=_scenario(field),
            presence=presence or ("constant" if ref.constant else ""),
            value=ref.constant,
            **limit_attributes(ref.rules),
        )
        self._rules.add_rules(element, ref.rules, field)
        _document(element, ref.doc)

    def _group(self, ref: GroupRef) -> int:
        limits = tuple(rule for rule in ref.rules if rule.demand not in _PRESENCE)
        key = ref.name, ref.members, limits, ref.choice
        if key not in self._groups:
            number = self._groups[key] = next(self._ids)
            name = _claim(f"{ref.name.removeprefix('No')}Group", self._names)
            counts = [rule for rule in limits if rule.demand is Demand.RANGE]
            element = self._sections["groups"].add(
                "fixr:group",
                id=number,
                name=name,
                which=choice_attribute(ref.choice),
                **limit_attributes(counts, of_group=True),
            )
            counter = self._fields[ref.name]
            others = limit_attributes([rule for rule in limits if rule not in counts])
            counter_ref = element.add(
                "fixr:numInGroup", id=counter.tag, scenario=_scenario(counter), **others
            )
            self._rules.add_rules(counter_ref, limits, counter)
            self._add_members(element, ref.members)
            _document(element, ref.doc)
        return self._groups[key]
