"""Settles field definitions: repeats, aliases, types, and values that do not fit their type."""

from __future__ import annotations

import re
from dataclasses import replace

from fixgen._compiler.diagnostics import Diagnostics
from fixgen._compiler.model import Field, Kind, Value
from fixgen._compiler.source import FieldDef
from fixgen._compiler.types import KINDS, plain_type, standard_type

_EXEC_INST = 18
_FRAMING_TAGS = (8, 10, 35)  # checked by the framer, the session or the list of messages
_FORMATS = {
    Kind.TEXT: r"[^\x00-\x1f]+",
    Kind.CHAR: r"[!-~]",
    Kind.BOOL: r"[YN]",
    Kind.INT: r"0|-?[1-9][0-9]{0,17}",
    Kind.UNSIGNED: r"0|[1-9][0-9]{0,17}",
    Kind.DAY_OF_MONTH: r"[1-9]|[12][0-9]|3[01]",
    Kind.DECIMAL: r"-?[0-9]{1,9}(\.[0-9]{1,9})?",
    Kind.MULTI_CHAR: r"[!-~]",
    Kind.MULTI_TEXT: r"[^\x00-\x20]+",
}
_PATTERNS = {kind: re.compile(pattern) for kind, pattern in _FORMATS.items()}
_WIDER = {
    Kind.BOOL: Kind.CHAR,
    Kind.UNSIGNED: Kind.INT,
    Kind.DAY_OF_MONTH: Kind.INT,
    Kind.MULTI_CHAR: Kind.MULTI_TEXT,
}


def fits(wire: str, kind: Kind) -> bool:
    """Whether `wire` can be a listed value of `kind`. Dates and times have no listed values."""
    return kind in _PATTERNS and _PATTERNS[kind].fullmatch(wire) is not None


def merge_definitions(
    definitions: tuple[FieldDef, ...], diagnostics: Diagnostics
) -> dict[str, FieldDef]:
    """Definitions by name. An alias leads to the definition that came first."""
    merged: dict[str, FieldDef] = {}
    first_names: dict[str, str] = {}
    names_by_tag: dict[int, str] = {}
    more_values: dict[str, list[Value]] = {}
    for new in definitions:
        name = first_names.get(new.name)
        if name is None:
            name = new.name if new.base_name else names_by_tag.setdefault(new.tag, new.name)
            first_names[new.name] = name
        old = merged.get(name)
        if old is None:
            merged[name] = new
        elif old.tag != new.tag:
            diagnostics.error(
                new.place,
                f"field {new.name} has two tags, {old.tag} (line {old.place.line}) and {new.tag}; "
                f"rename one, or choose in an overlay: [field.{new.name}] tag = {old.tag}",
            )
        else:
            cause = (
                f"field {name}({new.tag}) is defined twice; merged"
                if name == new.name
                else f"tag {new.tag} is both {name} and {new.name}; merged under the name {name}"
            )
            diagnostics.warn(new.place, cause)
            more_values.setdefault(name, []).extend(new.values)
    for name, values in more_values.items():
        merged[name] = replace(merged[name], values=join_values(merged[name].values, tuple(values)))
    return {alias: merged[name] for alias, name in first_names.items()}


def join_values(first: tuple[Value, ...], second: tuple[Value, ...]) -> tuple[Value, ...]:
    known = {value.wire for value in first}
    return first + tuple(value for value in second if value.wire not in known)


def resolve_field(definition: FieldDef, version: str, diagnostics: Diagnostics) -> Field:
    label = f"{definition.name}({definition.tag})"
    type_name = standard_type(definition.type_name)
    if type_name is None:
        cause = f'type "{definition.type_name}" is unknown' if definition.type_name else "no type"
        diagnostics.warn(
            definition.place,
            f"{cause}{diagnostics.suggest(definition.type_name, KINDS)}; taken as String",
        )
        type_name = "String"
    kind = KINDS[type_name]
    values = _usable_values(definition, kind, diagnostics)

    if definition.tag in _FRAMING_TAGS:
        kind = Kind.TEXT
    elif kind is Kind.CHAR and version in ("FIX.4.0", "FIX.4.1"):
        # These versions have no string type: char is any text.
        if not values or not all(fits(value.wire, kind) for value in values):
            kind = Kind.TEXT
        elif definition.tag == _EXEC_INST:
            kind = Kind.MULTI_CHAR

    if misfit := next((value for value in values if not fits(value.wire, kind)), None):
        while not all(fits(value.wire, kind) for value in values):
            kind = _WIDER.get(kind, Kind.TEXT)
        diagnostics.warn(
            definition.place,
            f'{label} is {type_name} but has the value "{misfit.wire}"; '
            f"widened to {plain_type(kind)}",
        )
    is_open = definition.open_values or definition.tag in _FRAMING_TAGS
    return Field(
        tag=definition.tag,
        name=definition.name,
        kind=kind,
        type_name=type_name if kind is KINDS[type_name] else plain_type(kind),
        values=values,
        open_values=bool(values) and is_open,
        doc=definition.doc,
        base_name=definition.base_name,
        union=definition.union if values and not is_open else "",
    )


def _usable_values(definition: FieldDef, kind: Kind, diagnostics: Diagnostics) -> tuple[Value, ...]:
    label = f"{definition.name}({definition.tag})"
    widest = Kind.MULTI_TEXT if kind in (Kind.MULTI_CHAR, Kind.MULTI_TEXT) else Kind.TEXT
    values: dict[str, Value] = {}
    for value in definition.values:
        if kind is Kind.DATA:
            diagnostics.warn(definition.place, f"{label} is raw data; its values are ignored")
        elif not fits(value.wire, widest):
            diagnostics.warn(
                definition.place, f'{label} cannot have the value "{value.wire}"; dropped'
            )
        elif value.wire in values:
            diagnostics.warn(
                definition.place, f'{label} lists the value "{value.wire}" twice; keeping the first'
            )
        else:
            values[value.wire] = value
    return tuple(values.values())
