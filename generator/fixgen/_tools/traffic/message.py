"""One message as it is filtered and shown: split, masked, and named on demand."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from fixgen._compiler.rules.words import in_words
from fixgen._tools.fix import wire
from fixgen._tools.traffic.catalog import Catalog, standard_catalog
from fixgen._tools.traffic.outline import Outline, Outlines
from fixgen._tools.traffic.plan import Plan
from fixgen._tools.traffic.sources import Item
from fixgen._tools.traffic.structure import Defect, Reason

MASK = b"***"
_NOT_DELIMITERS = bytes(set(range(256)) - set(b"=\x01"))


class Finding(NamedTuple):
    """A disagreement with the dictionary. A garbled message has neither reason nor tag."""

    text: str
    reason: int | None = None
    tag: int | None = None


class Reading:
    """How to read a stream's messages. It remembers what FIXT Logons said of their version."""

    def __init__(self, catalogs: Sequence[Catalog], secret_tags: Collection[int]) -> None:
        self._catalogs = catalogs
        data_tags = set(wire.STANDARD_DATA).union(*(catalog.data_fields for catalog in catalogs))
        self.outlines = Outlines(secret_tags, data_tags)
        self.appl_ver_ids: dict[str, bytes] = {}

    def message(self, item: Item) -> Message:
        """Read with the dictionary of its version and type, or the one of those that fits best."""
        if len(self._catalogs) < 2:
            return Message(item, self, self._catalogs[0] if self._catalogs else None)
        readings = [Message(item, self, catalog) for catalog in self._catalogs]
        best = max(message.suitability() for message in readings)
        suitable = (message for message in readings if message.suitability() == best)
        return min(suitable, key=lambda message: len(message.findings))


@lru_cache(maxsize=4096)
def _route(begin_string: bytes, sender: bytes, target: bytes) -> str:
    return wire.shown(b"%s:%s->%s" % (begin_string, sender, target))


def _split(message: bytes) -> tuple[bytes, list[bytes]]:
    """The tags with SOH between them, and the values. It takes no account of data fields."""
    if message.translate(None, _NOT_DELIMITERS) == b"=\x01" * message.count(1):
        parts = message.replace(b"=", wire.SOH).split(wire.SOH)
        if not parts.pop():
            return wire.SOH.join(parts[::2]), parts[1::2]
    fields = [field.partition(b"=") for field in message.removesuffix(wire.SOH).split(wire.SOH)]
    return wire.SOH.join([field[0] for field in fields]), [field[2] for field in fields]


class Message:
    """`values` has one for each tag of `outline`, with secrets masked."""

    __slots__ = (
        *("_catalog", "_findings", "_given", "_plan", "_reading", "unmasked"),
        *("item", "msg_type", "outline", "values"),
    )

    def __init__(self, item: Item, reading: Reading, given: Catalog | None) -> None:
        self.item: Item = item
        self._reading: Reading = reading
        self._given: Catalog | None = given
        self._catalog: Catalog | None = given
        self._plan: Plan | None = None
        self._findings: list[Finding] | None = None
        tags, values = _split(item.message)
        outline = reading.outlines[tags]
        if outline.has_data:
            fields = wire.split(item.message, given.data_fields if given else wire.STANDARD_DATA)
            outline = reading.outlines[wire.SOH.join([field.text for field in fields])]
            values = [field.value for field in fields]
        self.outline: Outline = outline
        self.values: list[bytes] = values
        self.unmasked: list[bytes] = values
        self.msg_type: bytes = self.get(35)
        if outline.may_have_secrets:
            self.values = values.copy()
            for at in outline.secrets(self.msg_type):
                self.values[at] = values[at] and MASK
        if self.msg_type in (b"A", b"BE") and 1137 in outline.first:
            reading.appl_ver_ids[self.session] = self.get(1137)

    def get(self, tag: int) -> bytes:
        """The first value of the tag; empty if there is none."""
        at = self.outline.first.get(tag)
        return b"" if at is None else self.values[at]

    def get_all(self, tag: int) -> list[bytes]:
        return [v for own, v in zip(self.outline.tags, self.values, strict=True) if own == tag]

    def get_number(self, tag: int) -> int | None:
        return wire.to_number(self.get(tag))

    @property
    def number(self) -> int | None:
        return wire.to_number(self.get(34))

    @property
    def is_repeat(self) -> bool:
        return b"Y" in (self.get(43), self.get(97))

    @property
    def route(self) -> str:
        return _route(self.get(8), self.get(49), self.get(56))

    @property
    def reverse_route(self) -> str:
        return _route(self.get(8), self.get(56), self.get(49))

    @property
    def session(self) -> str:
        return self.item.session or self.route

    @property
    def pair(self) -> str:
        """A name for its session that is the same in both directions."""
        return self.item.session or min(self.route, self.reverse_route)

    def sessions(self) -> list[str]:
        """A log does not say which side wrote it, so either side's name will do."""
        return [self.item.session] if self.item.session else [self.route, self.reverse_route]

    def _version(self) -> tuple[bytes, bytes]:
        """BeginString and ApplVerID."""
        defaults = self._reading.appl_ver_ids
        return self.get(8), self.get(1128) or (defaults.get(self.session, b"") if defaults else b"")

    @property
    def catalog(self) -> Catalog:
        self._catalog = self._catalog or standard_catalog(*self._version())
        return self._catalog

    def suitability(self) -> int:
        return self.catalog.suitability(*self._version(), self.msg_type)

    @property
    def name(self) -> str | None:
        known = self.catalog.messages.get(self.msg_type)
        return known.name if known else None

    @property
    def plan(self) -> Plan:
        self._plan = self._plan or self._reading.outlines.plan(
            self.outline, self.catalog, self.msg_type, self.unmasked, check=bool(self._given)
        )
        return self._plan

    @property
    def findings(self) -> Sequence[Finding]:
        """Empty unless a dictionary was given."""
        if self._given is None or self.item.is_excerpt:
            return ()
        if self._findings is None:
            fault = wire.framing_fault(self.item.message)
            self._findings = [Finding(f"garbled: {fault}")] if fault else []
            self._findings += map(self._describe, self.plan.defects(self.unmasked))
        return self._findings

    def _describe(self, defect: Defect) -> Finding:
        if defect.rule:
            text = f"reject {defect.reason:d} {defect.tag}: {self.name}: {in_words(defect.rule)}"
            return Finding(wire.shown(text.encode()), defect.reason, defect.tag)
        subject = self.catalog.label(defect.tag)
        if defect.reason in (Reason.VALUE_IS_INCORRECT, Reason.INVALID_MSG_TYPE):
            value = self.msg_type if defect.tag == 35 else self.values[defect.position]
            subject += "=" + wire.shown(value[:40])
        words = defect.reason.name.lower().replace("_", " ")
        where = f" in {self.name}" if self.name else ""
        text = f"reject {defect.reason:d} {defect.tag}: {words}: {subject}{where}"
        return Finding(wire.shown(text.encode()), defect.reason, defect.tag)
