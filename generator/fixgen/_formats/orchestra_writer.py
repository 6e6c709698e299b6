"""Writes a FIX Orchestra repository in the 2020 schema."""

from __future__ import annotations

from itertools import count

from fixgen._diagnostics import Diagnostics
from fixgen._formats.xml import Builder
from fixgen._resolve.fields import merge_definitions
from fixgen._source import ComponentRef, FieldDef, FieldRef, GroupRef, Ref, Source, unused_name
from fixgen._types import standard_type

_NAMESPACES = {
    "xmlns:fixr": "http://fixprotocol.io/2020/orchestra/repository",
    "xmlns:dc": "http://purl.org/dc/elements/1.1/",
}
_HEADER, _TRAILER = "StandardHeader", "StandardTrailer"


def write(source: Source, name: str) -> str:
    return _Writer(source, name).text()


def _scenario(field: FieldDef) -> str:
    return field.name.removeprefix(f"{field.base_name}_") if field.base_name else ""


def _type(field: FieldDef) -> str:
    return standard_type(field.type_name) or "String"


def _presence(ref: Ref) -> str:
    return "required" if ref.required else ""


def _document(element: Builder, doc: str) -> None:
    if doc:
        element.add("fixr:annotation").add("fixr:documentation", purpose="SYNOPSIS").set_text(doc)


class _Writer:
    """References that lead nowhere have no id, and are left out as the resolver leaves them out."""

    def __init__(self, source: Source, name: str) -> None:
        self._source = source
        self._fields = merge_definitions(source.fields, Diagnostics())
        self._ids = count(1001)
        self._component_ids = {name: next(self._ids) for name in source.components}
        self._names = {_HEADER, _TRAILER}
        self._groups: dict[tuple[str, tuple[Ref, ...]], int] = {}

        self._document = Builder()
        root = self._document.add(
            "fixr:repository",
            **_NAMESPACES,
            name=source.version or "Dictionary",
            version=source.version or "1.0",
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
            envelope[name] = next(self._ids)
            self._add_component(envelope[name], name, members)
        for component in source.components.values():
            number = self._component_ids[component.name]
            self._add_component(number, self._claim(component.name), component.members)

        for number, message in enumerate(source.messages, 1):
            element = self._sections["messages"].add(
                "fixr:message", id=number, name=message.name, msgType=message.msg_type
            )
            structure = element.add("fixr:structure")
            structure.add("fixr:componentRef", id=envelope[_HEADER], presence="required")
            self._add_members(structure, message.members)
            structure.add("fixr:componentRef", id=envelope[_TRAILER], presence="required")
            _document(element, message.doc)
        return self._document.serialize()

    def _claim(self, name: str) -> str:
        name = unused_name(name, self._names)
        self._names.add(name)
        return name

    def _add_field(self, field: FieldDef) -> None:
        name, type_name = field.base_name or field.name, _type(field)
        if field.values:
            type_name = f"{name}CodeSet"
            code_set = self._sections["codeSets"].add(
                "fixr:codeSet",
                id=field.tag,
                name=type_name,
                type=_type(field),
                scenario=_scenario(field),
            )
            for number, value in enumerate(field.values, field.tag * 1000 + 1):
                code = code_set.add("fixr:code", id=number, name=value.name, value=value.wire)
                _document(code, value.doc)
        element = self._sections["fields"].add(
            "fixr:field",
            id=field.tag,
            name=name,
            type=type_name,
            scenario=_scenario(field),
            unionDataType=_type(field) if field.open_values else "",
            lengthId=field.length_tag,
        )
        _document(element, field.doc)

    def _add_component(self, number: int, name: str, members: tuple[Ref, ...]) -> None:
        element = self._sections["components"].add("fixr:component", id=number, name=name)
        self._add_members(element, members)

    def _add_members(self, parent: Builder, members: tuple[Ref, ...]) -> None:
        for ref in members:
            if isinstance(ref, ComponentRef):
                if number := self._component_ids.get(ref.name):
                    parent.add("fixr:componentRef", id=number, presence=_presence(ref))
            elif ref.name not in self._fields:
                continue
            elif isinstance(ref, GroupRef):
                parent.add("fixr:groupRef", id=self._group(ref), presence=_presence(ref))
            else:
                self._add_field_ref(parent, ref)

    def _add_field_ref(self, parent: Builder, ref: FieldRef) -> None:
        field = self._fields[ref.name]
        presence = "ignored" if ref.ignored else _presence(ref)
        element = parent.add(
            "fixr:fieldRef",
            id=field.tag,
            scenario=_scenario(field),
            presence=presence or ("constant" if ref.constant else ""),
            value=ref.constant,
        )
        _document(element, ref.doc)

    def _group(self, ref: GroupRef) -> int:
        if (ref.name, ref.members) not in self._groups:
            number = self._groups[ref.name, ref.members] = next(self._ids)
            name = self._claim(f"{ref.name.removeprefix('No')}Group")
            element = self._sections["groups"].add("fixr:group", id=number, name=name)
            counter = self._fields[ref.name]
            element.add("fixr:numInGroup", id=counter.tag, scenario=_scenario(counter))
            self._add_members(element, ref.members)
            _document(element, ref.doc)
        return self._groups[ref.name, ref.members]
