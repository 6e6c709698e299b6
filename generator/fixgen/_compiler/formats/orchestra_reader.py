"""Reads a FIX Orchestra repository, in the 2016, 2020 or 2024 schema.

Orchestra refers to things by id and scenario, and the source model by name. A group becomes a
component that holds it, as in QuickFIX's own files.
"""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Generic, TypeVar

from fixgen._compiler.diagnostics import Diagnostics
from fixgen._compiler.formats import appinfo
from fixgen._compiler.formats.orchestra_rules import not_enforced, read_choice, read_rules
from fixgen._compiler.formats.scenarios import ScenarioMerger
from fixgen._compiler.formats.xml import Element, parse_tag
from fixgen._compiler.model import MAX_TAG, UNION_TYPES, Kind, Value
from fixgen._compiler.source import (
    APPL_VER_IDS,
    BEGIN_STRINGS,
    FIXT,
    MAX_COMPONENT_DEPTH,
    ComponentDef,
    ComponentRef,
    FieldDef,
    FieldRef,
    GroupRef,
    MessageDef,
    Ref,
    RuleDef,
    Source,
    unused_name,
)
from fixgen._compiler.types import kind_of, standard_type, widened_type

_BASE = "base"
_PRESENCES = ("", "optional", "required", "constant", "ignored", "forbidden", "conditional")
_T = TypeVar("_T")


def read(root: Element, diagnostics: Diagnostics) -> Source:
    return _Reader(root, diagnostics).source()


class _Table(Generic[_T]):
    """Definitions by key and scenario. A scenario that is not defined falls back to base."""

    def __init__(self) -> None:
        self.scenarios: dict[str, dict[str, _T]] = {}

    def add(self, key: str, scenario: str, item: _T) -> None:
        self.scenarios.setdefault(key, {}).setdefault(scenario, item)

    def find(self, key: str, scenario: str) -> _T | None:
        known = self.scenarios.get(key, {})
        return known.get(scenario) or known.get(_BASE) or next(iter(known.values()), None)


def _version(root: Element) -> str:
    name = root.get("name").upper()
    for text in (root.get("version").upper(), name):
        for version in sorted((*BEGIN_STRINGS, *APPL_VER_IDS), key=len, reverse=True):
            if re.match(version.upper().replace(".", r"[. ]?") + r"(?!\d)", text):
                # The official session file carries the version of the application layer.
                return FIXT if name == "FIXT" else version
    return ""


def _doc(element: Element) -> str:
    """The synopsis, or else the first documentation there is."""
    texts = {
        documentation.get("purpose").upper(): text
        for annotation in element.children("annotation")
        for documentation in reversed(list(annotation.children("documentation")))
        if (text := documentation.text())
    }
    return texts.get("SYNOPSIS") or texts.get("") or next(iter(texts.values()), "")


class _Reader:
    def __init__(self, root: Element, diagnostics: Diagnostics) -> None:
        self._root = root
        self._diagnostics = diagnostics
        self._scenario_names = {e.get("id"): e.get("name") for e in self._all("scenario")}
        self._base_types = {e.get("name"): e.get("baseType") for e in self._all("datatype")}
        self._code_sets: _Table[Element] = _Table()
        self._fields: _Table[FieldDef] = _Table()
        self._definitions: list[FieldDef] = []
        self._field_tags: dict[str, str] = {}
        self._constants: dict[str, str] = {}
        self._scenario_rules: dict[tuple[str, str], tuple[RuleDef, ...]] = {}  # by tag and scenario
        self._block_names: _Table[str] = _Table()  # of components and groups

    def source(self) -> Source:
        for section in self._root.children():
            for include in (section, *section.children("include")):
                if include.name == "include":
                    self._diagnostics.error(
                        include.place, "XInclude is not followed; expand it with xmllint --xinclude"
                    )
        for code_set in self._all("codeset"):
            self._code_sets.add(code_set.get("name"), self._scenario(code_set), code_set)
        for element in sorted(self._all("field"), key=lambda e: self._scenario(e) != _BASE):
            self._add_field(element)
        components = self._components()

        merger = ScenarioMerger(components, self._definitions, self._diagnostics)
        headers = self._envelope(components, "StandardHeader", "35")
        trailers = self._envelope(components, "StandardTrailer", "10")
        header = merger.merge([components[name].members for name in headers])
        trailer = merger.merge([components[name].members for name in trailers])
        messages = self._messages(merger, {*headers, *trailers})
        for element in self._all("message"):
            for name in appinfo.read(element, appinfo.EMPTY_COMPONENT):
                components.setdefault(name, ComponentDef(name, element.place, ()))
        in_use = {ref.name for component in components.values() for ref in component.members}
        for name in {*headers, *trailers} - in_use:
            del components[name]
        return Source(
            _version(self._root),
            self._root.place,
            header,
            trailer,
            messages,
            components,
            tuple(self._definitions),
        )

    def _all(self, name: str) -> list[Element]:
        return [e for section in self._root.children(f"{name}s") for e in section.children(name)]

    def _scenario(self, element: Element) -> str:
        name = element.get("scenario") or self._scenario_names.get(element.get("scenarioId"))
        return _BASE if not name or name.lower() == _BASE else name

    def _standard_type(self, name: str) -> str:
        """The first type that we know on the way through the base types."""
        current = name
        for _ in range(MAX_COMPONENT_DEPTH):
            if known := standard_type(current):
                return known
            current = self._base_types.get(current, "")
        return name

    def _add_field(self, element: Element) -> None:
        name, tag = appinfo.name_of(element), parse_tag(element.get("id"))
        if tag is None or not name:
            self._diagnostics.error(
                element.place, f"field {name or tag} needs a name, and an id from 1 to {MAX_TAG}"
            )
            return
        scenario, type_name = self._scenario(element), element.get("type")
        union = element.get("unionDataType")
        values: tuple[Value, ...] = ()
        if code_set := self._code_sets.find(element.get("codeSet") or type_name, scenario):
            type_name = code_set.get("type") or type_name
            union = union or code_set.get("unionDataType")
            codes = code_set.children("code")
            values = tuple(Value(c.get("value"), appinfo.name_of(c), _doc(c)) for c in codes)
        type_name = self._standard_type(type_name)
        if union:
            union = self._standard_type(union)
            type_name = widened_type(type_name, union)
        is_open = union not in ("", *UNION_TYPES) or bool(appinfo.read(element, appinfo.OPEN))
        union = "" if is_open else union
        is_data = kind_of(type_name) is Kind.DATA
        length_tag = parse_tag(element.get("lengthId")) if is_data else None
        field = FieldDef(
            tag,
            name,
            type_name,
            element.place,
            values,
            is_open,
            length_tag,
            doc=_doc(element),
            union=union,
            rules=self._rules(element),
        )

        base = self._fields.find(str(tag), _BASE)
        if base and scenario != _BASE:
            same = (base.type_name, base.values, base.open_values, base.union)
            if same == (type_name, values, is_open, union):
                self._scenario_rules[str(tag), scenario] = field.rules
                field = base
            else:
                own_name = unused_name(f"{base.name}_{scenario}", self._field_tags)
                field = replace(field, name=own_name, base_name=base.name)
        if field is not base:
            self._definitions.append(field)
        self._fields.add(str(tag), scenario, field)
        self._field_tags.setdefault(field.name, str(tag))
        if element.get("presence").lower() == "constant":
            self._constants[field.name] = element.get("value")

    def _components(self) -> dict[str, ComponentDef]:
        # The 2016 schema lists groups among the components.
        old_groups = [e for s in self._root.children("components") for e in s.children("group")]
        named: dict[str, Element] = {}
        for element in (*self._all("component"), *self._all("group"), *old_groups):
            scenario, name = self._scenario(element), element.get("name") or element.get("id")
            name = unused_name(name if scenario == _BASE else f"{name}_{scenario}", named)
            named[name] = element
            for key in (element.get("id"), element.get("name")):
                self._block_names.add(f"{element.name} {key}", scenario, name)
        return {
            name: ComponentDef(
                name,
                element.place,
                self._block(element, 0),
                None if element.name == "group" else read_choice(element, self._diagnostics),
            )
            for name, element in named.items()
        }

    def _block(self, element: Element, depth: int) -> tuple[Ref, ...]:
        members = self._members(element, depth)
        if element.name != "group":
            return members
        counter = next(element.children("numingroup"), None)
        tag = counter.get("id") if counter else element.get("numInGroupId")
        name = self._field_name(tag, self._scenario(counter or element))
        rules = self._rules(element) + (self._rules(counter) if counter else ())
        choice = read_choice(element, self._diagnostics)
        return (GroupRef(name, True, element.place, members, _doc(element), rules, choice),)

    def _field_name(self, tag: str, scenario: str) -> str:
        field = self._fields.find(str(parse_tag(tag)), scenario)
        return field.name if field else f'with id "{tag}"'

    def _members(self, parent: Element, depth: int) -> tuple[Ref, ...]:
        if depth > MAX_COMPONENT_DEPTH:
            self._diagnostics.fail(
                parent.place, f"groups are nested deeper than the limit of {MAX_COMPONENT_DEPTH}"
            )
        is_choice = bool(parent.get("which"))
        members: list[Ref] = []
        for element in parent.children():
            presence = self._presence(element)
            if presence == "forbidden":
                continue
            required = presence == "required" and not is_choice
            if element.name == "fieldref":
                members.append(self._field_ref(element, presence, required))
            elif element.name in ("componentref", "groupref"):
                if presence == "ignored":
                    what = 'presence="ignored" on a component or group'
                    not_enforced(element, what, self._diagnostics)
                key = element.get("id") or element.get("name")
                kind = element.name.removesuffix("ref")
                name = self._block_names.find(f"{kind} {key}", self._scenario(element))
                name = name or f'with id "{key}"'
                members.append(ComponentRef(name, required, element.place, self._rules(element)))
            elif element.name in ("component", "group"):
                if element.name == "component" and (element.get("which") or self._rules(element)):
                    not_enforced(element, "a rule of an inline component", self._diagnostics)
                inline = self._block(element, depth + 1)
                members += [replace(ref, required=ref.required and required) for ref in inline]
        return tuple(members)

    def _presence(self, element: Element) -> str:
        presence = element.get("presence").lower()
        if presence not in _PRESENCES:
            self._diagnostics.warn(
                element.place, f'presence="{presence}" is unknown; taken as optional'
            )
        return presence

    def _field_ref(self, element: Element, presence: str, required: bool) -> FieldRef:
        tag = element.get("id") or self._field_tags.get(element.get("name"), "")
        name = self._field_name(tag, self._scenario(element))
        constant = self._constants.get(name)
        if presence == "constant" or (required and element.get("value")):
            constant = element.get("value") or constant
        ignored = presence == "ignored"
        rules = self._scenario_rules.get((tag, self._scenario(element)), ()) + self._rules(element)
        place = element.place
        return FieldRef(name, required, place, constant or None, ignored, _doc(element), rules)

    def _envelope(self, components: dict[str, ComponentDef], name: str, tag: str) -> list[str]:
        """The scenarios of the header or trailer: by its usual name, or by a field it must hold."""
        if scenarios := self._block_names.scenarios.get(f"component {name}"):
            return list(scenarios.values())
        field = self._field_name(tag, _BASE)
        return [c.name for c in components.values() if any(r.name == field for r in c.members)]

    def _messages(self, merger: ScenarioMerger, envelope: set[str]) -> tuple[MessageDef, ...]:
        by_type: dict[str, dict[str, MessageDef]] = {}
        unmerged = []
        for element in self._all("message"):
            for when in element.children("when"):
                not_enforced(when, "<when>", self._diagnostics)
            choices = [read_choice(s, self._diagnostics) for s in element.children("structure")]
            members = tuple(
                ref
                for structure in element.children("structure")
                for ref in self._members(structure, 0)
                if not (isinstance(ref, ComponentRef) and ref.name in envelope)
            )
            empty = appinfo.read(element, appinfo.EMPTY_COMPONENT)
            members += tuple(ComponentRef(name, False, element.place) for name in empty)
            msg_type, scenario = element.get_any_case("msgType"), self._scenario(element)
            name, choice = appinfo.name_of(element), next(iter(choices), None)
            message = MessageDef(name, msg_type, element.place, members, _doc(element), choice)
            if msg_type and scenario not in by_type.setdefault(msg_type, {}):
                by_type[msg_type][scenario] = message
            else:
                unmerged.append(message)  # the resolver says what is wrong with it

        messages = []
        for scenarios in by_type.values():
            ordered = [scenarios[name] for name in sorted(scenarios, key=lambda s: s != _BASE)]
            if len(ordered) > 1:
                self._diagnostics.warn(
                    ordered[0].place,
                    "the scenarios of a message are merged: what any of them allows is accepted",
                )
            members = merger.merge([message.members for message in ordered])
            choice = ordered[0].choice
            if len(ordered) > 1:
                merger.warn_of_loss(message.choice for message in ordered)
                choice = None
            messages.append(replace(ordered[0], members=members, choice=choice))
        return (*messages, *unmerged)

    def _rules(self, element: Element) -> tuple[RuleDef, ...]:
        return read_rules(element, self._codes_of, self._diagnostics)

    def _codes_of(self, rule: Element) -> list[str]:
        code_set = self._code_sets.find(rule.get("codeSet") or rule.get("type"), _BASE)
        return [code.get("value") for code in code_set.children("code")] if code_set else []
