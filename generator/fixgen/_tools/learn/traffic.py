"""The well-framed messages to learn from. They are read once, as the input may be a pipe."""

from __future__ import annotations

import re
from collections.abc import Mapping

from fixgen._compiler.model import MAX_MEMBERS
from fixgen._tools.fix import wire
from fixgen._tools.learn.sightings import Seen, Sightings
from fixgen._tools.traffic.sources import Item
from fixgen._tools.traffic.spool import Spool

_BYTES_IN_MEMORY = 2 << 20
_OPENING = re.compile(rb"8=([^\x01]*)\x019=\d+\x0135=([^\x01]*)\x01")
_HINT_OF_DATA = re.compile(rb"\x01(?:(?![1-9]\d*=|\Z)|10=[^\x01]*\x01.)", re.DOTALL)
_WRONG_SUM = re.compile(r"(BodyLength\(9\)|CheckSum\(10\)) is \d.*")
_MAX_KINDS = 2 * MAX_MEMBERS


class Traffic:
    def __init__(self, data_fields: Mapping[int, int], *, ignore_sums: bool) -> None:
        self.messages = Spool[tuple[Seen, bytes]](_BYTES_IN_MEMORY)
        self.count = 0
        self.size = 0
        self.garbled = Sightings[str]()
        self.begin_strings = Sightings[bytes]()
        self.msg_types = Sightings[bytes]()
        self.data_fields = dict(data_fields)
        self._ignore_sums = ignore_sums

    def add(self, item: Item) -> None:
        seen = Seen(1, self.count, item.place)
        fault = wire.framing_fault(item.message)
        if fault and not (self._ignore_sums and _WRONG_SUM.fullmatch(fault)):
            self.garbled.note(_WRONG_SUM.sub(r"\1 is wrong", fault), seen)
            return
        self.count += 1
        self.size += len(item.message)
        self.messages.append((seen, item.message), len(item.message))
        opening = _OPENING.match(item.message)
        if opening and len(self.begin_strings) + len(self.msg_types) < _MAX_KINDS:
            self.begin_strings.note(opening[1], seen)
            self.msg_types.note(opening[2], seen)
        if _HINT_OF_DATA.search(item.message):
            while len(self.data_fields) < _MAX_KINDS and self._find_data_field(item.message):
                pass

    def _find_data_field(self, message: bytes) -> bool:
        """Text that is no field is inside data, if a length before it reaches over it to an SOH."""
        fields = wire.split(message, self.data_fields)[:-1]
        stray = next((at for at, field in enumerate(fields) if field.tag in (0, 10)), 0)
        offsets = [0]
        for field in fields[:stray]:
            offsets.append(offsets[-1] + len(field.text) + len(field.value) + 2)
        for at in reversed(range(4, stray)):
            length, data = fields[at - 1], fields[at]
            end = offsets[at] + len(data.text) + 1 + (wire.to_number(length.value) or 0)
            is_pair = offsets[stray] <= end < len(message) - 7 and message[end] == 1
            if is_pair and data.tag not in self.data_fields and length.tag != 34:
                self.data_fields[data.tag] = length.tag
                return True
        return False
