"""Fills the templates."""

from __future__ import annotations

import functools
from dataclasses import dataclass

import jinja2

from fixgen import _paths
from fixgen._emit import text
from fixgen._emit.layout import Layouts, Table, sort_key
from fixgen._emit.names import Names
from fixgen._emit.types import Enumerator, Struct, Types, enumerators, group_type
from fixgen._model import Dictionary, Message

TABLE_FORMAT = 1  # the runtime's detail::table_format


@dataclass(frozen=True, slots=True)
class _Message:
    model: Message
    file: str
    struct: Struct
    table: Table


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
    )
    return result


def _sorted(values: tuple[Enumerator, ...]) -> list[Enumerator]:
    return sorted(values, key=lambda value: sort_key(value.wire))


def emit(dictionary: Dictionary, namespace: str) -> dict[str, str]:
    """The text of each generated file, by its path below the namespace's folder."""
    names = Names(dictionary)
    layouts = Layouts(dictionary)
    types = Types(names, layouts)

    envelope = layouts.message(None)
    body_begin = len(dictionary.header.members)
    trailer_size = len(dictionary.trailer.members)
    header = types.struct("Header", envelope.slots[:body_begin], in_header=True)
    messages = []
    for model in dictionary.messages:
        table = layouts.message(model)
        body = table.slots[body_begin:-trailer_size]
        struct = types.struct(names.message(model.name), body, body_begin)
        messages.append(_Message(model, names.message_file(model.name), struct, table))
    groups = [
        (group, types.struct(group_type(group), group.table.slots)) for group in layouts.groups
    ]
    value_sets = [
        (field, _sorted(enumerators(field, names.enum(field)))) for field in layouts.value_sets
    ]

    def render(template: str, **values: object) -> str:
        page = environment("cpp").get_template(f"{template}.j2")
        return page.render(values, ns=namespace, dictionary=dictionary)

    files = {
        "all.hpp": render("all.hpp", messages=messages),
        "dictionary.hpp": render("dictionary.hpp", table_format=TABLE_FORMAT),
        "enums.hpp": render("enums.hpp", enums=[enum for _, enum in sorted(types.enums.items())]),
        "detail/header.hpp": render("header.hpp", struct=header),
        "tables/fields.cpp": render("fields.cpp", value_sets=value_sets),
        "tables/groups.cpp": render("groups.cpp", groups=groups),
        "tables/messages.cpp": render(
            "messages.cpp",
            messages=sorted(messages, key=lambda message: sort_key(message.model.msg_type)),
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
