"""How a message's rules changed, and whether a message that was valid may now break one."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal, InvalidOperation

from fixgen._model import (
    Among,
    And,
    Comparison,
    Demand,
    Expression,
    Member,
    Message,
    Or,
    Present,
    Rule,
    Scope,
)
from fixgen._rules.words import in_words


def changed_rules(old: Message, new: Message, header: Scope) -> Iterator[tuple[str, bool]]:
    """Each change in words, and whether it breaks the wire. `header` is the old one."""
    removed = [rule for rule in old.rules if rule not in new.rules]
    for rule in (rule for rule in new.rules if rule not in old.rules):
        breaks = not _held(rule, old, header)
        earlier = [was for was in removed if _place(was) == _place(rule)]
        if was := min(earlier, key=lambda was: was.when != rule.when, default=None):
            removed.remove(was)
            yield f"rule changed: {in_words(rule)}; it was: {in_words(was)}", breaks
        else:
            yield f"rule added: {in_words(rule)}", breaks
    for rule in removed:
        yield f"rule removed: {in_words(rule)}", False


def _place(rule: Rule) -> tuple[object, ...]:
    return rule.groups, rule.subject, rule.demand


def _held(rule: Rule, old: Message, header: Scope) -> bool:
    """Whether all that was valid keeps the rule. It may say no where that is hard to show."""
    members = (*header.members, *old.body.members)
    for counter in rule.groups:
        group = _find(members, counter.tag)
        if not group or not group.entry:
            return True
        members = group.entry.members
    member = _find(members, rule.subject.tag)
    if rule.demand is Demand.REQUIRED:
        if member and member.required:
            return True
    elif member is None:
        return True
    if _needs_new_field(rule.when, {m.field.tag for m in members}, len(rule.groups)):
        return True
    stronger = [w for w in old.rules if _place(w) == _place(rule) and _implies(rule.when, w.when)]
    if rule.demand is Demand.VALUES:
        return any(set(was.values) <= set(rule.values) for was in stronger)
    has_least = any(_is_ordered(rule.least, was.least) for was in stronger)
    has_most = any(_is_ordered(was.most, rule.most) for was in stronger)
    return bool(stronger) and (has_least or not rule.least) and (has_most or not rule.most)


def _find(members: tuple[Member, ...], tag: int) -> Member | None:
    return next((member for member in members if member.field.tag == tag), None)


def _needs_new_field(test: Expression | None, tags: set[int], depth: int) -> bool:
    """Whether the condition is false unless its scope has a field that is none of `tags`."""
    match test:
        case Comparison(subject) | Among(subject):
            return subject.depth == depth and subject.tag not in tags
        case Present(subjects):
            return all(s.depth == depth and s.tag not in tags for s in subjects)
        case And(operands) | Or(operands):
            needs = (_needs_new_field(operand, tags, depth) for operand in operands)
            return any(needs) if isinstance(test, And) else all(needs)
    return False


def _is_ordered(low: str | None, high: str | None) -> bool:
    if low is None or high is None:
        return False
    try:
        return Decimal(low) <= Decimal(high)
    except InvalidOperation:
        return low <= high  # times sort as text


def _implies(first: Expression | None, second: Expression | None) -> bool:
    """No condition is one that always holds."""
    if second is None or first == second:
        return True
    if first is None:
        return False
    first, second = _as_set(first), _as_set(second)
    if isinstance(first, Or):
        return all(_implies(operand, second) for operand in first.operands)
    if isinstance(second, And):
        return all(_implies(first, operand) for operand in second.operands)
    if isinstance(first, Among) and isinstance(second, Among):
        return first.subject == second.subject and set(first.values) <= set(second.values)
    if isinstance(first, And):
        return any(_implies(operand, second) for operand in first.operands)
    return isinstance(second, Or) and any(_implies(first, operand) for operand in second.operands)


def _as_set(test: Expression) -> Expression:
    match test:
        case Comparison(subject, "==", str(value)):
            return Among(subject, (value,))
    return test
