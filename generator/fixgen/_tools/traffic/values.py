"""Whether a value is one that the engine accepts for its field."""

from __future__ import annotations

import calendar
import re
from collections.abc import Container

from fixgen._compiler.model import RESERVED_FROM, Kind

_DATE = rb"(?P<year>\d{4})(?P<month>0[1-9]|1[0-2])"
_DAY = rb"(?P<day>0[1-9]|[12]\d|3[01])"
_MINUTE = rb"(?:[01]\d|2[0-3]):[0-5]\d"
_SECOND = rb":(?:[0-5]\d|(?<=14:|29:|44:|59:)60)(?:\.(?:\d{1,9}|\d{12}))?"
_ZONED = _MINUTE + rb"(?:" + _SECOND + rb")?(?:Z|[+-](?:0\d|1[0-4])(?::[0-5]\d)?)?"

_FORMATS = {
    kind: re.compile(pattern, re.DOTALL)
    for kind, pattern in {
        Kind.CHAR: rb".",
        Kind.BOOL: rb"[YN]",
        Kind.INT: rb"(?P<sign>-?)0*(?P<whole>\d{1,19})",
        Kind.UNSIGNED: rb"0*(?P<whole>\d{1,20})",
        Kind.DAY_OF_MONTH: rb"0*(?:[1-9]|[12]\d|3[01])",
        Kind.DECIMAL: rb"(?P<sign>-?)(?=\.?\d)0*(?P<whole>\d{0,19})(?:\.(?P<tenths>\d?)\d*)?",
        Kind.TIMESTAMP: _DATE + _DAY + b"-" + _MINUTE + _SECOND,
        Kind.TIME_OF_DAY: _MINUTE + _SECOND,
        Kind.DATE: _DATE + _DAY,
        Kind.MONTH_YEAR: _DATE + rb"(?:w[1-5]|" + _DAY + rb")?",
        Kind.ZONED_TIME: _ZONED,
        Kind.ZONED_TIMESTAMP: _DATE + _DAY + b"-" + _ZONED,
        Kind.MULTI_CHAR: rb"[^ ](?: [^ ])*",
        Kind.MULTI_TEXT: rb"[^ ]+(?: [^ ]+)*",
    }.items()
}
_SURE_DATE = (
    rb"\d{4}(?:(?:0[1-9]|1[0-2])(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])(?:29|30)"
    rb"|(?:0[13578]|1[02])31)"
)
_PLAIN_FORMS = _FORMATS | {
    kind: re.compile(pattern)
    for kind, pattern in {
        Kind.INT: rb"-?\d{1,18}",
        Kind.UNSIGNED: rb"\d{1,18}",
        Kind.DECIMAL: rb"-?\d{1,18}(?:\.\d*)?",
        Kind.TIMESTAMP: _SURE_DATE + b"-" + _MINUTE + _SECOND,
        Kind.DATE: _SURE_DATE,
        Kind.MONTH_YEAR: rb"\d{4}(?:0[1-9]|1[0-2])(?:w[1-5])?|" + _SURE_DATE,
        Kind.ZONED_TIMESTAMP: _SURE_DATE + b"-" + _ZONED,
    }.items()
}
_NUMBERS = frozenset({Kind.INT, Kind.UNSIGNED, Kind.DAY_OF_MONTH, Kind.DECIMAL})


def is_well_formed(kind: Kind, value: bytes) -> bool:
    if kind not in _FORMATS:
        return True
    if _PLAIN_FORMS[kind].fullmatch(value):
        return True
    match = _FORMATS[kind].fullmatch(value)
    if not match:
        return False
    parts = match.groupdict()
    if parts.get("whole"):
        limit = 2**64 if kind is Kind.UNSIGNED else 2**63 + len(parts["sign"])
        rounds_up = (parts.get("tenths") or b"0") >= b"5"
        return int(parts["whole"]) + rounds_up < limit
    if parts.get("day"):
        # The calendar repeats every 400 years, and Python has no year 0.
        year = 2000 + int(parts["year"]) % 400
        return int(parts["day"]) <= calendar.monthrange(year, int(parts["month"]))[1]
    return True


def plain_form(kind: Kind) -> re.Pattern[bytes] | None:
    """It matches only well-formed values, and most of them. None if any will do."""
    return _PLAIN_FORMS.get(kind)


def enum_keys(kind: Kind, value: bytes) -> list[bytes]:
    """The values that a field's text names, spelled so that equal numbers are equal."""
    if kind in (Kind.MULTI_CHAR, Kind.MULTI_TEXT):
        return value.split(b" ")
    if kind in _NUMBERS and (number := re.fullmatch(rb"(-?)(\d*)\.?(\d*)", value)):
        digits = number[2].lstrip(b"0") + b"." + number[3].rstrip(b"0")
        return [digits if digits == b"." else number[1] + digits]
    return [value]


def _is_at_least(least: int, value: bytes) -> bool:
    is_count = value.isdigit() and is_well_formed(Kind.INT, value)
    return is_count and int(value.lstrip(b"0") or b"0") >= least


def _in_union(union: str, value: bytes) -> bool:
    if union == "Qty":
        return is_well_formed(Kind.DECIMAL, value)
    if union == "Tenor":
        return value[:1] in b"DWMY" and _is_at_least(1, value[1:])
    return union in RESERVED_FROM and _is_at_least(RESERVED_FROM[union], value)


def is_listed(kind: Kind, value: bytes, keys: Container[bytes], union: str = "") -> bool:
    """Whether each value in the text is among `keys`, or is of the union type."""
    items = value.split(b" ") if kind in (Kind.MULTI_CHAR, Kind.MULTI_TEXT) else [value]
    return all(enum_keys(kind, item)[0] in keys or _in_union(union, item) for item in items)
