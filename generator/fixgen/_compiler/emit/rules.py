"""A message's rules as the runtime's tables; see its rule_tables.hpp."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from fixgen._compiler.emit.layout import Table
from fixgen._compiler.emit.probes import Probes
from fixgen._compiler.emit.suspicions import Suspicion, suspicions_of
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
from fixgen._compiler.rules.logic import subjects_of
from fixgen._compiler.rules.words import in_words

_MAX_SUSPICIONS = 64
_MAX_TEXT = 500  # it goes out in a reject
_OUTCOMES = {"<": 1, "==": 2, "<=": 3, ">": 4, "!=": 5, ">=": 6}
_REASONS = {1: "RequiredTagMissing", 2: "TagNotDefinedForMessageType", 5: "ValueIsIncorrect"}

Place = tuple[int, int, int]  # a RuleField: tag, slot and depth


@dataclass(frozen=True, slots=True)
class Test:
    op: str
    field: Place | None = None
    holds_if: int = 0
    number: int = 0
    text: str = ""
    other: Place | None = None
    size: int = 1


@dataclass(frozen=True, slots=True)
class Row:
    tests: list[Test]
    suspicions: int
    reason: str
    tag: int
    reads_header: bool
    text: str


@dataclass(frozen=True, slots=True)
class Screen:
    groups: list[Place]
    rows: list[Row]
    probes: Probes
    places: Places


class Places:
    """The slots of the fields of a message, and of the entries in hand."""

    def __init__(self, *tables: Table) -> None:
        self._tables = tables
        self._slots = [{s.member.field.tag: n for n, s in enumerate(t.slots)} for t in tables]

    def of(self, subject: Subject) -> Place:
        return subject.tag, self._slots[subject.depth][subject.tag], subject.depth

    def is_required(self, subject: Subject) -> bool:
        return self._tables[subject.depth].slots[self.of(subject)[1]].member.required

    def within(self, *counters: Subject) -> Places:
        tables = list(self._tables)
        for counter in counters:
            slots = tables[counter.depth].slots
            group = next(s.group for s in slots if s.member.field.tag == counter.tag)
            assert group is not None
            tables.append(group.table)
        return Places(*tables)


def _node(test: Test, *operands: list[Test]) -> list[Test]:
    if test.op in ("And", "Or") and len(operands) == 1:
        return operands[0]
    inner = [node for operand in operands for node in operand]
    return [replace(test, size=1 + len(inner)), *inner]


def _compare(subject: Subject, operator: str, other: Subject | str, places: Places) -> list[Test]:
    op = "Number" if subject.field.kind in (*NUMBERS, *TIMES) else "Text"
    test = Test(op, places.of(subject), _OUTCOMES[operator])
    if isinstance(other, Subject):
        return [replace(test, other=places.of(other))]
    return [replace(test, text=other)]


def _any_value(
    subject: Subject, join: str, operator: str, values: Sequence[str], places: Places
) -> list[Test]:
    tests = _node(Test(join), *(_compare(subject, operator, value, places) for value in values))
    return (
        _node(Test("AnyItem", places.of(subject)), tests) if subject.field.kind in LISTS else tests
    )


def _tests(test: Expression, places: Places) -> list[Test]:
    match test:
        case Present(subjects):
            return _node(Test("Or"), *([Test("Present", places.of(s))] for s in subjects))
        case Comparison(subject, operator, str(value)) if subject.field.kind in LISTS:
            among = Among(subject, (value,))
            return _tests(
                among if operator == "==" else And((Present((subject,)), Not(among))), places
            )
        case Comparison(subject, operator, other):
            return _compare(subject, operator, other, places)
        case Among(subject, values):
            return _any_value(subject, "Or", "==", values, places)
        case InEntry(counter, number, condition):
            inner = _tests(condition, places.within(counter))
            return _node(Test("InEntry", places.of(counter), number=number), inner)
        case Not(operand):
            return _node(Test("Not"), _tests(operand, places))
        case And(operands) | Or(operands):
            op = "And" if isinstance(test, And) else "Or"
            return _node(Test(op), *(_tests(operand, places) for operand in operands))


def _breach(rule: Rule, places: Places) -> list[Test]:
    subject = rule.subject
    bounds = [(op, bound) for op, bound in (("<", rule.least), (">", rule.most)) if bound]
    if rule.demand is Demand.VALUES:
        tests = _any_value(subject, "And", "!=", rule.values, places)
    elif rule.demand is Demand.RANGE:
        tests = _node(Test("Or"), *(_compare(subject, op, bound, places) for op, bound in bounds))
    elif rule.demand is Demand.LENGTH:
        sizes = ([Test("Size", places.of(subject), _OUTCOMES[op], int(n))] for op, n in bounds)
        tests = _node(Test("Or"), *sizes)
    else:
        present = Present((subject,))
        tests = _tests(present if rule.demand is Demand.FORBIDDEN else Not(present), places)
    return tests if rule.when is None else _node(Test("And"), tests, _tests(rule.when, places))


def _text(rule: Rule) -> str:
    text = "".join(c if c.isprintable() else " " for c in in_words(rule))
    return text if len(text) <= _MAX_TEXT else f"{text[:_MAX_TEXT]}..."


def screens_of(rules: Sequence[Rule], table: Table, body: range) -> list[Screen]:
    """`body` is the slots that lie between the header and the trailer."""
    screens = []
    message = Places(table)
    for groups, of_level in groupby(rules, key=lambda rule: rule.groups):
        places = message.within(*groups)
        batches: list[tuple[list[Row], list[Suspicion]]] = [([], [])]
        for rule in of_level:
            own = suspicions_of(rule, places.is_required)
            if len(batches[-1][1]) + len(own) > _MAX_SUSPICIONS:
                batches.append(([], []))
            rows, suspicions = batches[-1]
            read = (*groups, rule.subject, *subjects_of(rule.when))
            in_header = any(s.depth == 0 and places.of(s)[1] not in body for s in read)
            bits = (1 << len(own)) - 1 << len(suspicions)
            reason, tag = _REASONS[rule.reason], rule.subject.tag
            rows.append(Row(_breach(rule, places), bits, reason, tag, in_header, _text(rule)))
            suspicions += own
        counters = [places.of(counter) for counter in groups]
        screens += [Screen(counters, rows, Probes(all_), places) for rows, all_ in batches]
    return screens
