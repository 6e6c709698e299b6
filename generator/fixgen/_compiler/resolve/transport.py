"""Joins an application dictionary with its FIXT transport dictionary."""

from __future__ import annotations

from dataclasses import replace

from fixgen._compiler.resolve.fields import join_values
from fixgen._compiler.source import ComponentRef, FieldDef, GroupRef, Ref, Source, unused_name
from fixgen._compiler.types import union_covers


def merge_transport(application: Source, transport: Source) -> Source:
    """The transport gives the header, the trailer and the messages that the application lacks.

    Fields are matched by tag, as the two files need not agree on names.
    """
    fields, field_names = _merge_fields(application.fields, transport.fields)
    components = dict(application.components)
    # The standard FIXT file leaves MsgTypeGrp empty, for the application to define.
    own = [c for c in transport.components.values() if c.members or c.name not in components]
    taken = components.keys() | transport.components.keys()
    component_names = {c.name: unused_name(c.name, taken) for c in own if c.name in components}

    def renamed(refs: tuple[Ref, ...]) -> tuple[Ref, ...]:
        result = []
        for ref in refs:
            names = component_names if isinstance(ref, ComponentRef) else field_names
            if isinstance(ref, GroupRef):
                ref = replace(ref, members=renamed(ref.members))
            result.append(replace(ref, name=names.get(ref.name, ref.name)))
        return tuple(result)

    for component in own:
        name = component_names.get(component.name, component.name)
        components[name] = replace(component, name=name, members=renamed(component.members))
    msg_types = {message.msg_type for message in application.messages}
    session_messages = tuple(
        replace(message, members=renamed(message.members))
        for message in transport.messages
        if message.msg_type not in msg_types
    )
    return replace(
        application,
        version=application.version or transport.version,
        header=renamed(transport.header),
        trailer=renamed(transport.trailer),
        messages=session_messages + application.messages,
        components=components,
        fields=fields,
    )


def _merge_fields(
    application: tuple[FieldDef, ...], transport: tuple[FieldDef, ...]
) -> tuple[tuple[FieldDef, ...], dict[str, str]]:
    """All definitions, and the name that each of the transport's now has."""
    fields = list(application)
    taken = {field.name for field in fields}
    by_tag: dict[int, int] = {}
    for index, field in enumerate(fields):
        by_tag.setdefault(field.tag, index)
    names = {}
    for field in transport:
        if field.tag in by_tag:
            known = fields[by_tag[field.tag]]
            fields[by_tag[field.tag]] = replace(
                known,
                values=join_values(known.values, field.values),
                rules=known.rules or field.rules,
                open_values=known.open_values or field.open_values,
                union=field.union if union_covers(field.union, known.union) else known.union,
            )
            names[field.name] = known.name
        else:
            names[field.name] = unused_name(field.name, taken)
            taken.add(names[field.name])
            fields.append(replace(field, name=names[field.name]))
    return tuple(fields), names
