"""The values that one tag had, and the type and the list of values that allow them all."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from fixgen._compiler.model import Field, Kind
from fixgen._compiler.resolve.fields import fits
from fixgen._compiler.types import plain_type
from fixgen._tools.learn.edit import Edit
from fixgen._tools.learn.sightings import Seen, Sightings
from fixgen._tools.traffic import values

MAX_NEW_VALUES = 32  # more suggest that the field is no enum here

_MULTIPLE = (Kind.MULTI_CHAR, Kind.MULTI_TEXT)
_WIDER = {
    Kind.BOOL: (Kind.CHAR,),
    Kind.CHAR: (Kind.MULTI_CHAR,),
    Kind.DAY_OF_MONTH: (Kind.INT, Kind.DECIMAL),
    Kind.UNSIGNED: (Kind.INT, Kind.DECIMAL),
    Kind.INT: (Kind.DECIMAL,),
    Kind.MULTI_CHAR: (Kind.MULTI_TEXT,),
    Kind.DATE: (Kind.MONTH_YEAR,),
    Kind.TIMESTAMP: (Kind.ZONED_TIMESTAMP,),
    Kind.TIME_OF_DAY: (Kind.ZONED_TIME,),
}
# For a new field, the first that fits. A number is one only if reading it loses nothing.
_GUESSES = {
    Kind.BOOL: re.compile(rb"."),
    Kind.DATE: re.compile(rb"(19|20)\d{6}"),
    Kind.INT: re.compile(rb"0|-?[1-9]\d{0,17}"),
    Kind.DECIMAL: re.compile(rb"-?(?!0\d)(\d{1,18}|(?=.*\.)[\d.]{2,19})"),
    Kind.CHAR: re.compile(rb"[!-~]"),
    Kind.TIMESTAMP: re.compile(rb".+"),
    Kind.TIME_OF_DAY: re.compile(rb".+"),
    Kind.ZONED_TIMESTAMP: re.compile(rb".+"),
}


class FieldUsage:
    """`definitions` are the tag's scenarios, its base first. `standard` names what is new."""

    def __init__(self, definitions: Sequence[Field], standard: Field | None, seen: Seen) -> None:
        self.seen = seen._replace(times=0)
        self.holds_soh = False
        self.unpaired: Seen | None = None  # of data without its length, or the reverse
        self._field = field = next(iter(definitions), None)
        self._standard = standard
        self._kinds = [field.kind, *_WIDER.get(field.kind, ())] if field else list(_GUESSES)
        self._fits_standard = standard is not None and standard.kind is not Kind.DATA
        closed = [d for d in definitions if d.values and not d.open_values]
        wires = [{value.wire.encode() for value in d.values} for d in closed]
        self._listed = set.intersection(*wires) if wires else None
        self._unlisted = Sightings[bytes]()
        self._latest = b""
        self._misfit: Seen | None = None
        self._unlistable: Seen | None = None

    @property
    def standard(self) -> Field | None:
        """Unless the values show that the tag means something else here."""
        return self._standard if self._fits_standard else None

    def note(self, value: bytes, seen: Seen, *, is_secret: bool) -> None:
        self.seen = seen.joined(self.seen)
        self.holds_soh = self.holds_soh or b"\x01" in value
        field = self._field
        if not value or (self._listed and value in self._listed):
            return
        if field is None and value != self._latest:
            self._latest = value
            self._kinds = [
                kind
                for kind in self._kinds
                if _GUESSES[kind].fullmatch(value) and values.is_well_formed(kind, value)
            ]
            if standard := self.standard:
                self._fits_standard = values.is_well_formed(standard.kind, value)
        if field is None:
            return
        if not values.is_well_formed(field.kind, value):
            self._misfit = seen.joined(self._misfit)
            self._kinds = [kind for kind in self._kinds if values.is_well_formed(kind, value)]
        if self._listed is None or values.is_listed(field.kind, value, (), field.union):
            return
        is_multiple = bool(self._kinds) and self._kinds[0] in _MULTIPLE
        for item in set(value.split(b" ")) - self._listed if is_multiple else [value]:
            is_full = item not in self._unlisted and len(self._unlisted) >= MAX_NEW_VALUES
            if is_secret or is_full or not (item.isascii() and fits(item.decode(), Kind.TEXT)):
                self._unlistable = seen.joined(self._unlistable)
            else:
                self._unlisted.note(item, seen)

    def new_type(self) -> str:
        if self.standard:
            return self.standard.type_name
        kind = next(iter(self._kinds), Kind.TEXT)
        is_blank = len(self._kinds) == len(_GUESSES)
        return "LocalMktDate" if kind is Kind.DATE else "String" if is_blank else plain_type(kind)

    def changes(self, table: tuple[str, ...], names: dict[str, str]) -> Iterator[Edit]:
        """For a field that the dictionary has. `names` are the standard's, by value."""
        assert self._field
        kind = next(iter(self._kinds), Kind.TEXT)
        listed = {key for wire in self._listed or () for key in values.enum_keys(kind, wire)}
        new = Sightings[str]()
        for value, seen in self._unlisted.items():
            if not values.is_listed(kind, value, listed):
                new.note(_spelling(kind, value), seen)
        unlistable = self._unlistable
        if kind is Kind.TEXT and self._field.kind in _MULTIPLE and self._listed is not None:
            unlistable = unlistable or self._misfit  # the old values came in any combination
        if not all(fits(wire, kind) for wire in new):
            unlistable = unlistable or next(iter(new.values()))
        if self._misfit:
            was = self._field.type_name
            yield Edit((*table, "type"), plain_type(kind), self._misfit.told(f"not a valid {was}"))
        if unlistable:
            for seen in new.values():
                unlistable = seen.joined(unlistable)
            yield Edit((*table, "open"), True, unlistable.told("other values seen"))
            return
        for wire, seen in sorted(new.items()):
            yield Edit((*table, "values", wire), names.get(wire, ""), seen.told())

    @property
    def fits_type(self) -> bool:
        return self._misfit is None

    @property
    def has_new_values(self) -> bool:
        return bool(self._unlisted)


def _spelling(kind: Kind, value: bytes) -> str:
    """A listed number has no leading zeros."""
    is_number = kind in (Kind.INT, Kind.UNSIGNED, Kind.DAY_OF_MONTH)
    return (re.sub(rb"^(-?)0+(?=\d)", rb"\1", value) if is_number else value).decode()
