"""The perfect hash from tag to slot that `Scope::slot_of` in the runtime evaluates."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

_FIRST_MULTIPLIER = 0x9E3779B97F4A7C15
_WORD = 2**64 - 1


@dataclass(frozen=True, slots=True)
class PerfectHash:
    multiplier: int
    mask: int
    table: tuple[int, ...]  # mask + 1 slots, then a displacement for each bucket


def _place(tags: Sequence[int], multiplier: int, size: int) -> tuple[int, ...] | None:
    mask = size - 1
    buckets: dict[int, list[tuple[int, int]]] = {}
    for slot, tag in enumerate(tags):
        mixed = tag * multiplier
        buckets.setdefault(mixed >> 48 & mask // 4, []).append((mixed >> 32 & mask, slot))

    table = [0] * (size + size // 4)
    taken: set[int] = set()
    for bucket, keys in sorted(buckets.items(), key=lambda item: -len(item[1])):
        homes = {home for home, _ in keys}
        if len(homes) < len(keys):
            return None
        for shift in range(size):
            if taken.isdisjoint([home ^ shift for home in homes]):
                break
        else:
            return None
        table[size + bucket] = shift
        for home, slot in keys:
            taken.add(home ^ shift)
            table[home ^ shift] = slot
    return tuple(table)


def perfect_hash(tags: Sequence[int]) -> PerfectHash:
    """Tags fall into buckets; each bucket, largest first, is displaced until it fits."""
    size = max(4, 1 << (len(tags) * 5 // 4).bit_length())
    multiplier = _FIRST_MULTIPLIER
    while (table := _place(tags, multiplier, size)) is None:
        multiplier = (multiplier * 6364136223846793005 + 2) & _WORD
    return PerfectHash(multiplier, size - 1, table)
