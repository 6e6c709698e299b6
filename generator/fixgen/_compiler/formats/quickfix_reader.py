"""Reads a QuickFIX XML dictionary."""

from __future__ import annotations

from fixgen._compiler.diagnostics import Diagnostics
from fixgen._compiler.formats.xml import Element, parse_tag
from fixgen._compiler.model import MAX_TAG, UNION_TYPES, Value
from fixgen._compiler.source import (
    APPL_VER_IDS,
    BEGIN_STRINGS,
    MAX_COMPONENT_DEPTH,
    ComponentDef,
    ComponentRef,
    FieldDef,
    FieldRef,
    GroupRef,
    MessageDef,
    Ref,
    Source,
)
from fixgen._compiler.types import widened_type

_SECTIONS = ("header", "trailer", "messages", "components", "fields")
_PROSE = ("description", "documentation", "annotation", "comment")


def read(root: Element, diagnostics: Diagnostics) -> Source:
    return _Reader(root, diagnostics).source()


def _version(root: Element) -> str:
    major, minor, pack = map(root.get_any_case, ("major", "minor", "servicepack"))
    if major.lower() == "latest":
        return "FIX.Latest"
    family = "FIXT" if root.get_any_case("type").upper() == "FIXT" else "FIX"
    pack = pack.upper().removeprefix("SP")
    suffix = f"SP{pack}" if major == "5" and pack not in ("", "0") else ""
    version = f"{family}.{major}.{minor.upper() or 0}{suffix}"
    if family == "FIXT" and major == "5":
        version = version.replace("FIXT", "FIX")
    return version if version in BEGIN_STRINGS or version in APPL_VER_IDS else ""


class _Reader:
    def __init__(self, root: Element, diagnostics: Diagnostics) -> None:
        self._root = root
        self._diagnostics = diagnostics
        self._sections = self._children(root, *_SECTIONS)

    def source(self) -> Source:
        fields = map(self._field, self._definitions("field"))
        return Source(
            version=_version(self._root),
            place=self._root.place,
            header=self._envelope("header"),
            trailer=self._envelope("trailer"),
            messages=tuple(map(self._message, self._definitions("message"))),
            components=self._components(),
            fields=tuple(filter(None, fields)),
        )

    def _children(self, parent: Element, *expected: str) -> list[Element]:
        children = []
        for child in parent.children():
            if child.name in expected:
                children.append(child)
            elif child.name not in _PROSE:
                hint = self._diagnostics.suggest(child.name, expected)
                self._diagnostics.warn(
                    child.place, f"<{child.name}> means nothing in <{parent.name}>{hint}; ignored"
                )
        return children

    def _definitions(self, name: str) -> list[Element]:
        sections = [section for section in self._sections if section.name == f"{name}s"]
        return [child for section in sections for child in self._children(section, name)]

    def _envelope(self, name: str) -> tuple[Ref, ...]:
        sections = [section for section in self._sections if section.name == name]
        return tuple(ref for section in sections for ref in self._members(section))

    def _message(self, element: Element) -> MessageDef:
        name, msg_type = element.get_any_case("name"), element.get_any_case("msgtype")
        return MessageDef(name, msg_type, element.place, self._members(element))

    def _components(self) -> dict[str, ComponentDef]:
        components: dict[str, ComponentDef] = {}
        for element in self._definitions("component"):
            name = element.get_any_case("name")
            if name in components:
                self._diagnostics.warn(
                    element.place, f"component {name} is defined twice; keeping the first"
                )
            else:
                components[name] = ComponentDef(name, element.place, self._members(element))
        return components

    def _members(self, parent: Element, depth: int = 0) -> tuple[Ref, ...]:
        if depth > MAX_COMPONENT_DEPTH:
            self._diagnostics.fail(
                parent.place, f"groups are nested deeper than the limit of {MAX_COMPONENT_DEPTH}"
            )
        members: list[Ref] = []
        for element in self._children(parent, "field", "group", "component"):
            name, required = element.get_any_case("name"), self._required(element)
            if not name:
                self._diagnostics.error(element.place, f'<{element.name}> needs name="..."')
            elif element.name == "group":
                entry = self._members(element, depth + 1)
                members.append(GroupRef(name, required, element.place, entry))
            elif element.name == "component":
                members.append(ComponentRef(name, required, element.place))
            else:
                constant, ignored = element.get("constant") or None, element.get("ignored")
                members.append(
                    FieldRef(name, required, element.place, constant, ignored.upper() == "Y")
                )
        return tuple(members)

    def _required(self, element: Element) -> bool:
        text = element.get_any_case("required")
        if text.upper() not in ("Y", "N"):
            found = f'required="{text}" is neither Y nor N' if text else "required is absent"
            self._diagnostics.warn(element.place, f'{found}; taken as required="N"')
        return text.upper() == "Y"

    def _field(self, element: Element) -> FieldDef | None:
        name, number = element.get_any_case("name"), element.get_any_case("number")
        tag = parse_tag(number)
        if tag is None:
            self._diagnostics.error(
                element.place, f'field {name} has number="{number}"; give a tag from 1 to {MAX_TAG}'
            )
            return None
        if not name:
            self._diagnostics.error(element.place, f'field {tag} needs name="..."')
            return None
        values = tuple(
            Value(value.get_any_case("enum"), value.get_any_case("description") or value.text())
            for value in self._children(element, "value")
        )
        type_name, union = element.get_any_case("type"), element.get("unionDataType")
        if union and union not in UNION_TYPES:
            self._diagnostics.warn(
                element.place,
                f'unionDataType="{union}" is none of {", ".join(UNION_TYPES)}; ignored',
            )
            union = ""
        return FieldDef(
            tag,
            name,
            widened_type(type_name, union) if union else type_name,
            element.place,
            values,
            open_values=not union and element.get("allowOtherValues").lower() in ("true", "y"),
            length_tag=parse_tag(element.get("lengthField")),
            base_name=element.get("scenarioOf"),
            union=union,
        )
