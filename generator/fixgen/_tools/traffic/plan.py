"""How to read a message, kept for all that differ from it only in their values."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from fixgen._compiler.model import Field, Kind
from fixgen._tools.fix import wire
from fixgen._tools.traffic import values
from fixgen._tools.traffic.catalog import Catalog
from fixgen._tools.traffic.placer import Place, place_fields
from fixgen._tools.traffic.structure import Defect, Node, Reason, Walk, rule_defects, stray_defect

_ABOUT_VALUES = (
    Reason.TAG_SPECIFIED_WITHOUT_A_VALUE,
    Reason.VALUE_IS_INCORRECT,
    Reason.INCORRECT_DATA_FORMAT,
)

_Test = Callable[[bytes], object]


class Plan:
    """`places` are in the order to show. Unless that is the wire's, `order` has their positions."""

    def __init__(
        self,
        catalog: Catalog,
        msg_type: bytes,
        tags: Sequence[int],
        texts: Sequence[bytes],
        first: Sequence[bytes],
        *,
        check: bool,
    ) -> None:
        self.catalog = catalog
        self.msg_type = msg_type
        self.places: list[Place] = []
        self.order: list[int] = []
        self.form: Any = None  # the renderer's
        known = catalog.messages.get(msg_type)
        self._rules = known.rules if known else ()
        self._tags = tags
        self._texts = texts
        self._structural: Sequence[Defect] | None = None  # the defects, if all values are sound
        self._tests: list[_Test] = []
        if placed := known and place_fields(catalog, msg_type, tags, texts, first, check=check):
            self.places, strays = placed
            self._structural = [stray_defect(catalog, at, tags[at], texts[at]) for at in strays]
        else:
            self._follow_walk(list(map(wire.RawField, tags, texts, first)))

    def _follow_walk(self, fields: list[wire.RawField]) -> None:
        positions = {id(field): at for at, field in enumerate(fields)}
        for node, depth, is_first in _flat(
            Walk(self.catalog, self.msg_type, fields, check=False).nodes, 0
        ):
            is_counter = node.entries is not None
            place = Place(self.catalog, node.definition, node.raw.text, depth, is_first, is_counter)
            self.places.append(place)
            self.order.append(positions[id(node.raw)])
        if self.order == sorted(self.order):
            self.order = []

    def defects(self, texts: Sequence[bytes]) -> Sequence[Defect]:
        """Quick tests can only show that values are sound. All else takes a walk."""
        if self._structural is not None and not self.order:
            self._tests = self._tests or list(map(_test_at, self.places))
            if all(map(operator.call, self._tests, texts)):
                return self._structural or (self._broken_rules(texts) if self._rules else ())
        fields = list(map(wire.RawField, self._tags, self._texts, texts))
        defects = Walk(self.catalog, self.msg_type, fields, check=True).defects
        structural = [defect for defect in defects if defect.rule is None]
        if all(defect.reason not in _ABOUT_VALUES for defect in structural):
            self._structural = structural
        return defects

    def _broken_rules(self, texts: Sequence[bytes]) -> list[Defect]:
        levels: list[list[Node]] = [[]]
        for place, tag, text in zip(self.places, self._tags, texts, strict=True):
            del levels[place.depth + (not place.starts_entry) :]
            if place.starts_entry and (entries := levels[-1][-1].entries) is not None:
                levels.append([])
                entries.append(levels[-1])
            levels[-1].append(
                Node(wire.RawField(tag, b"", text), None, [] if place.is_counter else None)
            )
        return rule_defects(self._rules, levels[0], len(texts))


def _flat(nodes: list[Node], depth: int) -> Iterator[tuple[Node, int, bool]]:
    for index, node in enumerate(nodes):
        yield node, depth, depth > 0 and index == 0
        for entry in node.entries or ():
            yield from _flat(entry, depth + 1)


@lru_cache(maxsize=16384)
def _test_at(place: Place) -> _Test:
    is_checked = place.text not in (b"8", b"35")
    return plain_test(place.catalog, place.definition) if place.definition and is_checked else bool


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
