"""Pairs each raw data field with the field that gives its length."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from fixgen._compiler.model import Field, Kind, Member

_BODY_LENGTH = 9
_SUFFIXES = ("len", "length", "size")


def as_count(field: Field) -> Field:
    """The field as a group counter or a length, whatever type the dictionary gave it."""
    if field.kind is Kind.UNSIGNED:
        return field
    return replace(field, kind=Kind.UNSIGNED, values=(), open_values=False, union="")


def pair_data_fields(
    members: list[Member], stated: dict[int, int], unpaired: Callable[[Field], None]
) -> list[Member]:
    """Pair by the `stated` length tags, then by name, then by the length field just before."""
    data = [index for index, member in enumerate(members) if _is_data(member)]
    if not data:
        return members
    claimed = {stated.get(members[index].field.tag) for index in data}
    free = {
        member.field.tag: index
        for index, member in enumerate(members)
        if _is_length(member, is_claimed=member.field.tag in claimed)
    }
    names = {_name(members[index].field): tag for tag, index in free.items()}
    lengths: dict[int, int] = {}
    for index in data:
        field = members[index].field
        named = [names.get(_name(field) + suffix) for suffix in _SUFFIXES]
        for tag in (stated.get(field.tag), *named):
            if tag is not None and tag in free:
                lengths[index] = free.pop(tag)
                break
    for index in data:
        if index not in lengths and index > 0 and members[index - 1].field.tag in free:
            lengths[index] = free.pop(members[index - 1].field.tag)

    paired = list(members)
    order: list[float] = list(range(len(members)))
    for index in data:
        if index not in lengths:
            unpaired(members[index].field)
            continue
        length = members[lengths[index]]
        paired[index] = replace(members[index], length_tag=length.field.tag)
        paired[lengths[index]] = replace(length, field=as_count(length.field), ignored=False)
        order[lengths[index]] = min(lengths[index], index - 0.5)
    return [paired[index] for index in sorted(range(len(paired)), key=order.__getitem__)]


def _name(field: Field) -> str:
    return (field.base_name or field.name).lower()


def _is_data(member: Member) -> bool:
    return member.field.kind is Kind.DATA and member.entry is None


def _is_length(member: Member, *, is_claimed: bool) -> bool:
    """A data field's claim is not enough: some files name Account(1) as the length of them all."""
    field = member.field
    is_named = field.type_name == "Length" or _name(field).endswith(_SUFFIXES[:2])
    is_integer = field.kind in (Kind.UNSIGNED, Kind.INT)
    plausible = (is_named or is_claimed) if is_integer else (is_named and field.kind is Kind.TEXT)
    return plausible and member.entry is None and field.tag != _BODY_LENGTH
