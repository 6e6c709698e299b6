"""Gathers the rules that a file or an overlay hangs on members into each message's list."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import reduce
from typing import NamedTuple

from fixgen._compiler.diagnostics import Diagnostics, Place
from fixgen._compiler.model import Demand, Field, Present, Rule, Scope, Subject
from fixgen._compiler.rules import literals
from fixgen._compiler.rules.binder import Binder
from fixgen._compiler.rules.limits import Limit, is_below, settled
from fixgen._compiler.rules.logic import Test, all_of, any_of, needs_one_of, negated
from fixgen._compiler.rules.syntax import BeyondMessageError, ConditionError, parse
from fixgen._compiler.rules.vocabulary import Level, Vocabulary, identifier
from fixgen._compiler.source import (
    MAX_COMPONENT_DEPTH,
    Choice,
    ComponentRef,
    FieldDef,
    GroupRef,
    MessageDef,
    Ref,
    RuleDef,
    Source,
)

MAX_SIZE = 1_000_000  # of the rules of all messages, written out: about their characters
MAX_VALUE_LENGTH = 1_000_000_000
_RULE_SIZE = 20


class _Optional(NamedTuple):
    """A component that may be absent, in which case it requires nothing."""

    present: Present
    required_when: frozenset[str]


class Collector:
    def __init__(
        self,
        source: Source,
        definitions: Mapping[str, FieldDef],
        fields: Mapping[str, Field],
        diagnostics: Diagnostics,
    ) -> None:
        self._source = source
        self._field_rules = {name: d.rules for name, d in definitions.items() if d.rules}
        self._vocabulary = Vocabulary(fields, source.components)
        self._diagnostics = diagnostics
        self._has_rules: dict[str, bool] = {}
        self._takes_all = source.orchestra_rules or source.describe_rules
        self._size = 0
        self._rules: dict[Rule, None] = {}
        self._message = MessageDef("", "", source.place, ())

    def rules(self, message: MessageDef, scopes: Sequence[Scope]) -> tuple[Rule, ...]:
        """`scopes` are its header, body and trailer. Its own rules come before its groups'."""
        refs = (*self._source.header, *message.members, *self._source.trailer)
        if not message.choice and not any(map(self._leads_to_rules, refs)):
            return ()
        self._message, self._rules = message, {}
        level = Level({member.field.tag: member for scope in scopes for member in scope.members})
        self._visit(refs, level, (), set())
        self._add_choice(message.choice, message.members, level, True)
        order = {(): 0} | {rule.groups: n for n, rule in enumerate(self._rules, 1) if rule.groups}

        def rank(rule: Rule) -> tuple[int, int, int]:
            """It does not depend on the order in which a file states one field's rules."""
            members = reduce(Level.entry, (group.tag for group in rule.groups), level).members
            return order[rule.groups], list(members).index(rule.subject.tag), rule.reason

        return tuple(sorted(self._rules, key=rank))

    def _leads_to_rules(self, ref: Ref, depth: int = 0) -> bool:
        if ref.rules or (isinstance(ref, GroupRef) and ref.choice):
            return True
        if depth > 2 * MAX_COMPONENT_DEPTH:
            return False
        inner = (self._leads_to_rules(r, depth + 1) for r in self._vocabulary.members(ref))
        if not isinstance(ref, ComponentRef):
            return ref.name in self._field_rules or any(inner)
        if ref.name not in self._has_rules and (component := self._source.components.get(ref.name)):
            self._has_rules[ref.name] = False  # ends a cycle
            self._has_rules[ref.name] = component.choice is not None or any(inner)
        return self._has_rules.get(ref.name, False)

    def _visit(
        self, refs: Sequence[Ref], level: Level, around: tuple[_Optional, ...], seen: set[str]
    ) -> None:
        for ref in filter(self._leads_to_rules, refs):
            subjects = level.subjects(self._vocabulary.tags(ref))
            if not subjects:
                continue
            if isinstance(ref, ComponentRef):
                self._visit_component(ref, subjects, level, around, seen)
                continue
            rules = (*self._field_rules.get(ref.name, ()), *ref.rules)
            self._add_rules(rules, ref, subjects, level, around)
            if isinstance(ref, GroupRef):
                entry = level.entry(subjects[0].tag)
                self._visit(ref.members, entry, (), set())
                self._add_choice(ref.choice, ref.members, entry, True)

    def _visit_component(
        self,
        ref: ComponentRef,
        subjects: tuple[Subject, ...],
        level: Level,
        around: tuple[_Optional, ...],
        seen: set[str],
    ) -> None:
        component = self._source.components[ref.name]
        # Requiring a member also requires the components around it, which adds nothing to say.
        passed_on = {r.when for m in component.members for r in self._requiring(m)}
        own = [r for r in ref.rules if r not in self._requiring(ref) or r.when not in passed_on]
        self._add_rules(own, ref, subjects, level, around)
        if ref.name in seen:
            return
        seen.add(ref.name)
        if not ref.required:
            whens = frozenset(rule.when for rule in self._requiring(ref))
            around = (_Optional(Present(subjects, identifier(ref.name)), whens), *around)
        self._visit(component.members, level, around, seen)
        needs_one: Test = ref.required and (around[0].present if around else True)
        self._add_choice(component.choice, component.members, level, needs_one)

    def _requiring(self, ref: Ref) -> list[RuleDef]:
        own = [rule for rule in ref.rules if rule.demand is Demand.REQUIRED]
        return [rule for rule in own if self._takes_all or not rule.spelling]

    def _is_wanted(self, rule: RuleDef | Choice) -> bool:
        if rule.spelling and not self._takes_all:
            self._diagnostics.warn(
                rule.place,
                f"{rule.spelling} is not enforced; to have it enforced, "
                "set orchestra = true under [rules] in an overlay",
            )
            return False
        return not isinstance(rule, RuleDef) or rule.msg_type in ("", self._message.msg_type)

    @contextmanager
    def _reporting(self, rule: RuleDef) -> Iterator[None]:
        try:
            yield
        except BeyondMessageError as error:
            self._diagnostics.warn(
                rule.when_place or rule.place,
                f"the rule is not enforced, as {error}; check it in your handler",
            )
        except ConditionError as error:
            self._refuse(rule, rule.place, error)

    def _refuse(self, rule: RuleDef, place: Place, error: ConditionError) -> None:
        if rule.spelling and not self._source.orchestra_rules:
            self._diagnostics.warn(place, str(error))
        else:
            self._diagnostics.error(place, str(error))

    def _condition(self, rule: RuleDef, level: Level) -> Test:
        if not rule.when:
            return True
        owner = self._message.name if rule.msg_type else ""
        binder = Binder(self._vocabulary, self._message.msg_type, owner, self._diagnostics)
        self._grow(rule.place, len(rule.when))
        try:
            return binder.bind(parse(rule.when), level)
        except BeyondMessageError:
            raise
        except ConditionError as error:
            self._refuse(rule, rule.when_place or rule.place, error)
            return False

    def _add_rules(
        self,
        rules: Sequence[RuleDef],
        ref: Ref,
        subjects: tuple[Subject, ...],
        level: Level,
        around: tuple[_Optional, ...],
    ) -> None:
        subject = subjects[0]
        limits: dict[Demand, list[Limit]] = {Demand.LENGTH: [], Demand.RANGE: []}
        for rule in filter(self._is_wanted, rules):
            with self._reporting(rule):
                when = self._condition(rule, level)
                if rule.demand is Demand.REQUIRED:
                    inside = next((o for o in around if rule.when not in o.required_when), None)
                    if inside and not needs_one_of(when, inside.present.subjects):
                        when = all_of([inside.present, when])
                    self._require(rule.place, ref, level, when)
                elif rule.demand is Demand.FORBIDDEN:
                    self._forbid(rule.place, subjects, level, when)
                else:
                    self._check_has_value(rule, ref, subjects, level)
                    when = True if when == Present((subject,)) else when
                    if rule.demand is Demand.VALUES:
                        self._add_values(rule, subject, level, when)
                    else:
                        limits[rule.demand].append(_limit(rule, subject.field, when))
        for demand, stated in limits.items():
            for when, least, most in settled(stated):
                self._add(ref.place, level, subject, demand, when, least=least, most=most)

    def _check_has_value(
        self, rule: RuleDef, ref: Ref, subjects: Sequence[Subject], level: Level
    ) -> None:
        member = level.members[subjects[0].tag]
        if isinstance(ref, ComponentRef) and (len(subjects) > 1 or not member.entry):
            raise ConditionError(f"{identifier(ref.name)} is a component; limit its fields")
        if member.ignored and rule.demand is not Demand.LENGTH:
            raise BeyondMessageError(f"{ref.name} is ignored")

    def _add_values(self, rule: RuleDef, subject: Subject, level: Level, when: Test) -> None:
        wires = (
            literals.value_of(subject.field, text, self._diagnostics, listed=not rule.spelling)
            for text in rule.values
        )
        values = tuple(dict.fromkeys(wires))
        self._grow(rule.place, 4 * len(values))
        self._add(rule.place, level, subject, Demand.VALUES, when, values=values)

    def _require(self, place: Place, ref: Ref, level: Level, when: Test) -> None:
        """A component needs what it requires; one that requires nothing needs any one member."""
        tags = self._vocabulary.tags(ref)
        needed = level.subjects(tag for tag, required in tags.items() if required)
        first, *others = subjects = level.subjects(tags)
        if not needed and others:
            when = all_of([when, negated(Present(subjects, identifier(ref.name)))])
            self._grow(place, len(subjects))
        for subject in needed or (first,):
            self._add(place, level, subject, Demand.REQUIRED, when)

    def _forbid(self, place: Place, subjects: Sequence[Subject], level: Level, when: Test) -> None:
        for subject in subjects:
            if when is True and level.members[subject.tag].required:
                raise ConditionError(f"{subject.field.name} is required, and cannot be forbidden")
            self._add(place, level, subject, Demand.FORBIDDEN, when)

    def _add_choice(
        self, choice: Choice | None, refs: Sequence[Ref], level: Level, needs_one: Test
    ) -> None:
        if choice is None or not self._is_wanted(choice):
            return
        options = [
            Present(subjects, identifier(ref.name) if len(subjects) > 1 else "")
            for ref in refs
            if (subjects := level.subjects(self._vocabulary.tags(ref)))
        ]
        size = sum(len(option.subjects) for option in options)
        self._grow(choice.place, size * size if choice.only_one else size)
        for index, option in enumerate(options):
            if index == 0:
                others = options if option.component else options[1:]
                none = all_of([needs_one, *map(negated, others)])
                self._add(choice.place, level, option.subjects[0], Demand.REQUIRED, none)
            elif choice.only_one:
                self._forbid(choice.place, option.subjects, level, any_of(options[:index]))

    def _add(
        self,
        place: Place,
        level: Level,
        subject: Subject,
        demand: Demand,
        when: Test,
        *,
        least: str | None = None,
        most: str | None = None,
        values: tuple[str, ...] = (),
    ) -> None:
        if when is not False:
            condition = None if when is True else when
            self._grow(place, _RULE_SIZE)
            self._rules[Rule(level.groups, subject, demand, condition, least, most, values)] = None

    def _grow(self, place: Place, size: int) -> None:
        self._size += size
        if self._size > MAX_SIZE:
            self._diagnostics.fail(
                place, f"the rules of all messages expand past the limit of {MAX_SIZE} characters"
            )


def _length(text: str) -> str:
    number = literals.plain_number(text) or ""
    if not number.isdigit() or int(number) > MAX_VALUE_LENGTH:
        raise ConditionError(f'a length is a whole number up to {MAX_VALUE_LENGTH}, not "{text}"')
    return number


def _limit(rule: RuleDef, field: Field, when: Test) -> Limit:
    def bound(text: str | None) -> str | None:
        if text is None:
            return None
        return _length(text) if rule.demand is Demand.LENGTH else literals.bound_of(field, text)

    least, most = bound(rule.least), bound(rule.most)
    if is_below(most, least) or (rule.demand is Demand.LENGTH and most == "0"):
        raise ConditionError(f"no {rule.demand.value} of {field.name} is within its limits")
    return Limit(when, least, most)
