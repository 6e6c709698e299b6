"""Merges the Orchestra scenarios of one message into a layout that accepts each of them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from fixgen._compiler.diagnostics import Diagnostics
from fixgen._compiler.model import Demand
from fixgen._compiler.resolve.fields import join_values
from fixgen._compiler.source import (
    MAX_COMPONENT_DEPTH,
    Choice,
    ComponentDef,
    ComponentRef,
    FieldDef,
    FieldRef,
    GroupRef,
    Ref,
    RuleDef,
    unused_name,
)
from fixgen._compiler.types import kind_of, plain_type, union_covers, union_kind

MAX_STEPS = 1_000_000

_Key = int | tuple[type, str]  # a tag, or else what the reference names


class ScenarioMerger:
    """Appends to `fields` when a merged field needs values that no one scenario has."""

    def __init__(
        self, components: dict[str, ComponentDef], fields: list[FieldDef], diagnostics: Diagnostics
    ) -> None:
        self._components = components
        self._fields = fields
        self._by_name = {field.name: field for field in fields}
        self._diagnostics = diagnostics
        self._steps = 0

    def merge(self, variants: list[tuple[Ref, ...]], depth: int = 0) -> tuple[Ref, ...]:
        if len(variants) < 2:
            return variants[0] if variants else ()
        # A component that all of them use stays whole, and so keeps its own rules.
        shared = set.intersection(
            *({ref.name for ref in refs if isinstance(ref, ComponentRef)} for refs in variants)
        )
        layouts = [
            {self._key(ref): ref for ref in self._inlined(refs, shared, depth)} for refs in variants
        ]
        merged = []
        for key in reduce(_interleaved, map(list, layouts)):
            refs = [layout[key] for layout in layouts if key in layout]
            required = len(refs) == len(layouts) and all(ref.required for ref in refs)
            rules = tuple(
                rule
                for rule in refs[0].rules
                if all(rule in ref.rules for ref in refs)
                and (len(refs) == len(layouts) or rule.demand is not Demand.REQUIRED)
            )
            self.warn_of_loss(rule for ref in refs for rule in ref.rules if rule not in rules)
            merged.append(replace(self._merge_refs(refs, depth), required=required, rules=rules))
        return tuple(merged)

    def warn_of_loss(self, rules: Iterable[RuleDef | Choice | None]) -> None:
        for rule in filter(None, rules):
            self._diagnostics.warn(
                rule.place,
                f"{rule.spelling} is not enforced where scenarios differ; check it in your handler",
            )

    def _made_optional(self, ref: Ref) -> Ref:
        self.warn_of_loss(rule for rule in ref.rules if rule.demand is Demand.REQUIRED)
        rules = tuple(rule for rule in ref.rules if rule.demand is not Demand.REQUIRED)
        return replace(ref, required=False, rules=rules)

    def _key(self, ref: Ref) -> _Key:
        if isinstance(ref, ComponentRef) or ref.name not in self._by_name:
            return (type(ref), ref.name)
        return self._by_name[ref.name].tag

    def _inlined(self, refs: tuple[Ref, ...], kept: set[str], depth: int) -> list[Ref]:
        result: list[Ref] = []
        for ref in refs:
            self._steps += 1
            if depth > MAX_COMPONENT_DEPTH or self._steps > MAX_STEPS:
                self._diagnostics.fail(
                    ref.place, "scenarios are recursive, or past the limits of depth or expansion"
                )
            component = self._components.get(ref.name) if isinstance(ref, ComponentRef) else None
            if component is None or ref.name in kept:
                result.append(ref)
            else:
                inner = self._inlined(component.members, kept, depth + 1)
                self.warn_of_loss((*ref.rules, component.choice))
                result += inner if ref.required else map(self._made_optional, inner)
        return result

    def _merge_refs(self, refs: list[Ref], depth: int) -> Ref:
        if groups := [ref for ref in refs if isinstance(ref, GroupRef)]:
            entries = list(dict.fromkeys(group.members for group in groups))
            firsts = (self._inlined(entry[:1], set(), depth)[:1] for entry in entries)
            if len({self._key(ref) for first in firsts for ref in first}) > 1:
                self._diagnostics.warn(
                    groups[0].place,
                    f"scenarios start the group {groups[0].name} with different fields; "
                    "only the first scenario's delimiter is accepted",
                )
            name = self._covering_field([group.name for group in groups])
            same = len(entries) == len({group.choice for group in groups}) == 1
            self.warn_of_loss(group.choice for group in groups if not same)
            members, choice = self.merge(entries, depth + 1), groups[0].choice if same else None
            return replace(groups[0], name=name, members=members, choice=choice)
        if fields := [ref for ref in refs if isinstance(ref, FieldRef)]:
            constants = {field.constant for field in fields}
            return replace(
                fields[0],
                name=self._covering_field([field.name for field in fields]),
                constant=fields[0].constant if len(constants) == 1 else None,
                ignored=all(field.ignored for field in fields),
            )
        return refs[0]

    def _covering_field(self, names: list[str]) -> str:
        """The name of a field that takes every value that any of these scenarios of it takes."""
        if len(set(names)) == 1:
            return names[0]
        fields = [self._by_name[name] for name in dict.fromkeys(names)]
        base = self._by_name[fields[0].base_name or fields[0].name]
        kind = reduce(union_kind, (kind_of(field.type_name) for field in fields))
        values = reduce(join_values, (field.values for field in fields))
        is_open = any(field.open_values or not field.values for field in fields)
        unions = {field.union for field in fields}
        widest = [u for u in unions if all(union_covers(u, other) for other in unions)]
        is_open = is_open or not widest
        union = "" if is_open else widest[0]
        for field in (base, *fields):
            if (kind_of(field.type_name), field.open_values or not field.values, field.union) == (
                kind,
                is_open,
                union,
            ) and len(field.values) == len(values) == len(join_values(field.values, values)):
                return field.name

        scenarios = (field.name.removeprefix(base.name) or "_base" for field in fields)
        name = base.name + "".join(scenarios)
        type_name = base.type_name if kind is kind_of(base.type_name) else plain_type(kind)
        covering = replace(
            base,
            name=name,
            type_name=type_name,
            values=values,
            open_values=is_open,
            union=union,
            base_name=base.name,
        )
        if self._by_name.get(name) != covering:
            covering = replace(covering, name=unused_name(name, self._by_name))
            self._by_name[covering.name] = covering
            self._fields.append(covering)
        return covering.name


def _interleaved(first: list[_Key], second: list[_Key]) -> list[_Key]:
    """Both orders at once, where they agree: what is new follows what it followed in `second`."""
    after: dict[_Key, list[_Key]] = {key: [] for key in first}
    if not first:
        return second
    run = after[first[0]]  # the first key may be a delimiter, and must stay first
    for key in second:
        if key in after:
            run = after[key]
        else:
            run.append(key)
    return [key for head, tail in after.items() for key in (head, *tail)]
