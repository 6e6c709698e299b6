"""Joins conditions, of which some are known to hold or to fail."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from fixgen._compiler.model import (
    Among,
    And,
    Comparison,
    Expression,
    InEntry,
    Not,
    Or,
    Present,
    Subject,
)

Test = Expression | bool


def negated(test: Test) -> Test:
    if isinstance(test, bool):
        return not test
    return test.operand if isinstance(test, Not) else Not(test)


def _joined(kind: type[And | Or], tests: Iterable[Test]) -> Test:
    decisive = kind is Or
    operands: dict[Expression, None] = {}
    for test in list(tests):
        if test is decisive:
            return decisive
        if not isinstance(test, bool):
            operands |= dict.fromkeys(test.operands if isinstance(test, kind) else (test,))
    return kind(tuple(operands)) if len(operands) > 1 else next(iter(operands), not decisive)


def all_of(tests: Iterable[Test]) -> Test:
    return _joined(And, tests)


def any_of(tests: Iterable[Test]) -> Test:
    return _joined(Or, tests)


def needs_one_of(test: Test, subjects: Iterable[Subject]) -> bool:
    """Whether it plainly cannot hold unless one of these fields is present."""
    among = set(subjects)
    match test:
        case Present(own):
            return among.issuperset(own)
        case Comparison(subject) | Among(subject) | InEntry(subject):
            return subject in among
        case And(operands):
            return any(needs_one_of(operand, among) for operand in operands)
        case Or(operands):
            return all(needs_one_of(operand, among) for operand in operands)
    return False


def subjects_of(test: Expression | None) -> Iterator[Subject]:
    match test:
        case Present(subjects):
            yield from subjects
        case Comparison(subject, _, other):
            yield from (subject, other) if isinstance(other, Subject) else (subject,)
        case Among(subject):
            yield subject
        case InEntry(counter, _, condition):
            yield counter
            yield from subjects_of(condition)
        case Not(operand):
            yield from subjects_of(operand)
        case And(operands) | Or(operands):
            for operand in operands:
                yield from subjects_of(operand)
