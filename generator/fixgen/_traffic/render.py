"""The three forms of output."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from fixgen._fix import times, wire
from fixgen._model import Field
from fixgen._traffic import values
from fixgen._traffic.catalog import Catalog
from fixgen._traffic.message import Message
from fixgen._traffic.plan import Plan
from fixgen._traffic.sources import Item
from fixgen._traffic.structure import Node

_PRINTABLE = bytes(range(32, 127))


def _meaning(catalog: Catalog, definition: Field, value: bytes) -> str:
    meanings = catalog.meanings(definition)
    names = [meanings.get(key) for key in values.enum_keys(definition.kind, value)]
    return ", ".join(name or "?" for name in names) if any(names) else ""


@lru_cache(maxsize=8192)
def _named_line(name: str | None, tag: bytes) -> str:
    label = tag if name is None else b"%s(%s)" % (name.encode(), tag)
    return wire.shown(label).replace("%", "%%") + " = %s\n"


@lru_cache(maxsize=8192)
def _json_members(name: str | None, tag: bytes) -> str:
    named = "" if name is None else f', "name": {json.dumps(name)}'
    text = f'{{"tag": {wire.to_tag(tag) or json.dumps(wire.shown(tag))}{named}'
    return text.replace("%", "%%") + ', "value": "%s"'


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


@dataclass(slots=True)
class _Form:
    """The text of a plan's fields, with a %s for each value."""

    text: bytes = b""
    order: list[int] = field(default_factory=list)  # empty if it is the wire's
    enums: list[tuple[int, _Cells]] = field(default_factory=list)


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

    def _layout(self, plan: Plan, form: _Form) -> str:
        raise NotImplementedError

    def _slot(self, plan: Plan, form: _Form, node: Node) -> None:
        form.order.append(at := plan.positions[id(node.raw)])
        if (definition := node.definition) and definition.values:
            if id(definition) not in self._cells:
                catalog = plan.catalog
                self._cells[id(definition)] = _Cells(
                    catalog.wires(definition),
                    lambda value: self._with_meaning(value, _meaning(catalog, definition, value)),
                )
            form.enums.append((at, self._cells[id(definition)]))

    def _fields(self, message: Message) -> str:
        plan, texts = message.plan, message.values
        if (form := plan.form) is None:
            form = plan.form = _Form()
            form.text = self._layout(plan, form).encode()
            form.order = [] if form.order == sorted(form.order) else form.order
        if b"".join(texts).translate(None, plain := self._PLAIN):
            cells = [self._escaped(text) if text.translate(None, plain) else text for text in texts]
        else:
            cells = texts.copy()
        for at, known in form.enums:
            cells[at] = known[texts[at]]
        ordered: Sequence[bytes] = [cells[at] for at in form.order] if form.order else cells
        text: bytes = form.text % tuple(ordered)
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

    def _layout(self, plan: Plan, form: _Form) -> str:
        def lines(nodes: list[Node], lead: str, indent: str) -> Iterator[str]:
            for node in nodes:
                self._slot(plan, form, node)
                yield lead + _named_line(
                    node.definition.name if node.definition else None, node.raw.text
                )
                for entry in node.entries or ():
                    yield from lines(entry, indent + "  - ", indent + "    ")
                lead = indent

        return plan.title.replace("%", "%%") + "\n" + "".join(lines(plan.nodes, "  ", "  "))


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

    def _layout(self, plan: Plan, form: _Form) -> str:
        def written(node: Node) -> str:
            self._slot(plan, form, node)
            text = _json_members(node.definition.name if node.definition else None, node.raw.text)
            if node.entries is not None:
                text += f', "entries": [{", ".join(map(listed, node.entries))}]'
            return text + "}"

        def listed(nodes: list[Node]) -> str:
            return f"[{', '.join(map(written, nodes))}]"

        return listed(plan.nodes)
