"""The looks at single fields by which the runtime clears suspicions; see its rule_tables.hpp."""

from __future__ import annotations

import math
import operator
from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

from fixgen._compiler.emit.suspicions import Fact, Suspicion
from fixgen._compiler.model import Kind, Subject
from fixgen._compiler.rules.literals import CHARACTERS, NUMBERS

_MOST_TEXTS = 4  # that are each worth a probe
_LONGEST = 2**31
_SCALE = 10**9  # finer than eight bytes of text can tell
_LAST_KEY = 2**64 - 1
_NO_KEYS = (_LAST_KEY, 0)
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}

Ranges = tuple[tuple[int, int], ...]  # the least key and the spread, by the count of digits


def _key(text: str, filler: bytes = b"\0") -> int:
    return int.from_bytes(text.encode()[:8].ljust(8, filler))


def _text(scaled: int, digits: int) -> str:
    whole, fraction = divmod(scaled, _SCALE)
    return f"{whole:0{digits}}.{fraction:09}"


def _keys_between(least: int | None, most: int | None, digits: int) -> tuple[int, int]:
    """Keys that only such numbers have, of those with so many digits before the point."""
    least, limit = max(least or 0, 0), 10**digits * _SCALE
    if digits == 0 or least >= limit or (most is not None and (most < 0 or digits == 8)):
        return _NO_KEYS
    shortest = _text(least, digits).rstrip("0").rstrip(".")
    first = _key(shortest) + (len(shortest) > 8)
    # The SOH that ends a value sorts before any digit.
    last = _LAST_KEY if most is None or most >= limit else _key(_text(most, digits)[:7] + "\x01")
    return (first, last - first) if first <= last else _NO_KEYS


def _refuting_ranges(fact: Fact) -> Ranges:
    """Of the numbers of which the fact is false."""
    first, last = (Fraction(v) * _SCALE if v else None for v in (fact.values[0], fact.values[-1]))
    least = most = None
    if first is not None and fact.relation in ("<", "<=", "outside"):
        least = math.floor(first) + 1 if fact.relation == "<=" else math.ceil(first)
    if last is not None and fact.relation in (">", ">=", "outside"):
        most = math.ceil(last) - 1 if fact.relation == ">=" else math.floor(last)
    return tuple(_keys_between(least, most, digits) for digits in range(9))


def _ranges_of(value: str) -> Ranges:
    """Of just this value."""
    first, last = (_key(f"{value}\x01", filler) for filler in (b"\0", b"\xff"))
    return ((first, last - first),) * 9


def _refuting_bytes(fact: Fact) -> set[int]:
    """The first bytes that show the fact to be false."""
    firsts = {value.encode()[0] for value in fact.values}
    if fact.relation == "in":
        can_tell = b"123456789" if fact.subject.field.kind in NUMBERS else range(256)
        return set(can_tell) - firsts
    if fact.relation == "not in":
        return firsts
    return {byte for byte in range(256) if not _ORDERS[fact.relation](byte, min(firsts))}


class Probes:
    """Each maps what is looked at to the suspicions that it clears, a bit for each."""

    def __init__(self, suspicions: Sequence[Suspicion]) -> None:
        self.suspicions = (1 << len(suspicions)) - 1
        self.presences: dict[Subject, list[int]] = defaultdict(lambda: [0, 0])  # absent, present
        self.sizes: dict[tuple[Subject, int, int], int] = defaultdict(int)
        self.ranges: dict[tuple[Subject, Ranges], int] = defaultdict(int)
        self._bytes: dict[Subject, list[int]] = defaultdict(lambda: [0] * 256)
        for number, suspicion in enumerate(suspicions):
            # A probe of a value also clears where the field is absent.
            probed = {fact.subject for fact in suspicion if self._add(fact, 1 << number)}
            for fact in suspicion:
                if fact.relation in ("present", "absent") and fact.subject not in probed:
                    self.presences[fact.subject][fact.relation == "absent"] |= 1 << number

    @property
    def bytes(self) -> list[tuple[Subject, int, dict[int, int]]]:
        """For each field: what most first bytes clear, and what the others do."""
        usual = {s: Counter(row).most_common(1)[0][0] for s, row in self._bytes.items()}
        return [
            (s, usual[s], {byte: bits for byte, bits in enumerate(row) if bits != usual[s]})
            for s, row in self._bytes.items()
        ]

    def _add(self, fact: Fact, bit: int) -> bool:
        """Whether there is a probe of a value for it."""
        subject, relation, kind = fact.subject, fact.relation, fact.subject.field.kind
        is_plain = kind in NUMBERS or kind is Kind.TEXT
        if relation in ("present", "absent"):
            return False
        if relation == "length outside":
            least, most = int(fact.values[0] or 0), int(fact.values[1] or _LONGEST)
            self.sizes[subject, least, most - least] |= bit
        elif kind in CHARACTERS or (is_plain and relation == "in"):
            for byte in (refuting := _refuting_bytes(fact)):
                self._bytes[subject][byte] |= bit
            return bool(refuting)
        elif is_plain and relation == "not in":
            short = [value for value in fact.values if len(value.encode()) < 8]
            for value in short[:_MOST_TEXTS]:
                self.ranges[subject, _ranges_of(value)] |= bit
            return bool(short)
        elif kind in NUMBERS:
            self.ranges[subject, _refuting_ranges(fact)] |= bit
        else:
            return False
        return True
