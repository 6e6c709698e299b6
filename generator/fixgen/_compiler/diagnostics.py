"""Errors and warnings about input files, gathered so that one run reports them all."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, NoReturn

MAX_ERRORS = 200
_MAX_TEXT = 400
_MAX_SUGGESTIONS = 50  # each one compares a name with every other


class Place(NamedTuple):
    file: str = ""
    line: int = 1


class DictionaryError(Exception):
    """The input cannot be used. The text is every diagnostic, one a line."""


@dataclass(slots=True)
class _Diagnostic:
    is_error: bool
    text: str
    places: set[Place] = field(default_factory=set)


class Diagnostics:
    """Diagnostics with the same text are folded into one, at the first place."""

    def __init__(self, *, strict: bool = False) -> None:
        self._strict = strict
        self._found: dict[tuple[bool, str], _Diagnostic] = {}
        self._muted: set[str] = set()
        self._suggestions = 0
        self._errors = 0

    def mute(self, file: str) -> None:
        """Drop warnings about a file that the user cannot change."""
        self._muted.add(file)

    def warn(self, place: Place, text: str) -> None:
        if place.file not in self._muted:
            self._add(self._strict, place, text)

    def error(self, place: Place, text: str) -> None:
        self._add(True, place, text)
        self._errors += 1
        if self._errors >= MAX_ERRORS and len(self._found) >= MAX_ERRORS:
            self.fail(place, f"stopping after {MAX_ERRORS} errors")

    def fail(self, place: Place, text: str) -> NoReturn:
        """Report an error after which nothing more can be read."""
        self._add(True, place, text)
        raise DictionaryError("\n".join(self.lines()))

    def raise_errors(self) -> None:
        if any(found.is_error for found in self._found.values()):
            raise DictionaryError("\n".join(self.lines()))

    def suggest(self, name: str, known: Iterable[str]) -> str:
        """A clause that names the nearest of `known`, or nothing."""
        self._suggestions += 1
        if self._suggestions > _MAX_SUGGESTIONS:
            return ""
        folded = {candidate[:80].lower(): candidate for candidate in known}
        nearest = difflib.get_close_matches(name[:80].lower(), folded, n=1, cutoff=0.7)
        return f" (did you mean {folded[nearest[0]]}?)" if nearest else ""

    def lines(self) -> list[str]:
        lines = []
        for found in sorted(self._found.values(), key=lambda d: (d.is_error, min(d.places))):
            place = min(found.places)
            severity = "error" if found.is_error else "warning"
            others = len(found.places) - 1
            repeats = f" [and {others} more like it]" if others else ""
            lines.append(f"{place.file}:{place.line}: {severity}: {printable(found.text)}{repeats}")
        return lines

    def _add(self, is_error: bool, place: Place, text: str) -> None:
        self._found.setdefault((is_error, text), _Diagnostic(is_error, text)).places.add(place)


def printable(text: str) -> str:
    """Text from a file, made safe for one line of a terminal."""
    if len(text) > _MAX_TEXT:
        text = f"{text[: _MAX_TEXT // 2]}...{text[-_MAX_TEXT // 2 :]}"
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
