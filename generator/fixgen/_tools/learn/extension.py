"""Fits new lines to an overlay that exists, where adding them is not enough."""

from __future__ import annotations

import tomllib
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

import tomlkit

from fixgen._tools.learn.edit import Edit, with_edits


def _scope_of(edit: Edit) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The path to the table of its message, field, header or trailer, and the rest."""
    depth = 2 if edit.path[0] in ("message", "field") else 1
    return edit.path[:depth], edit.path[depth:]


def _at(table: Any, *path: str) -> Any:
    for key in path:
        table = table.get(key, {})
    return table


def without_misplaced(overlay: str, edits: Sequence[Edit]) -> str:
    """Without the members that it adds where the traffic now shows that they do not belong."""
    document = tomlkit.parse(overlay)
    for edit in edits:
        scope, rest = _scope_of(edit)
        table = _at(document, *scope)
        match rest:
            case ("drop",):
                _remove(table, *str(edit.value).split("."))
            case ("groups", group):
                _remove_added(table, group)
                _remove(table, *group.split(".")[:-1], str(edit.value))
    return tomlkit.dumps(document)


def _remove(table: Any, *path: str) -> None:
    member, parent = ".".join(path), ".".join(path[:-1])
    entry = _at(table, "groups", parent)
    if member in _at(table, "groups"):
        return
    if path[-1] in list(entry)[1:]:
        entry.remove(path[-1])
    elif not _remove_added(table, member):
        return
    if path[-1] in (order := _at(table, "order", parent)):
        order.remove(path[-1])


def _remove_added(table: Any, member: str) -> bool:
    if member not in _at(table, "add"):
        return False
    table["add"].remove(member)
    if not table["add"]:
        del table["add"]
    return True


def definitions(edits: Sequence[Edit]) -> list[Edit]:
    """Those that define a field, a message or a group."""
    new = {edit.path[:2] for edit in edits if edit.path[2:] == ("tag",)}
    return [
        edit
        for edit in edits
        if edit.path[:2] in new or _scope_of(edit)[1][:1] in ((), ("msg_type",), ("groups",))
    ]


def without_only(overlay: str) -> str:
    document = tomlkit.parse(overlay)
    for table in _at(document, "message").values():
        table.pop("only", None)
    return tomlkit.dumps(document)


def only_edits(overlay: str, edits: Sequence[Edit]) -> Iterator[Edit]:
    """Each member that `edits` give a message with an `only` list, as a line of that list."""
    tables = tomllib.loads(overlay)
    groups = {(*edit.path[:2], edit.path[3]) for edit in edits if edit.path[2:3] == ("groups",)}
    for edit in edits:
        scope, rest = _scope_of(edit)
        if rest[:1] in (("add",), ("groups",)) and "only" in _at(tables, *scope):
            member = ".".join((*rest[1:], str(edit.value)))
            if (*scope, member) not in groups:  # to list a group would keep all its members
                yield Edit((*scope, "only"), member, edit.comment, appends=True)


def keeping_data(overlay: str, edits: Sequence[Edit]) -> list[Edit]:
    """What the overlay reads by its length may hold an SOH, so it never becomes a String."""
    tables = tomllib.loads(overlay)
    return [
        edit
        for edit in edits
        if not (edit.path[2:] == ("type",) and "length" in _at(tables, *edit.path[:2]))
    ]


def that_fit(
    overlay: str, edits: Sequence[Edit], loads: Callable[[str], bool]
) -> tuple[list[Edit], list[Edit]]:
    """Those with which the overlay still loads, and those that its own lines rule out."""
    kept, refused = list[Edit](), list[Edit]()

    def take(parts: list[list[Edit]]) -> None:
        batch = [edit for part in parts for edit in part]
        if loads(with_edits(overlay, [*kept, *batch])):
            kept.extend(batch)
        elif len(parts) > 1:
            take(parts[: len(parts) // 2])
            take(parts[len(parts) // 2 :])
        elif len(batch) > 1 and batch[0].path[0] != "field":  # a field's lines need each other
            take([[edit] for edit in batch])
        else:
            refused.extend(batch)

    # A new message must be defined before it is selected.
    ordered = sorted(edits, key=lambda edit: edit.path == ("messages",))
    take([list(part) for _, part in groupby(ordered, lambda edit: _scope_of(edit)[0])])
    return kept, refused
