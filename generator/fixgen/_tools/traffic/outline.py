"""What follows from a message's tags alone. Traffic repeats itself, so that is remembered."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache

from fixgen._tools.fix import wire
from fixgen._tools.traffic.catalog import Catalog
from fixgen._tools.traffic.plan import Plan

_SECRETS = frozenset({89, 91, 554, 925, 1402, 1404})
_RAW_DATA = 96  # a secret in a Logon or a UserRequest
_MAX_FIELDS = 120_000  # in all outlines and plans, each of which takes some hundred bytes
_to_tag = lru_cache(maxsize=8192)(wire.to_tag)


def secret_tags_of(msg_type: bytes, others: Collection[int]) -> frozenset[int]:
    return _SECRETS.union(others, [_RAW_DATA] if msg_type in (b"A", b"BE") else ())


class Outline:
    def __init__(self, key: bytes, secret_tags: Collection[int], data_tags: set[int]) -> None:
        self.texts = texts = key.split(wire.SOH)
        self.tags = list(map(_to_tag, texts))
        self.first = dict(zip(reversed(self.tags), reversed(range(len(texts))), strict=True))
        self.has_data = not data_tags.isdisjoint(self.first)
        self.counters: dict[Catalog, list[int]] = {}
        self.plans: dict[tuple[object, ...], Plan] = {}
        self.raw_form = (key + wire.SOH).replace(b"%", b"%%").replace(wire.SOH, b"=%s|")
        self._secret_tags = secret_tags
        # A misspelt tag, such as 0554, still holds the secret.
        self._meant: Sequence[int | None] = self.tags
        if 0 in self.first:
            self._meant = [wire.to_number(text.strip()) for text in texts]
        self.may_have_secrets = not secret_tags_of(b"A", secret_tags).isdisjoint(self._meant)

    def secrets(self, msg_type: bytes) -> list[int]:
        secret = secret_tags_of(msg_type, self._secret_tags)
        return [at for at, tag in enumerate(self._meant) if tag in secret]


class Outlines(dict[bytes, Outline]):
    """By their tags, with SOH between. All are forgotten when there are too many."""

    def __init__(self, secret_tags: Collection[int], data_tags: set[int]) -> None:
        self._secret_tags = secret_tags
        self._data_tags = data_tags
        self._size = 0

    def __missing__(self, key: bytes) -> Outline:
        outline = Outline(key, self._secret_tags, self._data_tags)
        self._make_room(len(outline.tags) + len(key) // 100)
        self[key] = outline
        return outline

    def plan(
        self,
        outline: Outline,
        catalog: Catalog,
        msg_type: bytes,
        values: Sequence[bytes],
        *,
        check: bool,
    ) -> Plan:
        """Beside the tags, only the MsgType and the groups' counts decide where fields belong."""
        if (counters := outline.counters.get(catalog)) is None:
            counters = [at for at, tag in enumerate(outline.tags) if tag in catalog.counters]
            outline.counters[catalog] = counters
        key = (catalog, msg_type, *map(values.__getitem__, counters))
        if (plan := outline.plans.get(key)) is None:
            self._make_room(len(values) + sum(map(len, values)) // 100)
            plan = Plan(catalog, msg_type, outline.tags, outline.texts, values, check=check)
            outline.plans[key] = plan
        return plan

    def _make_room(self, size: int) -> None:
        if self._size > _MAX_FIELDS:
            self.clear()
            self._size = 0
        self._size += size
