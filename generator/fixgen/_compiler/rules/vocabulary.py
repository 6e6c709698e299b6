"""What the names in rules mean: in a dictionary, and at one level of one message."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from fixgen._compiler.diagnostics import Place
from fixgen._compiler.model import Field, Member, Subject
from fixgen._compiler.source import (
    COPY_MARK,
    MAX_COMPONENT_DEPTH,
    ComponentDef,
    ComponentRef,
    GroupRef,
    Ref,
)


def identifier(name: str) -> str:
    """How a condition spells a name that has spaces or marks in it."""
    return re.sub(r"\W", "", name.partition(COPY_MARK)[0])


@dataclass(frozen=True, slots=True)
class Level:
    """The message, or an entry of the last of `groups`."""

    members: Mapping[int, Member]
    groups: tuple[Subject, ...] = ()
    outer: Level | None = None

    @property
    def depth(self) -> int:
        return len(self.groups)

    def subject(self, tag: int) -> Subject:
        return Subject(tag, self.depth, self.members[tag].field)

    def subjects(self, tags: Iterable[int]) -> tuple[Subject, ...]:
        return tuple(self.subject(tag) for tag in tags if tag in self.members)

    def entry(self, counter: int) -> Level:
        scope = self.members[counter].entry
        members = {member.field.tag: member for member in scope.members} if scope else {}
        return Level(members, (*self.groups, self.subject(counter)), self)

    def outwards(self) -> list[Level]:
        return [self, *(self.outer.outwards() if self.outer else ())]


class Vocabulary:
    def __init__(self, fields: Mapping[str, Field], components: Mapping[str, ComponentDef]) -> None:
        self.fields = {identifier(name): field for name, field in fields.items()} | dict(fields)
        self.components = components
        self._variants: dict[str, list[str]] = {}
        for name in components:
            for key in {identifier(name), identifier(name).rpartition("_")[0]}:
                self._variants.setdefault(key, []).append(name)
        self._tags: dict[str, dict[int, bool]] = {}

    def component_tags(self, name: str) -> list[int]:
        """With those of its copies and its scenarios, one of which a message may use instead."""
        refs = (ComponentRef(variant, True, Place()) for variant in self._variants.get(name, ()))
        return list({tag: None for ref in refs for tag in self.tags(ref)})

    def tags(self, ref: Ref, depth: int = 0) -> dict[int, bool]:
        """What it adds to its level, each with whether that is required once it is there."""
        if not isinstance(ref, ComponentRef):
            return {self.fields[ref.name].tag: True} if ref.name in self.fields else {}
        if ref.name not in self._tags and depth < MAX_COMPONENT_DEPTH:
            tags = self._tags[ref.name] = {}  # ends a cycle, which the resolver reports
            for inner in self.members(ref):
                for tag, required in list(self.tags(inner, depth + 1).items()):
                    tags[tag] = tags.get(tag, False) or (required and inner.required)
        return self._tags.get(ref.name, {})

    def members(self, ref: Ref) -> tuple[Ref, ...]:
        if isinstance(ref, GroupRef):
            return ref.members
        component = self.components.get(ref.name) if isinstance(ref, ComponentRef) else None
        return component.members if component else ()
