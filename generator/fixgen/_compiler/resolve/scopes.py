"""Flattens components into scopes."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from fixgen._compiler.diagnostics import Diagnostics, Place
from fixgen._compiler.model import (
    MAX_GROUP_DEPTH,
    MAX_MEMBERS,
    Condition,
    Field,
    Kind,
    Member,
    Scope,
)
from fixgen._compiler.resolve import standard
from fixgen._compiler.resolve.data_fields import as_count, pair_data_fields
from fixgen._compiler.resolve.fields import fits
from fixgen._compiler.source import (
    MAX_COMPONENT_DEPTH,
    ComponentRef,
    FieldRef,
    GroupRef,
    Ref,
    Source,
)

MAX_EXPANSION = 3_000_000  # members of all messages and components, with groups written out
_GENERAL_FIX = "define or drop it in an overlay"

_Gap = tuple[Place, str, str]  # a reference that leads to nothing, why, and the name it gives


@dataclass(slots=True)
class Slot:
    """A member on its way into a scope."""

    member: Member
    place: Place
    nested_tags: frozenset[int] = frozenset()
    depth: int = 0  # of groups
    size: int = 1  # with groups written out

    def with_required(self, required: bool) -> Slot:
        member = replace(self.member, required=required)
        return Slot(member, self.place, self.nested_tags, self.depth, self.size)


@dataclass(slots=True)
class Flat:
    """A list of members with its components written out."""

    slots: dict[int, Slot] = field(default_factory=dict)
    conditions: dict[Condition, None] = field(default_factory=dict)
    repeated: set[int] = field(default_factory=set)
    required_gaps: set[_Gap] = field(default_factory=set)


def label(of: Field) -> str:
    return f"{of.base_name or of.name}({of.tag})"


class Flattener:
    """Each component is flattened once, and only if it is reached."""

    def __init__(self, source: Source, fields: dict[str, Field], diagnostics: Diagnostics) -> None:
        self._source = source
        self._fields = fields
        self._diagnostics = diagnostics
        self._stated_lengths = {f.tag: f.length_tag for f in source.fields if f.length_tag}
        self._components: dict[tuple[str, bool], Flat] = {}
        self._open_components: list[str] = []
        self._undefined: dict[tuple[str, str], str] = {}
        self._gaps: set[_Gap] = set()
        self._fatal_gaps: dict[_Gap, str] = {}
        self._expansion = 0

    def top_level(self, owner: str, refs: tuple[Ref, ...]) -> Flat:
        flat = self._flatten(refs, 0)
        for gap in flat.required_gaps:
            self._fatal_gaps.setdefault(gap, owner)
        return flat

    def report_gaps(self) -> None:
        for gap in sorted(self._gaps):
            place, cause, name = gap
            if owner := self._fatal_gaps.get(gap):
                line = None if name in self._fields else standard.overlay_line(name)
                fix = f"define it in an overlay: {line}" if line else _GENERAL_FIX
                self._diagnostics.error(place, f"{cause}, and {owner} requires it; {fix}")
            else:
                self._diagnostics.warn(place, f"{cause}; dropped")

    def scope(self, flat: Flat, *, is_entry: bool = False) -> Scope:
        slots = flat.slots
        for group in slots.values():
            for tag in sorted(group.nested_tags.intersection(slots)) if group.depth else ():
                self._diagnostics.warn(
                    slots[tag].place,
                    f"{label(slots[tag].member.field)} is both inside and beside the group "
                    f"{group.member.field.name}; an open group takes it first",
                )

        def unpaired(data: Field) -> None:
            self._diagnostics.warn(
                slots[data.tag].place,
                f"data field {label(data)} has no length field beside it; it is read up to SOH",
            )

        members = [slot.member for slot in slots.values()]
        members = pair_data_fields(members, self._stated_lengths, unpaired)
        required = {member.field.tag for member in members if member.required}
        if is_entry:
            required.add(members[0].field.tag)
        conditions = _settle(flat, required)
        for index, member in enumerate(members):
            if not member.required and member.field.tag in required:
                members[index] = replace(member, required=True, ignored=False)
        return Scope(tuple(members), conditions)

    def _flatten(self, refs: tuple[Ref, ...], depth: int) -> Flat:
        flat = Flat()
        for ref in refs:
            if depth > MAX_COMPONENT_DEPTH:
                self._diagnostics.fail(
                    ref.place, f"components are nested past the limit of {MAX_COMPONENT_DEPTH}"
                )
            if isinstance(ref, ComponentRef):
                self._add_component(flat, ref, depth)
            elif ref.name not in self._fields:
                self._add_gap(flat, ref, self._not_defined("field", ref.name))
            elif isinstance(ref, GroupRef):
                self._add_group(flat, ref, depth)
            else:
                self._add(flat, Slot(self._member(ref), ref.place))
            if len(flat.slots) > MAX_MEMBERS:
                self._diagnostics.fail(
                    ref.place, f"one level holds more than the limit of {MAX_MEMBERS} fields"
                )
        return flat

    def _member(self, ref: FieldRef) -> Member:
        of, constant = self._fields[ref.name], ref.constant
        if constant is not None and not fits(constant, _constant_kind(of.kind)):
            self._diagnostics.warn(
                ref.place, f'{label(of)} cannot have the constant "{constant}"; not enforced'
            )
            constant = None
        required = ref.required and not ref.ignored
        return Member(of, required, constant=constant, ignored=ref.ignored, doc=ref.doc)

    def _add_group(self, flat: Flat, ref: GroupRef, depth: int) -> None:
        entry = self._flatten(ref.members, depth + 1)
        if ref.required:
            flat.required_gaps |= entry.required_gaps
        if not entry.slots:
            self._add_gap(flat, ref, f"group {ref.name} has no members")
            return
        inner = entry.slots.values()
        group_depth = 1 + max(slot.depth for slot in inner)
        if group_depth > MAX_GROUP_DEPTH:
            self._diagnostics.fail(
                ref.place, f"groups are nested deeper than the limit of {MAX_GROUP_DEPTH}"
            )
        counter = as_count(self._fields[ref.name])
        member = Member(counter, ref.required, self.scope(entry, is_entry=True), doc=ref.doc)
        tags = frozenset(entry.slots).union(*(slot.nested_tags for slot in inner if slot.depth))
        size = 1 + sum(slot.size for slot in inner)
        self._add(flat, Slot(member, ref.place, tags, group_depth, size))

    def _add_component(self, flat: Flat, ref: ComponentRef, depth: int) -> None:
        if ref.name not in self._source.components:
            self._add_gap(flat, ref, self._not_defined("component", ref.name))
            return
        component = self._component(ref, ref.required, depth)
        for slot in component.slots.values():
            self._add(flat, slot)
        flat.conditions |= component.conditions
        flat.repeated |= component.repeated
        flat.required_gaps |= component.required_gaps

    def _component(self, ref: ComponentRef, required: bool, depth: int) -> Flat:
        if flat := self._components.get((ref.name, required)):
            return flat
        if not required:
            flat = _made_optional(self._component(ref, True, depth))
        elif ref.name in self._open_components:
            cycle = [*self._open_components[self._open_components.index(ref.name) :], ref.name]
            self._diagnostics.error(
                ref.place, f"component {ref.name} is recursive: {' -> '.join(cycle)}"
            )
            return Flat()
        else:
            self._open_components.append(ref.name)
            flat = self._flatten(self._source.components[ref.name].members, depth + 1)
            self._open_components.pop()
        self._components[ref.name, required] = flat
        return flat

    def _add(self, flat: Flat, slot: Slot) -> None:
        self._expansion += slot.size
        if self._expansion > MAX_EXPANSION:
            self._diagnostics.fail(
                slot.place, f"components and groups expand past the limit of {MAX_EXPANSION} fields"
            )
        tag = slot.member.field.tag
        old = flat.slots.get(tag)
        if old is None:
            flat.slots[tag] = slot
            return
        if (old.member.entry is None) == (slot.member.entry is None):
            outcome = "appears twice at one level; merged"
        else:
            outcome = "is both a field and a group at one level; the group wins"
        self._diagnostics.warn(slot.place, f"{label(slot.member.field)} {outcome}")
        winner = slot if slot.depth and not old.depth else old
        if old.depth and slot.depth and old.member.entry is not slot.member.entry:
            winner = self._joined_groups(old, slot)
        flat.slots[tag] = winner.with_required(old.member.required or slot.member.required)
        flat.repeated.add(tag)

    def _joined_groups(self, first: Slot, second: Slot) -> Slot:
        """The first layout, then what only the second has, as optional members."""
        assert first.member.entry and second.member.entry
        entry = first.member.entry
        known = {member.field.tag for member in entry.members}
        extra = [m for m in second.member.entry.members if m.field.tag not in known]
        members = entry.members + tuple(replace(member, required=False) for member in extra)
        if len(members) > MAX_MEMBERS:
            self._diagnostics.fail(
                second.place, f"one level holds more than the limit of {MAX_MEMBERS} fields"
            )
        return Slot(
            replace(first.member, entry=replace(entry, members=members)),
            first.place,
            first.nested_tags | second.nested_tags,
            max(first.depth, second.depth),
            first.size + second.size,
        )

    def _add_gap(self, flat: Flat, ref: Ref, cause: str) -> None:
        self._gaps.add((ref.place, cause, ref.name))
        if ref.required:
            flat.required_gaps.add((ref.place, cause, ref.name))

    def _not_defined(self, what: str, name: str) -> str:
        if (what, name) not in self._undefined:
            known = self._fields if what == "field" else self._source.components
            hint = self._diagnostics.suggest(name, known)
            self._undefined[what, name] = f"{what} {name} is not defined{hint}"
        return self._undefined[what, name]


def _constant_kind(kind: Kind) -> Kind:
    plain = (Kind.CHAR, Kind.BOOL, Kind.INT, Kind.UNSIGNED, Kind.DAY_OF_MONTH, Kind.DECIMAL)
    return kind if kind in plain else Kind.TEXT


def _made_optional(flat: Flat) -> Flat:
    required = frozenset(tag for tag, slot in flat.slots.items() if slot.member.required)
    slots = flat.slots | {tag: flat.slots[tag].with_required(False) for tag in required}
    own = {Condition(frozenset(slots), required): None} if required else {}
    return Flat(slots, flat.conditions | own, flat.repeated)


def _settle(flat: Flat, required: set[int]) -> tuple[Condition, ...]:
    """The conditions that can go either way. Those that always hold are added to `required`."""
    # A tag with two places at this level does not show that its component is present.
    pending = [
        Condition(
            c.present.intersection(flat.slots) - flat.repeated, c.required.intersection(flat.slots)
        )
        for c in flat.conditions
    ]
    while certain := [c for c in pending if c.present & required and c.required - required]:
        required.update(*(condition.required for condition in certain))
    open_ended = (Condition(c.present, c.required - required) for c in pending)
    return tuple(
        dict.fromkeys(
            c for c in open_ended if c.present and c.required and len(c.present | c.required) > 1
        )
    )
