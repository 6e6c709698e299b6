"""How a message's rules changed, and whether a message that was valid may now break one."""

from __future__ import annotations

from collections.abc import Iterator

from fixgen._compiler.model import (
    Among,
    And,
    Comparison,
    Demand,
    Dictionary,
    Expression,
    Member,
    Message,
    Not,
    Or,
    Present,
    Rule,
)
from fixgen._compiler.rules.limits import is_below
from fixgen._compiler.rules.literals import LISTS
from fixgen._compiler.rules.logic import needs_one_of
from fixgen._compiler.rules.words import in_words

_ORDERS = {"<": "<", "<=": "<=", ">": ">", ">=": ">=", "!=": "<>"}  # that each relation admits


def changed_rules(old: Message, new: Message, owner: Dictionary) -> Iterator[tuple[str, bool]]:
    """Each change in words, and whether it breaks the wire. `owner` has the old message."""
    removed = [rule for rule in old.rules if rule not in new.rules]
    for rule in (rule for rule in new.rules if rule not in old.rules):
        breaks = not _held(rule, old, owner)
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


def _held(rule: Rule, old: Message, owner: Dictionary) -> bool:
    """Whether all that was valid keeps the rule. It may say no where that is hard to show."""
    members = (*owner.header.members, *old.body.members, *owner.trailer.members)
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
    return low is not None and high is not None and not is_below(high, low)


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
    if isinstance(second, Or) and any(_implies(first, operand) for operand in second.operands):
        return True
    if isinstance(first, And):
        return any(_implies(operand, second) for operand in first.operands)
    return _is_narrower(first, second)


def _is_narrower(first: Expression, second: Expression) -> bool:
    match first, second:
        case Not(inner), Not(other):
            return _implies(other, inner)
        case _, Present(subjects):
            return needs_one_of(first, subjects)
        case Among(subject, values), Among(same, others) if subject == same:
            return set(values) <= set(others)
        case Among(subject, values), Comparison(same, relation, str(bound)) if subject == same:
            return subject.field.kind not in LISTS and all(
                _order(value, bound) in _ORDERS[relation] for value in values
            )
        case Comparison(subject, own, str(value)), Comparison(same, relation, str(bound)):
            # All that `own` admits lies on its side of the bound, except perhaps its end.
            side, end = _ORDERS[own].strip("="), _order(value, bound)
            return (
                subject == same
                and own != "!="
                and side in _ORDERS[relation]
                and (end == side or (end == "=" and (own == side or end in _ORDERS[relation])))
            )
    return False


def _order(left: str, right: str) -> str:
    return "<" if is_below(left, right) else ">" if is_below(right, left) else "="


def _as_set(test: Expression) -> Expression:
    match test:
        case Comparison(subject, "==", str(value)):
            return Among(subject, (value,))
    return test
