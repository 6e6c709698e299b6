"""The [field.NAME] tables that the traffic needs, and the names that other lines call fields by."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Container, Iterator, Mapping, Sequence

from fixgen._compiler.diagnostics import DictionaryError
from fixgen._compiler.model import MAX_MEMBERS, MAX_TAG, Dictionary, Field, Kind
from fixgen._compiler.source import unused_name
from fixgen._tools.fix import wire
from fixgen._tools.learn.edit import Edit
from fixgen._tools.learn.field_usage import FieldUsage
from fixgen._tools.learn.hints import Hints
from fixgen._tools.learn.sightings import Seen
from fixgen._tools.traffic.catalog import Catalog
from fixgen._tools.traffic.plan import plain_test

_FRAMING_TAGS = (8, 9, 35, 10)


class FieldEdits:
    """`reserved` holds the names of components and of dropped fields, which say something else."""

    def __init__(
        self,
        dictionary: Dictionary,
        data_fields: Mapping[int, int],
        reserved: Collection[str],
        hints: Hints,
    ) -> None:
        self._definitions: dict[int, list[Field]] = defaultdict(list)
        for field in sorted(dictionary.fields, key=lambda field: bool(field.base_name)):
            self._definitions[field.tag].append(field)
        self._data_fields = data_fields
        self._data_by_length = {length: data for data, length in data_fields.items()}
        catalog = Catalog(dictionary)
        # Values that pass these show nothing new.
        self._plain_tests = {
            tag: plain_test(catalog, fields[0])
            for tag, fields in self._definitions.items()
            if len(fields) == 1 and tag not in data_fields and tag not in self._data_by_length
        }
        self._reserved = reserved
        self._taken = {*reserved, *(field.name for field in dictionary.fields)}
        self._hints = hints
        self._usages: dict[int, FieldUsage] = {}
        self._new_names: dict[int, str] = {}
        self._unknown = 0

    def note(
        self, tags: Sequence[int], values: Sequence[bytes], seen: Seen, secrets: Container[int]
    ) -> None:
        lengths: dict[int, bytes] = {}  # by data tag, until the data comes
        for tag, value in zip(tags, values, strict=True):
            if tag in self._plain_tests and self._plain_tests[tag](value):
                continue
            if tag in _FRAMING_TAGS or not 0 < tag <= MAX_TAG:
                continue
            usage = self._usage(tag, seen)
            usage.note(value, seen, is_secret=tag in secrets)
            if tag in self._data_fields and wire.to_number(lengths.pop(tag, b"")) != len(value):
                usage.unpaired = seen.joined(usage.unpaired)
            if tag in self._data_by_length:
                lengths[self._data_by_length[tag]] = value
        for usage in (self._usage(tag, seen) for tag in lengths):
            usage.unpaired = seen.joined(usage.unpaired)

    def _usage(self, tag: int, seen: Seen) -> FieldUsage:
        if tag not in self._usages:
            definitions = self._definitions[tag]
            self._unknown += not definitions
            if self._unknown > MAX_MEMBERS:
                raise DictionaryError(
                    f"{seen.place}: error: more unknown tags than the limit of {MAX_MEMBERS}"
                )
            standard = None if definitions else self._hints.field(tag)
            self._usages[tag] = FieldUsage(definitions, standard, seen)
        return self._usages[tag]

    def name(self, tag: int) -> str:
        """Naming an unknown tag is what has it defined."""
        if definitions := self._definitions[tag]:
            name = definitions[0].base_name or definitions[0].name
            is_clear = re.fullmatch(r"[A-Za-z]\w*", name) and name not in self._reserved
            return name if is_clear else str(tag)
        if tag not in self._new_names:
            standard = self._hints.field(tag) if self._is_data(tag) else self._usages[tag].standard
            name = standard.name if standard and standard.name not in self._taken else f"Tag{tag}"
            self._new_names[tag] = unused_name(name, self._taken)
            self._taken.add(self._new_names[tag])
        return self._new_names[tag]

    def _is_data(self, tag: int) -> bool:
        usage = self._usages.get(tag)
        return bool(tag in self._data_fields and usage and (usage.holds_soh or not usage.unpaired))

    def edits(self, counters: Container[int]) -> Iterator[Edit]:
        """Call it once all other lines have named their fields."""
        # A length must be defined before the data that names it.
        for tag in sorted(self._usages, key=lambda tag: (tag in self._data_fields, tag)):
            if tag in self._new_names:
                yield from self._new_field(tag, is_counter=tag in counters)
            elif self._definitions[tag] and (tag not in counters or self._usages[tag].fits_type):
                yield from self._known_field(tag)

    def _new_field(self, tag: int, *, is_counter: bool) -> Iterator[Edit]:
        usage, table = self._usages[tag], ("field", self.name(tag))
        yield Edit((*table, "tag"), tag, usage.seen.told())
        if self._is_data(tag):
            yield from self._as_data(tag)
        elif is_counter:
            yield Edit((*table, "type"), "NumInGroup", "it counts a group's entries")
        elif self._is_data(self._data_by_length.get(tag, 0)):
            yield Edit((*table, "type"), "Length", "it gives the length of data")
        else:
            basis = "as in the standard" if usage.standard else "a guess from the values"
            yield Edit((*table, "type"), usage.new_type(), basis)

    def _as_data(self, tag: int) -> Iterator[Edit]:
        table, comment = ("field", self.name(tag)), self._usages[tag].seen.told("with its length")
        yield Edit((*table, "type"), "data", comment)
        if self._definitions[length := self._data_fields[tag]] or length in self._new_names:
            yield Edit((*table, "length"), self.name(length), comment)

    def _known_field(self, tag: int) -> Iterator[Edit]:
        usage, table = self._usages[tag], ("field", self.name(tag))
        was_data = self._definitions[tag][0].kind is Kind.DATA
        if was_data and usage.unpaired and not usage.holds_soh:
            yield Edit((*table, "type"), "String", usage.unpaired.told("unlike its length"))
        elif not was_data and usage.holds_soh:
            yield from self._as_data(tag)
        else:
            standard = self._hints.field(tag) if usage.has_new_values else None
            is_same = standard and standard.name == self._definitions[tag][0].name
            names = {v.wire: v.name for v in standard.values} if standard and is_same else {}
            yield from usage.changes(table, names)
