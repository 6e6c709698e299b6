"""An overlay's changes to the members of messages, components, the header and the trailer."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from fixgen._compiler.diagnostics import Diagnostics, Place
from fixgen._compiler.model import MAX_MEMBERS, Demand
from fixgen._compiler.overlay.tables import Table
from fixgen._compiler.source import (
    COPY_MARK,
    MAX_COMPONENT_DEPTH,
    ComponentDef,
    ComponentRef,
    FieldDef,
    FieldRef,
    GroupRef,
    Ref,
    RuleDef,
    unused_name,
)

KEYS = ("drop", "groups", "add", "require", "relax", "order", "descriptions", "only", "rule")

_Refs = tuple[Ref, ...]
_Change = Callable[[Ref], Ref | None]
_LevelEdit = Callable[[_Refs, str, Place], _Refs]


class _NoMatchError(Exception):
    pass


class LayoutEditor:
    """A change inside a component is made to a copy, so that its other users keep the original."""

    def __init__(
        self,
        components: dict[str, ComponentDef],
        fields: tuple[FieldDef, ...],
        diagnostics: Diagnostics,
    ) -> None:
        self.components = dict(components)
        self._tags = {field.name: field.tag for field in fields}
        self._names = {str(field.tag): field.name for field in reversed(fields)}
        self._diagnostics = diagnostics

    def edit(self, owner: str, refs: _Refs, table: Table) -> _Refs:
        steps: list[tuple[str, Place, _LevelEdit]] = []
        steps += [(path, place, self._drop) for path, place in table.names("drop")]
        groups = table.table("groups")
        steps += [(path, groups.place(path), self._grouper(groups.names(path))) for path in groups]
        for key, edit in (("add", self._add), ("require", self._require), ("relax", self._relax)):
            steps += [(path, place, edit) for path, place in table.names(key)]
        orders, texts = table.table("order"), table.table("descriptions")
        steps += [(path, orders.place(path), self._orderer(orders.names(path))) for path in orders]
        steps += [
            (path, texts.place(path), self._describer(texts.get(path, str) or "")) for path in texts
        ]
        only = table.names("only")
        steps += [(path, place, self._find) for path, place in only]
        for path, place, step in steps:
            refs = self._step(owner, refs, path, place, step)
        paths = [path.split(".")[:MAX_COMPONENT_DEPTH] for path, _ in only]
        return self._keep(refs, paths, {}, 0) if "only" in table else refs

    def has(self, refs: _Refs, path: str) -> bool:
        """Whether its first step is at this level."""
        return any(self._matches(ref, path.partition(".")[0]) for ref in self._level(refs))

    def add_rule(self, owner: str, refs: _Refs, path: str, rule: RuleDef) -> _Refs:
        """A member can only be required together with the components around it."""

        def ruled(ref: Ref) -> Ref:
            return replace(ref, rules=(*ref.rules, rule))

        around = ruled if rule.demand is Demand.REQUIRED else None
        return self._step(
            owner, refs, path, rule.place, lambda r, name, _: self._change(r, name, ruled, around)
        )

    def _step(self, owner: str, refs: _Refs, path: str, place: Place, edit: _LevelEdit) -> _Refs:
        try:
            return self._at(refs, path.split(".")[:MAX_COMPONENT_DEPTH], place, edit)
        except _NoMatchError as error:
            self._diagnostics.error(place, f"{owner}: {error}")
            return refs

    def _find(self, refs: _Refs, name: str, _: Place) -> _Refs:
        if not self.has(refs, name):
            hint = self._hint(name, list(self._level(refs)))
            raise _NoMatchError(f"there is no {name} at that level{hint}")
        return refs

    def _keep(
        self, refs: _Refs, paths: list[list[str]], kept: dict[str, _Refs], depth: int
    ) -> _Refs:
        """What is listed or required. `kept` has what is left of this level's components."""
        result: list[Ref] = []
        for ref in refs:
            inner = [path[1:] for path in paths if self._matches(ref, path[0])]
            component = self.components.get(ref.name) if isinstance(ref, ComponentRef) else None
            if [] in inner or depth > MAX_COMPONENT_DEPTH:
                result.append(ref)
            elif inner and isinstance(ref, GroupRef):
                inner += ([delimiter.name] for delimiter in self._first(ref.members))
                result.append(replace(ref, members=self._keep(ref.members, inner, {}, depth + 1)))
            elif component and isinstance(ref, ComponentRef):
                if ref.name not in kept:
                    kept[ref.name] = component.members  # ends a cycle
                    kept[ref.name] = self._keep(component.members, paths + inner, kept, depth + 1)
                listed = inner or any(self.has(component.members, path[0]) for path in paths)
                if kept[ref.name] and (listed or ref.required):
                    result.append(self._copy(ref, kept[ref.name]))
            elif ref.required:
                result.append(ref)
        return tuple(result)

    def _first(self, refs: _Refs) -> _Refs:
        """The first field, if there is one."""
        for _ in range(MAX_COMPONENT_DEPTH):
            if refs and isinstance(refs[0], ComponentRef) and refs[0].name in self.components:
                refs = self.components[refs[0].name].members
        return refs[:1]

    def _at(self, refs: _Refs, path: list[str], place: Place, edit: _LevelEdit) -> _Refs:
        """Apply `edit` at the level that the groups or components of `path` lead to."""
        name, *rest = path
        if not rest:
            return edit(refs, name, place)

        def descend(ref: Ref) -> Ref:
            if isinstance(ref, GroupRef):
                return replace(ref, members=self._at(ref.members, rest, place, edit))
            if isinstance(ref, ComponentRef) and ref.name in self.components:
                members = self._at(self.components[ref.name].members, rest, place, edit)
                return self._copy(ref, members)
            raise _NoMatchError(f"{name} is not a group or a component")

        return self._change(refs, name, descend)

    def _drop(self, refs: _Refs, name: str, _: Place) -> _Refs:
        return self._change(refs, name, lambda _: None)

    def _require(self, refs: _Refs, name: str, _: Place) -> _Refs:
        def required(ref: Ref) -> Ref:
            return replace(ref, required=True)

        return self._change(refs, name, required, required)

    def _relax(self, refs: _Refs, name: str, _: Place) -> _Refs:
        return self._change(refs, name, lambda ref: replace(ref, required=False))

    def _add(self, refs: _Refs, name: str, place: Place) -> _Refs:
        if any(self._matches(ref, name) for ref in self._level(refs)):
            raise _NoMatchError(f"{name} is already there")
        return (*refs, self._reference(name, place))

    def _grouper(self, members: list[tuple[str, Place]]) -> _LevelEdit:
        def set_group(refs: _Refs, name: str, place: Place) -> _Refs:
            counter = self._names.get(name, name)
            if counter not in self._tags or not members:
                raise _NoMatchError(f"the group {name} needs members, and a field as its counter")
            olds = [ref for ref in self._level(refs) if self._matches(ref, name)]
            nested = self._groups_within(
                [r for old in olds if isinstance(old, GroupRef) for r in old.members]
            )
            known = [*nested, *self._groups_within(refs)]
            entry = tuple(self._entry_member(*member, known) for member in members)
            group = GroupRef(counter, False, place, entry)
            if olds:
                return self._change(refs, name, lambda old: replace(group, required=old.required))
            return (*refs, group)

        return set_group

    def _orderer(self, members: list[tuple[str, Place]]) -> _LevelEdit:
        names = [name for name, _ in members]

        def rank(ref: Ref) -> int | None:
            ranks = (index for index, name in enumerate(names) if self._matches(ref, name))
            return None if isinstance(ref, ComponentRef) else next(ranks, None)

        def opened(refs: _Refs, within: tuple[str, ...]) -> Iterator[Ref]:
            """With the components that hold a listed member written out."""
            for ref in refs:
                can_open = isinstance(ref, ComponentRef) and ref.name not in within
                if can_open and len(within) < MAX_COMPONENT_DEPTH and holds_listed(ref):
                    for inner in opened(self.components[ref.name].members, (*within, ref.name)):
                        yield replace(inner, required=inner.required and ref.required)
                else:
                    yield ref

        def holds_listed(ref: Ref) -> bool:
            return any(rank(inner) is not None for inner in self._level((ref,)))

        def reordered(group: Ref) -> Ref:
            if not isinstance(group, GroupRef) or not names:
                raise _NoMatchError(f"the order of {group.name} needs a group, and its members")
            runs: dict[int, list[Ref]] = {}
            run = leading = list[Ref]()
            for ref in islice(opened(group.members, ()), 2 * MAX_MEMBERS):
                run = run if (index := rank(ref)) is None else runs.setdefault(index, [])
                run.append(ref)
            for index, name in enumerate(names):
                if index not in runs:
                    raise _NoMatchError(f"{name} is not in {group.name}, or is listed twice")
            runs[0] += leading
            return replace(group, members=tuple(ref for i in sorted(runs) for ref in runs[i]))

        return lambda refs, name, _: self._change(refs, name, reordered)

    def _describer(self, text: str) -> _LevelEdit:
        def described(ref: Ref) -> Ref:
            if isinstance(ref, ComponentRef):
                raise _NoMatchError("a component has no description; describe its fields")
            return replace(ref, doc=text)

        return lambda refs, name, _: self._change(refs, name, described)

    def _groups_within(self, refs: Sequence[Ref]) -> list[GroupRef]:
        """At any depth, the nearest first."""
        groups: dict[int, GroupRef] = {}
        while level := [
            r for r in self._level(tuple(refs)) if isinstance(r, GroupRef) and id(r) not in groups
        ]:
            groups.update((id(group), group) for group in level)
            refs = [member for group in level for member in group.members]
        return list(groups.values())

    def _entry_member(self, name: str, place: Place, groups: list[GroupRef]) -> Ref:
        """A counter stands for its group."""
        group = next((group for group in groups if self._matches(group, name)), None)
        return replace(group, required=False) if group else self._reference(name, place)

    def _reference(self, name: str, place: Place) -> Ref:
        name = self._names.get(name, name)
        if name in self._tags:
            return FieldRef(name, False, place)
        if name in self.components:
            return ComponentRef(name, False, place)
        hint = self._diagnostics.suggest(name, [*self._tags, *self.components])
        raise _NoMatchError(f"there is no field or component {name}{hint}")

    def _matches(self, ref: Ref, name: str) -> bool:
        if isinstance(ref, ComponentRef):
            return ref.name.partition(COPY_MARK)[0] == name
        tag = self._tags.get(self._names.get(name, name))
        return ref.name == name or (tag is not None and self._tags.get(ref.name) == tag)

    def _level(self, refs: _Refs) -> Iterator[Ref]:
        """Every reference at this level, also inside components."""
        pending = list(refs)
        seen: set[str] = set()
        while pending:
            ref = pending.pop()
            yield ref
            if isinstance(ref, ComponentRef) and ref.name not in seen:
                seen.add(ref.name)
                if component := self.components.get(ref.name):
                    pending += component.members

    def _change(
        self, refs: _Refs, name: str, change: _Change, around: _Change | None = None
    ) -> _Refs:
        """Change what is called `name` at this level, and the components `around` it."""
        level = list(self._level(refs))
        if not any(self._matches(ref, name) for ref in level):
            raise _NoMatchError(f"there is no {name} at that level{self._hint(name, level)}")
        rewritten: dict[str, _Refs | None] = {}

        def rewrite(members: _Refs, depth: int) -> _Refs | None:
            """None if nothing matched."""
            result: list[Ref | None] = []
            matched = False
            for ref in members:
                if self._matches(ref, name):
                    result.append(change(ref))
                elif isinstance(ref, ComponentRef) and (inner := inside(ref, depth)) is not None:
                    copy = self._copy(ref, inner)
                    result.append(around(copy) if around else copy)
                else:
                    result.append(ref)
                    continue
                matched = True
            return tuple(filter(None, result)) if matched else None

        def inside(ref: ComponentRef, depth: int) -> _Refs | None:
            if ref.name not in rewritten:
                rewritten[ref.name] = None  # ends a cycle, which the resolver reports
                if ref.name in self.components and depth < MAX_COMPONENT_DEPTH:
                    rewritten[ref.name] = rewrite(self.components[ref.name].members, depth + 1)
            return rewritten[ref.name]

        changed = rewrite(refs, 0)
        return refs if changed is None else changed

    def _hint(self, name: str, level: list[Ref]) -> str:
        for group in level:
            if isinstance(group, GroupRef) and any(
                self._matches(ref, name) for ref in self._level(group.members)
            ):
                return f" (did you mean {group.name}.{name}?)"
        return self._diagnostics.suggest(name, (r.name.partition(COPY_MARK)[0] for r in level))

    def _copy(self, ref: ComponentRef, members: _Refs) -> ComponentRef:
        name = unused_name(f"{ref.name}{COPY_MARK}{len(self.components)}", self.components)
        self.components[name] = replace(self.components[ref.name], name=name, members=members)
        return replace(ref, name=name)
