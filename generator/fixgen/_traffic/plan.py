"""One message's walk, kept for all that differ from it only in their values."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from fixgen._fix import wire
from fixgen._model import Field, Kind
from fixgen._traffic import values
from fixgen._traffic.catalog import Catalog
from fixgen._traffic.structure import Defect, Node, Reason, Walk, rule_defects

_ABOUT_VALUES = (
    Reason.TAG_SPECIFIED_WITHOUT_A_VALUE,
    Reason.VALUE_IS_INCORRECT,
    Reason.INCORRECT_DATA_FORMAT,
)

_Test = Callable[[bytes], object]


class Plan:
    """`nodes` hold the first message's values, secrets too; use only their places and tags."""

    def __init__(
        self, catalog: Catalog, msg_type: bytes, fields: list[wire.RawField], *, check: bool
    ) -> None:
        walk = Walk(catalog, msg_type, fields, check=check)
        known = catalog.messages.get(msg_type)
        self.title = wire.shown(
            b"%s(%s)" % (known.name.encode() if known else b"Unknown", msg_type)
        )
        self.catalog = catalog
        self.nodes = walk.nodes
        self.form: Any = None  # the renderer's
        self.positions = {id(field): at for at, field in enumerate(fields)}
        self._msg_type = msg_type
        self._rules = known.rules if known else ()
        self._fields = fields
        self._first: Sequence[Defect] | None = walk.defects
        self._structural: Sequence[Defect] | None = None  # the defects, if all values are sound
        self._tests: list[_Test] = []

    def defects(self, texts: list[bytes]) -> Sequence[Defect]:
        """Quick tests can only show that values are sound. All else takes a walk."""
        if self._structural is not None:
            self._tests = self._tests or self._make_tests()
            if all(map(operator.call, self._tests, texts)):
                return self._structural or (self._broken_rules(texts) if self._rules else ())
        defects, self._first = self._first, None
        if defects is None or [field.value for field in self._fields] != texts:
            fields = [
                wire.RawField(f.tag, f.text, v) for f, v in zip(self._fields, texts, strict=True)
            ]
            defects = Walk(self.catalog, self._msg_type, fields, check=True).defects
        structural = [defect for defect in defects if defect.rule is None]
        if all(defect.reason not in _ABOUT_VALUES for defect in structural):
            self._structural = structural
        return defects

    def _broken_rules(self, texts: list[bytes]) -> list[Defect]:
        def filled(nodes: list[Node]) -> list[Node]:
            return [
                Node(
                    wire.RawField(node.raw.tag, b"", texts[self.positions[id(node.raw)]]),
                    None,
                    node.entries and list(map(filled, node.entries)),
                )
                for node in nodes
            ]

        return rule_defects(self._rules, filled(self.nodes), len(texts))

    def _make_tests(self) -> list[_Test]:
        tests: list[_Test] = [bool] * len(self._fields)
        for node in _all_nodes(self.nodes):
            if node.definition and node.raw.tag not in (8, 35):
                tests[self.positions[id(node.raw)]] = plain_test(self.catalog, node.definition)
        return tests


def _all_nodes(nodes: list[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        for entry in node.entries or ():
            yield from _all_nodes(entry)


def plain_test(catalog: Catalog, field: Field) -> _Test:
    """Only valid values pass it, and most of them do."""
    if field.kind is Kind.DATA or field.tag in catalog.constants:
        return lambda _: False
    if field.values and not field.open_values:
        listed = catalog.wires(field)
        if field.union or field.kind in (Kind.MULTI_CHAR, Kind.MULTI_TEXT):
            keys = catalog.meanings(field)
            return lambda value: (
                value in listed
                or (
                    values.is_well_formed(field.kind, value)
                    and values.is_listed(field.kind, value, keys, field.union)
                )
            )
        return listed.__contains__
    form = values.plain_form(field.kind)
    return form.fullmatch if form else bool
