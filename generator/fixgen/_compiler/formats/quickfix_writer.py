"""Writes a QuickFIX XML dictionary, without prose.

What the format cannot say goes in attributes that QuickFIX ignores and our reader knows.
"""

from __future__ import annotations

import re

from fixgen._compiler.diagnostics import Diagnostics
from fixgen._compiler.formats.xml import Builder
from fixgen._compiler.model import Kind
from fixgen._compiler.source import (
    ComponentDef,
    ComponentRef,
    FieldDef,
    GroupRef,
    MessageDef,
    Ref,
    Source,
)
from fixgen._compiler.types import KINDS, plain_type, standard_type

_SESSION_MSG_TYPES = frozenset("012345An")
_UNKNOWN_TO_QUICKFIX = ("Tenor", "Pattern", "Reserved")


def write(source: Source) -> str:
    document = Builder()
    root = document.add("fix", **_version(source.version))
    _add_members(root.add("header"), source.header)
    messages = root.add("messages")
    for message in source.messages:
        category = "admin" if message.msg_type in _SESSION_MSG_TYPES else "app"
        element = messages.add(
            "message", name=message.name, msgtype=message.msg_type, msgcat=category
        )
        _add_members(element, message.members)
    _add_members(root.add("trailer"), source.trailer)
    components = root.add("components")
    for component in source.components.values():
        _add_members(components.add("component", name=component.name), component.members)
    fields = root.add("fields")
    for field in source.fields:
        _add_field(fields, field)
    return document.serialize()


def warn_of_rules(source: Source, diagnostics: Diagnostics) -> None:
    """Of each that write() leaves out."""
    holders: list[MessageDef | ComponentDef] = [*source.messages, *source.components.values()]
    refs = [*source.header, *source.trailer, *(ref for h in holders for ref in h.members)]
    choices = [(holder.name, holder.choice) for holder in holders]
    for ref in refs:  # it grows
        if isinstance(ref, GroupRef):
            refs += ref.members
            choices.append((ref.name, ref.choice))
    lost = [(field.name, rule.place) for field in source.fields for rule in field.rules]
    lost += ((ref.name, rule.place) for ref in refs for rule in ref.rules)
    lost += ((name, choice.place) for name, choice in choices if choice)
    for name, place in lost:
        diagnostics.warn(
            place, f"QuickFIX's format cannot hold this rule on {name}; it is left out"
        )


def _version(version: str) -> dict[str, str]:
    match = re.fullmatch(r"(FIXT?)\.(\w+)(?:\.(\d))?(?:SP(\d))?", version)
    family, major, minor, pack = match.groups("0") if match else ("FIX", "0", "0", "0")
    return {"type": family, "major": major, "minor": minor, "servicepack": pack}


def _add_members(parent: Builder, members: tuple[Ref, ...]) -> None:
    for ref in members:
        common = {"name": ref.name, "required": "Y" if ref.required else "N"}
        if isinstance(ref, GroupRef):
            _add_members(parent.add("group", **common), ref.members)
        elif isinstance(ref, ComponentRef):
            parent.add("component", **common)
        else:
            parent.add("field", **common, constant=ref.constant, ignored="Y" if ref.ignored else "")


def _add_field(parent: Builder, field: FieldDef) -> None:
    type_name = standard_type(field.type_name) or "String"
    if type_name.startswith(_UNKNOWN_TO_QUICKFIX):
        type_name = plain_type(KINDS[type_name])
    element = parent.add(
        "field",
        number=field.tag,
        name=field.name,
        type=type_name.upper(),
        # QuickFIX/J knows no unions, and must not reject their values.
        allowOtherValues="true" if field.open_values or field.union else "",
        unionDataType=field.union,
        lengthField=field.length_tag if KINDS[type_name] is Kind.DATA else None,
        scenarioOf=field.base_name,
    )
    for value in field.values:
        element.add("value", enum=value.wire, description=value.name)
