"""An overlay's [field.NAME] tables."""

from __future__ import annotations

from dataclasses import replace

from fixgen._compiler.diagnostics import Diagnostics
from fixgen._compiler.model import MAX_TAG, Value
from fixgen._compiler.overlay.rules import LIMIT_KEYS, field_limits
from fixgen._compiler.overlay.tables import Table
from fixgen._compiler.source import FieldDef
from fixgen._compiler.types import KINDS, standard_type


def edit_fields(
    fields: tuple[FieldDef, ...], tables: Table, diagnostics: Diagnostics
) -> tuple[tuple[FieldDef, ...], set[str]]:
    """The new definitions, and the names of the fields that are dropped everywhere."""
    result = list(fields)
    dropped: set[str] = set()
    for name in tables:
        table = tables.table(name)
        table.allow(
            *("tag", "type", "values", "drop_values", "open", "length", "drop"),
            *("description", "descriptions", *LIMIT_KEYS),
        )
        found = find_fields(result, name)
        if table.get("drop", bool):
            # A name that is used but never defined can be dropped too.
            dropped |= {field.name for field in found} or {name}
            result = [field for field in result if field not in found]
            continue
        edited = [
            _edited(field, table, result, diagnostics)
            for field in _with_tag(name, found, table, result, diagnostics)
        ]
        position = result.index(found[0]) if found else len(result)
        result = [field for field in result if field not in found]
        result[position:position] = edited
    return tuple(result), dropped


def find_fields(fields: list[FieldDef], wanted: str) -> list[FieldDef]:
    """Every definition, alias and scenario of the field with this name or tag."""
    return [field for field in fields if wanted in (field.name, field.base_name, str(field.tag))]


def _with_tag(
    name: str, found: list[FieldDef], table: Table, fields: list[FieldDef], diagnostics: Diagnostics
) -> list[FieldDef]:
    """The definitions to edit: new, renumbered, or as they were."""
    tag = table.get("tag", int)
    if tag is None:
        if not found and "tag" not in table:
            hint = diagnostics.suggest(name, (field.name for field in fields))
            diagnostics.error(
                table.place(), f"there is no field {name}{hint}; a new one needs tag and type"
            )
        return found
    if chosen := [field for field in found if field.tag == tag]:
        return chosen
    if not 1 <= tag <= MAX_TAG:
        problem = f"a tag is from 1 to {MAX_TAG}"
    elif owner := next((field for field in fields if field.tag == tag), None):
        problem = f"tag {tag} is already {owner.name}; change that field, or drop it first"
    elif found:
        return [replace(field, tag=tag) for field in found]
    elif "type" not in table or not name.strip():
        problem = f"the new field {name} needs a name and a type"
    else:
        return [FieldDef(tag, name, "", table.place())]
    diagnostics.error(table.place("tag"), problem)
    return found


def _edited(
    field: FieldDef, table: Table, fields: list[FieldDef], diagnostics: Diagnostics
) -> FieldDef:
    if (type_name := table.get("type", str)) is not None:
        if standard_type(type_name) is None:
            hint = diagnostics.suggest(type_name, KINDS)
            diagnostics.error(table.place("type"), f'type "{type_name}" is not a FIX type{hint}')
        field = replace(field, type_name=standard_type(type_name) or "String", place=table.place())

    for wire, place in table.names("drop_values"):
        if all(value.wire != wire for value in field.values) and not field.base_name:
            diagnostics.error(place, f'{field.name} has no value "{wire}"')
        field = replace(field, values=tuple(v for v in field.values if v.wire != wire))
    added = table.table("values")
    if new := {wire: Value(wire, added.get(wire, str) or "") for wire in added}:
        values = {value.wire: value for value in field.values} | new
        field = replace(field, values=tuple(values.values()), place=added.place())

    if (is_open := table.get("open", bool)) is not None:
        if not field.values:
            diagnostics.error(table.place("open"), f"{field.name} lists no values to open or close")
        field = replace(field, open_values=is_open, union="")
    if (length := table.get("length", str)) is not None:
        if lengths := find_fields(fields, length):
            field = replace(field, length_tag=lengths[0].tag)
        else:
            diagnostics.error(table.place("length"), f"there is no field {length}; define it first")
    field = replace(field, rules=field.rules + field_limits(table))
    return _described(field, table, diagnostics)


def _described(field: FieldDef, table: Table, diagnostics: Diagnostics) -> FieldDef:
    texts = table.table("descriptions")
    docs = {wire: texts.get(wire, str) for wire in texts}
    for wire in docs.keys() - {value.wire for value in field.values} if not field.base_name else ():
        diagnostics.error(texts.place(wire), f'{field.name} has no value "{wire}"')
    values = tuple(replace(value, doc=docs.get(value.wire) or value.doc) for value in field.values)
    return replace(field, values=values, doc=table.get("description", str) or field.doc)
