"""Rules as Orchestra spells them: as attributes, and as <rule> elements."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from fixgen._compiler.diagnostics import Diagnostics
from fixgen._compiler.formats.xml import Builder, Element
from fixgen._compiler.model import Demand
from fixgen._compiler.rules import syntax
from fixgen._compiler.rules.literals import named_values
from fixgen._compiler.rules.syntax import Literal, Name, Node, Operation, Step
from fixgen._compiler.source import Choice, FieldDef, RuleDef

_LIMITS = (
    (Demand.LENGTH, "implLength", "implLength"),
    (Demand.LENGTH, "implMinLength", "implMaxLength"),
    (Demand.RANGE, "minInclusive", "maxInclusive"),
    (Demand.RANGE, "implMinOccurs", "implMaxOccurs"),
)
_LIMIT_NAMES = frozenset(name for _, *names in _LIMITS for name in names)
_PRESENCES = {"required": Demand.REQUIRED, "forbidden": Demand.FORBIDDEN}
_ALWAYS = "exists MsgType"


def not_enforced(element: Element, what: str, diagnostics: Diagnostics) -> None:
    diagnostics.warn(element.place, f"{what} is not enforced; check it in your handler")


def read_choice(element: Element, diagnostics: Diagnostics) -> Choice | None:
    which = element.get("which")
    if which.lower() in ("oneof", "anyof"):
        return Choice(which.lower() == "oneof", element.place)
    if which:
        not_enforced(element, f'which="{which}"', diagnostics)
    return None


def _read_limits(element: Element) -> list[RuleDef]:
    rules = []
    for demand, *names in () if _LIMIT_NAMES.isdisjoint(element.attribute_names()) else _LIMITS:
        least, most = (element.get(name).replace("unbounded", "") or None for name in names)
        if least or most:
            spelling = names[0] if least else names[1]
            rules.append(RuleDef(demand, element.place, least=least, most=most, spelling=spelling))
    return rules


def read_rules(
    element: Element, codes_of: Callable[[Element], Sequence[str]], diagnostics: Diagnostics
) -> tuple[RuleDef, ...]:
    """`codes_of` gives the values of the code set that a rule names as its type."""
    rules = _read_limits(element)
    for child in element.children():
        if child.name == "rule":
            rules += _read_rule(child, codes_of, diagnostics)
        elif child.name in ("when", "assign", "unique"):
            not_enforced(child, f"<{child.name}>", diagnostics)
    return tuple(rules)


def _read_rule(
    element: Element, codes_of: Callable[[Element], Sequence[str]], diagnostics: Diagnostics
) -> list[RuleDef]:
    rules = _read_limits(element)
    presence, value = element.get("presence").lower(), element.get("value")
    if presence in _PRESENCES:
        rules.append(RuleDef(_PRESENCES[presence], element.place))
    is_constant = value and presence in ("constant", "required")
    if values := (value,) if is_constant else tuple(codes_of(element)):
        rules.append(RuleDef(Demand.VALUES, element.place, values=values))
    others = [child for child in element.children() if child.name in ("assign", "unique")]
    for other in others:
        not_enforced(other, f"<{other.name}>", diagnostics)
    when = next(element.children("when"), None)
    if not rules and not others:
        not_enforced(element, "<rule>", diagnostics)
    text, place = (when.raw_text(), when.place) if when else ("", None)
    return [replace(rule, when=text, when_place=place, spelling="<rule>") for rule in rules]


def choice_attribute(choice: Choice | None) -> str:
    return "" if choice is None else "oneOf" if choice.only_one else "anyOf"


def limit_attributes(rules: Sequence[RuleDef], *, of_group: bool = False) -> dict[str, str]:
    """For the limits that have no condition. A later bound replaces an earlier."""
    names = {Demand.LENGTH: _LIMITS[1], Demand.RANGE: _LIMITS[3 if of_group else 2]}
    return {
        name: bound
        for rule in rules
        if rule.demand in names and not rule.when
        for name, bound in zip(names[rule.demand][1:], (rule.least, rule.most), strict=True)
        if bound is not None
    }


class RuleWriter:
    """`counters` has the counter of each component that is only a group. `add_code_set` writes
    some of a field's values as a code set, and gives its name."""

    def __init__(
        self,
        fields: Mapping[str, FieldDef],
        counters: Mapping[str, str],
        add_code_set: Callable[[FieldDef, tuple[str, ...]], str],
    ) -> None:
        self._fields = fields
        self._counters = counters
        self._add_code_set = add_code_set

    def add_rules(self, parent: Builder, rules: Sequence[RuleDef], field: FieldDef | None) -> None:
        """Those that limit_attributes() leaves."""
        for rule in rules:
            attributes = limit_attributes([replace(rule, when="")])
            if attributes and not rule.when:
                continue
            if rule.demand is Demand.VALUES and field:
                attributes = {"type": self._add_code_set(field, rule.values)}
            elif not attributes:
                attributes = {"presence": rule.demand.value}
            element = parent.add("fixr:rule", **attributes)
            element.add("fixr:when").set_text(self._condition(rule.when or _ALWAYS))

    def _condition(self, text: str) -> str:
        try:
            return syntax.written(self._respelled(syntax.parse(text), None))
        except syntax.ConditionError:
            return text

    def _respelled(self, node: Node, field: FieldDef | None) -> Node:
        """With codes as the file names them, and groups by their counters."""
        if isinstance(node, Literal):
            named = named_values(field.values, node.text) if field and node.kind == "code" else []
            if named and named[0].name.isidentifier():
                return Literal("code", named[0].name)
            if field and node.kind == "truth":
                return Literal("text", "Y" if node.text == "true" else "N")
            return node
        if isinstance(node, Name):
            steps = (
                Step(
                    step.name
                    if step.name in self._fields
                    else self._counters.get(step.name, step.name),
                    step.selector and self._respelled(step.selector, None),
                )
                for step in node.steps
            )
            return Name(tuple(steps))
        names = [operand.steps[-1].name for operand in node.operands if isinstance(operand, Name)]
        field = self._fields.get(names[0]) if names and node.operator not in ("and", "or") else None
        return Operation(node.operator, tuple(self._respelled(o, field) for o in node.operands))
