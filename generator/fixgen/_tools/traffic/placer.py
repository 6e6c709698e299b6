"""Places the fields of a message whose structure is sound, several times faster than a Walk."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from fixgen._compiler.model import Field
from fixgen._tools.fix import wire
from fixgen._tools.traffic.catalog import Catalog, Layout


@dataclass(frozen=True, slots=True, eq=False)
class Place:
    """A tag in its scope. Many messages share one, so it is compared by identity."""

    catalog: Catalog
    definition: Field | None
    text: bytes
    depth: int
    starts_entry: bool = False
    is_counter: bool = False


class _Places(dict[int, Place]):
    """A layout's places by tag, made as they are needed."""

    def __init__(self, catalog: Catalog, layout: Layout, depth: int) -> None:
        self._catalog = catalog
        self._layout = layout
        self._depth = depth

    def __missing__(self, tag: int) -> Place:
        slot = self._layout.slots[tag]
        member, is_first = self._layout.members[slot], self._depth > 0 and slot == 0
        place = Place(
            self._catalog, member.field, b"%d" % tag, self._depth, is_first, bool(member.entry)
        )
        self[tag] = place
        return place


_places_of = lru_cache(maxsize=4096)(_Places)


@lru_cache(maxsize=4096)
def _stray(catalog: Catalog, text: bytes, depth: int) -> Place:
    return Place(catalog, catalog.fields.get(wire.to_tag(text)), text, depth)


@lru_cache(maxsize=4096)
def _is_complete(layout: Layout, taken: int) -> bool:
    tags = {tag for tag, slot in layout.slots.items() if taken >> slot & 1}
    return not layout.missing(tags)


def place_fields(
    catalog: Catalog,
    msg_type: bytes,
    tags: Sequence[int],
    texts: Sequence[bytes],
    values: Sequence[bytes],
    *,
    check: bool,
) -> tuple[list[Place], list[int]] | None:
    """The places, and the positions of tags that have none. None if anything else is unusual."""
    layout = catalog.layout(msg_type)
    slots, known = layout.slots, _places_of(catalog, layout, 0)
    taken = 0  # a bit for each slot of the message, or of the latest entry
    remaining = section = placed_strays = 0
    outer: list[tuple[Layout, _Places, int, int]] = []
    places: list[Place] = []
    strays: list[int] = []
    for at, tag in enumerate(tags):
        slot = slots.get(tag)
        if slot is None and all(tag not in level[0].slots for level in outer):
            strays.append(at)
            continue
        while outer and (slot is None or not (slot or remaining)):
            if remaining or (check and taken and not _is_complete(layout, taken)):
                return None
            layout, known, taken, remaining = outer.pop()
            slots = layout.slots
            slot = slots.get(tag)
        if slot is None:
            return None
        if len(places) < at:
            if not taken:
                return None
            places += (_stray(catalog, texts[s], len(outer)) for s in strays[placed_strays:])
            placed_strays = len(strays)
        if not outer:
            if taken >> slot & 1 or layout.sections[slot] < section:
                return None
            section = layout.sections[slot]
        elif slot == 0:
            if check and taken and not _is_complete(layout, taken):
                return None
            taken, remaining = 0, remaining - 1
        elif taken >> slot or not taken:
            return None
        taken |= 1 << slot
        places.append(place := known[tag])
        if place.is_counter:
            outer.append((layout, known, taken, remaining))
            layout = layout.entry(layout.members[slot])
            slots, known = layout.slots, _places_of(catalog, layout, len(outer))
            taken, remaining = 0, wire.to_number(values[at]) or 0
    if outer or len(places) < len(tags) or (check and not _is_complete(layout, taken)):
        return None
    return places, strays
