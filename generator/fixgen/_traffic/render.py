"""The three forms of output."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from fixgen._fix import times, wire
from fixgen._traffic import values
from fixgen._traffic.message import Message
from fixgen._traffic.sources import Item
from fixgen._traffic.structure import Node


def _meaning(message: Message, node: Node) -> str:
    if not node.definition or not node.definition.values:
        return ""
    meanings = message.catalog.meanings(node.definition)
    keys = values.enum_keys(node.definition.kind, message.masked(node.raw))
    names = [meanings.get(key) for key in keys]
    return ", ".join(name or "?" for name in names) if any(names) else ""


class Raw:
    """One line a message, with tag numbers and bars."""

    def __init__(self, *, timestamps: bool) -> None:
        self._timestamps = timestamps

    def _time(self, item: Item) -> str | None:
        return times.to_text(item.time) if self._timestamps and item.time is not None else None

    def _line(self, item: Item, *words: str) -> str:
        return " ".join(filter(None, (self._time(item), *words))) + "\n"

    def event(self, item: Item) -> str:
        return self._line(item, item.session, "--", item.event)

    def message(self, message: Message) -> str:
        text = b"".join(b"%s=%s|" % (field.text, field.value) for field in message.fields)
        item = message.item
        return self._line(item, item.session, item.direction, wire.shown(text))


class Names(Raw):
    """One line a field, with groups indented."""

    def event(self, item: Item) -> str:
        return super().event(item) + "\n"

    def message(self, message: Message) -> str:
        title = wire.shown(f"{message.name or 'Unknown'}(".encode() + message.msg_type + b")")
        number = "" if message.number is None else f"#{message.number}"
        head = self._line(message.item, message.session, message.item.direction, number, title)
        lines = [*self._fields(message, message.walk.nodes, "  ", "  ")]
        lines += (f"  ! {finding.text}\n" for finding in message.findings)
        return head + "".join(lines) + "\n"

    def _fields(self, message: Message, nodes: list[Node], lead: str, indent: str) -> Iterator[str]:
        for node in nodes:
            label = node.raw.text
            if node.definition:
                label = b"%s(%s)" % (node.definition.name.encode(), label)
            meaning = _meaning(message, node)
            suffix = f" ({meaning})".encode() if meaning else b""
            yield f"{lead}{wire.shown(label + b' = ' + message.masked(node.raw) + suffix)}\n"
            for entry in node.entries or ():
                yield from self._fields(message, entry, indent + "  - ", indent + "    ")
            lead = indent


class Json(Raw):
    """One object a line. Fields are a list, as their order counts and a tag may repeat."""

    def _object(self, item: Item, members: dict[str, Any]) -> str:
        members = {"time": self._time(item), **members}
        return (
            json.dumps({key: value for key, value in members.items() if value is not None}) + "\n"
        )

    def event(self, item: Item) -> str:
        return self._object(item, {"session": item.session, "event": item.event})

    def message(self, message: Message) -> str:
        members = {
            "session": message.session,
            "direction": message.item.direction or None,
            "number": message.number,
            "type": message.msg_type.decode(errors="backslashreplace"),
            "name": message.name,
            "fields": [self._field(message, node) for node in message.walk.nodes],
            "defects": [finding._asdict() for finding in message.findings] or None,
        }
        return self._object(message.item, members)

    def _field(self, message: Message, node: Node) -> dict[str, Any]:
        field: dict[str, Any] = {"tag": node.raw.tag or wire.shown(node.raw.text)}
        if node.definition:
            field["name"] = node.definition.name
        field["value"] = message.masked(node.raw).decode(errors="backslashreplace")
        if meaning := _meaning(message, node):
            field["meaning"] = meaning
        if node.entries is not None:
            field["entries"] = [[self._field(message, n) for n in entry] for entry in node.entries]
        return field
