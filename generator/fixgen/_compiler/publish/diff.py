"""What changed between two resolved dictionaries, and what each change breaks."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from fixgen._compiler.model import Dictionary, Field, Kind, Member, Scope
from fixgen._compiler.publish.rule_changes import changed_rules
from fixgen._compiler.types import union_covers, union_kind


@dataclass(frozen=True, slots=True)
class Change:
    """Breaks code: a program written for the old one may no longer compile.

    Breaks the wire: a message that was valid may now be invalid, or mean something else.
    """

    where: str
    what: str
    breaks_code: bool = False
    breaks_wire: bool = False


def compare(old: Dictionary, new: Dictionary) -> list[Change]:
    return list(_compare(old, new))


def _compare(old: Dictionary, new: Dictionary) -> Iterator[Change]:
    for name, before, after in (
        ("BeginString", old.begin_string, new.begin_string),
        ("ApplVerID", old.appl_ver_id, new.appl_ver_id),
    ):
        if before != after:
            what = f"{before or 'none'} became {after or 'none'}"
            yield Change(name, what, breaks_wire=bool(before and after))
    yield from _fields(old, new)
    yield from _scope("header", old.header, new.header, is_entry=False)
    yield from _scope("trailer", old.trailer, new.trailer, is_entry=False)

    unmatched = {message.msg_type: message for message in new.messages}
    old_types = {message.msg_type for message in old.messages}
    moved = {m.name: m.msg_type for m in new.messages if m.msg_type not in old_types}
    for was in old.messages:
        where = f"{was.name}({was.msg_type})"
        now = unmatched.pop(was.msg_type, None) or unmatched.pop(moved.get(was.name, ""), None)
        if now is None:
            yield Change(where, "message removed", breaks_code=True, breaks_wire=True)
            continue
        if now.msg_type != was.msg_type:
            yield Change(where, f"MsgType became {now.msg_type}", breaks_wire=True)
        if now.name != was.name:
            yield Change(where, f"renamed to {now.name}", breaks_code=True)
        yield from _scope(where, was.body, now.body, is_entry=False)
        for what, breaks_wire in changed_rules(was, now, old):
            yield Change(where, what, breaks_wire=breaks_wire)
    for message in unmatched.values():
        yield Change(f"{message.name}({message.msg_type})", "message added")


def _label(field: Field) -> str:
    return f"{field.name}({field.tag})"


def _used_tags(dictionary: Dictionary) -> set[int]:
    tags: set[int] = set()
    seen: set[int] = set()
    pending = [dictionary.header, dictionary.trailer, *(m.body for m in dictionary.messages)]
    while pending:
        for member in pending.pop().members:
            tags.add(member.field.tag)
            if member.entry and id(member.entry) not in seen:
                seen.add(id(member.entry))
                pending.append(member.entry)
    return tags


def _fields(old: Dictionary, new: Dictionary) -> Iterator[Change]:
    """Only the fields that a message uses can break anything."""
    used = _used_tags(old)
    unmatched = {field.name: field for field in new.fields}
    old_names = {field.name for field in old.fields}
    renamed = {field.tag: field.name for field in new.fields if field.name not in old_names}
    for was in old.fields:
        now = unmatched.pop(was.name, None) or unmatched.pop(renamed.get(was.tag, ""), None)
        where = f"field {_label(was)}"
        changes = _field(where, was, now) if now else [Change(where, "removed", breaks_code=True)]
        for change in changes:
            yield change if was.tag in used else Change(where, f"{change.what} (not in use)")
    for field in unmatched.values():
        yield Change(f"field {_label(field)}", "added")


def _field(where: str, old: Field, new: Field) -> Iterator[Change]:
    if old.tag != new.tag:
        yield Change(where, f"tag became {new.tag}", breaks_wire=True)
    if old.name != new.name:
        yield Change(
            where, f"renamed to {new.name}", breaks_code=not _same_name(old.name, new.name)
        )
    if old.kind is not new.kind:
        narrower = union_kind(old.kind, new.kind) is not new.kind or old.kind is Kind.DATA
        yield Change(where, f"type {old.type_name} became {new.type_name}", True, narrower)
    elif old.type_name != new.type_name:
        yield Change(where, f"type {old.type_name} became {new.type_name}")
    yield from _values(where, old, new)


def _values(where: str, old: Field, new: Field) -> Iterator[Change]:
    was_closed = bool(old.values) and not old.open_values
    is_closed = bool(new.values) and not new.open_values
    if bool(old.values) != bool(new.values):
        what = "now lists its values" if new.values else "no longer lists its values"
        yield Change(
            where, what, old.kind is not Kind.BOOL, is_closed and old.kind is not Kind.BOOL
        )
        return
    if was_closed != is_closed:
        what = "now takes only listed values" if is_closed else "now takes unlisted values too"
        what += f" and {new.union}" if new.union else ""
        yield Change(where, what, breaks_wire=is_closed)
    elif old.union != new.union:
        what = f"now takes {new.union or 'nothing'} beside its listed values"
        yield Change(where, what, breaks_wire=not union_covers(new.union, old.union))
    unmatched = {value.wire: value for value in new.values}
    for was in old.values:
        value = f"value {was.wire} ({was.name})"
        now = unmatched.pop(was.wire, None)
        if now is None:
            yield Change(where, f"{value} removed", breaks_code=True, breaks_wire=is_closed)
        elif now.name != was.name:
            same = _same_name(was.name, now.name)
            reused = any(_same_name(was.name, other.name) for other in new.values) and not same
            yield Change(where, f"{value} renamed to {now.name}", not same, reused)
    for now in unmatched.values():
        yield Change(where, f"value {now.wire} ({now.name}) added")


def _same_name(old: str, new: str) -> bool:
    """Whether the two can only differ in style, as FILL_OR_KILL and FillOrKill do."""
    return _words(old) == _words(new)


def _words(name: str) -> list[str]:
    spaced = "".join(
        f" {char}" if char.isupper() and before.islower() else char if char.isalnum() else " "
        for before, char in zip(f" {name}", name, strict=False)
    )
    return spaced.lower().split()


def _scope(where: str, old: Scope, new: Scope, *, is_entry: bool) -> Iterator[Change]:
    unmatched = {member.field.tag: member for member in new.members}
    old_tags = {member.field.tag for member in old.members}
    renumbered = {m.field.name: m.field.tag for m in new.members if m.field.tag not in old_tags}
    kept = []
    for was in old.members:
        now = unmatched.pop(was.field.tag, None)
        now = now or unmatched.pop(renumbered.get(was.field.name, 0), None)
        if now is None:
            yield Change(where, f"{_label(was.field)} removed", breaks_code=True, breaks_wire=True)
        else:
            kept.append(now.field.tag)
            yield from _member(where, was, now)
    for now in unmatched.values():
        what = f"{'required' if now.required else 'optional'} {_label(now.field)} added"
        yield Change(where, what, now.required, now.required)

    if is_entry and kept[:1] != [new.members[0].field.tag]:
        yield Change(where, f"now starts with {_label(new.members[0].field)}", True, True)
    elif is_entry and kept != [m.field.tag for m in new.members if m.field.tag not in unmatched]:
        yield Change(where, "members are in another order", breaks_wire=True)
    yield from _conditions(where, old, new)


def _member(where: str, old: Member, new: Member) -> Iterator[Change]:
    name = _label(old.field)
    if old.required != new.required:
        # Either way the getter's type changes, and so does the list of required fields.
        what = f"{name} is now {'required' if new.required else 'optional'}"
        yield Change(where, what, breaks_code=True, breaks_wire=new.required)
    if old.constant != new.constant:
        what = f"must now be {new.constant}" if new.constant else "is no longer constant"
        yield Change(where, f"{name} {what}", breaks_wire=new.constant is not None)
    if old.ignored != new.ignored:
        what = f"{name} is {'now' if new.ignored else 'no longer'} ignored"
        yield Change(where, what, new.ignored, old.ignored)
    if old.length_tag != new.length_tag:
        what = f"the length of {name} is now in tag {new.length_tag or 'none'}"
        yield Change(where, what, breaks_wire=True)
    if old.field.name != new.field.name and (old.field.base_name or new.field.base_name):
        yield from _field(f"{where}.{name}", old.field, new.field)
    if old.entry and new.entry:
        yield from _scope(f"{where}.{old.field.name}", old.entry, new.entry, is_entry=True)
    elif old.entry or new.entry:
        yield Change(where, f"{name} is {'now' if new.entry else 'no longer'} a group", True, True)


def _conditions(where: str, old: Scope, new: Scope) -> Iterator[Change]:
    if old.conditions == new.conditions:
        return
    fields = {member.field.tag: member.field for member in (*old.members, *new.members)}
    old_tags = {member.field.tag for member in old.members}
    before, after = _triggers(old), _triggers(new)
    always = {m.field.tag for m in (*old.members, *new.members) if m.required}
    for tag in sorted((before.keys() | after.keys()) - always):
        name = _label(fields[tag])
        if added := (after.get(tag, set()) - before.get(tag, set())) & old_tags:
            trigger = _label(fields[min(added)])
            yield Change(where, f"{name} is now required with {trigger}", breaks_wire=True)
        elif tag not in after and any(member.field.tag == tag for member in new.members):
            yield Change(where, f"{name} is no longer required with its component")


def _triggers(scope: Scope) -> dict[int, set[int]]:
    """For each tag, the others whose presence requires it."""
    triggers: dict[int, set[int]] = {}
    for condition in scope.conditions:
        for tag in condition.required:
            triggers.setdefault(tag, set()).update(condition.present - {tag})
    return triggers
