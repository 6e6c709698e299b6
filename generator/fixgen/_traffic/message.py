"""One message as it is filtered and shown: split, masked, and named on demand."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from fixgen._fix import wire
from fixgen._rules.words import in_words
from fixgen._traffic.catalog import Catalog, standard_catalog
from fixgen._traffic.sources import Item
from fixgen._traffic.structure import Defect, Reason, Walk

MASK = b"***"
_SECRETS = frozenset({89, 91, 554, 925, 1402, 1404})
_RAW_DATA = 96  # a secret in a Logon or a UserRequest


def secret_tags_of(msg_type: bytes, others: Collection[int]) -> frozenset[int]:
    return _SECRETS.union(others, [_RAW_DATA] if msg_type in (b"A", b"BE") else ())


class Finding(NamedTuple):
    """A disagreement with the dictionary. A garbled message has neither reason nor tag."""

    text: str
    reason: int | None = None
    tag: int | None = None


class Reading:
    """How to read a stream's messages. It remembers what FIXT Logons said of their version."""

    def __init__(self, catalogs: Sequence[Catalog], secret_tags: Collection[int]) -> None:
        self._catalogs = catalogs
        self.secret_tags = _SECRETS.union(secret_tags)
        self.appl_ver_ids: dict[str, bytes] = {}

    def message(self, item: Item) -> Message:
        """Read with the dictionary of its version and type, or the one of those that fits best."""
        if len(self._catalogs) < 2:
            return Message(item, self, next(iter(self._catalogs), None))
        readings = [Message(item, self, catalog) for catalog in self._catalogs]
        best = max(message.suitability for message in readings)
        suitable = (message for message in readings if message.suitability == best)
        return min(suitable, key=lambda message: len(message.findings))


class Message:
    def __init__(self, item: Item, reading: Reading, given: Catalog | None) -> None:
        self.item = item
        self._reading = reading
        self._given = given
        data_fields = given.data_fields if given else wire.STANDARD_DATA
        self._fields = wire.split(item.message, data_fields)
        self._first = {field.tag: field.value for field in reversed(self._fields)}
        self.msg_type = self._first.get(35, b"")
        self.number = wire.to_number(self._first.get(34, b""))
        self._secrets = reading.secret_tags
        if self.msg_type in (b"A", b"BE"):
            self._secrets |= {_RAW_DATA}
            if 1137 in self._first:
                reading.appl_ver_ids[self.session] = self._first[1137]

    @cached_property
    def session(self) -> str:
        return self.item.session or self._route(49, 56)

    def sessions(self) -> list[str]:
        """A log does not say which side wrote it, so either side's name will do."""
        return [self.session] if self.item.session else [self.session, self._route(56, 49)]

    def _route(self, sender: int, target: int) -> str:
        return wire.shown(
            b"%s:%s->%s" % tuple(self._first.get(t, b"") for t in (8, sender, target))
        )

    def _version(self) -> tuple[bytes, bytes]:
        """BeginString and ApplVerID."""
        default = self._reading.appl_ver_ids.get(self.session, b"")
        return self._first.get(8, b""), self._first.get(1128) or default

    @cached_property
    def catalog(self) -> Catalog:
        return self._given or standard_catalog(*self._version())

    @cached_property
    def suitability(self) -> int:
        return self.catalog.suitability(*self._version(), self.msg_type)

    @property
    def name(self) -> str | None:
        known = self.catalog.messages.get(self.msg_type)
        return known.name if known else None

    @cached_property
    def walk(self) -> Walk:
        check = self._given is not None
        return Walk(self.catalog, self.msg_type, self._fields, check=check)

    def masked(self, field: wire.RawField) -> bytes:
        # A misspelt tag, such as 0554, still holds the secret.
        secret = (field.tag or wire.to_number(field.text.strip())) in self._secrets
        return MASK if secret and field.value else field.value

    @cached_property
    def fields(self) -> list[wire.RawField]:
        """With secrets masked."""
        return [wire.RawField(field.tag, field.text, self.masked(field)) for field in self._fields]

    @cached_property
    def findings(self) -> list[Finding]:
        """Empty unless a dictionary was given."""
        if self._given is None:
            return []
        fault = wire.framing_fault(self.item.message)
        garbled = [Finding(f"garbled: {fault}")] if fault else []
        return garbled + [self._describe(defect) for defect in self.walk.defects]

    def _describe(self, defect: Defect) -> Finding:
        if defect.rule:
            text = f"reject {defect.reason:d} {defect.tag}: {self.name}: {in_words(defect.rule)}"
            return Finding(wire.shown(text.encode()), defect.reason, defect.tag)
        subject = self.catalog.label(defect.tag)
        if defect.reason in (Reason.VALUE_IS_INCORRECT, Reason.INVALID_MSG_TYPE):
            found = self.fields[defect.position] if defect.tag != 35 else None
            subject += "=" + wire.shown((found.value if found else self.msg_type)[:40])
        words = defect.reason.name.lower().replace("_", " ")
        where = f" in {self.name}" if self.name else ""
        text = f"reject {defect.reason:d} {defect.tag}: {words}: {subject}{where}"
        return Finding(wire.shown(text.encode()), defect.reason, defect.tag)
