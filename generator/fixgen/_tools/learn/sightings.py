"""How often something was seen, and where first."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple, TypeVar

_Key = TypeVar("_Key", bound=Hashable)


class Seen(NamedTuple):
    """How often, and where first. `first` counts the messages before that place."""

    times: int
    first: int
    place: str

    def joined(self, other: Seen | None) -> Seen:
        if other is None:
            return self
        _, first, place = self if self.first < other.first else other
        return Seen(self.times + other.times, first, place)

    def told(self, verb: str = "seen") -> str:
        times = "once," if self.times == 1 else f"{self.times:,} times, first"
        return f"{verb} {times} at {self.place}"


class Sightings(dict[_Key, Seen]):
    def note(self, key: _Key, seen: Seen) -> None:
        self[key] = seen.joined(self.get(key))
