"""One line of an overlay, and how such lines are written into a file."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import tomlkit
from tomlkit.container import Container
from tomlkit.items import InlineTable, Table

from fixgen._compiler.diagnostics import printable

_WIDTH = 100


class Edit(NamedTuple):
    """Sets the key at `path`, or with `appends` adds to the list there."""

    path: tuple[str, ...]
    value: str | int | bool | list[str]
    comment: str
    appends: bool = False


def with_edits(overlay: str, edits: Iterable[Edit]) -> str:
    """The overlay's own lines and comments stay as they are."""
    document = tomlkit.parse(overlay)
    for edit in edits:
        key = edit.path[-1]
        table: Any = _table(document, edit.path)
        comment = printable(edit.comment)
        if edit.appends:
            if key not in table:
                table[key] = tomlkit.array()
            table[key].add_line(edit.value, comment=comment)
            table[key].multiline(True)
            continue
        value = tomlkit.item(edit.value)
        if isinstance(value, tomlkit.items.Array):
            value.multiline(len(value.as_string()) > _WIDTH)
        value.comment(comment)
        value.trivia.comment_ws = "  "
        table.pop(key, None)
        table[key] = value
    return tomlkit.dumps(document)


def _table(parent: Container, path: Sequence[str]) -> Container:
    """The table that holds the last key of `path`, in a form that takes comments and tables."""
    name, *rest = path
    if not rest:
        return parent
    parts = [(key, item) for key, item in parent.body if key and key.key == name]
    sections = [item for key, item in parts if isinstance(item, Table) and not key.is_dotted()]
    if not parts or len(sections) < len(parts):
        table = _as_section(item for _, item in parts)
        parent.pop(name, None)
        parent[name] = table
        sections = [table]
    # A table may be in pieces, with others between them.
    holders = [section for section in sections if rest[0] in section]
    headed = [section for section in sections if not section.is_super_table()]
    return _table((holders or headed or sections)[-1].value, rest)


def _as_section(parts: Iterable[Any]) -> Table:
    """One [table] for those that are written inline or with dotted keys."""
    table = tomlkit.table()
    for part in parts:
        for key, item in part.value.body:
            if key:
                item.trivia.indent, item.trivia.trail = "", "\n"
                table.append(key, item)
        if isinstance(part, InlineTable) and part.trivia.comment:
            table.add(tomlkit.comment(part.trivia.comment.removeprefix("#").strip()))
    return table
