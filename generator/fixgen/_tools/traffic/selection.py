"""Which messages and events to show."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase

from fixgen._tools.traffic.message import Message
from fixgen._tools.traffic.sources import Item


@dataclass(frozen=True, slots=True)
class Selection:
    """Every test must pass. Of several sessions, types, or values of one tag, any will do."""

    sessions: tuple[str, ...]
    types: frozenset[str]
    tags: dict[str, set[bytes | None]]  # by number or lower-case name; None is any value
    since: int | None
    until: int | None

    def __bool__(self) -> bool:
        return bool(self.sessions or self.types or self.tags or self.since or self.until)

    def admits_time(self, item: Item) -> bool:
        if item.time is None:
            return self.since is None and self.until is None
        return (self.since is None or item.time >= self.since) and (
            self.until is None or item.time < self.until
        )

    def may_admit(self, message: bytes) -> bool:
        """A test that spares most messages the split. Logons pass, as they name the version."""
        return b"\x0135=A\x01" in message or all(
            any(value is None or value in message for value in wanted)
            for wanted in self.tags.values()
        )

    def admits_event(self, item: Item) -> bool:
        return not self.types and not self.tags and self._admits_session([item.session])

    def admits(self, message: Message) -> bool:
        return (
            self._admits_session(message.sessions())
            and self._admits_type(message)
            and all(self._has(message, tag, wanted) for tag, wanted in self.tags.items())
        )

    def _admits_session(self, names: Iterable[str]) -> bool:
        return not self.sessions or any(
            name == pattern or fnmatchcase(name, pattern)
            for name in names
            for pattern in self.sessions
        )

    def _admits_type(self, message: Message) -> bool:
        if not self.types or message.msg_type.decode("latin-1") in self.types:
            return True
        # Looking a name up loads a dictionary, which a filter of plain MsgTypes can do without.
        names = [name.lower() for name in self.types if len(name) > 2]
        return bool(names) and (message.name or "").lower() in names

    @staticmethod
    def _has(message: Message, tag: str, wanted: set[bytes | None]) -> bool:
        number = int(tag) if tag.isdecimal() else message.catalog.tags_by_name.get(tag)
        found = set(message.get_all(number or -1))
        return bool(found) and (None in wanted or not found.isdisjoint(wanted))
