"""Goes through the traffic, and gathers the lines that the overlay needs."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from fixgen._compiler.model import MAX_MSG_TYPE_LENGTH, Dictionary, Kind, Scope
from fixgen._compiler.resolve.messages import folded
from fixgen._compiler.source import unused_name
from fixgen._tools.fix import wire
from fixgen._tools.learn.edit import Edit
from fixgen._tools.learn.envelope import Envelope
from fixgen._tools.learn.field_edits import FieldEdits
from fixgen._tools.learn.group_finder import GroupFinder, Usage
from fixgen._tools.learn.hints import Hints, tags_within
from fixgen._tools.learn.layout_edits import LayoutEdits
from fixgen._tools.learn.shapes import Shape, Shapes
from fixgen._tools.learn.sightings import Seen, Sightings
from fixgen._tools.traffic.catalog import Catalog
from fixgen._tools.traffic.message import Reading
from fixgen._tools.traffic.outline import secret_tags_of
from fixgen._tools.traffic.sources import Item

_MSG_TYPE = re.compile(rb"[!-~]{1,%d}" % MAX_MSG_TYPE_LENGTH)
_NUMBERS_OR_TEXT = (Kind.UNSIGNED, Kind.INT, Kind.TEXT)


class Learner:
    """`dictionary` has `overlay`, the parsed TOML of the one to extend, applied."""

    def __init__(
        self,
        dictionary: Dictionary,
        overlay: Mapping[str, Any],
        components: Collection[str],
        data_fields: Mapping[int, int],
        secret_tags: Collection[int],
    ) -> None:
        self._dictionary = dictionary
        self._overlay = overlay
        self._catalog = Catalog(dictionary)
        self._catalog.data_fields |= data_fields
        self._reading = Reading([self._catalog], secret_tags)
        self._secret_tags = secret_tags
        self._hints = Hints(dictionary)
        dropped = [name for name, table in overlay.get("field", {}).items() if table.get("drop")]
        self._fields = FieldEdits(dictionary, data_fields, {*components, *dropped}, self._hints)
        self._plain = tags_within(dictionary.header) | {
            field.tag
            for field in dictionary.fields
            if field.values or field.kind not in _NUMBERS_OR_TEXT
        }
        self._plain -= self._catalog.counters
        self._shapes = Shapes()
        self._invalid = Sightings[bytes]()
        self._counters = set[int]()

    def observe(self, text: bytes, seen: Seen) -> None:
        message = self._reading.message(Item(None, seen.place, text))
        msg_type, tags, values = message.msg_type, message.outline.tags, message.unmasked
        if not _MSG_TYPE.fullmatch(msg_type):
            return
        self._shapes.note(Shape.of(msg_type, tags, values, self._plain), seen)
        has_soh = message.outline.has_data and any(wire.SOH in value for value in values)
        if has_soh or any(defect.rule is None for defect in message.plan.defects(values)):
            self._invalid.note(msg_type, seen)
            self._fields.note(tags, values, seen, secret_tags_of(msg_type, self._secret_tags))

    def edits(self) -> list[Edit]:
        if not self._invalid:
            return []
        envelope = Envelope(self._dictionary, self._shapes, self._hints)
        header, trailer = Shapes(), Shapes()
        bodies: dict[bytes, Shapes] = defaultdict(Shapes)
        for shape, seen in self._shapes:
            first, body, last = envelope.split(shape)
            header.note(first, seen)
            trailer.note(last, seen)
            if shape.msg_type in self._invalid or envelope.moved_to_body.keys() & body.tags:
                bodies[shape.msg_type].note(body, seen)

        edits = [
            Edit(("header", "drop"), self._fields.name(tag), seen.told("in the body"), True)
            for tag, seen in sorted(envelope.moved_to_body.items())
        ]
        edits += self._layout(("header",), self._dictionary.header, header, envelope.moved_to_body)
        edits += self._layout(("trailer",), self._dictionary.trailer, trailer, ())
        names = set(self._dictionary.all_message_names)
        for msg_type, shapes in sorted(bodies.items()):
            edits += self._message(msg_type, shapes, names, envelope.header | envelope.trailer)
        return [*self._fields.edits(self._counters), *edits]

    def _message(
        self, msg_type: bytes, shapes: Shapes, names: set[str], foreign: set[int]
    ) -> Iterator[Edit]:
        text = msg_type.decode()
        if known := self._catalog.messages.get(msg_type):
            name = text if text in self._overlay.get("message", {}) else known.name
            yield from self._layout(("message", name), known.body, shapes, foreign)
            return
        name = self._hints.message_name(text) or "Message" + re.sub(r"\W", "_", text)
        # Messages are looked up without regard to case or punctuation.
        while any(folded(name) == folded(other) for other in names):
            name = unused_name(name, {name, *names})
        names.add(name)
        comment = self._invalid[msg_type].told()
        yield Edit(("message", name, "msg_type"), text, comment)
        if "messages" in self._overlay:
            yield Edit(("messages",), name, comment, appends=True)
        yield from self._layout(("message", name), Scope(), shapes, foreign)

    def _layout(
        self, path: tuple[str, ...], base: Scope, shapes: Shapes, foreign: Collection[int]
    ) -> Iterator[Edit]:
        usage = GroupFinder(base, shapes, self._hints).usage()
        self._note_counters(usage)
        table = self._overlay
        for key in (*path, "order"):
            table = table.get(key, {})
        return LayoutEdits(path, self._fields.name, table).of(usage, foreign)

    def _note_counters(self, usage: Usage) -> None:
        for counter in usage.groups.keys() & usage.members.keys():
            self._counters.add(counter)
            self._note_counters(usage.groups[counter])
