"""An overlay's limits on fields, and its [[rule]] tables."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from fixgen._compiler.diagnostics import Diagnostics, Place
from fixgen._compiler.model import Demand
from fixgen._compiler.overlay.tables import Table
from fixgen._compiler.rules.literals import named_values
from fixgen._compiler.rules.vocabulary import identifier
from fixgen._compiler.source import FieldDef, RuleDef

LIMIT_KEYS = ("min_length", "max_length", "min", "max")
_DEMANDS = ("require", "forbid", "one_of", "any_of", "values", *LIMIT_KEYS)
_BOUNDS = {Demand.LENGTH: ("min_length", "max_length"), Demand.RANGE: ("min", "max")}
_MAX_CHOICES = 64


def field_limits(table: Table) -> tuple[RuleDef, ...]:
    """Of a [field.NAME] table."""
    return tuple(
        RuleDef(
            demand,
            table.place(most if most in table else least),
            least=table.bound(least),
            most=table.bound(most),
        )
        for demand, (least, most) in _BOUNDS.items()
        if least in table or most in table
    )


class RuleReader:
    def __init__(self, fields: tuple[FieldDef, ...], diagnostics: Diagnostics) -> None:
        self._fields: Mapping[str, FieldDef] = {
            key: field for field in reversed(fields) for key in (field.name, str(field.tag))
        }
        self._diagnostics = diagnostics

    def read(self, owner: Table) -> Iterator[tuple[str, RuleDef]]:
        """Each demand of the owner's rules, with the path to its member."""
        for table in owner.tables("rule"):
            table.allow("when", *_DEMANDS)
            when = table.get("when", str)
            if when is not None and not when.strip():
                self._diagnostics.error(table.place("when"), "the condition is empty")
            if not any(key in table for key in _DEMANDS):
                self._diagnostics.error(table.place(), f"a rule needs one of {', '.join(_DEMANDS)}")
            for path, rule in self._demands(table):
                # A choice adds its own condition. A comment in the user's must not swallow that.
                both = f"({when}\n) and ({rule.when})" if when and rule.when else when or rule.when
                yield path, replace(rule, when=both.strip(), when_place=table.place("when"))

    def _demands(self, table: Table) -> Iterator[tuple[str, RuleDef]]:
        for key, demand in (("require", Demand.REQUIRED), ("forbid", Demand.FORBIDDEN)):
            for path, place in self._list(table, key):
                yield path, RuleDef(demand, place)
        yield from self._choice(table, "one_of")
        yield from self._choice(table, "any_of")
        for path, holder, key in table.table("values").leaves():
            values = tuple(self._wire(path, *item) for item in self._list(holder, key))
            yield path, RuleDef(Demand.VALUES, holder.place(key), values=values)
        for demand, (least, most) in _BOUNDS.items():
            rules: dict[str, RuleDef] = {}
            for path, holder, key in table.table(least).leaves():
                rules[path] = RuleDef(demand, holder.place(key), least=holder.bound(key))
            for path, holder, key in table.table(most).leaves():
                rule = rules.get(path) or RuleDef(demand, holder.place(key))
                rules[path] = replace(rule, most=holder.bound(key))
            yield from rules.items()

    def _list(self, table: Table, key: str) -> list[tuple[str, Place]]:
        names = table.names(key, or_one=True)
        if table.is_empty(key):
            self._diagnostics.error(table.place(key), f"the list of {key} is empty")
        return names

    def _wire(self, path: str, text: str, place: Place) -> str:
        """A value may be given as on the wire, or by its name."""
        field = self._fields.get(path.rpartition(".")[2])
        if field is None or any(value.wire == text for value in field.values):
            return text
        named = named_values(field.values, text.removeprefix("^"))
        if not named and field.values and text.startswith("^"):
            hint = self._diagnostics.suggest(text[1:], (value.name for value in field.values))
            self._diagnostics.error(place, f"{field.name}({field.tag}) has no code {text}{hint}")
            return field.values[0].wire
        return named[0].wire if named else text

    def _choice(self, table: Table, key: str) -> Iterator[tuple[str, RuleDef]]:
        """The first is required if all others are absent; with one_of, each forbids the later."""
        options = self._list(table, key)
        levels = {path.rpartition(".")[0] for path, _ in options}
        if len(levels) > 1 or len(options) == 1 or len(options) > _MAX_CHOICES:
            self._diagnostics.error(
                table.place(key), f"{key} needs 2 to {_MAX_CHOICES} members of one level"
            )
            return
        tests = [f"exists {self._spelling(path)}" for path, _ in options]
        for index, (path, place) in enumerate(options):
            if index == 0:
                none = " and ".join(f"!{test}" for test in tests[1:])
                yield path, RuleDef(Demand.REQUIRED, place, none)
            elif key == "one_of":
                yield path, RuleDef(Demand.FORBIDDEN, place, " or ".join(tests[:index]))

    def _spelling(self, path: str) -> str:
        name = path.rpartition(".")[2]
        return identifier(self._fields[name].name if name in self._fields else name)
