"""A dictionary as `convert` writes it, with its overlay and its selection applied."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from fixgen._compiler import loader
from fixgen._compiler.diagnostics import Diagnostics
from fixgen._compiler.model import Dictionary, Value
from fixgen._compiler.overlay import Overlay
from fixgen._compiler.resolve.messages import distinct_messages
from fixgen._compiler.source import (
    COPY_MARK,
    ComponentRef,
    FieldDef,
    GroupRef,
    Ref,
    Source,
    unused_name,
)

_MSG_TYPE = 35


def source_to_write(
    file: loader.File, transport: str | None, overlay: Path | None, model: Dictionary
) -> Source:
    """`model` is what the same arguments resolve to, so all their errors have been told."""
    unheard = Diagnostics()
    source = replace(file.source, messages=distinct_messages(file.source, unheard))
    old_types = {message.msg_type for message in source.messages}
    if overlay or transport:
        changes = Overlay(overlay, unheard) if overlay else None
        source, _ = loader.edit(file, transport, changes, unheard)
    selected = {message.msg_type for message in model.messages}
    messages = tuple(message for message in source.messages if message.msg_type in selected)
    if not overlay and len(messages) == len(source.messages):
        return source
    # QuickFIX refuses a MsgType that tag 35 does not list.
    new_types = [Value(m.msg_type, m.name) for m in messages if m.msg_type not in old_types]
    fields = tuple(_listing(f, new_types) if f.tag == _MSG_TYPE else f for f in source.fields)
    return _with_used_components(replace(source, messages=messages, fields=fields))


def _listing(field: FieldDef, values: list[Value]) -> FieldDef:
    listed = {value.wire for value in field.values}
    missing = [value for value in values if listed and value.wire not in listed]
    return replace(field, values=(*field.values, *missing))


def _with_used_components(source: Source) -> Source:
    """Without the others, and with names for the copies that an overlay made."""
    unused = set(source.components)
    pending = [*source.header, *source.trailer, *(r for m in source.messages for r in m.members)]
    while pending:
        ref = pending.pop()
        if isinstance(ref, GroupRef):
            pending += ref.members
        elif isinstance(ref, ComponentRef) and ref.name in unused:
            unused.remove(ref.name)
            pending += source.components[ref.name].members
    names = {name: name for name in source.components if name not in unused}
    for name in (name for name in names if COPY_MARK in name):
        names[name] = unused_name(name.partition(COPY_MARK)[0], set(names.values()))

    def renamed(refs: tuple[Ref, ...]) -> tuple[Ref, ...]:
        return tuple(map(renamed_ref, refs))

    def renamed_ref(ref: Ref) -> Ref:
        if isinstance(ref, ComponentRef):
            return replace(ref, name=names.get(ref.name, ref.name))
        return replace(ref, members=renamed(ref.members)) if isinstance(ref, GroupRef) else ref

    return replace(
        source,
        header=renamed(source.header),
        trailer=renamed(source.trailer),
        messages=tuple(replace(m, members=renamed(m.members)) for m in source.messages),
        components={
            new: replace(part := source.components[old], name=new, members=renamed(part.members))
            for old, new in names.items()
        },
    )
