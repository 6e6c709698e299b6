"""Seeded venues: a standard dictionary with the kinds of change that real ones make."""

import random
from dataclasses import replace
from itertools import count

from fixgen._compiler.model import Field, Kind, Member, Message, Scope, Value
from generator.instances import TEXTS, fields_of, frame

KINDS = [kind for kind in TEXTS if kind is not Kind.DATA]


class Dialect:
    def __init__(self, standard, seed, msg_types):
        self.rng = random.Random(seed)
        self.standard = standard
        self.tags = count(6000)
        self.fields = {}
        chosen = [m for m in standard.messages if m.msg_type in msg_types]
        self.messages = [self.changed_message(m) for m in chosen]
        self.messages.append(Message("Own", "U7", self.new_scope(2)))
        header = list(standard.header.members)
        header.insert(self.rng.randint(3, 6), Member(self.new_field()))
        self.header = Scope(tuple(header))

    def traffic(self, rounds=8):
        wires = []
        for message in self.messages * rounds:
            share = self.rng.choice([0, 0.05, 0.2, 0.5])
            scopes = (self.header, message.body, self.standard.trailer)
            fields = [field for scope in scopes for field in fields_of(scope, self.rng, share)]
            wires.append(frame(self.standard.begin_string, message.msg_type, fields))
        return wires

    def new_field(self, kind=None):
        return Field(tag := next(self.tags), f"F{tag}", kind or self.rng.choice(KINDS))

    def new_group(self, depth):
        return Member(self.new_field(Kind.UNSIGNED), entry=self.new_scope(depth - 1))

    def new_scope(self, depth):
        members = [Member(self.new_field(), True)]
        members += [Member(self.new_field()) for _ in range(self.rng.randint(0, 4))]
        if depth and self.rng.random() < 0.6:
            members.insert(self.rng.randint(1, len(members)), self.new_group(depth))
        if self.rng.random() < 0.2:
            length = self.new_field(Kind.UNSIGNED)
            members += [Member(length), Member(self.new_field(Kind.DATA), length_tag=length.tag)]
        return Scope(tuple(members))

    def changed_message(self, message):
        self.spare = [f for f in self.standard.fields if f.kind in (Kind.DECIMAL, Kind.DATE)]
        self.used = set(all_tags(message.body)) | set(all_tags(self.standard.header))
        return replace(message, body=self.changed_scope(message.body, is_entry=False))

    def changed_scope(self, scope, *, is_entry):
        rng = self.rng
        members = [self.changed_member(member) for member in scope.members]
        for _ in range(rng.randint(0, 3)):
            moved = rng.choice(self.spare)
            is_moved = moved.tag not in self.used and rng.random() < 0.4
            self.used.add(moved.tag)
            new = Member(moved if is_moved else self.new_field())
            new = self.new_group(2) if rng.random() < 0.25 else new
            members.insert(rng.randint(1, len(members)), new)
        paired = {tag for m in members if m.length_tag for tag in (m.length_tag, m.field.tag)}
        for _ in range(rng.randint(0, 2)):
            if (at := rng.randrange(len(members))) and members[at].field.tag not in paired:
                members.insert(rng.randrange(len(members)), members.pop(at))
        if is_entry and members[0].entry is None:
            members[0] = replace(members[0], required=True)
        elif is_entry:
            members.insert(0, Member(self.new_field(), True))
        return Scope(tuple(members))

    def changed_member(self, member):
        required = member.required and self.rng.random() < 0.7
        if member.entry:
            entry = self.changed_scope(member.entry, is_entry=True)
            return replace(member, required=required, entry=entry)
        field = member.field
        if field.tag not in self.fields and field.kind not in (Kind.DATA, Kind.UNSIGNED):
            if field.values and self.rng.random() < 0.2:
                extra = Value(self.rng.choice(["z", "77", "XY"]), "")
                field = replace(field, values=(*field.values[:2], extra))
            elif self.rng.random() < 0.05:
                field = replace(field, kind=self.rng.choice(KINDS), values=())
        return replace(member, required=required, field=self.fields.setdefault(field.tag, field))


def all_tags(scope):
    for member in scope.members:
        yield member.field.tag
        yield from all_tags(member.entry) if member.entry else ()
