"""Overlays: a TOML file of changes to a dictionary that the user does not own."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from fixgen._compiler.diagnostics import Diagnostics, Place
from fixgen._compiler.overlay.fields import edit_fields
from fixgen._compiler.overlay.layouts import KEYS, LayoutEditor
from fixgen._compiler.overlay.rules import RuleReader
from fixgen._compiler.overlay.tables import Table
from fixgen._compiler.resolve.messages import find_message
from fixgen._compiler.rules.syntax import quoted
from fixgen._compiler.source import (
    APPL_VER_IDS,
    BEGIN_STRINGS,
    FIXT,
    ComponentDef,
    ComponentRef,
    GroupRef,
    MessageDef,
    Ref,
    Source,
)


class Overlay:
    def __init__(self, path: Path, diagnostics: Diagnostics) -> None:
        self._diagnostics = diagnostics
        self._root = Table.read(path, diagnostics)
        self._root.allow(
            *("begin_string", "messages", "description", "rules"),
            *("field", "component", "header", "trailer", "message"),
        )

    def selection(self) -> list[tuple[str, Place]]:
        names = self._root.names("messages")
        if "messages" in self._root and not names:
            self._diagnostics.error(self._root.place("messages"), "name at least one message")
        return names

    def version(self, stated: str) -> str:
        """The version to use, where the dictionary's own is `stated`."""
        wanted = self._root.get("begin_string", str)
        versions = {version.upper(): version for version in (*BEGIN_STRINGS, *APPL_VER_IDS)}
        if wanted is None:
            return stated
        version = versions.get(wanted.strip().upper())
        if version is None:
            self._diagnostics.error(
                self._root.place("begin_string"),
                f'begin_string "{wanted}" is none of {", ".join(versions.values())}',
            )
        # FIXT.1.1 is the BeginString of every FIX 5 version, and does not replace it.
        return (
            stated if version is None or (version == FIXT and stated in APPL_VER_IDS) else version
        )

    def apply(self, source: Source) -> Source:
        fields, dropped = edit_fields(source.fields, self._root.table("field"), self._diagnostics)
        source = replace(self._without(source, dropped), fields=fields)
        source = replace(source, doc=self._root.get("description", str) or source.doc)
        editor = LayoutEditor(source.components, fields, self._diagnostics)
        rules = RuleReader(fields, self._diagnostics)
        self._edit_components(editor, rules)
        envelope = []
        for name, refs in (("header", source.header), ("trailer", source.trailer)):
            table = self._root.table(name)
            table.allow(*KEYS)
            refs = editor.edit(f"the {name}", refs, table)
            for path, rule in rules.read(table):
                refs = editor.add_rule(f"the {name}", refs, path, rule)
            envelope.append(refs)
        messages = self._edit_messages(source.messages, editor)
        header, trailer = envelope
        source = replace(source, header=header, trailer=trailer, messages=messages)
        source = self._with_message_rules(source, editor, rules)
        requests = self._root.table("rules")
        requests.allow("orchestra", "writers")
        return replace(
            source,
            components=editor.components,
            orchestra_rules=bool(requests.get("orchestra", bool)),
            check_writers=bool(requests.get("writers", bool)),
        )

    def _with_message_rules(
        self, source: Source, editor: LayoutEditor, rules: RuleReader
    ) -> Source:
        tables, header = self._root.table("message"), source.header
        edited: dict[int, tuple[Ref, ...]] = {}
        for name in tables:
            table = tables.table(name)
            message = find_message(source.messages, table.get("msg_type", str) or name)
            if message is None:
                continue
            for path, rule in rules.read(table):
                rule = replace(rule, msg_type=message.msg_type)
                members = edited.get(id(message), message.members)
                if editor.has(header, path):
                    own = f"MsgType == {quoted(message.msg_type)}"
                    rule = replace(rule, when=f"{own} and ({rule.when}\n)" if rule.when else own)
                    header = editor.add_rule(message.name, header, path, rule)
                else:
                    edited[id(message)] = editor.add_rule(message.name, members, path, rule)
        messages = (replace(m, members=edited.get(id(m), m.members)) for m in source.messages)
        return replace(source, header=header, messages=tuple(messages))

    def _without(self, source: Source, names: set[str]) -> Source:
        """Without any reference to these fields."""
        if not names:
            return source
        unmatched = names - {field.name for field in source.fields}

        def kept(refs: tuple[Ref, ...]) -> tuple[Ref, ...]:
            unmatched.difference_update(r.name for r in refs if not isinstance(r, ComponentRef))
            return tuple(
                replace(ref, members=kept(ref.members)) if isinstance(ref, GroupRef) else ref
                for ref in refs
                if isinstance(ref, ComponentRef) or ref.name not in names
            )

        result = replace(
            source,
            header=kept(source.header),
            trailer=kept(source.trailer),
            messages=tuple(replace(m, members=kept(m.members)) for m in source.messages),
            components={
                name: replace(component, members=kept(component.members))
                for name, component in source.components.items()
            },
        )
        for name in sorted(unmatched):
            hint = self._diagnostics.suggest(name, (field.name for field in source.fields))
            self._diagnostics.error(
                self._root.place("field", name), f"there is no field {name} to drop{hint}"
            )
        return result

    def _edit_components(self, editor: LayoutEditor, rules: RuleReader) -> None:
        tables = self._root.table("component")
        for name in tables:
            table = tables.table(name)
            table.allow("new", *KEYS)
            component = editor.components.get(name)
            if table.get("new", bool):
                component = ComponentDef(name, table.place(), ())
            if component is None:
                hint = self._diagnostics.suggest(name, editor.components)
                self._diagnostics.error(
                    table.place(), f"there is no component {name}{hint}; a new one needs new = true"
                )
            else:
                members = editor.edit(name, component.members, table)
                for path, rule in rules.read(table):
                    members = editor.add_rule(name, members, path, rule)
                editor.components[name] = replace(component, members=members)

    def _edit_messages(
        self, messages: tuple[MessageDef, ...], editor: LayoutEditor
    ) -> tuple[MessageDef, ...]:
        tables = self._root.table("message")
        for name in tables:
            table = tables.table(name)
            table.allow("msg_type", "description", *KEYS)
            doc = table.get("description", str) or ""
            old, msg_type = find_message(messages, name), table.get("msg_type", str)
            owner = next((m for m in messages if m.msg_type == msg_type and m is not old), None)
            if owner:
                self._diagnostics.error(
                    table.place("msg_type"), f"MsgType {msg_type} is already {owner.name}"
                )
            elif old:
                members = editor.edit(old.name, old.members, table)
                new = replace(old, msg_type=msg_type or old.msg_type, members=members)
                new = replace(new, doc=doc or old.doc)
                messages = tuple(new if message is old else message for message in messages)
            elif msg_type:
                members = editor.edit(name, (), table)
                messages += (MessageDef(name, msg_type, table.place(), members, doc),)
            else:
                hint = self._diagnostics.suggest(name, (message.name for message in messages))
                self._diagnostics.error(
                    table.place(), f"there is no message {name}{hint}; a new one needs msg_type"
                )
        return messages
