"""Settles the lengths and ranges that several rules give one field."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from fixgen._compiler.rules.literals import plain_number
from fixgen._compiler.rules.logic import Test, any_of, negated


class Limit(NamedTuple):
    when: Test
    least: str | None
    most: str | None


def is_below(left: str | None, right: str | None) -> bool:
    """For two numbers, or two times of one kind. False if either is missing."""
    if left is None or right is None:
        return False
    if plain_number(left) and plain_number(right):
        return Fraction(left) < Fraction(right)
    return left.ljust(len(right), "0") < right.ljust(len(left), "0")


def settled(limits: Sequence[Limit]) -> Iterator[Limit]:
    """A bound replaces any before it, and one with a condition does so while that holds."""
    general = [limit for limit in reversed(limits) if limit.when is True]
    special = [limit for limit in limits if not isinstance(limit.when, bool)]
    least = next((limit.least for limit in general if limit.least is not None), None)
    most = next((limit.most for limit in general if limit.most is not None), None)
    lowered = any_of(limit.when for limit in special if is_below(limit.least, least))
    raised = any_of(limit.when for limit in special if is_below(most, limit.most))
    if lowered == raised:
        usual = [Limit(negated(lowered), least, most)]
    else:
        usual = [Limit(negated(lowered), least, None), Limit(negated(raised), None, most)]
    yield from (limit for limit in usual if limit.least or limit.most)
    yield from special
