"""Finds the perfect hashes that the runtime's `PerfectHash` evaluates."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

_BUCKET_FACTOR = 0x9E3779B97F4A7C15
_WORD = 2**64 - 1


@dataclass(frozen=True, slots=True)
class PerfectHash:
    factors: tuple[int, ...]
    indexes: tuple[int, ...]
    bucket_shift: int
    place_shift: int


def key_of(text: str) -> int:
    """The first eight bytes as a word, like the runtime's function of this name."""
    return int.from_bytes(text.encode()[:8], "little")


def _factors() -> Iterator[int]:
    factor = _BUCKET_FACTOR
    while True:
        factor = (factor * 6364136223846793005 + 2) & _WORD
        yield factor


def _try(indexes: dict[int, int], bits: int) -> PerfectHash | None:
    bucket_shift, place_shift = 66 - bits, 64 - bits
    buckets: dict[int, list[int]] = {}
    for key in indexes:
        buckets.setdefault((key * _BUCKET_FACTOR & _WORD) >> bucket_shift, []).append(key)

    factors = [0] * (1 << bits - 2)
    placed: dict[int, int] = {}
    for bucket, keys in sorted(buckets.items(), key=lambda item: -len(item[1])):
        for factor in itertools.islice(_factors(), 1000):
            places = {(key * factor & _WORD) >> place_shift: indexes[key] for key in keys}
            if len(places) == len(keys) and placed.keys().isdisjoint(places):
                break
        else:
            return None
        factors[bucket] = factor
        placed |= places
    by_place = tuple(placed.get(place, 0) for place in range(1 << bits))
    return PerfectHash(tuple(factors), by_place, bucket_shift, place_shift)


def perfect_hash(keys: Sequence[int]) -> PerfectHash:
    """Keys fall into buckets, and each bucket, largest first, tries factors until it fits.

    A key that is repeated gets its first index.
    """
    indexes = {key: index for index, key in reversed(list(enumerate(keys)))}
    sizes = itertools.count(max(3, (len(keys) * 5 // 4).bit_length()))
    return next(found for bits in sizes if (found := _try(indexes, bits)))
