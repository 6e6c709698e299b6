"""The values in rules, checked against the fields that they are for."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import UTC, datetime

from fixgen._compiler.diagnostics import Diagnostics
from fixgen._compiler.model import Field, Kind, Value
from fixgen._compiler.rules.syntax import BeyondMessageError, ConditionError, Literal, written

NUMBERS = (Kind.INT, Kind.UNSIGNED, Kind.DAY_OF_MONTH, Kind.DECIMAL)
TIMES = (Kind.TIMESTAMP, Kind.TIME_OF_DAY, Kind.DATE)
LISTS = (Kind.MULTI_CHAR, Kind.MULTI_TEXT)
CHARACTERS = (Kind.CHAR, Kind.BOOL)

_NUMBER = re.compile(r"(?:\+|(-))?(?=\.?[0-9])0*([0-9]{0,40})(?:\.([0-9]{0,40}?)0*)?")
_FORMS = {
    Kind.CHAR: re.compile(r"[!-~]"),
    Kind.BOOL: re.compile(r"[YN]"),
    Kind.MULTI_CHAR: re.compile(r"[!-~]"),
    Kind.MULTI_TEXT: re.compile(r"[^\x00-\x20]+"),
}
_TEXT = re.compile(r"[^\x00-\x1f]+")
_TIME_FORMS = {
    Kind.TIMESTAMP: ("%Y%m%d-%H:%M:%S", "#2025-01-31T16:30:00Z#"),
    Kind.TIME_OF_DAY: ("%H:%M:%S", "#16:30:00Z#"),
    Kind.DATE: ("%Y%m%d", "#2025-01-31#"),
}
_TRUTHS = {"true": "Y", "yes": "Y", "false": "N", "no": "N"}


def described(field: Field) -> str:
    return f"{field.base_name or field.name}({field.tag}) is of type {field.type_name}"


def folded(name: str) -> str:
    return "".join(filter(str.isalnum, name)).lower()


def named_values(values: Sequence[Value], name: str) -> list[Value]:
    """`^StopLimit` also names the value that a QuickFIX file calls STOP_LIMIT."""
    exact = [value for value in values if value.name == name]
    return exact or [value for value in values if folded(value.name) == folded(name) != ""]


def plain_number(text: str) -> str | None:
    """Without the zeros and the sign that say nothing; None if it is no number."""
    if len(text) > 100 or not (match := _NUMBER.fullmatch(text)):
        return None
    sign, whole, fraction = match.groups("")
    return (sign if whole or fraction else "") + (whole or "0") + (fraction and f".{fraction}")


def _time(field: Field, text: str) -> str:
    """From FIX's form or from Score's."""
    form, example = _TIME_FORMS[field.kind]
    if text.startswith("P"):
        raise BeyondMessageError("the condition holds a duration")
    fraction = re.search(r"\.[0-9]+", text)
    whole = text.replace(fraction[0], "", 1) if fraction else text
    try:
        moment = datetime.fromisoformat(
            f"2000-01-02T{whole}" if field.kind is Kind.TIME_OF_DAY else whole
        )
        moment = moment.astimezone(UTC) if moment.tzinfo else moment
    except (ValueError, OverflowError):
        moment = None
    if moment is None or moment.year < 1000 or (field.kind is Kind.DATE and len(text) > 10):
        raise ConditionError(f"{described(field)}, and needs a value such as {example}")
    return moment.strftime(form) + (fraction[0] if fraction else "")


def bound_of(field: Field, text: str) -> str:
    """One end of a range, as on the wire."""
    if field.kind in TIMES:
        return _time(field, text.strip("#"))
    if field.kind not in NUMBERS:
        raise ConditionError(f"{described(field)}; only numbers, dates and times have a range")
    if (number := plain_number(text)) is None:
        raise ConditionError(f'{described(field)}, and "{text}" is no number of up to 40 digits')
    return number


def value_of(field: Field, text: str, diagnostics: Diagnostics, *, listed: bool = True) -> str:
    """A value as on the wire. With `listed`, an enum must admit it."""
    if field.kind in NUMBERS or field.kind in TIMES:
        text = bound_of(field, text)
    elif not _FORMS.get(field.kind, _TEXT).fullmatch(text):
        raise ConditionError(f'{described(field)}, and cannot be "{text}"')
    wires = [plain_number(v.wire) if field.kind in NUMBERS else v.wire for v in field.values]
    if listed and wires and not (field.open_values or field.union) and text not in wires:
        hint = diagnostics.suggest(f"^{text}", (f"^{value.name}" for value in field.values))
        raise ConditionError(f'{field.name}({field.tag}) has no value "{text}"{hint}')
    return text


def wire_of(field: Field, literal: Literal, diagnostics: Diagnostics, *, listed: bool) -> str:
    """The same for a literal in a condition, whose kind must suit the field too."""
    text = literal.text
    named = named_values(field.values, text) if literal.kind == "code" else []
    if len(named) > 1:
        raise ConditionError(f"{field.name}({field.tag}) has several values named {text}")
    if named:
        return value_of(field, named[0].wire, diagnostics)
    if field.kind is Kind.BOOL and literal.kind in ("code", "truth") and text.lower() in _TRUTHS:
        return _TRUTHS[text.lower()]
    if literal.kind == "code":
        hint = diagnostics.suggest(text, (value.name for value in field.values))
        raise ConditionError(f"{field.name}({field.tag}) has no code ^{text}{hint}")
    suits = (
        ("number",)
        if field.kind in NUMBERS
        else ("time", "text")
        if field.kind in TIMES
        else ("text",)
    )
    if literal.kind not in suits and all(value.wire != text for value in field.values):
        raise ConditionError(f"{described(field)}, and cannot be compared with {written(literal)}")
    return value_of(field, text, diagnostics, listed=listed)
