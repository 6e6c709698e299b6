"""The settings that are mixed, and a small sample in which every two of them meet."""

from __future__ import annotations

import random
from itertools import combinations, product
from typing import NamedTuple

from chaos.ledger import Terms


class Mix(NamedTuple):
    role: str
    workers: int
    handler_threads: int
    outbound_throttle: str
    inbound_throttle: str
    boundary: bool
    reset: str
    store: str
    scheduled: bool = False  # posted functions forward the messages, and timers send more
    checked: bool = False  # the handler has should_send

    def __str__(self) -> str:
        return ",".join(map(str, self))

    @property
    def terms(self) -> Terms:
        return Terms(
            rejects=self.inbound_throttle == "Reject",
            throttled_sends=self.outbound_throttle in ("Reject", "Disconnect"),
            losses=self.boundary or self.reset != "never" or self.store in ("numbers", "memory"),
            survives_kills=self.store != "memory",
        )


ACTIONS = ("none", "Wait", "Reject", "Disconnect")
CHOICES: tuple[tuple[object, ...], ...] = (
    ("echo", "router"),
    (1, 2),
    (0, 2),
    ACTIONS,
    ACTIONS,
    (False, True),
    ("never", "by_peer", "OnLogon", "OnLogout", "OnDisconnect"),
    ("journal", "synced", "numbers", "memory", "own"),
    (False, True),
    (False, True),
)
ALL = [Mix._make(values) for values in product(*CHOICES)]


def pairs_in(mix: Mix) -> set[tuple[tuple[int, object], ...]]:
    return set(combinations(enumerate(mix), 2))


def covering_pairs(seed: int) -> list[Mix]:
    chance = random.Random(seed)
    sample: list[Mix] = []
    missing: set[tuple[tuple[int, object], ...]] = {
        ((one, first), (other, second))
        for one, other in combinations(range(len(CHOICES)), 2)
        for first, second in product(CHOICES[one], CHOICES[other])
    }
    while missing:
        best = max(chance.sample(ALL, 300), key=lambda mix: len(pairs_in(mix) & missing))
        if pairs_in(best) & missing:
            sample.append(best)
            missing -= pairs_in(best)
    return sample


def losing_nothing() -> list[Mix]:
    """Few random mixes allow no loss at all, and those are judged most strictly."""
    return [mix for mix in ALL if mix.terms == Terms()]
