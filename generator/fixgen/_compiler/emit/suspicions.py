"""The ways in which a rule can be broken, each as facts that must all hold.

A fact that is too much trouble is left out. That only makes the rule suspect more often, and the
runtime then evaluates it in full.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product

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
from fixgen._compiler.rules.literals import LISTS

_MOST_FOR_A_RULE = 16
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "in": "not in", "not in": "in"}


@dataclass(frozen=True, slots=True)
class Fact:
    """`relation` is present, absent, in, not in, an order, or else outside or length outside.

    Those two have a least and a most for `values`, either of which may be empty.
    """

    subject: Subject
    relation: str
    values: tuple[str, ...] = ()


Suspicion = tuple[Fact, ...]
_ALWAYS: list[Suspicion] = [()]


def suspicions_of(rule: Rule, is_required: Callable[[Subject], bool]) -> list[Suspicion]:
    finder = _Finder(is_required)
    subject, bounds = rule.subject, (rule.least or "", rule.most or "")
    if rule.demand in (Demand.REQUIRED, Demand.FORBIDDEN):
        breach = finder.presence(subject, rule.demand is Demand.FORBIDDEN)
    elif rule.demand is Demand.VALUES:
        breach = finder.value(subject, "not in", rule.values)
    else:
        relation = "outside" if rule.demand is Demand.RANGE else "length outside"
        breach = finder.value(subject, relation, bounds)
    return breach if rule.when is None else _all([breach, finder.ways(rule.when, True)])


def _any(alternatives: Iterable[list[Suspicion]]) -> list[Suspicion]:
    ways = list(dict.fromkeys(way for ways in alternatives for way in ways))
    return _ALWAYS if () in ways or len(ways) > _MOST_FOR_A_RULE else ways


def _all(conjuncts: Iterable[list[Suspicion]]) -> list[Suspicion]:
    result = _ALWAYS
    for ways in conjuncts:
        if len(result) * len(ways) <= _MOST_FOR_A_RULE:
            joined = (tuple(dict.fromkeys(left + right)) for left, right in product(result, ways))
            result = [way for way in joined if not _contradicts_itself(way)]
    return result


def _contradicts_itself(way: Suspicion) -> bool:
    absent = {fact.subject for fact in way if fact.relation == "absent"}
    return any(fact.relation == "present" and fact.subject in absent for fact in way)


class _Finder:
    def __init__(self, is_required: Callable[[Subject], bool]) -> None:
        self._is_required = is_required

    def presence(self, subject: Subject, present: bool) -> list[Suspicion]:
        if self._is_required(subject):
            return _ALWAYS if present else []
        return [(Fact(subject, "present" if present else "absent"),)]

    def value(self, subject: Subject, relation: str, values: tuple[str, ...]) -> list[Suspicion]:
        is_probed = subject.field.kind not in LISTS or relation == "length outside"
        facts: Suspicion = (Fact(subject, relation, values),) if is_probed else ()
        return _all([self.presence(subject, True), [facts]])

    def ways(self, test: Expression, holds: bool) -> list[Suspicion]:
        """In which the test can hold, or can fail."""
        match test:
            case Present(subjects):
                return (_any if holds else _all)(self.presence(s, holds) for s in subjects)
            case Comparison(subject, operator, str(value)):
                relation = {"==": "in", "!=": "not in"}.get(operator, operator)
                return self._compared(subject, relation, (value,), holds)
            case Among(subject, values):
                return self._compared(subject, "in", values, holds)
            case Comparison(subject, _, Subject() as other) if holds:
                return _all([self.presence(subject, True), self.presence(other, True)])
            case InEntry(counter) if holds:
                return self.presence(counter, True)
            case Not(operand):
                return self.ways(operand, not holds)
            case And(operands) | Or(operands):
                join = _all if isinstance(test, And) == holds else _any
                return join(self.ways(operand, holds) for operand in operands)
        return _ALWAYS

    def _compared(
        self, subject: Subject, relation: str, values: tuple[str, ...], holds: bool
    ) -> list[Suspicion]:
        if holds:
            return self.value(subject, relation, values)
        opposite = self.value(subject, _OPPOSITES[relation], values)
        return _any([self.presence(subject, False), opposite])
