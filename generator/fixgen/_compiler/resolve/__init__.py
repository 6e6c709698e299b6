"""From a dictionary as it was written to the model that back ends see."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace

from fixgen._compiler.diagnostics import Diagnostics, Place
from fixgen._compiler.model import MAX_MEMBERS, Dictionary, Field, Member, Message, Origin
from fixgen._compiler.resolve.fields import merge_definitions, resolve_field
from fixgen._compiler.resolve.scopes import Flat, Flattener, Slot, label
from fixgen._compiler.rules.collector import Collector
from fixgen._compiler.source import APPL_VER_IDS, FIXT, FieldDef, MessageDef, Source, unused_name

# What the session itself writes: name, type, and whether the standard requires it.
_SESSION_FIELDS = {
    8: ("BeginString", "String", True),
    9: ("BodyLength", "Length", True),
    35: ("MsgType", "String", True),
    49: ("SenderCompID", "String", True),
    56: ("TargetCompID", "String", True),
    34: ("MsgSeqNum", "SeqNum", True),
    52: ("SendingTime", "UTCTimestamp", True),
    43: ("PossDupFlag", "Boolean", False),
    122: ("OrigSendingTime", "UTCTimestamp", False),
    10: ("CheckSum", "String", True),
}
_FIRST_TAGS = (8, 9, 35)
_CHECKSUM = 10


def resolve(
    source: Source, origin: Origin, selected: Container[str] | None, diagnostics: Diagnostics
) -> Dictionary:
    """`source` has distinct messages; `selected` holds MsgTypes, or is None for all."""
    definitions = merge_definitions(source.fields, diagnostics)
    _add_session_fields(definitions, source.place)
    fields = {
        name: resolve_field(definition, source.version, diagnostics)
        for name, definition in definitions.items()
        if name == definition.name
    }
    by_name = {alias: fields[definition.name] for alias, definition in definitions.items()}
    flattener = Flattener(source, by_name, diagnostics)

    header = flattener.top_level("the header", source.header)
    trailer = flattener.top_level("the trailer", source.trailer)
    by_tag = {field.tag: field for field in fields.values() if not field.base_name}
    _complete_envelope(header, trailer, by_tag, source.place, diagnostics)

    header_scope, trailer_scope = flattener.scope(header), flattener.scope(trailer)
    collector = Collector(source, definitions, by_name, diagnostics)

    def resolve_message(message: MessageDef) -> Message:
        body = flattener.top_level(message.name, message.members)
        _remove_shared(body, header, "header", diagnostics)
        _remove_shared(body, trailer, "trailer", diagnostics)
        if len(header.slots) + len(body.slots) + len(trailer.slots) > MAX_MEMBERS:
            diagnostics.error(
                message.place, f"{message.name} holds more than the limit of {MAX_MEMBERS} fields"
            )
        scope = flattener.scope(body)
        rules = collector.rules(message, (header_scope, scope, trailer_scope))
        return Message(message.name, message.msg_type, scope, message.doc, rules)

    messages = tuple(
        resolve_message(message)
        for message in source.messages
        if selected is None or message.msg_type in selected
    )
    flattener.report_gaps()
    return Dictionary(
        begin_string=FIXT if source.version in APPL_VER_IDS else source.version,
        appl_ver_id=APPL_VER_IDS.get(source.version, ""),
        fields=tuple(fields.values()),
        header=header_scope,
        trailer=trailer_scope,
        messages=messages,
        all_message_names=tuple(message.name for message in source.messages),
        origin=origin,
        doc=source.doc,
        check_writers=source.check_writers,
    )


def _add_session_fields(definitions: dict[str, FieldDef], place: Place) -> None:
    tags = {field.tag for field in definitions.values() if not field.base_name}
    for tag, (standard_name, type_name, _) in _SESSION_FIELDS.items():
        if tag not in tags:
            name = unused_name(standard_name, definitions)
            definitions[name] = FieldDef(tag, name, type_name, place)


def _complete_envelope(
    header: Flat, trailer: Flat, fields: dict[int, Field], place: Place, diagnostics: Diagnostics
) -> None:
    if tuple(header.slots)[:3] != _FIRST_TAGS:
        first = next(iter(header.slots.values()), None)
        diagnostics.warn(
            first.place if first else place,
            "the header does not start with BeginString(8), BodyLength(9) and MsgType(35); "
            "on the wire it always does",
        )
    header.slots.pop(_CHECKSUM, None)
    for tag, (_, _, required) in _SESSION_FIELDS.items():
        flat = trailer if tag == _CHECKSUM else header
        slot = flat.slots.get(tag)
        if slot is None or slot.depth or tag in (*_FIRST_TAGS, _CHECKSUM):
            flat.slots[tag] = Slot(Member(fields[tag], required), place)
        elif slot.member.ignored:
            flat.slots[tag] = replace(slot, member=replace(slot.member, ignored=False))
    header.slots = {tag: header.slots[tag] for tag in _FIRST_TAGS} | header.slots
    trailer.slots[_CHECKSUM] = trailer.slots.pop(_CHECKSUM)
    _remove_shared(trailer, header, "header", diagnostics)


def _remove_shared(flat: Flat, owner: Flat, owner_name: str, diagnostics: Diagnostics) -> None:
    for tag in sorted(flat.slots.keys() & owner.slots.keys()):
        slot = flat.slots.pop(tag)
        diagnostics.warn(
            slot.place,
            f"{label(slot.member.field)} belongs to the {owner_name}, and is kept only there",
        )
