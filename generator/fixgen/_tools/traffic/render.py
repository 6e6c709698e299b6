"""The three forms of output."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from fixgen._compiler.model import Field
from fixgen._tools.fix import times, wire
from fixgen._tools.traffic import values
from fixgen._tools.traffic.catalog import Catalog
from fixgen._tools.traffic.message import Message
from fixgen._tools.traffic.placer import Place
from fixgen._tools.traffic.plan import Plan
from fixgen._tools.traffic.sources import Item

_PRINTABLE = bytes(range(32, 127))


def _meaning(catalog: Catalog, definition: Field, value: bytes) -> str:
    meanings = catalog.meanings(definition)
    names = [meanings.get(key) for key in values.enum_keys(definition.kind, value)]
    return ", ".join(name or "?" for name in names) if any(names) else ""


@lru_cache(maxsize=16384)
def _named_line(place: Place) -> str:
    indent = "  " + "    " * place.depth
    label = place.text
    if place.definition:
        label = b"%s(%s)" % (place.definition.name.encode(), label)
    lead = indent[:-2] + "- " if place.starts_entry else indent
    return lead + wire.shown(label).replace("%", "%%") + " = %s\n"


def _json_end(last: Place, depth: int) -> str:
    """Closes a field, and the groups that it is in beyond `depth`."""
    return (', "entries": []}' if last.is_counter else "}") + "]]}" * (last.depth - depth)


@lru_cache(maxsize=16384)
def _json_field(previous: Place | None, place: Place) -> str:
    """All from the previous field's value to this one's."""
    if previous is None:
        lead = "["
    elif place.depth > previous.depth:
        lead = ', "entries": [['
    else:
        lead = _json_end(previous, place.depth) + ("], [" if place.starts_entry else ", ")
    tag = wire.to_tag(place.text) or json.dumps(wire.shown(place.text))
    name = f', "name": {json.dumps(place.definition.name)}' if place.definition else ""
    return f'{lead}{{"tag": {tag}{name}'.replace("%", "%%") + ', "value": "%s"'


class _Cells(dict[bytes, bytes]):
    """How one enum's values are written. Only the listed ones are remembered."""

    def __init__(self, listed: frozenset[bytes], write: Callable[[bytes], bytes]) -> None:
        self._listed = listed
        self._write = write

    def __missing__(self, value: bytes) -> bytes:
        cell = self._write(value)
        if value in self._listed:
            self[value] = cell
        return cell


class Raw:
    """One line a message, with tag numbers and bars."""

    def __init__(self, *, timestamps: bool) -> None:
        self._timestamps = timestamps

    def _time(self, item: Item) -> str | None:
        return times.to_text(item.time) if self._timestamps and item.time is not None else None

    def event(self, item: Item) -> str:
        return " ".join(filter(None, (self._time(item), item.session, "--", item.event))) + "\n"

    def message(self, message: Message) -> str:
        item, text = message.item, message.outline.raw_form % tuple(message.values)
        time = f"{stamp} " if (stamp := self._time(item)) else ""
        origin = f"{item.session} {item.direction} " if item.session else ""
        shown = wire.shown(text) if text.translate(None, _PRINTABLE) else text.decode()
        return f"{time}{origin}{shown}\n"


class _Structured(Raw):
    """Lays a plan out once, and fills in each message's values."""

    _PLAIN = _PRINTABLE  # the bytes that need no escape

    def __init__(self, *, timestamps: bool) -> None:
        super().__init__(timestamps=timestamps)
        self._cells: dict[int, _Cells] = {}

    def _escaped(self, value: bytes) -> bytes:
        raise NotImplementedError

    def _with_meaning(self, value: bytes, meaning: str) -> bytes:
        raise NotImplementedError

    def _layout(self, plan: Plan) -> str:
        """With a %s for each value."""
        raise NotImplementedError

    def _cells_of(self, catalog: Catalog, definition: Field) -> _Cells:
        self._cells[id(definition)] = _Cells(
            catalog.wires(definition),
            lambda value: self._with_meaning(value, _meaning(catalog, definition, value)),
        )
        return self._cells[id(definition)]

    def _enums(self, plan: Plan) -> list[tuple[int, _Cells]]:
        known = self._cells
        return [
            (at, known[id(field)] if id(field) in known else self._cells_of(plan.catalog, field))
            for at, place in enumerate(plan.places)
            if (field := place.definition) and field.values
        ]

    def _fields(self, message: Message) -> str:
        plan, texts = message.plan, message.values
        plan.form = plan.form or (self._layout(plan).encode(), self._enums(plan))
        form, enums = plan.form
        if plan.order:
            texts = [texts[at] for at in plan.order]
        if b"".join(texts).translate(None, plain := self._PLAIN):
            cells = [self._escaped(text) if text.translate(None, plain) else text for text in texts]
        else:
            cells = texts.copy()
        for at, known in enums:
            cells[at] = known[texts[at]]
        text: bytes = form % tuple(cells)
        return text.decode()


class Names(_Structured):
    """One line a field, with groups indented."""

    def event(self, item: Item) -> str:
        return super().event(item) + "\n"

    def message(self, message: Message) -> str:
        item, number = message.item, message.number
        time = f"{text} " if (text := self._time(item)) else ""
        direction = f"{item.direction} " if item.direction else ""
        head = f"{time}{message.session} {direction}{'' if number is None else f'#{number} '}"
        if findings := message.findings:
            lines = "".join([f"  ! {finding.text}\n" for finding in findings])
            return f"{head}{self._fields(message)}{lines}\n"
        return f"{head}{self._fields(message)}\n"

    def _escaped(self, value: bytes) -> bytes:
        return wire.shown(value).encode()

    def _with_meaning(self, value: bytes, meaning: str) -> bytes:
        return self._escaped(value + f" ({meaning})".encode() if meaning else value)

    def _layout(self, plan: Plan) -> str:
        title = plan.catalog.title(plan.msg_type).replace("%", "%%")
        return title + "\n" + "".join(map(_named_line, plan.places))


class Json(_Structured):
    """One object a line. Fields are a list, as their order counts and a tag may repeat."""

    _PLAIN = _PRINTABLE.translate(None, b'"\\')

    def _object(self, item: Item, members: dict[str, Any]) -> str:
        members = {"time": self._time(item), **members}
        return json.dumps({key: value for key, value in members.items() if value is not None})

    def event(self, item: Item) -> str:
        return self._object(item, {"session": item.session, "event": item.event}) + "\n"

    def message(self, message: Message) -> str:
        members = {
            "session": message.session,
            "direction": message.item.direction or None,
            "number": message.number,
            "type": message.msg_type.decode(errors="backslashreplace"),
            "name": message.name,
        }
        head = self._object(message.item, members).removesuffix("}")
        findings = [finding._asdict() for finding in message.findings]
        defects = f', "defects": {json.dumps(findings)}' if findings else ""
        return f'{head}, "fields": {self._fields(message)}{defects}}}\n'

    def _escaped(self, value: bytes) -> bytes:
        return json.dumps(value.decode(errors="backslashreplace"))[1:-1].encode()

    def _with_meaning(self, value: bytes, meaning: str) -> bytes:
        """It stands between the value's quotes."""
        suffix = b'", "meaning": "' + self._escaped(meaning.encode()) if meaning else b""
        return self._escaped(value) + suffix

    def _layout(self, plan: Plan) -> str:
        fields = "".join(map(_json_field, [None, *plan.places], plan.places))
        return fields + _json_end(plan.places[-1], 0) + "]"
