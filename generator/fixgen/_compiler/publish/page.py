"""The specification as one HTML file."""

from __future__ import annotations

import re
from collections import defaultdict

import jinja2

from fixgen import _paths
from fixgen._compiler.model import Dictionary, Kind
from fixgen._compiler.publish.specification import Specification
from fixgen._compiler.source import APPL_VER_IDS

_FORMATS = {
    Kind.TEXT: "Any text without SOH.",
    Kind.CHAR: "One character.",
    Kind.BOOL: "Y or N.",
    Kind.INT: "A whole number, which may be negative.",
    Kind.UNSIGNED: "A whole number, with no sign.",
    Kind.DAY_OF_MONTH: "From 1 to 31.",
    Kind.DECIMAL: "A decimal number such as -12.5, with no exponent.",
    Kind.TIMESTAMP: "YYYYMMDD-HH:MM:SS in UTC, with or without a fraction of a second.",
    Kind.TIME_OF_DAY: "HH:MM:SS, with or without a fraction of a second.",
    Kind.DATE: "YYYYMMDD.",
    Kind.MONTH_YEAR: "YYYYMM, YYYYMMDD, or with a week as in 202603w3.",
    Kind.ZONED_TIME: "HH:MM or HH:MM:SS, then Z or an offset such as +05:30.",
    Kind.ZONED_TIMESTAMP: "YYYYMMDD-HH:MM or YYYYMMDD-HH:MM:SS, then Z or an offset.",
    Kind.MULTI_CHAR: "Single characters, with a space between them.",
    Kind.MULTI_TEXT: "Words, with a space between them.",
    Kind.DATA: "Any bytes. A length field before it says how many.",
}
_UNIONS = {
    "Qty": "a quantity",
    "Tenor": "a tenor: D, W, M or Y, then a number",
    "Reserved100Plus": "a whole number from 100",
    "Reserved1000Plus": "a whole number from 1000",
    "Reserved4000Plus": "a whole number from 4000",
}


def version_of(dictionary: Dictionary) -> str:
    """Such as "FIX 4.4"."""
    versions = {number: version for version, number in APPL_VER_IDS.items()}
    return versions.get(dictionary.appl_ver_id, dictionary.begin_string).replace(".", " ", 1)


def _words(name: str) -> list[str]:
    """A long name, cut where a line may break."""
    return re.split(r"(?<=_)|(?<=[a-z])(?=[A-Z])", name) if len(name) > 20 else [name]


def render(dictionary: Dictionary, title: str) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_paths.TEMPLATES / "html"),
        undefined=jinja2.StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["words"] = _words
    specification = Specification(dictionary)
    types: dict[str, set[str]] = defaultdict(set)
    for entry in sorted(specification.fields, key=lambda e: list(Kind).index(e.model.kind)):
        types[_FORMATS[entry.model.kind]].add(entry.model.type_name)
    return environment.get_template("specification.html.j2").render(
        title=title,
        version=version_of(dictionary),
        dictionary=dictionary,
        spec=specification,
        types=types,
        unions=_UNIONS,
    )
