"""An overlay's TOML, read key by key with types checked and lines known."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from datetime import date, time
from decimal import Decimal
from pathlib import Path
from typing import TypeVar

from fixgen._compiler import input_files
from fixgen._compiler.diagnostics import Diagnostics, Place

MAX_OVERLAY_MIB = 1

_T = TypeVar("_T", str, int, bool)
_TYPE_NAMES = {str: "a string in quotes", int: "a number", bool: "true or false"}
_LONG_STRING = r"\"{3}(?:[^\\]|\\(?s:.))*?\"{3,5}|'{3}(?s:.)*?'{3,5}"
_TOKEN = re.compile(
    rf"""#.*|({_LONG_STRING})|"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'|([\w-]+)|(\n|[]{{}}[=])"""
)

_Path = tuple[str, ...]


def _lines(text: str) -> dict[_Path, int]:
    """The line of each key and list item of valid TOML, which tomllib does not keep.

    In a path, a table in a list of tables is known by its index.
    """
    lines: dict[_Path, int] = {}
    line = 1
    table: _Path = ()
    path: _Path = ()
    containers: list[tuple[str, _Path]] = []  # the open lists and inline tables
    in_value = False
    lengths: dict[_Path, int] = {}

    def next_in(tables: _Path) -> _Path:
        lengths[tables] = lengths.get(tables, 0) + 1
        lines[(*tables, str(lengths[tables] - 1))] = line
        return (*tables, str(lengths[tables] - 1))

    for match in _TOKEN.finditer(text):
        word, mark = match[1] or match[2] or match[3] or match[4], match[5]
        line += match[0].count("\n")
        if word and (in_value or (containers and containers[-1][0] == "[")):
            lines.setdefault((*path, word), line)
            in_value = False
            path = containers[-1][1] if containers else path
        elif word:
            path = (*path, word)
            lines.setdefault(path, line)
        elif mark == "=":
            in_value = True
        elif mark in ("[", "{") and (in_value or containers):
            path = next_in(path) if mark == "{" and not in_value else path
            containers.append((mark, path))
            in_value = False
        elif mark == "[":
            path = ()
        elif mark in ("]", "}") and containers:
            containers.pop()
            path = containers[-1][1] if containers else path
        elif mark == "]":
            table = next_in(path) if text[match.start() - 1] == "]" else path
        elif mark == "\n" and not containers:
            path, in_value = table, False
    return lines


def _odd_character(text: str, error: str) -> str:
    """Text from a venue's PDF or web page has spaces and quotes that only look like TOML's."""
    at = re.search(r"at line (\d+), column (\d+)", error)
    character = text.split("\n")[int(at[1]) - 1][int(at[2]) - 1 :][:1] if at else ""
    if character.isascii():
        return ""
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"; the character there is {name}, which TOML allows only inside plain quotes"


class Table:
    """A value of the wrong type is reported, and then treated as absent."""

    def __init__(
        self,
        values: dict[str, object],
        path: _Path,
        file: str,
        lines: dict[_Path, int],
        diagnostics: Diagnostics,
    ) -> None:
        self._values = values
        self._path = path
        self._file = file
        self._lines = lines
        self._diagnostics = diagnostics

    @classmethod
    def read(cls, path: Path, diagnostics: Diagnostics) -> Table:
        text = input_files.decode(input_files.read_bytes(path, MAX_OVERLAY_MIB, diagnostics))
        try:
            values = tomllib.loads(text, parse_float=Decimal)
        except (ValueError, ArithmeticError, RecursionError) as error:
            line = re.search(r"at line (\d+)", str(error))
            place = Place(str(path), int(line[1]) if line else text.rstrip().count("\n") + 1)
            diagnostics.fail(place, f"broken TOML: {error}{_odd_character(text, str(error))}")
        return cls(values, (), str(path), _lines(text), diagnostics)

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def place(self, *keys: str) -> Place:
        path = (*self._path, *keys)
        while path and path not in self._lines:
            path = path[:-1]
        return Place(self._file, self._lines.get(path, 1))

    def allow(self, *keys: str) -> None:
        for key in self._values:
            if key not in keys:
                hint = self._diagnostics.suggest(key, keys)
                self._diagnostics.error(
                    self.place(key), f"unknown key {key}{hint}; the keys here are {', '.join(keys)}"
                )

    def get(self, key: str, expected: type[_T]) -> _T | None:
        value = self._values.get(key)
        if isinstance(value, expected) and type(value) is expected:
            return value
        self._refuse(key, _TYPE_NAMES[expected])
        return None

    def bound(self, key: str) -> str | None:
        """A number, a date or a time, as text."""
        value = self._values.get(key)
        if isinstance(value, Decimal) and abs(value.adjusted()) < 100:
            return f"{value:f}"
        if isinstance(value, date | time):
            return value.isoformat()
        if type(value) is str or (type(value) is int and abs(value) < 10**100):
            return str(value).strip()
        self._refuse(key, "a number, a date or a time")
        return None

    def is_empty(self, key: str) -> bool:
        return self._values.get(key) == []

    def names(self, key: str, *, or_one: bool = False) -> list[tuple[str, Place]]:
        """A list of names or numbers, each with its place."""
        items = self._values.get(key)
        items = [items] if or_one and isinstance(items, str) else items
        if isinstance(items, list) and all(type(item) in (str, int) for item in items):
            return [(str(item).strip(), self.place(key, str(item))) for item in items]
        self._refuse(key, 'a list such as ["A", "B"]')
        return []

    def table(self, key: str) -> Table:
        values = self._values.get(key)
        if not isinstance(values, dict):
            self._refuse(key, "a table")
            values = {}
        return Table(values, (*self._path, key), self._file, self._lines, self._diagnostics)

    def tables(self, key: str) -> list[Table]:
        items = self._values.get(key)
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            self._refuse(key, f"written [[{'.'.join((*self._path, key))}]], with two brackets")
            return []
        return [
            Table(item, (*self._path, key, str(index)), self._file, self._lines, self._diagnostics)
            for index, item in enumerate(items)
        ]

    def leaves(self) -> Iterator[tuple[str, Table, str]]:
        """What is not a table, at any depth: its keys joined by dots, its table and its own key."""
        pending = [("", self)]
        for prefix, table in pending:
            for key, value in table._values.items():
                if isinstance(value, dict):
                    pending.append((f"{prefix}{key}.", table.table(key)))
                else:
                    yield prefix + key, table, key

    def _refuse(self, key: str, expected: str) -> None:
        if key in self._values:
            self._diagnostics.error(self.place(key), f"{key} must be {expected}")
