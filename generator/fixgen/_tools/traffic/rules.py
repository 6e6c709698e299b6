"""Whether a well-formed message keeps its rules. It gives the engine's verdicts."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any, Protocol

from fixgen._compiler.model import (
    Among,
    And,
    Comparison,
    Demand,
    Expression,
    InEntry,
    Not,
    Or,
    Present,
    Rule,
    Subject,
)
from fixgen._compiler.rules.literals import LISTS, NUMBERS, TIMES
from fixgen._tools.fix import wire

_RELATIONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class Placed(Protocol):
    """A field in its message or entry."""

    @property
    def raw(self) -> wire.RawField: ...

    @property
    def entries(self) -> Sequence[Sequence[Placed]] | None: ...


_Levels = tuple[Mapping[int, Placed], ...]  # the message, and the entries in hand


def broken_rules(rules: Sequence[Rule], fields: Sequence[Placed]) -> Iterator[Rule]:
    message = _entered((), fields)
    for rule in rules:
        if any(_is_broken(rule, levels) for levels in _entries(message, rule.groups)):
            yield rule


def _entered(levels: _Levels, fields: Sequence[Placed]) -> _Levels:
    return (*levels, {field.raw.tag: field for field in fields})


def _entries(levels: _Levels, counters: Sequence[Subject]) -> Iterator[_Levels]:
    if not counters:
        yield levels
    elif counter := levels[counters[0].depth].get(counters[0].tag):
        for entry in counter.entries or ():
            yield from _entries(_entered(levels, entry), counters[1:])


def _comparable(subject: Subject, text: bytes) -> Any:
    if subject.field.kind in NUMBERS:
        return Decimal(text.decode())
    if subject.field.kind in TIMES:
        whole, _, fraction = text.partition(b".")
        return whole, fraction.rstrip(b"0")
    return text


def _values(subject: Subject, levels: _Levels) -> list[Any]:
    """None if the field is absent, and several if it is a list."""
    if (field := levels[subject.depth].get(subject.tag)) is None:
        return []
    items = field.raw.value.split(b" ") if subject.field.kind in LISTS else [field.raw.value]
    return [_comparable(subject, item) for item in items]


def _stated(subject: Subject, *texts: str) -> list[Any]:
    return [_comparable(subject, text.encode()) for text in texts]


def _holds(test: Expression, levels: _Levels) -> bool:
    match test:
        case Present(subjects):
            return any(subject.tag in levels[subject.depth] for subject in subjects)
        case Comparison(subject, relation, other):
            own = _values(subject, levels)
            others = _stated(subject, other) if isinstance(other, str) else _values(other, levels)
            outcomes = [_RELATIONS[relation](left, right) for left in own for right in others]
            return bool(outcomes) and (all if relation == "!=" else any)(outcomes)
        case Among(subject, values):
            return not set(_values(subject, levels)).isdisjoint(_stated(subject, *values))
        case InEntry(counter, number, condition):
            entries = enumerate(_entries(levels, [counter]), 1)
            return any(number in (0, at) and _holds(condition, entry) for at, entry in entries)
        case Not(operand):
            return not _holds(operand, levels)
        case And(operands):
            return all(_holds(operand, levels) for operand in operands)
        case Or(operands):
            return any(_holds(operand, levels) for operand in operands)


def _is_broken(rule: Rule, levels: _Levels) -> bool:
    subject = rule.subject
    field = levels[subject.depth].get(subject.tag)
    if (field is None) != (rule.demand is Demand.REQUIRED):
        return False
    if rule.when is not None and not _holds(rule.when, levels):
        return False
    if field is None or rule.demand is Demand.FORBIDDEN:
        return True
    if rule.demand is Demand.VALUES:
        return not set(_values(subject, levels)).issubset(_stated(subject, *rule.values))
    if rule.demand is Demand.LENGTH:
        size = len(field.raw.value)
        return not int(rule.least or 0) <= size <= int(rule.most or size)
    value = _comparable(subject, field.raw.value)
    least, most = (_stated(subject, b)[0] if b else value for b in (rule.least, rule.most))
    return not least <= value <= most
