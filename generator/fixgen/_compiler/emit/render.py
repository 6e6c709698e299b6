"""Fills the templates."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

import jinja2

from fixgen import _paths
from fixgen._compiler.emit import text
from fixgen._compiler.emit.cells import Rows
from fixgen._compiler.emit.hashing import PerfectHash, key_of, perfect_hash
from fixgen._compiler.emit.layout import Layouts, Table
from fixgen._compiler.emit.names import Names, tag_constants
from fixgen._compiler.emit.rule_comments import RuleComments
from fixgen._compiler.emit.rules import Screen, screens_of
from fixgen._compiler.emit.types import Struct, Types, enumerators, group_type
from fixgen._compiler.model import Dictionary, Message

TABLE_FORMAT = 3  # the runtime's detail::table_format

_Item = TypeVar("_Item")


@dataclass(frozen=True, slots=True)
class _Message:
    model: Message
    file: str
    struct: Struct
    table: Table
    screens: list[Screen]


@functools.cache
def environment(folder: str) -> jinja2.Environment:
    result = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_paths.TEMPLATES / folder),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    result.filters.update(
        plain=text.plain,
        comment=text.comment,
        cpp_string=text.string,
        cpp_char=text.character,
        numbers=text.numbers,
        cells=text.cells,
    )
    return result


def _hashed(
    items: Iterable[_Item], wire: Callable[[_Item], str]
) -> tuple[list[_Item], PerfectHash]:
    """The items, sorted so that those with one key stand together, and the hash that finds them."""
    ordered = sorted(items, key=lambda item: key_of(wire(item)))
    return ordered, perfect_hash([key_of(wire(item)) for item in ordered])


def emit(dictionary: Dictionary, namespace: str) -> dict[str, str]:
    """The text of each generated file, by its path below the namespace's folder."""
    names = Names(dictionary)
    layouts = Layouts(dictionary)
    types = Types(names, layouts)

    envelope = layouts.message(None)
    body_begin = len(dictionary.header.members)
    trailer_size = len(dictionary.trailer.members)
    laid_out = [(model, layouts.message(model)) for model in dictionary.messages]
    rules = RuleComments(laid_out, envelope)
    header = types.struct("Header", envelope.slots[:body_begin], rules.of(envelope), in_header=True)
    messages = []
    for model, table in laid_out:
        body = table.slots[body_begin:-trailer_size]
        struct = types.struct(names.message(model.name), body, rules.of(table), body_begin)
        screens = screens_of(model.rules, table, range(body_begin, body_begin + len(body)))
        messages.append(_Message(model, names.message_file(model.name), struct, table, screens))
    groups = [
        (group, types.struct(group_type(group), group.table.slots, rules.of(group.table)))
        for group in layouts.groups
    ]
    value_sets = [
        (field, *_hashed(enumerators(field, names.enum(field)), lambda value: value.wire))
        for field in layouts.value_sets
    ]
    by_type, type_hash = _hashed(messages, lambda message: message.model.msg_type)

    rows = Rows()
    tables = [envelope, *(m.table for m in messages), *(group.table for group in layouts.groups)]
    row_starts = {table: rows.add(table.row) for table in tables}

    def render(template: str, **values: object) -> str:
        page = environment("cpp").get_template(f"{template}.j2")
        return page.render(values, ns=namespace, dictionary=dictionary)

    files = {
        "all.hpp": render("all.hpp", messages=messages),
        "dictionary.hpp": render("dictionary.hpp", table_format=TABLE_FORMAT),
        "enums.hpp": render("enums.hpp", enums=[enum for _, enum in sorted(types.enums.items())]),
        "detail/header.hpp": render("header.hpp", struct=header),
        "detail/tags.hpp": render("tags.hpp", tags=tag_constants(dictionary.fields)),
        "tables/fields.cpp": render("fields.cpp", value_sets=value_sets),
        "tables/groups.cpp": render("groups.cpp", groups=groups, rows=rows, row_starts=row_starts),
        "tables/messages.cpp": render(
            "messages.cpp",
            messages=by_type,
            type_hash=type_hash,
            rows=rows,
            row_starts=row_starts,
            envelope=envelope,
            body_begin=body_begin,
            trailer_size=trailer_size,
            has_groups=bool(groups),
            tags=sorted({field.tag for field in dictionary.fields}),
        ),
    }
    for group, struct in groups:
        files[f"detail/{struct.name}.hpp"] = render("group.hpp", group=group, struct=struct)
    for message in messages:
        files[f"{message.file}.hpp"] = render(
            "message.hpp", model=message.model, struct=message.struct
        )
    return files
