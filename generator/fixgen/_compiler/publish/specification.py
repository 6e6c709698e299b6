"""A dictionary laid out for a reader: tables of rows, and the links between them."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from fixgen._compiler.model import Demand, Dictionary, Field, Member, Message, Rule, Scope, Value
from fixgen._compiler.rules.words import in_words
from fixgen._compiler.source import unused_name

# Up to so many rows, each table is complete in itself. Beyond, it links to what others share.
_MAX_COMPLETE_ROWS = 5_000
_MAX_REPEATED_GROUP_ROWS = 6
_SESSION_MSG_TYPES = frozenset("012345An")
_MSG_TYPE = 35

_Rules = dict[tuple[int, ...], list[Rule]]  # by the tags that lead to their field


@dataclass(slots=True)
class Table:
    anchor: str
    name: str
    doc: str = ""
    msg_type: str = ""
    rows: list[Row] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)  # those about a field that has no row here
    users: dict[str, Table] = field(default_factory=dict)


@dataclass(slots=True)
class FieldEntry:
    anchor: str
    name: str
    model: Field
    users: dict[str, Table] = field(default_factory=dict)


@dataclass(slots=True)
class Row:
    field: FieldEntry
    depth: int
    presence: str
    doc: str
    values: Sequence[Value]
    rules: list[str]
    is_restricted: bool  # to fewer values than the field has
    is_counter: bool
    group: Table | None = None  # where its entries are, if they do not follow


class Specification:
    def __init__(self, dictionary: Dictionary) -> None:
        self._anchors: set[str] = set()
        self._fields: dict[str, FieldEntry] = {}
        self._groups: dict[tuple[int, int], Table] = {}
        self._sizes: dict[int, int] = {}
        self._uses = Counter[int]()  # of an outline, by the distinct outlines that hold it
        self._outlines: dict[int, int] = {}
        self._numbers: dict[object, int] = {}
        self._msg_types = tuple(Value(m.msg_type, m.name) for m in dictionary.messages)
        bodies = [message.body for message in dictionary.messages]
        self.is_complete = sum(map(self._size, bodies)) <= _MAX_COMPLETE_ROWS
        for scope in (dictionary.header, dictionary.trailer, *bodies):
            self._outline(scope)

        first, *others = dictionary.messages
        shared = _by_path([r for r in first.rules if all(r in other.rules for other in others)])
        unplaced = dict(shared)
        self.envelope = [
            self._filled(Table(self._anchor(name.lower()), name), scope, unplaced)
            for name, scope in (("Header", dictionary.header), ("Trailer", dictionary.trailer))
        ]
        told = {rule for path in shared.keys() - unplaced.keys() for rule in shared[path]}
        tables = [self._message(message, told) for message in dictionary.messages]
        for table in (*self.envelope, *tables):
            _note_user(table, table)
        self.session = [table for table in tables if table.msg_type in _SESSION_MSG_TYPES]
        self.application = [table for table in tables if table.msg_type not in _SESSION_MSG_TYPES]
        self.groups = sorted(self._groups.values(), key=lambda table: table.name)
        self.fields = sorted(self._fields.values(), key=lambda entry: entry.model.tag)

    def _anchor(self, wanted: str) -> str:
        anchor = unused_name(re.sub(r"[^A-Za-z0-9-]", "_", wanted), self._anchors)
        self._anchors.add(anchor)
        return anchor

    def _size(self, scope: Scope) -> int:
        if id(scope) not in self._sizes:
            nested = sum(self._size(member.entry) for member in scope.members if member.entry)
            self._sizes[id(scope)] = len(scope.members) + nested
        return self._sizes[id(scope)]

    def _message(self, message: Message, told: set[Rule]) -> Table:
        anchor = self._anchor(f"message-{message.name}")
        rules = _by_path([rule for rule in message.rules if rule not in told])
        table = Table(anchor, message.name, message.doc, message.msg_type)
        self._filled(table, message.body, rules)
        table.rules = [in_words(rule) for unplaced in rules.values() for rule in unplaced]
        return table

    def _filled(self, table: Table, scope: Scope, rules: _Rules) -> Table:
        """Takes from `rules` those that it shows."""
        table.rows = list(self._rows(scope, (), rules))
        return table

    def _rows(self, scope: Scope, path: tuple[int, ...], rules: _Rules) -> Iterator[Row]:
        for member in scope.members:
            own_path = (*path, member.field.tag)
            row = self._row(member, scope, len(path), rules.pop(own_path, []))
            yield row
            if not member.entry:
                continue
            is_small = self._size(member.entry) <= _MAX_REPEATED_GROUP_ROWS
            if self.is_complete or is_small or self._uses[self._outline(member.entry)] == 1:
                yield from self._rows(member.entry, own_path, rules)
            else:
                row.group = self._group(member.field, member.entry)

    def _group(self, counter: Field, entry: Scope) -> Table:
        key = counter.tag, self._outline(entry)
        if key not in self._groups:
            variants = sum(tag == counter.tag for tag, _ in self._groups)
            name = f"{counter.name} (layout {variants + 1})" if variants else counter.name
            self._groups[key] = Table(self._anchor(f"group-{counter.name}"), name)
            self._filled(self._groups[key], entry, {})
        return self._groups[key]

    def _outline(self, scope: Scope) -> int:
        """A number that scopes share if they read the same."""
        if id(scope) not in self._outlines:
            members = tuple(
                (replace(m, entry=None), m.doc, self._outline(m.entry) if m.entry else None)
                for m in scope.members
            )
            key = members, scope.conditions
            if key not in self._numbers:
                self._uses.update(entry for *_, entry in members if entry is not None)
            self._outlines[id(scope)] = self._numbers.setdefault(key, len(self._numbers))
        return self._outlines[id(scope)]

    def _entry(self, model: Field) -> FieldEntry:
        if model.name not in self._fields:
            if model.tag == _MSG_TYPE:
                model = replace(model, values=self._msg_types, open_values=False)
            name = model.base_name or model.name
            self._fields[model.name] = FieldEntry(self._anchor(f"tag-{model.tag}"), name, model)
        return self._fields[model.name]

    def _row(self, member: Member, scope: Scope, depth: int, rules: list[Rule]) -> Row:
        entry = self._entry(member.field)
        sentences = [in_words(replace(rule, groups=())) for rule in rules]
        needs = list(_structural_needs(member, scope))
        demands = {(rule.demand, rule.when is None) for rule in rules}
        if member.required or (Demand.REQUIRED, True) in demands:
            presence = "Required"
        elif (Demand.FORBIDDEN, True) in demands:
            presence = "Forbidden"
        elif needs or demands & {(Demand.REQUIRED, False), (Demand.FORBIDDEN, False)}:
            presence = "Conditional"
        else:
            presence = "Ignored" if member.ignored else "Optional"

        allowed = [r.values for r in rules if r.demand is Demand.VALUES and r.when is None]
        if member.constant is not None:
            allowed.append((member.constant,))
            sentences.append(f"{_label(member)} must be {member.constant}")
        values = [v for v in entry.model.values if all(v.wire in wires for wires in allowed)]
        doc = member.doc or (entry.model.doc if self.is_complete else "")
        sentences += () if member.required else needs
        return Row(
            entry, depth, presence, doc, values, sentences, bool(allowed), bool(member.entry)
        )


def _note_user(user: Table, table: Table) -> None:
    for row in table.rows:
        row.field.users[user.anchor] = user
        if row.group and user.anchor not in row.group.users:
            row.group.users[user.anchor] = user
            _note_user(user, row.group)


def _by_path(rules: Sequence[Rule]) -> _Rules:
    by_path: _Rules = defaultdict(list)
    for rule in rules:
        by_path[tuple(subject.tag for subject in (*rule.groups, rule.subject))].append(rule)
    return by_path


def _label(member: Member) -> str:
    return f"{member.field.base_name or member.field.name}({member.field.tag})"


def _structural_needs(member: Member, scope: Scope) -> Iterator[str]:
    """What a data field and an optional component ask for, in words."""
    tag = member.field.tag
    if member.field.type_name == "Length":
        for data in (other for other in scope.members if other.length_tag == tag):
            yield f"Required with {_label(data)}: its length in bytes"
    for condition in (c for c in scope.conditions if tag in c.required):
        places = [at for at, m in enumerate(scope.members) if m.field.tag in condition.present]
        *others, last = (
            _label(scope.members[at]) for at in places if scope.members[at] is not member
        )
        if len(others) > 2 and places[-1] - places[0] == len(places) - 1:
            ends = (_label(scope.members[at]) for at in (places[0], places[-1]))
            yield f"Required with any field from {' to '.join(ends)}"
        else:
            yield f"Required with {', '.join(others)}{' or ' if others else ''}{last}"
