"""Rules as sentences, for rejects, comments and documents."""

from __future__ import annotations

from collections.abc import Sequence

from fixgen._compiler.model import (
    Among,
    And,
    Comparison,
    Demand,
    Expression,
    InEntry,
    Kind,
    Not,
    Or,
    Present,
    Rule,
    Subject,
)
from fixgen._compiler.rules.literals import LISTS, TIMES

_EQUALITY = {"==": "is", "!=": "is other than"}
_ORDER = {"<": "is below", "<=": "is at most", ">": "is above", ">=": "is at least"}
_TIME_ORDER = {"<": "is before", "<=": "is not after", ">": "is after", ">=": "is not before"}


def in_words(rule: Rule) -> str:
    """Such as "Price(44) is required when OrdType(40) is Limit(2)": plain text, with no stop."""
    text = f"{_label(rule.subject)} {_demand(rule)}"
    if rule.when is not None:
        text += f" when {_condition(rule.when)}"
    if rule.groups:
        text = f"In each entry of {_label(rule.groups[-1])}, {text}"
    return text


def _label(subject: Subject) -> str:
    return f"{subject.field.base_name or subject.field.name}({subject.tag})"


def _value(subject: Subject, wire: str) -> str:
    name = next((value.name for value in subject.field.values if value.wire == wire), "")
    if name.isupper():
        name = name.title().replace("_", "")
    if name:
        return f"{name}({wire})"
    return f'"{wire}"' if subject.field.kind in (Kind.TEXT, Kind.MULTI_TEXT) else wire


def _either(subject: Subject, wires: Sequence[str]) -> str:
    *others, last = (_value(subject, wire) for wire in wires)
    return f"{', '.join(others)} or {last}" if others else last


def _bounds(rule: Rule) -> str:
    if rule.least is None:
        return f"at most {rule.most}"
    if rule.most is None:
        return f"at least {rule.least}"
    return (
        f"exactly {rule.most}" if rule.least == rule.most else f"from {rule.least} to {rule.most}"
    )


def _demand(rule: Rule) -> str:
    if rule.demand is Demand.LENGTH:
        return f"must have {_bounds(rule)} character{'s' * ((rule.most or rule.least) != '1')}"
    if rule.demand is Demand.RANGE:
        return f"must be {_bounds(rule)}"
    if rule.demand is Demand.VALUES:
        verb = "may hold only" if rule.subject.field.kind in LISTS else "must be"
        return f"{verb} {_either(rule.subject, rule.values)}"
    return "is required" if rule.demand is Demand.REQUIRED else "is not allowed"


def _comparison(test: Comparison) -> str:
    kind, other = test.subject.field.kind, test.other
    verbs = _EQUALITY | (_TIME_ORDER if kind in TIMES else _ORDER)
    if kind in LISTS:
        verbs = {"==": "includes", "!=": "is given without"}
    named = _label(other) if isinstance(other, Subject) else _value(test.subject, other)
    return f"{_label(test.subject)} {verbs[test.operator]} {named}"


def _condition(test: Expression, *, nested: bool = False) -> str:
    match test:
        case Present(subjects, component):
            return f"{component or _label(subjects[0])} is present"
        case Not(Present(subjects, component)):
            return f"{component or _label(subjects[0])} is absent"
        case Comparison():
            return _comparison(test)
        case Among(subject, values):
            verb = "includes" if subject.field.kind in LISTS else "is"
            return f"{_label(subject)} {verb} {_either(subject, values)}"
        case Not(operand):
            text = f"it is not so that {_condition(operand, nested=True)}"
        case InEntry(counter, number, condition):
            entry = f"entry {number}" if number else "some entry"
            text = f"in {entry} of {_label(counter)}, {_condition(condition, nested=True)}"
        case And(operands) | Or(operands):
            word = " and " if isinstance(test, And) else " or "
            text = word.join(_condition(operand, nested=True) for operand in operands)
    return f"({text})" if nested else text
