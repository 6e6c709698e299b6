"""The FIX data types, and the other names that dictionaries give them."""

from __future__ import annotations

from functools import lru_cache

from fixgen._compiler.model import RESERVED_FROM, Kind

_NAMES = {
    Kind.TEXT: "String Country Currency Exchange Language Tenor Pattern XID XIDREF",
    Kind.CHAR: "char",
    Kind.BOOL: "Boolean",
    Kind.INT: "int Reserved100Plus Reserved1000Plus Reserved4000Plus",
    Kind.UNSIGNED: "Length SeqNum NumInGroup TagNum",
    Kind.DAY_OF_MONTH: "DayOfMonth",
    Kind.DECIMAL: "float Qty Price PriceOffset Amt Percentage",
    Kind.TIMESTAMP: "UTCTimestamp",
    Kind.TIME_OF_DAY: "UTCTimeOnly LocalMktTime",
    Kind.DATE: "UTCDateOnly UTCDate LocalMktDate",
    Kind.MONTH_YEAR: "MonthYear",
    Kind.ZONED_TIME: "TZTimeOnly",
    Kind.ZONED_TIMESTAMP: "TZTimestamp",
    Kind.MULTI_CHAR: "MultipleCharValue",
    Kind.MULTI_TEXT: "MultipleStringValue MultipleValueString",
    Kind.DATA: "data XMLData",
}
_ALIASES = {
    "String": "text str",
    "char": "character",
    "Boolean": "bool",
    "int": "integer long short int8 int16 int32 int64 uint uint8 uint16 uint32 uint64",
    "float": "double decimal",
    "Qty": "quantity",
    "Amt": "amount",
    "Percentage": "percent",
    "SeqNum": "sequencenumber",
    "UTCTimestamp": "time timestamp datetime utcdatetime",
    "UTCTimeOnly": "utctime timeonly",
    "LocalMktDate": "date",
    "MultipleCharValue": "multiplevaluechar",
}

KINDS = {name: kind for kind, names in _NAMES.items() for name in names.split()}
_SPELLINGS = {name.lower(): name for name in KINDS} | {
    alias: name for name, aliases in _ALIASES.items() for alias in aliases.split()
}


@lru_cache(maxsize=256)
def standard_type(spelling: str) -> str | None:
    """The standard's name for a type, however it is spelled."""
    return _SPELLINGS.get("".join(filter(str.isalnum, spelling)).lower())


def kind_of(spelling: str) -> Kind:
    return KINDS[standard_type(spelling) or "String"]


def plain_type(kind: Kind) -> str:
    """The most general type of a kind."""
    return _NAMES[kind].split()[0]


def union_kind(first: Kind, second: Kind) -> Kind:
    """The narrowest kind that holds the values of both."""
    kinds = {first, second}
    integers = {Kind.INT, Kind.UNSIGNED, Kind.DAY_OF_MONTH}
    if len(kinds) == 1:
        return first
    if kinds <= integers:
        return Kind.INT
    if kinds <= integers | {Kind.DECIMAL}:
        return Kind.DECIMAL
    return Kind.MULTI_TEXT if kinds & {Kind.MULTI_CHAR, Kind.MULTI_TEXT} else Kind.TEXT


def widened_type(type_name: str, other: str) -> str:
    """`type_name`, or a wider type if it cannot hold the values of `other` too."""
    kind = union_kind(kind_of(type_name), kind_of(other))
    return type_name if kind is kind_of(type_name) else plain_type(kind)


def union_covers(wide: str, narrow: str) -> bool:
    """Whether one union type admits all that another does. An empty one admits nothing."""
    if narrow in RESERVED_FROM and wide in RESERVED_FROM:
        return RESERVED_FROM[wide] <= RESERVED_FROM[narrow]
    return narrow in ("", wide) or (wide == "Qty" and narrow in RESERVED_FROM)
