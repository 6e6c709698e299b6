"""The rules that each accessor's comment states."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from fixgen._compiler.emit.layout import Table
from fixgen._compiler.model import Message, Rule
from fixgen._compiler.rules.words import in_words


class RuleComments:
    """Messages share the header and groups, whose comments name those that a rule is for."""

    def __init__(self, messages: Sequence[tuple[Message, Table]], envelope: Table) -> None:
        self._stated: dict[Table, dict[int, dict[str, list[str]]]] = defaultdict(dict)
        self._users: dict[Table, set[str]] = defaultdict(set)
        in_envelope = {slot.member.field.tag for slot in envelope.slots}
        for message, table in messages if any(m.rules for m, _ in messages) else ():
            self._add_user(envelope, message.name)
            self._add_user(table, message.name)
            for rule in message.rules:
                is_shared = not rule.groups and rule.subject.tag in in_envelope
                holder = envelope if is_shared else _holder(rule, table)
                sentences = self._stated[holder].setdefault(rule.subject.tag, {})
                sentences.setdefault(f"{in_words(rule)}.", []).append(message.name)

    def of(self, table: Table) -> dict[int, tuple[str, ...]]:
        """By tag."""

        def scoped(sentence: str, names: list[str]) -> str:
            if self._users[table] == set(names):
                return sentence
            return f"{sentence} This holds in {', '.join(dict.fromkeys(names))}."

        return {
            tag: tuple(scoped(*item) for item in sentences.items())
            for tag, sentences in self._stated[table].items()
        }

    def _add_user(self, table: Table, name: str) -> None:
        if name not in self._users[table]:
            self._users[table].add(name)
            for slot in table.slots:
                if slot.group:
                    self._add_user(slot.group.table, name)


def _holder(rule: Rule, table: Table) -> Table:
    for counter in rule.groups:
        table = next(
            slot.group.table
            for slot in table.slots
            if slot.group and slot.member.field.tag == counter.tag
        )
    return table
