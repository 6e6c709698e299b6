"""An overlay's TOML, read key by key with types checked and lines known."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from fixgen import _files
from fixgen._diagnostics import Diagnostics, Place

MAX_OVERLAY_MIB = 1

_T = TypeVar("_T", str, int, bool)
_TYPE_NAMES = {str: "a string in quotes", int: "a number", bool: "true or false"}
_TOKEN = re.compile(r"""#.*|"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'|([\w-]+)|(\n)|([]{}[=])""")

_Path = tuple[str, ...]


def _lines(text: str) -> dict[_Path, int]:
    """The line of each key and list item of valid TOML, which tomllib does not keep."""
    lines: dict[_Path, int] = {}
    line = 1
    table: _Path = ()
    path: _Path = ()
    containers: list[tuple[str, _Path]] = []  # the open lists and inline tables
    in_value = False
    for match in _TOKEN.finditer(text):
        word, mark = match[1] or match[2] or match[3], match[4] or match[5]
        line += mark == "\n"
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
            containers.append((mark, path))
            in_value = False
        elif mark == "[":
            path = ()
        elif mark in ("]", "}") and containers:
            containers.pop()
            path = containers[-1][1] if containers else path
        elif mark == "]":
            table = path
        elif mark == "\n" and not containers:
            path, in_value = table, False
    return lines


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
        text = _files.decode(_files.read_bytes(path, MAX_OVERLAY_MIB, diagnostics))
        try:
            values = tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            line = re.search(r"at line (\d+)", str(error))
            place = Place(str(path), int(line[1]) if line else text.rstrip().count("\n") + 1)
            diagnostics.fail(place, f"broken TOML: {error}")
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

    def names(self, key: str) -> list[tuple[str, Place]]:
        """A list of names or numbers, each with its place."""
        items = self._values.get(key)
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

    def _refuse(self, key: str, expected: str) -> None:
        if key in self._values:
            self._diagnostics.error(self.place(key), f"{key} must be {expected}")
