"""Gives a condition's names their fields in one message, and checks its types."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from fixgen._compiler.diagnostics import Diagnostics
from fixgen._compiler.model import Among, Comparison, Field, InEntry, Kind, Present, Subject
from fixgen._compiler.rules import literals
from fixgen._compiler.rules.logic import Test, all_of, any_of, negated
from fixgen._compiler.rules.syntax import (
    BeyondMessageError,
    ConditionError,
    Literal,
    Name,
    Node,
    Operation,
    Step,
    written,
)
from fixgen._compiler.rules.vocabulary import Level, Vocabulary, identifier

_MSG_TYPE = 35
_MAX_ENTRY_NUMBER = 1_000_000
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}

_Use = Callable[[Subject], Test]


def _family(field: Field) -> object:
    """Fields of one family can be compared."""
    if field.kind in literals.NUMBERS:
        return Kind.DECIMAL
    return Kind.TEXT if field.kind is Kind.CHAR else field.kind


def _check_order(field: Field, operator: str) -> None:
    if operator in _MIRRORED and field.kind not in (*literals.NUMBERS, *literals.TIMES, Kind.CHAR):
        raise ConditionError(f"{literals.described(field)}, which has no order for {operator}")


class Binder:
    """With an `owner`, the rule was written for that message, which must have all that it names.

    Otherwise it is shared, and a field that this message lacks is simply absent.
    """

    def __init__(
        self, vocabulary: Vocabulary, msg_type: str, owner: str, diagnostics: Diagnostics
    ) -> None:
        self._vocabulary = vocabulary
        self._msg_type = msg_type
        self._owner = owner
        self._diagnostics = diagnostics

    def bind(self, node: Node, level: Level) -> Test:
        match node:
            case Literal("truth", text):
                return text == "true"
            case Name():
                return self._field(node, level, self._flag)
            case Operation("and" | "or" as operator, operands):
                join = all_of if operator == "and" else any_of
                return join(self.bind(operand, level) for operand in operands)
            case Operation("not", (operand,)):
                return negated(self.bind(operand, level))
            case Operation("exists", (Name(steps),)):
                return self._follow(steps, level.outwards(), level, None)
            case Operation("in", (Name() as name, *members)):
                return self._field(name, level, lambda subject: self._among(subject, members))
            case Operation(operator, (Literal() as value, Name() as name)) if operator != "in":
                mirrored = _MIRRORED.get(operator, operator)
                return self.bind(Operation(mirrored, (name, value)), level)
            case Operation(operator, (Name() as name, Literal() as value)):
                return self._field(name, level, lambda s: self._with_value(s, operator, value))
            case Operation(operator, (Name() as name, Name() as other)):
                return self._field(
                    name, level, lambda s: self._with_field(s, operator, other, level)
                )
        raise ConditionError(f"`{written(node)}` does not test a field")

    def _flag(self, subject: Subject) -> Test:
        if subject.field.kind is not Kind.BOOL:
            name = subject.field.base_name or subject.field.name
            raise ConditionError(
                f"{name} alone is no condition; compare it, or write exists {name}"
            )
        return Comparison(subject, "==", "Y")

    def _wire(self, subject: Subject, value: Node, *, listed: bool = True) -> str:
        if not isinstance(value, Literal):
            raise BeyondMessageError(f"the set holds `{written(value)}`, which is not a value")
        # A scenario of a field may lack a value, which then never matches.
        field = self._vocabulary.fields.get(subject.field.base_name, subject.field)
        try:
            return literals.wire_of(subject.field, value, self._diagnostics, listed=listed)
        except ConditionError:
            if field is subject.field or field.kind is not subject.field.kind:
                raise
            return literals.wire_of(field, value, self._diagnostics, listed=listed)

    def _among(self, subject: Subject, members: Sequence[Node]) -> Test:
        values = tuple(dict.fromkeys(self._wire(subject, member) for member in members))
        if subject.tag == _MSG_TYPE:
            return self._msg_type in values
        return Among(subject, values) if len(values) > 1 else Comparison(subject, "==", values[0])

    def _with_value(self, subject: Subject, operator: str, value: Literal) -> Test:
        _check_order(subject.field, operator)
        wire = self._wire(subject, value, listed=operator not in _MIRRORED)
        if subject.tag == _MSG_TYPE:
            return (wire == self._msg_type) == (operator == "==")
        return Comparison(subject, operator, wire)

    def _with_field(self, subject: Subject, operator: str, name: Name, level: Level) -> Test:
        def compared(other: Subject) -> Test:
            if other.depth > level.depth and subject.depth > level.depth:
                raise BeyondMessageError("the condition compares one entry with another")
            if _family(other.field) != _family(subject.field) or other.field.kind in literals.LISTS:
                raise ConditionError(
                    f"{literals.described(subject.field)} and {literals.described(other.field)}, "
                    "so they cannot be compared"
                )
            _check_order(subject.field, operator)
            _check_order(other.field, operator)
            return Comparison(subject, operator, other)

        word = name.steps[0].name
        if word not in self._vocabulary.fields and literals.named_values(
            subject.field.values, word
        ):
            raise ConditionError(f"there is no field {word}; write ^{word} for the code")
        return self._field(name, level, compared)

    def _field(self, name: Name, level: Level, use: _Use) -> Test:
        return self._follow(name.steps, level.outwards(), level, use)

    def _follow(
        self, steps: Sequence[Step], places: Sequence[Level], level: Level, use: _Use | None
    ) -> Test:
        """Looks in `places` for the first step. Without `use`, asks if the last is present."""
        step, *rest = steps
        field, tags = self._vocabulary.fields.get(step.name), self._tags(step.name)
        place = next((p for p in places if not p.members.keys().isdisjoint(tags)), None)
        if place is None:
            return self._absent(steps, places[0], use)
        subjects = place.subjects(tags)
        member = place.members[subjects[0].tag]
        if len(subjects) == 1 and member.entry and (rest or step.selector):
            return self._enter(step, rest, subjects[0], level, use)
        if step.selector or (rest and field):
            raise ConditionError(f"{step.name} is not a group")
        if rest:
            return self._follow(rest, [place], level, use)
        if use is None and subjects[0].tag == _MSG_TYPE:
            return True
        if use is None:
            return Present(subjects, "" if field or len(subjects) == 1 else step.name)
        if field is None:
            raise ConditionError(f"{step.name} is a component, and has no value to compare")
        if member.ignored:
            raise BeyondMessageError(f"{step.name} is ignored, so its value is not known")
        return use(subjects[0])

    def _enter(
        self, step: Step, rest: Sequence[Step], counter: Subject, level: Level, use: _Use | None
    ) -> Test:
        if counter in level.groups and step.selector is None:
            in_hand = level.outwards()[level.depth - counter.depth - 1]
            return self._follow(rest, [in_hand], level, use)
        if counter.depth != level.depth:  # for each entry, it would search all of another's
            raise BeyondMessageError(
                f"a rule in a group cannot search the entries of {step.name}, which is outside it"
            )
        entry = level.entry(counter.tag)
        number, tests = 0, list[Test]()
        if isinstance(step.selector, Literal):
            text = step.selector.text
            number = int(text) if text.isascii() and text.isdigit() and len(text) < 9 else 0
            if not 1 <= number <= _MAX_ENTRY_NUMBER:
                raise ConditionError(f"entries are numbered from 1 to {_MAX_ENTRY_NUMBER}")
        elif step.selector:
            tests.append(self.bind(step.selector, entry))
        if rest:
            tests.append(self._follow(rest, [entry], entry, use))
        elif use:
            raise ConditionError(f"name a field of the entry of {step.name}, after a dot")
        test = all_of(tests)
        if test is True:
            test = Present((entry.subject(next(iter(entry.members))),))
        return test if isinstance(test, bool) else InEntry(counter, number, test)

    def _tags(self, name: str) -> Sequence[int]:
        if field := self._vocabulary.fields.get(name):
            return [field.tag]
        if tags := self._vocabulary.component_tags(name):
            return tags
        known = [*self._vocabulary.fields, *self._vocabulary.components]
        hint = self._diagnostics.suggest(name, map(identifier, known))
        raise ConditionError(f"there is no field or component {name}{hint}")

    def _absent(self, steps: Sequence[Step], level: Level, use: _Use | None) -> Test:
        name, tags = steps[0].name, self._tags(steps[0].name)
        groups = [tag for tag, member in level.members.items() if member.entry]
        holder = next((t for t in groups if not level.entry(t).members.keys().isdisjoint(tags)), 0)
        if self._owner:
            hint = f" (did you mean {level.members[holder].field.name}.{name}?)" if holder else ""
            raise ConditionError(f"{self._owner} has no {name} at that level{hint}")
        for step in steps:
            self._tags(step.name)
        if use and (field := self._vocabulary.fields.get(steps[-1].name)):
            use(Subject(field.tag, 0, field))  # for its errors
        return False
